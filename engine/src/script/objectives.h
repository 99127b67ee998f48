/* Judging objectives. */
#ifndef FRAY_SCRIPT_OBJECTIVES_H
#define FRAY_SCRIPT_OBJECTIVES_H

#include "model/battle.h"

/* Marks those that the board now meets. Returns whether there were any. */
bool fr_meet_objectives(FrayBattle *battle);
/* A side whose ward is dead loses. Returns whether any did. */
bool fr_mourn_wards(FrayBattle *battle);
/* The first side that has met all of its objectives wins. */
void fr_settle_objectives(FrayBattle *battle);
/* At the end of a round, for those that count rounds. Returns whether any is now met. */
bool fr_count_a_round(FrayBattle *battle);

#endif
