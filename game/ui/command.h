/* Commands: everything that a player can ask for. Keys and clicks both come down to these. */
#ifndef GAME_COMMAND_H
#define GAME_COMMAND_H

typedef enum Verb {
    DO_NOTHING,
    DO_ACT,    /* at the cursor: select, move, attack or heal */
    DO_CANCEL, /* close a dialog, or drop the latest choice */
    DO_CURSOR_X,
    DO_CURSOR_Y,
    DO_NEXT_UNIT,     /* amount: 1 or -1 */
    DO_NEXT_TARGET,   /* amount: 1 or -1 */
    DO_CHOOSE_ATTACK, /* amount: an attack's position in the bar or, on the pad, a style */
    DO_NEXT_ATTACK,
    DO_DODGE,
    DO_OVERWATCH,
    DO_GUARD,
    DO_PICK_DIRECTION, /* amount: a FrayDirection, on the pad */
    DO_PARTY,
    DO_HOLD,
    DO_PROCEED, /* end the turn, skip another's, pause real time, or show the result */
    DO_CONCEDE,
    DO_REMATCH,
    DO_CONFIRM, /* the open dialog's main button */
    DO_ZOOM,    /* amount: steps in; 0 fits the map */
    DO_SCROLL,  /* amount: lines down, in the log, the inspector or the briefing */
    DO_CHANGE_SPEED,
    DO_INSPECT,
    DO_PAUSE,
    DO_STEP,
    DO_WRITE_TEST,
    DO_WARNINGS, /* hide them, or show them again */
    DO_BRIEF,
    DO_HELP,
    DO_QUIT,
} Verb;

typedef struct Command {
    Verb verb;
    int amount;
} Command;

#endif
