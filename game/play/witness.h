/* A witness: follows a battle through one team's view, and puts what it learns on a reel. */
#ifndef GAME_WITNESS_H
#define GAME_WITNESS_H

#include "scene/reel.h"

typedef struct Witness {
    Reel reel;
    /* What the reel has told so far: */
    Condition *units;
    Guise *guises;
    FrayProgress *progress;
    uint8_t *light;
    FrayTerrainId *terrain;
    /* Scratch: */
    uint8_t *fresh_light;
    bool *hunted;
} Witness;

/* False if memory runs out. Close it either way. */
bool witness_open(Witness *witness, const FrayEncounter *encounter);
void witness_close(Witness *witness);
/* Forgets everything, and records a battle that has just started. */
void witness_begin(Witness *witness, const FrayView *view, const FrayEncounter *encounter);
/* Records the latest order's events, then whatever else has changed. False if there was nothing. */
bool witness_record(Witness *witness, const FrayView *view);

#endif
