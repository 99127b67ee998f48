/* Classes that name a shipped kind, and those that only nearly mean something. */
#include "format/draft.h"
#include "tiled/import.h"

#include <string.h>
#include <strings.h>

/* Of the shipped library at that index. The first call reads them all. NULL if it has none. */
static const Value *shipped_kinds(Import *import, size_t index)
{
    if (!import->kinds) {
        size_t count = 0;
        while (fr_shipped_libraries[count].name) {
            count++;
        }
        import->kinds = FR_ARENA_NEW(&import->reader->arena, const Value *, count);
        for (size_t i = 0; import->kinds && i < count; i++) {
            import->kinds[i] = fr_field(
                fr_read_document(import->reader, &fr_shipped_libraries[i], &fr_library_shape),
                TOP_KINDS);
        }
    }
    return import->kinds ? import->kinds[index] : NULL;
}

const char *fr_library_with(Import *import, const char *kind)
{
    for (size_t i = 0; kind && fr_shipped_libraries[i].name; i++) {
        if (fr_entry(shipped_kinds(import, i), kind)) {
            return fr_shipped_libraries[i].name;
        }
    }
    return NULL;
}

/* Returns the library of the best suggestion, if that is one of them; else NULL. */
static const char *offer_kinds(Import *import, FraySuggestion *suggestion)
{
    const char *library = NULL;
    for (size_t i = 0; fr_shipped_libraries[i].name; i++) {
        const Value *kinds = shipped_kinds(import, i);
        const char *before = suggestion->best;
        for (size_t j = 0; j < fr_count(kinds); j++) {
            fray_suggestion_offer(suggestion, kinds->items[j]->key->text);
        }
        library = suggestion->best != before ? fr_shipped_libraries[i].name : library;
    }
    return library;
}

const char *fr_library_for(Import *import, const char *kind)
{
    const char *library = fr_library_with(import, kind);
    const bool may_be_misspelt = kind && !library && !fr_property(import->map.root, "kinds");
    return may_be_misspelt ? offer_kinds(import, &(FraySuggestion){.word = kind}) : library;
}

/* A map may have any words of its own, so this is strict: `gate` is no slip for `crate`. */
static void warn_if_near(Reader *reader, const Xml *element, const char *noun, FraySuggestion near)
{
    enum { LETTERS_FOR_TWO_SLIPS = 8 };
    if (near.best && near.edits <= (strlen(near.word) < LETTERS_FOR_TWO_SLIPS ? 1U : 2U)) {
        fr_warning(reader, element->place, "unknown %s %s", noun, QUOTED(near.word));
        fr_suggest(reader, near.best);
    }
}

static void check_class(Import *import, const Xml *element)
{
    FraySuggestion near = {.word = fr_class_of(element)};
    if (near.word && fr_mark_of_word(near.word) == NO_MARK && strcasecmp(near.word, "zone") != 0 &&
        !fr_library_with(import, near.word)) {
        fr_offer_terrains(&near);
        fray_suggestion_offer(&near, "unit");
        fray_suggestion_offer(&near, "zone");
        offer_kinds(import, &near);
        warn_if_near(import->reader, element, "class", near);
    }
}

void fr_check_spelling(Import *import, const Xml *element)
{
    if (!fr_wants_hints(import->reader) || fr_speaks_of_units(element) ||
        fr_property(element, "terrain")) {
        return;
    }
    check_class(import, element);
    for (const Xml *flag = fr_first_property(element); flag; flag = flag->next) {
        FraySuggestion near = {.word = fr_xml_text(flag, "name", "")};
        if (strcmp(fr_property_text(flag), "true") == 0 && fr_mark_of_word(near.word) == NO_MARK) {
            fr_offer_terrains(&near);
            warn_if_near(import->reader, flag, "terrain", near);
        }
    }
}
