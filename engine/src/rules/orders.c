#include "rules/orders.h"

#include "rules/aim.h"
#include "rules/attack.h"
#include "rules/blow.h"
#include "rules/claims.h"
#include "rules/footpath.h"
#include "rules/guard.h"
#include "rules/reactions.h"
#include "rules/real_time.h"
#include "rules/stroll.h"
#include "rules/travel.h"
#include "rules/turns.h"
#include "rules/victory.h"

static FrayRefusal check_actor(const FrayView *view, FrayUnitId id)
{
    if (!fr_is_unit(view, id)) {
        return FRAY_NO_SUCH_UNIT;
    }
    const Unit *unit = &view->units[id];
    if (unit->hp == 0 && unit->presence == FRAY_SEEN) {
        return FRAY_UNIT_DEAD;
    }
    const bool in_play = view->progress->exploring
                             ? view->encounter->sides[unit->side].control == FRAY_HUMAN
                             : fr_in_turn(view, unit);
    return in_play && unit->presence == FRAY_SEEN ? FRAY_ALLOWED : FRAY_NOT_ITS_TURN;
}

static FrayRefusal check_move(const FrayView *view, Mover mover, Plan *plan)
{
    if (fr_points_left(view, mover.unit) == 0) {
        return FRAY_TOO_FEW_POINTS;
    }
    const FrayRefusal refusal = fr_check_destination(view, mover, plan->order.to);
    return refusal != FRAY_ALLOWED ? refusal
                                   : fr_find_path(view, mover, plan->order.to, &plan->path);
}

static FrayRefusal check_target(const FrayView *view, FrayUnitId target)
{
    if (!fr_is_unit(view, target)) {
        return FRAY_NO_SUCH_TARGET;
    }
    if (view->units[target].presence != FRAY_SEEN) {
        return FRAY_TARGET_UNSEEN;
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
        refusal = fr_aim(view, order->unit, order->target, &order->attack);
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

static FrayRefusal check_in_real_time(const FrayView *view, Plan *plan)
{
    switch (plan->order.kind) {
    case FRAY_ORDER_MOVE: return fr_check_walk(view, plan->order.unit, plan->order.to, &plan->path);
    case FRAY_ORDER_DODGE:
    case FRAY_ORDER_OVERWATCH:
    case FRAY_ORDER_CLAIM: return FRAY_ONLY_IN_COMBAT;
    default: return check_by_kind(view, plan);
    }
}

/* A unit that sits out its turn has no points, so only the reason needs putting right. */
FrayRefusal fr_check_action(const FrayView *view, Plan *plan)
{
    const FrayRefusal refusal =
        view->progress->exploring ? check_in_real_time(view, plan) : check_by_kind(view, plan);
    const Unit *unit = &view->units[plan->order.unit];
    if (refusal == FRAY_ALLOWED || !fr_is_benched(view, unit)) {
        return refusal;
    }
    if (unit->unaware) {
        return FRAY_UNAWARE;
    }
    return fr_turns_stunned(view, unit) > 0 ? FRAY_STUNNED : FRAY_RESTING;
}

static FrayRefusal check_concession(const FrayView *view)
{
    const Progress *progress = view->progress;
    const bool in_play =
        !progress->exploring || view->encounter->sides[progress->turn].control == FRAY_HUMAN;
    return in_play ? FRAY_ALLOWED : FRAY_ONLY_IN_COMBAT;
}

FrayRefusal fr_check_order(const FrayView *view, Plan *plan)
{
    if (view->progress->over) {
        return FRAY_BATTLE_OVER;
    }
    switch (plan->order.kind) {
    case FRAY_ORDER_END: return view->progress->exploring ? FRAY_ONLY_IN_COMBAT : FRAY_ALLOWED;
    case FRAY_ORDER_CONCEDE: return check_concession(view);
    case FRAY_ORDER_WAIT: return fr_check_wait(view, plan->order.ticks);
    default: break;
    }
    const FrayRefusal refusal = check_actor(view, plan->order.unit);
    return refusal != FRAY_ALLOWED ? refusal : fr_check_action(view, plan);
}

static void apply_action(FrayBattle *battle, const Plan *plan)
{
    const FrayOrder *order = &plan->order;
    Unit *unit = &battle->state.units[order->unit];
    unit->bid.in_a_row = 0;
    fr_note_change(battle, order->unit);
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

/* Healing costs no points, and starts no fight. */
FR_SELDOM static void apply_in_real_time(FrayBattle *battle, const Plan *plan)
{
    const FrayOrder *order = &plan->order;
    if (order->kind == FRAY_ORDER_MOVE) {
        fr_start_walk(battle, order->unit, fr_grid_cell(battle->view.grid, order->to), &plan->path);
    } else if (order->kind == FRAY_ORDER_HOLD) {
        fr_stop_walk(battle, order->unit);
    } else if (fray_view_are_foes(&battle->view, order->unit, order->target)) {
        fr_ambush(battle, order->unit, order->target);
        fr_attack(battle, order);
    } else {
        fr_start_cooldown(battle, order->unit, order->attack, battle->state.progress->round);
        fr_set_add(&battle->state.progress->recovering, order->unit);
        fr_strike(battle,
                  (Strike){.unit = order->unit, .target = order->target, .attack = order->attack});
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
    case FRAY_ORDER_WAIT: fr_wait(battle, plan->order.ticks); break;
    default:
        if (battle->state.progress->exploring) {
            apply_in_real_time(battle, plan);
        } else {
            apply_action(battle, plan);
        }
        break;
    }
    if (battle->work.losses | battle->has_aftermath) {
        fr_conclude(battle);
    }
}
