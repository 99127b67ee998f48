/* Tables of units. */
#include "text/screen.h"

#include <string.h>

/* Under the board, the side to move and all the others each get a column of so many units. */
enum { COLUMN_LENGTH = 10 };

typedef struct Column {
    FrayUnitId units[COLUMN_LENGTH];
    size_t count;
    size_t left_out;
} Column;

static int32_t distance_from_focus(const Screen *screen, FrayUnitId unit)
{
    return fray_distance(screen->focus, fray_view_unit(screen->view, unit).at);
}

/* Keeps the order in which units are added. A full column drops the farthest from the focus. */
static void add_to_column(const Screen *screen, Column *column, FrayUnitId unit)
{
    if (column->count == COLUMN_LENGTH) {
        column->left_out++;
        size_t farthest = 0;
        for (size_t i = 1; i < COLUMN_LENGTH; i++) {
            if (distance_from_focus(screen, column->units[i]) >=
                distance_from_focus(screen, column->units[farthest])) {
                farthest = i;
            }
        }
        if (distance_from_focus(screen, unit) >=
            distance_from_focus(screen, column->units[farthest])) {
            return;
        }
        column->count--;
        for (size_t i = farthest; i < column->count; i++) {
            column->units[i] = column->units[i + 1];
        }
    }
    column->units[column->count++] = unit;
}

bool is_yours(const Screen *screen, FrayUnit unit)
{
    const FraySide *sides = fray_view_encounter(screen->view)->sides;
    return unit.side == screen->side ||
           (fray_view_status(screen->view).exploring && sides[unit.side].control == FRAY_HUMAN);
}

static bool is_listed(FrayUnit unit)
{
    return unit.presence != FRAY_UNKNOWN && unit.hp > 0;
}

static void write_standing(const FrayView *view, FrayUnitId id, Remarks *remarks)
{
    const FrayStanding standing = fray_view_standing(view, id);
    if (standing.target == FRAY_NONE ||
        fray_view_unit(view, standing.target).presence != FRAY_SEEN) {
        return;
    }
    const char *target = fray_view_unit(view, standing.target).def->id;
    if (standing.claim == FRAY_CLAIM_GRANTED) {
        fray_text_printf(remark(remarks), "token on %s", target);
    } else if (standing.claim == FRAY_CLAIM_QUEUED) {
        fray_text_printf(remark(remarks), "queued %d for %s", standing.place, target);
    } else if (standing.seat == FRAY_SEAT_WAITING) {
        fray_text_printf(remark(remarks), "outside %s's ring", target);
    }
}

void write_state(const Screen *screen, FrayUnitId id, Remarks *remarks)
{
    const FrayUnit unit = fray_view_unit(screen->view, id);
    if (unit.presence != FRAY_SEEN) {
        fray_text_append(remark(remarks), "last seen");
        return;
    }
    if (unit.unaware) {
        fray_text_append(remark(remarks), "unaware");
    }
    if (!fray_same_tile(unit.destination, unit.at)) {
        fray_text_printf(remark(remarks), "walking to %d,%d", unit.destination.x,
                         unit.destination.y);
    }
    if (unit.stunned > 0) {
        fray_text_printf(remark(remarks), "stunned %d", unit.stunned);
    }
    if (unit.resting > 0) {
        fray_text_printf(remark(remarks), "resting %d", unit.resting);
    }
    if (unit.windup.target != FRAY_NONE) {
        fray_text_append(remark(remarks), "WINDING UP");
    }
    if (unit.guard != FRAY_NO_DIRECTION) {
        fray_text_printf(remark(remarks), "guard %s", fray_direction_name(unit.guard));
    } else if (is_yours(screen, unit) && !unit.def->predictor &&
               fray_view_may_be_duelled(screen->view, id)) {
        fray_text_append(remark(remarks), "no guard");
    }
    if (unit.watching) {
        fray_text_append(remark(remarks), "on overwatch");
    }
    write_standing(screen->view, id, remarks);
}

/* Four cells: id, name, hp and tile. */
static void write_unit(const Screen *screen, FrayUnit unit, FrayText *rows)
{
    write_in_side_color(screen, unit.side, unit.def->id, rows);
    fray_text_printf(rows, "\t%s\t%d/%d\t%d,%d", unit.def->name, unit.hp, unit.stats.max_hp,
                     unit.at.x, unit.at.y);
}

/* Six cells, the last two being its points and state if it is the player's, else its side and
 * state. */
static void write_entry(const Screen *screen, FrayUnitId id, FrayText *rows)
{
    const FraySide *sides = fray_view_encounter(screen->view)->sides;
    const FrayUnit unit = fray_view_unit(screen->view, id);
    write_unit(screen, unit, rows);
    if (is_yours(screen, unit)) {
        fray_text_printf(rows, "\t%d\t", unit.ap);
    } else {
        const bool allied =
            screen->side != FRAY_NONE && sides[unit.side].team == sides[screen->side].team;
        fray_text_printf(rows, "\t%s%s\t", sides[unit.side].name, allied ? " (ally)" : "");
    }
    write_state(screen, id, &(Remarks){.out = rows});
}

static const char own_headings[] = "\tyours\thp\tat\tap\t",
                  other_headings[] = "\tothers\thp\tat\tside\t";

static void write_side_by_side(const Screen *screen, const Column *own, const Column *others,
                               FrayText *out)
{
    FrayText rows = {0};
    fray_text_printf(&rows, "%s\t|\t%s\n", own_headings, other_headings);
    for (size_t i = 0; i < own->count || i < others->count; i++) {
        if (i < own->count) {
            write_entry(screen, own->units[i], &rows);
        } else {
            fray_text_append(&rows, "\t\t\t\t\t");
        }
        fray_text_append(&rows, "\t|\t");
        if (i < others->count) {
            write_entry(screen, others->units[i], &rows);
        }
        fray_text_append(&rows, "\n");
    }
    fray_text_append_table(out, &rows);
}

static void write_alone(const Screen *screen, const char *headings, const Column *column,
                        FrayText *rows)
{
    for (size_t i = 0; i < column->count; i++) {
        if (i == 0) {
            fray_text_printf(rows, "%s\n", headings);
        }
        write_entry(screen, column->units[i], rows);
        fray_text_append(rows, "\n");
    }
}

/* Measured without colour, whose codes take no room. */
static bool fit_side_by_side(const Screen *screen, const Column *own, const Column *others)
{
    const Screen plain = {.view = screen->view, .side = screen->side};
    FrayText table = {0};
    write_side_by_side(&plain, own, others, &table);
    const size_t room = (size_t)screen_size().columns;
    bool fits = true;
    for (const char *line = fray_text_string(&table); *line && fits; line += strspn(line, "\n")) {
        const size_t length = strcspn(line, "\n");
        fits = length <= room;
        line += length;
    }
    fray_text_free(&table);
    return fits;
}

static void write_columns(Screen *screen, const Column *own, const Column *others)
{
    if (own->count > 0 && others->count > 0 && fit_side_by_side(screen, own, others)) {
        write_side_by_side(screen, own, others, &screen->out);
    } else {
        FrayText rows = {0};
        write_alone(screen, own_headings, own, &rows);
        write_alone(screen, other_headings, others, &rows);
        fray_text_append_table(&screen->out, &rows);
    }
    if (own->left_out + others->left_out > 0) {
        fray_text_printf(&screen->out, "... and %zu farther away; 'units' lists them all.\n",
                         own->left_out + others->left_out);
    }
}

void show_roster(Screen *screen)
{
    const FrayEncounter *encounter = fray_view_encounter(screen->view);
    if (fray_view_status(screen->view).over) {
        return;
    }
    Column own = {0};
    Column others = {0};
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(screen->view, id);
        if (is_listed(unit)) {
            add_to_column(screen, is_yours(screen, unit) ? &own : &others, id);
        }
    }
    write_columns(screen, &own, &others);
    show_progress(screen);
}

void show_position(Screen *screen)
{
    fray_text_append(&screen->out, "\n");
    show_board(screen, (FrayDiagram){.toward = screen->focus});
    show_roster(screen);
}

void show_units(Screen *screen)
{
    const FrayEncounter *encounter = fray_view_encounter(screen->view);
    FrayText rows = {0};
    fray_text_append(&rows, "id\tname\thp\tat\tside\tap\tmove\tarmor\tevasion\t\n");
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
            const FrayUnit unit = fray_view_unit(screen->view, id);
            if (unit.side == side && is_listed(unit)) {
                write_unit(screen, unit, &rows);
                fray_text_printf(&rows, "\t%s\t%d\t%d\t%d\t%d\t", encounter->sides[side].name,
                                 unit.ap, unit.stats.move, unit.stats.armor, unit.stats.evasion);
                write_state(screen, id, &(Remarks){.out = &rows});
                fray_text_append(&rows, "\n");
            }
        }
    }
    fray_text_append_table(&screen->out, &rows);
}
