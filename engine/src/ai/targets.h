/* Three meanings of "the nearest foe". Each gives FRAY_NONE if no foe qualifies. */
#ifndef FRAY_AI_TARGETS_H
#define FRAY_AI_TARGETS_H

#include "rules/foes.h"

/* A unit's foes, each measured from where it stands once that is needed. Valid until the next. */
typedef struct Survey {
    const FrayView *view;
    const Unit *unit;
    Foes *foes;
    int32_t nearest; /* the least straight distance; FRAY_NONE until it is measured */
} Survey;

static inline Survey fr_survey(const FrayView *view, const Unit *unit)
{
    return (Survey){view, unit, fr_foes_of(view, unit), FRAY_NONE};
}

/* The least straight distance, or FARTHEST if it knows of no foe. */
int32_t fr_least_distance(Survey *survey);

/* Its unit may walk to `to` along a cheapest path to `nearest`, which will then still be nearest.
 */
void fr_foresee_walk(Survey *survey, FrayUnitId nearest, FrayTile to);

/* Of those seen within range and line of fire, by straight distance. Ties: lower hp, then unit
 * order. */
FrayUnitId fr_nearest_lined_up(Survey *survey, int32_t range);

/* Lists those seen within that many points in unit order, and returns how many there are. */
int32_t fr_foes_within(Survey *survey, int32_t points, FrayUnitId *ids);

/* By straight distance, through walls. Ties: unit order. */
FrayUnitId fr_nearest_by_straight_line(Survey *survey);

/* By the cost of walking onto its tile, units ignored. Ties: unit order.
 * `field` is set to lead the unit there by cheapest paths; elsewhere it may lead to other foes. */
FrayUnitId fr_nearest_by_walking(Survey *survey, Field *field);

#endif
