/* The game in a terminal. */
#ifndef FRAY_CLI_TEXT_GAME_H
#define FRAY_CLI_TEXT_GAME_H

#include "command.h"
#include "fray/battle.h"

/* Plays a new battle by orders from standard input, until it ends or the player leaves. */
ExitStatus play_in_text(FrayBattle *battle);

#endif
