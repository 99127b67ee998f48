/* A player for tests: it works the real game through SDL's events, with no display and no clock. */
#ifndef FRAY_TESTS_PLAYER_H
#define FRAY_TESTS_PLAYER_H

#include "app/app.h"
#include "support/suite.h"

/* Doors, water, cover, healing and an area attack. Blue is human; red is as `red_control` says. */
App *open_skirmish(const char *red_control, uint64_t seed);
App *open_game(const char *yaml, uint64_t seed);
/* The same, before any time has passed. */
App *start_game(const char *yaml, uint64_t seed);
void close_game(App *app);

/* Lets time pass until the game waits for the player, and draws it. Then the scene must equal the
 * battle. */
void settle(App *app);

/* Draws a frame, and returns a hash of all its pixels. */
uint64_t picture(App *app);
/* The title, the figure and the lines, with `|` between them. */
Phrase tip_text(const App *app);
void expect_in_tip(const App *app, const char *words);
bool has_logged(const App *app, const char *line);
FrayUnitId unit_called(const App *app, const char *id);
/* The unit of that id, as it is on screen. */
const Condition *shown(const App *app, const char *id);
/* NULL if it is not on screen. */
const Hotspot *find_button(App *app, Verb verb, int amount);

/* These take effect at once, but let no time pass. */
void press(App *app, SDL_Keycode key);
void point_at(App *app, FrayTile tile);
void click_tile(App *app, FrayTile tile);
/* The button must be on screen. */
void click_button(App *app, Verb verb, int amount);
void drag(App *app, Point from, Point to);
/* Says yes if it is asked. */
void end_turn(App *app);

/* What a sensible player would order now: the chaser's choice. */
FrayOrder advice(const App *app);
void order_by_mouse(App *app, FrayOrder order);
void order_by_keyboard(App *app, FrayOrder order);

/* A digest of all the events, in any battle, since the last call. */
uint64_t take_events_digest(void);
/* That of the same encounter and seed, played to the end on advice with no window. */
uint64_t headless_digest(const App *app);

#endif
