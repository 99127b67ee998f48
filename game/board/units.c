/* Units on the board, with their health and action points. */
#include "board/board.h"

enum { MAX_PIPS = 4 };

/* Points to a tile below which a unit is only its side's shape. */
static const float DETAILED_TILE = 18;

static Box share_of(Box bar, int32_t amount, int32_t whole)
{
    bar.w = amount > 0 ? fmaxf(bar.w * fminf((float)amount / (float)whole, 1), 2) : 0;
    return bar;
}

void paint_health(Canvas *canvas, Box box, int32_t hp, int32_t max_hp, int32_t change)
{
    const float radius = box.h / 2;
    const Color color = 2 * hp > max_hp ? GOOD : 4 * hp > max_hp ? GOLD : DANGER;
    paint_rounded(canvas, box_inset(box, -1, -1), radius + 1, 0x080a0fff);
    if (change != 0) {
        paint_rounded(canvas, share_of(box, SDL_max(hp, hp + change), max_hp), radius, WHITE);
    }
    paint_rounded(canvas, share_of(box, SDL_min(hp, hp + change), max_hp), radius, color);
}

int32_t previewed_change(const State *state, FrayUnitId unit)
{
    const Preview *preview = state->preview;
    if (!previews_legal(preview, INTENT_ATTACK) || preview->order.target != unit) {
        return 0;
    }
    return aimed_attack(state)->heals ? preview->odds.least : -preview->odds.least;
}

static void draw_pips(Canvas *canvas, Box box, int32_t points)
{
    const Sprite *pip = board_sprite("point");
    const float size = box.w * 0.25F;
    for (int32_t i = 0; i < SDL_min(points, MAX_PIPS); i++) {
        paint_sprite(canvas, pip, (Box){box.x - 1, box.y + (float)i * size * 0.72F, size, size},
                     GOLD);
    }
}

static void draw_unit(Canvas *canvas, const State *state, FrayUnitId unit, Point place,
                      float opacity)
{
    const Camera *camera = &state->ui.camera;
    const Figure *figure = &state->scene.figures[unit];
    const FrayView *view = match_view(&state->match);
    const FrayUnit live = fray_view_unit(view, unit);
    const Point middle = camera_point(camera, place);
    const Box box = box_around(middle, camera->tile, camera->tile);
    const bool commanded = figure->side == state->scene.turn &&
                           figure->side == state->match.viewer &&
                           figure->side == fray_view_status(view).turn && !state->scene.over;
    const bool spent = commanded && live.ap == 0 && unit != state->scene.pose.unit;

    if (unit == (state->ui.inspected == FRAY_NONE ? state->ui.selected : state->ui.inspected)) {
        paint_sprite(canvas, board_sprite("glow"), box_around(middle, box.w * 1.5F, box.h * 1.5F),
                     faded(unit_color(state, unit), 0.9F * opacity));
        paint_ring(canvas, middle, box.w * 0.52F, 2, faded(WHITE, opacity));
    }
    opacity *= spent ? 0.55F : 1;
    if (camera->tile < DETAILED_TILE) {
        const Color color = faded(unit_color(state, unit), opacity);
        paint_sprite(canvas, state->cast.sides[figure->side].shape, box, color);
        paint_disc(canvas, middle, box.w * 0.3F, color);
        return;
    }
    paint_token(canvas, &state->cast, unit, figure->side, box, opacity);
    if (figure->hp == 0) {
        return;
    }
    const Box bar = {box.x + box.w * 0.16F, box.y + box.h * 0.89F, box.w * 0.68F,
                     clamp(box.h * 0.085F, 2, 7)};
    paint_health(canvas, bar, figure->hp, live.stats.max_hp, previewed_change(state, unit));
    if (commanded) {
        draw_pips(canvas, box, live.ap);
    }
}

void draw_units(Canvas *canvas, const State *state)
{
    const Scene *scene = &state->scene;
    for (FrayUnitId unit = 0; unit < state->match.encounter->unit_count; unit++) {
        const Point place = tile_middle(scene->figures[unit].at);
        if (scene->figures[unit].standing && unit != scene->pose.unit &&
            camera_sees(&state->ui.camera, place)) {
            draw_unit(canvas, state, unit, place, 1);
        }
    }
    if (scene->pose.unit != FRAY_NONE) {
        draw_unit(canvas, state, scene->pose.unit, scene->pose.place, scene->pose.opacity);
    }
}
