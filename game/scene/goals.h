/* Goals: objectives as a scene knows them, and why the battle ended. */
#ifndef GAME_GOALS_H
#define GAME_GOALS_H

#include "scene/scene.h"

static inline bool has_zone(const FrayObjective *objective)
{
    return objective->aim == FRAY_REACH || objective->aim == FRAY_HOLD;
}

/* Whether it is an objective of the viewer's team. A spectator has none. */
bool goal_is_own(const Cast *cast, int16_t objective, FraySideId viewer);
/* A foe's objective is kept quiet while it would name a unit that has not been met. */
bool goal_is_known(const Cast *cast, int16_t objective, FraySideId viewer);
/* Whether it is neither met nor failed. */
bool goal_is_open(const Scene *scene, int16_t objective);
Phrase goal_words(const Cast *cast, int16_t objective);
/* "2 / 5" for one that takes rounds, if the viewer can know; else nothing. */
Phrase goal_count(const Scene *scene, int16_t objective);
const Sprite *goal_icon(FrayAim aim);

/* A sentence or two, for a battle that is over. */
Phrase ending_words(const Scene *scene);

#endif
