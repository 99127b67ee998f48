#include "model/invariants.h"

#include "model/view.h"

static const char *check_unit(const FrayView *view, FrayUnitId id)
{
    const Unit *unit = &view->units[id];
    if (unit->hp < 0 || unit->hp > unit->stats.max_hp) {
        return "a unit's hp is out of bounds";
    }
    if (unit->ap < 0 || unit->ap > unit->stats.ap) {
        return "a unit's action points are out of bounds";
    }
    if (!fr_grid_contains(view->grid, unit->at) ||
        unit->cell != fr_grid_cell(view->grid, unit->at)) {
        return "a unit's tile is off the map, or is not its cell";
    }
    if ((view->occupants[unit->cell] == id) != (unit->hp > 0)) {
        return "a unit must occupy its tile exactly while it lives";
    }
    return NULL;
}

static const char *check_entanglements(const FrayView *view, FrayUnitId id)
{
    const Unit *unit = &view->units[id];
    const bool winding_up = unit->windup.target != FRAY_NONE;
    const bool able = unit->hp > 0 && fr_turns_stunned(view, unit) == 0;
    if (fr_set_has(&view->progress->watchers, id) != (unit->watch_points > 0)) {
        return "the set of units on overwatch is wrong";
    }
    const FrayClaim claim = view->crowd ? fray_tokens_claim(view->crowd, id) : (FrayClaim){0};
    const FraySeat seat = view->crowd ? fray_ring_seat(view->crowd, id) : (FraySeat){0};
    const bool engaged = claim.state != FRAY_CLAIM_NONE || seat.state != FRAY_SEAT_NONE;
    if ((winding_up || engaged) && !fr_set_has(&view->progress->involved, id)) {
        return "a wind-up, a claim or a seat would never be reviewed";
    }
    if ((winding_up || engaged || unit->watch_points > 0) && !able) {
        return "a dead or stunned unit is still in the fight";
    }
    if ((winding_up && view->units[unit->windup.target].hp == 0) ||
        (claim.state != FRAY_CLAIM_NONE && view->units[claim.request.target].hp == 0) ||
        (seat.state != FRAY_SEAT_NONE && view->units[seat.target].hp == 0)) {
        return "a unit is still after a dead target";
    }
    if ((engaged && !unit->bound) ||
        (claim.state == FRAY_CLAIM_WINDING_UP) !=
            (winding_up && fr_is_bound(view, id, unit->windup.target))) {
        return "a unit has a claim or a seat that it doesn't need, or lacks one that it does";
    }
    if (seat.state == FRAY_SEAT_TAKEN &&
        (!fr_are_adjacent(fr_grid_tile(view->grid, seat.slot), view->units[seat.target].at) ||
         (!fr_is_free(view, seat.slot) && seat.slot != unit->cell))) {
        return "a slot is not beside its target, or another stands on it";
    }
    return NULL;
}

static const char *check_cell(const FrayView *view, Cell cell)
{
    const FrayTerrain *terrain = &view->encounter->terrains[view->terrain[cell]];
    const bool occupied = view->occupants[cell] != FRAY_NONE;
    if (occupied && view->units[view->occupants[cell]].cell != cell) {
        return "a tile is occupied by a unit that is elsewhere";
    }
    if (occupied && (terrain->cost == 0 || view->terrain[cell] == FRAY_CLOSED_DOOR)) {
        return "a unit stands where none can";
    }
    const int32_t body = occupied ? fr_body_of(&view->units[view->occupants[cell]]) : 0;
    if (view->obstacles[cell] != ((terrain->blocks_sight ? OPAQUE : 0) | body)) {
        return "a tile's obstacles don't follow its terrain and occupant";
    }
    if (view->work->map.costs[cell] != terrain->cost || view->work->cover[cell] != terrain->cover) {
        return "the map of costs and cover is stale";
    }
    return NULL;
}

static const char *check_progress(const FrayView *view)
{
    const Progress *progress = view->progress;
    int32_t living[FRAY_MAX_SIDES] = {0};
    uint32_t teams = 0;
    for (FrayUnitId id = 0; id < view->encounter->unit_count; id++) {
        const Unit *unit = &view->units[id];
        living[unit->side] += unit->hp > 0;
        teams |= (uint32_t)(unit->hp > 0) << unit->team;
    }
    for (int32_t side = 0; side < FRAY_MAX_SIDES; side++) {
        if (living[side] != progress->living[side]) {
            return "a side's count of living units is wrong";
        }
    }
    const bool contested = (teams & (teams - 1)) != 0;
    const FrayEncounter *encounter = view->encounter;
    if (!progress->over && ((!contested && !encounter->outlasts_foes) ||
                            (living[progress->turn] == 0 && !progress->exploring))) {
        return "the battle goes on with nobody to fight, or nobody to act";
    }
    if (progress->winner != FRAY_NONE &&
        encounter->objective_count + encounter->trigger_count == 0 &&
        (contested || living[progress->winner] == 0)) {
        return "the winner is not the last team standing";
    }
    return NULL;
}

/* A team's board must hold exactly the units that it sees, as they truly are. */
static const char *check_knowledge(const FrayView *view, const FrayView *known)
{
    for (FrayUnitId id = 0; id < view->encounter->unit_count; id++) {
        const Unit *unit = &view->units[id];
        const Unit *copy = &known->units[id];
        if ((known->occupants[copy->cell] == id) != fr_is_present(copy)) {
            return "a team's board must hold a unit exactly while it sees it alive";
        }
        if (copy->presence == FRAY_SEEN &&
            (copy->cell != unit->cell || copy->hp != unit->hp || copy->ap != unit->ap ||
             copy->stunned_until != unit->stunned_until || copy->unaware != unit->unaware ||
             copy->windup.target != unit->windup.target ||
             copy->watch_points != unit->watch_points)) {
            return "a team's copy of a unit that it sees is stale";
        }
    }
    const char *broken = NULL;
    for (Cell cell = 0; !broken && cell < view->grid->cell_count; cell++) {
        broken = check_cell(known, cell);
    }
    return broken;
}

const char *fr_broken_invariant(const FrayView *view)
{
    const char *broken = check_progress(view);
    for (FrayUnitId id = 0; !broken && id < view->encounter->unit_count; id++) {
        broken = check_unit(view, id);
        broken = broken ? broken : check_entanglements(view, id);
    }
    if (!broken && view->crowd) {
        broken = fr_crowd_broken_invariant(view->crowd);
    }
    for (Cell cell = 0; !broken && cell < view->grid->cell_count; cell++) {
        broken = check_cell(view, cell);
    }
    for (FraySideId side = 0; !broken && side < view->encounter->side_count; side++) {
        if (view->sides && view->encounter->fog) {
            broken = check_knowledge(view, &view->sides[side]);
        }
    }
    return broken;
}
