/* Walks in real time, before they start: where they lead, and who would notice. */
#include "text/screen.h"

#include <stdlib.h>

void gather_party(const Screen *screen, FrayTile round, Party *party)
{
    party->count = 0;
    for (FrayUnitId id = 0; id < fray_view_encounter(screen->view)->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(screen->view, id);
        if (unit.hp > 0 && is_yours(screen, unit)) {
            party->units[party->count++] = id;
        }
    }
    fray_view_gather(screen->view, party->units, party->count, round, party->tiles);
}

/* For each tile of the map, a foe that would notice the unit there, or FRAY_NONE. */
static FrayUnitId *map_sentries(const FrayView *view, FrayUnitId unit)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    const size_t area = (size_t)encounter->width * (size_t)encounter->height;
    FrayUnitId *sentries = malloc(area * sizeof *sentries);
    FrayTile *tiles = malloc(area * sizeof *tiles);
    if (!sentries || !tiles) {
        free(sentries);
        free(tiles);
        return NULL;
    }
    for (size_t i = 0; i < area; i++) {
        sentries[i] = FRAY_NONE;
    }
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const size_t count =
            fray_view_are_foes(view, unit, id) ? fray_view_noticed(view, id, tiles, area) : 0;
        for (size_t i = 0; i < count; i++) {
            sentries[tiles[i].y * encounter->width + tiles[i].x] = id;
        }
    }
    free(tiles);
    return sentries;
}

static void write_walk(Screen *screen, FrayUnitId unit, FrayTile to, const FrayUnitId *sentries)
{
    FrayText *out = &screen->out;
    FrayPath path;
    write_id(screen, unit, out);
    if (fray_view_path(screen->view, unit, to, &path) != FRAY_ALLOWED || path.length == 0) {
        fray_text_append(out, " would stay where it is.\n");
        return;
    }
    fray_text_printf(out, " would walk %d step%s to %d,%d", path.length, plural(path.length), to.x,
                     to.y);
    for (const FrayTile *tile = path.tiles; tile < path.tiles + path.length; tile++) {
        const FrayUnitId sentry =
            sentries[tile->y * fray_view_encounter(screen->view)->width + tile->x];
        if (sentry != FRAY_NONE) {
            fray_text_printf(out, ", and be NOTICED at %d,%d if ", tile->x, tile->y);
            write_id(screen, sentry, out);
            fray_text_append(out, " stays put");
            break;
        }
    }
    fray_text_append(out, ".\n");
}

/* The first one's path is added last, so that its end is the one marked. */
static void show_paths(Screen *screen, const FrayUnitId *units, const FrayTile *tiles, size_t count)
{
    FrayTile *marks = calloc(count * FRAY_MAX_TILES, sizeof *marks);
    if (!marks) {
        screen->out.failed = true;
        return;
    }
    FrayDiagram diagram = {.toward = fray_view_unit(screen->view, units[0]).at, .marks = marks};
    for (size_t i = count; i-- > 0;) {
        FrayPath path;
        diagram.marks_are_path =
            fray_view_path(screen->view, units[i], tiles[i], &path) == FRAY_ALLOWED &&
            path.length > 0;
        for (int32_t step = 0; diagram.marks_are_path && step < path.length; step++) {
            marks[diagram.mark_count++] = path.tiles[step];
        }
    }
    screen->focus = tiles[0];
    show_board(screen, diagram);
    free(marks);
}

/* All are of one team. */
static void show_walks(Screen *screen, const FrayUnitId *units, const FrayTile *tiles, size_t count)
{
    FrayUnitId *sentries = map_sentries(screen->view, units[0]);
    if (!sentries) {
        screen->out.failed = true;
        return;
    }
    show_paths(screen, units, tiles, count < MOST_LISTED ? count : MOST_LISTED);
    for (size_t i = 0; i < count && i < MOST_LISTED; i++) {
        write_walk(screen, units[i], tiles[i], sentries);
    }
    write_rows_left_out(count, &screen->out);
    free(sentries);
}

void show_walk(Screen *screen, FrayOrder order)
{
    show_walks(screen, &order.unit, &order.to, 1);
}

void show_party_walk(Screen *screen, FrayTile round)
{
    Party party = {0};
    gather_party(screen, round, &party);
    if (party.count > 0) {
        show_walks(screen, party.units, party.tiles, party.count);
    }
}
