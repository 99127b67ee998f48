/* The board as text: bare, for tests to compare, and as a diagram for people. */
#include "base/numbers.h"
#include "base/utf8.h"
#include "fray/view.h"

#include <stdio.h>
#include <string.h>

static char terrain_mark(const FrayView *view, FrayTile tile)
{
    return fray_view_encounter(view)->terrains[fray_view_terrain(view, tile)].mark;
}

/* Void at the end of a row is left out, as it is in a file. */
static int16_t row_end(const FrayView *view, int16_t y, int16_t end)
{
    while (end > 0 && fray_view_terrain(view, (FrayTile){(int16_t)(end - 1), y}) == FRAY_VOID) {
        end--;
    }
    return end;
}

void fray_view_write_board(const FrayView *view, FrayText *out)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    for (FrayTile tile = {0, 0}; tile.y < encounter->height; tile.y++) {
        const int16_t end = row_end(view, tile.y, encounter->width);
        for (tile.x = 0; tile.x < end; tile.x++) {
            const FrayUnitId unit = fray_view_unit_at(view, tile);
            const char mark[] = {terrain_mark(view, tile), '\0'};
            fray_text_append(out, unit == FRAY_NONE ? mark : encounter->units[unit].letter);
        }
        fray_text_append(out, "\n");
    }
}

enum {
    FEWEST_TILES = 7, /* that a diagram shows each way, however little room it has */
    MOST_TILES = 96,
    WIDEST_LABEL = 5, /* g2000 */
};

/* The columns, or the rows, that are shown. */
typedef struct Span {
    int16_t first, end;
} Span;

typedef struct Layout {
    Span x, y;
    int32_t margin; /* characters for a row's number */
    int32_t cell;   /* characters for a tile */
    char marks[MOST_TILES][MOST_TILES];
} Layout;

typedef struct CellText {
    char text[4 * WIDEST_LABEL + 8];
} CellText;

static int32_t count_digits(int32_t number)
{
    return snprintf(NULL, 0, "%d", number);
}

static int32_t width_of(const char *label)
{
    return fr_count_characters(label, strlen(label));
}

/* Wide enough for the columns' numbers, and for ids such as `g12` that share one letter. */
static int32_t cell_width(const FrayEncounter *encounter)
{
    int32_t widest = fr_max(2, count_digits(encounter->width - 1));
    for (FrayUnitId unit = 0; unit < encounter->unit_count; unit++) {
        const char *id = encounter->units[unit].id;
        const int32_t width = width_of(id);
        if (width <= WIDEST_LABEL && strpbrk(id, "0123456789")) {
            widest = fr_max(widest, width);
        }
    }
    return widest + 1;
}

static Span choose_span(int32_t size, int32_t room, int32_t focus, int32_t toward)
{
    const int32_t shown = fr_min(size, fr_clamp(room, FEWEST_TILES, MOST_TILES));
    const int32_t slack = fr_max(0, shown / 2 - 2);
    const int32_t centre = focus + fr_clamp((toward - focus) / 2, -slack, slack);
    const int32_t first = fr_clamp(centre - shown / 2, 0, size - shown);
    return (Span){(int16_t)first, (int16_t)(first + shown)};
}

static bool spans(Span span, int16_t value)
{
    return value >= span.first && value < span.end;
}

static void lay_out(const FrayEncounter *encounter, const FrayDiagram *diagram, Layout *layout)
{
    layout->margin = count_digits(encounter->height - 1) + 1;
    layout->cell = cell_width(encounter);
    layout->x = choose_span(encounter->width, (diagram->columns - layout->margin) / layout->cell,
                            diagram->focus.x, diagram->toward.x);
    layout->y =
        choose_span(encounter->height, diagram->rows - 1, diagram->focus.y, diagram->toward.y);
    for (size_t i = 0; i < diagram->mark_count; i++) {
        const FrayTile tile = diagram->marks[i];
        const bool arrives = diagram->marks_are_path && i + 1 == diagram->mark_count;
        if (spans(layout->x, tile.x) && spans(layout->y, tile.y)) {
            layout->marks[tile.y - layout->y.first][tile.x - layout->x.first] = arrives ? '@' : '*';
        }
    }
}

static CellText centred(const char *label, int32_t width)
{
    const int32_t spare = width - width_of(label);
    CellText cell;
    snprintf(cell.text, sizeof cell.text, "%*s%s%*s", spare - spare / 2, "", label, spare / 2, "");
    return cell;
}

static CellText draw_tile(const FrayView *view, FrayTile tile, char mark, int32_t width)
{
    const FrayUnitId unit = fray_view_unit_at(view, tile);
    if (unit != FRAY_NONE) {
        const FrayUnitDef *def = &fray_view_encounter(view)->units[unit];
        return centred(width_of(def->id) < width ? def->id : def->letter, width);
    }
    const char symbol = (char)(mark ? mark : terrain_mark(view, tile));
    const bool is_wall = fray_view_terrain(view, tile) == FRAY_WALL;
    CellText cell = {{0}};
    memset(cell.text, is_wall ? symbol : ' ', (size_t)width); /* walls join up */
    cell.text[width / 2] = symbol;
    return cell;
}

static void end_line(FrayText *out)
{
    while (out->length > 0 && out->data[out->length - 1] == ' ') {
        out->data[--out->length] = '\0';
    }
    fray_text_append(out, "\n");
}

static void write_column_numbers(const Layout *layout, FrayText *out)
{
    fray_text_printf(out, "%*s", layout->margin, "");
    for (int16_t x = layout->x.first; x < layout->x.end; x++) {
        char number[8];
        snprintf(number, sizeof number, "%d", x);
        fray_text_append(out, centred(number, layout->cell).text);
    }
    end_line(out);
}

static void write_row(const FrayView *view, const FrayDiagram *diagram, const Layout *layout,
                      int16_t y, FrayText *out)
{
    fray_text_printf(out, "%*d ", layout->margin - 1, y);
    for (FrayTile tile = {layout->x.first, y}; tile.x < layout->x.end; tile.x++) {
        const char mark = layout->marks[y - layout->y.first][tile.x - layout->x.first];
        const CellText cell = draw_tile(view, tile, mark, layout->cell);
        if (diagram->paint) {
            diagram->paint(view, tile, mark != '\0', cell.text, out);
        } else {
            fray_text_append(out, cell.text);
        }
    }
    end_line(out);
}

void fray_view_write_diagram(const FrayView *view, const FrayDiagram *diagram, FrayText *out)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    Layout layout = {0};
    lay_out(encounter, diagram, &layout);
    const Span x = layout.x;
    const Span y = layout.y;

    write_column_numbers(&layout, out);
    for (int16_t row = y.first; row < y.end; row++) {
        write_row(view, diagram, &layout, row, out);
    }
    if (x.end - x.first < encounter->width || y.end - y.first < encounter->height) {
        fray_text_printf(out, "Cropped to %d,%d - %d,%d of the %d x %d map.\n", x.first, y.first,
                         x.end - 1, y.end - 1, encounter->width, encounter->height);
    }
}
