/* What must be true of every battle between orders. */
#ifndef FRAY_MODEL_INVARIANTS_H
#define FRAY_MODEL_INVARIANTS_H

#include "fray/view.h"

/* The first invariant that is broken, in words, or NULL. It reads the whole map. */
const char *fr_broken_invariant(const FrayView *view);

#endif
