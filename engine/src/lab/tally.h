/* Adding battles up, from their events alone. */
#ifndef FRAY_LAB_TALLY_H
#define FRAY_LAB_TALLY_H

#include "fray/sim.h"

/* Of no battles. NULL if memory runs out. */
FraySimResult *fr_tally_new(const FrayEncounter *encounter);
/* Plays a battle that has just started to its end, or until it is out of time, and adds it.
 * The encounter is as it was loaded. */
void fr_tally_battle(FraySimResult *result, const FrayEncounter *encounter, FrayBattle *battle,
                     int32_t max_ticks);
void fr_tally_merge(FraySimResult *sum, const FraySimResult *part, const FrayEncounter *encounter);

#endif
