/* All about one unit, of any side. */
#include "text/screen.h"

#include <stdlib.h>

static void write_number(const char *name, int32_t number, Remarks *remarks)
{
    if (number > 0) {
        fray_text_printf(remark(remarks), "%s %d", name, number);
    }
}

static void write_flag(const char *words, bool is_set, Remarks *remarks)
{
    if (is_set) {
        fray_text_append(remark(remarks), words);
    }
}

void write_attack(const FrayAttack *attack, int32_t wait, FrayText *rows)
{
    Remarks remarks = {.out = rows, .begun = true};
    fray_text_printf(rows, "\t%s\t%s ", attack->name, attack->heals ? "heals" : "damage");
    write_range(fray_dice_min(attack->amount), fray_dice_max(attack->amount), rows);
    fray_text_printf(rows, ", range %d, accuracy %d, %d ap", attack->range, attack->accuracy,
                     attack->cost);
    write_number("crit", attack->crit, &remarks);
    write_number("area", attack->area, &remarks);
    write_number("stun", attack->stun, &remarks);
    write_number("push", attack->push, &remarks);
    write_number("pull", attack->pull, &remarks);
    write_number("impact", attack->push + attack->pull > 0 ? attack->impact : 0, &remarks);
    write_flag("wind-up", attack->windup, &remarks);
    write_flag("directional", attack->directional, &remarks);
    write_number(wait > 0 ? "ready in" : "cooldown", wait > 0 ? wait : attack->cooldown, &remarks);
    fray_text_append(rows, "\n");
}

static void write_traits(FrayUnit unit, Remarks *remarks)
{
    const FrayUnitDef *def = unit.def;
    write_number("dodge", def->dodge, remarks);
    write_flag("can go on overwatch", def->overwatch, remarks);
    write_flag(unit.can_counter ? "counters a miss" : "has countered in this round", def->counter,
               remarks);
    write_flag("can't be stunned", def->immune & FRAY_IMMUNE_TO_STUN, remarks);
    write_flag("can't be pushed", def->immune & FRAY_IMMUNE_TO_PUSH, remarks);
    write_flag("can't be pulled", def->immune & FRAY_IMMUNE_TO_PULL, remarks);
    write_flag("learns its attackers' habits", def->predictor != NULL, remarks);
}

/* These bind only the AI's sides. */
static void write_pace(const FrayUnitDef *def, Remarks *remarks)
{
    const FrayPace pace = def->pace;
    write_flag("never waits for a token", def->ignores_tokens, remarks);
    if (pace.rest + pace.fluctuation > 0) {
        fray_text_append(remark(remarks), "rests ");
        write_range(pace.rest > pace.fluctuation ? pace.rest - pace.fluctuation : 0,
                    pace.rest + pace.fluctuation, remarks->out);
        fray_text_append(remarks->out, " after attacking");
    }
    if (pace.captain_rest < 0) {
        fray_text_printf(remark(remarks), "allies within %d rest %d less", pace.captain_radius,
                         -pace.captain_rest);
    }
}

static void show_description(Screen *screen, FrayUnitId id)
{
    const FrayUnit unit = fray_view_unit(screen->view, id);
    write_id(screen, id, &screen->out);
    fray_text_printf(&screen->out,
                     ", %s, at %d,%d: %d/%d hp, %d ap, move %d (*), armor %d, evasion %d\n",
                     unit.def->name, unit.at.x, unit.at.y, unit.hp, unit.stats.max_hp, unit.ap,
                     unit.stats.move, unit.stats.armor, unit.stats.evasion);
    FrayText rows = {0};
    for (FrayAttackId attack = 0; attack < unit.def->attack_count; attack++) {
        if (!unit.def->attacks[attack].locked) {
            write_attack(&unit.def->attacks[attack], fray_view_cooldown(screen->view, id, attack),
                         &rows);
        }
    }
    fray_text_append_table(&screen->out, &rows);

    Remarks remarks = {.out = &screen->out};
    write_state(screen, id, &remarks);
    write_traits(unit, &remarks);
    if (fray_view_encounter(screen->view)->sides[unit.side].control == FRAY_AI) {
        write_pace(unit.def, &remarks);
    }
    fray_text_append(&screen->out, remarks.begun ? "\n" : "");
}

typedef size_t TileQuery(const FrayView *view, FrayUnitId unit, FrayTile *tiles, size_t capacity);

/* Returns how many tiles it marked. */
static size_t show_reach(Screen *screen, FrayUnitId unit, TileQuery *reach)
{
    const size_t count = reach(screen->view, unit, NULL, 0);
    FrayTile *tiles = calloc(count + 1, sizeof *tiles);
    if (!tiles) {
        screen->out.failed = true;
        return 0;
    }
    reach(screen->view, unit, tiles, count);
    screen->focus = fray_view_unit(screen->view, unit).at;
    show_board(screen, (FrayDiagram){.toward = screen->focus, .marks = tiles, .mark_count = count});
    free(tiles);
    return count;
}

void show_unit(Screen *screen, FrayUnitId id)
{
    show_reach(screen, id, fray_view_reach);
    show_description(screen, id);
    show_targets(screen, screen->view, id);
    show_threats(screen, screen->view, id);
}

void show_dodge_reach(Screen *screen, FrayUnitId id)
{
    const FrayUnitDef *def = fray_view_unit(screen->view, id).def;
    if (def->dodge == 0) {
        fray_text_printf(&screen->out, "%s can't dodge.\n", def->id);
    } else if (show_reach(screen, id, fray_view_dodge_reach) == 0) {
        fray_text_printf(&screen->out, "%s has nowhere to dodge to.\n", def->id);
    } else {
        fray_text_printf(&screen->out, "%s can dodge to any *, through foes and past overwatch.\n",
                         def->id);
    }
}
