/* Poses: how a figure acts out an event, on the spot. */
#ifndef GAME_POSE_H
#define GAME_POSE_H

#include "scene/scene.h"

/* Milliseconds at normal speed; 0 for an event that has nothing to show. */
float pose_duration(const Scene *scene, const FrayEvent *event);
/* `progress` goes from 0 to 1. */
Pose pose_for(const Scene *scene, const FrayEvent *event, float progress);

#endif
