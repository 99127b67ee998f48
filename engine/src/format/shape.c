#include "format/shape.h"

#include "fray/base.h"

#include <strings.h>

const Key *fr_shape_key(const Shape *record, int number)
{
    while (record->base && number < record->base->key_count && !record->keys[number].name) {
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
    for (; record; record = record->base) {
        for (const Alias *alias = record->aliases; alias && alias->name; alias++) {
            if (strcasecmp(alias->name, name) == 0) {
                return alias->key;
            }
        }
    }
    return FRAY_NONE;
}
