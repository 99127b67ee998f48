/* What a trigger does. */
#ifndef FRAY_SCRIPT_ACTIONS_H
#define FRAY_SCRIPT_ACTIONS_H

#include "model/battle.h"

typedef enum Among { AMONG_LIVING, AMONG_DEAD, AMONG_ALL } Among;

/* Adds the units that it selects to `units`, and returns how many they are. */
int32_t fr_select(const FrayView *view, const Selector *who, const FrayEvent *event, Among among,
                  UnitSet *units);

/* Its actions in order, until the battle is over. `event` is what fired it. */
void fr_perform(FrayBattle *battle, const Trigger *trigger, const FrayEvent *event);

#endif
