/* What each object is in the encounter: terrain, a unit, a zone or nothing. */
#include "base/numbers.h"
#include "tiled/import.h"

#include <string.h>
#include <strings.h>

enum { MAX_OBJECTS = 100000 };

const Xml *fr_giver(const Object *object, const char *attribute)
{
    return fr_xml_text(object->element, attribute, NULL) ? object->element : object->model;
}

const char *fr_object_name(const Object *object)
{
    return fr_xml_text(fr_giver(object, "name"), "name", "");
}

static const Xml *own_property(const Object *object, const char *name)
{
    const Xml *property = fr_property(object->element, name);
    property = property ? property : fr_property(object->model, name);
    return property ? property : fr_property(object->tile.element, name);
}

const Xml *fr_object_property(const Object *object, const char *name)
{
    const Xml *property = own_property(object, name);
    for (const Xml *layer = object->layer->element; !property && layer->parent;
         layer = layer->parent) {
        property = fr_property(layer, name);
    }
    return property;
}

static const char *object_class(const Object *object)
{
    const char *name = fr_class_of(object->element);
    name = name ? name : fr_class_of(object->model);
    return name ? name : fr_class_of(object->tile.element);
}

static bool is_word(const char *name, const char *word)
{
    return name && strcasecmp(name, word) == 0;
}

const char *fr_object_kind(const Object *object)
{
    const char *class = is_word(object_class(object), "unit") ? NULL : object_class(object);
    const Xml *property = class ? own_property(object, "kind") : fr_object_property(object, "kind");
    return property && fr_property_text(property)[0] != '\0' ? fr_property_text(property) : class;
}

bool fr_speaks_of_units(const Xml *element)
{
    return is_word(fr_class_of(element), "unit") || fr_property(element, "side") ||
           fr_property(element, "kind");
}

static Role find_role(Import *import, const Object *object)
{
    const char *class = object_class(object);
    if (is_word(class, "zone")) {
        return ROLE_ZONE;
    }
    if (fr_xml_is(object->form, "text")) {
        return ROLE_NONE;
    }
    if (fr_xml_is(object->form, "polyline")) {
        return object->mark != NO_MARK ? ROLE_TERRAIN : ROLE_NONE;
    }
    /* What it says itself comes first: a soldier's tile may well be marked `solid`. */
    const bool claims = fr_speaks_of_units(object->element) || fr_speaks_of_units(object->model) ||
                        fr_speaks_of_units(object->tile.element) || fr_library_with(import, class);
    if (object->layer->forced != NO_MARK || (object->mark != NO_MARK && !claims)) {
        return ROLE_TERRAIN;
    }
    if (claims || object->layer->holds_units) {
        return ROLE_UNIT;
    }
    const bool is_named = fr_object_name(object)[0] != '\0' || class;
    return is_named && !object->tile.tileset ? ROLE_ZONE : ROLE_NONE;
}

static const Xml *find_form(const Xml *element)
{
    static const char *const forms[] = {"point", "ellipse", "polygon", "polyline", "text"};
    const Xml *form = NULL;
    for (size_t i = 0; !form && i < FR_COUNT(forms); i++) {
        form = fr_xml_child(element, forms[i]);
    }
    return form;
}

static Object read_object(Import *import, const Layer *layer, const Xml *element)
{
    Reader *reader = import->reader;
    const Document *template = fr_template_of(import, element);
    Object object = {element, template ? template->object : NULL, find_form(element),
                     .layer = layer};
    if (!object.form && object.model &&
        fr_spend(import, element, (int64_t)object.model->child_count)) {
        object.form = find_form(object.model);
    }
    const Xml *giver = fr_giver(&object, "gid");
    const Gid gid = fr_unflipped((uint32_t)fr_xml_whole(reader, giver, "gid", 0, UINT32_MAX));
    if (gid != 0) {
        object.tile = fr_find_tile(import, giver == element || !template ? &import->map : template,
                                   gid, giver);
    }
    const Mark marks[] = {layer->forced, fr_mark_of(reader, element),
                          fr_mark_of(reader, object.model), object.tile.mark, layer->mark};
    for (size_t i = 0; i < FR_COUNT(marks); i++) {
        object.mark = fr_first_mark(object.mark, marks[i]);
    }
    object.role = find_role(import, &object);
    if (object.role != ROLE_UNIT) { /* the loader judges a unit's kind */
        fr_check_spelling(import, element);
        fr_check_spelling(import, object.model);
    }
    return object;
}

void fr_read_objects(Import *import, const Layer *layer)
{
    Arena *arena = &import->reader->arena;
    for (const Xml *child = layer->element->first; child && !fr_import_failed(import);
         child = child->next) {
        if (!fr_xml_is(child, "object")) {
            continue;
        }
        if (import->object_count == MAX_OBJECTS) {
            fr_error(import->reader, child->place, "more than the limit of %d objects",
                     MAX_OBJECTS);
            return;
        }
        Object *objects = fr_grow(arena, import->objects, import->object_count, sizeof *objects);
        if (objects) {
            import->objects = objects;
            fr_index_set(&import->numbers, arena, fr_xml_text(child, "id", ""),
                         (int32_t)import->object_count);
            objects[import->object_count++] = read_object(import, layer, child);
        }
    }
}
