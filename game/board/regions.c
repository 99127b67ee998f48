/* Tinted sets of tiles: reach, what foes watch, and blasts. */
#include "board/board.h"

/* A zone or, if that is 0, the tiles that a blast would cover. */
typedef struct Region {
    const State *state;
    Zone zone;
    FrayTile centre;
    int32_t radius;
} Region;

/* The units that a blast would touch are the engine's word: these tiles only illustrate it. */
static bool contains(const Region *region, FrayTile tile)
{
    const State *state = region->state;
    if (region->zone) {
        return zones_have(&state->preview->zones, region->zone, tile);
    }
    const FrayTerrain *terrains = state->match->encounter->terrains;
    return (fray_same_tile(region->centre, tile) ||
            (region->radius > 0 &&
             fray_distance(region->centre, tile) <= fray_points(region->radius))) &&
           !terrains[scene_terrain(&state->scene, tile)].blocks_sight &&
           fray_view_sight(match_view(state->match), region->centre, tile);
}

static void draw_region(Canvas *canvas, const Region *region, Color fill, Color edge)
{
    const Camera *camera = &region->state->ui.camera;
    const TileRange seen = camera_visible(camera);
    for (FrayTile tile = seen.first; tile.y <= seen.last.y; tile.y++) {
        for (tile.x = seen.first.x; tile.x <= seen.last.x; tile.x++) {
            if (!contains(region, tile)) {
                continue;
            }
            const Box box = camera_box(camera, tile);
            paint_fill(canvas, box, fill);
            if (region->zone & (ZONE_WATCHED | ZONE_COVERED)) {
                const Scene *scene = &region->state->scene;
                const bool open =
                    scene->cast->encounter->terrains[scene_terrain(scene, tile)].cost > 0;
                paint_sprite(canvas, board_sprite("sights"), box, faded(edge, open ? 1 : 0));
                continue;
            }
            for (int side = 0; side < SIDES_OF_A_TILE; side++) {
                if (!contains(region, neighbour(tile, side))) {
                    /* Astride the edge and past its ends, so that corners join. */
                    paint_fill(canvas, box_inset(edge_of(box, side, 0), -1, -1), edge);
                }
            }
        }
    }
}

static void draw_zone(Canvas *canvas, const State *state, Zone zone, Color fill, Color edge)
{
    if (state->preview->zones.present & zone) {
        draw_region(canvas, &(Region){.state = state, .zone = zone}, fill, edge);
    }
}

void draw_zones(Canvas *canvas, const State *state)
{
    /* Sentries stand still in combat, but the rest is out of date while events play. */
    draw_zone(canvas, state, ZONE_NOTICED, faded(WARNING, 0.15F), mixed(PANEL, WARNING, 0.6F));
    if (animation_is_playing(&state->animation)) {
        return;
    }
    const FrayUnitId unit = state->preview->asked.unit;
    if (unit != FRAY_NONE) {
        const Color color = state->ui.stance == STANCE_DODGE ? VIGIL : unit_color(state, unit);
        draw_zone(canvas, state, ZONE_REACH, faded(color, 0.13F), color);
        draw_zone(canvas, state, ZONE_COVERED, faded(VIGIL, 0.1F), faded(VIGIL, 0.7F));
    }
    draw_zone(canvas, state, ZONE_WATCHED, faded(DANGER, 0.07F), faded(DANGER, 0.6F));
}

void draw_blast(Canvas *canvas, const State *state, FrayTile centre, int32_t radius, Color color)
{
    draw_region(canvas, &(Region){state, 0, centre, radius}, faded(color, 0.28F), color);
}
