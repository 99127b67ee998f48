#include "ui/zones.h"

#include "fray/battle.h"
#include "scene/tiles.h"

#include <string.h>

bool zones_open(Zones *zones, const FrayEncounter *encounter)
{
    *zones = (Zones){encounter, calloc(tile_count(encounter), 1), 0,
                     calloc(tile_count(encounter), sizeof(FrayTile))};
    return zones->tiles && zones->scratch;
}

void zones_close(Zones *zones)
{
    free(zones->tiles);
    free(zones->scratch);
}

void zones_clear(Zones *zones)
{
    if (zones->present) {
        memset(zones->tiles, 0, tile_count(zones->encounter));
        zones->present = 0;
    }
}

static void mark(Zones *zones, Zone zone, FrayTile tile)
{
    zones->tiles[tile_index(zones->encounter, tile)] |= (uint8_t)zone;
    zones->present |= zone;
}

void zones_add(Zones *zones, Zone zone, TileQuery *query, const FrayView *view, FrayUnitId unit)
{
    const size_t count = query(view, unit, zones->scratch, tile_count(zones->encounter));
    for (size_t i = 0; i < count; i++) {
        /* Sight takes in the walls that end it, but nobody can be there. */
        if (fray_view_terrain(view, zones->scratch[i]) != FRAY_WALL) {
            mark(zones, zone, zones->scratch[i]);
        }
    }
}

void zones_add_reach(Zones *zones, const FrayView *view, FrayUnitId unit, bool dodging)
{
    zones_add(zones, ZONE_REACH, dodging ? fray_view_dodge_reach : fray_view_reach, view, unit);
    const FrayUnit mover = fray_view_unit(view, unit);
    const int32_t points = fray_points(dodging ? mover.def->dodge : mover.stats.move);
    for (FrayUnitId id = 0; zones->present & ZONE_REACH && id < zones->encounter->unit_count;
         id++) {
        const FrayUnit other = fray_view_unit(view, id);
        if (other.side != mover.side || other.hp == 0 ||
            fray_distance(mover.at, other.at) > points) {
            continue;
        }
        const int32_t walk = fray_view_walking_distance(view, mover.at, other.at);
        if (walk != FRAY_NONE && walk <= points) {
            mark(zones, ZONE_REACH, other.at);
        }
    }
}

void zones_add_dangers(Zones *zones, const FrayView *view, FraySideId viewer)
{
    const FraySide *sides = zones->encounter->sides;
    for (FrayUnitId id = 0; id < zones->encounter->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(view, id);
        if (unit.presence != FRAY_SEEN || unit.hp == 0 ||
            (viewer != FRAY_SPECTATOR && sides[unit.side].team == sides[viewer].team)) {
            continue;
        }
        if (unit.unaware) {
            zones_add(zones, ZONE_NOTICED, fray_view_noticed, view, id);
        } else if (unit.watching) {
            zones_add(zones, ZONE_WATCHED, fray_view_watched, view, id);
        }
    }
}

bool zones_have(const Zones *zones, Zone zone, FrayTile tile)
{
    return on_map(zones->encounter, tile) &&
           zones->tiles[tile_index(zones->encounter, tile)] & zone;
}
