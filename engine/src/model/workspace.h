/* A battle's caches and scratch memory. They outlast a restart, an order never has to grow them,
 * and nothing in them ever changes a result. */
#ifndef FRAY_MODEL_WORKSPACE_H
#define FRAY_MODEL_WORKSPACE_H

#include "base/lanes.h"
#include "fray/event.h"
#include "grid/field_of_view.h"
#include "grid/routes.h"

/* Sixty-four foes, laid out to be measured eight at a time. A set of them is one uint64_t. */
enum { BAND_SIZE = 64, BAND_BLOCKS = BAND_SIZE / LANES };

typedef struct Band {
    union {
        Lanes x_blocks[BAND_BLOCKS];
        int16_t x[BAND_SIZE]; /* NOWHERE if the place is empty, or its foe has died */
    };
    union {
        Lanes y_blocks[BAND_BLOCKS];
        int16_t y[BAND_SIZE];
    };
    Lanes distance_blocks[BAND_BLOCKS]; /* straight, from the unit last surveyed */
    Cell cells[BAND_SIZE];
    FrayUnitId ids[BAND_SIZE];
    int32_t count, blocks; /* in use */
} Band;

/* So far off that it is beyond FARTHEST from every tile, yet distances to it fit a lane. */
enum { FARTHEST = 3 * FRAY_MAX_MAP_SIZE, NOWHERE = 3 * FRAY_MAX_MAP_SIZE };

/* The living foes of one team, in unit order. No foe moves during a turn, so one list serves it. */
typedef struct Foes {
    FraySideId team; /* FRAY_NONE when the list is stale */
    Band *bands, *end;
    Flood flood;  /* toward all of them at once, labelled by id */
    bool flooded; /* `flood` has been started from this list */
} Foes;

/* The events of one order. */
typedef struct EventLog {
    FrayEvent *items;
    size_t count, capacity;
    FrayTile *path; /* of its move */
} EventLog;

typedef struct Roll {
    const FrayUnitId *ids;
    int32_t count;
} Roll;

/* A tile that a search has yet to look at. */
typedef struct Lead {
    FrayTile tile;
    Direction back; /* to where it was found from */
    int32_t below;  /* in its stack */
} Lead;

/* The answer to one of the AI's searches, under a hash of all that it depended on. */
typedef struct Recollection {
    uint64_t key;
    FrayTile to;
    bool found;
} Recollection;

enum { RECOLLECTIONS = 1 << 14 };

typedef struct Workspace {
    WalkMap map;
    Sight sight;
    Shadows *shadows;
    Routes routes;
    Flood reach;                 /* away from one unit, as far as it can move */
    Flood search;                /* toward wherever one unit is going, past other units */
    FrayTile *goals;             /* room for every tile */
    Recollection *recollections; /* by the low bits of their keys */
    Lead *leads;                 /* room for every goal, and every step between two cells */
    Foes foes;
    Roll members[FRAY_MAX_SIDES]; /* by side, in unit order, the dead included */
    int32_t next_member;          /* of the side in play: those before it have no points left */
    EventLog log;
    /* For trying moves, and NULL until needed: one whose view a caller holds, and one for the
     * engine. */
    struct FrayBattle *shown_copy, *scratch_copy;
} Workspace;

/* `terrain` is by cell. Returns false if memory runs out. */
bool fr_workspace_init(Workspace *work, Arena *arena, const FrayEncounter *encounter, Grid grid,
                       const FrayTerrainId *terrain);

/* Drops what depends on where units stand, for when the whole state is replaced. */
void fr_workspace_forget_units(Workspace *work);

#endif
