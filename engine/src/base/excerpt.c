#include "base/excerpt.h"

#include "base/utf8.h"

#include <locale.h>
#include <wchar.h>

enum {
    LONGEST_LEAD = 80, /* characters before the caret that are shown whole */
    CUT_LEAD = 50,     /* and how many of a longer lead are kept */
    CONTROL_PICTURES = 0x2400,
};

/* The controls past ASCII, line breaks, and marks that turn the direction of what follows. */
static bool is_command(uint32_t code)
{
    return (code >= 0x7F && code < 0xA0) || code == 0x200E || code == 0x200F ||
           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

static void append_character(FrayText *out, uint32_t code)
{
    if (code == '\t') {
        fray_text_append(out, "    ");
    } else if (code < ' ') {
        fr_append_code(out, CONTROL_PICTURES + code);
    } else {
        fr_append_code(out, is_command(code) ? REPLACEMENT_CHARACTER : code);
    }
}

void fr_append_harmless(FrayText *out, const char *text)
{
    while (*text != '\0') {
        append_character(out, fr_take_code(&text));
    }
}

static bool ends_line(char byte)
{
    return byte == '\0' || byte == '\n' || byte == '\r';
}

size_t fr_append_excerpt(FrayText *out, const char *line, int32_t column)
{
    const int32_t first = column - 1 > LONGEST_LEAD ? column - CUT_LEAD : 1;
    fray_text_append(out, first > 1 ? "..." : "");
    size_t caret = out->length;
    for (int32_t at = 1; at < first + LONGEST_EXCERPT && !ends_line(*line); at++) {
        const uint32_t code = fr_take_code(&line);
        if (at >= first) {
            append_character(out, code);
        }
        caret = at < column ? out->length : caret;
    }
    fray_text_append(out, ends_line(*line) ? "" : "...");
    return caret;
}

int32_t fr_display_width(const char *text, size_t size)
{
    if ((size_t)fr_count_characters(text, size) == size) {
        return (int32_t)size;
    }
    /* The text is UTF-8, whatever the program's own locale is. */
    const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    const locale_t usual = uselocale(unicode);
    int32_t width = 0;
    for (const char *next = text; next < text + size;) {
        const int columns = wcwidth((wchar_t)fr_take_code(&next));
        width += columns < 0 ? 1 : columns;
    }
    uselocale(usual);
    if (unicode) {
        freelocale(unicode);
    }
    return width;
}
