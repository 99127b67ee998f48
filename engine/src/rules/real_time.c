#include "rules/real_time.h"

#include "rules/alarm.h"
#include "rules/reactions.h"
#include "rules/review.h"
#include "rules/stroll.h"
#include "rules/turns.h"

enum { LONGEST_WAIT = FRAY_MAX_SECONDS * FRAY_TICKS_PER_SECOND };
/* The real time in which a cooldown or a stun wears off by one turn. */
enum { TICKS_A_TURN = 3 * FRAY_TICKS_PER_SECOND };

void fr_pick_explorer(FrayBattle *battle)
{
    const FrayEncounter *encounter = battle->view.encounter;
    Progress *progress = battle->state.progress;
    for (FraySideId side = (FraySideId)(encounter->side_count - 1); side >= 0; side--) {
        if (encounter->sides[side].control == FRAY_HUMAN && progress->living[side] > 0) {
            progress->turn = side;
        }
    }
}

/* Only wounds, cooldowns and stuns outlast a fight. */
static void stand_easy(FrayBattle *battle, FrayUnitId id)
{
    Unit *unit = &battle->state.units[id];
    fr_stand_down(battle, id, FRAY_HOLDER_UNABLE);
    fr_end_overwatch(battle, id);
    unit->resting_until = 0;
    unit->pursuit = NO_PURSUIT;
    unit->bid.steps_back_from = unit->bid.owed = FRAY_NONE;
    fr_set_add(&battle->state.progress->recovering, id);
}

/* Brings a round in the future one nearer. Returns whether it still is in the future. */
static bool wear_off(int32_t *until, int32_t round)
{
    *until -= *until > round;
    return *until > round;
}

static void recover_by_a_turn(FrayBattle *battle)
{
    Progress *progress = battle->state.progress;
    FR_EACH_IN (id, &progress->recovering) {
        Unit *unit = &battle->state.units[id];
        bool pending = wear_off(&unit->stunned_until, progress->round);
        for (FrayAttackId i = 0; i < battle->view.encounter->units[id].attack_count; i++) {
            pending |=
                wear_off(&battle->state.ready_rounds[unit->first_attack + i], progress->round);
        }
        fr_note_change(battle, id);
        if (!pending) {
            fr_set_remove(&progress->recovering, id);
        }
    }
}

/* Queues go first, so that nobody is served as the holders leave. */
static void end_combat(FrayBattle *battle)
{
    const FrayEncounter *encounter = battle->view.encounter;
    FrayCrowd *crowd = battle->state.crowd;
    while (crowd && crowd->commons->arrivals.first != FRAY_NONE) {
        fr_tokens_revoke(crowd, crowd->commons->arrivals.first, FRAY_HOLDER_UNABLE);
    }
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        if (!battle->state.units[id].unaware) {
            stand_easy(battle, id);
        }
    }
    for (FrayUnitId id = 0; crowd && id < encounter->unit_count; id++) {
        crowd->sources[id].tokens.cooling = 0;
    }
    fr_emit(battle, FRAY_EVENT_COMBAT_ENDED);
    battle->state.progress->round++;
}

void fr_start_exploring(FrayBattle *battle)
{
    const FrayEncounter *encounter = battle->view.encounter;
    Progress *progress = battle->state.progress;
    const bool after_a_fight = !progress->exploring;
    if (after_a_fight) {
        end_combat(battle);
    }
    progress->exploring = progress->must_look = true;
    fr_pick_explorer(battle);
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        Unit *unit = &battle->state.units[id];
        const bool sentry = encounter->sides[unit->side].control == FRAY_AI;
        fr_resume_routine(battle, id, sentry && !unit->unaware);
        unit->unaware = sentry;
        if (!sentry) {
            unit->stunned_until = unit->resting_until = 0; /* it may ambush at any time */
        }
        unit->ap = (unit->hp > 0 && !sentry) * unit->stats.ap;
    }
}

void fr_stop_the_world(FrayBattle *battle)
{
    Progress *progress = battle->state.progress;
    for (FrayUnitId id = 0; id < battle->view.encounter->unit_count; id++) {
        fr_stop_walk(battle, id);
    }
    progress->exploring = false;
    progress->contact_round = progress->round - 1;
    battle->work.heeded = battle->work.log.count;
    fr_emit(battle, FRAY_EVENT_COMBAT_STARTED);
}

void fr_join_battle(FrayBattle *battle, FraySideId first)
{
    fr_all_take_notice(battle);
    fr_start_round(battle, first);
}

void fr_ambush(FrayBattle *battle, FrayUnitId attacker, FrayUnitId target)
{
    fr_stop_the_world(battle);
    fr_alert(battle, target);
    fr_join_battle(battle, battle->state.units[attacker].side);
}

/* Returns the next tick in which anything may be due. */
static int32_t run_tick(FrayBattle *battle)
{
    const FrayView *view = &battle->view;
    Progress *progress = battle->state.progress;
    bool alarm = progress->must_look && fr_anyone_raises_alarm(view);
    progress->must_look = false;
    if (progress->tick % TICKS_A_TURN == 0) {
        recover_by_a_turn(battle);
    }
    int32_t next = (progress->tick / TICKS_A_TURN + 1) * TICKS_A_TURN;
    for (FrayUnitId id = 0; !alarm && id < view->encounter->unit_count; id++) {
        const Stroll *stroll = &view->strolls[id];
        if (stroll->due <= progress->tick && view->units[id].hp == 0) {
            fr_stop_walk(battle, id);
        } else if (stroll->due <= progress->tick &&
                   view->units[id].stunned_until <= progress->round) {
            const Stride stride = fr_stroll(battle, id);
            alarm = stride == STRIDE_OPENED_A_DOOR ? fr_anyone_raises_alarm(view)
                                                   : stride && fr_raises_alarm(view, id);
        }
        next = fr_min(next, stroll->due);
    }
    if (alarm) {
        fr_stop_the_world(battle);
        fr_join_battle(battle, 0);
        return NEVER;
    }
    return next;
}

/* The count of ticks must leave room for the longest pause. */
FrayRefusal fr_check_wait(const FrayView *view, int32_t ticks)
{
    if (!view->progress->exploring) {
        return FRAY_ONLY_EXPLORING;
    }
    return ticks >= 0 && ticks <= LONGEST_WAIT && view->progress->tick < NEVER - 4 * LONGEST_WAIT
               ? FRAY_ALLOWED
               : FRAY_BAD_WAIT;
}

/* Ticks in which nothing is due are skipped. */
void fr_wait(FrayBattle *battle, int32_t ticks)
{
    Progress *progress = battle->state.progress;
    const int32_t end = progress->tick + ticks;
    for (int32_t next = 0; progress->exploring && !progress->over && progress->tick < end;) {
        progress->tick = fr_clamp(next, progress->tick + 1, end);
        next = run_tick(battle);
        const size_t events = battle->work.log.count;
        fr_conclude(battle);
        next = battle->work.log.count > events ? 0 : next; /* a trigger may have set someone off */
    }
}
