/* All that a view will say, as text, so that two views can be compared line by line. */
#ifndef FRAY_TESTS_ANSWERS_H
#define FRAY_TESTS_ANSWERS_H

#include "fray/fray.h"

/* Its events, and what it shows of the board and each unit. */
void write_what_it_shows(const FrayView *view, FrayText *out);
/* Its previews and refusals for one unit and one tile, and the AI's choice for that unit. */
void write_what_it_foresees(const FrayView *view, FrayUnitId id, FrayTile tile, FrayText *out);

#endif
