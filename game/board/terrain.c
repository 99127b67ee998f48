/* Terrain, seen from above and a little from the south, and lit from the north-west. */
#include "board/board.h"

#define WALL_RIM 0x7e89a8ffU
#define SHORE 0x4b95b0ffU
#define BANK 0x123a4effU
#define ABYSS 0x050609ffU
#define PIT_RIM 0x4a5266ffU

enum { FLOOR_VARIANTS = 16 };

static const float SWING_TIME = 60; /* milliseconds */

/* Points to a tile below which shadows are too thin to be worth their time. */
static const float DETAILED_TILE = 20;

typedef struct Ground {
    Canvas *canvas;
    const Scene *scene;
    const Sprite *floors[FLOOR_VARIANTS];
    const Sprite *wall, *wall_face, *crate, *water, *pit_face;
    TerrainLook looks[UINT8_MAX + 1];
    float hairline;
    bool detailed;
} Ground;

static bool is_beside(const Ground *ground, FrayTile tile, int side, FrayTerrainId terrain)
{
    return scene_terrain(ground->scene, neighbour(tile, side)) == terrain;
}

/* Lines each side of the tile at which its terrain ends. */
static void draw_rim(const Ground *ground, FrayTile tile, Box box, float thickness, Color color)
{
    for (int side = 0; side < SIDES_OF_A_TILE; side++) {
        if (!is_beside(ground, tile, side, scene_terrain(ground->scene, tile))) {
            paint_fill(ground->canvas, edge_of(box, side, thickness), color);
        }
    }
}

static void draw_wall_shadows(const Ground *ground, FrayTile tile, Box box)
{
    static const int lit_from[] = {NORTH, WEST};
    for (size_t i = 0; ground->detailed && i < COUNT_OF(lit_from); i++) {
        if (is_beside(ground, tile, lit_from[i], FRAY_WALL)) {
            for (int band = 1; band <= 4; band++) {
                paint_fill(ground->canvas, edge_of(box, lit_from[i], box.w * 0.055F * (float)band),
                           faded(BLACK, 0.1F));
            }
        }
    }
}

static void draw_floor(const Ground *ground, FrayTile tile, Box box)
{
    uint32_t scatter = (uint32_t)tile.x * 0x9e3779b1U + (uint32_t)tile.y * 0x7feb352dU;
    scatter = (scatter ^ scatter >> 15) * 0x846ca68bU;
    paint_sprite(ground->canvas, ground->floors[(scatter >> 20) % FLOOR_VARIANTS], box, WHITE);
    draw_wall_shadows(ground, tile, box);
}

static void draw_wall(const Ground *ground, FrayTile tile, Box box)
{
    paint_sprite(ground->canvas, ground->wall, box, WHITE);
    draw_rim(ground, tile, box, ground->hairline, WALL_RIM);
    if (!is_beside(ground, tile, SOUTH, FRAY_WALL)) {
        paint_sprite(ground->canvas, ground->wall_face, box, WHITE);
    }
}

static void draw_water(const Ground *ground, FrayTile tile, Box box)
{
    paint_sprite(ground->canvas, ground->water, box, WHITE);
    if (!is_beside(ground, tile, NORTH, FRAY_WATER)) {
        paint_fill(ground->canvas, edge_of(box, NORTH, box.h * 0.14F), BANK);
    }
    draw_rim(ground, tile, box, ground->hairline, SHORE);
    draw_wall_shadows(ground, tile, box);
}

static void draw_pit(const Ground *ground, FrayTile tile, Box box)
{
    paint_fill(ground->canvas, box, ABYSS);
    if (!is_beside(ground, tile, NORTH, FRAY_PIT)) {
        paint_sprite(ground->canvas, ground->pit_face, box, WHITE);
    }
    draw_rim(ground, tile, box, 2 * ground->hairline, PIT_RIM);
}

/* It lies along the walls that hold it. `swing` goes from 0 (shut) to 1. */
static void draw_door(const Ground *ground, FrayTile tile, Box box, float swing)
{
    const bool upright =
        is_beside(ground, tile, NORTH, FRAY_WALL) + is_beside(ground, tile, SOUTH, FRAY_WALL) >
        is_beside(ground, tile, EAST, FRAY_WALL) + is_beside(ground, tile, WEST, FRAY_WALL);
    const Sprite *open = board_sprite(upright ? "door_upright_open" : "door_across_open");
    const Sprite *shut = board_sprite(upright ? "door_upright_shut" : "door_across_shut");
    paint_sprite(ground->canvas, open, box, faded(WHITE, swing));
    paint_sprite(ground->canvas, shut, box, faded(WHITE, 1 - swing));
}

/* An open door stays shut on screen until the walker that opened it is near. */
static float swing_of(const Scene *scene, FrayTile tile)
{
    for (size_t i = 0; i < SDL_min(scene->swings_made, MAX_SWINGS); i++) {
        if (fray_same_tile(scene->swings[i].tile, tile)) {
            return clamp(2 + (float)(scene->clock - scene->swings[i].time) / SWING_TIME, 0, 1);
        }
    }
    return 1;
}

static void draw_tile(const Ground *ground, FrayTile tile, Box box)
{
    const FrayTerrainId terrain = scene_terrain(ground->scene, tile);
    const TerrainLook *look = &ground->looks[terrain];
    if (look->terrain) {
        draw_floor(ground, tile, box);
        paint_own_terrain(ground->canvas, look, box);
        return;
    }
    switch (terrain) {
    case FRAY_VOID: return;
    case FRAY_WALL: draw_wall(ground, tile, box); return;
    case FRAY_WATER: draw_water(ground, tile, box); return;
    case FRAY_PIT: draw_pit(ground, tile, box); return;
    default: draw_floor(ground, tile, box); break;
    }
    if (terrain == FRAY_CRATE) {
        paint_sprite(ground->canvas, ground->crate, box, WHITE);
    } else if (terrain == FRAY_OPEN_DOOR) {
        draw_door(ground, tile, box, swing_of(ground->scene, tile));
    } else if (terrain == FRAY_CLOSED_DOOR) {
        draw_door(ground, tile, box, 0);
    }
}

void draw_terrain(Canvas *canvas, const Scene *scene, const Camera *camera)
{
    Ground ground = {
        .canvas = canvas,
        .scene = scene,
        .floors = {board_sprite("floor_cracked"), board_sprite("floor_mossy")},
        .wall = board_sprite("wall"),
        .wall_face = board_sprite("wall_face"),
        .crate = board_sprite("crate"),
        .water = board_sprite("water"),
        .pit_face = board_sprite("pit_face"),
        .hairline = fmaxf(roundf(camera->tile * canvas->scale / 40), 1) / canvas->scale,
        .detailed = camera->tile >= DETAILED_TILE,
    };
    for (size_t i = 2; i < FLOOR_VARIANTS; i++) {
        ground.floors[i] = board_sprite(i % 3 == 0 ? "floor_worn" : "floor");
    }
    const FrayEncounter *encounter = scene->cast->encounter;
    for (int id = 0; id < encounter->terrain_count; id++) {
        if (id >= FRAY_BUILT_IN_TERRAINS || encounter->terrains[id].sprite) {
            ground.looks[id] = terrain_look(encounter, (FrayTerrainId)id);
        }
    }
    const TileRange seen = camera_visible(camera);
    for (FrayTile tile = seen.first; tile.y <= seen.last.y; tile.y++) {
        for (tile.x = seen.first.x; tile.x <= seen.last.x; tile.x++) {
            draw_tile(&ground, tile, camera_box(camera, tile));
        }
    }
}

void draw_fog(Canvas *canvas, const Scene *scene, const Camera *camera)
{
    const FrayEncounter *encounter = scene->cast->encounter;
    const TileRange seen = camera_visible(camera);
    for (FrayTile tile = seen.first; encounter->fog && tile.y <= seen.last.y; tile.y++) {
        for (tile.x = seen.first.x; tile.x <= seen.last.x; tile.x++) {
            const float darkness = scene->fog.darkness[tile_index(encounter, tile)];
            paint_fill(canvas, camera_box(camera, tile), faded(BACKDROP, darkness / UINT8_MAX));
        }
    }
}
