/* A faulty action may have been meant to declare a unit or a variable. Uses of those names are not
 * reported, as they would only follow from it; all other unknown names still are. */
#ifndef FRAY_FORMAT_LOST_NAMES_H
#define FRAY_FORMAT_LOST_NAMES_H

#include "format/collections.h"
#include "format/tree.h"

/* Adds every word in the YAML. */
void fr_lose_names(Reader *reader, const Node *node, NameIndex *lost);
/* Whether the name is one of those, or is numbered from one. */
bool fr_may_be_lost(const NameIndex *lost, const char *name);

#endif
