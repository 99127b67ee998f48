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
    const FrayUnitId **next = &view->work->next_member;
    while (**next != FRAY_NONE && view->units[**next].ap == 0) {
        ++*next;
    }
    return **next;
}

FR_SELDOM static void make_claim(FrayBattle *battle, FrayOrder claim)
{
    Plan plan;
    fr_plan(&plan, claim);
    if (fr_check_action(view_in_play(battle), &plan) == FRAY_ALLOWED) {
        fr_claim(battle, &plan.order);
    }
}

/* Every order that it carries out spends a point, starts a cooldown, or counts toward a limit, so
 * a turn always ends. */
static void act(FrayBattle *battle, const FrayView *view, FrayUnitId id)
{
    Choice choice;
    fr_choose_for_actor(view, id, &choice);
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
FR_SELDOM static FrayUnitId next_idler(const FrayView *view)
{
    const Roll members = view->work->teams[view->encounter->sides[view->progress->turn].team];
    for (int32_t i = 0; i < members.count; i++) {
        const FrayUnitId id = members.ids[i];
        if (view->units[id].ap > 0 && !fr_is_walking(view, id) &&
            view->strolls[id].ponders <= view->progress->tick) {
            return id;
        }
    }
    return FRAY_NONE;
}

/* A unit that got nowhere thinks again a second later, and any other no sooner than next tick. */
static void note_pondering(FrayBattle *battle, FrayUnitId id)
{
    battle->state.units[id].bid.in_a_row = 0;
    battle->state.strolls[id].ponders =
        battle->state.progress->tick +
        (fr_is_walking(&battle->view, id) ? 1 : FRAY_TICKS_PER_SECOND);
}

bool fray_battle_step(FrayBattle *battle)
{
    const bool exploring = battle->state.progress->exploring;
    const FrayUnitId id =
        (FrayUnitId)(exploring ? next_idler(&battle->view) : next_actor(&battle->view));
    if (id == FRAY_NONE || battle->state.progress->over) {
        return fray_battle_order(battle, exploring ? fray_order_wait(1) : fray_order_end()) ==
               FRAY_ALLOWED;
    }
    act(battle, view_in_play(battle), id);
    if (exploring) {
        note_pondering(battle, id);
    }
    return true;
}
