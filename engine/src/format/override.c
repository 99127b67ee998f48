/* `--set KEY=VALUE`: a path into a draft, and the YAML to put there. */
#include "format/draft.h"
#include "format/scalars.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

typedef struct Override {
    Reader *reader;
    const Value *draft;
    FrayPlace place; /* names the override itself, as it has no file */
    const char *path;
    const Node *value;
} Override;

static const char prefix[] = "--set ";

/* The place of what follows so many bytes of "KEY=VALUE". */
static FrayPlace place_after(const char *label, size_t bytes)
{
    return (FrayPlace){label, 0, 1 + fr_count_characters(label, strlen(prefix) + bytes)};
}

/* Takes the next name from a dotted path. `*path` becomes NULL after the last. */
static const Node *take_name(const Override *override, const char **path)
{
    const size_t length = strcspn(*path, ".");
    const char *name = fr_arena_string(&override->reader->arena, *path, length);
    const FrayPlace place = place_after(override->place.file, (size_t)(*path - override->path));
    *path = (*path)[length] == '.' ? *path + length + 1 : NULL;
    if (length == 0) {
        fr_error(override->reader, place, "a name is missing from the path");
        return NULL;
    }
    return name ? fr_yaml_scalar(override->reader, name, place) : NULL;
}

/* Each of these returns the new value, or NULL to leave everything as it was. */
static const Value *set(const Override *override, const Shape *shape, const Node *key,
                        const Value *old, const char *path);

/* To change one attack of those that a unit inherits, it first takes them all as its own. */
static const Value *inherited_attacks(const Override *override, const Value *unit)
{
    assert(unit->key); /* only a whole file has none */
    const char *name = unit->key->text;
    const bool is_kind = fr_entry(fr_field(override->draft, TOP_KINDS), name) == unit;
    if (!is_kind && !fr_field(unit, UNIT_AT)) {
        const Value *letter = fr_letter_entry(fr_field(override->draft, TOP_UNITS), name);
        unit = fr_value_merge(override->reader, letter, unit);
    }
    return fr_field(fr_inherit(override->reader, override->draft, unit), UNIT_ATTACKS);
}

static const Value *set_in_record(const Override *override, const Value *record, const Node *name,
                                  const char *rest)
{
    Reader *reader = override->reader;
    const int key = fr_value_key_number(reader, record->shape, name);
    if (key == FRAY_NONE) {
        return NULL;
    }
    const bool is_file = record == override->draft;
    if (is_file && (key == TOP_USE || key >= ENCOUNTER_KEY_COUNT)) {
        fr_error(reader, name->place, "%s can only be set in the file", QUOTED(name->text));
        return NULL;
    }
    const Value *old = record->items[key];
    if (!old && !is_file && record->shape == &fr_unit_shape && key == UNIT_ATTACKS) {
        old = inherited_attacks(override, record);
    }
    const Value *field = set(override, &fr_shape_key(record->shape, key)->shape, name, old, rest);
    return field ? fr_value_with(reader, record, key, field) : NULL;
}

/* A name that the table lacks is a slip, unless it is a unit's: g2 may be one of several g, and
 * a whole new unit may be given. Building the encounter checks that either is on the map.
 * Pools and presets may be new too, or come from the shipped presets. */
static bool check_entry(const Override *override, const Value *table, const Node *name, bool whole)
{
    const bool is_unit = table->shape == &fr_shape_key(&fr_encounter_shape, TOP_UNITS)->shape;
    if (fr_entry(table, name->text) || (is_unit && (whole || fr_letter_entry(table, name->text))) ||
        table->shape->item == &fr_pool_shape ||
        (table->shape->item == &fr_preset_shape &&
         (whole || fr_entry(fr_shipped_presets(override->reader), name->text)))) {
        return true;
    }
    if (!table->incomplete) {
        fr_report_not_in(override->reader, table->shape->noun, name, table);
    }
    return false;
}

static const Value *set_in_table(const Override *override, const Value *table, const Node *name,
                                 const char *rest)
{
    if (!check_entry(override, table, name, !rest)) {
        return NULL;
    }
    const Value *entry = set(override, table->shape->item, name, fr_entry(table, name->text), rest);
    Value *change = fr_value_new(override->reader, table->shape, table->key, table->node);
    if (!entry || !change) {
        return NULL;
    }
    fr_value_add(override->reader, change, entry);
    return fr_value_merge(override->reader, table, change);
}

/* By name or else by number from 0. FRAY_NONE after an error. */
static int64_t find_attack(const Override *override, const Value *attacks, const Node *name)
{
    Known known = {.suggestion.word = name->text};
    for (size_t i = 0; i < attacks->count; i++) {
        const char *attack = fr_field_text(attacks->items[i], ATTACK_NAME, DEFAULT_ATTACK_NAME);
        if (strcmp(attack, name->text) == 0) {
            return (int64_t)i;
        }
        fr_know(&known, attack);
    }
    int64_t number = 0;
    if (fr_parse_number(name, &number) && number >= 0 && (size_t)number < attacks->count) {
        return number;
    }
    fr_report_unknown(override->reader, name->place, "attack", &known);
    return FRAY_NONE;
}

static const Value *set_in_attacks(const Override *override, const Value *attacks, const Node *name,
                                   const char *rest)
{
    const int64_t index = find_attack(override, attacks, name);
    const Value *changed = index == FRAY_NONE ? NULL
                                              : set(override, attacks->shape->item, attacks->key,
                                                    attacks->items[index], rest);
    Value *copy = fr_value_new(override->reader, attacks->shape, attacks->key, attacks->node);
    if (!changed || !copy) {
        return NULL;
    }
    for (size_t i = 0; i < attacks->count; i++) {
        fr_value_add(override->reader, copy, i == (size_t)index ? changed : attacks->items[i]);
    }
    return copy;
}

static const Value *set_whole(const Override *override, const Shape *shape, const Node *key,
                              const Value *old)
{
    const Value *value = fr_value_read(override->reader, shape, key, override->value);
    if (!value || value->bad) {
        return NULL;
    }
    const bool merges = shape->type == SHAPE_RECORD || shape->type == SHAPE_TABLE;
    if (merges && override->value->kind == NODE_NULL && !value->unset) {
        fr_error(override->reader, override->place, "this changes nothing: give %s some keys%s",
                 QUOTED(key->text), shape->optional ? ", or 'null' to take it away" : "");
        return NULL;
    }
    const Value *table = old ? old : fr_value_new(override->reader, shape, key, override->value);
    for (size_t i = 0; table && shape->type == SHAPE_TABLE && i < value->count; i++) {
        if (!check_entry(override, table, value->items[i]->key, true)) {
            return NULL;
        }
    }
    return fr_value_merge(override->reader, old, value);
}

static const Value *set(const Override *override, const Shape *shape, const Node *key,
                        const Value *old, const char *path)
{
    if (old && old->bad) {
        return NULL;
    }
    if (old && (shape->type == SHAPE_RECORD || shape->type == SHAPE_TABLE)) {
        key = old->key ? old->key : key; /* it is still the file's unit, with one key changed */
    }
    if (!path) {
        return set_whole(override, shape, key, old);
    }
    const Node *name = take_name(override, &path);
    if (!old || (old->unset && shape->type == SHAPE_RECORD && shape != &fr_unit_shape)) {
        old =
            fr_value_merge(override->reader, old, fr_value_new(override->reader, shape, key, key));
    }
    if (!name || !old) {
        return NULL;
    }
    if (shape->item == &fr_attack_shape) {
        return set_in_attacks(override, old, name, path);
    }
    switch (shape->type) {
    case SHAPE_RECORD: return set_in_record(override, old, name, path);
    case SHAPE_TABLE: return set_in_table(override, old, name, path);
    default:
        fr_error(override->reader, name->place, "%s has no parts such as %s: set it whole",
                 QUOTED(key->text), QUOTED(name->text));
        return NULL;
    }
}

const Value *fr_with_override(Reader *reader, const Value *draft, const char *text)
{
    char *label = FR_ARENA_NEW(&reader->arena, char, sizeof prefix + strlen(text));
    const size_t path_length = strcspn(text, "=");
    const char *path = fr_arena_string(&reader->arena, text, path_length);
    if (!label || !path) {
        return draft;
    }
    stpcpy(stpcpy(label, prefix), text);
    Override override = {reader, draft, place_after(label, 0), path, NULL};
    if (text[path_length] != '=') {
        fr_error(reader, override.place, "expected KEY=VALUE, such as units.g.hp=5");
        return draft;
    }
    override.value =
        fr_yaml_parse_value(reader, text + path_length + 1, place_after(label, path_length + 1));
    const Value *changed =
        override.value ? set(&override, draft->shape, override.value, draft, path) : NULL;
    return changed ? changed : draft;
}

static const Value *try_override(Reader *reader, const Value *draft, const char *text, bool *fitted)
{
    const size_t problem_count = reader->problem_count;
    const size_t errors = reader->errors;
    const Value *changed = fr_with_override(reader, draft, text);
    if (changed != draft) {
        *fitted = true;
    } else {
        reader->problem_count = problem_count;
        reader->errors = errors;
    }
    return changed;
}

const Value *fr_with_overrides(Reader *reader, const Value *draft, const FrayLoadOptions *options,
                               bool *fitted)
{
    /* Kinds first, or a unit that had taken a copy of its kind's attacks would miss the change. */
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < options->override_count; i++) {
            const char *text = options->overrides[i];
            if ((strncasecmp(text, "kinds", strlen("kinds")) == 0) == (pass == 0)) {
                draft = fitted ? try_override(reader, draft, text, &fitted[i])
                               : fr_with_override(reader, draft, text);
            }
        }
    }
    return draft;
}
