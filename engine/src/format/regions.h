/* The parts of a map that nothing joins, each found when it is first asked about. */
#ifndef FRAY_FORMAT_REGIONS_H
#define FRAY_FORMAT_REGIONS_H

#include "base/arena.h"
#include "fray/encounter.h"

/* Each joins all that the one before does. */
typedef enum Joining { JOINED_BY_STEPS, JOINED_BY_CORNERS, JOINED_BY_SHOTS } Joining;

typedef struct Regions {
    const FrayEncounter *encounter;
    Joining joining;
    int16_t *labels; /* by tile; 0 until its region is found */
    int16_t count;
    int32_t *sizes; /* by region, in tiles */
    FrayTile *stack;
} Regions;

/* If memory runs out, the arena records it. */
Regions fr_regions(Arena *arena, const FrayEncounter *encounter, Joining joining);
/* The number, from 1, of the region that a living unit stands in. */
int16_t fr_region_of(Regions *regions, const FrayUnitDef *unit);
/* For after the map has changed. Returns the number of tiles that it had to clear. */
size_t fr_forget_regions(Regions *regions);
bool fr_shares_region(Regions *regions, const FrayUnitDef *unit, FrayTile tile);

/* The terrain that a battle starts with: FRAY_VOID outside the map. */
FrayTerrainId fr_terrain_at(const FrayEncounter *encounter, FrayTile tile);

#endif
