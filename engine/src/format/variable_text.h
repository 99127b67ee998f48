/* What a variable must be, as a trigger's `if` and a test's `state` both ask. */
#ifndef FRAY_FORMAT_VARIABLE_TEXT_H
#define FRAY_FORMAT_VARIABLE_TEXT_H

#include "format/value.h"
#include "fray/view.h"
#include "model/script.h"

/* The value's key is the variable's name. `others` are what else that might have been, and may be
 * NULL. False after an error. */
bool fr_read_variable_test(Reader *reader, const FrayEncounter *encounter, const Value *value,
                           const Known *others, Proviso *proviso);
/* A number, or a word. */
void fr_write_variable_value(const FrayEncounter *encounter, int32_t value, FrayText *out);
/* What a condition asks of its quantity: "at least 3", "true", "not calm". */
void fr_write_bounds(const FrayEncounter *encounter, const Proviso *proviso, FrayText *out);
/* Of a condition that fails in the view: "it needs count to be at least 3, and that was 2". */
void fr_write_need(const FrayView *view, const Proviso *proviso, FrayText *out);

#endif
