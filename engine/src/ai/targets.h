/* Three meanings of "the nearest foe". Each gives FRAY_NONE if no foe qualifies. */
#ifndef FRAY_AI_TARGETS_H
#define FRAY_AI_TARGETS_H

#include "model/view.h"

/* Of those within range and line of fire, by straight distance. Ties: lower hp, then unit order. */
FrayUnitId fr_nearest_lined_up(const FrayView *view, const Unit *unit, int32_t range);

/* By straight distance, through walls. Ties: unit order. */
FrayUnitId fr_nearest_by_straight_line(const FrayView *view, const Unit *unit);

/* By the cost of walking onto its tile, units ignored. Ties: unit order.
 * `field` is set to lead the unit there, and lasts until the next search of any kind. */
FrayUnitId fr_nearest_by_walking(const FrayView *view, const Unit *unit, Field *field);

#endif
