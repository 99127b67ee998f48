#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Makes room for `extra` more bytes and a terminator. */
static bool reserve(FrayText *text, size_t extra)
{
    if (text->failed || text->length + extra < text->capacity) {
        return !text->failed;
    }
    const size_t capacity = 2 * (text->length + extra) + 64;
    char *data = realloc(text->data, capacity);
    if (!data) {
        text->failed = true;
        return false;
    }
    text->data = data;
    text->capacity = capacity;
    return true;
}

void fray_text_append_bytes(FrayText *text, const char *bytes, size_t count)
{
    if (count > 0 && reserve(text, count)) {
        memcpy(text->data + text->length, bytes, count);
        text->length += count;
        text->data[text->length] = '\0';
    }
}

void fray_text_append(FrayText *text, const char *string)
{
    fray_text_append_bytes(text, string, strlen(string));
}

void fr_text_vprintf(FrayText *text, const char *format, va_list arguments)
{
    size_t needed = 0;
    while (reserve(text, needed)) {
        const size_t room = text->capacity - text->length;
        va_list copy;
        va_copy(copy, arguments);
        const int written = vsnprintf(text->data + text->length, room, format, copy);
        va_end(copy);
        needed = written > 0 ? (size_t)written : 0;
        if (needed < room) {
            text->length += needed;
            return;
        }
        text->data[text->length] = '\0';
    }
}

void fray_text_printf(FrayText *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fr_text_vprintf(text, format, arguments);
    va_end(arguments);
}

const char *fray_text_string(const FrayText *text)
{
    return text->length > 0 ? text->data : "";
}

void fray_text_clear(FrayText *text)
{
    text->length = 0;
    text->failed = false;
}

void fray_text_free(FrayText *text)
{
    free(text->data);
    *text = (FrayText){0};
}
