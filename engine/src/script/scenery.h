/* Terrain that triggers change, and finding room on it. */
#ifndef FRAY_SCRIPT_SCENERY_H
#define FRAY_SCRIPT_SCENERY_H

#include "model/battle.h"

/* The nearest on which a unit could stand: by walking if there is a way to any, else by straight
 * distance. 0 if there is none. */
Cell fr_nearest_free_cell(const FrayView *view, FrayTile tile);

/* A unit dies if a pit opens under it, and is moved aside by a wall. A door doesn't shut on one. */
void fr_change_terrain(FrayBattle *battle, const FrayZone *area, FrayTerrainId terrain);

int32_t fr_longest_sight(const FrayView *view);
/* After a change to what is in the box: what each unit claims, and who sees and notices whom within
 * `sight` of it. */
void fr_take_stock(FrayBattle *battle, Box box, int32_t sight);

#endif
