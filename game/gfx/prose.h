/* Prose: an author's text of any length, cut into passages that each fit a paragraph. */
#ifndef GAME_PROSE_H
#define GAME_PROSE_H

#include "gfx/phrase.h"

/* Takes a paragraph or a list's item off the front of the text, or else as many of its sentences as
 * fit in `most` bytes. Other line breaks are only spaces. The text is empty after the last. */
Phrase take_passage(const char **text, size_t most);

#endif
