/* What the driver's files share. */
#ifndef FRAY_DRIVER_BATTLE_H
#define FRAY_DRIVER_BATTLE_H

#include "model/battle.h"

/* `block` is the state's block from any battle of the same encounter. */
void fr_battle_set_state(FrayBattle *battle, const void *block);

#endif
