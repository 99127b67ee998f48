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
    if (odds->futile) {
        return WARNING;
    }
    return odds->chance >= 75 ? GOOD : odds->chance >= 45 ? GOLD : DANGER;
}

void draw_board(Canvas *canvas, const State *state)
{
    const Camera *camera = &state->ui.camera;
    canvas_clip(canvas, camera->frame);
    draw_terrain(canvas, &state->scene, camera);
    draw_ground_marks(canvas, state);
    draw_units(canvas, state);
    draw_aims(canvas, state);
    draw_labels(canvas, state);
    draw_effects(canvas, &state->scene, camera);
    canvas_clip(canvas, canvas->bounds);
}
