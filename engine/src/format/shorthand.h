/* Short ways to write shapes, for the files that hold tables of keys. */
#ifndef FRAY_FORMAT_SHORTHAND_H
#define FRAY_FORMAT_SHORTHAND_H

#include "format/shape.h"

/* clang-format off */
#define NUMBER(from, to)   {.type = SHAPE_NUMBER, .least = (from), .most = (to)}
#define PERCENT(to)        {.type = SHAPE_PERCENT, .most = (to)}
#define CHOICE(choices)    {.type = SHAPE_CHOICE, .words = (choices)}
#define PLAIN(what)        {.type = SHAPE_##what}
#define OPTIONAL(what)     {.type = SHAPE_##what, .optional = true}
#define LIST(of, limit)    {.type = SHAPE_LIST, .item = &(of), .most = (limit)}
#define TABLE(what, of, limit) {.type = SHAPE_TABLE, .noun = (what), .item = &(of), .most = (limit)}
/* clang-format on */

#endif
