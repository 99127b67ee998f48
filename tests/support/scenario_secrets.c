/* Fog and real time for a scenario. */
#include "support/scenario.h"

void scenario_add_fog(Scenario *scenario)
{
    scenario->encounter.fog = true;
    for (FrayUnitId id = 0; id < scenario->encounter.unit_count; id++) {
        scenario->units[id].stats.sight = scenario_pick(scenario, !one_in(scenario, 4), 8);
    }
}

static void add_routine(Scenario *scenario, FrayUnitId id)
{
    FrayRoutine *routine = &scenario->units[id].routine;
    routine->least_pause = scenario_pick(scenario, 0, 20);
    routine->most_pause = routine->least_pause + scenario_pick(scenario, 0, 20);
    if (one_in(scenario, 2)) {
        routine->radius = scenario_pick(scenario, 1, 5);
    } else if (one_in(scenario, 2)) {
        const int32_t other = scenario_pick(scenario, 0, scenario->encounter.unit_count - 1);
        scenario->patrols[id][0] = scenario->units[other].at; /* which is walkable */
        scenario->patrols[id][1] = scenario->units[id].at;
        routine->patrol = scenario->patrols[id];
        routine->patrol_length = 2;
    }
}

void scenario_add_real_time(Scenario *scenario)
{
    static const char *const groups[] = {NULL, "hall", "cellar", "tower"};
    scenario->encounter.explores = true;
    for (FraySideId side = 0; side < scenario->encounter.side_count; side++) {
        const bool human = side == 0 || (scenario->sides[side].team == 0 && one_in(scenario, 2));
        scenario->sides[side].control = human ? FRAY_HUMAN : FRAY_AI;
    }
    for (FrayUnitId id = 0; id < scenario->encounter.unit_count; id++) {
        FrayUnitDef *unit = &scenario->units[id];
        unit->speed = scenario_pick(scenario, 1, 10);
        unit->notice = scenario_pick(scenario, 0, unit->stats.sight < 4 ? unit->stats.sight : 4);
        if (scenario->sides[unit->side].control == FRAY_AI) {
            unit->group = groups[scenario_pick(scenario, 0, 3)];
            add_routine(scenario, id);
        }
    }
}
