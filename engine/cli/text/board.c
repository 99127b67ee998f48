/* The board in the terminal: its colours and legend. */
#include "text/screen.h"

/* The parameters of ANSI colour codes. */
static const char *const side_colors[FRAY_MAX_SIDES] = {"1;94", "1;91", "1;92", "1;93",
                                                        "1;95", "1;96", "1;33", "1;35"};
static const char *const terrain_colors[FRAY_BUILT_IN_TERRAINS] = {
    [FRAY_FLOOR] = "2", [FRAY_WALL] = "2",           [FRAY_CRATE] = "33",     [FRAY_WATER] = "36",
    [FRAY_PIT] = "35",  [FRAY_CLOSED_DOOR] = "1;33", [FRAY_OPEN_DOOR] = "33",
};
static const char mark_color[] = "1;32", notice_color[] = "31", goal_color[] = "1;36";
static const char *const fog_colors[] = {[FRAY_UNEXPLORED] = "2;90", [FRAY_EXPLORED] = "90"};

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

static const char *cell_color(const FrayView *view, FrayCell cell)
{
    const FrayTerrainId terrain = fray_view_terrain(view, cell.tile);
    if (cell.unit != FRAY_NONE) {
        return side_color(view, fray_view_unit(view, cell.unit).side);
    }
    if (cell.mark == '!' && fray_view_encounter(view)->terrains[terrain].cost > 0) {
        return notice_color;
    }
    if (cell.mark && cell.mark != '!') {
        return mark_color;
    }
    if (cell.in_goal) {
        return goal_color;
    }
    if (cell.light != FRAY_IN_SIGHT) {
        return fog_colors[cell.light];
    }
    /* Under fog, dimness means out of sight. */
    if (fray_view_encounter(view)->fog && (terrain == FRAY_FLOOR || terrain == FRAY_WALL)) {
        return NULL;
    }
    if (terrain < FRAY_BUILT_IN_TERRAINS) {
        return terrain_colors[terrain];
    }
    return fray_view_encounter(view)->terrains[terrain].deadly ? terrain_colors[FRAY_PIT] : "1";
}

static void paint_cell(const FrayView *view, FrayCell cell, const char *text, FrayText *out)
{
    write_in_color(cell_color(view, cell), text, out);
}

void show_board(Screen *screen, FrayDiagram diagram)
{
    enum { LINES_FOR_THE_REST = 8 };
    const ScreenSize size = screen_size();
    diagram.columns = size.columns;
    diagram.rows = size.rows - LINES_FOR_THE_REST;
    diagram.focus = screen->focus;
    diagram.shows_notice = fray_view_encounter(screen->view)->explores;
    diagram.paint = screen->color ? paint_cell : NULL;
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
    fray_text_append(rows, terrain->deadly ? ", kills whoever is forced onto it\n" : "\n");
}

/* Only those on the map: what a trigger has yet to lay is a surprise. */
static void write_own_terrain(const FrayView *view, FrayText *rows)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    bool laid[UINT8_MAX + 1] = {0};
    for (FrayTile tile = {0, 0}; tile.y < encounter->height; tile.y++) {
        for (tile.x = 0; tile.x < encounter->width; tile.x++) {
            laid[fray_view_terrain(view, tile)] = true;
        }
    }
    for (int16_t terrain = FRAY_BUILT_IN_TERRAINS; terrain < encounter->terrain_count; terrain++) {
        if (laid[terrain]) {
            write_terrain(&encounter->terrains[terrain], rows);
        }
    }
}

void show_own_terrain(Screen *screen)
{
    FrayText rows = {0};
    write_own_terrain(screen->view, &rows);
    fray_text_append(&screen->out, rows.length > 0 ? "Terrain:\n" : "");
    fray_text_append_table(&screen->out, &rows);
}

static bool has_goals(const FrayEncounter *encounter)
{
    for (int32_t i = 0; i < encounter->objective_count; i++) {
        if (encounter->objectives[i].aim == FRAY_REACH ||
            encounter->objectives[i].aim == FRAY_HOLD) {
            return true;
        }
    }
    return false;
}

void show_legend(Screen *screen)
{
    const FrayEncounter *encounter = fray_view_encounter(screen->view);
    FrayText rows = {0};
    for (int32_t terrain = FRAY_FLOOR; terrain < FRAY_BUILT_IN_TERRAINS; terrain++) {
        write_terrain(&encounter->terrains[terrain], &rows);
    }
    write_own_terrain(screen->view, &rows);
    if (has_goals(encounter)) {
        fray_text_append(&rows, "\t[.]\ta goal\tto be reached or held: see 'objectives'\n");
    }
    if (encounter->fog) {
        fray_text_append(&rows,
                         "\t,\tfloor\texplored, but out of sight now; unexplored floor is blank\n"
                         "\tg?\ta foe\twhere it was last seen\n");
    }
    if (encounter->explores) {
        fray_text_append(&rows, "\t!\tnotice\ta sentry would notice you there\n");
    }
    fray_text_append_table(&screen->out, &rows);
}
