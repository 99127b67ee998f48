#include "rules/alarm.h"

#include "rules/aim.h"

static bool is_sentry(const FrayView *view, const Unit *unit)
{
    return view->encounter->sides[unit->side].control == FRAY_AI;
}

static bool notices(const FrayView *view, FrayUnitId id, const Unit *foe)
{
    const Unit *unit = &view->units[id];
    return foe->hp > 0 && fray_distance(unit->at, foe->at) <= fray_points(unit->stats.sight) &&
           is_sentry(view, unit) && fr_sees(view, unit, fr_notice_radius(view, id), foe->at);
}

/* How far a loop over the foes of a unit has got. Start from `{0}`. */
typedef struct FoeWalk {
    FraySideId team;
    int32_t next;
} FoeWalk;

static FrayUnitId next_foe(const FrayView *view, const Unit *unit, FoeWalk *walk)
{
    for (; walk->team < view->encounter->side_count; walk->team++, walk->next = 0) {
        const Roll members = view->work->teams[walk->team];
        if (walk->team != unit->team && walk->next < members.count) {
            return members.ids[walk->next++];
        }
    }
    return FRAY_NONE;
}

static bool notices_any(const FrayView *view, FrayUnitId id)
{
    const Unit *unit = &view->units[id];
    if (unit->hp == 0 || !is_sentry(view, unit)) {
        return false;
    }
    FoeWalk walk = {0};
    for (FrayUnitId foe; (foe = next_foe(view, unit, &walk)) != FRAY_NONE;) {
        if (notices(view, id, &view->units[foe])) {
            return true;
        }
    }
    return false;
}

bool fr_raises_alarm(const FrayView *view, FrayUnitId id)
{
    FoeWalk walk = {0};
    for (FrayUnitId foe; (foe = next_foe(view, &view->units[id], &walk)) != FRAY_NONE;) {
        if (notices(view, foe, &view->units[id])) {
            return true;
        }
    }
    return notices_any(view, id);
}

bool fr_anyone_raises_alarm(const FrayView *view)
{
    for (FrayUnitId id = 0; id < view->encounter->unit_count; id++) {
        if (notices_any(view, id)) {
            return true;
        }
    }
    return false;
}

void fr_alert(FrayBattle *battle, FrayUnitId id)
{
    const Unit *first = &battle->state.units[id];
    if (!first->unaware) {
        return;
    }
    const int32_t *groups = battle->work.groups;
    const Roll team = battle->work.teams[first->team];
    for (int32_t i = 0; i < team.count; i++) {
        const FrayUnitId other = team.ids[i];
        Unit *unit = &battle->state.units[other];
        if (unit->unaware &&
            (groups[id] == FRAY_NONE ? unit->side == first->side : groups[other] == groups[id])) {
            unit->unaware = false;
            fr_note_change(battle, other);
            if (unit->hp > 0) {
                fr_emit_about(battle, FRAY_EVENT_ALERTED, other);
            }
        }
    }
}

static void see_a_foe(FrayBattle *battle, FrayUnitId id)
{
    fr_alert(battle, id);
    battle->state.progress->contact_round = battle->state.progress->round;
}

void fr_take_notice(FrayBattle *battle, FrayUnitId id)
{
    const FrayView *view = &battle->view;
    FoeWalk walk = {0};
    for (FrayUnitId foe; (foe = next_foe(view, &view->units[id], &walk)) != FRAY_NONE;) {
        if (notices(view, foe, &view->units[id])) {
            see_a_foe(battle, foe);
        }
    }
    if (notices_any(view, id)) {
        see_a_foe(battle, id);
    }
}

void fr_all_take_notice(FrayBattle *battle)
{
    for (FrayUnitId id = 0; id < battle->view.encounter->unit_count; id++) {
        if (notices_any(&battle->view, id)) {
            see_a_foe(battle, id);
        }
    }
}

/* Being shot at from out of sight keeps a fight going, though this round still counts as quiet. */
static void come_under_attack(FrayBattle *battle, FrayUnitId id)
{
    Progress *progress = battle->state.progress;
    fr_alert(battle, id);
    progress->contact_round = fr_max(progress->contact_round, progress->round - 1);
}

static void heed(FrayBattle *battle, FrayEvent event)
{
    switch (event.kind) {
    case FRAY_EVENT_ATTACKED:
    case FRAY_EVENT_WINDUP_STARTED:
        if (fray_view_are_foes(&battle->view, event.unit, event.target)) {
            come_under_attack(battle, event.target);
        }
        break;
    case FRAY_EVENT_DAMAGED:
    case FRAY_EVENT_STUNNED: come_under_attack(battle, event.unit); break;
    case FRAY_EVENT_DISPLACED:
        come_under_attack(battle, event.unit);
        fr_take_notice(battle, event.unit);
        break;
    case FRAY_EVENT_DOOR_OPENED: fr_all_take_notice(battle); break;
    default: break;
    }
}

void fr_heed_events(FrayBattle *battle)
{
    Workspace *work = &battle->work;
    for (; work->heeded < work->log.count; work->heeded++) {
        if (!battle->state.progress->exploring && !battle->state.progress->over) {
            heed(battle, work->log.items[work->heeded]);
        }
    }
}

/* An alerted ally of the player's, with only unaware foes left, fights on if it sees one. */
bool fr_fight_is_won(const FrayView *view)
{
    uint32_t teams = 0;
    bool alerted = false;
    for (FrayUnitId id = 0; id < view->encounter->unit_count; id++) {
        const Unit *unit = &view->units[id];
        if (unit->hp > 0 && !unit->unaware) {
            teams |= UINT32_C(1) << unit->team;
            alerted |= is_sentry(view, unit);
        }
    }
    return !alerted || (!(teams & (teams - 1)) && !fr_anyone_raises_alarm(view));
}

bool fr_trail_is_cold(const FrayView *view)
{
    return view->progress->round - view->progress->contact_round >= view->encounter->calm_rounds;
}
