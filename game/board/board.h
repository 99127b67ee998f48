/* The board view, in layers from the ground up. Each draws only what the camera sees. */
#ifndef GAME_BOARD_H
#define GAME_BOARD_H

#include "gfx/text.h"
#include "ui/state.h"

void draw_board(Canvas *canvas, const State *state);

void draw_terrain(Canvas *canvas, const Scene *scene, const Camera *camera);
/* Reach, areas and paths. */
void draw_ground_marks(Canvas *canvas, const State *state);
void draw_units(Canvas *canvas, const State *state);
/* Who would aim at whom. */
void draw_aims(Canvas *canvas, const State *state);
/* The cursor, cover, and the figures on targets. */
void draw_labels(Canvas *canvas, const State *state);
void draw_effects(Canvas *canvas, const Scene *scene, const Camera *camera);

/* A health bar. `change` is how much is about to be lost (below 0) or gained. */
void paint_health(Canvas *canvas, Box box, int32_t hp, int32_t max_hp, int32_t change);
/* What the previewed attack would do to the unit's health, at least. */
int32_t previewed_change(const State *state, FrayUnitId unit);
Color odds_color(const FrayAttackPreview *odds);

enum { NORTH, EAST, SOUTH, WEST, SIDES_OF_A_TILE };

FrayTile neighbour(FrayTile tile, int side);
/* A strip just inside one side of a box. */
Box edge_of(Box box, int side, float thickness);

#endif
