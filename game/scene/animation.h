/* Animation: plays events into the scene over time. It can't reach the battle. */
#ifndef GAME_ANIMATION_H
#define GAME_ANIMATION_H

#include "scene/scene.h"

typedef struct Animation {
    FrayEvents pending; /* the battle's own, so they must finish before its next order */
    float elapsed;      /* milliseconds into the first */
} Animation;

static inline bool animation_is_playing(const Animation *animation)
{
    return animation->pending.count > 0;
}

/* Returns the milliseconds left over once every event has been played. INFINITY skips. */
float animation_advance(Animation *animation, Scene *scene, float milliseconds);
/* Where the action is, if the event in progress has a place. */
bool animation_focus(const Animation *animation, const Scene *scene, Point *place);

/* Effects and the banner fade in their own time, holding nothing up. */
void effects_advance(Scene *scene, float milliseconds);
bool effects_are_showing(const Scene *scene);

#endif
