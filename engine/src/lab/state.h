/* What `state` can assert of a unit. */
#ifndef FRAY_LAB_STATE_H
#define FRAY_LAB_STATE_H

#include "format/pattern_text.h"
#include "fray/battle.h"
#include "lab/test_keys.h"

/* False after an error. */
bool fr_read_wanted_state(const PatternReader *context, StateKey key, const Value *value,
                          Wanted *wanted);
/* For any key but STATE_AT. */
int64_t fr_state_number(const FrayBattle *battle, FrayUnitId id, StateKey key);

#endif
