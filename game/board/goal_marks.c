/* Objectives on the board: the zones and the units that they are about. */
#include "board/board.h"
#include "scene/goals.h"

static bool is_marked(const State *state, int16_t objective)
{
    return goal_is_open(&state->scene, objective) &&
           goal_is_known(&state->cast, objective, state->match->viewer);
}

/* Gold for the viewer's own, as a side's colour already shows where its unit can move. */
static Color goal_color(const State *state, int16_t objective)
{
    return goal_is_own(&state->cast, objective, state->match->viewer)
               ? GOLD
               : state->cast.sides[state->cast.encounter->objectives[objective].side].color;
}

/* The viewer's own come last, and so on top. */
static void draw_each(Canvas *canvas, const State *state,
                      void (*draw)(Canvas *, const State *, const FrayObjective *, Color))
{
    const FrayEncounter *encounter = state->cast.encounter;
    for (int own = 0; own <= 1; own++) {
        for (int16_t i = 0; i < encounter->objective_count; i++) {
            if (goal_is_own(&state->cast, i, state->match->viewer) == own && is_marked(state, i)) {
                draw(canvas, state, &encounter->objectives[i], goal_color(state, i));
            }
        }
    }
}

static void draw_area(Canvas *canvas, const State *state, const FrayObjective *goal, Color color)
{
    if (!has_zone(goal)) {
        return;
    }
    const Camera *camera = &state->ui.camera;
    const FrayZone *zone = &state->cast.encounter->zones[goal->zone];
    const Point middle = {(float)zone->corner.x + (float)zone->width / 2,
                          (float)zone->corner.y + (float)zone->height / 2};
    const float size = camera->tile * 0.6F;
    paint_area(canvas, camera, zone, color);
    paint_area_name(canvas, camera, zone, readable(zone->name).text, color);
    /* An author's own terrain, such as a lever, says more than a flag over it would. */
    if (scene_terrain(&state->scene, zone->corner) < FRAY_BUILT_IN_TERRAINS) {
        paint_sprite(canvas, goal_icon(goal->aim),
                     box_around(camera_point(camera, middle), size, size), faded(color, 0.55F));
    }
}

static void draw_mark(Canvas *canvas, const State *state, const FrayObjective *goal, Color color)
{
    if (goal->unit == FRAY_NONE || !state->scene.figures[goal->unit].standing) {
        return;
    }
    /* In the corner that neither action points nor a threat's badge takes. */
    const bool own = condition(state, goal->unit)->side == state->match->viewer;
    const Point at = unit_corner(state, goal->unit, (Point){own ? 0.7F : -0.72F, -0.68F});
    const float size = clamp(state->ui.camera.tile * 0.42F, 14, 28);
    paint_disc(canvas, at, size * 0.56F, BACKDROP);
    paint_sprite(canvas, goal_icon(goal->aim), box_around(at, size, size), color);
}

void draw_goal_areas(Canvas *canvas, const State *state)
{
    draw_each(canvas, state, draw_area);
}

void draw_goal_marks(Canvas *canvas, const State *state)
{
    draw_each(canvas, state, draw_mark);
}
