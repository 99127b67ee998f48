/* A battle's caches and scratch memory. They outlast a restart, an order seldom has to grow them,
 * and nothing in them ever changes a result. */
#ifndef FRAY_MODEL_WORKSPACE_H
#define FRAY_MODEL_WORKSPACE_H

#include "base/lanes.h"
#include "grid/field_of_view.h"
#include "grid/routes.h"
#include "model/log.h"
#include "model/plot.h"
#include "model/unit_set.h"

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

/* What one decision found out that the unit's next will want to know. A cell of 0 is nothing. */
typedef struct Foresight {
    Cell walked_to;     /* from here... */
    FrayUnitId nearest; /* ...this foe is nearest by walking, while it lives, */
    int32_t clearance;  /* and none is nearer than this by straight distance */
    Cell shot_from; /* from here, with this range and layout, one foe alone is nearest lined up */
    FrayUnitId victim;
    int32_t range;
    uint64_t layout;
} Foresight;

/* The living foes of one team, in unit order. No foe moves during a turn, so one list serves it. */
typedef struct Foes {
    const struct Unit *source; /* the board that it was made from */
    FraySideId team;           /* FRAY_NONE when the list is stale */
    Band *bands, *end;
    Foresight foresight;
    Flood flood;  /* toward all of them at once, labelled by id */
    bool flooded; /* `flood` has been started from this list */
} Foes;

typedef struct Roll {
    const FrayUnitId *ids; /* FRAY_NONE follows the last */
    int32_t count;
} Roll;

/* A tile that a search has yet to look at. */
typedef struct Lead {
    FrayTile tile;
    Direction back; /* to where it was found from */
    int32_t below;  /* in its stack */
} Lead;

/* A tile at which a search may end, and its straight distance from where that starts. */
typedef struct Goal {
    FrayTile tile;
    int32_t distance;
} Goal;

/* The answer to a search, under a hash of all that it depended on. */
typedef struct Recollection {
    uint64_t key;
    FrayTile to;
    Cell cell; /* 0 if nothing was found */
} Recollection;

enum { RECOLLECTIONS = 1 << 14 };

/* A tile that a unit might wait on. */
typedef struct Option {
    Cell cell;
    int32_t faults;
} Option;

/* A holder whose slot has moved, on its way to another. */
typedef struct Unseated {
    FrayUnitId id;
    FraySeat seat;
} Unseated;

typedef struct Workspace {
    WalkMap map;
    uint8_t *cover; /* by cell */
    Sight sight;
    Shadows *shadows;
    Routes routes;
    Flood reach;                 /* away from one unit, as far as it can move */
    Flood search;                /* toward wherever one unit is going, past other units */
    FrayTile *goals;             /* room for every tile */
    Goal *waiting_goals;         /* likewise */
    Recollection *recollections; /* by the low bits of their keys */
    Lead *leads;                 /* room for every goal, and every step between two cells */
    Option *options;             /* room for every tile */
    FrayUnitId *victims;         /* room for every unit, for one short job at a time */
    Unseated *unseated;          /* room for every unit */
    Foes foes;
    int32_t *ranges; /* by unit: of its longest harmful attack */
    UnitSet shooters, captains;
    UnitSet underway;             /* those that start in the middle of something */
    uint32_t armed_sides;         /* a bit for each that has a directional attack */
    bool has_futile_attacks;      /* some attack can never get a token on some target */
    bool paced;                   /* some unit needs rest */
    bool losses;                  /* units have left the board since that was last counted */
    bool reviewing;               /* the board has changed, and some claims may not know yet */
    Roll members[FRAY_MAX_SIDES]; /* by side, in unit order, the dead included */
    Roll teams[FRAY_MAX_SIDES];   /* the same by team; empty for a side that leads none */
    int32_t *groups;      /* by unit: the first of its team with its `group`, or FRAY_NONE */
    FrayUnitId *roll_ids; /* room for both */
    Editions editions;    /* that the map and these lists follow */
    const FrayUnitId *next_member; /* of the side in play: those before it have no points left */
    EventLog log;
    /* How many of its events the teams, the sentries and the triggers have had. */
    size_t published, heeded, scripted;
    Cascade cascade;
    uint64_t heard_kinds; /* a bit for each kind of event that some trigger waits for */
    UnitSet changed;      /* units that the teams' boards may be behind on */
    const struct FrayBattle *owner;
    /* For trying moves, and NULL until needed: one whose view a caller holds, and one for the
     * engine. */
    struct FrayBattle *shown_copy, *scratch_copy;
} Workspace;

/* Whether its unit has it now, for use on foes. */
static inline bool fr_is_weapon(const FrayAttack *attack)
{
    return !(attack->heals | attack->locked);
}

static inline bool fr_has_begun(const FrayEngagement *engagement)
{
    return engagement->claim != FRAY_CLAIM_NONE || engagement->seat != FRAY_SEAT_NONE ||
           engagement->used_value > 0 || engagement->robbed || engagement->stepping_back;
}

/* `terrain` is by cell. Returns false if memory runs out. */
bool fr_workspace_init(Workspace *work, Arena *arena, const FrayEncounter *encounter, Grid grid,
                       const FrayTerrainId *terrain);

/* Drops what depends on where units stand, for when the whole state is replaced. */
void fr_workspace_forget_units(Workspace *work);

/* For when the terrain in the box may have changed. */
void fr_workspace_follow_terrain(Workspace *work, const FrayEncounter *encounter,
                                 const FrayTerrainId *terrain, Box box, uint64_t edition);

#endif
