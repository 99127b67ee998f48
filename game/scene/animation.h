/* Animation: plays a reel into the scene over time. It can't reach the battle. */
#ifndef GAME_ANIMATION_H
#define GAME_ANIMATION_H

#include "scene/scene.h"

typedef struct Animation {
    Reel *reel;
    /* Of its next cue: */
    bool begun;
    float elapsed, duration; /* milliseconds */
    FrayUnitId star;         /* whom the latest action was about, or FRAY_NONE */
    FrayEventKind latest;    /* of the last event that took any time */
    int32_t streak;          /* how many more of that kind the order has had in a row */
    bool heedless;           /* the rest of the order's dialogue is skipped */
} Animation;

static inline bool animation_is_playing(const Animation *animation)
{
    return reel_next(animation->reel) != NULL;
}

/* Returns the milliseconds left over once every cue has been played. INFINITY skips, but even that
 * stops at dialogue. */
float animation_advance(Animation *animation, Scene *scene, float milliseconds);
/* Lets figures glide on, as they may after the last cue. */
void animation_coast(Scene *scene, float milliseconds);
/* Where the action is, if there is any. */
bool animation_focus(const Animation *animation, const Scene *scene, Point *place);

#endif
