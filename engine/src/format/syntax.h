/* Turns libyaml's complaints into messages that name the likely slip. */
#ifndef FRAY_FORMAT_SYNTAX_H
#define FRAY_FORMAT_SYNTAX_H

#include "format/tree.h"

#include <yaml.h>

/* The last key and scalar value that were read well: often the real cause. Both may be NULL. */
typedef struct LastPair {
    const Node *key, *value;
} LastPair;

/* Adds the error that stopped the parser. `start` is the beginning of the source. */
void fr_report_syntax(Reader *reader, const yaml_parser_t *parser, Cursor start, LastPair last);

/* Adds an error, and returns true, if the text is a key run into its value, as in `hp:5`. */
bool fr_report_missing_space(Reader *reader, const Node *node);
/* The same if a comma in brackets has plainly cut the text short, as in `[(3, 4)]`. */
bool fr_report_cut_scalar(Reader *reader, const Node *node);

#endif
