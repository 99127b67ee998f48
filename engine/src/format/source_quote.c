/* Finds the line that a problem is on. */
#include "base/excerpt.h"
#include "format/source.h"

#include <string.h>

struct Quotable {
    const Quotable *next;
    Source source;
};

void fr_reader_remember(Reader *reader, const Source *source)
{
    Quotable *file = FR_ARENA_NEW(&reader->arena, Quotable, 1);
    if (file) {
        *file = (Quotable){reader->files, *source};
        reader->files = file;
    }
}

/* At the start of the file, or with no source if the reader has not seen it. */
static Cursor open_source(const Reader *reader, const char *file)
{
    for (const Quotable *known = reader->files; known; known = known->next) {
        if (strcmp(known->source.name, file) == 0) {
            return fr_cursor_start(&known->source);
        }
    }
    return (Cursor){0};
}

void fr_quote_line(const Reader *reader, Cursor *cursor, FrayPlace place, FrayDiagnostics *out)
{
    if (place.line == 0) {
        if (place.column > 0) {
            fray_diagnostics_quote(out, place.file, place.column);
        }
        return;
    }
    if (!cursor->source || strcmp(cursor->source->name, place.file) != 0) {
        *cursor = open_source(reader, place.file);
    }
    if (!cursor->source) {
        return;
    }
    const int32_t skipped = place.column > LONGEST_EXCERPT ? place.column - LONGEST_EXCERPT : 0;
    fr_cursor_seek(cursor, (size_t)place.line - 1, 0);
    while (cursor->column < (size_t)skipped && !fr_cursor_at_line_end(cursor)) {
        fr_cursor_advance(cursor);
    }
    FrayText line = {0};
    fr_cursor_copy_line(*cursor, 2 * (size_t)LONGEST_EXCERPT, &line);
    fray_diagnostics_quote(out, fray_text_string(&line), place.column - skipped);
    out->out_of_memory |= line.failed;
    fray_text_free(&line);
}
