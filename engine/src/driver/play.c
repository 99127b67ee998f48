/* The one loop that everything plays through: decide, check, apply. */
#include "ai/choice.h"
#include "ai/fencing.h"
#include "rules/claims.h"

/* In real time all human sides are allies, so any of them will do. */
static const FrayView *view_in_play(const FrayBattle *battle)
{
    return &battle->sides[battle->state.progress->turn];
}

FrayRefusal fray_battle_order(FrayBattle *battle, FrayOrder order)
{
    Plan plan;
    fr_plan(&plan, order);
    const FrayRefusal refusal = fr_check_order(view_in_play(battle), &plan);
    fr_clear_events(battle);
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
    if (fr_check_action(view_in_play(battle), &plan) == FRAY_ALLOWED) {
        fr_claim(battle, &plan.order);
    }
}

/* Every order that it carries out spends a point, starts a cooldown, or counts toward a limit, so
 * a turn always ends. */
static void act(FrayBattle *battle, FrayUnitId id)
{
    Choice choice;
    const FrayView *view = &battle->sides[battle->state.units[id].side];
    fr_choose(view, id, &choice);
    const FrayRefusal refusal = fr_check_choice(view, id, &choice);
    fr_clear_events(battle);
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
    battle->state.units[id].searched_since = choice.searched_since;
    if (choice.plan.order.kind == FRAY_ORDER_GUARD) {
        battle->state.units[id].bid.in_a_row++;
    }
    fr_note_change(battle, id);
    fr_apply_order(battle, &choice.plan);
}

/* The first unit of a human side that stands still, and has not just thought about it. */
static FrayUnitId next_idler(const FrayView *view)
{
    const Roll members = view->work->teams[view->encounter->sides[view->progress->turn].team];
    for (int32_t i = 0; i < members.count; i++) {
        const FrayUnitId id = members.ids[i];
        if (view->units[id].hp > 0 && !view->units[id].unaware && !fr_is_walking(view, id) &&
            view->strolls[id].ponders <= view->progress->tick) {
            return id;
        }
    }
    return FRAY_NONE;
}

/* A unit that got nowhere thinks again a second later, and any other no sooner than next tick. */
static bool explore(FrayBattle *battle)
{
    const FrayUnitId id = next_idler(&battle->view);
    if (id == FRAY_NONE) {
        return fray_battle_order(battle, fray_order_wait(1)) == FRAY_ALLOWED;
    }
    const int32_t tick = battle->state.progress->tick;
    act(battle, id);
    battle->state.units[id].bid.in_a_row = 0;
    battle->state.strolls[id].ponders =
        tick + (fr_is_walking(&battle->view, id) ? 1 : FRAY_TICKS_PER_SECOND);
    return true;
}

bool fray_battle_step(FrayBattle *battle)
{
    if (battle->state.progress->exploring && !battle->state.progress->over) {
        return explore(battle);
    }
    const FrayUnitId actor = next_actor(&battle->view);
    if (actor == FRAY_NONE || battle->state.progress->over) {
        return fray_battle_order(battle, fray_order_end()) == FRAY_ALLOWED;
    }
    act(battle, actor);
    return true;
}
