/* Reading the values that hold others: records, tables and lists. */
#include "format/key_hints.h"
#include "format/scalars.h"
#include "format/syntax.h"
#include "format/value.h"

#include <stdio.h>
#include <string.h>

static bool is_empty(const Node *node)
{
    return node->kind == NODE_NULL || (node->kind != NODE_SCALAR && node->count == 0);
}

static void report_unknown_key(Reader *reader, const Shape *record, const Node *key)
{
    if (fr_report_missing_space(reader, key)) {
        return;
    }
    Known known = {.suggestion.word = key->text};
    for (int i = 0; i < record->key_count; i++) {
        fr_know(&known, fr_shape_key(record, i)->name);
    }
    char noun[32];
    snprintf(noun, sizeof noun, "%s key", record->noun);
    fr_report_unknown(reader, key->place, record->key_noun ? record->key_noun : noun, &known);
    if (!known.suggestion.best && fr_wants_hints(reader)) {
        fr_hint_at_key(reader, record, key->text);
    }
}

int fr_value_key_number(Reader *reader, const Shape *record, const Node *key)
{
    const int number = fr_shape_find_key(record, key->text);
    if (number == FRAY_NONE) {
        report_unknown_key(reader, record, key);
    }
    return number;
}

/* Whether `item` should replace `earlier`, which has the same key. */
static bool outranks(Reader *reader, const NodeItem *item, const NodeItem *earlier)
{
    if (item->rank == earlier->rank) {
        fr_error(reader, item->key->place, "%s is given twice: first on line %d",
                 QUOTED(item->key->text), earlier->key->place.line);
    }
    return item->rank < earlier->rank;
}

/* To YAML, `{to: 3,0}` is `to: 3` and then a key `0`. Moves `*index` to the last such key. */
static bool report_cut_value(Reader *reader, const Node *mapping, size_t *index)
{
    const NodeItem *item = &mapping->items[*index];
    int64_t number = 0;
    while (item->value->kind == NODE_SCALAR && *index + 1 < mapping->count &&
           mapping->items[*index + 1].value->kind == NODE_NULL &&
           fr_parse_number(mapping->items[*index + 1].key, &number)) {
        ++*index;
    }
    if (item == &mapping->items[*index]) {
        return false;
    }
    fr_error(reader, item->value->place,
             "inside braces a comma ends the value of %s: put brackets round numbers, as in "
             "[3, 4], or quotes round text",
             QUOTED(item->key->text));
    return true;
}

/* Only the key that was meant is in doubt, if that is plain: else other errors would be hidden. */
static void lose_item(Reader *reader, Value *record, const NodeItem *item)
{
    const int key =
        fr_wants_hints(reader) ? fr_meant_key(record->shape, item->key->text) : FRAY_NONE;
    Value *lost = key == FRAY_NONE ? NULL
                                   : fr_value_new(reader, &fr_shape_key(record->shape, key)->shape,
                                                  item->key, item->value);
    if (lost) {
        lost->bad = lost->faulty = true;
        record->items[key] = lost;
    } else {
        record->incomplete = true;
        record->lost_mapping |= item->value->kind == NODE_MAPPING;
    }
}

/* To YAML, `{say: Halt, who goes there?}` has a second key, with no value. */
static void hint_at_cut_text(Reader *reader, const Value *record, size_t index)
{
    const NodeItem *item = &record->node->items[index];
    const char *before = index > 0 ? record->node->items[index - 1].key->text : "";
    const bool is_prose =
        strchr(item->key->text, ' ') || strcmp(before, "say") == 0 || strcmp(before, "text") == 0;
    if (is_prose && item->value->kind == NODE_NULL && !strchr(item->key->text, ':') &&
        fr_wants_hints(reader) && fr_meant_key(record->shape, item->key->text) == FRAY_NONE) {
        FrayText hint = {0};
        fray_text_append(&hint, ": inside brackets, text that holds a comma needs quotes round it");
        fr_add_hint(reader, &hint);
    }
}

static void read_record(Reader *reader, Value *record)
{
    const Node *node = record->node;
    const NodeItem **given = FR_ARENA_NEW(&reader->arena, const NodeItem *, record->count);
    for (size_t i = 0; given && node->kind == NODE_MAPPING && i < node->count; i++) {
        const NodeItem *item = &node->items[i];
        if (report_cut_value(reader, node, &i)) {
            record->incomplete = true;
            continue;
        }
        const int key = fr_value_key_number(reader, record->shape, item->key);
        if (key == FRAY_NONE) {
            hint_at_cut_text(reader, record, i);
            lose_item(reader, record, item);
        } else if (!given[key] || outranks(reader, item, given[key])) {
            given[key] = item;
        }
    }
    for (int key = 0; given && key < record->shape->key_count; key++) {
        if (given[key]) {
            const Shape *shape = &fr_shape_key(record->shape, key)->shape;
            record->items[key] = fr_value_read(reader, shape, given[key]->key, given[key]->value);
        }
    }
}

static bool check_entry_name(Reader *reader, const NodeItem *item)
{
    static const Shape name = {.type = SHAPE_NAME};
    if (item->value->kind == NODE_NULL && fr_report_missing_space(reader, item->key)) {
        return false;
    }
    return fr_value_read_simple(reader, &(Value){.shape = &name, .node = item->key});
}

static void read_table(Reader *reader, Value *table)
{
    const Node *node = table->node;
    const size_t count = node->kind == NODE_MAPPING ? node->count : 0;
    const NodeItem **given = FR_ARENA_NEW(&reader->arena, const NodeItem *, count);
    for (size_t i = 0; i < count && !reader->arena.failed; i++) {
        const NodeItem *item = &node->items[i];
        const int32_t earlier = fr_position(table, item->key->text);
        if (report_cut_value(reader, node, &i) || !check_entry_name(reader, item)) {
            table->incomplete = true;
        } else if (earlier == FRAY_NONE || outranks(reader, item, given[earlier])) {
            given[earlier == FRAY_NONE ? table->count : (size_t)earlier] = item;
            const int key = fr_shape_find_key(table->shape, item->key->text);
            const Shape *shape =
                key == FRAY_NONE ? table->shape->item : &table->shape->keys[key].shape;
            fr_value_add(reader, table, fr_value_read(reader, shape, item->key, item->value));
        }
    }
}

/* One item needs no brackets: `use: standard`. */
static void read_list(Reader *reader, Value *list)
{
    const Node *node = list->node;
    if (node->kind != NODE_LIST && !is_empty(node)) {
        fr_value_add(reader, list, fr_value_read(reader, list->shape->item, list->key, node));
    }
    for (uint32_t i = 0; node->kind == NODE_LIST && i < node->count; i++) {
        const Node *item = node->items[i].value;
        fr_value_add(reader, list, fr_value_read(reader, list->shape->item, list->key, item));
    }
}

static bool check_is_mapping(Reader *reader, const Value *value)
{
    const Node *node = value->node;
    if (node->kind == NODE_MAPPING || is_empty(node)) {
        return true;
    }
    if (fr_report_missing_space(reader, node)) {
        return false;
    }
    if (value->shape->type == SHAPE_TABLE) {
        fr_error(reader, node->place, "%s must be a mapping from each %s's name, not %s",
                 QUOTED(value->key->text), value->shape->noun, DESCRIBED(node));
    } else {
        fr_error(reader, node->place, "expected %sa mapping of %s keys, not %s",
                 value->shape->switchable ? "true, false or " : "", value->shape->noun,
                 DESCRIBED(node));
    }
    return false;
}

static bool check_count(Reader *reader, const Value *value, size_t count)
{
    const Shape *shape = value->shape;
    if (shape->most == 0 || count <= (size_t)shape->most) {
        return true;
    }
    fr_error(reader, value->key->place, "%s has %zu entries, more than the limit of %d",
             QUOTED(value->key->text), count, shape->most);
    return false;
}

/* `captain: true`, or `aggression: battle_circle`. False if the record is not written so. */
static bool read_short_record(Reader *reader, Value *record)
{
    const Shape *shape = record->shape;
    bool on = false;
    if (shape->switchable && fr_parse_switch(record->node, &on)) {
        record->unset = !on;
        return true;
    }
    const NodeKind kind = record->node->kind;
    if (shape->bare && kind == NODE_SCALAR) {
        record->node = fr_yaml_as_key(reader, record->node);
        return false;
    }
    const Shape *first = shape->has_word ? &fr_shape_key(shape, 0)->shape : NULL;
    if (!first || !(kind == NODE_SCALAR || (kind == NODE_LIST && first->type == SHAPE_LIST))) {
        return false;
    }
    record->replaces = true;
    record->items[0] = fr_value_read(reader, first, record->key, record->node);
    return true;
}

static bool report_lone_tile(Reader *reader, const Value *list)
{
    int64_t numbers[2];
    const bool lone =
        list->shape->item->type == SHAPE_TILE && fr_parse_numbers(list->node, numbers, 2);
    if (lone) {
        fr_error(reader, list->node->place,
                 "%s is a list of tiles, each in its own brackets: [[1, 0], [4, 2]]",
                 QUOTED(list->key->text));
    }
    return lone;
}

static bool read_contents(Reader *reader, Value *value)
{
    switch (value->shape->type) {
    case SHAPE_RECORD:
        if (read_short_record(reader, value)) {
            return true;
        }
        if (!check_is_mapping(reader, value)) {
            return false;
        }
        read_record(reader, value);
        return true;
    case SHAPE_TABLE:
        if (!check_is_mapping(reader, value)) {
            return false;
        }
        read_table(reader, value);
        return check_count(reader, value, value->count);
    case SHAPE_LIST:
        if (value->node->kind == NODE_LIST && !check_count(reader, value, value->node->count)) {
            return false;
        }
        if (report_lone_tile(reader, value)) {
            return false;
        }
        read_list(reader, value);
        return true;
    default: return fr_value_read_simple(reader, value);
    }
}

const Value *fr_value_read(Reader *reader, const Shape *shape, const Node *key, const Node *node)
{
    Value *value = fr_value_new(reader, shape, key, node);
    if (value) {
        const size_t errors = reader->errors;
        value->unset = shape->optional && node->kind == NODE_NULL && node->text[0] != '\0';
        value->bad = !value->unset && !read_contents(reader, value);
        value->faulty = reader->errors > errors;
    }
    return value;
}
