/* The `tests` of a position's file. */
#ifndef FRAY_LAB_POSITION_DECISION_H
#define FRAY_LAB_POSITION_DECISION_H

#include "fray/view.h"

/* One test, that the unit decides as it does in this view. */
void fr_write_decision_test(const FrayView *view, FrayUnitId unit, FrayText *out);
/* One test that plays nothing: that a unit of the position, this one if it is, stands where it
 * does. */
void fr_write_standing_test(const FrayView *view, FrayUnitId unit, FrayText *out);

#endif
