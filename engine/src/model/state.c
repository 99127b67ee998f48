#include "model/state.h"

#include "grid/field_of_view.h"

static void *take(char **next, size_t bytes)
{
    void *part = *next;
    *next += bytes;
    return part;
}

static bool is_bound(const FrayEncounter *encounter, const FrayUnitDef *def)
{
    return encounter->sides[def->side].control == FRAY_AI && !def->ignores_tokens;
}

/* It has no members unless some unit is bound, and some unit has limits. */
static FrayCrowdDef define_crowd(const FrayEncounter *encounter, int32_t *pool_sizes)
{
    FrayCrowdDef crowd = {.pool_sizes = pool_sizes, .pool_count = encounter->pool_count};
    bool limited = false;
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnitDef *def = &encounter->units[id];
        limited |= !def->aggression.off;
        if (is_bound(encounter, def)) {
            /* Each point, each free attack, and a wind-up that lands. */
            crowd.tokens_each = fr_max(crowd.tokens_each, def->stats.ap + def->attack_count + 1);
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

/* Parts go from the most aligned to the least, so none needs padding. */
static bool allocate(State *state, Arena *arena, const FrayEncounter *encounter, size_t cells)
{
    const size_t units = (size_t)encounter->unit_count;
    size_t attacks = 0;
    for (size_t i = 0; i < units; i++) {
        attacks += (size_t)encounter->units[i].attack_count;
    }
    int32_t pool_sizes[FRAY_MAX_POOLS];
    const FrayCrowdDef crowd = define_crowd(encounter, pool_sizes);
    const size_t crowd_size = crowd.members > 0 ? fr_crowd_size(&crowd) : 0;
    if (!fr_duels_plan(&state->duels, arena, encounter)) {
        return false;
    }
    const size_t duels_size = fr_duels_size(&state->duels, encounter);
    state->size = sizeof(Random) + sizeof(Progress) + units * sizeof(Unit) +
                  attacks * sizeof(int32_t) + duels_size + crowd_size +
                  cells * (sizeof(FrayUnitId) + sizeof(FrayTerrainId) + sizeof(Obstacles)) +
                  OBSTACLE_MARGIN;
    char *next = state->block = fr_arena_alloc(arena, 1, state->size);
    if (!next) {
        return false;
    }
    state->dice = take(&next, sizeof(Random));
    state->progress = take(&next, sizeof(Progress));
    state->units = take(&next, units * sizeof(Unit));
    state->ready_rounds = take(&next, attacks * sizeof(int32_t));
    fr_duels_place(&state->duels, encounter, take(&next, duels_size));
    void *crowd_part = take(&next, crowd_size);
    state->occupants = take(&next, cells * sizeof(FrayUnitId));
    state->terrain = take(&next, cells * sizeof(FrayTerrainId));
    state->obstacles = take(&next, cells * sizeof(Obstacles));
    return crowd.members == 0 || place_crowd(state, arena, encounter, &crowd, crowd_part);
}

void fr_state_set_terrain(const State *state, const FrayEncounter *encounter, Cell cell,
                          FrayTerrainId terrain)
{
    state->terrain[cell] = terrain;
    if (encounter->terrains[terrain].blocks_sight != (state->obstacles[cell] & OPAQUE)) {
        fr_state_toggle(state, cell, OPAQUE);
    }
}

static void lay_terrain(const State *state, const FrayEncounter *encounter, const Grid *grid)
{
    for (int32_t y = -1; y <= grid->height; y++) {
        for (int32_t x = -1; x <= grid->width; x++) {
            const Cell cell = fr_grid_cell(grid, fr_tile(x, y));
            const bool inside = fr_grid_contains(grid, fr_tile(x, y));
            fr_state_set_terrain(state, encounter, cell,
                                 inside ? encounter->map[y * grid->width + x] : FRAY_VOID);
            state->occupants[cell] = FRAY_NONE;
        }
    }
}

static void place_units(const State *state, const FrayEncounter *encounter, const Grid *grid)
{
    int32_t attacks = 0;
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnitDef *def = &encounter->units[id];
        state->units[id] = (Unit){
            .at = def->at,
            .cell = fr_grid_cell(grid, def->at),
            .hp = def->hp,
            .stats = def->stats,
            .side = def->side,
            .team = encounter->sides[def->side].team,
            .pursuit = def->underway.chasing
                           ? (Pursuit){def->underway.target, def->underway.going_round}
                           : NO_PURSUIT,
            .first_attack = attacks,
            .stunned_until = 1 + def->underway.stunned,
            .resting_until = 1 + def->underway.resting,
            .windup = NO_WINDUP,
            .bound = state->crowd && is_bound(encounter, def),
            .guard = (uint8_t)def->underway.guard,
            .bid = {.attack = FRAY_NONE, .steps_back_from = FRAY_NONE},
        };
        for (FrayAttackId i = 0; i < def->attack_count; i++) {
            const int32_t wait = def->attacks[i].ready_in;
            state->ready_rounds[attacks++] = wait > 0 ? 1 + wait : 0;
        }
        if (def->hp > 0) {
            fr_state_enter(state, id);
            state->progress->living[def->side]++;
        }
    }
}

bool fr_state_init(State *state, Arena *arena, const FrayEncounter *encounter, const Grid *grid)
{
    if (!allocate(state, arena, encounter, (size_t)grid->cell_count)) {
        return false;
    }
    state->progress->winner = FRAY_NONE;
    lay_terrain(state, encounter, grid);
    place_units(state, encounter, grid);
    return true;
}
