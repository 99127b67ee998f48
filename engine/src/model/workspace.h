/* A battle's caches and scratch memory, all sized when it is made. They outlast a restart, and
 * nothing in them ever changes a result. */
#ifndef FRAY_MODEL_WORKSPACE_H
#define FRAY_MODEL_WORKSPACE_H

#include "fray/event.h"
#include "grid/field_of_view.h"
#include "grid/routes.h"

/* The living foes of one team, in unit order. No foe moves during a turn, so one list serves it. */
typedef struct Foes {
    FraySideId team; /* FRAY_NONE when the list is stale */
    int32_t count;
    FrayUnitId *ids;
    FrayTile *tiles;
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

typedef struct Workspace {
    WalkMap map;
    Sight sight;
    Shadows *shadows;
    Routes routes;
    Flood reach;  /* away from one unit, as far as it can move */
    Flood search; /* toward wherever one unit is going, past other units */
    Cell *goals;  /* room for every walkable cell */
    Foes foes;
    Roll members[FRAY_MAX_SIDES]; /* by side, in unit order, the dead included */
    int32_t next_member;          /* of the side in play: those before it have no points left */
    EventLog log;
    /* For trying moves, and NULL until needed: one whose view a caller holds, and one for the
     * engine. These alone are allocated later, and never by an order. */
    struct FrayBattle *shown_copy, *scratch_copy;
} Workspace;

/* `terrain` is by cell. Returns false if memory runs out. */
bool fr_workspace_init(Workspace *work, Arena *arena, const FrayEncounter *encounter, Grid grid,
                       const FrayTerrainId *terrain);

/* Drops what depends on where units stand, for when the whole state is replaced. */
void fr_workspace_forget_units(Workspace *work);

#endif
