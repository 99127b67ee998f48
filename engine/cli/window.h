/* Handing over to `fray-game`, so that `fray` itself needs no SDL. */
#ifndef FRAY_CLI_WINDOW_H
#define FRAY_CLI_WINDOW_H

#include "command.h"

/* All may be NULL or empty. */
typedef struct GameRequest {
    const char *file, *seed;
    const char *picture, *tile; /* to draw a PNG instead of playing */
    Words overrides;
} GameRequest;

typedef struct WindowResult {
    const char *obstacle; /* why there could be no window, or NULL if the game ran */
    ExitStatus status;    /* if it ran */
} WindowResult;

/* Runs the game and waits for it. */
WindowResult hand_to_game(const GameRequest *request);

#endif
