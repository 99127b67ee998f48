/* Widgets are plain calls. A button paints itself and notes where it is, for the next click. */
#ifndef GAME_WIDGETS_H
#define GAME_WIDGETS_H

#include "gfx/text.h"
#include "ui/command.h"

typedef struct Hotspot {
    Box box;
    Command command;
} Hotspot;

enum { MAX_HOTSPOTS = 64 };

typedef struct Hud {
    Canvas *canvas;
    Point mouse; /* off the window when it can't reach the widgets being drawn */
    Hotspot hotspots[MAX_HOTSPOTS];
    size_t hotspot_count;
    bool curtained;   /* no board was drawn */
    int scroll_limit; /* how far the list in the sidebar can be scrolled */
    int page_limit;   /* and the briefing */
} Hud;

/* NULL if there is none. */
const Hotspot *hud_hotspot_at(const Hud *hud, Point point);

typedef enum ButtonLook {
    BUTTON_PLAIN,
    BUTTON_CHOSEN,  /* outlined in the accent */
    BUTTON_PRIMARY, /* filled with it */
    BUTTON_DIMMED,
} ButtonLook;

typedef struct Button {
    const char *key; /* may be NULL */
    const char *label;
    const char *detail; /* a second line; may be NULL */
    Command command;
    ButtonLook look;
    Color accent;
} Button;

float button_width(Canvas *canvas, const Button *button);
void draw_button(Hud *hud, Box box, const Button *button);
/* Cuts as much as the button needs, and a gap, off the right of a row. */
void draw_button_at_right(Hud *hud, Box *row, const Button *button);

/* Makes a box clickable, for a widget that paints itself. */
void add_hotspot(Hud *hud, Box box, Command command);

/* Returns the room inside it. */
Box draw_panel(Canvas *canvas, Box box, Color border);
/* Cuts a small heading, with a note at its right, off the top of a panel's room. */
void draw_heading(Canvas *canvas, Box *room, const char *title, const char *note);
/* Beside a list that shows `shown` of `total` rows from `first`, with a half to click each way. */
void draw_scrollbar(Hud *hud, Box list, size_t first, size_t shown, size_t total);

#define GAP 10.0F

#endif
