/* The board in the terminal: its size, colours and legend. */
#include "text/screen.h"

#include <sys/ioctl.h>
#include <unistd.h>

/* The parameters of ANSI colour codes. */
static const char *const side_colors[FRAY_MAX_SIDES] = {"1;94", "1;91", "1;92", "1;93",
                                                        "1;95", "1;96", "1;33", "1;35"};
static const char *const terrain_colors[FRAY_BUILT_IN_TERRAINS] = {
    [FRAY_FLOOR] = "2", [FRAY_WALL] = "2",           [FRAY_CRATE] = "33",     [FRAY_WATER] = "36",
    [FRAY_PIT] = "35",  [FRAY_CLOSED_DOOR] = "1;33", [FRAY_OPEN_DOOR] = "33",
};
static const char mark_color[] = "1;32";

static void write_in_color(const char *color, const char *words, FrayText *out)
{
    if (color) {
        fray_text_printf(out, "\x1b[%sm%s\x1b[0m", color, words);
    } else {
        fray_text_append(out, words);
    }
}

/* A side that is named after a colour gets it, whatever its place in the turn order. */
static const char *side_color(const FrayView *view, FraySideId side)
{
    static const char *const names[] = {"blue", "red", "green", "yellow", "purple", "cyan"};
    const FrayEncounter *encounter = fray_view_encounter(view);
    FraySideId owners[FRAY_MAX_SIDES];
    FraySideId unnamed_before = side;
    for (size_t i = 0; i < FRAY_MAX_SIDES; i++) {
        const bool has_name = i < sizeof names / sizeof *names;
        owners[i] = (FraySideId)(has_name ? fray_find_side(encounter, names[i]) : FRAY_NONE);
        if (owners[i] == side) {
            return side_colors[i];
        }
        if (owners[i] != FRAY_NONE && owners[i] < side) {
            unnamed_before--;
        }
    }
    for (size_t i = 0; i < FRAY_MAX_SIDES; i++) {
        if (owners[i] == FRAY_NONE && unnamed_before-- == 0) {
            return side_colors[i];
        }
    }
    return NULL;
}

void write_in_side_color(const Screen *screen, FraySideId side, const char *words, FrayText *out)
{
    write_in_color(screen->color ? side_color(screen->view, side) : NULL, words, out);
}

static void paint_tile(const FrayView *view, FrayTile tile, bool marked, const char *cell,
                       FrayText *out)
{
    const FrayUnitId unit = fray_view_unit_at(view, tile);
    const FrayTerrainId terrain = fray_view_terrain(view, tile);
    const char *color = terrain < FRAY_BUILT_IN_TERRAINS ? terrain_colors[terrain] : NULL;
    if (unit != FRAY_NONE) {
        color = side_color(view, fray_view_unit(view, unit).side);
    } else if (marked) {
        color = mark_color;
    }
    write_in_color(color, cell, out);
}

ScreenSize screen_size(void)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) {
        return (ScreenSize){100, 50};
    }
    return (ScreenSize){size.ws_col, size.ws_row};
}

void show_board(Screen *screen, FrayDiagram diagram)
{
    enum { LINES_FOR_THE_REST = 8 };
    const ScreenSize size = screen_size();
    diagram.columns = size.columns;
    diagram.rows = size.rows - LINES_FOR_THE_REST;
    diagram.focus = screen->focus;
    diagram.paint = screen->color ? paint_tile : NULL;
    fray_view_write_diagram(screen->view, &diagram, &screen->out);
}

static void write_terrain(const FrayTerrain *terrain, FrayText *rows)
{
    fray_text_printf(rows, "\t%c\t%s\t", terrain->mark, terrain->name);
    if (terrain->cost == 0) {
        fray_text_append(rows, "blocks walking");
    } else {
        fray_text_printf(rows, "walking costs %d", terrain->cost);
    }
    if (terrain->blocks_sight) {
        fray_text_append(rows, ", blocks sight");
    }
    if (terrain->cover > 0) {
        fray_text_printf(rows, ", cover %d", terrain->cover);
    }
    fray_text_append(rows, "\n");
}

void show_legend(Screen *screen)
{
    const FrayEncounter *encounter = fray_view_encounter(screen->view);
    FrayText rows = {0};
    for (int16_t terrain = FRAY_FLOOR; terrain < encounter->terrain_count; terrain++) {
        write_terrain(&encounter->terrains[terrain], &rows);
    }
    fray_text_append_table(&screen->out, &rows);
}
