#include "format/regions.h"

#include "grid/grid.h"

#include <string.h>

static size_t index_of(const FrayEncounter *encounter, FrayTile tile)
{
    return (size_t)tile.y * (size_t)encounter->width + (size_t)tile.x;
}

FrayTerrainId fr_terrain_at(const FrayEncounter *encounter, FrayTile tile)
{
    const bool inside =
        tile.x >= 0 && tile.y >= 0 && tile.x < encounter->width && tile.y < encounter->height;
    return inside ? encounter->map[index_of(encounter, tile)] : FRAY_VOID;
}

Regions fr_regions(Arena *arena, const FrayEncounter *encounter, Joining joining)
{
    const size_t area = (size_t)encounter->width * (size_t)encounter->height;
    return (Regions){
        .encounter = encounter,
        .joining = joining,
        .labels = FR_ARENA_NEW(arena, int16_t, area),
        .sizes = FR_ARENA_NEW(arena, int32_t, (size_t)encounter->unit_count + 1),
        .stack = FR_ARENA_NEW(arena, FrayTile, area),
    };
}

static bool is_unvisited(const Regions *regions, FrayTile tile)
{
    const FrayEncounter *encounter = regions->encounter;
    const FrayTerrain *terrain = &encounter->terrains[fr_terrain_at(encounter, tile)];
    const bool open =
        terrain->cost > 0 || (regions->joining == JOINED_BY_SHOTS && !terrain->blocks_sight);
    return open && regions->labels[index_of(encounter, tile)] == 0;
}

static void fill(Regions *regions, FrayTile start, int16_t label)
{
    /* A diagonal step needs both tiles beside it, so it joins nothing that straight ones don't. */
    const Direction end = regions->joining == JOINED_BY_STEPS ? SOUTH_EAST : DIRECTION_COUNT;
    size_t count = 0;
    regions->labels[index_of(regions->encounter, start)] = label;
    regions->stack[count++] = start;
    for (regions->sizes[label] = 0; count > 0; regions->sizes[label]++) {
        const FrayTile centre = regions->stack[--count];
        for (Direction direction = 0; direction < end; direction++) {
            const FrayTile tile = fr_step(centre, direction);
            if (is_unvisited(regions, tile)) {
                regions->labels[index_of(regions->encounter, tile)] = label;
                regions->stack[count++] = tile;
            }
        }
    }
}

int16_t fr_region_of(Regions *regions, const FrayUnitDef *unit)
{
    const int16_t *label = &regions->labels[index_of(regions->encounter, unit->at)];
    if (*label == 0) {
        fill(regions, unit->at, ++regions->count);
    }
    return *label;
}

size_t fr_forget_regions(Regions *regions)
{
    const FrayEncounter *encounter = regions->encounter;
    const size_t area =
        regions->count > 0 ? (size_t)encounter->width * (size_t)encounter->height : 0;
    memset(regions->labels, 0, area * sizeof *regions->labels);
    regions->count = 0;
    return area;
}

bool fr_shares_region(Regions *regions, const FrayUnitDef *unit, FrayTile tile)
{
    const int16_t region = fr_region_of(regions, unit);
    return regions->labels[index_of(regions->encounter, tile)] == region;
}
