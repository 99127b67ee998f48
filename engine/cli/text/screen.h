/* What the text game shows. Everything is drawn from one side's view. */
#ifndef FRAY_CLI_TEXT_SCREEN_H
#define FRAY_CLI_TEXT_SCREEN_H

#include "fray/view.h"

typedef struct Screen {
    const FrayView *view;
    FrayTile focus; /* what a map too large for the terminal is centred on */
    bool color;
    FrayText out; /* not yet printed */
} Screen;

/* board.c */

typedef struct ScreenSize {
    int32_t columns, rows;
} ScreenSize;

ScreenSize screen_size(void);
/* Appends words in a side's colour. */
void write_in_side_color(const Screen *screen, FraySideId side, const char *words, FrayText *out);
/* The caller gives the diagram's marks and `toward`, and the screen the rest. */
void show_board(Screen *screen, FrayDiagram diagram);
/* What each kind of terrain does. */
void show_legend(Screen *screen);

/* roster.c */

/* The board, and the units near the focus. */
void show_position(Screen *screen);
/* Every living unit, with its numbers. */
void show_units(Screen *screen);

/* preview.c */

/* A unit's attacks, where it can move, whom it can attack, and who threatens it. */
void show_unit(Screen *screen, FrayUnitId id);
/* What an order would do. */
void show_preview(Screen *screen, FrayOrder order);

#endif
