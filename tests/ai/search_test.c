/* The AI under fog, and in a player's place in real time. */
#include "support/siege.h"
#include "support/trials.h"

static void arm(Scenario *scenario, FrayUnitId id)
{
    FrayUnitDef *unit = &scenario->units[id];
    unit->attack_count = 1;
    scenario->attacks[id][0] = plain_attack("strike", 1 + sometimes(scenario, 6));
    scenario->attacks[id][0].amount.bonus = 5;
    unit->stats.ap = scenario_pick(scenario, 1, 3);
    unit->stats.move = scenario_pick(scenario, 1, 6);
    unit->stats.sight = scenario_pick(scenario, 1, 8);
    unit->distance = one_in(scenario, 6) ? FRAY_BY_STRAIGHT_LINE : FRAY_BY_WALKING;
}

static int32_t rules_seen[FRAY_RULE_COUNT];

static bool remembers_a_foe(const Trial *trial, FrayUnitId id)
{
    const FrayView *view = fray_battle_view(trial->battle, trial->encounter->units[id].side);
    for (FrayUnitId other = 0; other < trial->encounter->unit_count; other++) {
        if (fray_view_are_foes(view, id, other) && fray_view_unit(view, other).hp > 0) {
            return true;
        }
    }
    return false;
}

/* The heroes slip away a few times, and then keep still. */
static void play_hide_and_seek(Trial *trial)
{
    const FrayStatus status = fray_view_status(trial->view);
    const FrayUnitId actor = trial_next_actor(trial);
    if (trial->encounter->sides[status.turn].control == FRAY_HUMAN) {
        if (status.round < 10 && actor != FRAY_NONE && one_in(&trial->scenario, 3)) {
            fray_battle_order(trial->battle,
                              fray_order_dodge(actor, scenario_tile(&trial->scenario)));
        }
        fray_battle_order(trial->battle, fray_order_end());
        return;
    }
    if (actor != FRAY_NONE) {
        const FrayRule rule = fray_decide(trial->view, actor).rule;
        HOLDS(trial, (rule == FRAY_RULE_SEARCH) == !remembers_a_foe(trial, actor));
        rules_seen[rule]++;
    }
    fray_battle_step(trial->battle);
}

static void finds_them_all(Trial *trial)
{
    Scenario *scenario = &trial->scenario;
    const int32_t heroes = scenario_pick(scenario, 1, 3);
    siege_make(scenario, (Ground)(trial->seed % GROUND_COUNT), heroes,
               scenario_pick(scenario, 1, 4));
    scenario->encounter.fog = true;
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        scenario->units[id].dodge = 40;
        if (id >= heroes) {
            arm(scenario, id);
        }
    }
    trial_rebuild(trial);
    fray_battle_set_max_rounds(trial->battle, 600);
    while (!fray_view_status(trial->view).over) {
        play_hide_and_seek(trial);
        trial_trace(trial);
    }
    HOLDS(trial, fray_view_status(trial->view).winner == scenario->units[heroes].side);
}

START_TEST(it_hunts_then_searches_and_finds_every_hidden_foe)
{
    run_trials(300, finds_them_all);
    ck_assert_int_gt(rules_seen[FRAY_RULE_HUNT], 100);
    ck_assert_int_gt(rules_seen[FRAY_RULE_SEARCH], 1000);
}

static void clears_the_dungeon(Trial *trial)
{
    enum { LONGEST_DELVE = 600 * FRAY_TICKS_PER_SECOND };
    Scenario *scenario = &trial->scenario;
    siege_make(scenario, (Ground)(trial->seed % GROUND_COUNT), scenario_pick(scenario, 1, 4),
               scenario_pick(scenario, 1, 6));
    const FraySideId heroes = scenario->units[0].side;
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        FrayUnitDef *unit = &scenario->units[id];
        arm(scenario, id);
        unit->side = (FraySideId)(unit->side != heroes);
        unit->hp = unit->stats.max_hp = unit->side == 0 ? 200 : 10;
        unit->stats.sight += 2;
    }
    scenario->encounter.fog = one_in(scenario, 2);
    scenario_add_real_time(scenario);
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        /* One that noticed nothing could outwalk a slow hero for ever. */
        scenario->units[id].notice += scenario->units[id].notice == 0;
    }
    trial_rebuild(trial);
    while (fray_battle_step(trial->battle)) {
        trial_trace(trial);
        HOLDS(trial, fray_view_status(trial->view).tick < LONGEST_DELVE);
    }
    HOLDS(trial, fray_view_status(trial->view).winner != FRAY_NONE);
}

START_TEST(the_stand_in_for_a_player_finishes_any_dungeon)
{
    run_trials(300, clears_the_dungeon);
}

RUN_TESTS(it_hunts_then_searches_and_finds_every_hidden_foe,
          the_stand_in_for_a_player_finishes_any_dungeon)
