/* What units give up once they have had their turn. For a battle that has a crowd. */
#ifndef FRAY_RULES_EXPIRY_H
#define FRAY_RULES_EXPIRY_H

#include "model/battle.h"

/* Tokens that are due expire, used ones start to cool, and slots are given up. */
void fr_review_at_end_of_turn(FrayBattle *battle);
/* For a unit that has attacked: it gives up its slot if the ring rotates and another waits. */
void fr_rotate_out(FrayBattle *battle, FrayUnitId id);

#endif
