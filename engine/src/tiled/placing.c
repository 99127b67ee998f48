/* The ids and tiles of units and zones. */
#include "base/numbers.h"
#include "format/value.h"
#include "tiled/import.h"

#include <ctype.h>

/* What a name can be in the encounter. A unit's id is typed in orders, so it is one plain word. */
static const char *tidy_name(Reader *reader, const char *name, Role role)
{
    enum { MOST_BYTES = MAX_NAME_BYTES - 16 }; /* leaves room for a number */
    FrayText tidy = {0};
    while (*name != '\0' && tidy.length < MOST_BYTES) {
        const Glyph glyph = fr_take_glyph(&name);
        const unsigned char first = (unsigned char)glyph.bytes[0];
        const bool is_plain = first >= 0x80 || isalnum(first) || (first == '-' && tidy.length > 0);
        const bool fits = !fr_is_unprintable(glyph) && (role == ROLE_ZONE || is_plain);
        fray_text_append(&tidy, fits ? glyph.bytes : "_");
    }
    return fr_take_text(reader, &tidy);
}

/* The stem if it is free, unless `numbered`, else the stem with the next free number. `taken` holds
 * each id with the last number that was put after it. */
static const char *claim_id(Reader *reader, NameIndex *taken, const char *stem, bool numbered)
{
    int32_t number = fr_index_find(taken, stem);
    const char *id = stem;
    if (numbered || number != FRAY_NONE) {
        number = fr_max(number, 0);
        do {
            FrayText text = {0};
            fray_text_printf(&text, "%s%d", stem, ++number);
            id = fr_take_text(reader, &text);
        } while (fr_index_find(taken, id) != FRAY_NONE && !reader->arena.failed);
        fr_index_set(taken, &reader->arena, stem, number);
    }
    fr_index_set(taken, &reader->arena, id, 1);
    return id;
}

/* Those with names have the first pick. */
static void name_objects(Import *import, Role role, const char *noun)
{
    NameIndex taken = {0};
    for (int unnamed = 0; unnamed <= 1; unnamed++) {
        for (size_t i = 0; i < import->object_count; i++) {
            Object *object = &import->objects[i];
            const char *name = fr_object_name(object);
            if (object->role != role || (name[0] == '\0') != unnamed) {
                continue;
            }
            name = unnamed ? fr_object_kind(object) : name;
            name = tidy_name(import->reader, name ? name : noun, role);
            object->id = claim_id(import->reader, &taken, name, unnamed && role == ROLE_UNIT);
        }
    }
}

static void place_object(Import *import, Object *object)
{
    const Outline outline = fr_outline(import, object);
    if (outline.count > 0) {
        const Box box =
            object->role == ROLE_UNIT ? fr_box_at(outline.stand) : fr_box_round(&outline);
        object->box = fr_overlap(box, import->bounds);
    }
    if (outline.count > 0 && fr_box_is_empty(object->box)) {
        fr_warning(import->reader, object->element->place,
                   "this %s is off the map, so it is left out",
                   object->role == ROLE_UNIT ? "unit" : "zone");
        object->role = ROLE_NONE;
    }
    free(outline.points);
}

/* Lines and text are surely not meant as units or zones. */
static void warn_of_left_out(Import *import)
{
    const Object *first = NULL;
    size_t count = 0;
    for (size_t i = 0; i < import->object_count; i++) {
        const Object *object = &import->objects[i];
        if (object->role == ROLE_NONE && !fr_xml_is(object->form, "polyline") &&
            !fr_xml_is(object->form, "text")) {
            first = count++ == 0 ? object : first;
        }
    }
    if (first) {
        fr_warning(import->reader, first->element->place,
                   "left out %zu object%s: a unit needs a 'side' property, a zone a name, and "
                   "terrain a class such as 'wall'",
                   count, count == 1 ? "" : "s, of which this is the first");
    }
}

void fr_place_objects(Import *import)
{
    warn_of_left_out(import);
    size_t units = 0;
    for (size_t i = 0; i < import->object_count && !fr_import_failed(import); i++) {
        Object *object = &import->objects[i];
        if (object->role == ROLE_UNIT || object->role == ROLE_ZONE) {
            place_object(import, object);
        }
        if (object->role == ROLE_UNIT && ++units > FRAY_MAX_UNITS) {
            fr_error(import->reader, object->element->place, "more than the limit of %d units",
                     FRAY_MAX_UNITS);
        } else if (object->role == ROLE_UNIT && !import->library) {
            import->library = fr_library_for(import, fr_object_kind(object));
        }
    }
    name_objects(import, ROLE_UNIT, "unit");
    name_objects(import, ROLE_ZONE, "zone");
}
