/* Every order is first checked, which changes nothing, and then applied, which can't fail. */
#ifndef FRAY_RULES_ORDERS_H
#define FRAY_RULES_ORDERS_H

#include "rules/move.h"

/* An order with its details worked out. */
typedef struct Plan {
    FrayOrder order;
    Path path; /* of a move */
} Plan;

static inline void fr_plan(Plan *plan, FrayOrder order)
{
    plan->order = order;
    plan->path.length = 0;
}

/* Whether the unit may be given any order now. */
FrayRefusal fr_check_actor(const FrayView *view, FrayUnitId id);

/* Checks a unit's order as if it were its turn, and fills in the plan: the attack if the order
 * names none, and the path if it is empty. A path that is given must be the one that fr_find_path
 * would find; it only saves the search. */
FrayRefusal fr_check_action(const FrayView *view, Plan *plan);

/* Checks any order in full, and fills in the plan likewise. */
FrayRefusal fr_check_order(const FrayView *view, Plan *plan);

void fr_apply_order(FrayBattle *battle, const Plan *plan);

#endif
