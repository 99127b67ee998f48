/* JSON Schema from shapes: the file as a whole, and the values that hold others. */
#include "author/schema.h"

#include "fray/author.h"
#include "lab/test_keys.h"

#include <ctype.h>
#include <string.h>

json_t *fr_refer(Schema *schema, const char *name, bool *is_new)
{
    *is_new = schema->definitions && !json_object_get(schema->definitions, name);
    if (*is_new) {
        fr_define(schema, name, json_object());
    }
    return json_pack("{s:s+}", "$ref", "#/definitions/", name);
}

void fr_define(Schema *schema, const char *name, json_t *definition)
{
    schema->definitions = fr_json_set(schema->definitions, name, definition);
}

json_t *fr_described(json_t *value, const char *description)
{
    /* In draft 7, nothing beside a reference counts. */
    if (json_object_get(value, "$ref")) {
        value = json_pack("{s:[o]}", "anyOf", value);
    }
    return fr_json_set(value, "description", json_string(description));
}

json_t *fr_either(json_t *first, json_t *second)
{
    return json_pack("{s:[oo]}", "anyOf", first, second);
}

json_t *fr_one_or_many(json_t *item, int32_t most)
{
    json_t *list = json_pack("{s:[ss], s:O}", "type", "array", "null", "items", item);
    return fr_either(most > 0 ? fr_json_set(list, "maxItems", json_integer(most)) : list, item);
}

void fr_add_any_case(FrayText *pattern, const char *word)
{
    fray_text_append(pattern, pattern->length > 0 ? "|" : "");
    for (; *word != '\0'; word++) {
        const unsigned char letter = (unsigned char)*word;
        if (isalpha(letter)) {
            fray_text_printf(pattern, "[%c%c]", tolower(letter), toupper(letter));
        } else {
            fray_text_append_bytes(pattern, word, 1);
        }
    }
}

json_t *fr_mapping_schema(json_t *properties, FrayText *others)
{
    for (void *each = json_object_iter(properties); each;
         each = json_object_iter_next(properties, each)) {
        fr_add_any_case(others, json_object_iter_key(each));
    }
    json_t *mapping = json_pack("{s:[ss], s:o, s:{s++:{}}, s:b}", "type", "object", "null",
                                "properties", properties, "patternProperties", "^(",
                                others->failed ? NULL : fray_text_string(others), ")$",
                                "additionalProperties", false);
    fray_text_free(others);
    return mapping;
}

json_t *fr_record_schema(Schema *schema, const Shape *record)
{
    json_t *properties = json_object();
    for (int number = 0; number < record->key_count; number++) {
        const Key *key = fr_shape_key(record, number);
        bool is_special = false;
        json_t *value = fr_special_schema(schema, record, number, &is_special);
        value = is_special ? value : fr_shape_schema(schema, &key->shape);
        properties = fr_json_set(properties, key->name, fr_annotate(schema, value, record, number));
    }
    FrayText aliases = {0};
    for (const Shape *part = record; part; part = part->base) {
        for (const Alias *alias = part->aliases; alias && alias->name; alias++) {
            fr_add_any_case(&aliases, alias->name);
        }
    }
    return fr_mapping_schema(properties, &aliases);
}

/* Its noun, with a number if another record has had that one. */
static const char *name_record(Schema *schema, const Shape *record)
{
    int number = 1;
    size_t i = 0;
    for (; i < schema->record_count && (schema->records[i]->keys != record->keys ||
                                        strcmp(schema->records[i]->noun, record->noun) != 0);
         i++) {
        number += strcmp(schema->records[i]->noun, record->noun) == 0;
    }
    const Shape **records = i < schema->record_count
                                ? NULL
                                : fr_grow(&schema->memory.arena, schema->records,
                                          schema->record_count, sizeof(const Shape *));
    if (records) {
        schema->records = records;
        records[schema->record_count++] = record;
    }
    FrayText name = {0};
    fray_text_printf(&name, number > 1 ? "%s-%d" : "%s", record->noun, number);
    return fr_take_text(&schema->memory, &name);
}

/* A key alone, as in `- win`. */
static json_t *bare_key_schema(Schema *schema, const Shape *record)
{
    const char **names =
        FR_ARENA_NEW(&schema->memory.arena, const char *, (size_t)record->key_count + 1);
    for (int number = 0; names && number < record->key_count; number++) {
        names[number] = fr_shape_key(record, number)->name;
    }
    return names ? fr_key_names_schema(names) : NULL;
}

/* With each short way of writing it. */
static json_t *refer_to_record(Schema *schema, const Shape *record)
{
    const char *name = name_record(schema, record);
    bool is_new = false;
    json_t *value = fr_refer(schema, name, &is_new);
    if (is_new) {
        fr_define(schema, name, fr_record_schema(schema, record));
    }
    if (record->switchable) {
        return fr_either(value, fr_value_schema(&(Shape){.type = SHAPE_SWITCH}));
    }
    if (record->has_word) {
        const Key *first = fr_shape_key(record, 0);
        return fr_either(value,
                         fr_add_names(schema, fr_shape_schema(schema, &first->shape), first));
    }
    return record->bare ? fr_either(value, bare_key_schema(schema, record)) : value;
}

static json_t *table_schema(Schema *schema, const Shape *table)
{
    json_t *value = table->key_count > 0 ? fr_record_schema(schema, table)
                                         : json_pack("{s:[ss]}", "type", "object", "null");
    value = fr_json_set(value, "additionalProperties", fr_shape_schema(schema, table->item));
    return table->most > 0 ? fr_json_set(value, "maxProperties", json_integer(table->most)) : value;
}

json_t *fr_shape_schema(Schema *schema, const Shape *shape)
{
    switch (shape->type) {
    case SHAPE_RECORD: return refer_to_record(schema, shape);
    case SHAPE_TABLE: return table_schema(schema, shape);
    case SHAPE_LIST: return fr_one_or_many(fr_shape_schema(schema, shape->item), shape->most);
    default: return fr_value_schema(shape);
    }
}

static const struct {
    const char *name;
    const Shape *shape;
} files[FRAY_FILE_KIND_COUNT] = {
    [FRAY_ENCOUNTER_FILE] = {"encounter", &fr_encounter_shape},
    [FRAY_LIBRARY_FILE] = {"library", &fr_library_shape},
    [FRAY_TEST_FILE] = {"test", &fr_test_file_shape},
};

const char *fray_file_kind_name(FrayFileKind kind)
{
    return files[kind].name;
}

/* One line for each key, so that a change to the format is a small change to the file. */
static void write_spread(json_t *value, int depth, int levels, FrayText *out)
{
    if (levels == 0 || json_object_size(value) == 0) {
        fr_json_write(json_incref(value), out);
        return;
    }
    const char *joint = "{";
    for (void *each = json_object_iter(value); each; each = json_object_iter_next(value, each)) {
        const char *key = json_object_iter_key(each);
        fray_text_printf(out, "%s\n%*s", joint, 2 * (depth + 1), "");
        fr_json_write(json_string(key), out);
        fray_text_append(out, ": ");
        const int inner = strcmp(key, "definitions") == 0  ? 2
                          : strcmp(key, "properties") == 0 ? 1
                                                           : levels - 1;
        write_spread(json_object_iter_value(each), depth + 1, inner, out);
        joint = ",";
    }
    fray_text_printf(out, "\n%*s}", 2 * depth, "");
}

void fray_write_schema(FrayFileKind kind, FrayText *out)
{
    Schema schema = {.definitions = json_object()};
    json_t *root = json_pack("{s:s, s:s+}", "$schema", "http://json-schema.org/draft-07/schema#",
                             "$comment", "Written by: fray schema ", files[kind].name);
    out->failed |= json_object_update_new(root, fr_record_schema(&schema, files[kind].shape)) != 0;
    root = fr_json_set(root, "definitions", schema.definitions);
    write_spread(root, 0, 1, out);
    fray_text_append(out, "\n");
    json_decref(root);
    out->failed |= !fr_reader_finish(&schema.memory, NULL);
}
