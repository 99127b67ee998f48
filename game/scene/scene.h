/* Drawing state: the battle as it is on screen.
 *
 * An order changes the battle at once. The scene trails it, catching up one event at a time as
 * each is animated. Places here are in tiles: the middle of tile [0, 0] is (0.5, 0.5). */
#ifndef GAME_SCENE_H
#define GAME_SCENE_H

#include "fray/view.h"
#include "scene/log.h"

typedef struct Figure {
    FrayTile at;
    FraySideId side;
    int32_t hp;
    bool standing;
    int64_t damage_dealt; /* the hp that foes lost to it */
} Figure;

/* What the event in progress is doing to the picture. */
typedef struct Pose {
    FrayUnitId unit; /* drawn at `place` instead of on its tile, or FRAY_NONE */
    Point place;
    float opacity;
    FrayTile door;
    float door_swing; /* from 0 (shut, or no door is moving) to 1 */
    bool missile_flies;
    Point missile, missile_origin;
    Color missile_color;
} Pose;

/* A flash with a number or word that floats away. It outlasts its event. */
typedef struct Effect {
    Point place;
    char words[16];
    Color color;
    float radius; /* of the flash */
    float life;   /* falls from 1 to 0 */
} Effect;

enum { MAX_EFFECTS = 32 };

typedef struct Scene {
    const Cast *cast;
    FrayTerrainId *terrain;
    Figure *figures;
    int32_t round;
    FraySideId turn;
    FrayUnitId actor; /* the AI unit that is taking its turn, or FRAY_NONE */
    bool over;
    FraySideId winner;
    Log log;
    Pose pose;
    Effect effects[MAX_EFFECTS];
    size_t effects_made;
    float banner; /* the turn banner's life, falling from 1 to 0 */
} Scene;

/* False if memory runs out. Close it either way. */
bool scene_open(Scene *scene, const Cast *cast);
void scene_close(Scene *scene);
/* Sets the scene for a battle that has just started. */
void scene_reset(Scene *scene, const FrayView *view);
/* Makes an event's lasting changes. */
void scene_apply(Scene *scene, const FrayEvent *event);

/* FRAY_VOID outside the map. */
FrayTerrainId scene_terrain(const Scene *scene, FrayTile tile);
void scene_open_door(Scene *scene, FrayTile tile);
FrayUnitId scene_unit_at(const Scene *scene, FrayTile tile);

typedef struct Tally {
    int units, standing;
    int64_t damage_dealt;
} Tally;

Tally scene_tally(const Scene *scene, FraySideId side);

static inline Point tile_middle(FrayTile tile)
{
    return (Point){(float)tile.x + 0.5F, (float)tile.y + 0.5F};
}

static inline bool on_map(const FrayEncounter *encounter, FrayTile tile)
{
    return tile.x >= 0 && tile.y >= 0 && tile.x < encounter->width && tile.y < encounter->height;
}

static inline size_t tile_count(const FrayEncounter *encounter)
{
    return (size_t)encounter->width * (size_t)encounter->height;
}

static inline size_t tile_index(const FrayEncounter *encounter, FrayTile tile)
{
    return (size_t)tile.y * (size_t)encounter->width + (size_t)tile.x;
}

#endif
