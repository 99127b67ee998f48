/* Warnings of what is legal, but can hardly have been meant. */
#ifndef FRAY_FORMAT_WARNINGS_H
#define FRAY_FORMAT_WARNINGS_H

#include "format/draft.h"

/* Slips in sides and attacks, which are slips in a test too. */
void fr_warn_of_slips(Reader *reader, const FrayEncounter *encounter, const Value *draft,
                      bool in_test);

/* Offers a name, unless the word is its fellow in a series, as `wave2` is to `wave1`. */
void fr_offer_unless_fellow(FraySuggestion *suggestion, const char *name);

/* Whether any trigger's actions have that key, alone or in a dotted path. Then what is wrong with
 * it at the start may be put right later. */
bool fr_triggers_touch(const Value *draft, const char *key);

/* Adds each piece of text in the YAML that might refer to a kind, a side or a zone. */
void fr_gather_mentions(Reader *reader, const Node *node, NameIndex *mentions);
/* Warns of each entry of the table `own` that nothing mentions, and that is nearly the name of a
 * mentioned entry of `others`: it was probably meant to change that one. */
void fr_warn_of_near_misses(Reader *reader, const NameIndex *mentions, const Value *own,
                            const Value *others);

#endif
