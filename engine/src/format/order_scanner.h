/* The words of an order, and errors that point at them. */
#ifndef FRAY_FORMAT_ORDER_SCANNER_H
#define FRAY_FORMAT_ORDER_SCANNER_H

#include "fray/base.h"

typedef struct OrderScanner {
    const char *text;
    const char *next; /* the first character not yet read */
    FrayPlace place;  /* of `text` */
    FrayDiagnostics *problems;
} OrderScanner;

/* Part of the order's text. */
typedef struct OrderWord {
    const char *start;
    size_t size;
} OrderWord;

/* A word as a string for a message: cut short if it is long, and with no control characters. */
typedef struct ShownWord {
    char text[64];
} ShownWord;

ShownWord fr_word_shown(OrderWord word);
/* Keywords ignore letter case. */
bool fr_word_is_keyword(OrderWord word, const char *keyword);
bool fr_word_is_name(OrderWord word, const char *name);
/* How much of the text from this word on spells the name, ignoring letter case and taking `_` or
 * `-` for a space. 0 if it doesn't. */
size_t fr_word_resembles(OrderWord word, const char *name);

/* Each of these first skips spaces. A `#` starts a comment, which reads as the end. */

/* Empty at the end. */
OrderWord fr_scan_word(OrderScanner *scanner);
/* All that is left. */
OrderWord fr_scan_rest(OrderScanner *scanner);
bool fr_scan_at_end(OrderScanner *scanner);
/* Each takes what it is asked for if that comes next, and else takes nothing. */
bool fr_scan_keyword(OrderScanner *scanner, const char *keyword);
bool fr_scan_mark(OrderScanner *scanner, char mark);
bool fr_scan_number(OrderScanner *scanner, int16_t *number);
/* `4,2`, `4, 2`, `4 2`, `[4, 2]` or `(4, 2)`. */
bool fr_scan_tile(OrderScanner *scanner, FrayTile *tile);
/* The name may be several words, and may be in quotes. */
bool fr_scan_name(OrderScanner *scanner, const char *name);

/* Adds an error at `at`, with a "did you mean" unless `suggestion` is NULL. */
void fr_scan_error(const OrderScanner *scanner, const char *at, const char *suggestion,
                   const char *format, ...) FRAY_PRINTF(4, 5);

#endif
