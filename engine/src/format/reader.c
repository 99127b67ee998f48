#include "format/reader.h"

#include "base/text.h"
#include "format/collections.h"
#include "format/glyph.h"
#include "format/source.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SUGGESTIONS = 100 };

struct Problem {
    FraySeverity severity;
    FrayPlace place;
    const char *message;
    const char *hint; /* follows the message, but has no part in telling repeats apart */
    size_t sequence;
};

static const char *keep(Reader *reader, const char *text)
{
    return fr_arena_string(&reader->arena, text, strlen(text));
}

static void add_problem(Reader *reader, FraySeverity severity, FrayPlace place, const char *message)
{
    const size_t count = reader->problem_count;
    Problem *problems = fr_grow(&reader->arena, reader->problems, count, sizeof *problems);
    place.file = keep(reader, place.file);
    message = keep(reader, message);
    if (!reader->arena.failed) {
        problems[count] = (Problem){severity, place, message, "", count};
        reader->problems = problems;
        reader->problem_count++;
    }
    reader->errors += severity == FRAY_ERROR;
}

FRAY_PRINTF(4, 0)
static void add_formatted(Reader *reader, FraySeverity severity, FrayPlace place,
                          const char *format, va_list arguments)
{
    FrayText text = {0};
    fr_text_vprintf(&text, format, arguments);
    reader->arena.failed |= text.failed;
    add_problem(reader, severity, place, fray_text_string(&text));
    fray_text_free(&text);
}

void fr_error(Reader *reader, FrayPlace place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(reader, FRAY_ERROR, place, format, arguments);
    va_end(arguments);
}

void fr_warning(Reader *reader, FrayPlace place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(reader, FRAY_WARNING, place, format, arguments);
    va_end(arguments);
}

void fr_add_hint(Reader *reader, FrayText *hint)
{
    const char *kept = fr_take_text(reader, hint);
    if (!reader->arena.failed) {
        reader->problems[reader->problem_count - 1].hint = kept;
    }
}

void fr_suggest(Reader *reader, const char *name)
{
    if (name) {
        FrayText hint = {0};
        fray_text_printf(&hint, "; did you mean %s?", QUOTED(name));
        fr_add_hint(reader, &hint);
    }
}

void fr_name_test(Reader *reader, const char *name)
{
    for (size_t i = 0; i < reader->problem_count; i++) {
        FrayText hint = {0};
        fray_text_printf(&hint, "%s (in test %s)", reader->problems[i].hint, QUOTED(name));
        reader->problems[i].hint = fr_take_text(reader, &hint);
    }
}

bool fr_wants_hints(const Reader *reader)
{
    return reader->problem_count <= MOST_SUGGESTIONS;
}

void fr_know(Known *known, const char *name)
{
    fray_suggestion_offer(&known->suggestion, name);
    if (known->count < MOST_NAMES_LISTED) {
        known->names[known->count] = name;
    }
    known->count++;
}

bool fr_wants_more(const Reader *reader, const Known *known)
{
    return fr_wants_hints(reader) || known->count <= MOST_NAMES_LISTED;
}

void fr_report_unknown(Reader *reader, FrayPlace place, const char *noun, const Known *known)
{
    FrayText list = {0};
    const bool listed =
        !known->suggestion.best && known->count <= MOST_NAMES_LISTED && fr_wants_hints(reader);
    for (size_t i = 0; listed && i < known->count; i++) {
        fray_text_printf(&list, "%s%s%s", i == 0 ? " (known: " : ", ", known->names[i],
                         i + 1 == known->count ? ")" : "");
    }
    fr_error(reader, place, "unknown %s %s", noun, QUOTED(known->suggestion.word));
    if (listed && known->count > 0) {
        fr_add_hint(reader, &list);
    }
    fr_suggest(reader, known->suggestion.best);
}

void fr_reader_absorb(Reader *reader, Reader *scratch)
{
    reader->arena.failed |= scratch->arena.failed;
    for (size_t i = 0; i < scratch->problem_count; i++) {
        const Problem *problem = &scratch->problems[i];
        add_problem(reader, problem->severity, problem->place, problem->message);
        FrayText hint = {0};
        fray_text_append(&hint, problem->hint);
        fr_add_hint(reader, &hint);
    }
    fr_reader_finish(scratch, NULL);
}

const char *fr_take_text(Reader *reader, FrayText *text)
{
    const char *copy = keep(reader, fray_text_string(text));
    reader->arena.failed |= text->failed;
    fray_text_free(text);
    return copy ? copy : "";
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

static void quote_line(const Reader *reader, Cursor *cursor, FrayPlace place, FrayDiagnostics *out)
{
    FrayText line = {0};
    const int32_t column = fr_copy_line(reader, cursor, place, &line);
    fray_diagnostics_quote(out, fray_text_string(&line), column);
    out->out_of_memory |= line.failed;
    fray_text_free(&line);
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
        Cursor cursor = {0};
        for (size_t i = 0; i < reader->problem_count; i++) {
            if (i == 0 || compare_mistakes(&problems[i - 1], &problems[i]) != 0) {
                fray_diagnostics_add(out, problems[i].severity, problems[i].place, "%s%s",
                                     problems[i].message, problems[i].hint);
                quote_line(reader, &cursor, problems[i].place, out);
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
        const char *shown = fr_is_unprintable(glyph) ? " " : glyph.bytes;
        length = (size_t)(stpcpy(quoted.text + length, shown) - quoted.text);
    }
    stpcpy(quoted.text + length, *text != '\0' ? "...'" : "'");
    return quoted;
}
