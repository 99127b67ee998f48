#include "ai/choice.h"

#include "ai/chaser.h"
#include "ai/engage.h"
#include "ai/fencing.h"
#include "ai/fire_lanes.h"
#include "rules/claims.h"
#include "rules/reactions.h"
#include "rules/windup.h"

#include <string.h>

/* Why it gets no say, or FRAY_RULE_COUNT if it does. */
static FrayRule find_hindrance(const FrayView *view, const Unit *unit)
{
    if (view->progress->over || !fr_is_present(unit)) {
        return FRAY_RULE_CANNOT_ACT;
    }
    if (fr_is_winding_up(unit)) {
        return FRAY_RULE_WINDING_UP;
    }
    if (fr_points_left(view, unit) > 0) {
        return FRAY_RULE_COUNT;
    }
    if (unit->unaware) {
        return FRAY_RULE_UNAWARE;
    }
    if (fr_is_benched(view, unit)) {
        return fr_turns_stunned(view, unit) > 0 ? FRAY_RULE_STUNNED : FRAY_RULE_RESTING;
    }
    return FRAY_RULE_CANNOT_ACT;
}

/* One that waits for a token or a slot would get round the limits this way. */
FR_SELDOM static void watch_instead_of_holding(const FrayView *view, FrayUnitId id, Choice *choice)
{
    const bool waits = choice->denial != FRAY_GRANTED || choice->claimed != FRAY_NONE ||
                       choice->random || choice->pick == PICK_CLAIMED;
    if (!waits && !view->progress->exploring && fr_check_overwatch(view, id) == FRAY_ALLOWED) {
        choice->plan.order = fray_order_overwatch(id);
        choice->rule = FRAY_RULE_OVERWATCH;
    }
}

static inline void choose_as_chaser(const FrayView *view, FrayUnitId id, Choice *choice)
{
    if (view->units[id].bound) {
        fr_engage(view, id, choice);
    } else {
        fr_chase(view, id, choice);
    }
    if (choice->plan.order.kind == FRAY_ORDER_HOLD) {
        watch_instead_of_holding(view, id, choice);
    } else if (view->fencers && choice->plan.order.kind == FRAY_ORDER_ATTACK) {
        fr_choose_blow(view, choice);
    } else if (!fr_set_is_empty(&view->progress->involved) && !choice->random &&
               choice->plan.order.kind == FRAY_ORDER_MOVE) {
        fr_mind_the_lanes(view, id, choice); /* those who wait have done so already */
    }
}

static inline void start_choice(const FrayView *view, FrayUnitId id, Choice *choice)
{
    choice->target = FRAY_NONE;
    choice->claimed = FRAY_NONE;
    choice->random = false;
    choice->pick = PICK_NONE;
    choice->denial = FRAY_GRANTED;
    choice->pursuit = NO_PURSUIT;
    choice->searched_since = view->units[id].searched_since;
    fr_plan(&choice->plan, fray_order_hold(id));
}

static inline void ask(const FrayView *view, FrayUnitId id, const FrayBrain *brain, Choice *choice)
{
    start_choice(view, id, choice);
    if (!brain) {
        choose_as_chaser(view, id, choice);
        return;
    }
    const FrayDecision decision = brain->decide(view, id, brain->context);
    choice->plan.order = decision.order;
    choice->rule = FRAY_RULE_OWN_BRAIN;
    if (fr_is_unit(view, decision.target)) {
        choice->target = decision.target;
    }
}

static void choose_with(const FrayView *view, FrayUnitId id, const FrayBrain *brain, Choice *choice)
{
    const FrayRule hindrance = find_hindrance(view, &view->units[id]);
    if (hindrance == FRAY_RULE_COUNT) {
        ask(view, id, brain, choice);
        return;
    }
    start_choice(view, id, choice);
    choice->rule = hindrance;
    choice->target = view->units[id].windup.target;
}

void fr_choose(const FrayView *view, FrayUnitId id, Choice *choice)
{
    choose_with(view, id, view->encounter->units[id].brain, choice);
}

void fr_choose_for_actor(const FrayView *view, FrayUnitId id, Choice *choice)
{
    ask(view, id, view->encounter->units[id].brain, choice);
}

#ifndef NDEBUG
static bool would_pass(const FrayView *view, const Plan *plan)
{
    Plan again;
    fr_plan(&again, plan->order);
    return fr_check_action(view, &again) == FRAY_ALLOWED &&
           (plan->order.kind != FRAY_ORDER_MOVE ||
            (again.path.length == plan->path.length &&
             memcmp(again.path.steps, plan->path.steps, (size_t)plan->path.length) == 0));
}
#endif

FrayRefusal fr_check_choice(const FrayView *view, FrayUnitId id, Choice *choice)
{
    if (choice->plan.is_checked && !view->progress->exploring) {
        assert(would_pass(view, &choice->plan));
        return FRAY_ALLOWED;
    }
    if (choice->plan.order.unit != id) {
        return FRAY_NOT_ITS_UNIT;
    }
    /* A player may change a guard for ever, but a brain's turn must end. */
    if (choice->plan.order.kind == FRAY_ORDER_GUARD &&
        view->units[id].bid.in_a_row >= MOST_CLAIMS_IN_A_ROW) {
        return FRAY_TOO_MANY_CLAIMS;
    }
    return fr_check_action(view, &choice->plan);
}

static FrayDecision decide_with(const FrayView *view, FrayUnitId id, const FrayBrain *brain)
{
    view = fr_view_for(view, view->units[id].side);
    Choice choice;
    choose_with(view, id, brain, &choice);
    fr_check_choice(view, id, &choice); /* names the attack */
    return fr_decision_of(&choice);
}

FrayDecision fray_decide(const FrayView *view, FrayUnitId unit)
{
    return decide_with(view, unit, view->encounter->units[unit].brain);
}

FrayDecision fray_decide_as_chaser(const FrayView *view, FrayUnitId unit)
{
    return decide_with(view, unit, NULL);
}
