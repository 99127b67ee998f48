/* What an unknown key was meant to be. */
#ifndef FRAY_FORMAT_KEY_HINTS_H
#define FRAY_FORMAT_KEY_HINTS_H

#include "format/reader.h"
#include "format/shape.h"

/* For one that is no misspelling: ends the latest problem with the record's own word for it, or
 * with where it belongs. */
void fr_hint_at_key(Reader *reader, const Shape *record, const char *key);
/* The number of the key that was probably meant, or FRAY_NONE. */
int fr_meant_key(const Shape *record, const char *key);

#endif
