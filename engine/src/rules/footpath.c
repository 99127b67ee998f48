#include "rules/footpath.h"

#include "rules/aim.h"

enum { LONGEST_DETOUR = 16 }; /* points */
/* How much farther off a place counts if a sentry would notice it, and not the party's centre. */
enum { EXPOSURE = 1000 };

typedef struct Walker {
    const FrayView *view;
    FrayUnitId id;
    Courtesy courtesy;
} Walker;

static bool is_barred_by_foe(const void *context, Cell cell)
{
    const Walker *walker = context;
    return fr_holds_foe(walker->view, cell, &walker->view->units[walker->id]);
}

static bool is_out_of_bounds(const Walker *walker, Cell cell)
{
    const FrayView *view = walker->view;
    const FrayUnitDef *def = &view->encounter->units[walker->id];
    const int32_t distance = fray_distance(fr_grid_tile(view->grid, cell), def->at);
    const bool door =
        view->terrain[cell] == FRAY_CLOSED_DOOR || view->terrain[cell] == FRAY_OPEN_DOOR;
    return distance > fray_points(def->routine.radius) || (door && distance > 0);
}

static bool is_avoided(const void *context, Cell cell)
{
    const Walker *walker = context;
    const FrayUnitId occupant = walker->view->occupants[cell];
    if (occupant == FRAY_NONE) {
        return walker->courtesy == WITHIN_ITS_ROOM && is_out_of_bounds(walker, cell);
    }
    return occupant != walker->id &&
           (walker->courtesy != ROUND_IDLERS || is_barred_by_foe(context, cell) ||
            !fr_is_walking(walker->view, occupant));
}

static bool flood_back(const Walker *walker, Cell goal, bool (*is_barred)(const void *, Cell),
                       int32_t limit)
{
    Flood *flood = &walker->view->work->search;
    const Cell from = walker->view->units[walker->id].cell;
    fr_flood_start(flood, TOWARD);
    fr_flood_add_source(flood, goal, 0);
    while (!fr_flood_has(flood, from) && fr_flood_spread(flood, limit)) {
        fr_flood_take_back(flood, is_barred, walker);
    }
    return fr_flood_has(flood, from);
}

/* Returns whether it passes anyone that it would rather not. */
static bool trace(const Walker *walker, Cell goal, Path *path)
{
    const FrayView *view = walker->view;
    bool rude = false;
    path->length = 0;
    for (Cell cell = view->units[walker->id].cell; cell != goal && path->length < FRAY_MAX_TILES;) {
        const Direction step = fr_flood_step(&view->work->search, cell);
        path->steps[path->length++] = (uint8_t)step;
        cell += view->grid->offsets[step];
        rude |= cell != goal && !fr_is_free(view, cell) && is_avoided(walker, cell);
    }
    return rude;
}

bool fr_find_footpath(const FrayView *view, FrayUnitId id, Cell goal, Courtesy courtesy, Path *path)
{
    const Walker walker = {view, id, courtesy};
    const Cell from = view->units[id].cell;
    if (!fr_routes_connect(&view->work->routes, from, goal) ||
        !flood_back(&walker, goal, courtesy == WITHIN_ITS_ROOM ? is_avoided : is_barred_by_foe,
                    UNREACHED)) {
        return false;
    }
    const int32_t direct = fr_flood_distance(&view->work->search, from);
    if (trace(&walker, goal, path) &&
        flood_back(&walker, goal, is_avoided, direct + LONGEST_DETOUR)) {
        trace(&walker, goal, path);
    }
    return true;
}

const Flood *fr_flood_room(const FrayView *view, FrayUnitId id)
{
    const Walker walker = {view, id, WITHIN_ITS_ROOM};
    Flood *flood = &view->work->reach;
    fr_flood_start(flood, AWAY);
    fr_flood_add_source(flood, view->units[id].cell, 0);
    while (fr_flood_spread(flood, UNREACHED)) {
        fr_flood_take_back(flood, is_avoided, &walker);
    }
    return flood;
}

/* An ally that is walking will have left by then. */
FrayRefusal fr_check_walk(const FrayView *view, FrayUnitId id, FrayTile to, Path *path)
{
    const FrayRefusal refusal = fr_check_destination(view, fr_mover(&view->units[id]), to);
    const FrayUnitId occupant = fray_view_unit_at(view, to);
    const bool passing = refusal == FRAY_TILE_TAKEN && occupant != id &&
                         !fray_view_are_foes(view, id, occupant) && fr_is_walking(view, occupant);
    if (refusal != FRAY_ALLOWED && !passing) {
        return refusal;
    }
    return fr_find_footpath(view, id, fr_grid_cell(view->grid, to), ROUND_IDLERS, path)
               ? FRAY_ALLOWED
               : FRAY_NO_WAY_THERE;
}

static bool is_closed_or_hostile(const void *context, Cell cell)
{
    const Walker *walker = context;
    return walker->view->terrain[cell] == FRAY_CLOSED_DOOR || is_barred_by_foe(context, cell);
}

static bool would_be_noticed(const FrayView *view, const Unit *unit, Cell cell)
{
    const FrayTile tile = fr_grid_tile(view->grid, cell);
    for (FrayUnitId id = 0; id < view->encounter->unit_count; id++) {
        const Unit *sentry = &view->units[id];
        if (sentry->unaware && sentry->team != unit->team && fr_is_present(sentry) &&
            fr_sees(view, sentry, fr_notice_radius(view, id), tile)) {
            return true;
        }
    }
    return false;
}

/* Lists the tiles nearest to `centre` that are free, or that one of the party is about to leave. */
static int32_t list_places(const Walker *leader, const UnitSet *party, Cell centre, int32_t wanted)
{
    const FrayView *view = leader->view;
    Flood *flood = &view->work->search;
    fr_flood_start(flood, AWAY);
    fr_flood_add_source(flood, centre, 0);
    const Unit *unit = &view->units[leader->id];
    const bool sneaks = !would_be_noticed(view, unit, centre);
    int32_t count = 0;
    for (int32_t next = 0;
         next < flood->count || (count < wanted && fr_flood_spread(flood, UNREACHED));) {
        if (next > 0) {
            fr_flood_take_back(flood, is_closed_or_hostile, leader);
        }
        for (; next < flood->count; next++) {
            const Cell cell = flood->reached[next];
            if (fr_is_free(view, cell) || fr_set_has(party, view->occupants[cell])) {
                view->work->options[count++] = (Option){
                    cell, fr_flood_distance(flood, cell) +
                              (sneaks && would_be_noticed(view, unit, cell) ? EXPOSURE : 0)};
            }
        }
    }
    return count;
}

/* Near the centre matters most, and then the side that it comes from, so that followers stay
 * behind. One can't be sent to where another still stands. */
static Option *best_place(const FrayView *view, FrayUnitId id, int32_t count)
{
    const Unit *unit = &view->units[id];
    Option *best = NULL;
    int32_t least = INT32_MAX;
    for (Option *place = view->work->options; place < view->work->options + count; place++) {
        const int32_t faults =
            2 * place->faults + fray_distance(unit->at, fr_grid_tile(view->grid, place->cell));
        if (faults < least && (fr_is_free(view, place->cell) || place->cell == unit->cell)) {
            best = place;
            least = faults;
        }
    }
    return best;
}

void fray_view_gather(const FrayView *view, const FrayUnitId *units, size_t count, FrayTile round,
                      FrayTile *tiles)
{
    UnitSet party = {0};
    for (size_t i = 0; i < count; i++) {
        fr_set_add(&party, units[i]);
        tiles[i] = view->units[units[i]].at;
    }
    if (count == 0 || view->encounter->terrains[fray_view_terrain(view, round)].cost == 0) {
        return;
    }
    const Cell centre = fr_grid_cell(view->grid, round);
    int32_t places =
        list_places(&(Walker){view, units[0], ROUND_IDLERS}, &party, centre, 5 * (int32_t)count);
    for (size_t i = 0; i < count; i++) {
        const Unit *unit = &view->units[units[i]];
        Option *place = best_place(view, units[i], places);
        if (place && unit->hp > 0 && unit->stats.move > 0 &&
            fr_routes_connect(&view->work->routes, unit->cell, centre)) {
            tiles[i] = fr_grid_tile(view->grid, place->cell);
            *place = view->work->options[--places];
        }
    }
}
