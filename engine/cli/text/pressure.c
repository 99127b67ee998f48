/* The circle round a unit: who holds its slots and tokens, who waits, and what is about to land. */
#include "text/screen.h"

#include <stdlib.h>

typedef struct Attacker {
    FrayUnitId id;
    FrayStanding standing;
} Attacker;

/* Those with a claim or a seat on one target: holders of tokens, then its queue, then the rest. */
typedef struct Circle {
    Attacker attackers[FRAY_MAX_UNITS];
    size_t count;
} Circle;

static bool holds_token(const FrayStanding *standing)
{
    return standing->claim == FRAY_CLAIM_GRANTED || standing->claim == FRAY_CLAIM_WINDING_UP ||
           standing->used_value > 0;
}

static bool is_queued(const FrayStanding *standing)
{
    return standing->claim == FRAY_CLAIM_QUEUED;
}

static bool holds_slot(const FrayStanding *standing)
{
    return standing->seat == FRAY_SEAT_TAKEN;
}

static bool awaits_slot(const FrayStanding *standing)
{
    return standing->seat == FRAY_SEAT_WAITING;
}

static int32_t rank(const Attacker *attacker)
{
    const FrayStanding *standing = &attacker->standing;
    const int32_t line = holds_token(standing) ? 0 : is_queued(standing) ? 1 : 2;
    return (line * (FRAY_MAX_UNITS + 1) + standing->place) * FRAY_MAX_UNITS + attacker->id;
}

static int by_rank(const void *a, const void *b)
{
    return rank(a) - rank(b);
}

static void find_circle(const FrayView *view, FrayUnitId target, Circle *circle)
{
    circle->count = 0;
    for (FrayUnitId id = 0; id < fray_view_encounter(view)->unit_count; id++) {
        const FrayStanding standing = fray_view_standing(view, id);
        if (standing.target == target && fray_view_unit(view, id).presence == FRAY_SEEN) {
            circle->attackers[circle->count++] = (Attacker){id, standing};
        }
    }
    qsort(circle->attackers, circle->count, sizeof *circle->attackers, by_rank);
}

/* The heading and the ids of those that belong, or nothing if none does. */
static void write_members(const Screen *screen, const Circle *circle, const char *heading,
                          bool (*belongs)(const FrayStanding *standing), FrayText *out)
{
    size_t count = 0;
    for (size_t i = 0; i < circle->count; i++) {
        if (belongs(&circle->attackers[i].standing) && count++ < MOST_LISTED) {
            fray_text_append(out, count == 1 ? heading : " ");
            write_id(screen, circle->attackers[i].id, out);
        }
    }
    write_left_out(count, out);
}

/* As `3/10`, or just `3` where there is no limit. */
static void write_share(int32_t used, int32_t limit, FrayText *out)
{
    fray_text_printf(out, "%d", used);
    if (limit != FRAY_UNLIMITED) {
        fray_text_printf(out, "/%d", limit);
    }
}

static void write_summary(Screen *screen, FrayUnitId target, const FrayPressure *pressure,
                          const Circle *circle)
{
    FrayText *out = &screen->out;
    const FrayLimits *limits = &pressure->settings.limits;
    fray_text_append(out, "On ");
    write_id(screen, target, out);
    fray_text_append(out, ": attackers ");
    write_share(pressure->tokens.attackers, limits->max_attackers, out);
    write_members(screen, circle, " ", holds_token, out);
    if (limits->max_value != FRAY_UNLIMITED) {
        fray_text_printf(out, "; value %d held + %d cooling of %d", pressure->tokens.held,
                         pressure->tokens.cooling, limits->max_value);
    }
    write_members(screen, circle, "; queue ", is_queued, out);
    fray_text_append(out, "; ring ");
    write_share(pressure->ring.weight, limits->capacity, out);
    write_members(screen, circle, " ", holds_slot, out);
    write_members(screen, circle, "; outside ", awaits_slot, out);
    fray_text_append(out, "\n");
}

static bool is_pressed(const FrayPressure *pressure)
{
    const FrayTokenSource tokens = pressure->tokens;
    return tokens.attackers + tokens.queued + pressure->ring.waiting > 0 ||
           pressure->ring.holders > 1;
}

static void show_windup(Screen *screen, FrayUnitId id)
{
    const FrayWindup windup = fray_view_unit(screen->view, id).windup;
    const FrayAttackPreview preview =
        fray_view_attack(screen->view, id, windup.target, windup.attack);
    FrayText *out = &screen->out;
    fray_text_append(out, "! ");
    write_id(screen, id, out);
    fray_text_printf(out, " is winding up %s on ",
                     fray_view_unit(screen->view, id).def->attacks[windup.attack].name);
    write_id(screen, windup.target, out);
    fray_text_printf(out, ": %d%% for ", preview.chance);
    write_range(preview.least, preview.most, out);
    fray_text_append(out, " as its next turn starts.\n");
}

void show_dangers(Screen *screen)
{
    const FrayView *view = screen->view;
    size_t lines = 0;
    for (FrayUnitId id = 0; id < fray_view_encounter(view)->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(view, id);
        if (unit.hp > 0 && is_yours(screen, unit) && lines < MOST_LISTED) {
            const FrayPressure pressure = fray_view_pressure(view, id);
            if (is_pressed(&pressure)) {
                Circle circle;
                find_circle(view, id, &circle);
                write_summary(screen, id, &pressure, &circle);
                lines++;
            }
        }
    }
    lines = 0;
    for (FrayUnitId id = 0; id < fray_view_encounter(view)->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(view, id);
        if (unit.presence == FRAY_SEEN && unit.windup.target != FRAY_NONE &&
            fray_view_unit(view, unit.windup.target).presence == FRAY_SEEN &&
            lines++ < MOST_LISTED) {
            show_windup(screen, id);
        }
    }
    write_rows_left_out(lines, &screen->out);
}

static void write_attacker(const Screen *screen, const Attacker *attacker, FrayText *rows)
{
    const FrayStanding *standing = &attacker->standing;
    const FrayUnitDef *def = fray_view_unit(screen->view, attacker->id).def;
    write_id(screen, attacker->id, rows);
    fray_text_printf(rows, "\t%s\t%d\t", def->name, def->weight);
    if (holds_slot(standing)) {
        fray_text_printf(rows, "%d,%d", standing->slot.x, standing->slot.y);
    }
    if (standing->claim == FRAY_CLAIM_NONE) {
        fray_text_append(rows, "\t\t\t");
    } else {
        fray_text_printf(rows, "\t%s\t%d\t",
                         standing->attack == FRAY_NONE ? "" : def->attacks[standing->attack].name,
                         standing->value);
    }
    write_state(screen, attacker->id, &(Remarks){.out = rows});
    fray_text_append(rows, "\n");
}

static void show_slots(Screen *screen, FrayUnitId target, const FrayPressure *pressure)
{
    FrayTile free_slots[FRAY_RING_SLOTS];
    FrayDiagram diagram = {.marks = free_slots};
    for (int32_t i = 0; i < pressure->slot_count; i++) {
        if (pressure->slots[i].holder == FRAY_NONE) {
            free_slots[diagram.mark_count++] = pressure->slots[i].tile;
        }
    }
    diagram.toward = screen->focus = fray_view_unit(screen->view, target).at;
    show_board(screen, diagram);
    fray_text_printf(&screen->out, "%zu of %d slots are free (*). Those with none wait %d away.\n",
                     diagram.mark_count, pressure->slot_count, pressure->settings.danger_radius);
}

void show_pressure(Screen *screen, FrayUnitId target)
{
    const FrayPressure pressure = fray_view_pressure(screen->view, target);
    if (!pressure.limited) {
        fray_text_printf(&screen->out, "Nothing limits how many may attack %s.\n",
                         fray_view_unit(screen->view, target).def->id);
        return;
    }
    Circle circle;
    find_circle(screen->view, target, &circle);
    show_slots(screen, target, &pressure);
    write_summary(screen, target, &pressure, &circle);

    FrayText rows = {0};
    fray_text_append(&rows, circle.count > 0 ? "\t\tweight\tslot\tattack\tvalue\t\n" : "");
    for (size_t i = 0; i < circle.count && i < MOST_LISTED; i++) {
        write_attacker(screen, &circle.attackers[i], &rows);
    }
    fray_text_append_table(&screen->out, &rows);
    write_rows_left_out(circle.count, &screen->out);
}
