/* Building, merging and looking into values. */
#include "format/value.h"

#include <string.h>

Value *fr_value_new(Reader *reader, const Shape *shape, const Node *key, const Node *node)
{
    Value *value = FR_ARENA_NEW(&reader->arena, Value, 1);
    if (!value) {
        return NULL;
    }
    value->shape = shape;
    value->key = key;
    value->node = node;
    if (shape->type == SHAPE_RECORD) {
        value->count = (size_t)shape->key_count;
        value->items = FR_ARENA_NEW(&reader->arena, const Value *, value->count);
    }
    return reader->arena.failed ? NULL : value;
}

void fr_value_add(Reader *reader, Value *collection, const Value *item)
{
    if (!item) {
        return;
    }
    const bool named = collection->shape->type == SHAPE_TABLE;
    const int32_t position = named ? fr_position(collection, item->key->text) : FRAY_NONE;
    if (position != FRAY_NONE) {
        collection->items[position] = item;
        return;
    }
    const Value **items =
        fr_grow(&reader->arena, collection->items, collection->count, sizeof(const Value *));
    if (!items) {
        return;
    }
    if (named) {
        fr_index_set(&collection->names, &reader->arena, item->key->text,
                     (int32_t)collection->count);
    }
    collection->items = items;
    collection->items[collection->count++] = item;
}

const Value *fr_value_with(Reader *reader, const Value *record, int key, const Value *field)
{
    Value *copy = fr_value_new(reader, record->shape, record->key, record->node);
    if (copy) {
        memcpy(copy->items, record->items, record->count * sizeof(const Value *));
        copy->items[key] = field;
        copy->incomplete = record->incomplete;
        copy->lost_mapping = record->lost_mapping;
        copy->unset = record->unset;
        copy->replaces = record->replaces;
    }
    return copy;
}

const Value *fr_value_merge(Reader *reader, const Value *base, const Value *over)
{
    if (!base || !over) {
        return over ? over : base;
    }
    const ShapeType type = over->shape->type;
    if (over->bad || over->replaces || (type != SHAPE_RECORD && type != SHAPE_TABLE)) {
        return over;
    }
    Value *merged = fr_value_new(reader, over->shape, over->key, over->node);
    if (!merged) {
        return over;
    }
    merged->incomplete = base->bad || base->incomplete || over->incomplete;
    merged->lost_mapping = base->bad || base->lost_mapping || over->lost_mapping;
    const bool taken_away = base->unset && (base->shape->switchable || base->shape->has_word);
    merged->replaces = base->replaces || taken_away;
    if (over->unset) {
        merged->unset = merged->hides = true;
        return merged;
    }
    if (type == SHAPE_RECORD) {
        for (size_t i = 0; i < merged->count; i++) {
            const Value *under = i < fr_count(base) ? base->items[i] : NULL;
            merged->items[i] = fr_value_merge(reader, under, over->items[i]);
        }
        return merged;
    }
    for (size_t i = 0; i < fr_count(base); i++) {
        fr_value_add(reader, merged, base->items[i]);
    }
    for (size_t i = 0; i < over->count; i++) {
        const Value *item = over->items[i];
        fr_value_add(reader, merged, fr_value_merge(reader, fr_entry(base, item->key->text), item));
    }
    return merged;
}

size_t fr_count(const Value *collection)
{
    return collection && !collection->bad ? collection->count : 0;
}

const Value *fr_field(const Value *record, int key)
{
    const Value *field = (size_t)key < fr_count(record) ? record->items[key] : NULL;
    return field && !field->bad && !field->unset ? field : NULL;
}

bool fr_in_doubt(const Value *record, int key)
{
    if (!record || record->bad) {
        return true;
    }
    const Value *field = record->items[key];
    if (field) {
        return field->bad || field->incomplete;
    }
    const bool is_table = fr_shape_key(record->shape, key)->shape.type == SHAPE_TABLE;
    return is_table ? record->lost_mapping : record->incomplete;
}

bool fr_lacks(const Value *record, int key)
{
    return !fr_in_doubt(record, key) && !fr_field(record, key);
}

int32_t fr_field_number(const Value *record, int key)
{
    return fr_field_or(record, key, fr_shape_key(record->shape, key)->fallback);
}

int32_t fr_field_or(const Value *record, int key, int32_t fallback)
{
    const Value *field = fr_field(record, key);
    return field ? field->number : fallback;
}

const char *fr_field_text(const Value *record, int key, const char *fallback)
{
    const Value *field = fr_field(record, key);
    return field ? field->node->text : fallback;
}

int32_t fr_position(const Value *table, const char *name)
{
    return fr_count(table) > 0 ? fr_index_find(&table->names, name) : FRAY_NONE;
}

const Value *fr_entry(const Value *table, const char *name)
{
    const int32_t position = fr_position(table, name);
    return position == FRAY_NONE ? NULL : table->items[position];
}

void fr_report_not_in(Reader *reader, const char *noun, const Node *name, const Value *table)
{
    Known known = {.suggestion.word = name->text};
    for (size_t i = 0; i < fr_count(table) && fr_wants_more(reader, &known); i++) {
        fr_know(&known, table->items[i]->key->text);
    }
    fr_report_unknown(reader, name->place, noun, &known);
}
