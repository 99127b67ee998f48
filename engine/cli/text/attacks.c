/* Whom a unit could attack and with what odds, and who could attack it. */
#include "text/screen.h"

/* As `65% (accuracy 85 - cover 20)`. */
static void write_chance(const FrayAttackPreview *preview, FrayText *out)
{
    fray_text_printf(out, "%d%%", preview->chance);
    if (preview->evasion == 0 && preview->cover == 0) {
        return;
    }
    fray_text_printf(out, " (accuracy %d", preview->accuracy);
    if (preview->evasion != 0) {
        fray_text_printf(out, " - evasion %d", preview->evasion);
    }
    if (preview->cover != 0) {
        fray_text_printf(out, " - cover %d", preview->cover);
    }
    fray_text_append(out, ")");
}

/* Everyone else in the area. */
static void write_bystanders(const Screen *screen, const FrayView *view, FrayOrder order,
                             Remarks *remarks)
{
    FrayUnitId victims[MOST_LISTED];
    const size_t count =
        fray_view_victims(view, order.unit, order.target, order.attack, victims, MOST_LISTED);
    for (size_t i = 1; i < count && i < MOST_LISTED; i++) {
        FrayText *out = remark(remarks);
        fray_text_append(out, i == 1 ? "also " : "");
        write_id(screen, victims[i], out);
        fray_text_append(out, fray_view_are_foes(view, order.unit, victims[i]) ? "" : " (ally)");
    }
    write_left_out(count, remarks->out);
}

static void write_slide(const FrayAttack *attack, FrayTile from, FraySlide slide, Remarks *remarks)
{
    if (!fray_same_tile(slide.to, from)) {
        fray_text_printf(remark(remarks), "%s to %d,%d%s", attack->push > 0 ? "pushes" : "pulls",
                         slide.to.x, slide.to.y, slide.falls ? " where it FALLS" : "");
    }
    if (slide.impact > 0) {
        fray_text_printf(remark(remarks), "%d more on impact", slide.impact);
    }
}

/* What a hit, or a miss, does besides damage. */
static void write_effects(const FrayAttack *attack, FrayUnit target,
                          const FrayAttackPreview *preview, Remarks *remarks)
{
    if (attack->windup) {
        fray_text_append(remark(remarks), "lands next turn");
    }
    if (preview->stun > 0) {
        fray_text_printf(remark(remarks), "stuns for %d turn%s", preview->stun,
                         plural(preview->stun));
    }
    if (attack->push > 0 || attack->pull > 0) {
        write_slide(attack, target.at, preview->slide, remarks);
    }
    if (preview->resisted) {
        fray_text_append(remark(remarks), "immune");
    }
    if (preview->breaks_windup) {
        fray_text_append(remark(remarks), "breaks its wind-up");
    }
    if (preview->countered && preview->chance < 100) {
        fray_text_append(remark(remarks), "a miss is countered");
    }
}

static const char attack_headings[] = "target\twith\tto hit\tdamage\tcrit\tkill\t\n";

static void write_attack_row(const Screen *screen, const FrayView *view, FrayOrder order,
                             FrayText *rows)
{
    const FrayAttackPreview preview =
        fray_view_blow(view, order.unit, order.target, order.attack, order.blow);
    const FrayAttack *attack = &fray_view_unit(view, order.unit).def->attacks[preview.attack];
    const FrayUnit target = fray_view_unit(view, order.target);

    write_id(screen, order.target, rows);
    fray_text_printf(rows, "\t%s\t", attack->name);
    write_chance(&preview, rows);
    fray_text_append(rows, attack->heals ? "\theals " : "\t");
    write_range(preview.least, preview.most, rows);
    fray_text_printf(rows, "\t%d%%%s\t%d%%\t", preview.crit, preview.flanked ? " flanked" : "",
                     preview.kill);
    Remarks remarks = {.out = rows};
    write_effects(attack, target, &preview, &remarks);
    if (!preview.futile) {
        write_bystanders(screen, view, order, &remarks);
    } else if (preview.stun == 0 && attack->push == 0 && attack->pull == 0) {
        fray_text_printf(remark(&remarks), "WASTED: it would %s",
                         attack->heals ? "heal nothing" : "do no damage");
    }
    fray_text_append(rows, "\n");
}

void show_attack(Screen *screen, FrayOrder order)
{
    const FrayAttackId attack =
        fray_view_blow(screen->view, order.unit, order.target, order.attack, order.blow).attack;
    FrayText rows = {0};
    fray_text_append(&rows, attack_headings);
    write_attack_row(screen, screen->view, order, &rows);
    fray_text_append_table(&screen->out, &rows);
    if (order.blow.direction != FRAY_NO_DIRECTION) {
        show_parry(screen, order);
    } else if (fray_view_unit(screen->view, order.unit).def->attacks[attack].directional) {
        show_blows(screen, order);
    }
    if (fray_view_status(screen->view).exploring &&
        fray_view_are_foes(screen->view, order.unit, order.target)) {
        fray_text_append(&screen->out, "It is an ambush: combat starts, with your side first.\n");
    }
}

/* What it could do now or, out of its turn, in its next. Healing is offered only to the hurt. */
static bool is_worth_listing(const FrayView *view, FrayOrder order)
{
    const FrayUnit unit = fray_view_unit(view, order.unit);
    const FrayUnit target = fray_view_unit(view, order.target);
    const FrayAttack *attack = &unit.def->attacks[order.attack];
    const bool is_foe = fray_view_are_foes(view, order.unit, order.target);
    const bool is_wanted = attack->heals ? !is_foe && target.hp < target.stats.max_hp : is_foe;
    return is_wanted && !attack->locked && target.presence == FRAY_SEEN && target.hp > 0 &&
           attack->cost <= unit.ap && fray_view_cooldown(view, order.unit, order.attack) == 0 &&
           fray_view_attack(view, order.unit, order.target, order.attack).lined_up;
}

void show_targets(Screen *screen, const FrayView *view, FrayUnitId unit)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    FrayText rows = {0};
    size_t count = 0;
    for (FrayUnitId target = 0; target < encounter->unit_count; target++) {
        for (FrayAttackId attack = 0; attack < encounter->units[unit].attack_count; attack++) {
            const FrayOrder order = fray_order_attack(unit, target, attack);
            if (is_worth_listing(view, order) && count++ < MOST_LISTED) {
                fray_text_append(&rows, count == 1 ? attack_headings : "");
                write_attack_row(screen, view, order, &rows);
            }
        }
    }
    fray_text_append_table(&screen->out, &rows);
    if (count == 0) {
        fray_text_append(&screen->out, "No attack is possible from there this turn.\n");
    }
    write_rows_left_out(count, &screen->out);
}

static void write_threats(const Screen *screen, const FrayThreat *threats, size_t count,
                          bool must_move, const char *heading, FrayText *out)
{
    size_t listed = 0;
    for (size_t i = 0; i < count; i++) {
        if (threats[i].must_move == must_move && listed++ < MOST_LISTED) {
            fray_text_append(out, listed == 1 ? heading : ", ");
            write_id(screen, threats[i].foe, out);
        }
    }
    write_left_out(listed, out);
    fray_text_append(out, listed > 0 ? ".\n" : "");
}

void show_threats(Screen *screen, const FrayView *view, FrayUnitId unit)
{
    FrayThreat threats[FRAY_MAX_UNITS];
    const size_t count = fray_view_threats(view, unit, threats, FRAY_MAX_UNITS);
    write_threats(screen, threats, count, false, "Threatened by ", &screen->out);
    write_threats(screen, threats, count, true, "Threatened after a move by ", &screen->out);
    if (count == 0) {
        fray_text_printf(&screen->out, "No %sfoe threatens it there.\n",
                         fray_view_encounter(view)->fog ? "known " : "");
    }
}
