/* The battle circle: the slots round a target, where the rest wait, and who is about to strike. */
#include "board/board.h"

static const float DOTS_PER_TILE = 4;
/* Tiles. No crowd fills a wider circle, and drawing it would take long. */
enum { WIDEST_CIRCLE = 40 };

static bool is_pressed(const State *state, FrayUnitId unit)
{
    return unit != FRAY_NONE && state->scene.figures[unit].standing &&
           condition(state, unit)->pressed;
}

/* One foe is no circle. */
static bool is_crowded(const State *state, FrayUnitId unit)
{
    if (!is_pressed(state, unit)) {
        return false;
    }
    const Pressure *pressure = &condition(state, unit)->pressure;
    return pressure->tokens.attackers + pressure->tokens.queued > 1 ||
           pressure->ring.holders + pressure->ring.waiting > 1;
}

FrayUnitId most_pressing(const State *state)
{
    const Scene *scene = &state->scene;
    const FrayUnitId suspects[] = {state->ui.inspected, hovered_unit(state), state->ui.selected,
                                   scene->actor};
    for (size_t i = 0; i < COUNT_OF(suspects); i++) {
        const FrayUnitId unit = suspects[i];
        if (is_pressed(state, unit)) {
            return unit;
        }
        if (unit != FRAY_NONE && is_pressed(state, condition(state, unit)->quarry)) {
            return condition(state, unit)->quarry;
        }
    }
    for (FrayUnitId unit = 0; unit < state->match->encounter->unit_count; unit++) {
        if (is_pressed(state, unit)) {
            return unit;
        }
    }
    return FRAY_NONE;
}

static void draw_danger_radius(Canvas *canvas, const State *state, FrayUnitId target)
{
    const Camera *camera = &state->ui.camera;
    const int32_t tiles = unit_def(state, target)->aggression.danger_radius;
    const Point centre = scene_place(&state->scene, target);
    const float radius = (float)tiles;
    const int dots = tiles <= WIDEST_CIRCLE ? (int)(2 * PI * radius * DOTS_PER_TILE) : 0;
    for (int i = 0; i < dots; i++) {
        const float angle = 2 * PI * (float)i / (float)dots;
        const Point place = {centre.x + radius * cosf(angle), centre.y + radius * sinf(angle)};
        const FrayTile tile = {(int16_t)floorf(place.x), (int16_t)floorf(place.y)};
        if (!state->match->encounter->terrains[scene_terrain(&state->scene, tile)].blocks_sight) {
            paint_disc(canvas, camera_point(camera, place), fmaxf(camera->tile * 0.035F, 1),
                       faded(WARNING, 0.75F));
        }
    }
}

static void draw_slots(Canvas *canvas, const State *state, FrayUnitId target)
{
    const Camera *camera = &state->ui.camera;
    const Pressure *pressure = &condition(state, target)->pressure;
    for (int32_t i = 0; i < pressure->slot_count; i++) {
        const FraySlot *slot = &pressure->slots[i];
        const Box box = box_inset(camera_box(camera, slot->tile), 2, 2);
        if (fray_distance(slot->tile, condition(state, target)->at) > fray_points(1)) {
            continue; /* its target has just moved */
        }
        if (slot->holder == FRAY_NONE) {
            paint_ring(canvas, box_centre(box), fmaxf(camera->tile * 0.11F, 2), 2,
                       faded(WARNING, 0.7F));
        } else {
            paint_rounded(canvas, box, camera->tile * 0.18F, faded(WARNING, 0.2F));
            paint_outline(canvas, box, camera->tile * 0.18F, 1, faded(WARNING, 0.7F));
        }
    }
}

static bool is_winding_up(const State *state, FrayUnitId unit)
{
    const FrayUnitId target = condition(state, unit)->windup.target;
    return state->scene.figures[unit].standing && target != FRAY_NONE &&
           state->scene.figures[target].standing;
}

/* From a token's holder to the slot that it will strike from, or else to its target. */
static void draw_approach(Canvas *canvas, const State *state, FrayUnitId unit)
{
    const Condition *quarry = condition(state, condition(state, unit)->quarry);
    FrayTile goal = quarry->at;
    for (int32_t i = 0; i < quarry->pressure.slot_count; i++) {
        goal = quarry->pressure.slots[i].holder == unit ? quarry->pressure.slots[i].tile : goal;
    }
    const Point from = unit_point(state, unit);
    const Point to = tile_point(state, goal);
    if (point_distance(from, to) > state->ui.camera.tile / 2) {
        paint_dashes(canvas, to, from, 2, faded(GOLD, 0.5F));
        paint_disc(canvas, to, 4, GOLD);
    }
}

void draw_circles(Canvas *canvas, const State *state)
{
    const FrayUnitId focus = most_pressing(state);
    if (is_crowded(state, focus)) {
        draw_danger_radius(canvas, state, focus);
    }
    for (FrayUnitId unit = 0; unit < state->match->encounter->unit_count; unit++) {
        const Condition *is = condition(state, unit);
        if (is_crowded(state, unit) && camera_sees(&state->ui.camera, tile_middle(is->at))) {
            draw_slots(canvas, state, unit);
        }
        if (is->claim == FRAY_CLAIM_GRANTED && is->quarry == focus && focus != FRAY_NONE) {
            draw_approach(canvas, state, unit);
        }
        if (is_winding_up(state, unit)) {
            const FrayAttack *attack = scene_attack(&state->scene, unit, is->windup.attack);
            draw_blast(canvas, state, condition(state, is->windup.target)->at, attack->area,
                       attack->heals ? GOOD : DANGER);
        }
    }
}

bool would_break_windup(const State *state, FrayUnitId unit)
{
    const Preview *preview = state->preview;
    for (size_t i = 0; i < preview->broken_count; i++) {
        if (preview->broken[i] == unit) {
            return true;
        }
    }
    return previews_legal(preview, INTENT_ATTACK) && preview->order.target == unit &&
           preview->odds.breaks_windup;
}

void draw_windup_arrows(Canvas *canvas, const State *state)
{
    const float tile = state->ui.camera.tile;
    for (FrayUnitId unit = 0; unit < state->match->encounter->unit_count; unit++) {
        if (!is_winding_up(state, unit)) {
            continue;
        }
        const Point from = unit_point(state, unit);
        const Point to = unit_point(state, condition(state, unit)->windup.target);
        const Point tail = point_toward(from, to, tile * 0.33F);
        const Point tip = point_toward(to, from, tile * 0.33F);
        const float weight = clamp(tile * 0.085F, 2, 6);
        paint_outline(canvas, box_around(to, tile + 4, tile + 4), 5, 3, DANGER);
        paint_arrow(canvas, tail, tip, weight + 3, 2.6F * weight, BACKDROP);
        paint_arrow(canvas, tail, tip, weight, 2.6F * weight,
                    would_break_windup(state, unit) ? INK_FAINT : GOLD);
    }
}
