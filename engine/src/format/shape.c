#include "format/shape.h"

#include "fray/base.h"

#include <strings.h>

const Key *fr_shape_key(const Shape *record, int number)
{
    while (record->base && number < record->base->key_count) {
        record = record->base;
    }
    return &record->keys[number];
}

int fr_shape_find_key(const Shape *record, const char *name)
{
    for (int number = 0; number < record->key_count; number++) {
        if (strcasecmp(fr_shape_key(record, number)->name, name) == 0) {
            return number;
        }
    }
    return FRAY_NONE;
}

const UnsupportedKey *fr_shape_find_unsupported(const Shape *record, const char *name)
{
    for (; record; record = record->base) {
        for (const UnsupportedKey *key = record->unsupported; key && key->name; key++) {
            if (strcasecmp(key->name, name) == 0) {
                return key;
            }
        }
    }
    return NULL;
}
