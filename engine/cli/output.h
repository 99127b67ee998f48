/* Results go to standard output, and errors to standard error. */
#ifndef FRAY_CLI_OUTPUT_H
#define FRAY_CLI_OUTPUT_H

#include "command.h"

#include <stdio.h>

/* Prints the text and empties it. Returns false, having said why, if memory ran out while it was
 * being made or it could not be written. */
bool print_text(FrayText *text);
/* Prints the text and frees it. */
ExitStatus print_result(FrayText *text);
/* Writes out what is buffered. Returns false, having said why, if any output has been lost. */
bool flush_output(void);

/* Prints the problems and frees them. */
void print_problems(FrayDiagnostics *problems);
/* One line on standard error, after `fray: `. */
void complain(const char *format, ...) FRAY_PRINTF(1, 2);
/* The same, with a "did you mean" and where to find help. `command` and `suggestion` may be NULL.
 */
void usage_error(const Command *command, const char *suggestion, const char *format, ...)
    FRAY_PRINTF(3, 4);
/* Says so. */
ExitStatus out_of_memory(void);

/* One more word of a command, for any POSIX shell. */
void append_shell_word(FrayText *command, const char *word);

/* True for a terminal, unless TERM is dumb. */
bool obeys_escapes(FILE *stream);
/* The same, unless NO_COLOR asks for none. */
bool wants_color(FILE *stream);

#endif
