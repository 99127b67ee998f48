#include "output.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Call it straight after the write, while errno still holds the cause. */
static bool check_output(void)
{
    static bool reported;
    if (ferror(stdout) && !reported) {
        reported = true;
        fprintf(stderr, "fray: can't write the output: %s\n", strerror(errno));
    }
    return !reported;
}

bool print_text(FrayText *text)
{
    if (text->failed) {
        out_of_memory();
        return false;
    }
    fwrite(fray_text_string(text), 1, text->length, stdout);
    fray_text_clear(text);
    return check_output();
}

ExitStatus print_result(FrayText *text)
{
    const bool printed = print_text(text);
    fray_text_free(text);
    return printed ? STATUS_OK : STATUS_BAD_INPUT;
}

bool flush_output(void)
{
    fflush(stdout);
    return check_output();
}

void print_problems(FrayDiagnostics *problems)
{
    flush_output(); /* so that the two streams keep their order when they share a file */
    FrayText text = {0};
    fray_diagnostics_write(problems, &text);
    fputs(fray_text_string(&text), stderr);
    if (text.failed) {
        out_of_memory();
    }
    fray_text_free(&text);
    fray_diagnostics_free(problems);
}

void complain(const char *format, ...)
{
    flush_output();
    va_list arguments;
    va_start(arguments, format);
    fputs("fray: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\n", stderr);
    va_end(arguments);
}

void usage_error(const Command *command, const char *suggestion, const char *format, ...)
{
    char program[32];
    snprintf(program, sizeof program, "fray%s%s", command ? " " : "", command ? command->name : "");
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s: ", program);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    if (suggestion) {
        fprintf(stderr, "; did you mean '%s'?", suggestion);
    }
    fprintf(stderr, "\nTry '%s --help'.\n", program);
}

ExitStatus out_of_memory(void)
{
    complain("out of memory");
    return STATUS_BAD_INPUT;
}

void append_shell_word(FrayText *command, const char *word)
{
    static const char safe[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                               "0123456789_-+=.,/:@";
    if (word[0] != '\0' && word[strspn(word, safe)] == '\0') {
        fray_text_printf(command, " %s", word);
        return;
    }
    fray_text_append(command, " '");
    for (; *word != '\0'; word++) {
        fray_text_printf(command, *word == '\'' ? "'\\'%c" : "%c", *word);
    }
    fray_text_append(command, "'");
}

bool obeys_escapes(FILE *stream)
{
    const char *terminal = getenv("TERM");
    return isatty(fileno(stream)) && !(terminal && strcmp(terminal, "dumb") == 0);
}

bool wants_color(FILE *stream)
{
    const char *no_color = getenv("NO_COLOR");
    return obeys_escapes(stream) && !(no_color && *no_color);
}
