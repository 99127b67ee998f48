/* Tiles as indices, and as places. The middle of tile [0, 0] is the place (0.5, 0.5). */
#ifndef GAME_TILES_H
#define GAME_TILES_H

#include "fray/encounter.h"
#include "gfx/geometry.h"

static inline Point tile_middle(FrayTile tile)
{
    return (Point){(float)tile.x + 0.5F, (float)tile.y + 0.5F};
}

static inline bool on_map(const FrayEncounter *encounter, FrayTile tile)
{
    return tile.x >= 0 && tile.y >= 0 && tile.x < encounter->width && tile.y < encounter->height;
}

static inline size_t tile_count(const FrayEncounter *encounter)
{
    return (size_t)encounter->width * (size_t)encounter->height;
}

static inline size_t tile_index(const FrayEncounter *encounter, FrayTile tile)
{
    return (size_t)tile.y * (size_t)encounter->width + (size_t)tile.x;
}

#endif
