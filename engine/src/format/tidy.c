#include "format/tidy.h"

#include "base/numbers.h"

#include <string.h>

static bool looks_like_space(uint32_t code)
{
    return code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x3000;
}

/* Not the joiners, which some scripts and emoji need. */
static bool is_invisible(uint32_t code)
{
    return code == 0x200B || code == 0x2060 || code == 0xFEFF;
}

static bool is_blank_line(Cursor cursor)
{
    while (fr_cursor_peek(&cursor) == ' ' || fr_cursor_peek(&cursor) == '\t') {
        fr_cursor_advance(&cursor);
    }
    return fr_cursor_at_line_end(&cursor);
}

static bool is_plain_ascii(Source source)
{
    bool plain = true;
    for (size_t i = 0; i < source.size; i++) {
        plain &= (unsigned char)source.bytes[i] < 0x80 && source.bytes[i] != '\t';
    }
    return plain;
}

static void append_space(FrayText *text, Encoding encoding)
{
    fray_text_append_bytes(text, encoding == ENCODING_UTF16BE ? "\0 " : " \0",
                           encoding == ENCODING_UTF8 ? 1 : 2);
}

Source fr_tidy_source(Reader *reader, Source source)
{
    if (is_plain_ascii(source)) {
        return source;
    }
    FrayText text = {0};
    size_t copied = 0;
    bool blank = false;
    for (Cursor cursor = fr_cursor_start(&source); fr_cursor_peek(&cursor) != '\0';) {
        blank = cursor.column == 0 ? is_blank_line(cursor) : blank;
        const uint32_t code = fr_cursor_code(&cursor);
        const size_t start = cursor.offset;
        fr_cursor_advance(&cursor);
        if (looks_like_space(code) || is_invisible(code) || (blank && code == '\t')) {
            fray_text_append_bytes(&text, source.bytes + copied, start - copied);
            copied = cursor.offset;
        }
        if (looks_like_space(code)) {
            append_space(&text, cursor.encoding);
        }
    }
    if (copied > 0) {
        fray_text_append_bytes(&text, source.bytes + copied, source.size - copied);
        const char *bytes = fr_arena_string(&reader->arena, text.data, text.length);
        source = (Source){source.name, bytes ? bytes : "", bytes ? text.length : 0};
    }
    reader->arena.failed |= text.failed;
    fray_text_free(&text);
    return source;
}

void fr_tidy_quotes(Reader *reader, Node *scalar)
{
    enum { QUOTE_BYTES = sizeof "\u201c" - 1 };
    static const char *const pairs[][2] = {
        {"\u201c", "\u201d"}, {"\u2018", "\u2019"}, {"\u201e", "\u201c"}};
    for (size_t i = 0; scalar->style == STYLE_PLAIN && i < FR_COUNT(pairs); i++) {
        if (strncmp(scalar->text, pairs[i][0], QUOTE_BYTES) != 0) {
            continue;
        }
        const char *inside = scalar->text + QUOTE_BYTES;
        const char *end = strstr(inside, pairs[i][1]);
        const char *text = end && end[QUOTE_BYTES] == '\0'
                               ? fr_arena_string(&reader->arena, inside, (size_t)(end - inside))
                               : NULL;
        if (text) {
            scalar->text = text;
            scalar->count = (uint32_t)(end - inside);
            scalar->style = STYLE_QUOTED;
        }
    }
}
