/* Biding time round a target: where a unit that may not attack goes to wait. */
#ifndef FRAY_AI_CIRCLE_H
#define FRAY_AI_CIRCLE_H

#include "model/view.h"

/* What it must not lose by moving. */
typedef enum Tether {
    TETHER_NONE,
    TETHER_IN_REACH,    /* its place in the queue */
    TETHER_NEAR_A_SLOT, /* its place in the line for the ring */
    TETHER_IN_RING,     /* its slot */
    TETHER_LINED_UP,    /* its shot */
} Tether;

typedef struct Wait {
    FrayUnitId unit, target;
    Tether tether;
    const FrayAttack *attack; /* that it waits to use; needed only to stay in reach or lined up */
} Wait;

/* Its own tile, or one that a move can get to. It strafes once a turn, with its first point, and
 * after that moves only to get to its distance. */
FrayTile fr_waiting_tile(const FrayView *view, Wait wait);

#endif
