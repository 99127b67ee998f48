/* Every order is first checked, which changes nothing, and then applied, which can't fail. */
#ifndef FRAY_RULES_ORDERS_H
#define FRAY_RULES_ORDERS_H

#include "model/battle.h"
#include "rules/move.h"

/* An order with its details worked out. The engine's own AI passes on what it has already found. */
typedef struct Plan {
    FrayOrder order;
    bool is_checked; /* it is known to be legal in combat, and its attack or path is filled in */
    Path path;       /* of a move or a dodge: the one that fr_find_path finds */
} Plan;

static inline void fr_plan(Plan *plan, FrayOrder order)
{
    plan->order = order;
    plan->is_checked = false;
    plan->path.length = 0;
}

/* Checks a unit's order as if it were its turn, and fills in the plan's attack or path. */
FrayRefusal fr_check_action(const FrayView *view, Plan *plan);

/* Checks any order in full, and fills in the plan likewise. */
FrayRefusal fr_check_order(const FrayView *view, Plan *plan);

void fr_apply_order(FrayBattle *battle, const Plan *plan);

#endif
