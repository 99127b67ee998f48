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
    uint8_t in_a_row;           /* claims and guards since its last action */
    bool asked;                 /* it has claimed in this turn */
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
    Bid bid;
} Unit;

typedef struct Progress {
    uint64_t seed;
    uint64_t
        layout; /* a hash of every cell's obstacles: where units stand, and which doors are open */
    int32_t round;
    FraySideId turn, winner;
    bool over;
    int16_t living[FRAY_MAX_SIDES]; /* units, by side */
    UnitSet watchers;               /* on overwatch */
    UnitSet involved; /* all with a wind-up, a claim or a seat; and some that had one lately */
} Progress;

/* The parts of one block. */
typedef struct State {
    void *block;
    size_t size;
    Random *dice;
    Progress *progress;
    Unit *units;
    int32_t *ready_rounds;  /* by unit and attack: the first round in which it may be used */
    FrayUnitId *occupants;  /* by cell: the living unit there, or FRAY_NONE */
    FrayTerrainId *terrain; /* by cell */
    Obstacles *obstacles;   /* by cell; follows `terrain` and `occupants` */
    FrayCrowd *crowd;       /* a handle on its part; NULL if nobody is bound */
    Duels duels;            /* likewise */
} State;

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
