#include "ai/search.h"

#include "ai/approach.h"

/* The nearest cell by walking that its team has not seen after `since`, or 0. */
static Cell nearest_unsearched(const FrayView *view, const Unit *unit, int32_t since)
{
    Flood *flood = &view->work->search;
    fr_flood_start(flood, AWAY);
    fr_flood_add_source(flood, unit->cell, 0);
    for (int32_t next = 1; next < flood->count || fr_flood_spread(flood, UNREACHED); next++) {
        const Cell cell = flood->reached[next];
        if (view->looked[cell] <= since && fr_is_free(view, cell)) {
            return cell;
        }
    }
    return 0;
}

void fr_search(const FrayView *view, FrayUnitId id, Choice *choice)
{
    const Unit *unit = &view->units[id];
    fr_plan(&choice->plan, fray_order_hold(id));
    choice->target = FRAY_NONE;
    choice->pick = PICK_NONE;
    choice->pursuit = NO_PURSUIT;
    choice->rule = unit->stats.move > 0 ? FRAY_RULE_SEARCH : FRAY_RULE_ROOTED;
    if (unit->stats.move == 0 || !view->looked) {
        return;
    }
    Cell goal = nearest_unsearched(view, unit, unit->searched_since);
    if (!goal) {
        choice->searched_since = fr_age(view->progress) - 1;
        goal = nearest_unsearched(view, unit, choice->searched_since);
    }
    const Chase chase = {view, unit, NULL, 0};
    FrayTile to;
    if (goal &&
        (fr_approach(&chase, TO_CELL, goal, &to) || fr_approach(&chase, NEARER_CELL, goal, &to)) &&
        !fray_same_tile(to, unit->at)) {
        choice->plan.order = fray_order_move(id, to);
    }
}
