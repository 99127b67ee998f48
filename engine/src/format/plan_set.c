/* `set` and `add`: which of their paths lead to variables, to units and to aggression. */
#include "format/paths.h"
#include "format/scalars.h"
#include "format/scripter.h"
#include "format/shorthand.h"

static const Shape anything = PLAIN(ANY);

/* `attacks: {club: {damage: 9}}` changes one attack, where `attacks: {name: club}` is a list. */
static bool holds_tweaks(const Node *attacks)
{
    return attacks->kind == NODE_MAPPING && attacks->count > 0 &&
           (attacks->items[0].value->kind == NODE_MAPPING ||
            fr_shape_find_key(&fr_attack_shape, attacks->items[0].key->text) == FRAY_NONE);
}

/* `hp: +5` reads as five more, but would mean five. Other negatives are out of range anyway. */
static bool report_signs(Reader *reader, const Node *key, const Node *node)
{
    bool found = false;
    for (uint32_t i = 0; fr_yaml_holds_others(node) && i < node->count; i++) {
        const NodeItem *item = &node->items[i];
        found |= report_signs(reader, item->key ? item->key : key, item->value);
    }
    int64_t number = 0;
    const bool hp = fr_shape_find_key(&fr_unit_shape, key->text) == UNIT_HP;
    if (!fr_parse_percent(node, &number) || !(node->text[0] == '+' || (hp && number < 0))) {
        return found;
    }
    const char *relative = number < 0 ? ", or use 'damage'" : ", or use 'heal'";
    fr_error(reader, node->place,
             "'set' can't change %s by %s: write its new value, with no sign%s", QUOTED(key->text),
             QUOTED(node->text), hp ? relative : "");
    return true;
}

static void plan_unit(Scripter *scripter, const Node *name, const Node *keys, Plan *plan)
{
    static const Shape tweaks = TABLE("attack", fr_attack_shape, FRAY_MAX_ATTACKS);
    Reader *reader = scripter->reader;
    if (keys && (keys->kind != NODE_MAPPING || keys->count == 0)) {
        fr_error(reader, name->place, "say which key of %s to set, as in 'units.%.20s.armor: 2'",
                 QUOTED(name->text), name->text);
        return;
    }
    if (keys && report_signs(reader, name, keys)) {
        return;
    }
    Deed deed = {.key = DO_SET, .setting = SETS_UNIT};
    const NodeItem *attacks = keys ? fr_yaml_find(keys, "attacks") : NULL;
    if (attacks && holds_tweaks(attacks->value)) {
        deed.tweaks = fr_value_read(reader, &tweaks, attacks->key, attacks->value);
        keys = fr_without_item(reader, keys, attacks);
    }
    deed.value = keys ? fr_value_read(reader, &fr_unit_shape, name, keys) : NULL;
    fr_add_deed(scripter, plan, deed);
}

/* `difficulty: hard` is `aggression.preset: hard`. */
static void plan_aggression(Scripter *scripter, int key, const NodeItem *item, Plan *plan)
{
    Reader *reader = scripter->reader;
    const Value *aggression = fr_value_read(reader, &fr_preset_shape, item->key, item->value);
    if (!aggression || aggression->bad || report_signs(reader, item->key, item->value)) {
        return;
    }
    if (item->value->kind == NODE_NULL) {
        fr_error(reader, item->key->place, "this changes nothing: give %s a preset or some keys",
                 QUOTED(item->key->text));
        return;
    }
    Value *laid = FR_ARENA_NEW(&reader->arena, Value, 1);
    if (laid) {
        *laid = *aggression;
        laid->replaces &= key == SET_AGGRESSION;
        fr_reserve_pools(scripter->builder, laid);
        fr_add_deed(scripter, plan,
                    (Deed){.key = DO_SET, .setting = SETS_AGGRESSION, .value = laid});
    }
}

/* A variable, or a unit without `units.` before it. */
static void plan_bare_name(Scripter *scripter, DoKey verb, const NodeItem *item, Plan *plan)
{
    const char *name = item->key->text;
    const bool declared = fr_entry(fr_field(scripter->builder->draft, TOP_VARIABLES), name) != NULL;
    const bool of_encounter = fr_shape_find_key(&fr_encounter_shape, name) != FRAY_NONE;
    const bool nested = item->value->kind == NODE_MAPPING;
    if (!declared && !of_encounter && fr_shape_find_key(&fr_preset_shape, name) != FRAY_NONE) {
        fr_error(scripter->reader, item->key->place,
                 "%s is a key of 'aggression': write 'aggression.%s', or 'vars.%s' for a variable",
                 QUOTED(name), name, name);
    } else if (!declared && of_encounter) {
        fr_error(scripter->reader, item->key->place,
                 "a trigger sets variables, 'units.ID.KEY' and 'aggression.KEY', but not %s; for a "
                 "variable of that name, write 'vars.%s'",
                 QUOTED(name), name);
    } else if (nested && !declared && verb == DO_SET) {
        plan_unit(scripter, item->key, item->value, plan);
    } else {
        fr_plan_variable(scripter, verb,
                         fr_value_read(scripter->reader, &anything, item->key, item->value), plan);
    }
}

static void plan_path(Scripter *scripter, DoKey verb, const NodeItem *item, Plan *plan)
{
    const int key = fr_shape_find_key(&fr_set_shape, item->key->text);
    if (key == FRAY_NONE) {
        plan_bare_name(scripter, verb, item, plan);
        return;
    }
    if (key != SET_VARIABLES && verb == DO_ADD) {
        fr_error(scripter->reader, item->key->place,
                 "'add' is only for variables: use 'set', 'damage' or 'heal' for the rest");
        return;
    }
    if (key == SET_AGGRESSION || key == SET_DIFFICULTY) {
        plan_aggression(scripter, key, item, plan);
        return;
    }
    const Shape *shape = &fr_shape_key(&fr_set_shape, key)->shape;
    const Value *table = fr_value_read(scripter->reader, shape, item->key, item->value);
    for (size_t i = 0; i < fr_count(table); i++) {
        if (key == SET_VARIABLES) {
            fr_plan_variable(scripter, verb, table->items[i], plan);
        } else {
            plan_unit(scripter, table->items[i]->key, table->items[i]->node, plan);
        }
    }
}

/* `set: alarm` and `add: count` stand for a 1. */
static void plan_lone_name(Scripter *scripter, DoKey verb, const Node *name, Plan *plan)
{
    const Node *one = fr_yaml_scalar(scripter->reader, "1", name->place);
    if (name->kind != NODE_SCALAR || name->text[strcspn(name->text, " .=:")] != '\0') {
        fr_error(scripter->reader, name->place, "expected a mapping such as {%s}, not %s",
                 verb == DO_SET ? "alarm: true, units.B.armor: 2" : "count: 1", DESCRIBED(name));
    } else if (one) {
        plan_bare_name(scripter, verb, &(NodeItem){.key = name, .value = one}, plan);
    }
}

/* `{unit: B, armor: 2}` and `{variable: alarm, value: true}`. False if it is neither. */
static bool plan_spelt_out(Scripter *scripter, DoKey verb, const Node *mapping, Plan *plan)
{
    const NodeItem *unit = verb == DO_SET ? fr_yaml_find(mapping, "unit") : NULL;
    if (unit && unit->value->kind == NODE_SCALAR) {
        plan_unit(scripter, unit->value, fr_without_item(scripter->reader, mapping, unit), plan);
        return true;
    }
    const Node *variable = fr_yaml_get(mapping, "variable");
    variable = variable ? variable : fr_yaml_get(mapping, "var");
    const Node *value = fr_yaml_get(mapping, "value");
    value = value ? value : fr_yaml_get(mapping, "to");
    if (variable && variable->kind == NODE_SCALAR && value && mapping->count == 2) {
        fr_plan_variable(scripter, verb,
                         fr_value_read(scripter->reader, &anything, variable, value), plan);
        return true;
    }
    return false;
}

void fr_plan_settings(Scripter *scripter, DoKey key, const Value *item, Plan *plan)
{
    const Node *node = fr_nest_paths(scripter->reader, item->node);
    if (!node) {
        return;
    }
    if (node->kind != NODE_MAPPING) {
        plan_lone_name(scripter, key, node, plan);
    } else if (!plan_spelt_out(scripter, key, node, plan)) {
        for (uint32_t i = 0; i < node->count; i++) {
            plan_path(scripter, key, &node->items[i], plan);
        }
    }
}
