/* Carrying out what the player asks for. */
#ifndef GAME_COMMANDS_H
#define GAME_COMMANDS_H

#include "ui/command.h"
#include "ui/state.h"

void perform(State *state, Command command);

#endif
