/* A brain's decision, with what the engine needs to carry it out and to explain it. */
#ifndef FRAY_AI_CHOICE_H
#define FRAY_AI_CHOICE_H

#include "fray/ai.h"
#include "rules/orders.h"

/* How the target was picked from the foes. */
typedef enum Pick {
    PICK_NONE,
    PICK_LINED_UP,
    PICK_BY_WALKING,
    PICK_BY_STRAIGHT_LINE,
    PICK_KEPT,
} Pick;

typedef struct Choice {
    FrayUnitId target;
    Pick pick;
    FrayRule rule;
    Pursuit pursuit; /* to remember if the order is carried out */
    Plan plan;
} Choice;

/* Asks the unit's own brain. Changes nothing. */
void fr_choose(const FrayView *view, FrayUnitId id, Choice *choice);

/* Checks that the order is for the unit that was asked, and legal, and completes the plan. */
FrayRefusal fr_check_choice(const FrayView *view, FrayUnitId id, Choice *choice);

static inline FrayDecision fr_decision_of(const Choice *choice)
{
    return (FrayDecision){choice->plan.order, choice->target, choice->rule};
}

#endif
