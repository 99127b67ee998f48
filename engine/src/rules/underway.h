/* Starting a battle in the middle of things. */
#ifndef FRAY_RULES_UNDERWAY_H
#define FRAY_RULES_UNDERWAY_H

#include "model/battle.h"

/* Gives each unit its FrayUnderway, once the first turn has begun. What doesn't fit the board is
 * then lost in the usual way, with the usual events. */
void fr_get_underway(FrayBattle *battle);

#endif
