/* The board view, in layers from the ground up. Each draws only what the camera sees. */
#ifndef GAME_BOARD_H
#define GAME_BOARD_H

#include "gfx/text.h"
#include "ui/state.h"

void draw_board(Canvas *canvas, const State *state);

void draw_terrain(Canvas *canvas, const Scene *scene, const Camera *camera);
void draw_fog(Canvas *canvas, const Scene *scene, const Camera *camera);
/* The zones of open objectives, and the marks on their units. */
void draw_goal_areas(Canvas *canvas, const State *state);
void draw_goal_marks(Canvas *canvas, const State *state);
/* Reach, and what is watched. */
void draw_zones(Canvas *canvas, const State *state);
/* Slots, the danger radius, and where wind-ups will land. */
void draw_circles(Canvas *canvas, const State *state);
/* Areas, paths and where a slide would end. */
void draw_ground_marks(Canvas *canvas, const State *state);
void draw_units(Canvas *canvas, const State *state);
/* Who would aim at whom. */
void draw_aims(Canvas *canvas, const State *state);
void draw_windup_arrows(Canvas *canvas, const State *state);
/* The cursor, cover, and the figures on targets. */
void draw_labels(Canvas *canvas, const State *state);
void draw_effects(Canvas *canvas, const Scene *scene, const Camera *camera);

typedef struct TerrainLook {
    const FrayTerrain *terrain;
    const Sprite *shape;
    Color color;
} TerrainLook;

/* For terrain that is not built in. It goes over the floor. */
TerrainLook terrain_look(const FrayEncounter *encounter, FrayTerrainId id);
void paint_own_terrain(Canvas *canvas, const TerrainLook *look, Box box);
/* A dashed outline round the zone, and a tab at its top. */
void paint_area(Canvas *canvas, const Camera *camera, const FrayZone *zone, Color color);
void paint_area_name(Canvas *canvas, const Camera *camera, const FrayZone *zone, const char *name,
                     Color color);

void draw_blast(Canvas *canvas, const State *state, FrayTile centre, int32_t radius, Color color);
void draw_status(Canvas *canvas, const State *state, FrayUnitId unit);
/* `corner` of the unit's token, from (-1, -1) at the top left to (1, 1). */
Point unit_corner(const State *state, FrayUnitId unit, Point corner);
void draw_badge(Canvas *canvas, const State *state, FrayUnitId unit, Point corner, const char *text,
                Color color, bool solid);
/* An arrow, or a target for a thrust. */
void paint_direction(Canvas *canvas, Box box, FrayDirection direction, Color color);

/* The unit under pressure that the player most likely cares about, or FRAY_NONE. */
FrayUnitId most_pressing(const State *state);
/* Whether the previewed order would break the unit's wind-up. */
bool would_break_windup(const State *state, FrayUnitId unit);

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
