/* The HUD: everything round and over the board. */
#ifndef GAME_HUD_H
#define GAME_HUD_H

#include "hud/widgets.h"
#include "ui/state.h"

typedef struct Layout {
    Box header, objectives, board, bar, sidebar, main_button;
    Box warnings; /* empty if none show */
} Layout;

Layout layout_for(Canvas *canvas, const State *state);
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
/* Cuts their strip, which is empty if there are none, off the top of the board. */
Box cut_objectives(Canvas *canvas, const State *state, Box *board);
void draw_objectives(Hud *hud, const State *state, Box box);
/* Lists the known objectives, the viewer's own first. Stores at most `capacity`. */
size_t list_goals(const State *state, int16_t *goals, size_t capacity);
float goal_height(Canvas *canvas, const State *state, int16_t goal, float size, float width);
/* One row, with text of that size. */
void draw_goal(Canvas *canvas, const State *state, int16_t goal, float size, Box box);
void draw_speech(Hud *hud, const State *state);
void draw_briefing(Hud *hud, const State *state);
void draw_result(Hud *hud, const State *state);
void draw_log(Hud *hud, const State *state, Box box);
void draw_inspector(Hud *hud, const State *state, Box box);
void draw_tooltip(Canvas *canvas, const State *state);
void draw_dialog(Hud *hud, const State *state);
void draw_pad(Hud *hud, const State *state);
/* Over the board: why the file that was just saved can't be played. */
/* Warnings take their room from the top of the board, so that they hide none of it. */
Box cut_warnings(Canvas *canvas, const State *state, Box *board);
void draw_warnings(Hud *hud, const State *state, Box box);
void draw_load_errors(Hud *hud, const FrayDiagnostics *problems, Box board);
/* As many errors as fit in the room, each with its source line and a caret. */
void draw_errors(Canvas *canvas, const FrayDiagnostics *problems, Box room);
float errors_height(Canvas *canvas, const FrayDiagnostics *problems, Box room);
/* Fills the window, and tells nothing of the battle but who is awaited. */
void draw_curtain(Hud *hud, const State *state);

#endif
