/* Marks on the board: what the player's order, or the inspected unit's, would do. */
#include "board/board.h"

/* More lines than this would hide the board; the labels still mark every unit. */
enum { MAX_LINES = 4 };

static bool in_reach(const State *state, FrayTile tile)
{
    const FrayEncounter *encounter = state->match.encounter;
    return on_map(encounter, tile) && state->preview->in_reach[tile_index(encounter, tile)];
}

/* The tiles that a blast would cover. The units that it would touch are the engine's word. */
static bool in_area(const State *state, FrayTile tile)
{
    const Preview *preview = state->preview;
    const FrayEncounter *encounter = state->match.encounter;
    const FrayTile centre = state->scene.figures[preview->order.target].at;
    return fray_distance(centre, tile) <= fray_points(aimed_attack(state)->area) &&
           !encounter->terrains[scene_terrain(&state->scene, tile)].blocks_sight &&
           fray_view_sight(match_view(&state->match), centre, tile);
}

static void draw_region(Canvas *canvas, const State *state,
                        bool (*contains)(const State *, FrayTile), Color color, float opacity)
{
    const Camera *camera = &state->ui.camera;
    const TileRange seen = camera_visible(camera);
    for (FrayTile tile = seen.first; tile.y <= seen.last.y; tile.y++) {
        for (tile.x = seen.first.x; tile.x <= seen.last.x; tile.x++) {
            if (!contains(state, tile)) {
                continue;
            }
            const Box box = camera_box(camera, tile);
            paint_fill(canvas, box, faded(color, opacity));
            for (int side = 0; side < SIDES_OF_A_TILE; side++) {
                if (!contains(state, neighbour(tile, side))) {
                    /* Astride the edge and past its ends, so that corners join. */
                    paint_fill(canvas, box_inset(edge_of(box, side, 0), -1, -1), color);
                }
            }
        }
    }
}

static void draw_path(Canvas *canvas, const State *state, FrayUnitId unit, const FrayPath *path)
{
    const float tile = state->ui.camera.tile;
    Point from = unit_point(state, unit);
    for (int i = 0; i < path->length; i++) {
        const Point to = tile_point(state, path->tiles[i]);
        const int dots = (int)roundf(point_distance(from, to) / tile * 4);
        for (int dot = 0; dot < dots; dot++) {
            paint_disc(canvas, point_between(from, to, (float)dot / (float)dots),
                       fmaxf(tile * 0.05F, 1), WHITE);
        }
        from = to;
    }
    const Box end = box_around(from, tile, tile);
    paint_disc(canvas, from, tile * 0.36F, faded(BACKDROP, 0.75F));
    paint_token(canvas, &state->cast, unit, state->scene.figures[unit].side, end, 0.6F);
}

void draw_ground_marks(Canvas *canvas, const State *state)
{
    const Preview *preview = state->preview;
    const FrayExplanation *explanation = preview->explanation;
    if (preview->reach_count > 1) {
        draw_region(canvas, state, in_reach, unit_color(state, preview->asked.unit), 0.13F);
    }
    if (previews_legal(preview, INTENT_MOVE)) {
        draw_path(canvas, state, preview->order.unit, &preview->path);
    } else if (previews_legal(preview, INTENT_ATTACK) && aimed_attack(state)->area > 0) {
        draw_region(canvas, state, in_area, aimed_attack(state)->heals ? GOOD : WARNING, 0.25F);
    } else if (explanation && explanation->path.length > 0) {
        paint_outline(canvas, camera_box(&state->ui.camera, explanation->decision.order.to), 5, 2,
                      GOLD);
        draw_path(canvas, state, explanation->unit, &explanation->path);
    }
}

/* From the edge of one token to the edge of another. */
static void draw_aim(Canvas *canvas, const State *state, Point from, Point to, Color color)
{
    const float tile = state->ui.camera.tile;
    if (point_distance(from, to) < tile / 2) {
        return;
    }
    const Point tip = point_toward(to, from, tile * 0.36F);
    const Point back = point_toward(tip, from, 7);
    const Point wing = {(back.y - tip.y) * 0.7F, (tip.x - back.x) * 0.7F};
    paint_dashes(canvas, tip, point_toward(from, to, tile * 0.4F), 2, color);
    paint_line(canvas, tip, (Point){back.x + wing.x, back.y + wing.y}, 2, color);
    paint_line(canvas, tip, (Point){back.x - wing.x, back.y - wing.y}, 2, color);
}

static void draw_move_aims(Canvas *canvas, const State *state)
{
    const Preview *preview = state->preview;
    const Point stand = tile_point(state, preview->stand);
    size_t lines = 0;
    for (size_t i = 0; i < preview->threat_count && lines < MAX_LINES; i++) {
        const FrayThreat *threat = &preview->threats[i];
        const bool aimed_at = preview->shot_count > 0 && preview->shots[0].target == threat->foe;
        if (!threat->must_move && !aimed_at) {
            draw_aim(canvas, state, unit_point(state, threat->foe), stand, DANGER);
            lines++;
        }
    }
    if (preview->shot_count > 0) {
        draw_aim(canvas, state, stand, unit_point(state, preview->shots[0].target), GOLD);
    }
}

void draw_aims(Canvas *canvas, const State *state)
{
    const Preview *preview = state->preview;
    const FrayExplanation *explanation = preview->explanation;
    if (previews_legal(preview, INTENT_MOVE)) {
        draw_move_aims(canvas, state);
    } else if (previews_legal(preview, INTENT_ATTACK)) {
        draw_aim(canvas, state, unit_point(state, preview->order.unit),
                 unit_point(state, preview->order.target),
                 aimed_attack(state)->heals ? GOOD : GOLD);
    } else if (explanation && explanation->decision.target != FRAY_NONE) {
        const FrayDecision *decision = &explanation->decision;
        const Point from = explanation->path.length > 0 ? tile_point(state, decision->order.to)
                                                        : unit_point(state, explanation->unit);
        draw_aim(canvas, state, from, unit_point(state, decision->target), GOLD);
    }
}
