#include "rules/orders.h"

#include "rules/aim.h"
#include "rules/attack.h"
#include "rules/blow.h"
#include "rules/claims.h"
#include "rules/guard.h"
#include "rules/reactions.h"
#include "rules/travel.h"
#include "rules/turns.h"

FrayRefusal fr_check_actor(const FrayView *view, FrayUnitId id)
{
    if (view->progress->over) {
        return FRAY_BATTLE_OVER;
    }
    if (!fr_is_unit(view, id)) {
        return FRAY_NO_SUCH_UNIT;
    }
    if (view->units[id].hp == 0) {
        return FRAY_UNIT_DEAD;
    }
    return fr_in_turn(view, &view->units[id]) ? FRAY_ALLOWED : FRAY_NOT_ITS_TURN;
}

static FrayRefusal check_move(const FrayView *view, Mover mover, Plan *plan)
{
    if (fr_points_left(view, mover.unit) == 0) {
        return FRAY_TOO_FEW_POINTS;
    }
    const FrayRefusal refusal = fr_check_destination(view, mover, plan->order.to);
    if (refusal != FRAY_ALLOWED || plan->path.length > 0) {
        return refusal;
    }
    return fr_find_path(view, mover, plan->order.to, &plan->path);
}

static FrayRefusal check_target(const FrayView *view, FrayUnitId target)
{
    if (!fr_is_unit(view, target)) {
        return FRAY_NO_SUCH_TARGET;
    }
    return view->units[target].hp == 0 ? FRAY_TARGET_DEAD : FRAY_ALLOWED;
}

static FrayRefusal check_attack(const FrayView *view, Plan *plan)
{
    FrayOrder *order = &plan->order;
    FrayRefusal refusal = check_target(view, order->target);
    if (refusal == FRAY_ALLOWED && fr_is_blow(order->blow)) {
        refusal = fr_check_blow(view, order);
    }
    const bool named = order->attack != FRAY_NONE;
    if (refusal == FRAY_ALLOWED) {
        refusal = plan->line_is_clear
                      ? fr_choose_attack(view, order->unit, order->target, &order->attack)
                      : fr_aim(view, order->unit, order->target, &order->attack);
    }
    if (refusal == FRAY_ALLOWED && view->units[order->unit].bound) {
        refusal = fr_check_permission(view, order, named);
    }
    return refusal;
}

static FrayRefusal check_claim(const FrayView *view, FrayOrder *order)
{
    const FrayRefusal refusal = check_target(view, order->target);
    return refusal != FRAY_ALLOWED ? refusal : fr_check_claim(view, order);
}

static FrayRefusal check_by_kind(const FrayView *view, Plan *plan)
{
    const FrayUnitId id = plan->order.unit;
    switch (plan->order.kind) {
    case FRAY_ORDER_HOLD: return FRAY_ALLOWED;
    case FRAY_ORDER_MOVE: return check_move(view, fr_mover(&view->units[id]), plan);
    case FRAY_ORDER_ATTACK: return check_attack(view, plan);
    case FRAY_ORDER_DODGE: return check_move(view, fr_dodger(view, id), plan);
    case FRAY_ORDER_OVERWATCH: return fr_check_overwatch(view, id);
    case FRAY_ORDER_CLAIM: return check_claim(view, &plan->order);
    case FRAY_ORDER_GUARD: return fr_check_guard(view, &plan->order);
    default: return FRAY_NO_SUCH_ORDER;
    }
}

/* A unit that sits out its turn has no points, so only the reason needs putting right. */
FrayRefusal fr_check_action(const FrayView *view, Plan *plan)
{
    const FrayRefusal refusal = check_by_kind(view, plan);
    const Unit *unit = &view->units[plan->order.unit];
    if (refusal == FRAY_ALLOWED || !fr_is_benched(view, unit)) {
        return refusal;
    }
    return fr_turns_stunned(view, unit) > 0 ? FRAY_STUNNED : FRAY_RESTING;
}

FrayRefusal fr_check_order(const FrayView *view, Plan *plan)
{
    if (plan->order.kind == FRAY_ORDER_END || plan->order.kind == FRAY_ORDER_CONCEDE) {
        return view->progress->over ? FRAY_BATTLE_OVER : FRAY_ALLOWED;
    }
    const FrayRefusal refusal = fr_check_actor(view, plan->order.unit);
    return refusal != FRAY_ALLOWED ? refusal : fr_check_action(view, plan);
}

static void apply_action(FrayBattle *battle, const Plan *plan)
{
    const FrayOrder *order = &plan->order;
    Unit *unit = &battle->state.units[order->unit];
    unit->bid.in_a_row = 0;
    switch (order->kind) {
    case FRAY_ORDER_MOVE: fr_move(battle, order->unit, &plan->path, GAIT_MOVE); break;
    case FRAY_ORDER_DODGE: fr_move(battle, order->unit, &plan->path, GAIT_DODGE); break;
    case FRAY_ORDER_ATTACK: fr_attack(battle, order); break;
    case FRAY_ORDER_OVERWATCH:
        fr_start_overwatch(battle, order->unit, unit->ap);
        unit->ap = 0;
        break;
    default: unit->ap = 0; break;
    }
}

void fr_apply_order(FrayBattle *battle, const Plan *plan)
{
    switch (plan->order.kind) {
    case FRAY_ORDER_END: fr_end_turn(battle); break;
    case FRAY_ORDER_CONCEDE: fr_concede(battle); break;
    case FRAY_ORDER_CLAIM: fr_claim(battle, &plan->order); break;
    case FRAY_ORDER_GUARD:
        fr_set_guard(battle, plan->order.unit, plan->order.blow.direction);
        break;
    default: apply_action(battle, plan); break;
    }
    if (battle->work.losses) {
        fr_count_losses(battle);
    }
}
