/* Short ways to write shapes, for the files that hold tables of keys. */
#ifndef FRAY_FORMAT_SHORTHAND_H
#define FRAY_FORMAT_SHORTHAND_H

#include "base/numbers.h"
#include "format/shape.h"

/* clang-format off */
#define NUMBER(from, to)   {.type = SHAPE_NUMBER, .least = (from), .most = (to)}
#define PERCENT(to)        {.type = SHAPE_PERCENT, .most = (to)}
#define LIMIT(from, to)    {.type = SHAPE_LIMIT, .least = (from), .most = (to)}
#define CHOICE(choices)    {.type = SHAPE_CHOICE, .words = (choices)}
#define PLAIN(what)        {.type = SHAPE_##what}
#define OPTIONAL(what)     {.type = SHAPE_##what, .optional = true}
#define LIST(of, limit)    {.type = SHAPE_LIST, .item = &(of), .most = (limit)}
#define OPTIONAL_LIST(of, limit) {.type = SHAPE_LIST, .optional = true, .item = &(of), \
                                  .most = (limit)}
#define TABLE(what, of, limit) {.type = SHAPE_TABLE, .noun = (what), .item = &(of), .most = (limit)}
#define RECORD(what, table, ...) {.type = SHAPE_RECORD, .noun = (what), .keys = (table), \
                                  .key_count = FR_COUNT(table), __VA_ARGS__}
/* clang-format on */

#endif
