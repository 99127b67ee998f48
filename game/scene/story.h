/* The story: what triggers and objectives do to a scene, and the dialogue that it waits on. */
#ifndef GAME_STORY_H
#define GAME_STORY_H

#include "scene/scene.h"

/* Applies and logs an event of theirs. False for any other. */
bool story_apply(Scene *scene, const FrayEvent *event);
void story_disguise(Scene *scene, FrayUnitId unit, const Guise *guise);
/* One order has been played out. */
void story_rest(Scene *scene);

/* What is on screen of a speech. */
Phrase speech_passage(const Speech *speech);
/* Goes on to its next passage, or ends it. */
void speech_turn_page(Speech *speech);
/* From 0 to 1. Until it has faded in, a click that was meant for the board must not dismiss it. */
float speech_opacity(const Speech *speech);

#endif
