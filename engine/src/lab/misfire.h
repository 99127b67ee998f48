/* Why the triggers that a failed test counted on didn't fire. */
#ifndef FRAY_LAB_MISFIRE_H
#define FRAY_LAB_MISFIRE_H

#include "lab/judge.h"

/* A line for each, or nothing. Replays the battle, up to the end of the step that failed. */
void fr_write_misfires(const Run *run, const Failure *failure, FrayText *out);

#endif
