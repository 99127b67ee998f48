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
    list->items[list->count++] = (FrayDiagnostic){severity, place, strings.data + message_offset};
}

static void write_one(const FrayDiagnostic *item, FrayText *out)
{
    const FrayPlace place = item->place;
    if (place.line > 0) {
        fray_text_printf(out, "%s:%d:%d: ", place.file, place.line, place.column);
    } else if (place.file[0] != '\0') {
        fray_text_printf(out, "%s: ", place.file);
    }
    fray_text_printf(out, "%s%s\n", item->severity == FRAY_WARNING ? "warning: " : "",
                     item->message);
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
    }
    free(list->items);
    *list = (FrayDiagnostics){0};
}
