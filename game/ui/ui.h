/* UI state: what the player has pointed at, chosen and opened. None of it affects the battle. */
#ifndef GAME_UI_H
#define GAME_UI_H

#include "gfx/color.h"
#include "gfx/phrase.h"
#include "ui/camera.h"

typedef enum Dialog {
    DIALOG_NONE,
    DIALOG_HELP,
    DIALOG_END_TURN,
    DIALOG_CONCEDE,
    DIALOG_RESULT,
} Dialog;

typedef enum Speed { SPEED_NORMAL, SPEED_FAST, SPEED_INSTANT, SPEED_SLOW, SPEED_COUNT } Speed;

typedef struct Mouse {
    Point at, pressed_at;
    bool active; /* used more lately than the keyboard, so the cursor follows it */
    bool pressed, dragging;
} Mouse;

typedef struct Ui {
    Camera camera;
    Mouse mouse;
    FrayTile cursor;
    bool has_cursor;
    FrayUnitId selected;  /* a unit of the human side in turn, or FRAY_NONE */
    FrayAttackId attack;  /* FRAY_NONE leaves it to the engine: the best for each target */
    bool in_triage;       /* "next target" has already been to the most wounded */
    FrayUnitId inspected; /* FRAY_NONE while the inspector is closed */
    Dialog dialog;
    Speed speed;
    bool paused;      /* the AI waits for each step */
    bool skipping;    /* through the AI's turn */
    bool free_camera; /* the player has panned during this turn, so it doesn't follow the AI */
    int scroll;       /* lines up the log, or rows down the inspector */
    Phrase notice;    /* stays until the next command */
    Color notice_color;
} Ui;

#endif
