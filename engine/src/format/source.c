#include "format/source.h"

#include "base/utf8.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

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

/* `fopen` would wait for ever for a named pipe's writer. This gives one a moment to start. */
static FILE *open_without_hanging(const char *path)
{
    enum { GRACE_MILLISECONDS = 500 };
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return NULL;
    }
    poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, GRACE_MILLISECONDS);
    fcntl(descriptor, F_SETFL, 0);
    FILE *file = fdopen(descriptor, "rb");
    if (!file) {
        close(descriptor);
    }
    return file;
}

int fr_source_read(Arena *arena, const char *path, Source *source)
{
    FILE *file = open_without_hanging(path);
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
    uint32_t code;
    size_t size; /* in bytes; 0 at the end */
} Character;

/* 0 past the end. */
static uint32_t utf16_unit_at(const Cursor *cursor, size_t offset)
{
    if (offset + 2 > cursor->source->size) {
        return 0;
    }
    const unsigned char *bytes = (const unsigned char *)cursor->source->bytes + offset;
    const bool big = cursor->encoding == ENCODING_UTF16BE;
    return (uint32_t)bytes[big ? 0 : 1] << 8 | bytes[big ? 1 : 0];
}

static Character character_at(const Cursor *cursor, size_t offset)
{
    if (offset + (cursor->encoding == ENCODING_UTF8 ? 1 : 2) > cursor->source->size) {
        return (Character){0};
    }
    if (cursor->encoding == ENCODING_UTF8) {
        const char *start = cursor->source->bytes + offset;
        const char *end = start;
        const uint32_t code = fr_take_code(&end);
        return (Character){code, (size_t)(end - start)};
    }
    const uint32_t high = utf16_unit_at(cursor, offset);
    const uint32_t low = utf16_unit_at(cursor, offset + 2);
    if ((high & 0xFC00) == 0xD800 && (low & 0xFC00) == 0xDC00) {
        return (Character){0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF)), 4};
    }
    return (Character){high, 2};
}

static bool is_line_break(uint32_t code)
{
    return code == '\n' || code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029;
}

Cursor fr_cursor_start(const Source *source)
{
    Cursor cursor = {.source = source, .encoding = ENCODING_UTF8};
    if (strncmp(source->bytes, "\xFF\xFE", 2) == 0) {
        cursor.encoding = ENCODING_UTF16LE;
    } else if (strncmp(source->bytes, "\xFE\xFF", 2) == 0) {
        cursor.encoding = ENCODING_UTF16BE;
    }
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

uint32_t fr_cursor_code(const Cursor *cursor)
{
    return character_at(cursor, cursor->offset).code;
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

void fr_cursor_copy_line(Cursor cursor, size_t most, FrayText *out)
{
    for (; most > 0 && !fr_cursor_at_line_end(&cursor); most--, fr_cursor_advance(&cursor)) {
        const uint32_t code = fr_cursor_code(&cursor);
        fr_append_code(out, code == 0 ? REPLACEMENT_CHARACTER : code);
    }
}
