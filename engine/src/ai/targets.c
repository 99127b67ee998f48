#include "ai/targets.h"

#include "rules/aim.h"

/* fray_distance, eight at a time. */
static inline Lanes distances(Lanes dx, Lanes dy)
{
    dx = fr_lanes_max(dx, -dx);
    dy = fr_lanes_max(dy, -dy);
    return dx + dy + fr_lanes_max(dx, dy);
}

/* How far each distance is above `start`. Those below it wrap round to huge gaps. */
static inline Lanes gaps_from(Lanes distances, Lanes start)
{
    return (distances - start) & INT16_MAX;
}

static int32_t measure(const Survey *survey)
{
    const Lanes x = fr_lanes_of(survey->unit->at.x);
    const Lanes y = fr_lanes_of(survey->unit->at.y);
    Lanes least = fr_lanes_of(FARTHEST);
    for (Band *band = survey->foes->bands; band < survey->foes->end; band++) {
        for (int32_t i = 0; i < band->blocks; i++) {
            band->distance_blocks[i] = distances(band->x_blocks[i] - x, band->y_blocks[i] - y);
            least = fr_lanes_min(least, band->distance_blocks[i]);
        }
    }
    return fr_lanes_least(least);
}

int32_t fr_least_distance(Survey *survey)
{
    if (survey->nearest == FRAY_NONE) {
        survey->nearest = measure(survey);
    }
    return survey->nearest;
}

void fr_foresee_walk(Survey *survey, FrayUnitId nearest, FrayTile to)
{
    Foresight *foresight = &survey->foes->foresight;
    const int32_t clearance = survey->nearest == FRAY_NONE ? foresight->clearance : survey->nearest;
    foresight->walked_to = fr_grid_cell(survey->view->grid, to);
    foresight->nearest = nearest;
    foresight->clearance = clearance - fray_distance(survey->unit->at, to);
}

/* The set of a band's living foes whose straight distance is from `least` to `most`. */
static inline uint64_t within(const Band *band, int32_t least, int32_t most)
{
    const Lanes start = fr_lanes_of(least);
    const Lanes span = fr_lanes_of(fr_min(most, FARTHEST) - least + 1);
    uint64_t set = 0;
    for (int32_t i = band->blocks - 1; i >= 0; i--) {
        set = set << LANES | fr_lanes_below(gaps_from(band->distance_blocks[i], start), span);
    }
    return set;
}

/* The least distance of any foe that is farther than `points`. */
static inline int32_t next_distance(const Foes *foes, int32_t points)
{
    const Lanes start = fr_lanes_of(points + 1);
    Lanes least = fr_lanes_of(FARTHEST);
    for (const Band *band = foes->bands; band < foes->end; band++) {
        for (int32_t i = 0; i < band->blocks; i++) {
            least = fr_lanes_min(least, gaps_from(band->distance_blocks[i], start));
        }
    }
    return points + 1 + fr_lanes_least(least);
}

/* `*count` is raised by how many there are. */
static inline FrayUnitId weakest_lined_up_at(const Survey *survey, int32_t distance, int32_t *count)
{
    const FrayView *view = survey->view;
    FrayUnitId best = FRAY_NONE;
    int32_t least_hp = INT32_MAX;
    for (const Band *band = survey->foes->bands; band < survey->foes->end; band++) {
        for (uint64_t set = within(band, distance, distance); set; set &= set - 1) {
            const int32_t i = fr_lowest_bit(set);
            const Unit *foe = &view->units[band->ids[i]];
            if (fr_has_line_of_fire(view, survey->unit->at, foe->at) &&
                foe->presence == FRAY_SEEN) {
                ++*count;
                best = (FrayUnitId)(foe->hp < least_hp ? band->ids[i] : best);
                least_hp = fr_min(least_hp, foe->hp);
            }
        }
    }
    return best;
}

/* Tries them nearest first, as a line of fire is the dear part. */
FrayUnitId fr_nearest_lined_up(Survey *survey, int32_t range)
{
    Foresight *foresight = &survey->foes->foresight;
    const Cell from = survey->unit->cell;
    const uint64_t layout = survey->view->progress->layout;
    if (foresight->shot_from == from && foresight->layout == layout && foresight->range == range) {
        return foresight->victim;
    }
    const int32_t limit = fr_min(fray_points(range), FARTHEST);
    if (foresight->walked_to == from && foresight->clearance > limit) {
        return FRAY_NONE;
    }
    for (int32_t distance = fr_least_distance(survey); distance <= limit;
         distance = next_distance(survey->foes, distance)) {
        int32_t count = 0;
        const FrayUnitId found = weakest_lined_up_at(survey, distance, &count);
        if (count > 0) {
            foresight->shot_from = count == 1 ? from : 0; /* a tie turns on hp */
            foresight->victim = found;
            foresight->range = range;
            foresight->layout = layout;
            return found;
        }
    }
    return FRAY_NONE;
}

int32_t fr_foes_within(Survey *survey, int32_t points, FrayUnitId *ids)
{
    fr_least_distance(survey);
    int32_t count = 0;
    for (const Band *band = survey->foes->bands; band < survey->foes->end; band++) {
        for (uint64_t set = within(band, 0, points); set; set &= set - 1) {
            ids[count] = band->ids[fr_lowest_bit(set)];
            count += survey->view->units[ids[count]].presence == FRAY_SEEN;
        }
    }
    return count;
}

FrayUnitId fr_nearest_by_straight_line(Survey *survey)
{
    const int32_t nearest = fr_least_distance(survey);
    for (const Band *band = survey->foes->bands; band < survey->foes->end; band++) {
        const uint64_t set = within(band, 0, nearest);
        if (set) {
            return band->ids[fr_lowest_bit(set)];
        }
    }
    return FRAY_NONE;
}

/* A walking distance packed above an id, so that the least is the nearest, and first in order. */
typedef uint64_t Rank;

static inline Rank best_rank(const Survey *survey, int32_t least, int32_t most, Rank best)
{
    Routes *routes = &survey->view->work->routes;
    const Cell from = survey->unit->cell;
    for (const Band *band = survey->foes->bands; band < survey->foes->end; band++) {
        for (uint64_t set = within(band, least, most); set; set &= set - 1) {
            const int32_t i = fr_lowest_bit(set);
            const int32_t walk =
                fr_field_distance(fr_routes_to(routes, band->cells[i], from), from);
            const Rank rank = (Rank)walk << 16 | (uint16_t)band->ids[i];
            best = rank < best ? rank : best;
        }
    }
    return best;
}

/* No walk is shorter than the straight distance, and most are little longer. So the foes that are
 * nearly the nearest are looked up first, and usually rule out all the rest. */
static FrayUnitId nearest_by_kept_fields(const Survey *survey, Field *field)
{
    Routes *routes = &survey->view->work->routes;
    const Cell from = survey->unit->cell;
    const int32_t likely = fr_min(survey->nearest + survey->nearest / 16 + 6, FARTHEST);
    Rank best = best_rank(survey, 0, likely, (Rank)UNREACHED << 16);
    if ((int32_t)(best >> 16) > likely) {
        best = best_rank(survey, likely + 1, (int32_t)(best >> 16), best);
    }
    if (best >> 16 == UNREACHED) {
        return FRAY_NONE;
    }
    const FrayUnitId nearest = (FrayUnitId)(uint16_t)best;
    *field = fr_routes_to(routes, survey->view->units[nearest].cell, from);
    return nearest;
}

static void start_flood(Foes *foes)
{
    fr_flood_start(&foes->flood, TOWARD);
    for (const Band *band = foes->bands; band < foes->end; band++) {
        for (uint64_t set = within(band, 0, FARTHEST); set; set &= set - 1) {
            const int32_t i = fr_lowest_bit(set);
            /* Under fog, one may be remembered where another stands. */
            if (!fr_flood_has(&foes->flood, band->cells[i])) {
                fr_flood_add_source(&foes->flood, band->cells[i], (uint16_t)band->ids[i]);
            }
        }
    }
    foes->flooded = true;
}

static bool shares_a_region_with_a_foe(const Survey *survey)
{
    for (const Band *band = survey->foes->bands; band < survey->foes->end; band++) {
        for (uint64_t set = within(band, 0, FARTHEST); set; set &= set - 1) {
            if (fr_routes_connect(&survey->view->work->routes, survey->unit->cell,
                                  band->cells[fr_lowest_bit(set)])) {
                return true;
            }
        }
    }
    return false;
}

/* One flood from all foes serves a turn: a death spoils it only where that foe was nearest. */
FR_SELDOM static FrayUnitId nearest_by_one_flood(const Survey *survey, Field *field)
{
    if (!shares_a_region_with_a_foe(survey)) {
        return FRAY_NONE;
    }
    Foes *foes = survey->foes;
    const Cell from = survey->unit->cell;
    *field = fr_field_of(&foes->flood);
    for (;;) {
        if (!foes->flooded) {
            start_flood(foes);
        }
        fr_flood_spread_to(&foes->flood, from);
        const FrayUnitId nearest = (FrayUnitId)fr_flood_label(&foes->flood, from);
        if (survey->view->units[nearest].hp > 0) {
            return nearest;
        }
        foes->flooded = false;
    }
}

FrayUnitId fr_nearest_by_walking(Survey *survey, Field *field)
{
    Routes *routes = &survey->view->work->routes;
    const Foresight *foresight = &survey->foes->foresight;
    const Cell from = survey->unit->cell;
    if (routes->kept && foresight->walked_to == from &&
        survey->view->units[foresight->nearest].hp > 0) {
        *field = fr_routes_to(routes, survey->view->units[foresight->nearest].cell, from);
        return foresight->nearest;
    }
    if (fr_least_distance(survey) == FARTHEST) {
        return FRAY_NONE;
    }
    if (routes->kept) {
        return nearest_by_kept_fields(survey, field);
    }
    return nearest_by_one_flood(survey, field);
}
