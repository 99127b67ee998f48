/* The board as a front end would keep it, from one view's events alone. */
#ifndef FRAY_TESTS_REPLICA_H
#define FRAY_TESTS_REPLICA_H

#include "support/trials.h"

typedef struct Figure {
    FrayTile at;
    int32_t hp;
    FraySideId side;
    bool shown; /* it is in sight, alive or not */
    bool has_been_out, removed;
} Figure;

typedef struct Replica {
    const Trial *trial;
    FraySideId side; /* or FRAY_SPECTATOR */
    Figure figures[SCENARIO_UNITS];
    FrayTerrainId map[SCENARIO_SIZE][SCENARIO_SIZE];
} Replica;

/* For a battle that has just started. It has yet to be given the first events. */
void replica_start(Replica *replica, const Trial *trial, FraySideId side);
/* Also checks that the event names only those whom the side can see. */
void replica_apply(Replica *replica, const FrayEvent *event);
/* Checks it against its view. */
void replica_compare(Replica *replica);

#endif
