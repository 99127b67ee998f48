/* How a battle ends. */
#ifndef FRAY_RULES_VICTORY_H
#define FRAY_RULES_VICTORY_H

#include "model/battle.h"

void fr_end_battle(FrayBattle *battle, FraySideId winner);
/* Ends it if at most one team is left, and that is enough. Returns whether it is over. */
bool fr_end_if_decided(FrayBattle *battle);

void fr_concede(FrayBattle *battle);
/* The side loses. If that settles the battle its units stay where they are; else they leave. */
void fr_defeat(FrayBattle *battle, FraySideId side);

#endif
