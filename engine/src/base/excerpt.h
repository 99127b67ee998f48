/* A user's text made safe to print, and a line of it cut to fit under a message. */
#ifndef FRAY_BASE_EXCERPT_H
#define FRAY_BASE_EXCERPT_H

#include "fray/base.h"

/* In characters. Nothing further than this from the caret is shown. */
enum { LONGEST_EXCERPT = 100 };

/* Appends the text as UTF-8 on one line, with a stand-in for whatever a terminal would obey. */
void fr_append_harmless(FrayText *out, const char *text);
/* The same for the part of a line round a column, which counts characters from 1.
 * Returns the offset in `out` of the character there. */
size_t fr_append_excerpt(FrayText *out, const char *line, int32_t column);
/* The columns that harmless text takes on a terminal. */
int32_t fr_display_width(const char *text, size_t size);

#endif
