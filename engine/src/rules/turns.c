#include "rules/turns.h"

#include "rules/alarm.h"
#include "rules/expiry.h"
#include "rules/fog.h"
#include "rules/pace.h"
#include "rules/reactions.h"
#include "rules/real_time.h"
#include "rules/underway.h"
#include "rules/victory.h"
#include "rules/windup.h"
#include "rules/witness.h"

/* Those of the side's units that have at least `points` left. It stops at once if deaths end the
 * turn or the battle. */
static void land_windups(FrayBattle *battle, int32_t points)
{
    const Progress *progress = battle->state.progress;
    const FraySideId side = progress->turn;
    FR_EACH_IN (id, &progress->involved) {
        const Unit *unit = &battle->state.units[id];
        if (unit->side == side && fr_is_winding_up(unit) && unit->ap >= points) {
            fr_land_windup(battle, id);
            if (battle->work.losses && fr_count_losses(battle)) {
                return;
            }
        }
    }
}

static void start_turn(FrayBattle *battle, FraySideId side)
{
    Progress *progress = battle->state.progress;
    progress->turn = side;
    const Roll members = battle->work.members[side];
    for (int32_t i = 0; i < members.count; i++) {
        Unit *unit = &battle->state.units[members.ids[i]];
        const bool benched = fr_is_benched(&battle->view, unit);
        unit->ap = ((unit->hp > 0) & !benched) * unit->stats.ap;
        unit->attacked = false;
        unit->bid.in_a_row = 0;
    }
    FR_EACH_IN (id, &progress->watchers) {
        if (battle->state.units[id].side == side) {
            fr_end_overwatch(battle, id);
        }
    }
    battle->work.next_member = members.ids;
    fr_emit(battle, FRAY_EVENT_TURN_STARTED)->side = side;
    land_windups(battle, 0);
}

static void close_turn(FrayBattle *battle)
{
    const FraySideId side = battle->state.progress->turn;
    if (battle->state.crowd) {
        fr_review_at_end_of_turn(battle);
    }
    const Roll members = battle->work.members[side];
    for (int32_t i = 0; battle->work.paced && i < members.count; i++) {
        const Unit *unit = &battle->state.units[members.ids[i]];
        if (unit->attacked && unit->hp > 0 && fr_needs_rest(&battle->view, members.ids[i])) {
            fr_start_rest(battle, members.ids[i]);
        }
    }
    fr_emit(battle, FRAY_EVENT_TURN_ENDED)->side = side;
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

void fr_start_round(FrayBattle *battle, FraySideId first)
{
    fr_emit(battle, FRAY_EVENT_ROUND_STARTED);
    if (battle->state.crowd) {
        battle->state.progress->turn = FRAY_NONE; /* every side's turn is still to come */
        fray_tokens_advance(battle->state.crowd);
    }
    start_turn_from(battle, first);
}

static void follow_events(FrayBattle *battle)
{
    if (battle->director) {
        battle->director->follow_events(battle);
    }
}

/* Triggers on `battle_started` run before the first round, so that what they spawn acts in it. */
static void begin(FrayBattle *battle)
{
    const FrayEncounter *encounter = battle->view.encounter;
    if (encounter->fog) {
        fr_publish(battle);
        for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
            fr_open_eyes(battle, id);
        }
    }
    if (encounter->explores) {
        fr_start_exploring(battle);
    }
    follow_events(battle);
    if (!fr_end_if_decided(battle) && !encounter->explores) {
        fr_start_round(battle, 0);
        fr_get_underway(battle);
        land_windups(battle, 1); /* one with none left was begun in this very turn */
    }
}

void fr_start_battle(FrayBattle *battle, uint64_t seed)
{
    *battle->state.dice = fr_random_seeded(seed);
    *battle->state.whims = fr_random_seeded(seed ^ FRAY_MAX_SEED << 1);
    battle->state.progress->seed = seed;
    battle->state.progress->round = 1;
    fr_emit(battle, FRAY_EVENT_BATTLE_STARTED)->seed = seed;
    begin(battle);
    fr_conclude(battle);
}

void fr_end_turn(FrayBattle *battle)
{
    Progress *progress = battle->state.progress;
    const bool explores = battle->view.encounter->explores;
    if (explores) {
        fr_all_take_notice(battle);
    }
    close_turn(battle);
    if (start_turn_from(battle, progress->turn + 1)) {
        return;
    }
    if (battle->director) {
        battle->director->end_round(battle);
    }
    if (progress->over) {
        return;
    }
    if (progress->round >= battle->max_rounds) {
        fr_end_battle(battle, FRAY_NONE);
    } else if (explores && fr_trail_is_cold(&battle->view)) {
        fr_start_exploring(battle);
    } else {
        progress->round++;
        fr_start_round(battle, 0);
    }
}

static bool end_fight_if_won(FrayBattle *battle)
{
    if (battle->state.progress->exploring) {
        fr_pick_explorer(battle);
        return true;
    }
    fr_heed_events(battle);
    const bool won = fr_fight_is_won(&battle->view);
    if (won) {
        close_turn(battle);
        fr_start_exploring(battle);
    }
    return won;
}

bool fr_count_losses(FrayBattle *battle)
{
    const Progress *progress = battle->state.progress;
    follow_events(battle); /* a trigger may yet bring reinforcements */
    battle->work.losses = false;
    if (fr_end_if_decided(battle) ||
        (battle->view.encounter->explores && end_fight_if_won(battle))) {
        return true;
    }
    const bool side_is_gone = progress->living[progress->turn] == 0;
    if (side_is_gone) {
        fr_end_turn(battle);
    }
    return side_is_gone;
}

void fr_conclude(FrayBattle *battle)
{
    Workspace *work = &battle->work;
    do {
        follow_events(battle);
        if (work->losses) {
            fr_count_losses(battle);
        }
        if (battle->view.encounter->explores) {
            fr_heed_events(battle);
        }
        if (battle->has_secrets) {
            fr_tell_the_teams(battle);
        }
    } while (battle->director && work->scripted < work->log.count && !battle->state.progress->over);
}
