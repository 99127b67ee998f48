/* The keys, and the help that describes them. */
#ifndef GAME_KEYS_H
#define GAME_KEYS_H

#include "ui/command.h"

#include <SDL.h>

/* DO_NOTHING for an unbound key, and for the repeat of one that must be pressed each time. */
Command command_for_key(const SDL_KeyboardEvent *event);

typedef struct HelpLine {
    const char *keys; /* NULL for a heading */
    const char *meaning;
} HelpLine;

enum { HELP_COLUMNS = 2, HELP_ROWS = 21 };
extern const HelpLine help_lines[HELP_COLUMNS][HELP_ROWS];

#endif
