/* What a scenario may have beyond moving, hurting and healing. */
#include "support/scenario.h"

static void add_effects(Scenario *scenario, FrayAttack *attack)
{
    attack->ready_in = one_in(scenario, 12);
    if (attack->heals) {
        return;
    }
    attack->stun = one_in(scenario, 2) ? sometimes(scenario, 2) : 0;
    *(one_in(scenario, 2) ? &attack->push : &attack->pull) = sometimes(scenario, 3);
    attack->impact = scenario_pick(scenario, 0, 2);
    attack->windup = one_in(scenario, 6);
}

void scenario_add_tactics(Scenario *scenario)
{
    for (FrayUnitId id = 0; id < scenario->encounter.unit_count; id++) {
        FrayUnitDef *unit = &scenario->units[id];
        const int32_t vigour = scenario_pick(scenario, 0, 12); /* so that effects get to matter */
        unit->stats.max_hp += vigour;
        unit->hp += unit->hp > 0 ? vigour : 0;
        unit->dodge = sometimes(scenario, 3);
        unit->overwatch = one_in(scenario, 3);
        unit->counter = one_in(scenario, 3);
        unit->immune = (uint32_t)sometimes(scenario, 7);
        if (one_in(scenario, 6)) {
            unit->pace.rest = scenario_pick(scenario, 0, 2);
            unit->pace.fluctuation = sometimes(scenario, 2);
        } else if (one_in(scenario, 12)) {
            unit->pace.captain_radius = scenario_pick(scenario, 1, 6);
            unit->pace.captain_rest = -1;
        }
        for (int32_t i = 0; i < unit->attack_count; i++) {
            add_effects(scenario, &scenario->attacks[id][i]);
        }
    }
}

static int32_t maybe_unlimited(Scenario *scenario, int32_t least, int32_t most)
{
    return one_in(scenario, 2) ? FRAY_UNLIMITED : scenario_pick(scenario, least, most);
}

static FrayAggression make_settings(Scenario *scenario)
{
    FrayAggression settings = {.limits = fray_default_limits};
    FrayLimits *limits = &settings.limits;
    limits->max_attackers = scenario_pick(scenario, 1, one_in(scenario, 4) ? 8 : 3);
    limits->max_value = maybe_unlimited(scenario, 3, 10);
    limits->recovery = maybe_unlimited(scenario, 1, 6);
    limits->lookahead = 1 + sometimes(scenario, 4);
    limits->steal = one_in(scenario, 3);
    limits->capacity = maybe_unlimited(scenario, 1, 10);
    limits->rotate = one_in(scenario, 3);
    settings.danger_radius = one_in(scenario, 2) ? 3 : scenario_pick(scenario, 1, 6);
    return settings;
}

static void add_value(Scenario *scenario, FrayAttack *attack)
{
    if (!attack->heals) {
        attack->value = one_in(scenario, 2) ? 1 : scenario_pick(scenario, 0, 5);
        attack->pool = (FrayPoolId)(sometimes(scenario, 1) || attack->range > 1
                                        ? scenario_pick(scenario, FRAY_NONE,
                                                        scenario->encounter.pool_count - 1)
                                        : FRAY_NONE);
    }
}

void scenario_add_limits(Scenario *scenario)
{
    static const char *const pool_names[SCENARIO_POOLS] = {"ranged", "heavy"};
    FrayEncounter *encounter = &scenario->encounter;
    encounter->aggression = make_settings(scenario);
    encounter->pool_count = (int16_t)scenario_pick(scenario, 0, SCENARIO_POOLS);
    for (int32_t pool = 0; pool < SCENARIO_POOLS; pool++) {
        scenario->pools[pool] = (FrayPool){pool_names[pool], scenario_pick(scenario, 1, 3)};
    }
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        FrayUnitDef *unit = &scenario->units[id];
        unit->aggression = one_in(scenario, 6) ? make_settings(scenario) : encounter->aggression;
        unit->aggression.off = one_in(scenario, 20);
        unit->weight = one_in(scenario, 2) ? 1 : scenario_pick(scenario, 0, 5);
        unit->ignores_tokens = one_in(scenario, 16);
        for (int32_t i = 0; i < unit->attack_count; i++) {
            add_value(scenario, &scenario->attacks[id][i]);
        }
    }
}

void scenario_add_duels(Scenario *scenario)
{
    scenario->encounter.duel = (FrayDuelRules){125, -10, 75, 10, 2, 1, 200, 50, 50, 1};
    for (FrayUnitId id = 0; id < scenario->encounter.unit_count; id++) {
        scenario->units[id].predictor = one_in(scenario, 3) ? &fray_default_predictor : NULL;
        for (int32_t i = 0; i < scenario->units[id].attack_count; i++) {
            FrayAttack *attack = &scenario->attacks[id][i];
            attack->directional = !attack->heals && !attack->windup && attack->area == 0;
        }
    }
}
