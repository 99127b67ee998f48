#include "rules/orders.h"

#include "rules/aim.h"
#include "rules/attack.h"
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

static FrayRefusal check_move(const FrayView *view, Plan *plan)
{
    const Unit *unit = &view->units[plan->order.unit];
    if (fr_points_left(view, unit) == 0) {
        return FRAY_TOO_FEW_POINTS;
    }
    const FrayRefusal refusal = fr_check_destination(view, unit, plan->order.to);
    if (refusal != FRAY_ALLOWED || plan->path.length > 0) {
        return refusal;
    }
    return fr_find_path(view, unit, plan->order.to, &plan->path);
}

static FrayRefusal check_attack(const FrayView *view, Plan *plan)
{
    FrayOrder *order = &plan->order;
    if (!fr_is_unit(view, order->target)) {
        return FRAY_NO_SUCH_TARGET;
    }
    if (view->units[order->target].hp == 0) {
        return FRAY_TARGET_DEAD;
    }
    return plan->line_is_clear ? fr_choose_attack(view, order->unit, order->target, &order->attack)
                               : fr_aim(view, order->unit, order->target, &order->attack);
}

FrayRefusal fr_check_action(const FrayView *view, Plan *plan)
{
    switch (plan->order.kind) {
    case FRAY_ORDER_HOLD: return FRAY_ALLOWED;
    case FRAY_ORDER_MOVE: return check_move(view, plan);
    case FRAY_ORDER_ATTACK: return check_attack(view, plan);
    default: return FRAY_NO_SUCH_ORDER;
    }
}

FrayRefusal fr_check_order(const FrayView *view, Plan *plan)
{
    if (plan->order.kind == FRAY_ORDER_END || plan->order.kind == FRAY_ORDER_CONCEDE) {
        return view->progress->over ? FRAY_BATTLE_OVER : FRAY_ALLOWED;
    }
    const FrayRefusal refusal = fr_check_actor(view, plan->order.unit);
    return refusal != FRAY_ALLOWED ? refusal : fr_check_action(view, plan);
}

void fr_apply_order(FrayBattle *battle, const Plan *plan)
{
    const FrayOrder *order = &plan->order;
    switch (order->kind) {
    case FRAY_ORDER_HOLD: battle->state.units[order->unit].ap = 0; break;
    case FRAY_ORDER_MOVE: fr_move(battle, order->unit, &plan->path); break;
    case FRAY_ORDER_ATTACK:
        if (fr_attack(battle, order->unit, order->target, order->attack)) {
            fr_count_losses(battle);
        }
        break;
    case FRAY_ORDER_END: fr_end_turn(battle); break;
    case FRAY_ORDER_CONCEDE: fr_concede(battle); break;
    }
}
