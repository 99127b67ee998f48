#include "model/workspace.h"

#include "model/roster.h"

static bool init_walking(Workspace *work, Arena *arena, const FrayEncounter *encounter, Grid grid,
                         const FrayTerrainId *terrain, Scope scope)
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
    return fr_walk_map_init(&work->map, arena, grid, costs, scope.costs, scope.tiles) &&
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

/* Every unit may be hurt and die, or give up a token and a slot. */
static bool init_log(EventLog *log, Arena *arena, const FrayEncounter *encounter, Scope scope)
{
    enum { FEWEST = 64 }; /* the most steps that one stride in real time may take, too */
    return fr_log_init(log, arena, FEWEST + 4 * (size_t)encounter->unit_count,
                       2 * (size_t)fr_max(scope.move, FEWEST));
}

bool fr_workspace_init(Workspace *work, Arena *arena, const FrayEncounter *encounter, Grid grid,
                       const FrayTerrainId *terrain)
{
    const Scope scope = fr_scope_of(encounter);
    if (!init_walking(work, arena, encounter, grid, terrain, scope) ||
        !init_sight(work, arena, encounter, grid) || !fr_roster_init(work, arena, encounter) ||
        !init_log(&work->log, arena, encounter, scope)) {
        return false;
    }
    fr_call_the_roll(work, encounter);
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

void fr_workspace_follow_terrain(Workspace *work, const FrayEncounter *encounter,
                                 const FrayTerrainId *terrain, Box box, uint64_t edition)
{
    for (int32_t y = box.top; y <= box.bottom; y++) {
        for (int32_t x = box.left; x <= box.right; x++) {
            const Cell cell = fr_grid_cell(&work->map.grid, fr_tile(x, y));
            const FrayTerrain *kind = &encounter->terrains[terrain[cell]];
            work->cover[cell] = kind->cover;
            const uint8_t cost = work->map.costs[cell];
            if (cost != kind->cost) {
                fr_walk_map_set_cost(&work->map, cell, kind->cost);
            }
            if ((cost == 0) != (kind->cost == 0)) {
                fr_routes_note_change(&work->routes, cell);
            }
        }
    }
    fr_routes_forget(&work->routes, edition == 0);
    work->editions.terrain = edition;
    work->foes.team = FRAY_NONE;
}
