/* Reading the game's screen, for tests. */
#ifndef FRAY_TESTS_SCREEN_H
#define FRAY_TESTS_SCREEN_H

#include "app/app.h"
#include "support/suite.h"

/* The scene must equal the battle, as the viewer knows it. */
void check_scene(const App *app);
/* Draws a frame, and returns a hash of all its pixels. */
uint64_t picture(App *app);
/* The title, the figure and the lines, with `|` between them. */
Phrase tip_text(const App *app);
void expect_in_tip(const App *app, const char *words);
void expect_logged(const App *app, const char *line);
bool has_logged(const App *app, const char *line);
FrayUnitId unit_called(const App *app, const char *id);
/* The unit of that id, as it is on screen. */
const Condition *shown(const App *app, const char *id);
/* NULL if it is not on screen. */
const Hotspot *find_button(App *app, Verb verb, int amount);

#endif
