/* A phrase: a line of text held by value, so that wording needs no memory management. */
#ifndef GAME_PHRASE_H
#define GAME_PHRASE_H

#include "fray/base.h"

typedef struct Phrase {
    char text[512];
} Phrase;

/* What doesn't fit is cut off between characters, and line breaks become spaces. */
Phrase phrase(const char *format, ...) FRAY_PRINTF(1, 2);
Phrase capitalised(const char *text);
/* Adds an item to a list, which may be empty. */
Phrase joined(Phrase list, const char *separator, const char *item);
/* "1 foe", "2 foes". */
Phrase counted(int64_t count, const char *noun);
/* "two", "twelve", "13". */
Phrase spelled(int count);
/* "Goblin archer" gives "goblin archers", and "Wolf" "wolves". Names in other scripts stay. */
Phrase plural(const char *name);
/* "1st", "12th". */
Phrase ordinal(int32_t place);
/* "3", "3–5". */
Phrase span(int32_t least, int32_t most);

#endif
