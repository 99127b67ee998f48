#include "model/state.h"

#include "grid/field_of_view.h"

/* Hands out the parts of a block. With no block yet, it only measures them. */
typedef struct Cutter {
    char *block;
    size_t size;
} Cutter;

static void *cut(Cutter *cutter, size_t count, size_t size)
{
    void *part = cutter->block ? cutter->block + cutter->size : NULL;
    cutter->size += (count * size + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t);
    return part;
}

static bool is_bound(const FrayEncounter *encounter, const FrayUnitDef *def)
{
    return encounter->sides[def->side].control == FRAY_AI && !def->ignores_tokens;
}

bool fr_needs_tokens(const State *state, const FrayEncounter *encounter, FrayUnitId id)
{
    return state->crowd && is_bound(encounter, &encounter->units[id]);
}

/* It has no members unless some unit is bound, and some unit has limits; or a trigger may make it
 * so. */
static FrayCrowdDef define_crowd(const FrayEncounter *encounter, Scope scope, int32_t *pool_sizes)
{
    FrayCrowdDef crowd = {.pool_sizes = pool_sizes, .pool_count = encounter->pool_count};
    bool limited = scope.recasts;
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnitDef *def = &encounter->units[id];
        limited |= !def->aggression.off;
        if (is_bound(encounter, def) || scope.recasts) {
            /* Each point, each free attack, and a wind-up that lands. */
            crowd.tokens_each = fr_max(crowd.tokens_each, scope.ap + def->attack_count + 1);
        }
    }
    for (FrayPoolId pool = 0; pool < encounter->pool_count; pool++) {
        pool_sizes[pool] = encounter->pools[pool].size;
    }
    crowd.members = limited && crowd.tokens_each > 0 ? encounter->unit_count : 0;
    return crowd;
}

static bool place_crowd(State *state, Arena *arena, const FrayEncounter *encounter,
                        const FrayCrowdDef *def, void *part)
{
    state->crowd = FR_ARENA_NEW(arena, FrayCrowd, 1);
    if (!state->crowd) {
        return false;
    }
    fr_crowd_place(state->crowd, def, part);
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        fray_crowd_set_limits(state->crowd, id, &encounter->units[id].aggression.limits);
    }
    return true;
}

static size_t count_attacks(const FrayEncounter *encounter)
{
    size_t attacks = 0;
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        attacks += (size_t)encounter->units[id].attack_count;
    }
    return attacks;
}

static void cut_cast(Plot *plot, Cutter *cutter, const FrayEncounter *encounter)
{
    plot->cast = cut(cutter, (size_t)encounter->unit_count, sizeof(FrayUnitDef));
    plot->attacks = cut(cutter, count_attacks(encounter), sizeof(FrayAttack));
}

static void cut_plot(State *state, Cutter *cutter, const FrayEncounter *encounter, Scope scope)
{
    Plot *plot = &state->plot;
    plot->editions = cut(cutter, 1, sizeof(Editions));
    plot->variables = cut(cutter, (size_t)encounter->variable_count, sizeof(int32_t));
    plot->firings = cut(cutter, (size_t)encounter->trigger_count, sizeof(Firing));
    plot->objectives = cut(cutter, (size_t)encounter->objective_count, sizeof(FrayProgress));
    if (!scope.recasts) {
        return;
    }
    cut_cast(plot, cutter, encounter);
    for (FraySideId team = 0; state->known && team < encounter->side_count; team++) {
        if (fr_is_team(encounter, team)) {
            cut_cast(&state->known[team].plot, cutter, encounter);
        }
    }
}

static void cut_board(State *state, Cutter *cutter, const FrayEncounter *encounter, size_t cells)
{
    const size_t start = cutter->size;
    state->progress = cut(cutter, 1, sizeof(Progress));
    state->units = cut(cutter, (size_t)encounter->unit_count, sizeof(Unit));
    state->ready_rounds = cut(cutter, count_attacks(encounter), sizeof(int32_t));
    state->occupants = cut(cutter, cells, sizeof(FrayUnitId));
    state->terrain = cut(cutter, cells, sizeof(FrayTerrainId));
    state->obstacles = cut(cutter, cells + OBSTACLE_MARGIN, sizeof(Obstacles));
    state->board_size = cutter->size - start;
}

static void cut_parts(State *state, Cutter *cutter, const FrayEncounter *encounter, size_t cells)
{
    state->dice = cut(cutter, 1, sizeof(Random));
    state->whims = cut(cutter, 1, sizeof(Random));
    cut_board(state, cutter, encounter, cells);
    if (encounter->explores) {
        state->strolls = cut(cutter, (size_t)encounter->unit_count, sizeof(Stroll));
    }
    for (FraySideId team = 0; state->known && team < encounter->side_count; team++) {
        if (fr_is_team(encounter, team)) {
            cut_board(&state->known[team], cutter, encounter, cells);
            state->known[team].looked = cut(cutter, cells, sizeof(int32_t));
        }
    }
}

static bool allocate(State *state, Arena *arena, const FrayEncounter *encounter, size_t cells)
{
    if (encounter->fog) {
        state->known = FR_ARENA_NEW(arena, State, (size_t)encounter->side_count);
    }
    const Scope scope = fr_scope_of(encounter);
    if (!fr_duels_plan(&state->duels, arena, encounter, scope.arms) || arena->failed) {
        return false;
    }
    int32_t pool_sizes[FRAY_MAX_POOLS];
    const FrayCrowdDef crowd = define_crowd(encounter, scope, pool_sizes);
    const size_t crowd_size = crowd.members > 0 ? fr_crowd_size(&crowd) : 0;
    const size_t duels_size = fr_duels_size(&state->duels, encounter);
    Cutter cutter = {0};
    cut_parts(state, &cutter, encounter, cells);
    cut_plot(state, &cutter, encounter, scope);
    state->size = cutter.size + duels_size + crowd_size;
    state->block = fr_arena_alloc(arena, 1, state->size);
    if (!state->block) {
        return false;
    }
    cutter = (Cutter){state->block, 0};
    cut_parts(state, &cutter, encounter, cells);
    cut_plot(state, &cutter, encounter, scope);
    char *rest = cutter.block + cutter.size;
    fr_duels_place(&state->duels, encounter, rest);
    return crowd.members == 0 || place_crowd(state, arena, encounter, &crowd, rest + duels_size);
}

static void put_terrain(const State *state, const FrayEncounter *encounter, Cell cell,
                        FrayTerrainId terrain)
{
    state->terrain[cell] = terrain;
    if (encounter->terrains[terrain].blocks_sight != (state->obstacles[cell] & OPAQUE)) {
        fr_state_toggle(state, cell, OPAQUE);
    }
}

void fr_state_set_terrain(const State *state, const FrayEncounter *encounter, Cell cell,
                          FrayTerrainId terrain)
{
    const uint64_t place = (uint64_t)cell << 8;
    state->progress->ground ^= fr_mix(place | state->terrain[cell]) ^ fr_mix(place | terrain);
    put_terrain(state, encounter, cell, terrain);
}

static void lay_terrain(const State *state, const FrayEncounter *encounter, const Grid *grid)
{
    for (int32_t y = -1; y <= grid->height; y++) {
        for (int32_t x = -1; x <= grid->width; x++) {
            const Cell cell = fr_grid_cell(grid, fr_tile(x, y));
            const bool inside = fr_grid_contains(grid, fr_tile(x, y));
            put_terrain(state, encounter, cell,
                        inside ? encounter->map[y * grid->width + x] : FRAY_VOID);
            state->occupants[cell] = FRAY_NONE;
        }
    }
}

Unit fr_unknown_unit(const FrayEncounter *encounter, const Grid *grid, FrayUnitId id)
{
    const FrayUnitDef *def = &encounter->units[id];
    return (Unit){
        .cell = fr_grid_cell(grid, fr_tile(0, 0)),
        .stats = def->stats,
        .side = def->side,
        .team = encounter->sides[def->side].team,
        .pursuit = NO_PURSUIT,
        .windup = NO_WINDUP,
        .presence = FRAY_UNKNOWN,
        .goal = FRAY_NONE,
        .bid = {.attack = FRAY_NONE, .steps_back_from = FRAY_NONE, .owed = FRAY_NONE},
    };
}

static void lay_unknown_board(const State *known, const FrayEncounter *encounter, const Grid *grid)
{
    known->progress->winner = FRAY_NONE;
    lay_terrain(known, encounter, grid);
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        known->units[id] = fr_unknown_unit(encounter, grid, id);
    }
}

Unit fr_fresh_unit(const State *state, const FrayEncounter *encounter, const Grid *grid,
                   FrayUnitId id)
{
    const FrayUnitDef *def = &encounter->units[id];
    const FrayUnderway *underway = &def->underway;
    Unit unit = fr_unknown_unit(encounter, grid, id);
    unit.at = def->at;
    unit.cell = fr_grid_cell(grid, def->at);
    unit.hp = def->hp;
    unit.pursuit =
        underway->chasing ? (Pursuit){underway->target, underway->going_round} : NO_PURSUIT;
    unit.first_attack = state->units[id].first_attack;
    unit.stunned_until = 1 + underway->stunned;
    unit.resting_until = 1 + underway->resting;
    unit.bound = fr_needs_tokens(state, encounter, id);
    unit.guard = (uint8_t)underway->guard;
    unit.presence = FRAY_SEEN;
    unit.unaware = encounter->explores && encounter->sides[def->side].control == FRAY_AI;
    unit.goal = def->goal;
    return unit;
}

static void place_units(const State *state, const FrayEncounter *encounter, const Grid *grid)
{
    int32_t attacks = 0;
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnitDef *def = &encounter->units[id];
        Unit *unit = &state->units[id];
        *unit = def->reserve ? fr_unknown_unit(encounter, grid, id)
                             : fr_fresh_unit(state, encounter, grid, id);
        unit->awaited = def->reserve;
        unit->first_attack = attacks;
        for (FrayAttackId i = 0; i < def->attack_count; i++) {
            const int32_t wait = def->attacks[i].ready_in;
            state->ready_rounds[attacks++] = wait > 0 ? 1 + wait : 0;
        }
        if (unit->hp > 0) {
            fr_state_enter(state, id);
            state->progress->living[def->side]++;
        }
    }
}

void fr_state_cast_as(const State *state, const Plot *plot, const FrayEncounter *encounter)
{
    for (FrayUnitId id = 0; plot->cast && id < encounter->unit_count; id++) {
        fr_plot_copy_role(plot, id, state->units[id].first_attack, &encounter->units[id]);
    }
}

static void lay_plot(const State *state, const FrayEncounter *encounter)
{
    const Plot *plot = &state->plot;
    for (int32_t i = 0; encounter->script && i < encounter->variable_count; i++) {
        plot->variables[i] = encounter->script->variables[i];
    }
    fr_state_cast_as(state, plot, encounter);
}

bool fr_state_init(State *state, Arena *arena, const FrayEncounter *encounter, const Grid *grid)
{
    if (!allocate(state, arena, encounter, (size_t)grid->cell_count)) {
        return false;
    }
    state->progress->winner = FRAY_NONE;
    lay_terrain(state, encounter, grid);
    state->progress->exploring = encounter->explores;
    place_units(state, encounter, grid);
    lay_plot(state, encounter);
    for (FraySideId team = 0; state->known && team < encounter->side_count; team++) {
        if (fr_is_team(encounter, team)) {
            lay_unknown_board(&state->known[team], encounter, grid);
            fr_state_cast_as(state, &state->known[team].plot, encounter);
        }
    }
    return true;
}
