#include "rules/turns.h"

#include "rules/attack.h"

static void end_battle(FrayBattle *battle, FraySideId winner)
{
    battle->state.progress->over = true;
    battle->state.progress->winner = winner;
    fr_emit(battle, FRAY_EVENT_BATTLE_ENDED)->winner = winner;
}

/* The winner is the first side, of the last team, that has a living unit. */
static bool end_if_decided(FrayBattle *battle)
{
    const FrayEncounter *encounter = battle->view.encounter;
    FraySideId first = FRAY_NONE;
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        if (battle->state.progress->living[side] == 0) {
            continue;
        }
        if (first == FRAY_NONE) {
            first = side;
        } else if (encounter->sides[side].team != encounter->sides[first].team) {
            return false;
        }
    }
    end_battle(battle, first);
    return true;
}

static void start_turn(FrayBattle *battle, FraySideId side)
{
    const Roll members = battle->work.members[side];
    for (int32_t i = 0; i < members.count; i++) {
        Unit *unit = &battle->state.units[members.ids[i]];
        unit->ap = (unit->hp > 0) * unit->stats.ap;
    }
    battle->state.progress->turn = side;
    battle->work.next_member = 0;
    fr_emit(battle, FRAY_EVENT_TURN_STARTED)->side = side;
}

/* Starts the turn of the first side from `side` on that has a living unit, if there is one. */
static bool start_turn_from(FrayBattle *battle, int32_t side)
{
    for (; side < battle->view.encounter->side_count; side++) {
        if (battle->state.progress->living[side] > 0) {
            start_turn(battle, (FraySideId)side);
            return true;
        }
    }
    return false;
}

static void start_round(FrayBattle *battle)
{
    fr_emit(battle, FRAY_EVENT_ROUND_STARTED);
    start_turn_from(battle, 0);
}

static void take_spent_points(FrayBattle *battle)
{
    const Roll members = battle->work.members[0];
    for (int32_t i = 0; i < members.count; i++) {
        Unit *unit = &battle->state.units[members.ids[i]];
        unit->ap -=
            fr_min(unit->ap, battle->view.encounter->units[members.ids[i]].underway.ap_spent);
    }
}

void fr_start_battle(FrayBattle *battle, uint64_t seed)
{
    *battle->state.dice = fr_random_seeded(seed);
    battle->state.progress->seed = seed;
    battle->state.progress->round = 1;
    fr_emit(battle, FRAY_EVENT_BATTLE_STARTED)->seed = seed;
    if (!end_if_decided(battle)) {
        start_round(battle);
        take_spent_points(battle);
    }
}

void fr_end_turn(FrayBattle *battle)
{
    Progress *progress = battle->state.progress;
    fr_emit(battle, FRAY_EVENT_TURN_ENDED)->side = progress->turn;
    if (start_turn_from(battle, progress->turn + 1)) {
        return;
    }
    if (progress->round >= battle->max_rounds) {
        end_battle(battle, FRAY_NONE);
    } else {
        progress->round++;
        start_round(battle);
    }
}

void fr_count_losses(FrayBattle *battle)
{
    const Progress *progress = battle->state.progress;
    if (!end_if_decided(battle) && progress->living[progress->turn] == 0) {
        fr_end_turn(battle);
    }
}

void fr_concede(FrayBattle *battle)
{
    const FraySideId side = battle->state.progress->turn;
    const Roll members = battle->work.members[side];
    for (int32_t i = 0; i < members.count; i++) {
        if (battle->state.units[members.ids[i]].hp > 0) {
            fr_remove_unit(battle, members.ids[i]);
        }
    }
    fr_emit(battle, FRAY_EVENT_CONCEDED)->side = side;
    fr_count_losses(battle);
}
