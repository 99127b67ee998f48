/* A player for tests: it works the real game through SDL's events, with no display and no clock. */
#ifndef FRAY_TESTS_PLAYER_H
#define FRAY_TESTS_PLAYER_H

#include "game/screen.h"

/* Doors, water, cover, healing and an area attack. Blue is human; red is as `red_control` says. */
App *open_skirmish(const char *red_control, uint64_t seed);
App *open_game(const char *yaml, uint64_t seed);
/* The same, before any time has passed. */
App *start_game(const char *yaml, uint64_t seed);
App *start_encounter(const FrayEncounter *encounter, uint64_t seed);
/* Frees its encounter too. */
void close_game(App *app);

/* Lets time pass until the game waits for the player, and draws it. Then, unless there is something
 * to read, the scene must equal the battle. */
void settle(App *app);
/* The same, through any briefing and dialogue. */
void read_on(App *app);
/* Waits for the curtain, lifts it, and watches the replay. */
void take_the_screen(App *app);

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

/* How many times longer than usual to search: FRAY_TRIALS, or 1. */
uint64_t trial_factor(void);

/* A digest of all the events, in any battle, since the last call. */
uint64_t take_events_digest(void);
/* That of the same encounter and seed, played to the end on advice with no window. */
uint64_t headless_digest(const App *app);

#endif
