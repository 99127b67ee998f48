/* The public ways to load an encounter. */
#include "format/draft.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

static void warn_if_unopposed(Reader *reader, const FrayEncounter *encounter, FrayPlace place)
{
    FraySideId team = FRAY_NONE;
    for (int16_t i = 0; i < encounter->unit_count; i++) {
        const FrayUnitDef *unit = &encounter->units[i];
        if (unit->hp > 0 && team != FRAY_NONE && team != encounter->sides[unit->side].team) {
            return;
        }
        if (unit->hp > 0) {
            team = encounter->sides[unit->side].team;
        }
    }
    fr_warning(reader, place, "%s, so the battle ends at once",
               team == FRAY_NONE ? "no unit is alive" : "only one team has living units");
}

/* With `sides` left out, a slip of the shift key makes a new side. */
static void warn_of_twin_sides(Reader *reader, const Value *sides)
{
    for (size_t i = 0; i < sides->count; i++) {
        const Node *name = sides->items[i]->key;
        for (size_t j = 0; j < i; j++) {
            if (strcasecmp(name->text, sides->items[j]->key->text) == 0) {
                fr_warning(reader, name->place, "%s and %s are two sides, as case counts in names",
                           QUOTED(sides->items[j]->key->text), QUOTED(name->text));
            }
        }
    }
}

/* Warns of what is legal, but can hardly have been meant. */
static void add_warnings(Reader *reader, const FrayEncounter *encounter, const Value *draft)
{
    const Value *units = fr_field(draft, TOP_UNITS);
    warn_if_unopposed(reader, encounter, units->key->place);
    warn_of_twin_sides(reader, fr_field(draft, TOP_SIDES));
    for (size_t i = 0; i < units->count; i++) {
        const Value *unit = fr_inherit(reader, draft, units->items[i]);
        const Value *attacks = fr_field(unit, UNIT_ATTACKS);
        const int32_t points = fr_field_number(unit, UNIT_AP);
        const bool refines = fr_letter_entry(units, unit->key->text) && !fr_field(unit, UNIT_AT);
        for (size_t j = 0; j < fr_count(attacks) && points > 0 && !refines; j++) {
            const Value *cost = fr_field(attacks->items[j], ATTACK_COST);
            if (cost && cost->number > points) {
                fr_warning(reader, cost->node->place,
                           "an attack that costs %d can never be used with 'ap' of %d",
                           cost->number, points);
            }
        }
    }
}

static const FrayEncounter *load(Reader *reader, const Source *source,
                                 const FrayLoadOptions *options)
{
    const FrayLoadOptions defaults = {0};
    options = options ? options : &defaults;
    Shelf shelf = {0};
    const Value *draft = fr_read_document(reader, source, &fr_encounter_shape);
    draft = draft ? fr_with_libraries(reader, &shelf, draft) : NULL;
    draft = draft ? fr_with_sides(reader, draft) : NULL;
    if (!draft) {
        return NULL;
    }
    draft = fr_with_overrides(reader, draft, options, NULL);
    fr_check_kinds(reader, draft, options);
    const FrayEncounter *encounter = fr_build_encounter(reader, draft, NULL, options);
    if (encounter) {
        add_warnings(reader, encounter, draft);
    }
    return encounter;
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
    Source file = {0};
    const int error = fr_source_read(&reader.arena, path, &file);
    const bool absent = error == ENOENT || error == EISDIR;
    const Source *shipped = absent ? fr_find_shipped(fr_shipped_encounters, path) : NULL;
    if (error == 0 || shipped) {
        return finish(&reader, load(&reader, shipped ? shipped : &file, options), problems);
    }
    fr_error(&reader, (FrayPlace){.file = path}, "can't read the file: %s", strerror(error));
    fr_suggest(&reader, absent ? fr_closest_shipped(fr_shipped_encounters, path) : NULL);
    return finish(&reader, NULL, problems);
}

const FrayEncounter *fray_encounter_parse(const char *yaml, const FrayLoadOptions *options,
                                          FrayDiagnostics *problems)
{
    Reader reader = {0};
    const Source source = {"<string>", yaml, strlen(yaml)};
    return finish(&reader, load(&reader, &source, options), problems);
}

const char *fray_shipped_encounter(size_t index)
{
    const Source *shipped = fr_shipped_encounters;
    while (shipped->name && index-- > 0) {
        shipped++;
    }
    return shipped->name;
}
