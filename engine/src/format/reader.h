/* What every stage of reading a file shares: its memory, and the problems found so far. */
#ifndef FRAY_FORMAT_READER_H
#define FRAY_FORMAT_READER_H

#include "base/arena.h"
#include "fray/base.h"

typedef struct Problem Problem;

/* Start from `{0}`. */
typedef struct Reader {
    Arena arena;
    Problem *problems;
    size_t problem_count, errors;
} Reader;

void fr_error(Reader *reader, FrayPlace place, const char *format, ...) FRAY_PRINTF(3, 4);
void fr_warning(Reader *reader, FrayPlace place, const char *format, ...) FRAY_PRINTF(3, 4);
/* Ends the latest problem with "did you mean", unless `name` is NULL. */
void fr_suggest(Reader *reader, const char *name);
/* False once there are so many problems that searching long lists for suggestions would drag. */
bool fr_wants_suggestions(const Reader *reader);

/* Whether there was an error, or memory ran out. */
bool fr_reader_failed(const Reader *reader);
/* Adds the problems to `out`, which may be NULL: in file order, and each only once.
 * Returns false if the reader had failed. */
bool fr_reader_report(Reader *reader, FrayDiagnostics *out);
/* Reports, and frees all that was read. */
bool fr_reader_finish(Reader *reader, FrayDiagnostics *out);

/* A user's text made fit for a message: in quotes, on one line, and cut short if it is long. */
typedef struct Quoted {
    char text[80];
} Quoted;

Quoted fr_quote(const char *text);
#define QUOTED(string) (fr_quote(string).text)

#endif
