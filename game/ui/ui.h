/* UI state: what the player has pointed at, chosen and opened. None of it affects the battle. */
#ifndef GAME_UI_H
#define GAME_UI_H

#include "fray/order.h"
#include "gfx/color.h"
#include "gfx/phrase.h"
#include "ui/camera.h"

typedef enum Dialog {
    DIALOG_NONE,
    DIALOG_HELP,
    DIALOG_BRIEFING,
    DIALOG_END_TURN,
    DIALOG_CONCEDE,
    DIALOG_RESULT,
    DIALOG_PAD,
} Dialog;

typedef enum Speed { SPEED_NORMAL, SPEED_FAST, SPEED_INSTANT, SPEED_SLOW, SPEED_COUNT } Speed;

/* What a click on the board does. */
typedef enum Stance { STANCE_USUAL, STANCE_DODGE, STANCE_OVERWATCH } Stance;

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
    FrayUnitId selected; /* a unit of the human side in turn, or FRAY_NONE */
    FrayUnitId resumed;  /* the one to select when the next turn comes */
    bool party;          /* in real time, the rest walk with the selected unit */
    Stance stance;
    FrayAttackId attack;  /* FRAY_NONE leaves it to the engine: the best for each target */
    bool in_triage;       /* "next target" has already been to the most wounded */
    FrayUnitId inspected; /* FRAY_NONE while the inspector is closed */
    Dialog dialog;
    FrayOrder pad;      /* the blow or the guard that is being picked in DIALOG_PAD */
    FrayBlow last_blow; /* on which the pad opens */
    Speed speed;
    bool paused;      /* the AI, or real time, waits for each step */
    bool skipping;    /* through the AI's turn */
    bool free_camera; /* the player has panned during this turn, so it doesn't follow the AI */
    int scroll;       /* lines up the log, or rows down the inspector */
    int page;         /* the first row on screen of the briefing */
    Phrase notice;    /* stays until the next command */
    Color notice_color;
} Ui;

static inline void notify(Ui *ui, Color color, Phrase words)
{
    ui->notice = words;
    ui->notice_color = color;
}

#endif
