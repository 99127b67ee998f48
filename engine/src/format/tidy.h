/* Undoes what editors, word processors and web pages do to text behind its author's back. */
#ifndef FRAY_FORMAT_TIDY_H
#define FRAY_FORMAT_TIDY_H

#include "format/tree.h"

/* The source as it looks: no-break spaces and their like are spaces, characters of no width are
 * gone, and so are the tabs of a blank line. Lines keep their numbers, and bytes their encoding. */
Source fr_tidy_source(Reader *reader, Source source);

/* Takes curly quotes round the whole of a plain scalar for the straight ones that were typed. */
void fr_tidy_quotes(Reader *reader, Node *scalar);

#endif
