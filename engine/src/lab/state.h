/* What `state` can assert of a unit. */
#ifndef FRAY_LAB_STATE_H
#define FRAY_LAB_STATE_H

#include "format/pattern_text.h"
#include "fray/battle.h"
#include "lab/test_keys.h"

FieldType fr_state_type(StateKey key);
/* Whether a number of turns may also be wanted as `true` or `false`. */
bool fr_state_takes_switch(StateKey key);
/* False after an error. */
bool fr_read_wanted_state(const PatternReader *context, StateKey key, const Value *value,
                          Wanted *wanted);
/* For any key but STATE_AT. */
int64_t fr_state_number(const FrayBattle *battle, FrayUnitId id, StateKey key);

#endif
