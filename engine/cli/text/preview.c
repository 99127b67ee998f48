/* What a unit could do, and what an order would do, before the player commits to it. */
#include "refusal.h"
#include "text/screen.h"

#include <stdlib.h>

enum { MOST_LISTED = 12 };

static void write_range(int32_t least, int32_t most, FrayText *out)
{
    fray_text_printf(out, "%d", least);
    if (most != least) {
        fray_text_printf(out, "-%d", most);
    }
}

static void write_left_out(size_t count, FrayText *out)
{
    if (count > MOST_LISTED) {
        fray_text_printf(out, " and %zu more", count - MOST_LISTED);
    }
}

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
                             FrayText *out)
{
    FrayUnitId victims[MOST_LISTED];
    const size_t count =
        fray_view_victims(view, order.unit, order.target, order.attack, victims, MOST_LISTED);
    for (size_t i = 1; i < count && i < MOST_LISTED; i++) {
        const FrayUnit victim = fray_view_unit(view, victims[i]);
        fray_text_append(out, i == 1 ? "also " : ", ");
        write_in_side_color(screen, victim.side, victim.def->id, out);
        fray_text_append(out, fray_view_are_foes(view, order.unit, victims[i]) ? "" : " (ally)");
    }
    write_left_out(count, out);
}

static const char attack_headings[] = "target\twith\tto hit\tdamage\tcrit\tkill\n";

static void write_attack_row(const Screen *screen, const FrayView *view, FrayOrder order,
                             FrayText *rows)
{
    const FrayAttackPreview preview =
        fray_view_attack(view, order.unit, order.target, order.attack);
    const FrayAttack *attack = &fray_view_unit(view, order.unit).def->attacks[preview.attack];
    const FrayUnit target = fray_view_unit(view, order.target);

    write_in_side_color(screen, target.side, target.def->id, rows);
    fray_text_printf(rows, "\t%s\t", attack->name);
    write_chance(&preview, rows);
    fray_text_append(rows, attack->heals ? "\theals " : "\t");
    write_range(preview.least, preview.most, rows);
    fray_text_printf(rows, "\t%d%%%s\t%d%%\t", preview.crit, preview.flanked ? " flanked" : "",
                     preview.kill);
    if (preview.futile) {
        fray_text_printf(rows, "WASTED: it would %s",
                         attack->heals ? "heal nothing" : "do no damage");
    } else {
        write_bystanders(screen, view, order, rows);
    }
    fray_text_append(rows, "\n");
}

/* What it could do now or, out of its turn, in its next. Healing is offered only to the hurt. */
static bool is_worth_listing(const FrayView *view, FrayOrder order)
{
    const FrayUnit unit = fray_view_unit(view, order.unit);
    const FrayUnit target = fray_view_unit(view, order.target);
    const FrayAttack *attack = &unit.def->attacks[order.attack];
    const bool is_foe = fray_view_are_foes(view, order.unit, order.target);
    const bool is_wanted = attack->heals ? !is_foe && target.hp < target.stats.max_hp : is_foe;
    return is_wanted && target.hp > 0 && attack->cost <= unit.ap &&
           fray_view_cooldown(view, order.unit, order.attack) == 0 &&
           fray_view_attack(view, order.unit, order.target, order.attack).lined_up;
}

static void show_targets(Screen *screen, const FrayView *view, FrayUnitId unit)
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
    } else if (count > MOST_LISTED) {
        fray_text_printf(&screen->out, "... and %zu more.\n", count - MOST_LISTED);
    }
}

static void show_threats(Screen *screen, const FrayView *view, FrayUnitId unit)
{
    FrayText *out = &screen->out;
    FrayThreat threats[MOST_LISTED];
    const size_t count = fray_view_threats(view, unit, threats, MOST_LISTED);
    fray_text_append(out, count > 0 ? "Threatened by " : "No foe threatens it there");
    for (size_t i = 0; i < count && i < MOST_LISTED; i++) {
        const FrayUnit foe = fray_view_unit(view, threats[i].foe);
        fray_text_append(out, i > 0 ? ", " : "");
        write_in_side_color(screen, foe.side, foe.def->id, out);
        fray_text_append(out, threats[i].must_move ? " (after a move)" : "");
    }
    write_left_out(count, out);
    fray_text_append(out, ".\n");
}

static void write_attack(const FrayAttack *attack, int32_t wait, FrayText *rows)
{
    fray_text_printf(rows, "\t%s\t%s ", attack->name, attack->heals ? "heals" : "damage");
    write_range(fray_dice_min(attack->amount), fray_dice_max(attack->amount), rows);
    fray_text_printf(rows, ", range %d, accuracy %d, %d ap", attack->range, attack->accuracy,
                     attack->cost);
    if (attack->crit > 0) {
        fray_text_printf(rows, ", crit %d", attack->crit);
    }
    if (attack->area > 0) {
        fray_text_printf(rows, ", area %d", attack->area);
    }
    if (wait > 0) {
        fray_text_printf(rows, ", ready in %d", wait);
    } else if (attack->cooldown > 0) {
        fray_text_printf(rows, ", cooldown %d", attack->cooldown);
    }
    fray_text_append(rows, "\n");
}

static void show_reach(Screen *screen, FrayUnitId unit)
{
    const size_t count = fray_view_reach(screen->view, unit, NULL, 0);
    FrayTile *tiles = calloc(count + 1, sizeof *tiles);
    if (!tiles) {
        screen->out.failed = true;
        return;
    }
    fray_view_reach(screen->view, unit, tiles, count);
    show_board(screen, (FrayDiagram){.toward = screen->focus, .marks = tiles, .mark_count = count});
    free(tiles);
}

void show_unit(Screen *screen, FrayUnitId id)
{
    const FrayUnit unit = fray_view_unit(screen->view, id);
    if (unit.hp == 0) {
        fray_text_printf(&screen->out, "%s is dead.\n", unit.def->id);
        return;
    }
    screen->focus = unit.at;
    show_reach(screen, id);
    write_in_side_color(screen, unit.side, unit.def->id, &screen->out);
    fray_text_printf(&screen->out,
                     ", %s, at %d,%d: %d/%d hp, %d ap, move %d (*), armor %d, evasion %d\n",
                     unit.def->name, unit.at.x, unit.at.y, unit.hp, unit.stats.max_hp, unit.ap,
                     unit.stats.move, unit.stats.armor, unit.stats.evasion);
    FrayText rows = {0};
    for (FrayAttackId attack = 0; attack < unit.def->attack_count; attack++) {
        write_attack(&unit.def->attacks[attack], fray_view_cooldown(screen->view, id, attack),
                     &rows);
    }
    fray_text_append_table(&screen->out, &rows);
    show_targets(screen, screen->view, id);
    show_threats(screen, screen->view, id);
}

static void show_move(Screen *screen, FrayOrder order)
{
    FrayPath path;
    fray_view_path(screen->view, order.unit, order.to, &path);
    screen->focus = order.to;
    show_board(screen, (FrayDiagram){.toward = fray_view_unit(screen->view, order.unit).at,
                                     .marks = path.tiles,
                                     .mark_count = (size_t)path.length,
                                     .marks_are_path = true});
    const FrayView *after = fray_view_after_move(screen->view, order.unit, order.to);
    if (!after) {
        screen->out.failed = true;
        return;
    }
    const FrayUnit unit = fray_view_unit(after, order.unit);
    fray_text_printf(&screen->out, "%s would stand at %d,%d (@) with %d ap left.\n", unit.def->id,
                     unit.at.x, unit.at.y, unit.ap);
    show_targets(screen, after, order.unit);
    show_threats(screen, after, order.unit);
}

void show_preview(Screen *screen, FrayOrder order)
{
    const FrayRefusal refusal = fray_view_check(screen->view, order);
    if (refusal != FRAY_ALLOWED) {
        fray_text_append(&screen->out, "It would be refused: ");
        write_refusal(screen->view, order, refusal, &screen->out);
        fray_text_append(&screen->out, ".\n");
    } else if (order.kind == FRAY_ORDER_MOVE) {
        show_move(screen, order);
    } else if (order.kind == FRAY_ORDER_ATTACK) {
        FrayText rows = {0};
        fray_text_append(&rows, attack_headings);
        write_attack_row(screen, screen->view, order, &rows);
        fray_text_append_table(&screen->out, &rows);
    } else {
        fray_text_append(&screen->out, "It is allowed.\n");
    }
}
