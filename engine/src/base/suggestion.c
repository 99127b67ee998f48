#include "base/numbers.h"
#include "fray/base.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_WORD = 40 };

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* The fewest insertions, deletions, changes and swaps of neighbours that turn `a` into `b`. */
static size_t count_edits(const char *a, int32_t a_length, const char *b, int32_t b_length)
{
    int32_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1];
    int32_t best = 0;
    for (int32_t i = 0; i <= a_length; i++) {
        for (int32_t j = 0; j <= b_length; j++) {
            best = i + j;
            if (i > 0 && j > 0) {
                best = fr_min(fr_min(edits[i - 1][j], edits[i][j - 1]) + 1,
                              edits[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            }
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1])) {
                best = fr_min(best, edits[i - 2][j - 2] + 1);
            }
            edits[i][j] = best;
        }
    }
    return (size_t)best;
}

void fray_suggestion_offer(FraySuggestion *suggestion, const char *name)
{
    const size_t typed = strlen(suggestion->word);
    const size_t offered = strlen(name);
    if (typed > LONGEST_WORD || offered > LONGEST_WORD) {
        return;
    }
    const size_t edits = count_edits(suggestion->word, (int32_t)typed, name, (int32_t)offered);
    /* More than one slip in three letters is another word, not a typo. */
    const size_t tolerated = ((typed > offered ? typed : offered) + 1) / 3;
    if (edits <= tolerated && (!suggestion->best || edits < suggestion->edits)) {
        suggestion->best = name;
        suggestion->edits = edits;
    }
}
