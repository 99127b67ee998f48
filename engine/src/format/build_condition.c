/* A trigger's `if` and `after`. */
#include "format/lost_names.h"
#include "format/paths.h"
#include "format/scalars.h"
#include "format/scripter.h"
#include "format/variable_text.h"

#include <strings.h>

static Proviso at_least(Quantity quantity, int32_t least)
{
    return (Proviso){.quantity = quantity, .who = ANYONE, .least = least, .most = INT32_MAX};
}

static bool read_bounds(Scripter *scripter, const Value *value, Proviso *proviso)
{
    Range range = {0};
    if (!fr_read_range(scripter->reader, value, &range)) {
        return false;
    }
    proviso->least = (int32_t)(range.least < INT32_MAX ? range.least : INT32_MAX);
    proviso->most = (int32_t)(range.most < INT32_MAX ? range.most : INT32_MAX);
    return true;
}

static void build_variable_test(Scripter *scripter, const Value *value, const Known *others)
{
    const bool known = fr_index_find(&scripter->variables.index, value->key->text) != FRAY_NONE;
    const bool lost =
        scripter->lost_variables || fr_may_be_lost(&scripter->lost_names, value->key->text);
    Proviso proviso;
    if ((known || !lost) && fr_read_variable_test(scripter->reader, &scripter->builder->encounter,
                                                  value, others, &proviso)) {
        fr_add_proviso(scripter, proviso);
    }
}

/* With a `count`, one condition on all its names together; else one on each. */
static void build_census(Scripter *scripter, int key, const Value *selection)
{
    if (key == IF_IN ? fr_lacks(selection, WHO_ZONE) : fr_selects_nobody(selection)) {
        fr_error(scripter->reader, selection->key->place, "%s needs %s",
                 QUOTED(selection->key->text),
                 key == IF_IN ? "a zone, as in {zone: hall, side: blue}" : "a unit or a side");
        return;
    }
    const Value *count = fr_field(selection, WHO_COUNT);
    const Quantity dead = count ? QUANTITY_DEAD : QUANTITY_WIPED_OUT;
    Proviso proviso = at_least(key == IF_DEAD ? dead : QUANTITY_UNITS, 1);
    if (count) {
        const bool selected = fr_select_all(scripter, selection, &proviso.who);
        if (read_bounds(scripter, count, &proviso) && selected) {
            fr_add_proviso(scripter, proviso);
        }
        return;
    }
    for (size_t i = 0; i == 0 || i < fr_count_names(selection); i++) {
        if (fr_select_one(scripter, selection, i, &proviso.who)) {
            fr_add_proviso(scripter, proviso);
        }
    }
}

static void build_since(Scripter *scripter, const Node *trigger, int32_t rounds)
{
    Proviso proviso = at_least(QUANTITY_ROUNDS_SINCE, rounds);
    int16_t index = FRAY_NONE;
    if (fr_read_trigger_id(&scripter->patterns, trigger, &index)) {
        proviso.index = index;
        fr_add_proviso(scripter, proviso);
    }
}

static void build_node(Scripter *scripter, const Node *key, const Node *node);

/* Of several tests, it could mean "not all" or "none". */
static void build_negation(Scripter *scripter, const Value *value)
{
    const size_t first = scripter->proviso_count;
    build_node(scripter, value->key, value->node);
    if (scripter->proviso_count == first + 1) {
        scripter->provisos[first].negated = !scripter->provisos[first].negated;
    } else if (scripter->proviso_count > first) {
        fr_error(scripter->reader, value->key->place,
                 "'not' takes one test: for several, write [{not: ...}, {not: ...}]");
    }
}

static void build_keyword(Scripter *scripter, int key, const Value *value)
{
    Proviso round = at_least(QUANTITY_ROUND, 1);
    switch (key) {
    case IF_FIRED:
    case IF_VARIABLES:
        for (size_t i = 0; i < value->count; i++) {
            if (key == IF_VARIABLES) {
                build_variable_test(scripter, value->items[i], NULL);
            } else if (!value->items[i]->bad) {
                build_since(scripter, value->items[i]->node, 0);
            }
        }
        break;
    case IF_ROUND:
        if (read_bounds(scripter, value, &round)) {
            fr_add_proviso(scripter, round);
        }
        break;
    case IF_NOT: build_negation(scripter, value); break;
    case IF_ALL: build_node(scripter, value->key, value->node); break;
    default: build_census(scripter, key, value); break;
    }
}

/* `alive: {red: {max: 2}}`. False if it is not written so. */
static bool read_counts_by_name(Scripter *scripter, int key, const Node *node)
{
    const Shape *shape = &fr_shape_key(&fr_if_shape, key)->shape;
    const char *first =
        node->kind == NODE_MAPPING && node->count > 0 ? node->items[0].key->text : "";
    if ((key != IF_ALIVE && key != IF_DEAD) || fr_shape_find_key(shape, first) != FRAY_NONE ||
        (!fr_find_troupe(&scripter->cast, first) &&
         fray_find_side(&scripter->builder->encounter, first) == FRAY_NONE)) {
        return false;
    }
    for (uint32_t i = 0; i < node->count; i++) {
        const Value count = {.key = node->items[i].key, .node = node->items[i].value};
        bool holds = true;
        const bool counts = !fr_parse_switch(count.node, &holds);
        const Quantity dead = counts ? QUANTITY_DEAD : QUANTITY_WIPED_OUT;
        Proviso proviso = at_least(key == IF_DEAD ? dead : QUANTITY_UNITS, 1);
        proviso.negated = !holds;
        if (fr_select_named(scripter, count.key, &proviso.who) &&
            (!counts || read_bounds(scripter, &count, &proviso))) {
            fr_add_proviso(scripter, proviso);
        }
    }
    return true;
}

static void read_keyword(Scripter *scripter, int key, const Node *name, const Node *node)
{
    if (read_counts_by_name(scripter, key, node)) {
        return;
    }
    const Shape *shape = &fr_shape_key(&fr_if_shape, key)->shape;
    const Value *value = fr_value_read(scripter->reader, shape, name, node);
    if (value && key == IF_IN && node->kind == NODE_SCALAR) { /* its one word is the zone */
        value = fr_value_with(scripter->reader, value, WHO_UNIT, NULL);
        value =
            value ? fr_value_with(scripter->reader, value, WHO_ZONE,
                                  fr_value_read(scripter->reader,
                                                &fr_shape_key(shape, WHO_ZONE)->shape, name, node))
                  : NULL;
    }
    if (value && !value->bad) {
        build_keyword(scripter, key, value);
    }
}

static bool report_impossible_test(Scripter *scripter, const Node *name)
{
    const char *text = name->text;
    if (strcasecmp(text, "any") == 0 || strcasecmp(text, "any_of") == 0 ||
        strcasecmp(text, "or") == 0) {
        fr_error(scripter->reader, name->place,
                 "all of an 'if' must hold: for either of two things, write two triggers");
        return true;
    }
    if (strcasecmp(text, "units") == 0 || fr_find_troupe(&scripter->cast, text)) {
        fr_error(scripter->reader, name->place,
                 "'if' tests units with 'alive', 'dead' and 'in'; for hit points, use a pattern "
                 "such as 'when: {damaged: {unit: B, hp: {max: 5}}}'");
        return true;
    }
    return false;
}

static bool is_variable(const Scripter *scripter, const char *name)
{
    return fr_index_find(&scripter->variables.index, name) != FRAY_NONE;
}

static void build_item(Scripter *scripter, const Node *name, const Node *node)
{
    const bool variable = is_variable(scripter, name->text);
    const int key = variable ? FRAY_NONE : fr_shape_find_key(&fr_if_shape, name->text);
    if (key != FRAY_NONE) {
        read_keyword(scripter, key, name, node);
    } else if (variable || !report_impossible_test(scripter, name)) {
        Known keywords = {.suggestion.word = name->text};
        for (int i = 0; !variable && i < fr_if_shape.key_count; i++) {
            fr_know(&keywords, fr_shape_key(&fr_if_shape, i)->name);
        }
        build_variable_test(scripter, &(Value){.key = name, .node = node}, &keywords);
    }
}

static void build_mapping(Scripter *scripter, const Node *key, const Node *mapping)
{
    if (fr_yaml_find(mapping, "zone") && !is_variable(scripter, "zone")) {
        read_keyword(scripter, IF_IN, key, mapping);
        return;
    }
    for (uint32_t i = 0; i < mapping->count; i++) {
        build_item(scripter, mapping->items[i].key, mapping->items[i].value);
    }
}

static void build_node(Scripter *scripter, const Node *key, const Node *node)
{
    Reader *reader = scripter->reader;
    if (node->kind == NODE_LIST) {
        for (uint32_t i = 0; i < node->count; i++) {
            build_node(scripter, key, node->items[i].value);
        }
    } else if (node->kind == NODE_MAPPING) {
        const Node *nested = fr_nest_paths(reader, node);
        if (nested) {
            build_mapping(scripter, key, nested);
        }
    } else if (node->kind == NODE_SCALAR &&
               (is_variable(scripter, node->text) || !strpbrk(node->text, " .<>=!"))) {
        const Node *yes = fr_yaml_scalar(reader, "true", node->place);
        if (yes) {
            build_variable_test(scripter, &(Value){.key = node, .node = yes}, NULL);
        }
    } else {
        fr_error(reader, node->place,
                 "%s must be a mapping such as {alarm: false, count: {min: 3}, alive: K}, not %s",
                 QUOTED(key->text), DESCRIBED(node));
    }
}

void fr_build_conditions(Scripter *scripter, const Value *value)
{
    build_node(scripter, value->key, value->node);
}

void fr_build_after(Scripter *scripter, const Value *value)
{
    Reader *reader = scripter->reader;
    const Node *node = value->node;
    if (node->kind == NODE_MAPPING && node->count == 1 &&
        fr_shape_find_key(&fr_after_shape, node->items[0].key->text) == FRAY_NONE) {
        Value rounds = {.shape = &fr_shape_key(&fr_after_shape, AFTER_ROUNDS)->shape,
                        .key = node->items[0].key,
                        .node = node->items[0].value};
        if (fr_value_read_simple(reader, &rounds)) {
            build_since(scripter, rounds.key, rounds.number);
        }
        return;
    }
    const Value *after = fr_value_read(reader, &fr_after_shape, value->key, node);
    const Value *trigger = fr_field(after, AFTER_TRIGGER);
    int64_t number = 0;
    if (fr_lacks(after, AFTER_TRIGGER) || fr_parse_number(node, &number)) {
        fr_error(reader, node->place,
                 "'after' counts from a trigger, as in {trigger: alarm, rounds: 2}; to count from "
                 "the start, write 'when: {round_started: {round: 3}}'");
    } else if (trigger) {
        build_since(scripter, trigger->node, fr_field_number(after, AFTER_ROUNDS));
    }
}
