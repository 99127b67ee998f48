/* The one loop that everything plays through: decide, check, apply. */
#include "ai/choice.h"
#include "ai/fencing.h"

FrayRefusal fray_battle_order(FrayBattle *battle, FrayOrder order)
{
    Plan plan;
    fr_plan(&plan, order);
    const FrayRefusal refusal = fr_check_order(&battle->view, &plan);
    fr_log_clear(&battle->work.log);
    if (refusal == FRAY_ALLOWED) {
        fr_apply_order(battle, &plan);
    }
    return refusal;
}

/* The first unit of the side in play that has points left, or FRAY_NONE. */
static FrayUnitId next_actor(const FrayView *view)
{
    Workspace *work = view->work;
    const Roll members = work->members[view->progress->turn];
    for (; work->next_member < members.count; work->next_member++) {
        if (view->units[members.ids[work->next_member]].ap > 0) {
            return members.ids[work->next_member];
        }
    }
    return FRAY_NONE;
}

static void make_claim(FrayBattle *battle, FrayOrder claim)
{
    Plan plan;
    fr_plan(&plan, claim);
    if (fr_check_action(&battle->view, &plan) == FRAY_ALLOWED) {
        fr_apply_order(battle, &plan);
    }
}

/* Every order that it carries out spends a point, starts a cooldown, or counts toward a limit, so
 * a turn always ends. */
static void act(FrayBattle *battle, FrayUnitId id)
{
    Choice choice;
    fr_choose(&battle->view, id, &choice);
    const FrayRefusal refusal = fr_check_choice(&battle->view, id, &choice);
    fr_log_clear(&battle->work.log);
    if (battle->view.fencers) {
        fr_vary_guard(battle, id);
    }
    if (choice.target != FRAY_NONE) {
        fr_emit_about(battle, FRAY_EVENT_TARGETED, id)->target = choice.target;
    }
    if (choice.claimed != FRAY_NONE) {
        make_claim(battle, fr_claim_of(&choice));
    }
    if (refusal != FRAY_ALLOWED) {
        fr_emit_about(battle, FRAY_EVENT_ORDER_REFUSED, id)->reason = refusal;
        fr_plan(&choice.plan, fray_order_hold(id));
    }
    battle->state.units[id].pursuit = choice.pursuit;
    if (choice.plan.order.kind == FRAY_ORDER_GUARD) {
        battle->state.units[id].bid.in_a_row++;
    }
    fr_apply_order(battle, &choice.plan);
}

bool fray_battle_step(FrayBattle *battle)
{
    const FrayUnitId actor = next_actor(&battle->view);
    if (actor == FRAY_NONE || battle->state.progress->over) {
        return fray_battle_order(battle, fray_order_end()) == FRAY_ALLOWED;
    }
    act(battle, actor);
    return true;
}
