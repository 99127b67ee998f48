/* Positions with crowds, fog and real time, written as tests. */
#include "base/numbers.h"
#include "support/loading.h"

#include <string.h>

/* Every key of a unit and an attack is here somewhere, and kinds differ from their units. */
static const char arena[] =
    "map: |\n"
    "  g..g..#..a\n"
    "  ..=...+...\n"
    "  O..K.F#.g.\n"
    "  ....^....a\n"
    "  g.C...~..b\n"
    "sides: {blue: , red: }\n"
    "duel: {low_accuracy: -5, feint_stun: 2}\n"
    "kinds:\n"
    "  grunt: {side: red, hp: 8, weight: 3, group: hall, wander: {radius: 2, pause: 0.5-2}, "
    "immune: pull,\n"
    "          attacks: [{name: jab, damage: 1, value: 2, accuracy: 70}]}\n"
    "units:\n"
    "  K: {side: blue, hp: 40, dodge: 2, counter: true, aggression: {max_attackers: 3, steal: "
    "true},\n"
    "      attacks: [{name: bash, stun: 1, cooldown: 2}, {name: shove, damage: 2, push: 1, impact: "
    "2}]}\n"
    "  F: {side: blue, hp: 30, speed: 6, attacks: [{name: hook, damage: 2, range: 3, pull: 1}]}\n"
    "  g: {kind: grunt}\n"
    "  g2: {wander: false, immune: [stun, push], rest: 1, rest_fluctuation: 1, predictor: {order: "
    "2}}\n"
    "  C: {kind: grunt, captain: {radius: 4}, wander: false, patrol: [[2, 4], [0, 3]], pause: 1, "
    "notice: 3}\n"
    "  O: {kind: grunt, weight: 8, attacks: [{name: slam, windup: true, value: 5}]}\n"
    "  a: {side: red, overwatch: true, move: 0, attacks: [{damage: 1, range: 6, pool: ranged}]}\n"
    "  b: {side: red, ignores_tokens: true, attacks: [{damage: 1, directional: true}]}\n";

typedef struct Copy {
    FrayText yaml;
    const FrayEncounter *encounter;
    FrayBattle *battle;
    const FrayView *view;
} Copy;

/* Writes the position, checks that it passes, and starts a battle from it. */
static Copy copy_position(const FrayView *view, FrayUnitId unit)
{
    Copy copy = {0};
    FrayText story = {0};
    fray_view_write_test(view, unit, &copy.yaml);
    FrayTests *tests = load_good_tests(copy.yaml.data, NULL);
    REQUIRE(fray_test_run(tests, 0, NULL, &story).outcome == FRAY_TEST_PASSED, "%.300s\n%.3500s",
            fray_text_string(&story), copy.yaml.data);
    copy.encounter = fray_test_encounter(tests, 0);
    copy.battle = fray_battle_new(copy.encounter, 1);
    copy.view = fray_battle_view(copy.battle, FRAY_SPECTATOR);
    fray_text_free(&story);
    fray_tests_free(tests);
    return copy;
}

static void free_copy(Copy *copy)
{
    fray_battle_free(copy->battle);
    fray_encounter_free(copy->encounter);
    fray_text_free(&copy->yaml);
}

static bool same_aggression(FrayAggression a, FrayAggression b)
{
    return a.off == b.off && a.danger_radius == b.danger_radius &&
           a.limits.steal == b.limits.steal && a.limits.rotate == b.limits.rotate &&
           memcmp(&a.limits, &b.limits, offsetof(FrayLimits, steal)) == 0;
}

static bool same_attack(const FrayAttack *a, const FrayAttack *b)
{
    return a->stun == b->stun && a->push == b->push && a->pull == b->pull &&
           a->impact == b->impact && a->value == b->value && a->pool == b->pool &&
           a->windup == b->windup && a->directional == b->directional;
}

static bool same_routine(const FrayUnitDef *a, const FrayUnitDef *b)
{
    return a->notice == b->notice && a->speed == b->speed && !a->group == !b->group &&
           a->routine.radius == b->routine.radius &&
           a->routine.patrol_length == b->routine.patrol_length &&
           a->routine.least_pause == b->routine.least_pause &&
           a->routine.most_pause == b->routine.most_pause;
}

static bool same_definition(const FrayUnitDef *a, const FrayUnitDef *b)
{
    bool same = a->dodge == b->dodge && a->weight == b->weight && a->immune == b->immune &&
                a->overwatch == b->overwatch && a->counter == b->counter &&
                a->ignores_tokens == b->ignores_tokens &&
                memcmp(&a->pace, &b->pace, sizeof a->pace) == 0 &&
                same_aggression(a->aggression, b->aggression) && same_routine(a, b) &&
                !a->predictor == !b->predictor &&
                (!a->predictor || memcmp(a->predictor, b->predictor, sizeof *a->predictor) == 0);
    for (FrayAttackId i = 0; i < a->attack_count; i++) {
        same &= same_attack(&a->attacks[i], &b->attacks[i]);
    }
    return same;
}

static bool same_condition(const FrayView *view, const FrayView *copy, FrayUnitId id)
{
    const FrayUnit a = fray_view_unit(view, id);
    const FrayUnit b = fray_view_unit(copy, id);
    const FrayStanding first = fray_view_standing(view, id);
    const FrayStanding second = fray_view_standing(copy, id);
    return a.hp == b.hp &&
           (a.hp == 0 || (a.stunned == b.stunned && a.resting == b.resting &&
                          a.windup.target == b.windup.target && first.claim == second.claim &&
                          first.seat == second.seat &&
                          (first.claim != FRAY_CLAIM_QUEUED || first.place == second.place) &&
                          fray_view_pressure(view, id).tokens.cooling ==
                              fray_view_pressure(copy, id).tokens.cooling));
}

static FrayUnitId next_to_act(const FrayView *view)
{
    for (FrayUnitId id = 0; id < fray_view_encounter(view)->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(view, id);
        if (unit.side == fray_view_status(view).turn && unit.hp > 0 && unit.ap > 0) {
            return id;
        }
    }
    return FRAY_NONE;
}

/* Returns whether the test expects the very decision of the battle. */
static bool assert_copied(const FrayView *view, FrayUnitId actor)
{
    Copy copy = copy_position(view, actor);
    const FrayEncounter *encounter = fray_view_encounter(view);
    REQUIRE(same_aggression(encounter->aggression, copy.encounter->aggression) &&
                memcmp(&encounter->duel, &copy.encounter->duel, sizeof encounter->duel) == 0,
            "%.3500s", copy.yaml.data);
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        REQUIRE(same_definition(&encounter->units[id], &copy.encounter->units[id]) &&
                    same_condition(view, copy.view, id),
                "%s in\n%.3500s", encounter->units[id].id, strstr(copy.yaml.data, "units:"));
    }
    const bool exact = !strstr(copy.yaml.data, "afresh");
    REQUIRE(!strstr(copy.yaml.data, "not tested"), "%.3500s", strstr(copy.yaml.data, "units:"));
    free_copy(&copy);
    return exact;
}

START_TEST(a_crowd_is_copied_whole)
{
    static const char *const settings[] = {"aggression=off", "aggression=battle_circle",
                                           "aggression=combat_tokens", "aggression=attack_circle"};
    int32_t positions = 0;
    int32_t exact = 0;
    for (size_t i = 0; i < FR_COUNT(settings); i++) {
        const FrayEncounter *encounter = load_good(arena, settings[i]);
        FrayBattle *battle = fray_battle_new(encounter, i + 1);
        const FrayView *view = fray_battle_view(battle, FRAY_SPECTATOR);
        fray_battle_set_max_rounds(battle, 8);
        while (!fray_view_status(view).over) {
            if (next_to_act(view) != FRAY_NONE) {
                positions++;
                exact += assert_copied(view, next_to_act(view));
            }
            fray_battle_step(battle);
        }
        fray_battle_free(battle);
        fray_encounter_free(encounter);
    }
    /* A file holds neither a strafe under way nor the tile of a slot that is yet to be reached. */
    ck_assert_int_gt(positions, 200);
    ck_assert_int_ge(exact, positions * 95 / 100);
}

static const char dungeon[] =
    "start: explore\nfog: true\n"
    "map: |\n"
    "  K.A.#...#....\n"
    "  ....+.g.+..s.\n"
    "  ....#..g#.s..\n"
    "kinds: {any: {hp: 6, sight: 5, attacks: [{damage: 2, accuracy: 80}]}}\n"
    "units:\n"
    "  K: {kind: any, side: blue, hp: 30}\n"
    "  A: {kind: any, side: blue, attacks: [{range: 4}]}\n"
    "  g: {kind: any, side: red, group: hall, wander: {pause: 0-1}}\n"
    "  s: {kind: any, side: red, group: vault, patrol: [[9, 0], [12, 2]], guard: up}\n";

static void assert_holds_only_what_is_seen(const FrayView *view, FrayUnitId actor)
{
    Copy copy = copy_position(view, actor);
    const FrayEncounter *encounter = fray_view_encounter(view);
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(view, id);
        const FrayUnitId twin = fray_find_unit(copy.encounter, unit.def->id);
        REQUIRE((twin != FRAY_NONE) == (unit.presence == FRAY_SEEN), "%s in %.3500s", unit.def->id,
                copy.yaml.data);
    }
    REQUIRE(strstr(copy.yaml.data, "# Left out: any unit that was out of sight"), "%.3500s",
            copy.yaml.data);
    free_copy(&copy);
}

START_TEST(under_fog_a_position_holds_only_what_the_view_sees)
{
    const FrayEncounter *encounter = load_good(dungeon, NULL);
    int32_t fights = 0;
    for (uint64_t seed = 1; seed <= 2; seed++) {
        FrayBattle *battle = fray_battle_new(encounter, seed);
        const FrayView *whole = fray_battle_view(battle, FRAY_SPECTATOR);
        for (int32_t step = 0; step < 400 && fray_battle_step(battle); step++) {
            fights += !fray_view_status(whole).exploring;
            for (FraySideId side = FRAY_SPECTATOR; side < encounter->side_count; side++) {
                assert_holds_only_what_is_seen(fray_battle_view(battle, side),
                                               (FrayUnitId)(step % encounter->unit_count));
            }
        }
        fray_battle_free(battle);
    }
    ck_assert_int_gt(fights, 20);
    fray_encounter_free(encounter);
}

START_TEST(a_foe_in_sight_keeps_its_plans_secret)
{
    const FrayEncounter *encounter = load_good(dungeon, "units.s1.at=3,2");
    FrayBattle *battle = fray_battle_new(encounter, 1);
    for (FraySideId side = FRAY_SPECTATOR; side < encounter->side_count; side++) {
        Copy copy = copy_position(fray_battle_view(battle, side), 0);
        const FrayUnitDef *sentry = &copy.encounter->units[fray_find_unit(copy.encounter, "s1")];
        const bool told = side != fray_find_side(encounter, "blue");
        ck_assert((sentry->routine.patrol_length > 0) == told && (sentry->group != NULL) == told);
        ck_assert((sentry->underway.guard == FRAY_UP) == told);
        free_copy(&copy);
    }
    fray_battle_free(battle);
    fray_encounter_free(encounter);
}

START_TEST(a_scripted_position_holds_what_triggers_have_done)
{
    const FrayEncounter *encounter = load_good(
        "terrain: {'%': {name: deep mud, cost: 3}}\n"
        "map: g.%..Kx\n"
        "units: {g: {side: red, attacks: [{name: jab}]}, K: {side: blue}, x: {side: blue}}\n"
        "triggers:\n"
        "- when: battle_started\n"
        "  do: [remove: x, terrain: {at: [3, 0], to: '%'}, set: {g.attacks: [{name: maul}]},\n"
        "       spawn: {id: imp, side: red, at: [6, 0]}, set: {imp.side: blue}]\n"
        "- {when: died, do: {spawn: {id: late, side: red, at: [0, 0]}}}\n",
        NULL);
    FrayBattle *battle = fray_battle_new(encounter, 1);
    Copy copy = copy_position(fray_battle_view(battle, FRAY_SPECTATOR), 0);
    ck_assert_ptr_nonnull(strstr(copy.yaml.data, "- name: \"g move"));
    ck_assert_int_eq(copy.encounter->unit_count, 3);
    const FrayUnitDef *units = copy.encounter->units;
    ck_assert(units[0].attack_count == 1 && strcmp(units[0].attacks->name, "maul") == 0);
    ck_assert(strcmp(units[2].id, "imp") == 0 && units[2].side == units[1].side);
    ck_assert_int_eq(copy.encounter->terrains[copy.encounter->map[3]].cost, 3);
    free_copy(&copy);
    fray_battle_free(battle);
    fray_encounter_free(encounter);
}

RUN_TESTS(a_scripted_position_holds_what_triggers_have_done,
          under_fog_a_position_holds_only_what_the_view_sees, a_foe_in_sight_keeps_its_plans_secret,
          a_crowd_is_copied_whole)
