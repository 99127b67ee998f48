#include "ai/fire_lanes.h"

#include "rules/aim.h"
#include "rules/windup.h"

static void add_lane(FireLanes *lanes, Lane lane)
{
    if (lanes->count < MOST_LANES) {
        lanes->items[lanes->count++] = lane;
    }
}

void fr_note_held_lanes(const FrayView *view, FrayUnitId self, FireLanes *lanes)
{
    const Unit *unit = &view->units[self];
    FR_EACH_IN (id, &view->progress->involved) {
        const Unit *ally = &view->units[id];
        if (id == self || ally->team != unit->team) {
            continue;
        }
        const FrayClaim claim = ally->bound ? fray_tokens_claim(view->crowd, id) : (FrayClaim){0};
        const bool granted = claim.state == FRAY_CLAIM_GRANTED;
        if (granted || fr_is_winding_up(ally)) {
            const FrayTile from = fr_grid_tile(view->grid, granted ? ally->bid.tile : ally->cell);
            const FrayTile to =
                view->units[granted ? claim.request.target : ally->windup.target].at;
            if (fray_distance(from, unit->at) <=
                fray_distance(from, to) + fray_points(unit->stats.move)) {
                add_lane(lanes, (Lane){from, to, true});
            }
        }
    }
}

void fr_note_shooters(const FrayView *view, FrayUnitId self, const Unit *target, FireLanes *lanes)
{
    FR_EACH_IN (id, &view->work->shooters) {
        const Unit *ally = &view->units[id];
        if (ally->team == view->units[self].team && id != self &&
            fr_sees(view, ally, view->work->ranges[id], target->at)) {
            add_lane(lanes, (Lane){ally->at, target->at, false});
        }
    }
}

bool fr_is_in_lane(Lane lane, FrayTile tile)
{
    const bool between = (tile.x - lane.from.x) * (tile.x - lane.to.x) <= 0 &&
                         (tile.y - lane.from.y) * (tile.y - lane.to.y) <= 0;
    return between && fr_clearance(lane.from, lane.to, tile) < 0;
}

static bool is_in_any(const FireLanes *lanes, FrayTile tile)
{
    for (int32_t i = 0; i < lanes->count; i++) {
        if (fr_is_in_lane(lanes->items[i], tile)) {
            return true;
        }
    }
    return false;
}

/* The shortest range of its ready attacks that the tile would line up, or 0. */
static int32_t range_served(const FrayView *view, FrayUnitId id, FrayUnitId target, FrayTile tile)
{
    const Unit *unit = &view->units[id];
    int32_t least = 0;
    FR_EACH_ATTACK (i, target == FRAY_NONE ? 0 : fr_usable_attacks(view, id, unit->stats.ap)) {
        const int32_t range = view->encounter->units[id].attacks[i].range;
        if ((least == 0 || range < least) &&
            fr_is_lined_up(view, unit, tile, &view->units[target], range)) {
            least = range;
        }
    }
    return least;
}

/* A tile to attack from is swapped only for another. Any other is swapped for one that is still
 * progress toward it. */
FR_SELDOM static void sidestep(const FrayView *view, FrayUnitId id, const FireLanes *lanes,
                               Choice *choice)
{
    const Unit *unit = &view->units[id];
    const FrayTile wanted = choice->plan.order.to;
    const int32_t range = range_served(view, id, choice->target, wanted);
    int32_t least =
        range > 0 ? INT32_MAX : fr_min(fray_distance(unit->at, wanted), fray_points(1) + 1);
    Reach reach = fr_reach_start(view, fr_mover(unit));
    for (Cell cell; fr_reach_next(&reach, &cell);) {
        const FrayTile tile = fr_grid_tile(view->grid, cell);
        if (fray_distance(tile, wanted) < least && !is_in_any(lanes, tile) &&
            (range == 0 || fr_is_lined_up(view, unit, tile, &view->units[choice->target], range))) {
            least = fray_distance(tile, wanted);
            fr_plan(&choice->plan, fray_order_move(id, tile));
        }
    }
}

void fr_mind_the_lanes(const FrayView *view, FrayUnitId id, Choice *choice)
{
    FireLanes lanes;
    lanes.count = 0;
    fr_note_held_lanes(view, id, &lanes);
    if (is_in_any(&lanes, choice->plan.order.to)) {
        sidestep(view, id, &lanes, choice);
    }
}
