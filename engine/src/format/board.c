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
    FrayCell cells[MOST_TILES][MOST_TILES];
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
static int32_t cell_width(const FrayView *view)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    int32_t widest = fr_max(2, count_digits(encounter->width - 1));
    for (FrayUnitId unit = 0; unit < encounter->unit_count; unit++) {
        const char *id = encounter->units[unit].id;
        const int32_t width = width_of(id);
        if (width <= WIDEST_LABEL && strpbrk(id, "0123456789") &&
            fray_view_unit(view, unit).presence != FRAY_UNKNOWN) {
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

/* NULL if the tile is not shown. */
static FrayCell *cell_at(Layout *layout, FrayTile tile)
{
    return spans(layout->x, tile.x) && spans(layout->y, tile.y)
               ? &layout->cells[tile.y - layout->y.first][tile.x - layout->x.first]
               : NULL;
}

static void mark_tiles(Layout *layout, const FrayTile *tiles, size_t count, char mark)
{
    for (size_t i = 0; i < count; i++) {
        FrayCell *cell = cell_at(layout, tiles[i]);
        if (cell) {
            cell->mark = mark;
        }
    }
}

static bool fill_cells(const FrayView *view, Layout *layout)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    uint8_t *light = malloc((size_t)encounter->width * (size_t)encounter->height);
    if (!light) {
        return false;
    }
    fray_view_light(view, light);
    for (FrayTile tile = {0, layout->y.first}; tile.y < layout->y.end; tile.y++) {
        for (tile.x = layout->x.first; tile.x < layout->x.end; tile.x++) {
            *cell_at(layout, tile) = (FrayCell){.tile = tile,
                                                .light = light[tile.y * encounter->width + tile.x],
                                                .unit = fray_view_unit_at(view, tile)};
        }
    }
    free(light);
    return true;
}

static void add_remembered(const FrayView *view, Layout *layout)
{
    for (FrayUnitId id = 0; id < fray_view_encounter(view)->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(view, id);
        FrayCell *cell = cell_at(layout, unit.at);
        if (unit.presence == FRAY_REMEMBERED && unit.hp > 0 && cell && cell->unit == FRAY_NONE) {
            cell->unit = id;
        }
    }
}

static void add_goal(const FrayZone *zone, Layout *layout)
{
    for (FrayTile tile = {0, layout->y.first}; tile.y < layout->y.end; tile.y++) {
        for (tile.x = layout->x.first; tile.x < layout->x.end; tile.x++) {
            cell_at(layout, tile)->in_goal |= fray_zone_contains(zone, tile);
        }
    }
}

static void add_goals(const FrayView *view, Layout *layout)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    for (int32_t i = 0; i < encounter->objective_count; i++) {
        const FrayObjective *objective = &encounter->objectives[i];
        if ((objective->aim == FRAY_REACH || objective->aim == FRAY_HOLD) &&
            !fray_view_objective(view, i).met) {
            add_goal(&encounter->zones[objective->zone], layout);
        }
    }
}

static bool add_noticed(const FrayView *view, Layout *layout)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    const size_t capacity = (size_t)encounter->width * (size_t)encounter->height;
    FrayTile *tiles = malloc(capacity * sizeof *tiles);
    if (!tiles) {
        return false;
    }
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        mark_tiles(layout, tiles, fray_view_noticed(view, id, tiles, capacity), '!');
    }
    free(tiles);
    return true;
}

/* Returns false if memory runs out. */
static bool lay_out(const FrayView *view, const FrayDiagram *diagram, Layout *layout)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    layout->margin = count_digits(encounter->height - 1) + 1;
    layout->cell = cell_width(view);
    layout->x = choose_span(encounter->width, (diagram->columns - layout->margin) / layout->cell,
                            diagram->focus.x, diagram->toward.x);
    layout->y =
        choose_span(encounter->height, diagram->rows - 1, diagram->focus.y, diagram->toward.y);
    if (!fill_cells(view, layout) || (diagram->shows_notice && !add_noticed(view, layout))) {
        return false;
    }
    add_remembered(view, layout);
    add_goals(view, layout);
    mark_tiles(layout, diagram->marks, diagram->mark_count, '*');
    if (diagram->marks_are_path && diagram->mark_count > 0) {
        mark_tiles(layout, &diagram->marks[diagram->mark_count - 1], 1, '@');
    }
    return true;
}

static CellText centred(const char *label, int32_t width)
{
    const int32_t spare = width - width_of(label);
    CellText cell;
    snprintf(cell.text, sizeof cell.text, "%*s%s%*s", spare - spare / 2, "", label, spare / 2, "");
    return cell;
}

static CellText draw_unit(FrayUnit unit, int32_t width)
{
    char label[4 * WIDEST_LABEL + 2];
    snprintf(label, sizeof label, "%s%s",
             width_of(unit.def->id) < width ? unit.def->id : unit.def->letter,
             unit.presence == FRAY_SEEN ? "" : "?");
    return centred(label, width);
}

static CellText draw_terrain(const FrayView *view, FrayCell cell, int32_t width)
{
    static const char floors[] = {
        [FRAY_UNEXPLORED] = ' ', [FRAY_EXPLORED] = ',', [FRAY_IN_SIGHT] = '.'};
    const FrayTerrainId terrain = fray_view_terrain(view, cell.tile);
    const char symbol =
        (char)(terrain == FRAY_FLOOR ? floors[cell.light] : terrain_mark(view, cell.tile));
    const bool joins_up = terrain == FRAY_WALL && cell.light != FRAY_UNEXPLORED;
    CellText drawn = {{0}};
    memset(drawn.text, joins_up ? symbol : ' ', (size_t)width);
    drawn.text[width / 2] = symbol;
    /* Notice is drawn beside other terrain than floor, which the player still needs to see. */
    if (cell.mark == '!' && terrain != FRAY_FLOOR) {
        if (fray_view_encounter(view)->terrains[terrain].cost > 0) {
            drawn.text[width / 2 + 1] = cell.mark;
        }
    } else if (cell.mark) {
        drawn.text[width / 2] = cell.mark;
    }
    return drawn;
}

/* As far as there is room. */
static void put_in_brackets(CellText *drawn)
{
    char *last = drawn->text + strlen(drawn->text) - 1;
    if (drawn->text[0] == ' ') {
        drawn->text[0] = '[';
    }
    if (*last == ' ') {
        *last = ']';
    }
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
    for (int32_t column = 0; column < layout->x.end - layout->x.first; column++) {
        const FrayCell cell = layout->cells[y - layout->y.first][column];
        CellText drawn = cell.unit == FRAY_NONE
                             ? draw_terrain(view, cell, layout->cell)
                             : draw_unit(fray_view_unit(view, cell.unit), layout->cell);
        if (cell.in_goal) {
            put_in_brackets(&drawn);
        }
        if (diagram->paint) {
            diagram->paint(view, cell, drawn.text, out);
        } else {
            fray_text_append(out, drawn.text);
        }
    }
    end_line(out);
}

void fray_view_write_diagram(const FrayView *view, const FrayDiagram *diagram, FrayText *out)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    Layout layout;
    if (!lay_out(view, diagram, &layout)) {
        out->failed = true;
        return;
    }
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
