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

static bool is_highlighted(const State *state, FrayUnitId unit)
{
    const Ui *ui = &state->ui;
    if (state->scene.speech.text) {
        return unit == state->scene.speech.speaker;
    }
    if (ui->inspected != FRAY_NONE) {
        return unit == ui->inspected;
    }
    return unit == ui->selected ||
           (ui->party && ui->selected != FRAY_NONE && match_commands(state->match, unit));
}

static void draw_unit(Canvas *canvas, const State *state, const Pose *pose)
{
    const Scene *scene = &state->scene;
    const Camera *camera = &state->ui.camera;
    const FrayUnitId unit = pose->unit;
    const Condition *is = condition(state, unit);
    const Point middle = camera_point(camera, pose->place);
    const Box box = box_around(middle, camera->tile * pose->size, camera->tile * pose->size);
    const bool commanded = is->side == scene->turn && is->side == state->match->viewer &&
                           !scene->over && !scene->exploring;
    const bool spent = commanded && is->ap == 0 && unit != scene->pose.unit;
    const float opacity = pose->opacity * (spent ? 0.55F : 1);

    if (is_highlighted(state, unit) && pose->size == 1) {
        paint_sprite(canvas, board_sprite("glow"), box_around(middle, box.w * 1.5F, box.h * 1.5F),
                     faded(unit_color(state, unit), 0.9F * pose->opacity));
        paint_ring(canvas, middle, box.w * 0.52F, 2, faded(WHITE, pose->opacity));
    }
    if (camera->tile < DETAILED_TILE) {
        paint_speck(canvas, &state->cast, is->side, box, opacity);
        return;
    }
    paint_token(canvas, &state->cast, unit, is->side, box, opacity);
    if (is->hp == 0 || pose->opacity < 1) {
        return;
    }
    const Box bar = {box.x + box.w * 0.16F, box.y + box.h * 0.89F, box.w * 0.68F,
                     clamp(box.h * 0.085F, 2, 7)};
    paint_health(canvas, bar, is->hp, guise(state, unit)->stats.max_hp,
                 previewed_change(state, unit));
    if (commanded) {
        draw_pips(canvas, box, is->ap);
    }
}

static void draw_ghost(Canvas *canvas, const State *state, FrayUnitId unit)
{
    const Condition *is = condition(state, unit);
    const Box box = camera_box(&state->ui.camera, is->at);
    paint_token(canvas, &state->cast, unit, is->side, box, 0.3F);
    paint_sprite(canvas, board_sprite("ghost"), box, faded(unit_color(state, unit), 0.9F));
}

void draw_units(Canvas *canvas, const State *state)
{
    const Scene *scene = &state->scene;
    const Camera *camera = &state->ui.camera;
    const FrayUnitId count = state->match->encounter->unit_count;
    for (FrayUnitId unit = 0; unit < count; unit++) {
        if (is_ghost(&scene->figures[unit]) && camera_sees(camera, scene_place(scene, unit))) {
            draw_ghost(canvas, state, unit);
        }
    }
    for (FrayUnitId unit = 0; unit < count; unit++) {
        const Pose still = {unit, scene_place(scene, unit), .opacity = 1, .size = 1};
        if (scene->figures[unit].standing && unit != scene->pose.unit &&
            camera_sees(camera, still.place)) {
            draw_unit(canvas, state, &still);
        }
    }
    if (scene->pose.unit != FRAY_NONE) {
        draw_unit(canvas, state, &scene->pose);
    }
    for (FrayUnitId unit = 0; camera->tile >= DETAILED_TILE && unit < count; unit++) {
        const bool dying = unit == scene->pose.unit && scene->pose.opacity < 1;
        if (scene->figures[unit].standing && !dying &&
            camera_sees(camera, scene_place(scene, unit))) {
            draw_status(canvas, state, unit);
        }
    }
}
