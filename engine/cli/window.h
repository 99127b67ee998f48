/* Handing over to `fray-game`, so that `fray` itself needs no SDL. */
#ifndef FRAY_CLI_WINDOW_H
#define FRAY_CLI_WINDOW_H

#include "command.h"

typedef struct WindowResult {
    const char *obstacle; /* why there could be no window, or NULL if the game ran */
    ExitStatus status;    /* if it ran */
} WindowResult;

/* Runs the game and waits for it. `file` and `seed` may be NULL. */
WindowResult play_in_window(const char *file, const char *seed, Words overrides);

#endif
