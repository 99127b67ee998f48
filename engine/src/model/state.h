/* All that changes in a battle, in one flat block with no pointers: copying it copies the battle.
 */
#ifndef FRAY_MODEL_STATE_H
#define FRAY_MODEL_STATE_H

#include "aggression/crowd.h"
#include "base/arena.h"
#include "base/random.h"
#include "fray/view.h"
#include "grid/sight.h"
#include "model/duels.h"
#include "model/plot.h"
#include "model/unit_set.h"

/* What a chaser remembers between decisions, so that it never shuttles between two plans. */
typedef struct Pursuit {
    FrayUnitId target; /* the foe that it keeps to, or FRAY_NONE */
    bool going_round;
} Pursuit;

#define NO_PURSUIT ((Pursuit){FRAY_NONE, false})

#define NO_WINDUP ((FrayWindup){FRAY_NONE, FRAY_NONE})

/* What the rules keep beside a unit's claim and seat in the crowd. */
typedef struct Bid {
    Cell tile;                  /* from which it could make the attack that it claimed for */
    int32_t token_until;        /* the round of the last turn in which its token can be used */
    FrayAttackId attack;        /* that it claimed for */
    FrayUnitId steps_back_from; /* the target whose ring it was rotated out of, or FRAY_NONE */
    FrayUnitId
        owed; /* the target on which an ally cost it its place, until it attacks; or FRAY_NONE */
    uint8_t in_a_row; /* claims and guards since its last action */
    bool asked;       /* it has claimed in this turn */
} Bid;

typedef struct Unit {
    FrayTile at;
    Cell cell; /* of `at` */
    int32_t hp;
    int32_t ap; /* means nothing out of its side's turn: see fr_points_left */
    FrayStats stats;
    FraySideId side, team;
    Pursuit pursuit;
    int32_t first_attack;                 /* its place in `ready_rounds` */
    int32_t stunned_until, resting_until; /* the first round in which it gets its turn again */
    int32_t countered_in;                 /* the latest round */
    FrayWindup windup;
    int16_t watch_points; /* that it gave up for overwatch; 0 if it is not on it */
    bool attacked;        /* in this turn */
    bool bound;           /* by the limits of targets that have any */
    uint8_t guard;        /* a FrayDirection */
    uint8_t presence;     /* a FrayPresence; FRAY_SEEN but on a team's board under fog */
    bool unaware;         /* a sentry that has not been alerted */
    int32_t
        searched_since; /* the age after which a tile must have been seen to count as searched */
    FrayZoneId goal;    /* its own, or else that of an objective; or FRAY_NONE */
    bool awaited;       /* a reserve that has never been spawned */
    Bid bid;
} Unit;

typedef enum Errand { ERRAND_NONE, ERRAND_WANDER, ERRAND_PATROL, ERRAND_HOME } Errand;

enum { NEVER = INT32_MAX, STROLL_STEPS = 62 };

/* A unit in real time. */
typedef struct Stroll {
    int32_t due;      /* the tick in which it next does anything, or NEVER */
    int32_t arrives;  /* the tick in which its latest step is done */
    int32_t ponders;  /* the tick from which the AI may stand in for its player again */
    int32_t waited;   /* ticks, for the way to clear */
    int32_t waypoint; /* of its patrol */
    Cell destination; /* 0 unless it is walking */
    Errand errand;
    uint8_t next, count; /* of `steps`: as much of its way as fits */
    uint8_t steps[STROLL_STEPS];
} Stroll;

typedef struct Progress {
    uint64_t seed;
    uint64_t
        layout; /* a hash of every cell's obstacles: where units stand, and which doors are open */
    uint64_t ground; /* a hash of how its terrain differs from the map */
    int32_t round, tick;
    int32_t contact_round; /* the latest in which an alerted unit saw a foe */
    FraySideId turn, winner;
    bool over, exploring, runaway;
    uint8_t defeated; /* a bit for each side that has lost by an objective or a trigger */
    bool must_look;   /* no tick has yet checked who notices whom */
    int16_t living[FRAY_MAX_SIDES]; /* units, by side */
    UnitSet recovering; /* in real time: all whose cooldowns or stun may still be running */
    UnitSet watchers;   /* on overwatch */
    UnitSet involved;   /* all with a wind-up, a claim or a seat; and some that had one lately */
} Progress;

/* A count that never falls, and rises with each round and each second. It starts at 1. */
static inline int32_t fr_age(const Progress *progress)
{
    return progress->round + progress->tick / FRAY_TICKS_PER_SECOND;
}

/* The parts of one block. Under fog each team has one too, of what it knows: that has only a
 * board, `looked`, and the cast of its `plot`. */
typedef struct State {
    /* The board: these six lie together, in `board_size` bytes. */
    Progress *progress;
    Unit *units;
    int32_t *ready_rounds;  /* by unit and attack: the first round in which it may be used */
    FrayUnitId *occupants;  /* by cell: the living unit there, or FRAY_NONE */
    FrayTerrainId *terrain; /* by cell */
    Obstacles *obstacles;   /* by cell; follows `terrain` and `occupants` */

    int32_t *looked; /* by cell: the age at which the team last saw it, or 0 */

    Random *dice;
    Random *whims;       /* for sentries' routines, so that how long they stroll changes no roll */
    Stroll *strolls;     /* by unit; NULL unless the encounter explores */
    struct State *known; /* by team; NULL without fog */
    FrayCrowd *crowd;    /* a handle on its part; NULL if nobody is bound */
    Duels duels;         /* likewise */
    Plot plot;
    void *block;
    size_t size, board_size;
} State;

static inline bool fr_is_team(const FrayEncounter *encounter, FraySideId side)
{
    return encounter->sides[side].team == side;
}

/* A unit as its definition has it, off the board. */
Unit fr_fresh_unit(const State *state, const FrayEncounter *encounter, const Grid *grid,
                   FrayUnitId id);
bool fr_needs_tokens(const State *state, const FrayEncounter *encounter, FrayUnitId id);

/* Makes the cast of `plot`, if it has one, the encounter's units. `state` is the battle's own. */
void fr_state_cast_as(const State *state, const Plot *plot, const FrayEncounter *encounter);

/* What a team's board holds for a unit of which it knows nothing. */
Unit fr_unknown_unit(const FrayEncounter *encounter, const Grid *grid, FrayUnitId id);

/* Allocates the block and sets it as the encounter describes, before the first round.
 * Returns false if memory runs out. */
bool fr_state_init(State *state, Arena *arena, const FrayEncounter *encounter, const Grid *grid);

/* By value, so it is the same on every machine. */
uint64_t fr_state_hash(const State *state, const FrayEncounter *encounter, const Grid *grid);

/* What a unit adds to its cell's obstacles. With its team there, a search needs no other look. */
static inline Obstacles fr_body_of(const Unit *unit)
{
    return (Obstacles)(BODY | unit->team * BODY * 2);
}

/* Adds obstacles that the cell lacks, or takes away some that it has. */
static inline void fr_state_toggle(const State *state, Cell cell, Obstacles obstacles)
{
    state->obstacles[cell] ^= obstacles;
    state->progress->layout ^= fr_mix((uint64_t)cell << 8 | obstacles);
}

static inline void fr_state_enter(const State *state, FrayUnitId id)
{
    const Unit *unit = &state->units[id];
    state->occupants[unit->cell] = id;
    fr_state_toggle(state, unit->cell, fr_body_of(unit));
}

static inline void fr_state_leave(const State *state, FrayUnitId id)
{
    const Unit *unit = &state->units[id];
    state->occupants[unit->cell] = FRAY_NONE;
    fr_state_toggle(state, unit->cell, fr_body_of(unit));
}

void fr_state_set_terrain(const State *state, const FrayEncounter *encounter, Cell cell,
                          FrayTerrainId terrain);

#endif
