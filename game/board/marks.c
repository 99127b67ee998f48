/* Marks on the board: what the player's order, or the inspected unit's, would do. */
#include "board/board.h"

/* More lines than this would hide the board; the labels still mark every unit. */
enum { MAX_LINES = 4 };

/* A faint token where a unit would end up. */
static void draw_double(Canvas *canvas, const State *state, FrayUnitId unit, FrayTile at)
{
    const Box box = camera_box(&state->ui.camera, at);
    paint_disc(canvas, box_centre(box), box.w * 0.36F, faded(BACKDROP, 0.75F));
    paint_token(canvas, &state->cast, unit, condition(state, unit)->side, box, 0.6F);
}

static void draw_path(Canvas *canvas, const State *state, FrayUnitId unit, const FrayPath *path,
                      Color color)
{
    const float tile = state->ui.camera.tile;
    Point from = unit_point(state, unit);
    for (int i = 0; i < path->length; i++) {
        const Point to = tile_point(state, path->tiles[i]);
        const bool risky = zones_have(&state->preview->zones, ZONE_NOTICED, path->tiles[i]);
        const int dots = (int)roundf(point_distance(from, to) / tile * 4);
        for (int dot = 0; dot < dots; dot++) {
            paint_disc(canvas, point_between(from, to, (float)dot / (float)dots),
                       fmaxf(tile * 0.05F, 1), risky ? DANGER : color);
        }
        from = to;
    }
    if (path->length > 0) {
        draw_double(canvas, state, unit, path->tiles[path->length - 1]);
    }
}

/* The leader's last, and brightest. */
static void draw_walks(Canvas *canvas, const State *state)
{
    const Preview *preview = state->preview;
    for (size_t i = preview->walker_count; i-- > 0;) {
        if (i < MAX_TRACED_WALKERS && preview->ways[i].length > 0) {
            draw_path(canvas, state, preview->walkers[i], &preview->ways[i],
                      i == 0 ? WHITE : INK_FAINT);
        } else if (i > 0) {
            draw_double(canvas, state, preview->walkers[i], preview->spots[i]);
        }
    }
}

static void draw_destinations(Canvas *canvas, const State *state)
{
    for (FrayUnitId unit = 0; unit < state->match->encounter->unit_count; unit++) {
        const Condition *is = condition(state, unit);
        if (state->scene.figures[unit].standing && !fray_same_tile(is->at, is->destination) &&
            state->match->encounter->sides[is->side].control == FRAY_HUMAN) {
            paint_ring(canvas, tile_point(state, is->destination), state->ui.camera.tile * 0.26F, 2,
                       unit_color(state, unit));
        }
    }
}

static bool would_slide(const State *state)
{
    const Preview *preview = state->preview;
    return !fray_same_tile(preview->odds.slide.to, condition(state, preview->order.target)->at);
}

static void draw_attack_marks(Canvas *canvas, const State *state)
{
    const Preview *preview = state->preview;
    const FrayAttack *attack = aimed_attack(state);
    const FrayUnitId target = preview->order.target;
    if (attack->area > 0) {
        draw_blast(canvas, state, condition(state, target)->at, attack->area,
                   attack->heals ? GOOD : WARNING);
    }
    if (would_slide(state)) {
        draw_blast(canvas, state, preview->odds.slide.to, 0,
                   preview->odds.slide.falls ? DANGER : GOLD);
        draw_double(canvas, state, target, preview->odds.slide.to);
    }
}

void draw_ground_marks(Canvas *canvas, const State *state)
{
    const Preview *preview = state->preview;
    const FrayExplanation *explanation = preview->explanation;
    if (state->scene.exploring) {
        draw_destinations(canvas, state);
    }
    if (previews_legal(preview, INTENT_WALK)) {
        draw_walks(canvas, state);
    } else if (previews_legal(preview, INTENT_MOVE)) {
        draw_path(canvas, state, preview->order.unit, &preview->path, WHITE);
    } else if (previews_legal(preview, INTENT_ATTACK)) {
        draw_attack_marks(canvas, state);
    } else if (explanation && explanation->path.length > 0) {
        paint_outline(canvas, camera_box(&state->ui.camera, explanation->decision.order.to), 5, 2,
                      GOLD);
        draw_path(canvas, state, explanation->unit, &explanation->path, WHITE);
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
    paint_dashes(canvas, tip, point_toward(from, to, tile * 0.4F), 2, color);
    paint_arrowhead(canvas, from, tip, 2, 7, color);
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
    if (preview->path.watcher != FRAY_NONE) {
        const Point spot = tile_point(state, preview->path.shot_at);
        const float size = state->ui.camera.tile * 0.55F;
        draw_aim(canvas, state, unit_point(state, preview->path.watcher), spot, DANGER);
        paint_sprite(canvas, board_sprite("eye"), box_around(spot, size, size), DANGER);
    }
}

static void draw_attack_aims(Canvas *canvas, const State *state)
{
    const Preview *preview = state->preview;
    const FraySlide *slide = &preview->odds.slide;
    const float tile = state->ui.camera.tile;
    const Point attacker = unit_point(state, preview->order.unit);
    const Point target = unit_point(state, preview->order.target);
    const Point end = tile_point(state, slide->to);
    draw_aim(canvas, state, attacker, target, aimed_attack(state)->heals ? GOOD : GOLD);
    if (would_slide(state)) {
        paint_arrow(canvas, point_toward(target, end, tile * 0.3F),
                    point_toward(end, target, tile * 0.22F), 3, 9, WHITE);
    }
    if (slide->impact > 0) {
        const float way = aimed_attack(state)->pull > 0 ? tile / 2 : -tile / 2;
        paint_sprite(canvas, board_sprite("impact"),
                     box_around(point_toward(end, attacker, way), tile * 0.6F, tile * 0.6F), GOLD);
    }
}

void draw_aims(Canvas *canvas, const State *state)
{
    const Preview *preview = state->preview;
    const FrayExplanation *explanation = preview->explanation;
    if (previews_legal(preview, INTENT_MOVE)) {
        draw_move_aims(canvas, state);
    } else if (previews_legal(preview, INTENT_ATTACK)) {
        draw_attack_aims(canvas, state);
    } else if (explanation && explanation->decision.target != FRAY_NONE &&
               condition(state, explanation->decision.target)->presence != FRAY_UNKNOWN) {
        const FrayDecision *decision = &explanation->decision;
        const Point from = explanation->path.length > 0 ? tile_point(state, decision->order.to)
                                                        : unit_point(state, explanation->unit);
        draw_aim(canvas, state, from, unit_point(state, decision->target), GOLD);
    }
}
