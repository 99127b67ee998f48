/* A tip: the preview of an order, in words. */
#ifndef GAME_TIP_H
#define GAME_TIP_H

#include "ui/state.h"

enum { MAX_TIP_LINES = 12 };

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

/* A full tip takes no more. */
void tip_add(Tip *tip, Color color, Phrase words);
/* What a unit is in the middle of. */
void tip_add_status(Tip *tip, const State *state, FrayUnitId unit);
/* What a hit would do besides damage, and what a miss would bring. */
void tip_add_effects(Tip *tip, const State *state, const FrayAttackPreview *odds,
                     FrayUnitId target);
/* The wind-ups and the overwatch that bear on the previewed move. */
void tip_add_reactions(Tip *tip, const State *state);

/* Where a hit would push or pull the target. */
void tip_add_slide(Tip *tip, const State *state, const FrayAttackPreview *odds, FrayUnitId target);

/* The blow that is picked on the pad. */
Tip describe_blow(const State *state);
/* Has no lines if there is nothing to say. */
Tip tip_for(const State *state);

#endif
