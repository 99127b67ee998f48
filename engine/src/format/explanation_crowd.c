#include "format/explanation_crowd.h"

enum { MOST_ATTACKERS = 12 };

/* Clauses with a mark between them. */
typedef struct Clauses {
    FrayText *out;
    size_t start;
} Clauses;

static FrayText *next_clause(Clauses clauses)
{
    fray_text_append(clauses.out, clauses.out->length > clauses.start ? "; " : "");
    return clauses.out;
}

static void add_turns(Clauses clauses, const char *what, int32_t turns)
{
    if (turns > 0) {
        fray_text_printf(next_clause(clauses), "%s for %d turn%s", what, turns,
                         turns == 1 ? "" : "s");
    }
}

static void add_standing(Clauses clauses, FrayStanding standing, const char *target)
{
    if (standing.used_value > 0) {
        fray_text_printf(next_clause(clauses), "has used value %d on %s", standing.used_value,
                         target);
    }
    if (standing.claim == FRAY_CLAIM_GRANTED) {
        fray_text_printf(next_clause(clauses), "holds a token of value %d on %s", standing.value,
                         target);
    } else if (standing.claim == FRAY_CLAIM_QUEUED) {
        fray_text_printf(next_clause(clauses), "number %d in the queue for %s", standing.place,
                         target);
    }
    if (standing.seat == FRAY_SEAT_TAKEN) {
        fray_text_printf(next_clause(clauses), "has the slot at %d,%d", standing.slot.x,
                         standing.slot.y);
    } else if (standing.seat == FRAY_SEAT_WAITING) {
        fray_text_printf(next_clause(clauses), "waits for a slot beside %s", target);
    }
}

void fr_write_condition(const FrayView *view, FrayUnitId id, FrayText *out)
{
    const FrayUnitDef *units = fray_view_encounter(view)->units;
    const FrayUnit unit = fray_view_unit(view, id);
    const FrayStanding standing = fray_view_standing(view, id);
    const Clauses clauses = {out, out->length};
    add_turns(clauses, "stunned", unit.stunned);
    add_turns(clauses, "resting", unit.resting);
    if (unit.windup.target != FRAY_NONE) {
        fray_text_printf(next_clause(clauses), "winding up %s at %s",
                         unit.def->attacks[unit.windup.attack].name, units[unit.windup.target].id);
    }
    if (unit.guard != FRAY_NO_DIRECTION) {
        fray_text_printf(next_clause(clauses), "guarding %s", fray_direction_name(unit.guard));
    }
    if (standing.target != FRAY_NONE) {
        add_standing(clauses, standing, units[standing.target].id);
    }
    const struct {
        bool holds;
        const char *text;
    } flags[] = {
        {unit.watching, "on overwatch"},
        {unit.unaware, "not yet alerted"},
        {standing.robbed, "can't be robbed again until it attacks"},
        {standing.stepping_back, "rotated out of the ring"},
    };
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++) {
        if (flags[i].holds) {
            fray_text_append(next_clause(clauses), flags[i].text);
        }
    }
}

static void write_limit(int32_t limit, FrayText *out)
{
    if (limit != FRAY_UNLIMITED) {
        fray_text_printf(out, " (limit %d)", limit);
    }
}

static void write_totals(const FrayPressure *pressure, const char *target, FrayText *out)
{
    const FrayLimits *limits = &pressure->settings.limits;
    fray_text_printf(out, "Tokens on %s: %d attacking", target, pressure->tokens.attackers);
    write_limit(limits->max_attackers, out);
    fray_text_printf(out, ", %d queued; value %d held + %d cooling", pressure->tokens.queued,
                     pressure->tokens.held, pressure->tokens.cooling);
    write_limit(limits->max_value, out);
    fray_text_printf(out, "\nRing round %s: %d of %d slots taken, %d waiting; weight %d", target,
                     pressure->ring.holders, pressure->slot_count, pressure->ring.waiting,
                     pressure->ring.weight);
    write_limit(limits->capacity, out);
    fray_text_append(out, "\n");
}

static void write_attacker(const FrayUnitDef *def, FrayStanding standing, FrayText *rows)
{
    fray_text_printf(rows, "%s\t", def->id);
    switch (standing.claim) {
    case FRAY_CLAIM_QUEUED: fray_text_printf(rows, "queued, number %d", standing.place); break;
    case FRAY_CLAIM_GRANTED: fray_text_append(rows, "granted"); break;
    case FRAY_CLAIM_WINDING_UP: fray_text_append(rows, "winding up"); break;
    case FRAY_CLAIM_NONE: fray_text_append(rows, standing.used_value > 0 ? "used" : "-"); break;
    }
    const int32_t claimed = standing.claim == FRAY_CLAIM_NONE ? 0 : standing.value;
    fray_text_printf(rows, "\t%d\t", claimed + standing.used_value);
    if (standing.seat == FRAY_SEAT_TAKEN) {
        fray_text_printf(rows, "%d,%d", standing.slot.x, standing.slot.y);
    } else {
        fray_text_append(rows, standing.seat == FRAY_SEAT_WAITING ? "waiting" : "-");
    }
    fray_text_printf(rows, "\t%d\n", def->weight);
}

void fr_write_crowd(const FrayView *view, FrayUnitId target, FrayUnitId asker, FrayText *out)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    const FrayPressure pressure = fray_view_pressure(view, target);
    if (!pressure.limited) {
        return;
    }
    write_totals(&pressure, encounter->units[target].id, out);
    FrayText rows = {0};
    int32_t listed = 0;
    int32_t left_out = 0;
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayStanding standing = fray_view_standing(view, id);
        if (standing.target != target) {
            continue;
        }
        const bool waits =
            standing.claim == FRAY_CLAIM_QUEUED || standing.seat == FRAY_SEAT_WAITING;
        if (id != asker &&
            (waits ? standing.place > MOST_ATTACKERS / 2 : listed >= MOST_ATTACKERS)) {
            left_out++;
            continue;
        }
        fray_text_append(&rows, rows.length == 0 ? "attacker\ttoken\tvalue\tslot\tweight\n" : "");
        write_attacker(&encounter->units[id], standing, &rows);
        listed += !waits;
    }
    fray_text_append_table(out, &rows);
    if (left_out > 0) {
        fray_text_printf(out, "... and %d more.\n", left_out);
    }
    fray_text_append(out, "\n");
}
