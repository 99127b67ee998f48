#include "play/witness.h"

#include "scene/tiles.h"

#include <string.h>

bool witness_open(Witness *witness, const FrayEncounter *encounter)
{
    const size_t units = (size_t)encounter->unit_count + 1;
    *witness = (Witness){
        .units = calloc(units, sizeof(Condition)),
        .guises = calloc(units, sizeof(Guise)),
        .progress = calloc((size_t)encounter->objective_count + 1, sizeof(FrayProgress)),
        .light = calloc(tile_count(encounter), 1),
        .terrain = calloc(tile_count(encounter), sizeof(FrayTerrainId)),
        .fresh_light = calloc(tile_count(encounter), 1),
        .hunted = calloc(units, sizeof(bool)),
    };
    return witness->units && witness->guises && witness->progress && witness->light &&
           witness->terrain && witness->fresh_light && witness->hunted;
}

void witness_close(Witness *witness)
{
    reel_free(&witness->reel);
    free(witness->units);
    free(witness->guises);
    free(witness->progress);
    free(witness->light);
    free(witness->terrain);
    free(witness->fresh_light);
    free(witness->hunted);
}

static void record_move(Reel *reel, const FrayEvent *event)
{
    for (int16_t done = 0; done < event->path_length; done += CUE_STEPS) {
        const int left = event->path_length - done;
        const int length = left < CUE_STEPS ? left : CUE_STEPS;
        Cue cue = {.beat = {*event, .steps_before = done, .whole_length = event->path_length}};
        memcpy(cue.beat.steps, event->path + done, (size_t)length * sizeof(FrayTile));
        cue.beat.event.path = NULL;
        cue.beat.event.path_length = (int16_t)length;
        cue.beat.event.from = done > 0 ? event->path[done - 1] : event->from;
        cue.beat.event.to = cue.beat.steps[length - 1];
        reel_add(reel, &cue);
    }
}

static void record_guise(Witness *witness, const FrayView *view, FrayUnitId id)
{
    if (fray_view_encounter(view)->trigger_count == 0) {
        return;
    }
    const Guise now = guise_of(fray_view_unit(view, id).def);
    if (memcmp(&now, &witness->guises[id], sizeof now) != 0) {
        witness->guises[id] = now;
        reel_add(&witness->reel, &(Cue){CUE_GUISE, .unit = id, .guise = now});
    }
}

/* A unit appears in its new guise, but is seen to change from its old one. */
static void record_event(Witness *witness, const FrayView *view, const FrayEvent *event)
{
    if (event->kind == FRAY_EVENT_SPAWNED || event->kind == FRAY_EVENT_SPOTTED) {
        record_guise(witness, view, event->unit);
    }
    reel_add(&witness->reel, &(Cue){.beat.event = *event});
    if (event->kind == FRAY_EVENT_CHANGED) {
        record_guise(witness, view, event->unit);
    }
    if (event->kind == FRAY_EVENT_SPAWNED || event->kind == FRAY_EVENT_REMOVED ||
        event->kind == FRAY_EVENT_CHANGED || event->kind == FRAY_EVENT_VANISHED) {
        /* It may end the order just as it began it, and must be told of all the same. */
        witness->units[event->unit].ap = FRAY_NONE;
    } else if (event->kind == FRAY_EVENT_TERRAIN_CHANGED) {
        witness->terrain[tile_index(fray_view_encounter(view), event->at)] =
            (FrayTerrainId)event->terrain;
    }
}

static void record_events(Witness *witness, const FrayView *view)
{
    const FrayEvents events = fray_view_events(view);
    witness->reel.failed |= events.incomplete;
    for (size_t i = 0; i < events.count; i++) {
        if (events.items[i].kind == FRAY_EVENT_MOVED) {
            record_move(&witness->reel, &events.items[i]);
        } else {
            record_event(witness, view, &events.items[i]);
        }
    }
}

static void add_windup(Condition *condition, const FrayView *view, FrayUnitId id, FrayWindup windup)
{
    if (windup.target != FRAY_NONE) {
        const FrayAttackPreview odds = fray_view_attack(view, id, windup.target, windup.attack);
        condition->windup = windup;
        condition->windup_least = odds.least;
        condition->windup_most = odds.most;
    }
}

static void add_standing(Condition *condition, FrayStanding standing)
{
    condition->quarry = standing.target;
    condition->claim = standing.claim;
    condition->seat = standing.seat;
    condition->value = standing.value;
    condition->used_value = standing.used_value;
    condition->place = standing.place;
}

static void add_pressure(Condition *condition, FrayPressure pressure)
{
    const FrayTokenSource *tokens = &pressure.tokens;
    condition->pressed = tokens->attackers > 0 || tokens->queued > 0 || tokens->cooling > 0 ||
                         pressure.ring.holders > 0 || pressure.ring.waiting > 0;
    if (condition->pressed) {
        condition->pressure = (Pressure){*tokens, pressure.ring, pressure.slot_count, {{{0}, 0}}};
        memcpy(condition->pressure.slots, pressure.slots,
               (size_t)pressure.slot_count * sizeof(FraySlot));
    }
}

/* Of a unit that is out of sight, no more is kept than its ghost shows. */
static Condition condition_of(const FrayView *view, FrayUnitId id, bool hunted)
{
    const FrayUnit unit = fray_view_unit(view, id);
    Condition condition = unknown_condition(unit.side);
    condition.presence = unit.presence;
    if (unit.presence == FRAY_UNKNOWN) {
        return condition;
    }
    condition.at = condition.destination = unit.at;
    condition.hp = unit.hp;
    if (unit.presence == FRAY_REMEMBERED || unit.hp == 0) {
        return condition;
    }
    condition.destination = unit.destination;
    condition.ap = unit.ap;
    condition.stunned = unit.stunned;
    condition.resting = unit.resting;
    condition.guard = unit.guard;
    condition.watching = unit.watching;
    condition.can_counter = unit.can_counter;
    condition.unaware = unit.unaware;
    add_windup(&condition, view, id, unit.windup);
    add_standing(&condition, fray_view_standing(view, id));
    if (hunted) {
        add_pressure(&condition, fray_view_pressure(view, id));
    }
    return condition;
}

/* Pressure is costly to ask about, and only these can be under any. */
static void find_hunted(Witness *witness, const FrayView *view, bool everyone)
{
    const FrayUnitId count = fray_view_encounter(view)->unit_count;
    for (FrayUnitId id = 0; id < count; id++) {
        witness->hunted[id] = everyone || witness->units[id].pressed;
    }
    for (FrayUnitId id = 0; id < count; id++) {
        const FrayUnitId quarry = fray_view_standing(view, id).target;
        if (quarry != FRAY_NONE) {
            witness->hunted[quarry] = true;
        }
    }
}

/* At the opening a reserve is left out, so that it is seen to arrive. */
static void record_units(Witness *witness, const FrayView *view, bool opening)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    find_hunted(witness, view, opening);
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        if (opening && encounter->units[id].reserve) {
            continue;
        }
        const Condition now = condition_of(view, id, witness->hunted[id]);
        if (memcmp(&now, &witness->units[id], sizeof now) != 0) {
            witness->units[id] = now;
            if (now.presence == FRAY_SEEN) {
                record_guise(witness, view, id);
            }
            reel_add(&witness->reel, &(Cue){CUE_UNIT, .unit = id, .condition = now});
        }
    }
}

static void extend_stretch(Reel *reel, Stretch *stretch, Stretch tile)
{
    if (stretch->first + stretch->count == tile.first && stretch->light == tile.light &&
        stretch->terrain == tile.terrain) {
        stretch->count++;
        return;
    }
    if (stretch->count > 0) {
        reel_add(reel, &(Cue){CUE_TILES, .tiles = *stretch});
    }
    *stretch = tile;
}

/* Light, and the doors that were opened while nobody of the team was looking. */
static void record_tiles(Witness *witness, const FrayView *view)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    fray_view_light(view, witness->fresh_light);
    Stretch stretch = {0};
    uint32_t i = 0;
    for (FrayTile tile = {0, 0}; tile.y < encounter->height; tile.y++) {
        for (tile.x = 0; tile.x < encounter->width; tile.x++, i++) {
            const FrayLight light = witness->fresh_light[i];
            if (light == witness->light[i] && witness->terrain[i] != FRAY_CLOSED_DOOR) {
                continue;
            }
            const FrayTerrainId terrain = fray_view_terrain(view, tile);
            if (light != witness->light[i] || terrain != witness->terrain[i]) {
                witness->light[i] = (uint8_t)light;
                witness->terrain[i] = terrain;
                extend_stretch(&witness->reel, &stretch, (Stretch){i, 1, light, terrain});
            }
        }
    }
    extend_stretch(&witness->reel, &stretch, (Stretch){.first = UINT32_MAX});
}

static bool may_change_sight(FrayEvents events)
{
    for (size_t i = 0; i < events.count; i++) {
        switch (events.items[i].kind) {
        case FRAY_EVENT_MOVED:
        case FRAY_EVENT_DISPLACED:
        case FRAY_EVENT_DIED:
        case FRAY_EVENT_DOOR_OPENED:
        case FRAY_EVENT_SPOTTED:
        case FRAY_EVENT_TURN_ENDED:
        case FRAY_EVENT_SPAWNED:
        case FRAY_EVENT_REMOVED:
        case FRAY_EVENT_CHANGED:
        case FRAY_EVENT_TERRAIN_CHANGED:
        case FRAY_EVENT_DEFEATED:
        case FRAY_EVENT_CONCEDED:
        case FRAY_EVENT_BATTLE_ENDED: return true;
        default: break;
        }
    }
    return false;
}

static void record_status(Witness *witness, const FrayView *view)
{
    reel_add(&witness->reel, &(Cue){CUE_STATUS, .status = fray_view_status(view)});
}

static void record_progress(Witness *witness, const FrayView *view)
{
    for (int16_t i = 0; i < fray_view_encounter(view)->objective_count; i++) {
        const FrayProgress now = fray_view_objective(view, i);
        FrayProgress *told = &witness->progress[i];
        if (now.met != told->met || now.failed != told->failed || now.rounds != told->rounds) {
            *told = now;
            reel_add(&witness->reel, &(Cue){CUE_PROGRESS, .objective = i, .progress = now});
        }
    }
}

void witness_begin(Witness *witness, const FrayView *view, const FrayEncounter *encounter)
{
    reel_free(&witness->reel);
    memset(witness->light, FRAY_UNEXPLORED, tile_count(encounter));
    memcpy(witness->terrain, encounter->map, tile_count(encounter));
    memset(witness->progress, 0, (size_t)encounter->objective_count * sizeof(FrayProgress));
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        witness->units[id] = unknown_condition(encounter->units[id].side);
        witness->guises[id] = guise_of(&encounter->units[id]);
    }
    record_status(witness, view);
    record_units(witness, view, true);
    if (encounter->fog) {
        record_tiles(witness, view);
    }
    witness_record(witness, view);
}

bool witness_record(Witness *witness, const FrayView *view)
{
    const FrayEvents events = fray_view_events(view);
    const size_t before = witness->reel.count;
    record_events(witness, view);
    if (fray_view_encounter(view)->fog && may_change_sight(events)) {
        record_tiles(witness, view);
    }
    record_units(witness, view, false);
    record_progress(witness, view);
    if (events.count > 0) {
        record_status(witness, view);
    }
    return witness->reel.count > before;
}
