#include "ai/circle.h"

#include "ai/fire_lanes.h"
#include "rules/aim.h"
#include "rules/reach.h"

/* What each fault of a tile counts against it. The order matters, not the sizes. */
enum {
    FORBIDDEN = 1 << 24,
    BLOCKS_A_HOLDER = 400,
    A_POINT_TOO_CLOSE = 80,
    IN_A_LANE = 60,
    STANDING_STILL = 35,
    A_POINT_TOO_FAR = 20,
    BESIDE_A_WAITER = 12,
    THE_WRONG_WAY = 8,
};

enum { STRAFE_TILES = 2, MOST_TRIES = 8 };

typedef struct Circle {
    const FrayView *view;
    Wait wait;
    const Unit *unit, *target;
    int32_t nearest, farthest; /* points from the target at which it would like to be */
    Field field;               /* toward the target... */
    int32_t horizon;           /* ...and sure only up to this many points */
    int32_t spin;              /* +1 or -1 */
    FireLanes lanes;
} Circle;

static int32_t distance_at(const Circle *circle, Cell cell, FrayTile tile)
{
    if (circle->wait.tether == TETHER_LINED_UP || circle->wait.tether == TETHER_IN_RING) {
        return fray_distance(tile, circle->target->at);
    }
    return fr_min(fr_field_distance(circle->field, cell), circle->horizon + 1);
}

static int32_t misplacement(const Circle *circle, Cell cell, FrayTile tile)
{
    const int32_t distance = distance_at(circle, cell, tile);
    return A_POINT_TOO_CLOSE * fr_max(circle->nearest - distance, 0) +
           A_POINT_TOO_FAR * fr_max(distance - circle->farthest, 0);
}

static void choose_distance(Circle *circle)
{
    const Wait *wait = &circle->wait;
    int32_t radius = circle->view->encounter->units[wait->target].aggression.danger_radius;
    if (wait->tether == TETHER_IN_RING || wait->tether == TETHER_LINED_UP) {
        circle->nearest = wait->tether == TETHER_IN_RING
                              ? 0
                              : fr_standoff(circle->view, circle->target, wait->attack->range);
        circle->farthest = INT32_MAX;
        return;
    }
    if (wait->tether != TETHER_NONE) {
        /* One that is refused a slot comes no nearer than it must to keep its place. */
        const int32_t leash = circle->unit->stats.move + (wait->tether == TETHER_NEAR_A_SLOT);
        radius = fr_min(radius, fr_max(leash, 2));
    }
    /* A ring can't rotate with those who wait standing in it. */
    radius = fr_max(radius, fr_limits(circle->view, wait->target)->rotate ? 2 : 1);
    circle->nearest = 2 * radius;
    circle->farthest = fray_points(radius);
    const int32_t least = circle->farthest + fray_points(STRAFE_TILES);
    circle->field = fr_routes_around(&circle->view->work->routes, circle->target->cell,
                                     circle->unit->cell, least);
    const int32_t own = fr_field_distance(circle->field, circle->unit->cell);
    circle->horizon = own == UNREACHED ? least : fr_max(least, own);
}

static int32_t count_waiters_beside(const Circle *circle, Cell cell)
{
    const FrayView *view = circle->view;
    int32_t count = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Cell beside = cell + view->grid->offsets[direction];
        count += beside != circle->unit->cell && fr_holds_ally(view, beside, circle->unit);
    }
    return count;
}

static int32_t obstruction(const Circle *circle, FrayTile tile)
{
    int32_t faults = 0;
    for (int32_t i = 0; i < circle->lanes.count; i++) {
        const Lane lane = circle->lanes.items[i];
        if (lane.held && fray_same_tile(lane.from, tile)) {
            return FORBIDDEN;
        }
        faults += fr_is_in_lane(lane, tile) * (lane.held ? BLOCKS_A_HOLDER : IN_A_LANE);
    }
    return faults;
}

static int32_t rate(const Circle *circle, Cell cell, FrayTile tile)
{
    const int32_t faults = misplacement(circle, cell, tile) + obstruction(circle, tile) +
                           BESIDE_A_WAITER * count_waiters_beside(circle, cell);
    if (cell == circle->unit->cell) {
        return faults + STANDING_STILL;
    }
    const int32_t turn =
        circle->spin * fr_sign(fr_cross(circle->target->at, circle->unit->at, tile));
    return faults + (turn > 0 ? 0 : THE_WRONG_WAY - turn);
}

static bool keeps_tether(const Circle *circle, Cell cell, FrayTile tile)
{
    const FrayView *view = circle->view;
    const Wait *wait = &circle->wait;
    const FrayUnitId holder = fray_ring_holder(view->crowd, wait->target, cell);
    if (holder != FRAY_NONE && holder != wait->unit) {
        return false;
    }
    switch (wait->tether) {
    case TETHER_NONE: break;
    case TETHER_IN_REACH:
        return fr_firing_tile(view, circle->unit, cell, circle->target, wait->attack) != 0;
    case TETHER_NEAR_A_SLOT: return fr_is_near_a_slot(view, circle->unit, cell, circle->target);
    case TETHER_IN_RING: return fr_is_slot(view, circle->target, cell);
    case TETHER_LINED_UP:
        return fr_is_lined_up(view, circle->unit, tile, circle->target, wait->attack->range);
    }
    return true;
}

/* Lists the tiles within `tiles` that beat standing still, and are misplaced by `most` at worst. */
static int32_t list_options(const Circle *circle, int32_t tiles, int32_t most)
{
    const FrayView *view = circle->view;
    const Unit *unit = circle->unit;
    const int32_t bar = fr_min(rate(circle, unit->cell, unit->at), FORBIDDEN);
    int32_t count = 0;
    Reach reach = fr_reach_start(view, (Mover){unit, unit->cell, tiles, false});
    for (Cell cell; fr_reach_next(&reach, &cell);) {
        const FrayTile tile = fr_grid_tile(view->grid, cell);
        if (misplacement(circle, cell, tile) <= most &&
            (circle->wait.tether != TETHER_IN_RING || fr_are_adjacent(tile, circle->target->at))) {
            view->work->options[count] = (Option){cell, rate(circle, cell, tile)};
            count += view->work->options[count].faults < bar;
        }
    }
    return count;
}

/* A tether can take a search to check, so only the best few are tried. Ties: the nearest. */
static FrayTile best_option(const Circle *circle, int32_t count)
{
    Option *options = circle->view->work->options;
    for (int32_t tries = fr_min(count, MOST_TRIES); tries > 0; tries--) {
        Option *best = options;
        for (int32_t i = 1; i < count; i++) {
            best = options[i].faults < best->faults ? &options[i] : best;
        }
        const FrayTile tile = fr_grid_tile(circle->view->grid, best->cell);
        if (keeps_tether(circle, best->cell, tile)) {
            return tile;
        }
        best->faults = INT32_MAX;
    }
    return circle->unit->at;
}

FrayTile fr_waiting_tile(const FrayView *view, Wait wait)
{
    const Unit *unit = &view->units[wait.unit];
    Circle circle;
    circle.view = view;
    circle.wait = wait;
    circle.unit = unit;
    circle.target = &view->units[wait.target];
    circle.lanes.count = 0;
    choose_distance(&circle);
    const int32_t misplaced = misplacement(&circle, unit->cell, unit->at);
    const bool strafes = fr_points_left(view, unit) == unit->stats.ap;
    /* A strafe may have taken it a little wide, and it doesn't walk straight back. */
    if (unit->stats.move == 0 || (!strafes && misplaced <= unit->bid.asked * A_POINT_TOO_FAR)) {
        return unit->at;
    }
    /* Each unit keeps a direction for two turns, and they don't all turn in the same one. */
    const int32_t spell = (view->progress->round + wait.unit) / 2;
    circle.spin = fr_whim(view, wait.unit, spell) & 1 ? 1 : -1;
    fr_note_held_lanes(view, wait.unit, &circle.lanes);
    fr_note_shooters(view, wait.unit, circle.target, &circle.lanes);
    const int32_t tiles =
        misplaced == 0 ? fr_min(unit->stats.move, STRAFE_TILES) : unit->stats.move;
    const int32_t most = strafes
                             ? fr_max(misplaced, A_POINT_TOO_FAR) + obstruction(&circle, unit->at)
                             : misplaced - 1;
    return best_option(&circle, list_options(&circle, tiles, most));
}
