/* Events boiled down to a number, for comparing two runs. */
#ifndef FRAY_TESTS_DIGEST_H
#define FRAY_TESTS_DIGEST_H

#include "fray/fray.h"

/* A hash of every field of every event. */
uint64_t digest_events(FrayEvents events);

#endif
