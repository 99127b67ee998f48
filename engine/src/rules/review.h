/* Keeping wind-ups, tokens, queue places and slots true as the board changes. */
#ifndef FRAY_RULES_REVIEW_H
#define FRAY_RULES_REVIEW_H

#include "model/battle.h"

/* What is not `involved` has nothing to review, and mostly nobody is. */
void fr_review_involved(FrayBattle *battle, FrayUnitId mover, FrayTile from);

/* For a move, a dodge or a slide. */
static inline void fr_review_after_move(FrayBattle *battle, FrayUnitId mover, FrayTile from)
{
    if (!fr_set_is_empty(&battle->state.progress->involved)) {
        fr_review_involved(battle, mover, from);
    }
}

void fr_review_after_death(FrayBattle *battle, FrayUnitId dead);
/* For a change in what one unit can do. */
void fr_review_unit(FrayBattle *battle, FrayUnitId id);
/* For a change that may be to anything: terrain, sides or limits. */
void fr_review_all(FrayBattle *battle);
/* It gives up its wind-up, its claim and its seat. */
void fr_stand_down(FrayBattle *battle, FrayUnitId id, FrayReason cause);

/* A FrayCrowdDef's `is_able`, with the battle as its context. */
bool fr_is_able(void *context, FrayUnitId id);
/* Reserves a slot for a unit that has a token for melee, if it lacks one and one is open. */
void fr_seat_token_holder(FrayBattle *battle, FrayUnitId id);

#endif
