/* What a variable must be, as a trigger's `if` and a test's `state` both ask. */
#ifndef FRAY_FORMAT_VARIABLE_TEXT_H
#define FRAY_FORMAT_VARIABLE_TEXT_H

#include "format/value.h"
#include "model/script.h"

/* The value's key is the variable's name. `others` are what else that might have been, and may be
 * NULL. False after an error. */
bool fr_read_variable_test(Reader *reader, const FrayEncounter *encounter, const Value *value,
                           const Known *others, Proviso *proviso);
/* A number, or a word. */
void fr_write_variable_value(const FrayEncounter *encounter, int32_t value, FrayText *out);
/* What a condition asks of its quantity: "at least 3", "true", "not calm". */
void fr_write_bounds(const FrayEncounter *encounter, const Proviso *proviso, FrayText *out);

#endif
