/* The HUD: everything round and over the board. */
#ifndef GAME_HUD_H
#define GAME_HUD_H

#include "hud/widgets.h"
#include "ui/state.h"

typedef struct Layout {
    Box header, board, bar, sidebar, main_button;
} Layout;

Layout layout_for(Box window);
void draw_hud(Hud *hud, const State *state);

void draw_header(Hud *hud, const State *state, Box box);
void draw_action_bar(Hud *hud, const State *state, Box box);
void draw_main_button(Hud *hud, const State *state, Box box);
/* Cuts the two cards off the top of the sidebar. */
void draw_cards(Canvas *canvas, const State *state, Box *sidebar);
/* Cuts a unit's token, name, health and points off the top of a panel's room. */
void draw_unit_summary(Canvas *canvas, const State *state, FrayUnitId unit, Box *room);
/* These fill a panel's room. */
void draw_pressure_card(Canvas *canvas, const State *state, FrayUnitId target, Box room);
void draw_reading_card(Canvas *canvas, const State *state, Box room);
void draw_log(Hud *hud, const State *state, Box box);
void draw_inspector(Hud *hud, const State *state, Box box);
void draw_tooltip(Canvas *canvas, const State *state);
void draw_dialog(Hud *hud, const State *state);
void draw_pad(Hud *hud, const State *state);
/* Fills the window, and tells nothing of the battle but who is awaited. */
void draw_curtain(Hud *hud, const State *state);

#endif
