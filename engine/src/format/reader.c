#include "format/reader.h"

#include "base/text.h"
#include "format/collections.h"
#include "format/glyph.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SUGGESTIONS = 100 };

struct Problem {
    FraySeverity severity;
    FrayPlace place;
    const char *message, *suggestion;
    size_t sequence;
};

static void add_problem(Reader *reader, FraySeverity severity, FrayPlace place, const char *format,
                        va_list arguments) FRAY_PRINTF(4, 0);

static void add_problem(Reader *reader, FraySeverity severity, FrayPlace place, const char *format,
                        va_list arguments)
{
    FrayText text = {0};
    fr_text_vprintf(&text, format, arguments);
    const char *message = fr_arena_string(&reader->arena, text.data, text.length);
    reader->arena.failed |= text.failed;
    fray_text_free(&text);

    const size_t count = reader->problem_count;
    Problem *problems = fr_grow(&reader->arena, reader->problems, count, sizeof *problems);
    if (!reader->arena.failed) {
        problems[count] = (Problem){severity, place, message, NULL, count};
        reader->problems = problems;
        reader->problem_count++;
    }
    reader->errors += severity == FRAY_ERROR;
}

void fr_error(Reader *reader, FrayPlace place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_problem(reader, FRAY_ERROR, place, format, arguments);
    va_end(arguments);
}

void fr_warning(Reader *reader, FrayPlace place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_problem(reader, FRAY_WARNING, place, format, arguments);
    va_end(arguments);
}

void fr_suggest(Reader *reader, const char *name)
{
    if (name && !reader->arena.failed) {
        reader->problems[reader->problem_count - 1].suggestion =
            fr_arena_string(&reader->arena, name, strlen(name));
    }
}

bool fr_wants_suggestions(const Reader *reader)
{
    return reader->problem_count <= MOST_SUGGESTIONS;
}

bool fr_reader_failed(const Reader *reader)
{
    return reader->errors > 0 || reader->arena.failed;
}

/* Equal for one mistake met twice, as through an alias or a kind that many units share. */
static int compare_mistakes(const Problem *a, const Problem *b)
{
    const int by_file = strcmp(a->place.file, b->place.file);
    if (by_file != 0) {
        return by_file;
    }
    if (a->place.line != b->place.line) {
        return a->place.line - b->place.line;
    }
    if (a->place.column != b->place.column) {
        return a->place.column - b->place.column;
    }
    return strcmp(a->message, b->message);
}

static int compare_problems(const void *first, const void *second)
{
    const Problem *a = first;
    const Problem *b = second;
    const int order = compare_mistakes(a, b);
    return order != 0 ? order : (a->sequence > b->sequence) - (a->sequence < b->sequence);
}

static void report_one(const Problem *problem, FrayDiagnostics *out)
{
    if (problem->suggestion) {
        fray_diagnostics_add(out, problem->severity, problem->place, "%s; did you mean %s?",
                             problem->message, QUOTED(problem->suggestion));
    } else {
        fray_diagnostics_add(out, problem->severity, problem->place, "%s", problem->message);
    }
}

bool fr_reader_report(Reader *reader, FrayDiagnostics *out)
{
    if (out && reader->arena.failed) {
        /* Whatever else was found may only be a symptom. */
        out->out_of_memory = true;
        out->errors++;
    } else if (out && reader->problem_count > 0) {
        Problem *problems = reader->problems;
        qsort(problems, reader->problem_count, sizeof *problems, compare_problems);
        for (size_t i = 0; i < reader->problem_count; i++) {
            if (i == 0 || compare_mistakes(&problems[i - 1], &problems[i]) != 0) {
                report_one(&problems[i], out);
            }
        }
    }
    return !fr_reader_failed(reader);
}

bool fr_reader_finish(Reader *reader, FrayDiagnostics *out)
{
    const bool fine = fr_reader_report(reader, out);
    fr_arena_free(&reader->arena);
    *reader = (Reader){0};
    return fine;
}

Quoted fr_quote(const char *text)
{
    Quoted quoted = {"'"};
    size_t length = 1;
    while (*text != '\0' && length + sizeof(Glyph) + sizeof "...'" < sizeof quoted.text) {
        const Glyph glyph = fr_take_glyph(&text);
        const char *shown = fr_is_control(glyph.bytes[0]) ? " " : glyph.bytes;
        length = (size_t)(stpcpy(quoted.text + length, shown) - quoted.text);
    }
    stpcpy(quoted.text + length, *text != '\0' ? "...'" : "'");
    return quoted;
}
