/* What every stage of reading a file shares: its memory, and the problems found so far. */
#ifndef FRAY_FORMAT_READER_H
#define FRAY_FORMAT_READER_H

#include "base/arena.h"
#include "fray/base.h"

typedef struct Problem Problem;
typedef struct Quotable Quotable;

/* Start from `{0}`. */
typedef struct Reader {
    Arena arena;
    Problem *problems;
    size_t problem_count, errors;
    size_t weight;         /* of the YAML in all of its files, toward MAX_YAML_NODES */
    const Quotable *files; /* whose lines are shown under their problems */
} Reader;

void fr_error(Reader *reader, FrayPlace place, const char *format, ...) FRAY_PRINTF(3, 4);
void fr_warning(Reader *reader, FrayPlace place, const char *format, ...) FRAY_PRINTF(3, 4);
/* Ends the latest problem with "did you mean", unless `name` is NULL. */
void fr_suggest(Reader *reader, const char *name);
/* The same with any words, in place of any earlier ones. Frees the text. */
void fr_add_hint(Reader *reader, FrayText *hint);
/* Ends every problem so far with the test that it arose in. */
void fr_name_test(Reader *reader, const char *name);
/* False once there are so many problems that working out hints for more would drag. */
bool fr_wants_hints(const Reader *reader);

enum { MOST_NAMES_LISTED = 24 };

/* The names that an unknown one might have been. Start from `{.suggestion.word = unknown}`. */
typedef struct Known {
    FraySuggestion suggestion;
    const char *names[MOST_NAMES_LISTED];
    size_t count;
} Known;

void fr_know(Known *known, const char *name);
/* False once there are so many problems that searching long lists for suggestions would drag. */
bool fr_wants_more(const Reader *reader, const Known *known);
/* Adds "unknown NOUN", with the closest name if one is close, else all of them if they are few. */
void fr_report_unknown(Reader *reader, FrayPlace place, const char *noun, const Known *known);

/* Takes over the problems of a reader that was used for a passing job, and frees that one. */
void fr_reader_absorb(Reader *reader, Reader *scratch);

/* Moves the text into the reader's arena. "" if memory runs out. */
const char *fr_take_text(Reader *reader, FrayText *text);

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
