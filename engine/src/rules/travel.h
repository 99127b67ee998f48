/* Making a move or a dodge, and all that happens on the way. */
#ifndef FRAY_RULES_TRAVEL_H
#define FRAY_RULES_TRAVEL_H

#include "model/battle.h"
#include "rules/move.h"

typedef enum Gait {
    GAIT_MOVE,
    GAIT_DODGE,
    GAIT_UNOPPOSED, /* a move to which nobody reacts */
} Gait;

/* The path must have been checked. Spends a point. */
void fr_move(FrayBattle *battle, FrayUnitId id, const Path *path, Gait gait);

/* In real time: the steps to the next free tile, which take that many ticks. */
void fr_walk_steps(FrayBattle *battle, FrayUnitId id, const uint8_t *steps, int32_t count,
                   int32_t ticks);

/* Moves only as far as the first shot from overwatch, and fires none. Returns who would fire it,
 * or FRAY_NONE. */
FrayUnitId fr_move_until_watched(FrayBattle *battle, FrayUnitId id, const Path *path);

#endif
