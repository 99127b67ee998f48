/* The marks on a unit: its place in a crowd, and what it is ready for or kept from. */
#include "board/board.h"

static const Point LOWER_RIGHT = {0.72F, 0.42F};

static void draw_icon(Canvas *canvas, const State *state, FrayUnitId unit, Point corner,
                      const char *name, Color color)
{
    const float size = clamp(state->ui.camera.tile * 0.44F, 14, 30);
    paint_sprite(canvas, board_sprite(name),
                 box_around(unit_corner(state, unit, corner), size, size), color);
}

/* Its chances and threats then need the room, so lesser marks make way. */
static bool is_weighing_a_move(const State *state)
{
    return previews_legal(state->preview, INTENT_MOVE) && state->preview->threat_count > 0;
}

static void draw_claim(Canvas *canvas, const State *state, FrayUnitId unit)
{
    const Condition *is = condition(state, unit);
    if (is->stunned > 0) {
        draw_badge(canvas, state, unit, LOWER_RIGHT, phrase("%d", is->stunned).text, DAZE, true);
    } else if (is->windup.target != FRAY_NONE) {
        draw_badge(canvas, state, unit, LOWER_RIGHT, span(is->windup_least, is->windup_most).text,
                   would_break_windup(state, unit) ? INK_FAINT : WARNING, true);
    } else if (is->claim == FRAY_CLAIM_GRANTED) {
        draw_badge(canvas, state, unit, LOWER_RIGHT, phrase("%d", is->value).text, GOLD, true);
    } else if (is->used_value > 0) {
        draw_badge(canvas, state, unit, LOWER_RIGHT, phrase("%d", is->used_value).text, GOLD,
                   false);
    } else if (is_waiting(is) && !is_weighing_a_move(state)) {
        draw_badge(canvas, state, unit, LOWER_RIGHT, is->place > 0 ? ordinal(is->place).text : "…",
                   INK_SOFT, false);
    } else if (is->watching) {
        draw_icon(canvas, state, unit, LOWER_RIGHT, "eye", VIGIL);
    } else if (is->resting > 0) {
        draw_icon(canvas, state, unit, LOWER_RIGHT, "rest", INK_SOFT);
    } else if (is->unaware) {
        draw_badge(canvas, state, unit, LOWER_RIGHT, "?", WARNING, false);
    }
}

static void draw_guard(Canvas *canvas, const State *state, FrayUnitId unit)
{
    const float size = clamp(state->ui.camera.tile * 0.4F, 14, 28);
    const Point at = unit_corner(state, unit, (Point){0.72F, -0.6F});
    paint_disc(canvas, at, size / 2 + 1, BACKDROP);
    paint_disc(canvas, at, size / 2, VIGIL);
    paint_direction(canvas, box_around(at, size * 0.62F, size * 0.62F),
                    condition(state, unit)->guard, BACKDROP);
}

void draw_status(Canvas *canvas, const State *state, FrayUnitId unit)
{
    const Condition *is = condition(state, unit);
    const float tile = state->ui.camera.tile;
    if (is->stunned > 0) {
        paint_sprite(
            canvas, board_sprite("stun"),
            box_around(unit_corner(state, unit, (Point){0, -0.22F}), tile * 0.9F, tile * 0.9F),
            DAZE);
    }
    if (is->can_counter && is->stunned == 0 && !is_weighing_a_move(state)) {
        draw_icon(canvas, state, unit, (Point){-0.78F, 0.6F}, "counter", VIGIL);
    }
    if (is->guard != FRAY_NO_DIRECTION) {
        draw_guard(canvas, state, unit);
    }
    draw_claim(canvas, state, unit);
}
