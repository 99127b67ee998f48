#include "rules/witness.h"

#include "rules/fog.h"
#include "rules/preview_crowd.h"
#include "rules/windup.h"

/* Whom an event is about, and so who may hear of it. */
typedef enum Subject {
    ALREADY_TOLD, /* or never to be */
    NOBODY,       /* everyone */
    UNIT,         /* those who see its unit */
    INTENTION,    /* under fog, only its unit's team */
    SECRET,       /* only its unit's team */
    TWO_UNITS,    /* its unit's team, and those who see its target too */
    AN_ASSAULT,   /* the same, and its target's team; each of the two gives the other away */
} Subject;

static Subject subject_of(const FrayEvent *event, bool fog)
{
    switch (event->kind) {
    case FRAY_EVENT_BATTLE_STARTED:
    case FRAY_EVENT_ROUND_STARTED:
    case FRAY_EVENT_TURN_STARTED:
    case FRAY_EVENT_TURN_ENDED:
    case FRAY_EVENT_COMBAT_STARTED:
    case FRAY_EVENT_COMBAT_ENDED:
    case FRAY_EVENT_CONCEDED:
    case FRAY_EVENT_SAID:
    case FRAY_EVENT_TERRAIN_CHANGED:
    case FRAY_EVENT_OBJECTIVE_MET:
    case FRAY_EVENT_DEFEATED:
    case FRAY_EVENT_BATTLE_ENDED:
    case FRAY_EVENT_KIND_COUNT: return NOBODY;
    case FRAY_EVENT_SPOTTED:
    case FRAY_EVENT_VANISHED:
    case FRAY_EVENT_DOOR_SPOTTED: return ALREADY_TOLD;
    case FRAY_EVENT_MOVED: return fog ? ALREADY_TOLD : UNIT;
    case FRAY_EVENT_DOOR_OPENED:
    case FRAY_EVENT_DAMAGED:
    case FRAY_EVENT_HEALED:
    case FRAY_EVENT_DIED:
    case FRAY_EVENT_STUNNED:
    case FRAY_EVENT_DISPLACED:
    case FRAY_EVENT_RESTING:
    case FRAY_EVENT_WATCHING:
    case FRAY_EVENT_ALERTED:
    case FRAY_EVENT_SPAWNED:
    case FRAY_EVENT_REMOVED:
    case FRAY_EVENT_CHANGED:
    case FRAY_EVENT_ORDER_REFUSED: return UNIT;
    case FRAY_EVENT_TRIGGER_FIRED: return fog ? ALREADY_TOLD : NOBODY;
    case FRAY_EVENT_ENTERED:
    case FRAY_EVENT_WALK_STARTED:
    case FRAY_EVENT_WALK_ENDED: return INTENTION;
    case FRAY_EVENT_GUARDED: return SECRET;
    case FRAY_EVENT_TARGETED:
    case FRAY_EVENT_WINDUP_BROKEN:
    case FRAY_EVENT_TOKEN_GRANTED:
    case FRAY_EVENT_TOKEN_DENIED:
    case FRAY_EVENT_TOKEN_RELEASED:
    case FRAY_EVENT_TOKEN_STOLEN:
    case FRAY_EVENT_SLOT_TAKEN:
    case FRAY_EVENT_SLOT_DENIED:
    case FRAY_EVENT_SLOT_RELEASED: return TWO_UNITS;
    case FRAY_EVENT_PREDICTED:
    case FRAY_EVENT_ATTACKED:
    case FRAY_EVENT_WINDUP_STARTED: return AN_ASSAULT;
    }
    return ALREADY_TOLD;
}

static bool may_hear(const FrayBattle *battle, FraySideId team, const FrayEvent *event,
                     Subject subject)
{
    const Unit *units = battle->state.units;
    if (subject == NOBODY || units[event->unit].team == team) {
        return true;
    }
    const bool sees_unit = fr_is_seen_by(battle, team, event->unit);
    switch (subject) {
    case UNIT: return sees_unit;
    case INTENTION: return !battle->view.encounter->fog;
    case TWO_UNITS:
        return sees_unit && fr_is_seen_by(battle, team, event->target) &&
               (event->kind != FRAY_EVENT_TOKEN_STOLEN ||
                fr_is_seen_by(battle, team, event->robbed));
    case AN_ASSAULT:
        return units[event->target].team == team ||
               (sees_unit && fr_is_seen_by(battle, team, event->target));
    default: return false;
    }
}

static bool tells_what_is_held(FrayEventKind kind)
{
    return kind == FRAY_EVENT_TOKEN_GRANTED || kind == FRAY_EVENT_TOKEN_DENIED ||
           kind == FRAY_EVENT_TOKEN_RELEASED;
}

/* Where it stood before any slide that is yet to be told. */
static FrayTile tile_so_far(const FrayBattle *battle, FrayUnitId id)
{
    const EventLog *log = &battle->work.log;
    for (size_t i = battle->work.published; i < log->count; i++) {
        if (log->items[i].kind == FRAY_EVENT_DISPLACED && log->items[i].unit == id) {
            return log->items[i].from;
        }
    }
    return battle->state.units[id].at;
}

static void expose(FrayBattle *battle, FraySideId team, FrayUnitId id, UnitSet *exposed)
{
    if (!fr_is_seen_by(battle, team, id)) {
        fr_report_sighting(battle, team, id, tile_so_far(battle, id));
        fr_set_add(exposed, id);
    }
}

static void tell(FrayBattle *battle, FraySideId team, FrayEvent event)
{
    if (battle->view.encounter->fog && tells_what_is_held(event.kind) &&
        battle->state.units[event.unit].team != team) {
        event.held = fr_seen_tokens(&battle->sides[team], event.target).held;
    }
    *fr_log_add(&battle->logs[team]) = event;
    if (battle->view.encounter->fog && event.kind == FRAY_EVENT_DOOR_OPENED) {
        fr_state_set_terrain(&battle->state.known[team], battle->view.encounter,
                             fr_grid_cell(battle->view.grid, event.at), FRAY_OPEN_DOOR);
    }
}

static void change_all(FrayBattle *battle)
{
    for (FrayUnitId id = 0; id < battle->view.encounter->unit_count; id++) {
        fr_set_add(&battle->work.changed, id);
    }
}

static void look_again(FrayBattle *battle, FrayEvent event)
{
    switch (event.kind) {
    case FRAY_EVENT_DOOR_OPENED: fr_look_through_door(battle, event.at); break;
    case FRAY_EVENT_ALERTED: fr_look_around(battle, event.unit); break;
    case FRAY_EVENT_DEFEATED:
    case FRAY_EVENT_CONCEDED: fr_forget_side(battle, event.side); break;
    case FRAY_EVENT_SPAWNED:
        fr_look_around(battle, event.unit);
        fr_update_outlook(battle, event.unit, event.at);
        break;
    case FRAY_EVENT_REMOVED:
    case FRAY_EVENT_DIED:
        fr_update_outlook(battle, event.unit, battle->state.units[event.unit].at);
        break;
    case FRAY_EVENT_DISPLACED:
        fr_update_exposure(battle, event.unit, event.to);
        fr_look_around(battle, event.unit);
        fr_update_outlook(battle, event.unit, event.from);
        break;
    case FRAY_EVENT_TURN_STARTED:
    case FRAY_EVENT_COMBAT_ENDED: change_all(battle); break;
    default: break;
    }
}

static void publish(FrayBattle *battle, FrayEvent event, UnitSet *exposed)
{
    const FrayEncounter *encounter = battle->view.encounter;
    const Subject subject = subject_of(&event, encounter->fog);
    for (FraySideId team = 0; subject != ALREADY_TOLD && team < encounter->side_count; team++) {
        if (!fr_is_team(encounter, team) || !may_hear(battle, team, &event, subject)) {
            continue;
        }
        if (subject == AN_ASSAULT) {
            expose(battle, team, event.unit, exposed);
            expose(battle, team, event.target, exposed);
        }
        tell(battle, team, event);
    }
    if (encounter->fog && subject > NOBODY) {
        fr_set_add(&battle->work.changed, event.unit);
    }
}

/* The board is already as the last of the events left it, so all are told before anyone looks. */
void fr_publish(FrayBattle *battle)
{
    Workspace *work = &battle->work;
    if (work->published == work->log.count) {
        return;
    }
    const size_t first = work->published;
    UnitSet exposed = {0};
    while (work->published < work->log.count) {
        publish(battle, work->log.items[work->published++], &exposed);
    }
    if (!battle->view.encounter->fog || battle->state.progress->over) {
        return;
    }
    for (size_t i = first; i < work->published; i++) {
        look_again(battle, work->log.items[i]);
    }
    FR_EACH_IN (id, &exposed) {
        fr_update_exposure(battle, id, battle->state.units[id].at);
    }
}

/* Steps that follow one another make one event. */
static void tell_step(EventLog *log, const FrayEvent *step)
{
    FrayEvent *last = log->items + log->count - (log->count > 0);
    if (log->count > 0 && last->kind == FRAY_EVENT_MOVED && last->unit == step->unit &&
        last->tick == step->tick && last->path + last->path_length == step->path) {
        last->to = step->to;
        last->path_length++;
    } else {
        *fr_log_add(log) = *step;
    }
}

void fr_witness_step(FrayBattle *battle, const FrayEvent *step, bool last)
{
    const FrayEncounter *encounter = battle->view.encounter;
    const FrayUnitId id = step->unit;
    uint32_t saw = 0;
    for (FraySideId team = 0; team < encounter->side_count; team++) {
        saw |= (uint32_t)(fr_is_team(encounter, team) && fr_is_seen_by(battle, team, id)) << team;
    }
    fr_update_exposure(battle, id, step->from);
    for (FraySideId team = 0; team < encounter->side_count; team++) {
        if (saw >> team & 1 && fr_is_seen_by(battle, team, id)) {
            tell_step(&battle->logs[team], step);
        }
    }
    fr_set_add(&battle->work.changed, id);
    fr_publish(battle);
    /* A player sees the tiles go by. The AI needs them only to search, which a sentry doesn't. */
    const Unit *unit = &battle->state.units[id];
    if (encounter->sides[unit->side].control == FRAY_HUMAN || (last && !unit->unaware)) {
        fr_look_around(battle, id);
    }
    fr_update_outlook(battle, id, step->from);
}

/* A claim or a seat on a target that its team can't see would tell it where that target is not. */
static void lose_track(FrayBattle *battle)
{
    FrayCrowd *crowd = battle->state.crowd;
    FR_EACH_IN (id, &battle->state.progress->involved) {
        const FraySideId team = battle->state.units[id].team;
        const FraySeat seat = fray_ring_seat(crowd, id);
        if (seat.state != FRAY_SEAT_NONE && !fr_is_winding_up(&battle->state.units[id]) &&
            !fr_is_seen_by(battle, team, seat.target)) {
            fray_ring_leave(crowd, id, FRAY_OUT_OF_REACH);
        }
        const FrayClaim claim = fray_tokens_claim(crowd, id);
        if ((claim.state == FRAY_CLAIM_QUEUED || claim.state == FRAY_CLAIM_GRANTED) &&
            !fr_is_seen_by(battle, team, claim.request.target)) {
            fray_tokens_withdraw(crowd, id, FRAY_OUT_OF_REACH);
        }
    }
}

void fr_tell_the_teams(FrayBattle *battle)
{
    fr_publish(battle);
    if (!battle->view.encounter->fog) {
        return;
    }
    if (battle->state.crowd && !battle->state.progress->over) {
        lose_track(battle);
        fr_publish(battle);
    }
    fr_share_changes(battle);
}
