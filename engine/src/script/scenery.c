#include "script/scenery.h"

#include "rules/alarm.h"
#include "rules/fog.h"
#include "rules/harm.h"
#include "rules/review.h"
#include "rules/witness.h"

static bool has_room(const FrayView *view, Cell cell)
{
    return view->work->map.costs[cell] > 0 && view->terrain[cell] != FRAY_CLOSED_DOOR &&
           fr_is_free(view, cell);
}

static Cell nearest_by_walking(const FrayView *view, Cell from)
{
    Flood *flood = &view->work->search;
    fr_flood_start(flood, AWAY);
    fr_flood_add_source(flood, from, 0);
    for (int32_t next = 0; next < flood->count || fr_flood_spread(flood, UNREACHED); next++) {
        if (has_room(view, flood->reached[next])) {
            return flood->reached[next];
        }
    }
    return 0;
}

/* Ties: reading order. */
static Cell nearest_within(const FrayView *view, FrayTile centre, int32_t radius)
{
    const Box box = fr_grid_around(view->grid, centre, radius);
    Cell best = 0;
    int32_t least = fray_points(radius) + 1;
    for (int32_t y = box.top; y <= box.bottom; y++) {
        for (int32_t x = box.left; x <= box.right; x++) {
            const Cell cell = fr_grid_cell(view->grid, fr_tile(x, y));
            if (fray_distance(centre, fr_tile(x, y)) < least && has_room(view, cell)) {
                best = cell;
                least = fray_distance(centre, fr_tile(x, y));
            }
        }
    }
    return best;
}

Cell fr_nearest_free_cell(const FrayView *view, FrayTile tile)
{
    const Cell from = fr_grid_cell(view->grid, tile);
    Cell found = view->work->map.costs[from] > 0 ? nearest_by_walking(view, from) : 0;
    const int32_t across = view->grid->width + view->grid->height;
    for (int32_t radius = 1; !found && radius < 2 * across; radius *= 2) {
        found = nearest_within(view, tile, radius);
    }
    return found;
}

/* Searches are remembered by the layout, so that must follow costs too. */
static void lay(const State *board, const FrayEncounter *encounter, Cell cell,
                FrayTerrainId terrain, uint64_t difference)
{
    fr_state_set_terrain(board, encounter, cell, terrain);
    board->progress->layout ^= difference;
}

static uint64_t footing(const FrayEncounter *encounter, Cell cell, FrayTerrainId terrain)
{
    const FrayTerrain *kind = &encounter->terrains[terrain];
    return fr_mix(~((uint64_t)cell << 16 | (uint64_t)kind->cost << 8 | kind->cover));
}

static void change_tile(FrayBattle *battle, FrayTile tile, FrayTerrainId terrain)
{
    const State *state = &battle->state;
    const FrayEncounter *encounter = battle->view.encounter;
    const Cell cell = fr_grid_cell(battle->view.grid, tile);
    if (terrain == FRAY_CLOSED_DOOR && !fr_is_free(&battle->view, cell)) {
        terrain = FRAY_OPEN_DOOR;
    }
    if (state->terrain[cell] == terrain) {
        return;
    }
    const uint64_t difference =
        footing(encounter, cell, state->terrain[cell]) ^ footing(encounter, cell, terrain);
    state->plot.editions->terrain ^= difference;
    lay(state, encounter, cell, terrain, difference);
    for (FraySideId team = 0; state->known && team < encounter->side_count; team++) {
        if (fr_is_team(encounter, team)) {
            lay(&state->known[team], encounter, cell, terrain, difference);
        }
    }
    FrayEvent *event = fr_emit(battle, FRAY_EVENT_TERRAIN_CHANGED);
    event->at = tile;
    event->terrain = terrain;
}

/* `crowded_out` is set once there is no room anywhere, as none will turn up. */
static void make_way(FrayBattle *battle, FrayUnitId id, bool *crowded_out)
{
    const FrayView *view = &battle->view;
    const Unit *unit = &view->units[id];
    const FrayTerrain *terrain = &view->encounter->terrains[view->terrain[unit->cell]];
    if (unit->hp == 0 || terrain->cost > 0) {
        return;
    }
    const Cell room = terrain->deadly || *crowded_out ? 0 : fr_nearest_free_cell(view, unit->at);
    if (room) {
        fr_slide(battle, id, (FraySlide){.to = fr_grid_tile(view->grid, room)});
    } else {
        *crowded_out = !terrain->deadly;
        fr_kill(battle, id);
    }
}

void fr_change_terrain(FrayBattle *battle, const FrayZone *area, FrayTerrainId terrain)
{
    const State *state = &battle->state;
    const FrayEncounter *encounter = battle->view.encounter;
    const Box box = fr_box_of(area);
    const size_t events = battle->work.log.count;
    for (int32_t y = box.top; y <= box.bottom; y++) {
        for (int32_t x = box.left; x <= box.right; x++) {
            change_tile(battle, fr_tile(x, y), terrain);
        }
    }
    if (battle->work.log.count == events && !battle->work.log.incomplete) {
        return;
    }
    fr_workspace_follow_terrain(&battle->work, encounter, state->terrain, box,
                                state->plot.editions->terrain);
    battle->work.reviewing = true;
    bool crowded_out = false;
    Box stirred = box;
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const Cell cell = state->units[id].cell;
        make_way(battle, id, &crowded_out);
        if (state->units[id].cell != cell) {
            stirred = fr_box_with(stirred, state->units[id].at);
        }
    }
    fr_take_stock(battle, stirred, fr_longest_sight(&battle->view));
}

int32_t fr_longest_sight(const FrayView *view)
{
    int32_t longest = 0;
    for (FrayUnitId id = 0; id < view->encounter->unit_count; id++) {
        longest = fr_max(longest, view->units[id].stats.sight);
    }
    return longest;
}

static bool is_near(FrayTile tile, Box box, int32_t tiles)
{
    return tile.x >= box.left - tiles && tile.x <= box.right + tiles && tile.y >= box.top - tiles &&
           tile.y <= box.bottom + tiles;
}

void fr_take_stock(FrayBattle *battle, Box box, int32_t sight)
{
    const FrayEncounter *encounter = battle->view.encounter;
    const State *state = &battle->state;
    fr_review_all(battle);
    if (encounter->fog) {
        fr_publish(battle);
    }
    for (FrayUnitId id = 0; encounter->fog && id < encounter->unit_count; id++) {
        if (is_near(state->units[id].at, box, sight)) {
            fr_open_eyes(battle, id);
        }
    }
    state->progress->must_look |= encounter->explores;
    for (FrayUnitId id = 0; encounter->explores && id < encounter->unit_count; id++) {
        state->strolls[id].count = state->strolls[id].next = 0; /* it plans again */
        if (!state->progress->exploring && is_near(state->units[id].at, box, sight)) {
            fr_take_notice(battle, id);
        }
    }
}
