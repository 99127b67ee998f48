/* Reads orders a line at a time, from a file as any editor saves it or from a keyboard. */
#ifndef FRAY_CLI_LINES_H
#define FRAY_CLI_LINES_H

#include "fray/base.h"

#include <stdio.h>

enum { LONGEST_LINE = 16384 }; /* bytes */

/* Start from `{.file = file, .place.file = its name}`. */
typedef struct LineReader {
    FILE *file;
    FrayPlace place; /* of `text` */
    const char *text;
    bool is_keyboard; /* where a NUL is a slip of the hand, and no reason to end a game */
    bool after_return;
    char buffer[LONGEST_LINE + 1];
} LineReader;

typedef enum LineResult { LINE_READ, LINE_END, LINE_ERROR } LineResult;

/* Sets `text` to the next line without the spaces round it, or to "" if it is only a comment.
 * Says what is wrong if it returns LINE_ERROR. */
LineResult read_line(LineReader *reader);
/* Shows the line just read under the latest problem. */
void quote_line(const LineReader *reader, FrayDiagnostics *problems);

#endif
