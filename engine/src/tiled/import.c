#include "tiled/import.h"

#include "format/draft.h"

#include <locale.h>
#include <string.h>

/* As much as the largest map with this many full layers. */
enum { MAX_FULL_LAYERS = 128 };

bool fr_spend(Import *import, const Xml *element, int64_t tiles)
{
    const int64_t limit = (int64_t)MAX_FULL_LAYERS * FRAY_MAX_MAP_SIZE * FRAY_MAX_MAP_SIZE;
    if (import->work <= limit && (import->work += tiles) > limit) {
        fr_error(import->reader, element->place,
                 "the layers and objects come to more than the limit of %d layers of %d x %d tiles",
                 MAX_FULL_LAYERS, FRAY_MAX_MAP_SIZE, FRAY_MAX_MAP_SIZE);
    }
    return import->work <= limit;
}

static void add_task(Reader *reader, FrayPlace place, const char *task, FrayText *out)
{
    fr_warning(reader, place, "left to do: %s", task);
    fray_text_append(out, "# To do: ");
    while (*task != '\0') {
        const Glyph glyph = fr_take_glyph(&task);
        fray_text_append(out, fr_is_unprintable(glyph) ? " " : glyph.bytes);
    }
    fray_text_append(out, "\n");
}

/* Passes on what the loader makes of the YAML, at the places in the map that are the cause. */
static void review(Import *import, Written *written)
{
    Reader *reader = import->reader;
    const char *name = import->options->destination ? import->options->destination : "-";
    const Source source = {name, fray_text_string(&written->text), written->text.length};
    FrayDiagnostics found = {0};
    fr_check_source(&source, &found);
    reader->arena.failed |= found.out_of_memory;
    for (size_t i = 0; i < found.count; i++) {
        const FrayDiagnostic *problem = &found.items[i];
        const size_t line = (size_t)problem->place.line;
        FrayPlace place = problem->place;
        if (strcmp(place.file, name) == 0) {
            const bool has_origin = line >= 1 && line <= written->line_count;
            place = (has_origin ? written->origins[line - 1] : import->map.root)->place;
        }
        if (problem->severity == FRAY_ERROR) {
            add_task(reader, place, problem->message, &written->text);
        } else {
            fr_warning(reader, place, "%s", problem->message);
        }
    }
    fray_diagnostics_free(&found);
    if (!written->has_units) {
        fray_text_append(&written->text,
                         "# In Tiled, a unit is an object with a 'side' property. Here, it is a\n"
                         "# letter on the map, and lines like these:\n"
                         "# use: [standard]\n"
                         "# units:\n"
                         "#   K: {kind: knight, side: blue}\n"
                         "#   g: {kind: goblin, side: red}\n");
    }
}

static void convert(Import *import, const char *path, FrayText *out)
{
    static void (*const steps[])(Import *) = {fr_read_layers, fr_paint_terrain, fr_place_objects,
                                              NULL};
    fr_open_map(import, path);
    for (size_t i = 0; steps[i] && !fr_import_failed(import); i++) {
        steps[i](import);
    }
    if (fr_import_failed(import)) {
        return;
    }
    Written written = fr_write_encounter(import);
    if (!fr_import_failed(import) && !written.text.failed) {
        review(import, &written);
    }
    import->reader->arena.failed |= written.text.failed;
    if (!fr_import_failed(import)) {
        fray_text_append(out, fray_text_string(&written.text));
    }
    fray_text_free(&written.text);
}

bool fray_import_tiled(const char *path, const FrayTiledOptions *options, FrayText *out,
                       FrayDiagnostics *problems)
{
    const FrayTiledOptions defaults = {0};
    Reader reader = {0};
    Import import = {.reader = &reader, .options = options ? options : &defaults};
    /* Tiled's decimal point is a dot, whatever the calling program's is. */
    const locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (plain) {
        const locale_t callers = uselocale(plain);
        convert(&import, path, out);
        uselocale(callers);
        freelocale(plain);
    }
    reader.arena.failed |= !plain || out->failed;
    return fr_reader_finish(&reader, problems);
}
