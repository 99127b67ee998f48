/* Putting nodes together, for the parser. Each returns false after an error. */
#ifndef FRAY_FORMAT_NODE_H
#define FRAY_FORMAT_NODE_H

#include "format/tree.h"

bool fr_node_add(Reader *reader, Node *parent, NodeItem item);
/* Adds what `<<` names. `rank` is the highest given out so far in this mapping. */
bool fr_node_merge(Reader *reader, Node *mapping, const Node *merged, uint32_t *rank);
/* Marks all that it holds too. */
void fr_node_mark_aliased(Node *node);

#endif
