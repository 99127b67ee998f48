#include "model/workspace.h"

static bool init_walking(Workspace *work, Arena *arena, const FrayEncounter *encounter, Grid grid,
                         const FrayTerrainId *terrain)
{
    uint8_t *costs = FR_ARENA_NEW(arena, uint8_t, (size_t)grid.cell_count);
    if (!costs) {
        return false;
    }
    for (Cell cell = 0; cell < grid.cell_count; cell++) {
        costs[cell] = encounter->terrains[terrain[cell]].cost;
    }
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
    }
    work->shadows = FR_ARENA_NEW(arena, Shadows, 1);
    return work->shadows && fr_sight_init(&work->sight, arena, grid, longest);
}

static bool list_members(Workspace *work, Arena *arena, const FrayEncounter *encounter)
{
    FrayUnitId *next = FR_ARENA_NEW(arena, FrayUnitId, (size_t)encounter->unit_count);
    for (FraySideId side = 0; next && side < encounter->side_count; side++) {
        work->members[side].ids = next;
        for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
            if (encounter->units[id].side == side) {
                *next++ = id;
                work->members[side].count++;
            }
        }
    }
    return next != NULL;
}

/* An order either moves, and may open a door at each step, or hurts and kills any of the units.
 * A few more events surround that: the choice of target, and the end of a turn or the battle. */
static void init_log(EventLog *log, Arena *arena, const FrayEncounter *encounter)
{
    enum { SURROUNDING_EVENTS = 8 };
    int32_t longest_move = 0;
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        longest_move = fr_max(longest_move, encounter->units[id].stats.move);
    }
    log->capacity = SURROUNDING_EVENTS + (size_t)fr_max(longest_move, 2 * encounter->unit_count);
    log->items = FR_ARENA_NEW(arena, FrayEvent, log->capacity);
    log->path = FR_ARENA_NEW(arena, FrayTile, (size_t)longest_move);
}

bool fr_workspace_init(Workspace *work, Arena *arena, const FrayEncounter *encounter, Grid grid,
                       const FrayTerrainId *terrain)
{
    if (!init_walking(work, arena, encounter, grid, terrain) ||
        !init_sight(work, arena, encounter, grid) || !list_members(work, arena, encounter)) {
        return false;
    }
    const size_t units = (size_t)encounter->unit_count;
    work->goals = FR_ARENA_NEW(arena, FrayTile, (size_t)grid.cell_count);
    work->foes.end = work->foes.bands = FR_ARENA_NEW(arena, Band, units / BAND_SIZE + 1);
    work->recollections = FR_ARENA_NEW(arena, Recollection, RECOLLECTIONS);
    work->leads = FR_ARENA_NEW(arena, Lead, (size_t)work->map.walkable * (1 + DIRECTION_COUNT / 2));
    init_log(&work->log, arena, encounter);
    return !arena->failed;
}

void fr_workspace_forget_units(Workspace *work)
{
    work->foes.team = FRAY_NONE;
    work->next_member = 0;
    work->log.count = 0;
}
