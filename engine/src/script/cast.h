/* Units that triggers bring on, change and take off. */
#ifndef FRAY_SCRIPT_CAST_H
#define FRAY_SCRIPT_CAST_H

#include "model/battle.h"

/* Brings on the first of the copies that has never been out, else the first that is gone.
 * FRAY_NONE if all are on the board, their side has lost, or no tile is free. */
FrayUnitId fr_spawn(FrayBattle *battle, const FrayUnitId *copies, int32_t count);
/* Takes a living unit off the board. */
void fr_dismiss(FrayBattle *battle, FrayUnitId id);
void fr_change_units(FrayBattle *battle, const Action *action, const UnitSet *units);

#endif
