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
    PICK_CLAIMED,  /* it has a token or a place there */
    PICK_UNDENIED, /* the first choice had no room */
} Pick;

typedef struct Choice {
    FrayUnitId target;
    FrayAttackId
        claimed; /* it claims the target for this attack before its move or hold; or FRAY_NONE */
    bool random;
    Pick pick;
    FrayReason denial;
    FrayRule rule;
    Pursuit pursuit;        /* to remember if the order is carried out */
    int32_t searched_since; /* likewise */
    Plan plan;
} Choice;

/* Asks the unit's own brain. Changes nothing. */
void fr_choose(const FrayView *view, FrayUnitId id, Choice *choice);
/* The same, for a unit that is known to be able to act. */
void fr_choose_for_actor(const FrayView *view, FrayUnitId id, Choice *choice);

/* Checks that the order is for the unit that was asked, and legal, and completes the plan. */
FrayRefusal fr_check_choice(const FrayView *view, FrayUnitId id, Choice *choice);

static inline FrayOrder fr_claim_of(const Choice *choice)
{
    return fray_order_claim(choice->plan.order.unit, choice->target, choice->claimed);
}

static inline FrayDecision fr_decision_of(const Choice *choice)
{
    return (FrayDecision){choice->plan.order, choice->target, choice->rule};
}

#endif
