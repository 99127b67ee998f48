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

int32_t fr_copy_line(const Reader *reader, Cursor *cursor, FrayPlace place, FrayText *line)
{
    if (place.line == 0) {
        fray_text_append(line, place.column > 0 ? place.file : "");
        return place.column;
    }
    if (!cursor->source || strcmp(cursor->source->name, place.file) != 0) {
        *cursor = open_source(reader, place.file);
    }
    if (!cursor->source) {
        return place.column;
    }
    const int32_t skipped = place.column > LONGEST_EXCERPT ? place.column - LONGEST_EXCERPT : 0;
    fr_cursor_seek(cursor, (size_t)place.line - 1, 0);
    while (cursor->line + 1 == (size_t)place.line && cursor->column < (size_t)skipped &&
           !fr_cursor_at_line_end(cursor)) {
        fr_cursor_advance(cursor);
    }
    if (cursor->line + 1 == (size_t)place.line && cursor->column == (size_t)skipped) {
        fr_cursor_copy_line(*cursor, 2 * (size_t)LONGEST_EXCERPT, line);
    }
    return place.column - skipped;
}
