#include "base/excerpt.h"
#include "base/text.h"

#include <stdlib.h>

static bool make_room(FrayDiagnostics *list)
{
    if (list->count < list->capacity) {
        return true;
    }
    const size_t capacity = 2 * list->capacity + 4;
    FrayDiagnostic *items = realloc(list->items, capacity * sizeof *items);
    if (items) {
        list->items = items;
        list->capacity = capacity;
    }
    return items != NULL;
}

void fray_diagnostics_add(FrayDiagnostics *list, FraySeverity severity, FrayPlace place,
                          const char *format, ...)
{
    if (!list) {
        return;
    }
    list->errors += severity == FRAY_ERROR;

    /* One allocation holds both strings: the file's name, then the message. */
    FrayText strings = {0};
    fray_text_append(&strings, place.file ? place.file : "");
    fray_text_append_bytes(&strings, "", 1);
    const size_t message_offset = strings.length;
    va_list arguments;
    va_start(arguments, format);
    fr_text_vprintf(&strings, format, arguments);
    va_end(arguments);

    if (strings.failed || !make_room(list)) {
        list->out_of_memory = true;
        fray_text_free(&strings);
        return;
    }
    place.file = strings.data;
    list->items[list->count++] = (FrayDiagnostic){
        .severity = severity, .place = place, .message = strings.data + message_offset};
}

void fray_diagnostics_quote(FrayDiagnostics *list, const char *line, int32_t column)
{
    if (!list || list->count == 0 || list->out_of_memory) {
        return;
    }
    FrayText excerpt = {0};
    const size_t caret = fr_append_excerpt(&excerpt, line, column);
    if (excerpt.failed) {
        list->out_of_memory = true;
        fray_text_free(&excerpt);
        return;
    }
    FrayDiagnostic *item = &list->items[list->count - 1];
    free((void *)item->excerpt);
    item->excerpt = excerpt.data;
    item->caret = caret;
}

static void write_excerpt(const FrayDiagnostic *item, FrayText *out)
{
    const size_t start = out->length;
    if (item->place.line > 0) {
        fray_text_printf(out, " %4d", item->place.line);
    } else {
        fray_text_append(out, "     ");
    }
    const int margin = (int)(out->length - start);
    fray_text_printf(out, " | %s\n%*s | %*s^\n", item->excerpt, margin, "",
                     fr_display_width(item->excerpt, item->caret), "");
}

/* Byte for byte if that is safe, so that an editor can open it whatever its encoding. */
static void write_file_name(const char *name, FrayText *out)
{
    bool safe = true;
    for (const char *next = name; *next != '\0'; next++) {
        safe &= (unsigned char)*next >= ' ';
    }
    (safe ? fray_text_append : fr_append_harmless)(out, name);
}

static void write_one(const FrayDiagnostic *item, FrayText *out)
{
    const FrayPlace place = item->place;
    write_file_name(place.file, out);
    if (place.line > 0) {
        fray_text_printf(out, ":%d:%d: ", place.line, place.column);
    } else if (place.file[0] != '\0') {
        fray_text_append(out, ": ");
    }
    fray_text_append(out, item->severity == FRAY_WARNING ? "warning: " : "");
    fr_append_harmless(out, item->message);
    fray_text_append(out, "\n");
    if (item->excerpt) {
        write_excerpt(item, out);
    }
}

void fray_diagnostics_write(const FrayDiagnostics *list, FrayText *out)
{
    for (size_t i = 0; i < list->count; i++) {
        write_one(&list->items[i], out);
    }
    if (list->out_of_memory) {
        fray_text_append(out, "out of memory\n");
    }
}

void fray_diagnostics_free(FrayDiagnostics *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free((void *)list->items[i].place.file);
        free((void *)list->items[i].excerpt);
    }
    free(list->items);
    *list = (FrayDiagnostics){0};
}
