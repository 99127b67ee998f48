/* Random orders, good and bad. */
#include "support/scenario.h"

#include "grid/grid.h"

static FrayOrder wild_order(Scenario *scenario)
{
    const int32_t units = scenario->encounter.unit_count;
    FrayOrder order = {.kind = (FrayOrderKind)scenario_pick(scenario, 0, FRAY_ORDER_GUARD)};
    order.kind += one_in(scenario, 20) ? 100 : 0;
    order.unit = (FrayUnitId)scenario_pick(scenario, -2, units + 1);
    order.target = (FrayUnitId)scenario_pick(scenario, -2, units + 1);
    order.attack = (FrayAttackId)scenario_pick(scenario, -2, SCENARIO_ATTACKS);
    order.to.x = (int16_t)scenario_pick(scenario, -3, SCENARIO_SIZE + 3);
    order.to.y = (int16_t)(one_in(scenario, 9) ? INT16_MAX : scenario_pick(scenario, -3, 9));
    return order;
}

static FrayUnitId any_unit(Scenario *scenario)
{
    return (FrayUnitId)scenario_pick(scenario, 0, scenario->encounter.unit_count - 1);
}

/* The nearest of a few, as most units are out of range. */
static FrayUnitId likely_target(Scenario *scenario, const FrayView *view, FrayUnitId id)
{
    const FrayTile at = fray_view_unit(view, id).at;
    FrayUnitId target = any_unit(scenario);
    for (int32_t tries = scenario_pick(scenario, 0, 8); tries > 0; tries--) {
        const FrayUnitId other = any_unit(scenario);
        if (other != id && fray_distance(at, fray_view_unit(view, other).at) <
                               fray_distance(at, fray_view_unit(view, target).at)) {
            target = other;
        }
    }
    return target;
}

static FrayOrder likely_order(Scenario *scenario, const FrayView *view, FrayUnitId id)
{
    if (one_in(scenario, 3)) {
        return fray_decide(view, id).order;
    }
    if (one_in(scenario, scenario->units[id].overwatch ? 4 : 40)) {
        return fray_order_overwatch(id);
    }
    const FrayStanding standing = fray_view_standing(view, id);
    if (standing.target != FRAY_NONE && one_in(scenario, 2)) {
        return one_in(scenario, 2) ? fray_order_claim(id, standing.target, FRAY_NONE)
                                   : fray_order_attack(id, standing.target, FRAY_NONE);
    }
    if (one_in(scenario, 2)) {
        const FrayUnitId target = likely_target(scenario, view, id);
        const FrayAttackId attack = (FrayAttackId)scenario_pick(scenario, FRAY_NONE, 1);
        return one_in(scenario, scenario->encounter.aggression.off ? 20 : 2)
                   ? fray_order_claim(id, target, attack)
                   : fray_order_attack(id, target, attack);
    }
    const FrayTile at = fray_view_unit(view, id).at;
    const int32_t x = at.x + scenario_pick(scenario, -4, 4);
    const FrayTile to = fr_tile(x, at.y + scenario_pick(scenario, -3, 3));
    return one_in(scenario, scenario->units[id].dodge > 0 ? 2 : 20) ? fray_order_dodge(id, to)
                                                                    : fray_order_move(id, to);
}

FrayOrder scenario_order(Scenario *scenario, const FrayView *view)
{
    if (one_in(scenario, fray_view_status(view).exploring ? 3 : 100)) {
        return fray_order_wait(scenario_pick(scenario, -1, 60));
    }
    if (one_in(scenario, 12)) {
        return one_in(scenario, 40) ? fray_order_concede() : fray_order_end();
    }
    if (one_in(scenario, 5)) {
        return wild_order(scenario);
    }
    FrayUnitId id = any_unit(scenario);
    for (int32_t tries = 0; tries < 8 && fray_view_check(view, fray_order_hold(id)) != FRAY_ALLOWED;
         tries++) {
        id = any_unit(scenario);
    }
    return likely_order(scenario, view, id);
}
