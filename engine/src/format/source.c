#include "format/source.h"

#include "base/utf8.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

const Source fr_shipped_libraries[] = {
#include "shipped_libraries.inc"
    {0},
};

const Source fr_shipped_encounters[] = {
#include "shipped_encounters.inc"
    {0},
};

const Source *fr_find_shipped(const Source *shipped, const char *name)
{
    for (; shipped->name; shipped++) {
        if (strcmp(shipped->name, name) == 0) {
            return shipped;
        }
    }
    return NULL;
}

const char *fr_closest_shipped(const Source *shipped, const char *name)
{
    FraySuggestion suggestion = {.word = name};
    for (; shipped->name; shipped++) {
        fray_suggestion_offer(&suggestion, shipped->name);
    }
    return suggestion.best;
}

int fr_source_read(Arena *arena, const char *path, Source *source)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        return errno;
    }
    /* In pieces, as a pipe has no size to ask for. */
    FrayText text = {0};
    char piece[BUFSIZ];
    while (!feof(file) && !ferror(file) && !text.failed && text.length <= MAX_FILE_BYTES) {
        fray_text_append_bytes(&text, piece, fread(piece, 1, sizeof piece, file));
    }
    const int error = ferror(file) ? errno : 0;
    fclose(file);

    source->name = fr_arena_string(arena, path, strlen(path));
    source->bytes = fr_arena_string(arena, text.data, text.length);
    source->size = text.length;
    arena->failed |= text.failed;
    fray_text_free(&text);
    return arena->failed ? ENOMEM : error;
}

typedef struct Character {
    uint32_t code; /* of a UTF-16 pair, just its first half */
    size_t size;   /* in bytes; 0 at the end */
} Character;

static Character character_at(const Cursor *cursor, size_t offset)
{
    const unsigned char *bytes = (const unsigned char *)cursor->source->bytes + offset;
    const size_t left = cursor->source->size - offset;
    if (cursor->encoding != ENCODING_UTF8) {
        if (left < 2) {
            return (Character){0};
        }
        const bool big = cursor->encoding == ENCODING_UTF16BE;
        const uint32_t code = (uint32_t)bytes[big ? 0 : 1] << 8 | bytes[big ? 1 : 0];
        return (Character){code, (code & 0xFC00) == 0xD800 && left >= 4 ? 4 : 2};
    }
    if (left == 0) {
        return (Character){0};
    }
    Character character = {bytes[0], 1};
    if (bytes[0] >= 0xC0) {
        character.code &= bytes[0] >= 0xE0 ? 0x0F : 0x1F;
        while (character.size < left && fr_is_continuation((char)bytes[character.size])) {
            character.code = character.code << 6 | (bytes[character.size++] & 0x3FU);
        }
    }
    return character;
}

static bool is_line_break(uint32_t code)
{
    return code == '\n' || code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029;
}

Cursor fr_cursor_start(const Source *source, Encoding encoding)
{
    Cursor cursor = {.source = source, .encoding = encoding};
    const Character first = character_at(&cursor, 0);
    cursor.offset = first.code == 0xFEFF ? first.size : 0;
    return cursor;
}

char fr_cursor_peek(const Cursor *cursor)
{
    const Character next = character_at(cursor, cursor->offset);
    if (next.size == 0) {
        return '\0';
    }
    if (is_line_break(next.code)) {
        return '\n';
    }
    return (char)(next.code > 0 && next.code < 0x80 ? next.code : '?');
}

void fr_cursor_advance(Cursor *cursor)
{
    const Character passed = character_at(cursor, cursor->offset);
    cursor->offset += passed.size;
    cursor->column++;
    if (is_line_break(passed.code)) {
        const Character next = character_at(cursor, cursor->offset);
        cursor->offset += passed.code == '\r' && next.code == '\n' ? next.size : 0;
        cursor->line++;
        cursor->column = 0;
    }
}

void fr_cursor_seek(Cursor *cursor, size_t line, size_t column)
{
    while ((cursor->line < line || (cursor->line == line && cursor->column < column)) &&
           fr_cursor_peek(cursor) != '\0') {
        fr_cursor_advance(cursor);
    }
}

size_t fr_cursor_skip_spaces(Cursor *cursor)
{
    const size_t start = cursor->column;
    while (fr_cursor_peek(cursor) == ' ') {
        fr_cursor_advance(cursor);
    }
    return cursor->column - start;
}

bool fr_cursor_at_line_end(const Cursor *cursor)
{
    const char next = fr_cursor_peek(cursor);
    return next == '\n' || next == '\0';
}
