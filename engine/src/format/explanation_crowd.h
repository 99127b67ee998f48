/* The parts of an explanation that tell what a unit is in the middle of, and who crowds a target.
 */
#ifndef FRAY_FORMAT_EXPLANATION_CROWD_H
#define FRAY_FORMAT_EXPLANATION_CROWD_H

#include "fray/view.h"

/* Such as "stunned for 1 turn; holds a slot on K". Nothing for a unit that is fresh. */
void fr_write_condition(const FrayView *view, FrayUnitId id, FrayText *out);
/* The target's limits and those who press on it, `asker` always among them if it does. Nothing if
 * no limit binds its foes. */
void fr_write_crowd(const FrayView *view, FrayUnitId target, FrayUnitId asker, FrayText *out);

#endif
