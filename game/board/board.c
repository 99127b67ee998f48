#include "board/board.h"

FrayTile neighbour(FrayTile tile, int side)
{
    return (FrayTile){(int16_t)(tile.x + (side == EAST) - (side == WEST)),
                      (int16_t)(tile.y + (side == SOUTH) - (side == NORTH))};
}

Box edge_of(Box box, int side, float thickness)
{
    static Box (*const cuts[SIDES_OF_A_TILE])(Box *, float) = {cut_top, cut_right, cut_bottom,
                                                               cut_left};
    return cuts[side](&box, thickness);
}

Color odds_color(const FrayAttackPreview *odds)
{
    if (is_wasted(odds)) {
        return WARNING;
    }
    return odds->chance >= 75 ? GOOD : odds->chance >= 45 ? GOLD : DANGER;
}

void paint_direction(Canvas *canvas, Box box, FrayDirection direction, Color color)
{
    const Point middle = box_centre(box);
    const Point way = direction_offset(direction);
    const float weight = fmaxf(box.w * 0.13F, 1.6F);
    if (direction == FRAY_THRUST) {
        paint_ring(canvas, middle, box.w * 0.5F, weight, color);
        paint_disc(canvas, middle, box.w * 0.17F, color);
        return;
    }
    const Point tip =
        point_toward(middle, (Point){middle.x + way.x, middle.y + way.y}, box.w * 0.45F);
    paint_arrow(canvas, point_between(tip, middle, 2), tip, weight, box.w * 0.38F, color);
}

void draw_board(Canvas *canvas, const State *state)
{
    const Camera *camera = &state->ui.camera;
    canvas_clip(canvas, camera->frame);
    draw_terrain(canvas, &state->scene, camera);
    draw_fog(canvas, &state->scene, camera);
    draw_zones(canvas, state);
    draw_goal_areas(canvas, state);
    draw_circles(canvas, state);
    draw_ground_marks(canvas, state);
    draw_units(canvas, state);
    draw_goal_marks(canvas, state);
    draw_windup_arrows(canvas, state);
    draw_aims(canvas, state);
    draw_labels(canvas, state);
    draw_effects(canvas, &state->scene, camera);
    canvas_clip(canvas, canvas->bounds);
}
