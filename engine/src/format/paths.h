/* Keys that are dotted paths. */
#ifndef FRAY_FORMAT_PATHS_H
#define FRAY_FORMAT_PATHS_H

#include "format/tree.h"

/* A copy of a mapping in which `a.b: 1` and `a.c: 2` have become `a: {b: 1, c: 2}`, however deep.
 * Any other node is returned as it is. NULL after an error. */
const Node *fr_nest_paths(Reader *reader, const Node *node);
/* A copy of a mapping without one of its items. NULL if memory runs out. */
const Node *fr_without_item(Reader *reader, const Node *mapping, const NodeItem *item);

#endif
