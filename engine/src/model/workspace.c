#include "model/workspace.h"

#include <string.h>

static bool init_walking(Workspace *work, Arena *arena, const FrayEncounter *encounter, Grid grid,
                         const FrayTerrainId *terrain)
{
    uint8_t *costs = FR_ARENA_NEW(arena, uint8_t, (size_t)grid.cell_count);
    uint8_t *cover = FR_ARENA_NEW(arena, uint8_t, (size_t)grid.cell_count);
    if (!costs || !cover) {
        return false;
    }
    for (Cell cell = 0; cell < grid.cell_count; cell++) {
        costs[cell] = encounter->terrains[terrain[cell]].cost;
        cover[cell] = encounter->terrains[terrain[cell]].cover;
    }
    work->cover = cover;
    return fr_walk_map_init(&work->map, arena, grid, costs) &&
           fr_routes_init(&work->routes, arena, &work->map) &&
           fr_flood_init(&work->reach, arena, &work->map) &&
           fr_flood_init(&work->search, arena, &work->map) &&
           fr_flood_init(&work->foes.flood, arena, &work->map);
}

static bool init_sight(Workspace *work, Arena *arena, const FrayEncounter *encounter, Grid grid)
{
    int32_t longest = 0;
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnitDef *def = &encounter->units[id];
        for (FrayAttackId i = 0; i < def->attack_count; i++) {
            longest = fr_max(longest, def->attacks[i].range);
        }
        longest = fr_max(longest, encounter->fog || encounter->explores ? def->stats.sight : 0);
    }
    work->shadows = FR_ARENA_NEW(arena, Shadows, 1);
    return work->shadows && fr_sight_init(&work->sight, arena, grid, longest);
}

static bool list_members(Roll *rolls, Arena *arena, const FrayEncounter *encounter, bool by_team)
{
    FrayUnitId *next =
        FR_ARENA_NEW(arena, FrayUnitId, (size_t)encounter->unit_count + FRAY_MAX_SIDES);
    for (FraySideId side = 0; next && side < encounter->side_count; side++) {
        rolls[side].ids = next;
        for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
            const FraySideId own = encounter->units[id].side;
            if ((by_team ? encounter->sides[own].team : own) == side) {
                *next++ = id;
                rolls[side].count++;
            }
        }
        *next++ = FRAY_NONE;
    }
    return next != NULL;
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

static bool form_groups(Workspace *work, Arena *arena, const FrayEncounter *encounter)
{
    if (!list_members(work->members, arena, encounter, false) ||
        !list_members(work->teams, arena, encounter, true)) {
        return false;
    }
    work->groups = FR_ARENA_NEW(arena, int32_t, (size_t)encounter->unit_count);
    for (FrayUnitId id = 0; work->groups && id < encounter->unit_count; id++) {
        work->groups[id] = find_group(work, encounter, id);
    }
    return work->groups != NULL;
}

/* Every unit may be hurt and die, or give up a token and a slot. */
static bool init_log(EventLog *log, Arena *arena, const FrayEncounter *encounter)
{
    enum { FEWEST = 64 }; /* the most steps that one stride in real time may take, too */
    int32_t longest = FEWEST;
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnitDef *def = &encounter->units[id];
        longest = fr_max(longest, fr_max(def->stats.move, def->dodge));
    }
    return fr_log_init(log, arena, FEWEST + 4 * (size_t)encounter->unit_count, 2 * (size_t)longest);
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

static bool sort_units(Workspace *work, Arena *arena, const FrayEncounter *encounter)
{
    work->ranges = FR_ARENA_NEW(arena, int32_t, (size_t)encounter->unit_count);
    for (FrayUnitId id = 0; work->ranges && id < encounter->unit_count; id++) {
        const FrayUnitDef *def = &encounter->units[id];
        for (FrayAttackId i = 0; i < def->attack_count; i++) {
            work->ranges[id] =
                fr_max(work->ranges[id], def->attacks[i].heals ? 0 : def->attacks[i].range);
        }
        if (work->ranges[id] > 1) {
            fr_set_add(&work->shooters, id);
        }
        if (def->pace.captain_rest < 0) {
            fr_set_add(&work->captains, id);
        }
        if (is_underway(&def->underway)) {
            fr_set_add(&work->underway, id);
        }
        work->paced |= def->pace.rest + def->pace.fluctuation > 0;
    }
    work->has_futile_attacks = has_futile_attacks(encounter);
    return work->ranges != NULL;
}

bool fr_workspace_init(Workspace *work, Arena *arena, const FrayEncounter *encounter, Grid grid,
                       const FrayTerrainId *terrain)
{
    if (!init_walking(work, arena, encounter, grid, terrain) ||
        !init_sight(work, arena, encounter, grid) || !form_groups(work, arena, encounter) ||
        !sort_units(work, arena, encounter) || !init_log(&work->log, arena, encounter)) {
        return false;
    }
    const size_t units = (size_t)encounter->unit_count;
    work->goals = FR_ARENA_NEW(arena, FrayTile, (size_t)grid.cell_count);
    work->foes.end = work->foes.bands = FR_ARENA_NEW(arena, Band, units / BAND_SIZE + 1);
    work->recollections = FR_ARENA_NEW(arena, Recollection, RECOLLECTIONS);
    work->leads = FR_ARENA_NEW(arena, Lead, (size_t)work->map.walkable * (1 + DIRECTION_COUNT / 2));
    work->waiting_goals = FR_ARENA_NEW(arena, Goal, (size_t)work->map.walkable + 1);
    work->options = FR_ARENA_NEW(arena, Option, (size_t)work->map.walkable);
    work->victims = FR_ARENA_NEW(arena, FrayUnitId, units);
    work->unseated = FR_ARENA_NEW(arena, Unseated, units);
    return !arena->failed;
}

void fr_workspace_forget_units(Workspace *work)
{
    work->foes.team = FRAY_NONE;
    work->losses = false;
}
