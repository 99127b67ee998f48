/* Turns and rounds, and what follows each order. */
#ifndef FRAY_RULES_TURNS_H
#define FRAY_RULES_TURNS_H

#include "model/battle.h"

void fr_start_battle(FrayBattle *battle, uint64_t seed);
/* Those before `first` miss the round. */
void fr_start_round(FrayBattle *battle, FraySideId first);
void fr_end_turn(FrayBattle *battle);

/* Call when units have left the board: ends the battle if at most one team is left, or else the
 * fight if it is won, or else the turn if its side is gone. Returns whether it ended any. */
bool fr_count_losses(FrayBattle *battle);

/* All that follows an order or a tick: triggers, objectives, losses, alerts, and telling teams. */
void fr_conclude(FrayBattle *battle);

#endif
