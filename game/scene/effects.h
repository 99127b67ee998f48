/* Effects: flashes, floating words and the banner. They fade in their own time, holding nothing
 * up. */
#ifndef GAME_EFFECTS_H
#define GAME_EFFECTS_H

#include "scene/scene.h"

/* Those that announce an event, and those that show its outcome. */
void effects_announce(Scene *scene, const Beat *beat);
void effects_conclude(Scene *scene, const FrayEvent *event);

/* Where its words have floated to. */
Point effect_words_place(const Effect *effect);
void effects_advance(Scene *scene, float milliseconds);
bool effects_are_showing(const Scene *scene);

#endif
