/* The sheet: a whole board for its author, with coordinates, zones, patrols and units' ids. */
#ifndef GAME_SHEET_H
#define GAME_SHEET_H

#include "scene/scene.h"

/* `tile` is pixels. */
Point sheet_size(const FrayEncounter *encounter, int tile);
/* The canvas must be of that size. */
void draw_sheet(Canvas *canvas, const Scene *scene, int tile);

#endif
