/* What the JSON writers share. A value is NULL if memory ran out, and each function that is given
 * a value takes it over, so a failure anywhere reaches fr_json_write with nothing leaked. */
#ifndef FRAY_FORMAT_JSON_H
#define FRAY_FORMAT_JSON_H

#include "fray/encounter.h"

#include <jansson.h>

/* Each returns the object or array with the value added. */
json_t *fr_json_set(json_t *object, const char *key, json_t *value);
json_t *fr_json_append(json_t *array, json_t *value);

json_t *fr_json_tile(FrayTile tile);
json_t *fr_json_tiles(const FrayTile *tiles, int32_t count);
/* Its id, or null for FRAY_NONE. */
json_t *fr_json_unit(const FrayEncounter *encounter, FrayUnitId unit);

/* Appends the value on one line. */
void fr_json_write(json_t *value, FrayText *out);

#endif
