/* A tip: the preview of an order, in words. */
#ifndef GAME_TIP_H
#define GAME_TIP_H

#include "ui/state.h"

enum { MAX_TIP_LINES = 8 };

typedef struct TipLine {
    Phrase words;
    Color color;
} TipLine;

typedef struct Tip {
    Phrase title;   /* empty for a bare line */
    TipLine figure; /* large, at the title's right */
    TipLine lines[MAX_TIP_LINES];
    size_t line_count;
} Tip;

/* Has no lines if there is nothing to say. */
Tip tip_for(const State *state);

#endif
