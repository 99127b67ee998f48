#include "format/turn.h"

#include "base/numbers.h"

#include <stdlib.h>

enum { QUARTER_TURNS = 4 };

const char *fray_orientation_name(FrayOrientation orientation)
{
    static const char *const names[FRAY_ORIENTATION_COUNT] = {
        "as-drawn", "turned-90",  "turned-180",  "turned-270",
        "flipped",  "flipped-90", "flipped-180", "flipped-270",
    };
    return names[orientation];
}

FrayTile fr_turn_tile(Turn turn, FrayTile tile)
{
    if (turn.orientation >= FRAY_FLIPPED) {
        tile.x = (int16_t)(turn.width - 1 - tile.x);
    }
    for (int i = 0; i < (int)turn.orientation % QUARTER_TURNS; i++) {
        const int16_t height = (int16_t)(i % 2 == 0 ? turn.height : turn.width);
        tile = (FrayTile){(int16_t)(height - 1 - tile.y), tile.x};
    }
    return tile;
}

FrayZone fr_turn_zone(Turn turn, FrayZone zone)
{
    const FrayTile far = {(int16_t)(zone.corner.x + zone.width - 1),
                          (int16_t)(zone.corner.y + zone.height - 1)};
    const FrayTile a = fr_turn_tile(turn, zone.corner);
    const FrayTile b = fr_turn_tile(turn, far);
    zone.corner = (FrayTile){(int16_t)fr_min(a.x, b.x), (int16_t)fr_min(a.y, b.y)};
    zone.width = (int16_t)(abs(a.x - b.x) + 1);
    zone.height = (int16_t)(abs(a.y - b.y) + 1);
    return zone;
}

static const FrayTile *turn_patrol(Turn turn, const FrayRoutine *routine, Arena *arena)
{
    FrayTile *stops = FR_ARENA_NEW(arena, FrayTile, (size_t)routine->patrol_length);
    for (int32_t i = 0; stops && i < routine->patrol_length; i++) {
        stops[i] = fr_turn_tile(turn, routine->patrol[i]);
    }
    return stops;
}

const FrayEncounter *fr_turn_encounter(Turn turn, const FrayEncounter *drawn, Arena *arena)
{
    if (turn.orientation == FRAY_AS_DRAWN) {
        return drawn;
    }
    const size_t area = (size_t)drawn->width * (size_t)drawn->height;
    FrayEncounter *turned = FR_ARENA_NEW(arena, FrayEncounter, 1);
    FrayTerrainId *map = FR_ARENA_NEW(arena, FrayTerrainId, area);
    FrayUnitDef *units = FR_ARENA_NEW(arena, FrayUnitDef, (size_t)drawn->unit_count);
    FrayZone *zones = FR_ARENA_NEW(arena, FrayZone, (size_t)drawn->zone_count);
    if (arena->failed) {
        return NULL;
    }
    const FrayZone whole = fr_turn_zone(turn, (FrayZone){NULL, {0, 0}, turn.width, turn.height});
    *turned = *drawn;
    turned->width = whole.width;
    turned->height = whole.height;
    turned->map = map;
    turned->units = units;
    turned->zones = zones;
    for (FrayTile tile = {0, 0}; tile.y < drawn->height; tile.y++) {
        for (tile.x = 0; tile.x < drawn->width; tile.x++) {
            const FrayTile to = fr_turn_tile(turn, tile);
            map[to.y * turned->width + to.x] = drawn->map[tile.y * drawn->width + tile.x];
        }
    }
    for (FrayUnitId i = 0; i < drawn->unit_count; i++) {
        units[i] = drawn->units[i];
        units[i].at = fr_turn_tile(turn, units[i].at);
        if (units[i].routine.patrol) {
            units[i].routine.patrol = turn_patrol(turn, &units[i].routine, arena);
        }
    }
    for (FrayZoneId i = 0; i < drawn->zone_count; i++) {
        zones[i] = fr_turn_zone(turn, drawn->zones[i]);
    }
    return arena->failed ? NULL : turned;
}
