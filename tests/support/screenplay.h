/* Random scripted encounters, as YAML. */
#ifndef FRAY_TESTS_SCREENPLAY_H
#define FRAY_TESTS_SCREENPLAY_H

#include "support/scenario.h"

/* Each objective has a line of its own from this one on, as has each trigger further down. */
enum { FIRST_OBJECTIVE_LINE = 2 };

/* Triggers come in pairs with the same `when`. The first of each is a cue: it repeats, has no
 * conditions and changes nothing, so it marks the moment at which the second is considered. */
void screenplay_write(Random *random, FrayText *yaml);

#endif
