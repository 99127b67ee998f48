#include "refusal.h"

/* The fewest tiles of move or range that cover so many points: the inverse of fray_points. */
static int32_t tiles_for(int32_t points)
{
    return points / 2;
}

static void write_move_details(const FrayView *view, FrayOrder order, FrayRefusal refusal,
                               FrayText *out)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    const FrayUnit unit = fray_view_unit(view, order.unit);
    if (refusal == FRAY_OFF_THE_MAP) {
        fray_text_printf(out, " (it runs from 0,0 to %d,%d)", encounter->width - 1,
                         encounter->height - 1);
    } else if (refusal == FRAY_TILE_BLOCKED) {
        fray_text_printf(out, " (%s)", encounter->terrains[fray_view_terrain(view, order.to)].name);
    } else if (refusal == FRAY_TILE_TAKEN) {
        fray_text_printf(out, " (%s)", encounter->units[fray_view_unit_at(view, order.to)].id);
    } else if (refusal == FRAY_TOO_FAR) {
        const bool dodges = order.kind == FRAY_ORDER_DODGE;
        const int32_t reach = dodges ? unit.def->dodge : unit.stats.move;
        const int32_t points = fray_view_walking_distance(view, unit.at, order.to);
        if (points == FRAY_NONE) {
            fray_text_append(out, " (nor in any number of them)");
        } else if (tiles_for(points) > reach) {
            fray_text_printf(out, " (the walk is %d tiles, and %s %s %d)", tiles_for(points),
                             unit.def->id, dodges ? "dodges" : "moves", reach);
        } else {
            fray_text_append(out, " (foes are in the way)");
        }
    }
}

static void write_attack_details(const FrayView *view, FrayOrder order, FrayRefusal refusal,
                                 FrayText *out)
{
    const FrayUnit unit = fray_view_unit(view, order.unit);
    const FrayUnit target = fray_view_unit(view, order.target);
    const FrayAttackPreview preview =
        fray_view_blow(view, order.unit, order.target, order.attack, order.blow);
    const FrayAttackId id = preview.attack;
    if (id == FRAY_NONE) {
        return;
    }
    const FrayAttack *attack = &unit.def->attacks[id];
    if (refusal == FRAY_TOO_FEW_POINTS) {
        fray_text_printf(out, " (%s costs %d, and %s has %d)", attack->name, preview.cost,
                         unit.def->id, unit.ap);
    } else if (refusal == FRAY_COOLING_DOWN) {
        const int32_t turns = fray_view_cooldown(view, order.unit, id);
        fray_text_printf(out, " (%s is ready in %d turn%s)", attack->name, turns,
                         turns == 1 ? "" : "s");
    } else if (refusal == FRAY_OUT_OF_RANGE) {
        fray_text_printf(out, " (%s is %d tiles away, and %s reaches %d)", target.def->id,
                         tiles_for(fray_distance(unit.at, target.at)), attack->name, attack->range);
    } else if (refusal == FRAY_NO_LINE_OF_FIRE) {
        fray_text_printf(out, " (%s is in the way)",
                         fray_view_sight(view, unit.at, target.at) ? "a unit" : "terrain");
    }
}

void write_refusal(const FrayView *view, FrayOrder order, FrayRefusal refusal, FrayText *out)
{
    const bool at_itself = refusal == FRAY_TARGET_IS_ALLY && order.target == order.unit;
    fray_text_append(out, at_itself ? "a unit can't attack itself" : fray_refusal_text(refusal));
    if (refusal == FRAY_NOT_ITS_TURN && !fray_view_status(view).exploring) {
        fray_text_printf(out, " (it is %s's)",
                         fray_view_encounter(view)->sides[fray_view_status(view).turn].name);
    } else if (order.kind == FRAY_ORDER_MOVE || order.kind == FRAY_ORDER_DODGE) {
        write_move_details(view, order, refusal, out);
    } else if (order.kind == FRAY_ORDER_ATTACK) {
        write_attack_details(view, order, refusal, out);
    }
}
