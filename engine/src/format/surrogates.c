#include "format/surrogates.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { ESCAPE_SIZE = 6, PAIR_SIZE = 2 * ESCAPE_SIZE, JOINED_SIZE = 10 };
enum { HIGH = 0xD800, LOW = 0xDC00, HALF = 0x400 };

/* How far the `\uXXXX` at `text` lies past `first`, or -1 if it is not that half of a pair. */
static long read_half(const char *text, long first)
{
    char digits[5] = "";
    if (strncmp(text, "\\u", 2) != 0) {
        return -1;
    }
    for (size_t i = 0; i < sizeof digits - 1 && isxdigit((unsigned char)text[2 + i]); i++) {
        digits[i] = text[2 + i];
    }
    const long code = strtol(digits, NULL, 16);
    return code >= first && code < first + HALF ? code - first : -1;
}

Source fr_join_surrogates(Reader *reader, Source source)
{
    const char *next = source.bytes;
    const bool is_json = next[strspn(next, "\ufeff \t\r\n")] == '{' && strlen(next) == source.size;
    if (!is_json || !strstr(next, "\\u")) {
        return source;
    }
    FrayText text = {0};
    int saved = 0; /* columns, which are made up after the string so that later places hold */
    while (*next != '\0') {
        const long high = read_half(next, HIGH);
        const long low = high < 0 ? -1 : read_half(next + ESCAPE_SIZE, LOW);
        if (low >= 0) {
            fray_text_printf(&text, "\\U%08lX", (unsigned long)(0x10000 + high * HALF + low));
            next += PAIR_SIZE;
            saved += PAIR_SIZE - JOINED_SIZE;
        } else if (*next == '"') {
            fray_text_printf(&text, "\"%*s", saved, "");
            next++;
            saved = 0;
        } else {
            const size_t size = *next == '\\' && next[1] != '\0' ? 2 : 1;
            fray_text_append_bytes(&text, next, size);
            next += size;
        }
    }
    source.bytes = fr_take_text(reader, &text);
    source.size = strlen(source.bytes);
    return source;
}
