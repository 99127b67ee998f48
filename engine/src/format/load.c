/* The public ways to load an encounter. */
#include "format/warnings.h"

#include <errno.h>
#include <string.h>

static bool is_library(const Value *document)
{
    bool library = fr_field(document, TOP_KINDS) || fr_field(document, TOP_USE) ||
                   fr_field(document, TOP_PRESETS) || fr_field(document, TOP_TERRAIN);
    for (int key = LIBRARY_KEY_COUNT; key < ENCOUNTER_KEY_COUNT; key++) {
        library &= !document->items[key];
    }
    return library;
}

/* If `library_will_do`, a library is checked, and gives NULL with no error. */
static const FrayEncounter *load(Reader *reader, const Source *source,
                                 const FrayLoadOptions *options, bool library_will_do)
{
    const FrayLoadOptions defaults = {0};
    options = options ? options : &defaults;
    Shelf shelf = {0};
    const Value *document = fr_read_document(reader, source, &fr_encounter_shape);
    const Value *draft = document ? fr_with_libraries(reader, &shelf, document, NULL) : NULL;
    draft = draft ? fr_with_sides(reader, draft) : NULL;
    if (!draft) {
        return NULL;
    }
    draft = fr_with_overrides(reader, draft, options, NULL);
    fr_check_kinds(reader, draft, NULL, options);
    if (library_will_do && is_library(document)) {
        return NULL;
    }
    const FrayEncounter *encounter =
        fr_build_encounter(reader, draft, NULL, options, fr_files_read(reader, source, &shelf));
    if (encounter) {
        NameIndex mentions = {0};
        fr_gather_mentions(reader, document->node, &mentions);
        fr_warn_of_near_misses(reader, &mentions, fr_field(document, TOP_KINDS),
                               fr_field(draft, TOP_KINDS));
        fr_warn_of_slips(reader, encounter, draft, false);
    }
    return encounter;
}

static const FrayEncounter *load_file(Reader *reader, const char *path,
                                      const FrayLoadOptions *options, bool library_will_do)
{
    Source file = {0};
    const int error = fr_source_read(&reader->arena, path, &file);
    const bool absent = error == ENOENT || error == EISDIR;
    const Source *shipped = absent ? fr_find_shipped(fr_shipped_encounters, path) : NULL;
    if (error == 0 || shipped) {
        return load(reader, shipped ? shipped : &file, options, library_will_do);
    }
    fr_error(reader, (FrayPlace){.file = path}, "can't read the file: %s", strerror(error));
    fr_suggest(reader, absent ? fr_closest_shipped(fr_shipped_encounters, path) : NULL);
    return NULL;
}

static const FrayEncounter *finish(Reader *reader, const FrayEncounter *encounter,
                                   FrayDiagnostics *problems)
{
    if (fr_reader_finish(reader, problems)) {
        return encounter;
    }
    fray_encounter_free(encounter);
    return NULL;
}

const FrayEncounter *fray_encounter_load(const char *path, const FrayLoadOptions *options,
                                         FrayDiagnostics *problems)
{
    Reader reader = {0};
    return finish(&reader, load_file(&reader, path, options, false), problems);
}

bool fray_check_file(const char *path, const FrayLoadOptions *options, FrayDiagnostics *problems)
{
    Reader reader = {0};
    fray_encounter_free(load_file(&reader, path, options, true));
    return fr_reader_finish(&reader, problems);
}

void fr_check_source(const Source *source, FrayDiagnostics *problems)
{
    Reader reader = {0};
    fray_encounter_free(finish(&reader, load(&reader, source, NULL, false), problems));
}

const FrayEncounter *fray_encounter_parse(const char *yaml, const FrayLoadOptions *options,
                                          FrayDiagnostics *problems)
{
    Reader reader = {0};
    const Source source = {"<string>", yaml, strlen(yaml)};
    return finish(&reader, load(&reader, &source, options, false), problems);
}

const char *fray_shipped_encounter(size_t index)
{
    const Source *shipped = fr_shipped_encounters;
    while (shipped->name && index-- > 0) {
        shipped++;
    }
    return shipped->name;
}
