/* Directional attacks: what each blow does, and guards. */
#include "text/screen.h"

/* Directions that do the same share a row. */
typedef struct Line {
    const char *names;
    FrayDirection direction;
} Line;

enum { HIGH, LEVEL, THRUST, LOW, LINE_COUNT };

static const Line lines[LINE_COUNT] = {
    [HIGH] = {"up-left, up, up-right", FRAY_UP},
    [LEVEL] = {"left, right", FRAY_LEFT},
    [THRUST] = {"thrust", FRAY_THRUST},
    [LOW] = {"down-left, down, down-right", FRAY_DOWN},
};

static void write_parry(const FrayDuelRules *rules, FrayStyle style, FrayText *rows)
{
    if (style == FRAY_QUICK) {
        fray_text_append(rows, "no damage, and the defender counters");
    } else if (style == FRAY_STRONG) {
        fray_text_printf(rows, "%d%% of that gets through", rules->strong_parried);
    } else {
        fray_text_printf(rows, "the defender bites: stunned %d", rules->feint_stun);
    }
}

void show_duel_rules(Screen *screen)
{
    const FrayDuelRules *rules = &fray_view_encounter(screen->view)->duel;
    FrayText rows = {0};
    fray_text_printf(&rows, "direction\n\t%s\t%d%% damage, %+d accuracy\n", lines[HIGH].names,
                     rules->high_damage, rules->high_accuracy);
    fray_text_printf(&rows, "\t%s\tplain\n", lines[LEVEL].names);
    fray_text_printf(&rows, "\t%s\tignores %d armor\n", lines[THRUST].names, rules->thrust_pierce);
    fray_text_printf(&rows, "\t%s\t%d%% damage, %+d accuracy\n", lines[LOW].names,
                     rules->low_damage, rules->low_accuracy);
    fray_text_append_table(&screen->out, &rows);

    rows = (FrayText){0};
    fray_text_append(&rows, "style\tif the guard is elsewhere\tif it matches\n");
    for (FrayStyle style = FRAY_QUICK; style < FRAY_STYLE_COUNT; style++) {
        fray_text_printf(&rows, "  %s\t", fray_style_name(style));
        if (style == FRAY_QUICK) {
            fray_text_append(&rows, "a plain attack\t");
        } else if (style == FRAY_STRONG) {
            fray_text_printf(&rows, "%d%% damage, for %d more ap\t", rules->strong_damage,
                             rules->strong_cost);
        } else {
            fray_text_printf(&rows, "%d%% damage\t", rules->feint_damage);
        }
        write_parry(rules, style, &rows);
        fray_text_append(&rows, "\n");
    }
    fray_text_append_table(&screen->out, &rows);
    fray_text_append(&screen->out, "A guard is free, secret, and covers one direction. A foe that "
                                   "learns habits\npicks its guard from your earlier blows, and "
                                   "won't bite on a feint it expected.\nHow sure it is, is how "
                                   "often it acts on its guess: otherwise it guards at random.\n");
}

static void write_line(const FrayView *view, FrayOrder order, Line line, FrayText *rows)
{
    for (FrayStyle style = FRAY_QUICK; style < FRAY_STYLE_COUNT; style++) {
        const FrayAttackPreview preview = fray_view_blow(
            view, order.unit, order.target, order.attack, (FrayBlow){style, line.direction});
        if (style == FRAY_QUICK) {
            fray_text_printf(rows, "%s\t%d%%", line.names, preview.chance);
        }
        fray_text_append(rows, "\t");
        write_range(preview.least, preview.most, rows);
        if (preview.kill > 0) {
            fray_text_printf(rows, " (kill %d%%)", preview.kill);
        }
    }
    fray_text_append(rows, "\n");
}

static bool is_guardable(const Screen *screen, FrayOrder order, FrayBlow blow)
{
    return fray_view_blow(screen->view, order.unit, order.target, order.attack, blow).guardable;
}

/* Returns false, having said so, if no guard would stop the blow. */
static bool check_guardable(Screen *screen, FrayOrder order, FrayBlow blow)
{
    if (is_guardable(screen, order, blow)) {
        return true;
    }
    write_id(screen, order.target, &screen->out);
    fray_text_append(&screen->out, is_guardable(screen, order, (FrayBlow){FRAY_QUICK, FRAY_LEFT})
                                       ? " won't bite on a feint now.\n"
                                       : " can't parry or bite now.\n");
    return false;
}

void show_blows(Screen *screen, FrayOrder order)
{
    FrayText rows = {0};
    fray_text_append(&rows, "unless parried\tto hit");
    for (FrayStyle style = FRAY_QUICK; style < FRAY_STYLE_COUNT; style++) {
        const FrayAttackPreview preview = fray_view_blow(
            screen->view, order.unit, order.target, order.attack, (FrayBlow){style, FRAY_LEFT});
        fray_text_printf(&rows, "\t%s, %d ap", fray_style_name(style), preview.cost);
    }
    fray_text_append(&rows, "\n");
    for (size_t i = 0; i < LINE_COUNT; i++) {
        write_line(screen->view, order, lines[i], &rows);
    }
    fray_text_append_table(&screen->out, &rows);
    fray_text_append(
        &screen->out,
        "With no style and direction it is quick left. 'blows' says what a parry does.\n");
    check_guardable(screen, order, (FrayBlow){FRAY_FEINT, FRAY_LEFT});
}

void show_parry(Screen *screen, FrayOrder order)
{
    const FrayBlow blow = order.blow;
    if (!check_guardable(screen, order, blow)) {
        return;
    }
    fray_text_printf(&screen->out, "If the guard is %s: ", fray_direction_name(blow.direction));
    write_parry(&fray_view_encounter(screen->view)->duel, blow.style, &screen->out);
    fray_text_append(&screen->out, ".\n");
}

void show_guard(Screen *screen, FrayOrder order)
{
    write_id(screen, order.unit, &screen->out);
    if (order.blow.direction == FRAY_NO_DIRECTION) {
        fray_text_append(&screen->out, " would parry nothing, and bite on no feint.\n");
    } else {
        fray_text_printf(&screen->out,
                         " would parry blows from '%s' alone, and bite on a feint there.\n",
                         fray_direction_name(order.blow.direction));
    }
}

static bool is_duellist(const FrayUnitDef *def, bool counts_locked)
{
    for (FrayAttackId i = 0; i < def->attack_count; i++) {
        if (def->attacks[i].directional && (counts_locked || !def->attacks[i].locked)) {
            return true;
        }
    }
    return false;
}

bool may_have_duels(const FrayEncounter *encounter)
{
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        if (is_duellist(&encounter->units[id], true)) {
            return true;
        }
    }
    return false;
}

bool has_duels(const FrayView *view)
{
    for (FrayUnitId id = 0; id < fray_view_encounter(view)->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(view, id);
        if (unit.presence != FRAY_UNKNOWN && is_duellist(unit.def, false)) {
            return true;
        }
    }
    return false;
}
