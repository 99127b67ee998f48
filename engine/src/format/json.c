#include "format/json.h"

/* Jansson's `_new` functions take over the value even when they fail, and refuse NULL. */
static json_t *unless_failed(json_t *container, int status)
{
    if (status != 0) {
        json_decref(container);
        return NULL;
    }
    return container;
}

json_t *fr_json_set(json_t *object, const char *key, json_t *value)
{
    return unless_failed(object, json_object_set_new(object, key, value));
}

json_t *fr_json_append(json_t *array, json_t *value)
{
    return unless_failed(array, json_array_append_new(array, value));
}

json_t *fr_json_tile(FrayTile tile)
{
    return fr_json_append(fr_json_append(json_array(), json_integer(tile.x)), json_integer(tile.y));
}

json_t *fr_json_tiles(const FrayTile *tiles, int32_t count)
{
    json_t *array = json_array();
    for (int32_t i = 0; i < count; i++) {
        array = fr_json_append(array, fr_json_tile(tiles[i]));
    }
    return array;
}

json_t *fr_json_unit(const FrayEncounter *encounter, FrayUnitId unit)
{
    return unit == FRAY_NONE ? json_null() : json_string(encounter->units[unit].id);
}

static int append_chunk(const char *bytes, size_t count, void *out)
{
    fray_text_append_bytes(out, bytes, count);
    return 0;
}

void fr_json_write(json_t *value, FrayText *out)
{
    if (!value ||
        json_dump_callback(value, append_chunk, out, JSON_COMPACT | JSON_ENCODE_ANY) != 0) {
        out->failed = true;
    }
    json_decref(value);
}
