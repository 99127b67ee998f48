/* Properties as the values of keys. Nothing that an author typed is copied into the YAML as it
 * stands: text is quoted, and YAML is parsed and written afresh. */
#include "format/scalars.h"
#include "lab/spelling.h"
#include "tiled/import.h"

#include <ctype.h>
#include <string.h>

static const Shape anything = {.type = SHAPE_ANY};

int fr_key_of_property(Reader *reader, const Shape *record, const Xml *property,
                       bool may_be_foreign)
{
    FraySuggestion suggestion = {.word = fr_xml_text(property, "name", "")};
    const int key = fr_shape_find_key(record, suggestion.word);
    if (key != FRAY_NONE || !fr_wants_hints(reader)) {
        return key;
    }
    for (int i = 0; i < record->key_count; i++) {
        fray_suggestion_offer(&suggestion, fr_shape_key(record, i)->name);
    }
    if (suggestion.best || !may_be_foreign) {
        fr_warning(reader, property->place, "%s is no %s key, so it is left out",
                   QUOTED(suggestion.word), record->noun);
        fr_suggest(reader, suggestion.best);
    }
    return FRAY_NONE;
}

/* Numbers, dice and switches are bare. */
static void write_scalar(const char *text, FrayText *out)
{
    bool on = false;
    const bool is_number = isdigit((unsigned char)text[text[0] == '-']) &&
                           text[strspn(text, "0123456789.+-d%")] == '\0';
    if (is_number || fr_parse_switch(&(Node){.text = text}, &on)) {
        fray_text_append(out, text);
    } else {
        fr_write_yaml_name(text, out);
    }
}

/* For each key of a mapping, the rank that counts: one merged in by `<<` may give way. */
static NameIndex best_ranks(Arena *arena, const Node *node)
{
    NameIndex ranks = {0};
    for (uint32_t i = 0; node->kind == NODE_MAPPING && i < node->count; i++) {
        const NodeItem *item = &node->items[i];
        if (item->rank < (uint32_t)fr_index_find(&ranks, item->key->text)) {
            fr_index_set(&ranks, arena, item->key->text, (int32_t)item->rank);
        }
    }
    return ranks;
}

static void write_node(Arena *arena, const Node *node, FrayText *out)
{
    if (node->kind == NODE_NULL) {
        fray_text_append(out, node->text);
        return;
    }
    if (node->kind == NODE_SCALAR) {
        (node->style == STYLE_PLAIN ? write_scalar : fr_write_yaml_name)(node->text, out);
        return;
    }
    const NameIndex ranks = best_ranks(arena, node);
    const char *joint = "";
    fray_text_append(out, node->kind == NODE_LIST ? "[" : "{");
    for (uint32_t i = 0; i < node->count && out->length <= MAX_FILE_BYTES; i++) {
        const NodeItem *item = &node->items[i];
        if (item->key && (int32_t)item->rank != fr_index_find(&ranks, item->key->text)) {
            continue;
        }
        fray_text_append(out, joint);
        joint = ", ";
        if (item->key) {
            fr_write_yaml_name(item->key->text, out);
            fray_text_append(out, ": ");
        }
        write_node(arena, item->value, out);
    }
    fray_text_append(out, node->kind == NODE_LIST ? "]" : "}");
}

static void write_yaml(Import *import, const Xml *property, FrayText *out)
{
    Reader scratch = {0};
    const Node *node = fr_yaml_parse_value(&scratch, fr_property_text(property), property->place);
    if (node) {
        write_node(&scratch.arena, node, out);
    }
    FrayDiagnostics problems = {0};
    fr_reader_finish(&scratch, &problems);
    import->reader->arena.failed |= problems.out_of_memory;
    for (size_t i = 0; i < problems.count; i++) {
        fr_error(import->reader, property->place, "in the YAML of %s: %s",
                 QUOTED(fr_xml_text(property, "name", "")), problems.items[i].message);
    }
    fray_diagnostics_free(&problems);
}

static const Shape *member_shape(const Shape *shape, const char *name)
{
    if (shape->type == SHAPE_LIST) {
        return member_shape(shape->item, name);
    }
    const int key = shape->type == SHAPE_RECORD ? fr_shape_find_key(shape, name) : FRAY_NONE;
    if (key != FRAY_NONE) {
        return &fr_shape_key(shape, key)->shape;
    }
    return shape->type == SHAPE_TABLE ? shape->item : &anything;
}

static void write_members(Import *import, const Shape *shape, const Xml *property, FrayText *out)
{
    fray_text_append(out, "{");
    for (const Xml *member = fr_first_property(property); member; member = member->next) {
        const char *name = fr_xml_text(member, "name", "");
        fr_write_yaml_name(name, out);
        fray_text_append(out, ": ");
        fr_write_property(import, member_shape(shape, name), member, out);
        fray_text_append(out, member->next ? ", " : "");
    }
    fray_text_append(out, "}");
}

static void write_route(Import *import, const Object *route, FrayText *out)
{
    const Outline outline = fr_outline(import, route);
    fray_text_append(out, "[");
    for (size_t i = 0; i < outline.count; i++) {
        const Box at = fr_box_at(outline.points[i]);
        fray_text_printf(out, "%s[%d, %d]", i > 0 ? ", " : "", at.left - import->bounds.left,
                         at.top - import->bounds.top);
    }
    fray_text_append(out, "]");
    free(outline.points);
}

/* A line's corners where tiles are wanted, and otherwise the id of a unit or zone. */
static void write_reference(Import *import, const Shape *shape, const Xml *property, FrayText *out)
{
    const char *number = fr_property_text(property);
    const int32_t index = fr_index_find(&import->numbers, number);
    const Object *object = index == FRAY_NONE ? NULL : &import->objects[index];
    if (object && shape->type == SHAPE_LIST && shape->item->type == SHAPE_TILE) {
        write_route(import, object, out);
    } else if (object && object->id) {
        fr_write_yaml_name(object->id, out);
    } else {
        if (strcmp(number, "0") != 0) {
            fr_warning(import->reader, property->place,
                       "object %s is no unit or zone of the encounter, so %s is left unset",
                       QUOTED(number), QUOTED(fr_xml_text(property, "name", "")));
        }
        fray_text_append(out, "null");
    }
}

void fr_write_property(Import *import, const Shape *shape, const Xml *property, FrayText *out)
{
    const char *type = fr_xml_text(property, "type", "string");
    const char *text = fr_property_text(property);
    if (!fr_spend(import, property, (int64_t)strlen(text))) {
        return;
    }
    if (strcmp(type, "class") == 0) {
        write_members(import, shape, property, out);
    } else if (strcmp(type, "object") == 0) {
        write_reference(import, shape, property, out);
    } else if (strcmp(type, "file") == 0) {
        fr_write_yaml_name(fr_path_from_destination(import, property, text), out);
    } else if (shape->type == SHAPE_NAME || shape->type == SHAPE_TEXT) {
        fr_write_yaml_name(text, out);
    } else if (strpbrk(text, "[{:")) {
        write_yaml(import, property, out);
    } else {
        write_scalar(text, out);
    }
}
