#include "ai/choice.h"

#include "ai/chaser.h"

static bool can_act(const FrayView *view, const Unit *unit)
{
    return !view->progress->over && unit->hp > 0 && fr_points_left(view, unit) > 0;
}

static void choose_with(const FrayView *view, FrayUnitId id, const FrayBrain *brain, Choice *choice)
{
    choice->target = FRAY_NONE;
    choice->pick = PICK_NONE;
    choice->rule = FRAY_RULE_CANNOT_ACT;
    choice->pursuit = NO_PURSUIT;
    fr_plan(&choice->plan, fray_order_hold(id));
    if (!can_act(view, &view->units[id])) {
        return;
    }
    if (!brain) {
        fr_chase(view, id, choice);
        return;
    }
    const FrayDecision decision = brain->decide(view, id, brain->context);
    choice->plan.order = decision.order;
    choice->rule = FRAY_RULE_OWN_BRAIN;
    if (fr_is_unit(view, decision.target)) {
        choice->target = decision.target;
    }
}

void fr_choose(const FrayView *view, FrayUnitId id, Choice *choice)
{
    choose_with(view, id, view->encounter->units[id].brain, choice);
}

FrayRefusal fr_check_choice(const FrayView *view, FrayUnitId id, Choice *choice)
{
    return choice->plan.order.unit == id ? fr_check_action(view, &choice->plan) : FRAY_NOT_ITS_UNIT;
}

static FrayDecision decide_with(const FrayView *view, FrayUnitId id, const FrayBrain *brain)
{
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
