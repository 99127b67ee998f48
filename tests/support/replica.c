#include "support/replica.h"

#define UNIT_HOLDS(replica, what, id, condition)                                                   \
    REQUIRE(condition, "seed %d, side %d, %s of unit %d: %s", (replica)->trial->seed,              \
            (replica)->side, what, id, #condition)
#define EVENT_HOLDS(replica, event, condition)                                                     \
    UNIT_HOLDS(replica, fray_event_name((event)->kind), (event)->unit, condition)

static bool sees_all(const Replica *replica)
{
    return replica->side == FRAY_SPECTATOR || !replica->trial->encounter->fog;
}

static bool always_sees(const Replica *replica, FraySideId side)
{
    const FraySide *sides = replica->trial->encounter->sides;
    return sees_all(replica) || sides[side].team == sides[replica->side].team;
}

void replica_start(Replica *replica, const Trial *trial, FraySideId side)
{
    const FrayEncounter *encounter = trial->encounter;
    *replica = (Replica){.trial = trial, .side = side};
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnitDef *def = &encounter->units[id];
        replica->figures[id].side = def->side;
        if (!def->reserve && always_sees(replica, def->side)) {
            replica->figures[id] = (Figure){def->at, def->hp, def->side, true, true, false};
        }
    }
    for (int32_t i = 0; i < encounter->width * encounter->height; i++) {
        replica->map[i / encounter->width][i % encounter->width] = encounter->map[i];
    }
}

static bool has_a_unit(FrayEventKind kind)
{
    return (kind >= FRAY_EVENT_TARGETED && kind <= FRAY_EVENT_WALK_ENDED) ||
           kind == FRAY_EVENT_ALERTED || kind == FRAY_EVENT_VANISHED ||
           kind == FRAY_EVENT_ENTERED || kind == FRAY_EVENT_REMOVED;
}

static bool has_a_target(FrayEventKind kind)
{
    return kind == FRAY_EVENT_TARGETED || kind == FRAY_EVENT_ATTACKED ||
           (kind >= FRAY_EVENT_WINDUP_STARTED && kind <= FRAY_EVENT_SLOT_RELEASED);
}

/* Only its own units may be said to be after one that it doesn't see. */
static void check_names(const Replica *replica, const FrayEvent *event)
{
    const Figure *figures = replica->figures;
    if (sees_all(replica)) {
        return;
    }
    EVENT_HOLDS(replica, event, event->kind != FRAY_EVENT_TRIGGER_FIRED);
    EVENT_HOLDS(replica, event,
                event->kind != FRAY_EVENT_ENTERED || always_sees(replica, event->side));
    EVENT_HOLDS(replica, event,
                !has_a_unit(event->kind) || figures[event->unit].shown ||
                    (event->kind == FRAY_EVENT_ENTERED && figures[event->unit].hp == 0));
    EVENT_HOLDS(replica, event,
                !has_a_target(event->kind) || figures[event->target].shown ||
                    (always_sees(replica, figures[event->unit].side) &&
                     event->kind != FRAY_EVENT_ATTACKED));
}

static void apply_sighting(Replica *replica, const FrayEvent *event)
{
    Figure *figure = &replica->figures[event->unit];
    if (event->kind == FRAY_EVENT_SPOTTED) {
        EVENT_HOLDS(replica, event, !figure->shown || figure->hp == 0);
        figure->at = event->at;
        figure->hp = event->hp;
    } else {
        EVENT_HOLDS(replica, event, fray_same_tile(event->at, figure->at));
    }
    figure->shown = event->kind == FRAY_EVENT_SPOTTED;
}

static void withdraw(Replica *replica, FraySideId side)
{
    for (FrayUnitId id = 0; id < replica->trial->encounter->unit_count; id++) {
        replica->figures[id].hp *= replica->figures[id].side != side;
    }
}

void replica_apply(Replica *replica, const FrayEvent *event)
{
    check_names(replica, event);
    Figure *figure = &replica->figures[event->unit == FRAY_NONE ? 0 : event->unit];
    switch (event->kind) {
    case FRAY_EVENT_SPOTTED:
    case FRAY_EVENT_VANISHED:
        if (!sees_all(replica)) {
            apply_sighting(replica, event);
            figure->side =
                fray_view_unit(fray_battle_view(replica->trial->battle, replica->side), event->unit)
                    .side;
        }
        break;
    case FRAY_EVENT_MOVED:
    case FRAY_EVENT_DISPLACED:
        EVENT_HOLDS(replica, event, fray_same_tile(event->from, figure->at));
        figure->at = event->to;
        break;
    case FRAY_EVENT_SPAWNED:
    case FRAY_EVENT_CHANGED:
        *figure = (Figure){event->at, event->hp, event->side, true, true, false};
        break;
    case FRAY_EVENT_DAMAGED:
    case FRAY_EVENT_HEALED: figure->hp = event->hp; break;
    case FRAY_EVENT_DIED: figure->hp = 0; break;
    case FRAY_EVENT_REMOVED:
        figure->hp = 0;
        figure->removed = true;
        break;
    case FRAY_EVENT_DOOR_OPENED: replica->map[event->at.y][event->at.x] = FRAY_OPEN_DOOR; break;
    case FRAY_EVENT_DOOR_SPOTTED:
        if (!sees_all(replica)) {
            replica->map[event->at.y][event->at.x] = FRAY_OPEN_DOOR;
        }
        break;
    case FRAY_EVENT_TERRAIN_CHANGED:
        replica->map[event->at.y][event->at.x] = (FrayTerrainId)event->terrain;
        break;
    case FRAY_EVENT_DEFEATED:
    case FRAY_EVENT_CONCEDED: withdraw(replica, event->side); break;
    default: break;
    }
}

void replica_compare(Replica *replica)
{
    const Trial *trial = replica->trial;
    const FrayView *view = fray_battle_view(trial->battle, replica->side);
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(view, id);
        Figure *figure = &replica->figures[id];
        const bool stands = unit.presence == FRAY_SEEN && unit.hp > 0;
        UNIT_HOLDS(replica, "view", id, stands == (figure->shown && figure->hp > 0));
        UNIT_HOLDS(replica, "view", id, unit.presence == FRAY_UNKNOWN || unit.hp == figure->hp);
        UNIT_HOLDS(replica, "view", id, unit.hp == 0 || fray_same_tile(unit.at, figure->at));
        UNIT_HOLDS(replica, "view", id, !stands || unit.side == figure->side);
        figure->shown &= always_sees(replica, figure->side) ||
                         unit.presence != FRAY_UNKNOWN; /* it may come again */
    }
    for (int16_t y = 0; y < trial->encounter->height; y++) {
        for (int16_t x = 0; x < trial->encounter->width; x++) {
            HOLDS(trial, fray_view_terrain(view, (FrayTile){x, y}) == replica->map[y][x]);
        }
    }
}
