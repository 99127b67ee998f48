#include "model/roster.h"

#include "model/duels.h"

#include <string.h>

bool fr_roster_init(Workspace *work, Arena *arena, const FrayEncounter *encounter)
{
    const size_t units = (size_t)encounter->unit_count;
    work->roll_ids = FR_ARENA_NEW(arena, FrayUnitId, 2 * (units + FRAY_MAX_SIDES));
    work->groups = FR_ARENA_NEW(arena, int32_t, units);
    work->ranges = FR_ARENA_NEW(arena, int32_t, units);
    return work->roll_ids && work->groups && work->ranges;
}

/* Returns where the next list can start. */
static FrayUnitId *list_members(Roll *rolls, FrayUnitId *next, const FrayEncounter *encounter,
                                bool by_team)
{
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        rolls[side] = (Roll){next, 0};
        for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
            const FraySideId own = encounter->units[id].side;
            if ((by_team ? encounter->sides[own].team : own) == side) {
                *next++ = id;
                rolls[side].count++;
            }
        }
        *next++ = FRAY_NONE;
    }
    return next;
}

static int32_t find_group(const Workspace *work, const FrayEncounter *encounter, FrayUnitId id)
{
    const FrayUnitDef *def = &encounter->units[id];
    const Roll team = work->teams[encounter->sides[def->side].team];
    for (int32_t i = 0; def->group && i < team.count; i++) {
        const FrayUnitId other = team.ids[i];
        if (other == id || (work->groups[other] == other &&
                            strcmp(encounter->units[other].group, def->group) == 0)) {
            return other;
        }
    }
    return FRAY_NONE;
}

static bool is_underway(const FrayUnderway *underway)
{
    return underway->ap_spent > 0 || underway->cooling > 0 || underway->watching ||
           fr_has_begun(&underway->engagement);
}

static bool has_futile_attacks(const FrayEncounter *encounter)
{
    int32_t dearest = 0;
    int32_t allowed = FRAY_UNLIMITED;
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnitDef *def = &encounter->units[id];
        const FrayLimits *limits = &def->aggression.limits;
        if (!def->aggression.off) {
            allowed = fr_min(allowed, limits->max_attackers > 0 ? limits->max_value : -1);
        }
        for (FrayAttackId i = 0; i < def->attack_count; i++) {
            const FrayPoolId pool = def->attacks[i].pool;
            const bool barred =
                pool >= 0 && pool < encounter->pool_count && encounter->pools[pool].size == 0;
            dearest = fr_max(dearest, def->attacks[i].value);
            allowed = barred ? -1 : allowed;
        }
    }
    return dearest > allowed;
}

static int32_t longest_range(const FrayUnitDef *def)
{
    int32_t range = 0;
    for (FrayAttackId i = 0; i < def->attack_count; i++) {
        range = fr_max(range, fr_is_weapon(&def->attacks[i]) ? def->attacks[i].range : 0);
    }
    return range;
}

void fr_call_the_roll(Workspace *work, const FrayEncounter *encounter)
{
    list_members(work->teams, list_members(work->members, work->roll_ids, encounter, false),
                 encounter, true);
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        work->groups[id] = find_group(work, encounter, id);
    }
    fr_list_traits(work, encounter);
}

void fr_list_traits(Workspace *work, const FrayEncounter *encounter)
{
    work->shooters = work->captains = work->underway = (UnitSet){0};
    work->paced = false;
    work->armed_sides = 0;
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnitDef *def = &encounter->units[id];
        work->ranges[id] = longest_range(def);
        if (work->ranges[id] > 1) {
            fr_set_add(&work->shooters, id);
        }
        if (def->pace.captain_rest < 0) {
            fr_set_add(&work->captains, id);
        }
        if (is_underway(&def->underway)) {
            fr_set_add(&work->underway, id);
        }
        work->armed_sides |= (uint32_t)fr_has_directional_attack(def, false) << def->side;
        work->paced |= def->pace.rest + def->pace.fluctuation > 0;
    }
    /* A trigger may shrink a pool, and that is not in the encounter. */
    work->has_futile_attacks = encounter->script || has_futile_attacks(encounter);
    work->foes.team = FRAY_NONE;
}
