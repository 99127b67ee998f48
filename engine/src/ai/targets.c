#include "ai/targets.h"

#include "rules/aim.h"
#include "rules/foes.h"

/* fray_distance, eight at a time. */
static inline Lanes distances(Lanes dx, Lanes dy)
{
    dx = fr_lanes_max(dx, -dx);
    dy = fr_lanes_max(dy, -dy);
    return dx + dy + fr_lanes_max(dx, dy);
}

Survey fr_survey(const FrayView *view, const Unit *unit)
{
    Foes *foes = fr_foes_of(view, unit);
    const Lanes x = fr_lanes_of(unit->at.x);
    const Lanes y = fr_lanes_of(unit->at.y);
    Lanes least = fr_lanes_of(FARTHEST);
    for (Band *band = foes->bands; band < foes->end; band++) {
        for (int32_t i = 0; i < band->blocks; i++) {
            band->distance_blocks[i] = distances(band->x_blocks[i] - x, band->y_blocks[i] - y);
            least = fr_lanes_min(least, band->distance_blocks[i]);
        }
    }
    return (Survey){view, unit, foes, fr_lanes_least(least)};
}

/* The set of a band's living foes that are within a straight distance. */
static inline uint64_t within(const Band *band, int32_t points)
{
    const Lanes beyond = fr_lanes_of(fr_min(points, FARTHEST) + 1);
    uint64_t set = 0;
    for (int32_t i = band->blocks - 1; i >= 0; i--) {
        set = set << LANES | fr_lanes_below(band->distance_blocks[i], beyond);
    }
    return set;
}

/* A foe's standing as one number, of which the least is best. */
static inline uint64_t rank(int32_t distance, int32_t hp, int32_t index)
{
    return (uint64_t)distance << 32 | (uint64_t)hp << 12 | (uint64_t)index;
}

static inline int32_t index_of(uint64_t rank)
{
    return (int32_t)(rank & 0xfff);
}

static inline uint64_t least_of(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

/* Ranks below `after` wrap round to huge gaps, so this takes no branch. */
static inline uint64_t next_rank(const uint64_t *ranks, int32_t count, uint64_t after)
{
    uint64_t gap = UINT64_MAX;
    for (int32_t i = 0; i < count; i++) {
        gap = least_of(gap, ranks[i] - after - 1);
    }
    return after + 1 + gap;
}

/* Tries them nearest first, as a line of fire is the dear part. */
FrayUnitId fr_nearest_lined_up(const Survey *survey, int32_t range)
{
    const FrayView *view = survey->view;
    const Foes *foes = survey->foes;
    uint64_t *ranks = foes->ranks;
    int32_t count = 0;
    uint64_t best = UINT64_MAX;
    for (const Band *band = foes->bands; band < foes->end; band++) {
        for (uint64_t set = within(band, fray_points(range)); set; set &= set - 1) {
            const int32_t i = fr_lowest_bit(set);
            ranks[count] = rank(band->distances[i], view->units[band->ids[i]].hp, band->ids[i]);
            best = least_of(best, ranks[count++]);
        }
    }
    for (int32_t left = count; left > 0; left--) {
        const Unit *foe = &view->units[index_of(best)];
        if (!fr_obstacles_between(&view->work->sight, view->obstacles, survey->unit->at, foe->at)) {
            return (FrayUnitId)index_of(best);
        }
        best = next_rank(ranks, count, best);
    }
    return FRAY_NONE;
}

FrayUnitId fr_nearest_by_straight_line(const Survey *survey)
{
    for (const Band *band = survey->foes->bands; band < survey->foes->end; band++) {
        const uint64_t set = within(band, survey->nearest);
        if (set) {
            return band->ids[fr_lowest_bit(set)];
        }
    }
    return FRAY_NONE;
}

static inline int32_t walking_distance(Routes *routes, Cell from, Cell to)
{
    return fr_field_distance(fr_routes_to(routes, to, from), from);
}

/* No walk is shorter than the straight distance, so the walk to one near foe rules out most others.
 * Of a few foes, it is quicker to look up all. */
static int32_t bound_on_walk(const Survey *survey)
{
    if (survey->foes->bands->blocks == 1) {
        return UNREACHED;
    }
    const Unit *near = &survey->view->units[fr_nearest_by_straight_line(survey)];
    return walking_distance(&survey->view->work->routes, survey->unit->cell, near->cell);
}

static FrayUnitId nearest_by_kept_fields(const Survey *survey, Field *field)
{
    Routes *routes = &survey->view->work->routes;
    const Cell from = survey->unit->cell;
    const int32_t bound = bound_on_walk(survey);
    const uint64_t none = rank(UNREACHED, 0, 0);
    uint64_t best = none;
    for (const Band *band = survey->foes->bands; band < survey->foes->end; band++) {
        for (uint64_t set = within(band, bound); set; set &= set - 1) {
            const int32_t i = fr_lowest_bit(set);
            best = least_of(best,
                            rank(walking_distance(routes, from, band->cells[i]), 0, band->ids[i]));
        }
    }
    if (best == none) {
        return FRAY_NONE;
    }
    *field = fr_routes_to(routes, survey->view->units[index_of(best)].cell, from);
    return (FrayUnitId)index_of(best);
}

static void start_flood(Foes *foes)
{
    fr_flood_start(&foes->flood, TOWARD);
    for (const Band *band = foes->bands; band < foes->end; band++) {
        for (uint64_t set = within(band, FARTHEST); set; set &= set - 1) {
            const int32_t i = fr_lowest_bit(set);
            fr_flood_add_source(&foes->flood, band->cells[i], (uint16_t)band->ids[i]);
        }
    }
    foes->flooded = true;
}

/* One flood from all foes serves a whole turn: a death spoils it only where that foe was nearest.
 */
static FrayUnitId nearest_by_one_flood(const Survey *survey, Field *field)
{
    Foes *foes = survey->foes;
    const Cell from = survey->unit->cell;
    *field = fr_field_of(&foes->flood);
    for (;;) {
        if (!foes->flooded) {
            start_flood(foes);
        }
        if (!fr_flood_spread_to(&foes->flood, from)) {
            return FRAY_NONE;
        }
        const FrayUnitId nearest = (FrayUnitId)fr_flood_label(&foes->flood, from);
        if (survey->view->units[nearest].hp > 0) {
            return nearest;
        }
        foes->flooded = false;
    }
}

FrayUnitId fr_nearest_by_walking(const Survey *survey, Field *field)
{
    return survey->view->work->routes.kept ? nearest_by_kept_fields(survey, field)
                                           : nearest_by_one_flood(survey, field);
}
