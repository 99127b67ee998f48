#include "model/state.h"

#include "grid/field_of_view.h"

static void *take(char **next, size_t bytes)
{
    void *part = *next;
    *next += bytes;
    return part;
}

/* Parts go from the most aligned to the least, so none needs padding. */
static bool allocate(State *state, Arena *arena, const FrayEncounter *encounter, size_t cells)
{
    const size_t units = (size_t)encounter->unit_count;
    size_t attacks = 0;
    for (size_t i = 0; i < units; i++) {
        attacks += (size_t)encounter->units[i].attack_count;
    }
    state->size =
        sizeof(Random) + sizeof(Progress) + units * sizeof(Unit) + attacks * sizeof(int32_t) +
        cells * (sizeof(FrayUnitId) + sizeof(FrayTerrainId) + sizeof(Obstacles)) + OBSTACLE_MARGIN;
    char *next = state->block = fr_arena_alloc(arena, 1, state->size);
    if (!next) {
        return false;
    }
    state->dice = take(&next, sizeof(Random));
    state->progress = take(&next, sizeof(Progress));
    state->units = take(&next, units * sizeof(Unit));
    state->ready_rounds = take(&next, attacks * sizeof(int32_t));
    state->occupants = take(&next, cells * sizeof(FrayUnitId));
    state->terrain = take(&next, cells * sizeof(FrayTerrainId));
    state->obstacles = take(&next, cells * sizeof(Obstacles));
    return true;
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

static uint64_t fold(uint64_t hash, const int32_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        hash = fr_mix(hash + (uint32_t)values[i] + 1);
    }
    return hash;
}

#define FOLD(hash, ...)                                                                            \
    fold(hash, (const int32_t[]){__VA_ARGS__}, FR_COUNT(((const int32_t[]){__VA_ARGS__})))

uint64_t fr_state_hash(const State *state, const FrayEncounter *encounter, const Grid *grid)
{
    const Progress *progress = state->progress;
    uint64_t hash = fr_mix(state->dice->state);
    hash = FOLD(hash, progress->round, progress->turn, progress->winner, progress->over);
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const Unit *unit = &state->units[id];
        const FrayStats *stats = &unit->stats;
        hash = FOLD(hash, unit->at.x, unit->at.y, unit->hp, unit->ap, unit->side);
        hash = FOLD(hash, unit->pursuit.target, unit->pursuit.going_round);
        hash = FOLD(hash, stats->max_hp, stats->ap, stats->move, stats->sight, stats->armor,
                    stats->evasion);
        hash = fold(hash, state->ready_rounds + unit->first_attack,
                    (size_t)encounter->units[id].attack_count);
    }
    for (Cell cell = 0; cell < grid->cell_count; cell++) {
        hash = FOLD(hash, state->terrain[cell]);
    }
    return hash;
}
