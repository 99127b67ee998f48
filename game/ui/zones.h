/* Zones: the sets of tiles that the board tints, as the engine gives them. */
#ifndef GAME_ZONES_H
#define GAME_ZONES_H

#include "fray/view.h"

/* Bits. */
typedef enum Zone {
    ZONE_REACH = 1,   /* of the selected unit's move or dodge */
    ZONE_NOTICED = 2, /* by a sentry */
    ZONE_WATCHED = 4, /* by a foe on overwatch */
    ZONE_COVERED = 8, /* by the selected unit's overwatch */
} Zone;

typedef struct Zones {
    const FrayEncounter *encounter;
    uint8_t *tiles;    /* Zone bits */
    unsigned present;  /* those that some tile has */
    FrayTile *scratch; /* room for every tile */
} Zones;

/* Such as fray_view_reach. */
typedef size_t TileQuery(const FrayView *view, FrayUnitId unit, FrayTile *tiles, size_t capacity);

/* False if memory runs out. Close it either way. */
bool zones_open(Zones *zones, const FrayEncounter *encounter);
void zones_close(Zones *zones);
void zones_clear(Zones *zones);
void zones_add(Zones *zones, Zone zone, TileQuery *query, const FrayView *view, FrayUnitId unit);
/* Where the selected unit can go, with no holes where its own side stands. */
void zones_add_reach(Zones *zones, const FrayView *view, FrayUnitId unit, bool dodging);
/* What the foes that the viewer sees would notice, or shoot at. */
void zones_add_dangers(Zones *zones, const FrayView *view, FraySideId viewer);
/* Any tile may be asked about. */
bool zones_have(const Zones *zones, Zone zone, FrayTile tile);

#endif
