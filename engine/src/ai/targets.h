/* Three meanings of "the nearest foe". Each gives FRAY_NONE if no foe qualifies. */
#ifndef FRAY_AI_TARGETS_H
#define FRAY_AI_TARGETS_H

#include "model/view.h"

/* A unit's foes, each measured from where it stands. Valid until the next survey. */
typedef struct Survey {
    const FrayView *view;
    const Unit *unit;
    Foes *foes;
    int32_t nearest; /* the least straight distance */
} Survey;

Survey fr_survey(const FrayView *view, const Unit *unit);

/* Of those seen within range and line of fire, by straight distance. Ties: lower hp, then unit
 * order. */
FrayUnitId fr_nearest_lined_up(const Survey *survey, int32_t range);

/* Lists those seen within that many points in unit order, and returns how many there are. */
int32_t fr_foes_within(const Survey *survey, int32_t points, FrayUnitId *ids);

/* By straight distance, through walls. Ties: unit order. */
FrayUnitId fr_nearest_by_straight_line(const Survey *survey);

/* By the cost of walking onto its tile, units ignored. Ties: unit order.
 * `field` is set to lead the unit there by cheapest paths; elsewhere it may lead to other foes. */
FrayUnitId fr_nearest_by_walking(const Survey *survey, Field *field);

#endif
