#include "lab/rows.h"

static void write_row(const FrayView *view, Turn turn, RowStyle style, int16_t y, FrayText *out)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    FrayTile last = {(int16_t)(turn.width - 1), y};
    while (last.x >= 0 && fray_view_terrain(view, fr_turn_tile(turn, last)) == FRAY_VOID) {
        last.x--;
    }
    fray_text_append(out, last.x >= 0 ? style.margin : "");
    for (FrayTile drawn = {0, y}; drawn.x <= last.x; drawn.x++) {
        const FrayTile tile = fr_turn_tile(turn, drawn);
        const FrayUnitId unit = fray_view_unit_at(view, tile);
        if (style.with_units && unit != FRAY_NONE) {
            fray_text_append(out, encounter->units[unit].letter);
        } else {
            fray_text_append_bytes(out, &encounter->terrains[fray_view_terrain(view, tile)].mark,
                                   1);
        }
    }
    fray_text_append(out, "\n");
}

void fr_write_rows(const FrayView *view, Turn turn, RowStyle style, FrayText *out)
{
    for (int16_t y = 0; y < turn.height; y++) {
        write_row(view, turn, style, y, out);
    }
}
