/* The encounter's YAML. */
#include "lab/spelling.h"
#include "tiled/import.h"

#include <string.h>

typedef struct Writer {
    Import *import;
    Written written;
} Writer;

static void end_line(Writer *writer, const Xml *origin)
{
    Reader *reader = writer->import->reader;
    Written *written = &writer->written;
    const Xml **origins =
        fr_grow(&reader->arena, written->origins, written->line_count, sizeof(const Xml *));
    if (origins) {
        written->origins = origins;
        origins[written->line_count++] = origin;
    }
    fray_text_append(&written->text, "\n");
    if (written->text.length > MAX_FILE_BYTES && !fr_reader_failed(reader)) {
        fr_error(reader, origin->place, "the encounter would be larger than the limit of %d MiB",
                 MAX_FILE_MIB);
    }
}

static void add_line(Writer *writer, const char *line)
{
    fray_text_append(&writer->written.text, line);
    end_line(writer, writer->import->map.root);
}

static void write_heading(Writer *writer)
{
    const Import *import = writer->import;
    const char *path = import->map.root->place.file;
    FrayText *out = &writer->written.text;
    fray_text_printf(out, "# Imported from %s.",
                     QUOTED(strrchr(path, '/') ? strrchr(path, '/') + 1 : path));
    if (import->bounds.left != 0 || import->bounds.top != 0) {
        fray_text_printf(out, " Tile [0, 0] here is %d, %d in Tiled.", import->bounds.left,
                         import->bounds.top);
    }
    add_line(writer, "");
    fray_text_printf(out, "fray: %d", FORMAT_VERSION);
    add_line(writer, "");
    if (import->library && !fr_property(import->map.root, "use")) {
        fray_text_printf(out, "use: [%s]", import->library);
        add_line(writer, "");
    }
}

static bool has_value(const Xml *property)
{
    const bool is_class = strcmp(fr_xml_text(property, "type", ""), "class") == 0;
    return is_class || fr_property_text(property)[0] != '\0';
}

static void write_settings(Writer *writer)
{
    Import *import = writer->import;
    const Xml *map = import->map.root;
    for (const Xml *property = fr_first_property(map); property; property = property->next) {
        const int number = fr_key_of_property(import->reader, &fr_encounter_shape, property, true);
        if (number == TOP_FRAY || number == TOP_MAP || number == TOP_UNITS || number == TOP_ZONES) {
            fr_warning(import->reader, property->place,
                       "the import writes %s itself, so this property is left out",
                       QUOTED(fr_xml_text(property, "name", "")));
            continue;
        }
        const Key *key = number == FRAY_NONE ? NULL : fr_shape_key(&fr_encounter_shape, number);
        if (key && has_value(property)) {
            fray_text_printf(&writer->written.text, "%s: ", key->name);
            fr_write_property(import, &key->shape, property, &writer->written.text);
            end_line(writer, property);
        }
    }
}

static void write_map(Writer *writer)
{
    const Import *import = writer->import;
    const Box box = import->bounds;
    add_line(writer, import->marks[0] == ' ' ? "map: |2" : "map: |");
    for (int32_t y = 0; y <= box.bottom - box.top; y++) {
        const Mark *row = import->marks + (size_t)y * import->stride;
        int width = box.right - box.left + 1;
        while (width > 0 && row[width - 1] == ' ') {
            width--;
        }
        fray_text_printf(&writer->written.text, "%s%.*s", width > 0 ? "  " : "", width, row);
        add_line(writer, "");
    }
}

static void warn_of_strays(Reader *reader, const Object *unit)
{
    const Xml *owners[] = {unit->element, unit->model, unit->tile.element, unit->layer->element};
    for (size_t i = 0; i < sizeof owners / sizeof(const Xml *); i++) {
        const bool is_own = owners[i] == unit->element || owners[i] == unit->model;
        for (const Xml *property = fr_first_property(owners[i]); property && fr_wants_hints(reader);
             property = property->next) {
            fr_key_of_property(reader, &fr_unit_shape, property, !is_own);
        }
    }
}

/* A name that had to change to be an id is still what players see. */
static const char *shown_name(const Object *unit)
{
    const char *name = fr_object_name(unit);
    const bool differs = name[0] != '\0' && strcmp(name, unit->id) != 0;
    return differs && !fr_object_property(unit, "name") ? name : NULL;
}

static void write_name(const char *key, const char *name, FrayText *out)
{
    if (name) {
        fray_text_printf(out, "%s: ", key);
        fr_write_yaml_name(name, out);
        fray_text_append(out, ", ");
    }
}

static void write_unit(Import *import, const Object *unit, FrayText *out)
{
    warn_of_strays(import->reader, unit);
    fray_text_append(out, "{");
    write_name("kind", fr_object_kind(unit), out);
    write_name("name", shown_name(unit), out);
    for (int number = 0; number < fr_unit_shape.key_count; number++) {
        const Key *key = fr_shape_key(&fr_unit_shape, number);
        const Xml *property = fr_object_property(unit, key->name);
        if (number != UNIT_KIND && number != UNIT_AT && has_value(property)) {
            fray_text_printf(out, "%s: ", key->name);
            fr_write_property(import, &key->shape, property, out);
            fray_text_append(out, ", ");
        }
    }
    fray_text_printf(out, "at: [%d, %d]}", unit->box.left - import->bounds.left,
                     unit->box.top - import->bounds.top);
}

static void write_zone(Import *import, const Object *zone, FrayText *out)
{
    const Box box = zone->box;
    fray_text_printf(out, "[%d, %d, %d, %d]", box.left - import->bounds.left,
                     box.top - import->bounds.top, box.right - box.left + 1,
                     box.bottom - box.top + 1);
}

typedef void ObjectWriter(Import *import, const Object *object, FrayText *out);

/* Returns whether there were any. */
static bool write_objects(Writer *writer, Role role, const char *heading, ObjectWriter *write)
{
    Import *import = writer->import;
    FrayText *out = &writer->written.text;
    bool any = false;
    for (size_t i = 0; i < import->object_count && !fr_import_failed(import); i++) {
        const Object *object = &import->objects[i];
        if (object->role != role) {
            continue;
        }
        if (!any) {
            add_line(writer, heading);
        }
        any = true;
        fray_text_append(out, "  ");
        fr_write_yaml_name(object->id, out);
        fray_text_append(out, ": ");
        write(import, object, out);
        end_line(writer, object->element);
    }
    return any;
}

Written fr_write_encounter(Import *import)
{
    Writer writer = {.import = import};
    write_heading(&writer);
    write_settings(&writer);
    write_map(&writer);
    writer.written.has_units = write_objects(&writer, ROLE_UNIT, "units:", write_unit);
    write_objects(&writer, ROLE_ZONE, "zones:", write_zone);
    return writer.written;
}
