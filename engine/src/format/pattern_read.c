/* Reading a pattern. Its shapes are made from the table of events, which stays the only list. */
#include "format/pattern_text.h"

#include <string.h>
#include <strings.h>

/* A record of keys that may hold anything, with room for `capacity`. NULL if memory runs out. */
static Shape *new_record_shape(Reader *reader, const char *noun, const char *key_noun,
                               size_t capacity)
{
    Shape *shape = FR_ARENA_NEW(&reader->arena, Shape, 1);
    const Key *keys = FR_ARENA_NEW(&reader->arena, Key, capacity);
    if (!shape || !keys) {
        return NULL;
    }
    *shape = (Shape){.type = SHAPE_RECORD, .noun = noun, .key_noun = key_noun, .keys = keys};
    return shape;
}

static void add_key(Shape *shape, const char *name)
{
    ((Key *)shape->keys)[shape->key_count++] = (Key){.name = name, .shape.type = SHAPE_ANY};
}

bool fr_read_field_name(Reader *reader, FrayEventKind kind, const Node *name,
                        const EventField **field)
{
    Known known = {.suggestion.word = name->text};
    for (*field = fr_event_fields(kind); (*field)->name; ++*field) {
        if ((*field)->type == FIELD_PATH || (*field)->type == FIELD_ROSTER) {
            continue;
        }
        if (strcasecmp((*field)->name, name->text) == 0) {
            return true;
        }
        fr_know(&known, (*field)->name);
    }
    fr_report_unknown(reader, name->place, "field", &known);
    return false;
}

static bool knows(const Known *known, const char *name)
{
    for (size_t i = 0; i < known->count && i < MOST_NAMES_LISTED; i++) {
        if (strcmp(known->names[i], name) == 0) {
            return true;
        }
    }
    return false;
}

/* Some unit that the pattern allows must have the attack. `units` is NULL if it allows all. */
static bool check_attack(const PatternReader *context, const Wanted *units, const char *name,
                         FrayPlace place)
{
    const FrayEncounter *encounter = context->encounter;
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        if ((!units || fr_wants_number(units, id)) &&
            fray_find_attack(&encounter->units[id], name) != FRAY_NONE) {
            return true;
        }
    }
    Known known = {.suggestion.word = name};
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnitDef *unit = &encounter->units[id];
        for (FrayAttackId i = 0; i < unit->attack_count; i++) {
            if ((!units || fr_wants_number(units, id)) && fr_wants_more(context->reader, &known) &&
                !knows(&known, unit->attacks[i].name)) {
                fr_know(&known, unit->attacks[i].name);
            }
        }
    }
    fr_report_unknown(context->reader, place, "attack", &known);
    return false;
}

/* Adds the condition to the pattern, whose `unit` comes before any `attack`. */
static bool read_condition(const PatternReader *context, const EventField *field,
                           const Value *value, Pattern *pattern)
{
    Condition condition = {.field = field};
    if (!fr_read_wanted(context, field->type, value, &condition.wanted)) {
        return false;
    }
    bool fine = true;
    for (size_t i = 0; field->type == FIELD_ATTACK && i < condition.wanted.count; i++) {
        fine &= check_attack(context, fr_pattern_unit(pattern),
                             condition.wanted.alternatives[i].attack, value->node->place);
    }
    ((Condition *)pattern->conditions)[pattern->count++] = condition;
    return fine;
}

static bool read_conditions(const PatternReader *context, const Value *event, Pattern *pattern)
{
    Reader *reader = context->reader;
    const EventField *fields = fr_event_fields(pattern->kind);
    size_t count = 0;
    while (fields[count].name) {
        count++;
    }
    Shape *shape = new_record_shape(reader, fray_event_name(pattern->kind), "field", count);
    pattern->conditions = FR_ARENA_NEW(&reader->arena, Condition, count);
    if (!shape || !pattern->conditions) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        add_key(shape, fields[i].name);
    }
    const Value *given = fr_value_read(reader, shape, event->key, event->node);
    bool fine = given && !given->bad && !given->incomplete;
    for (size_t i = 0; i < count; i++) {
        const Value *value = fr_field(given, (int)i);
        fine &= !value || read_condition(context, &fields[i], value, pattern);
    }
    return fine;
}

/* `attacked` is short for `attacked: {}`. NULL if memory runs out. */
static const Node *as_mapping(Reader *reader, const Node *node)
{
    if (node->kind != NODE_SCALAR) {
        return node;
    }
    Node *mapping = FR_ARENA_NEW(&reader->arena, Node, 1);
    NodeItem *item = FR_ARENA_NEW(&reader->arena, NodeItem, 1);
    const Node *nothing = fr_yaml_scalar(reader, "", node->place);
    if (!mapping || !item || !nothing) {
        return NULL;
    }
    *item = (NodeItem){.key = node, .value = nothing};
    *mapping =
        (Node){.kind = NODE_MAPPING, .place = node->place, .text = "", .items = item, .count = 1};
    return mapping;
}

/* A record with a key for each kind of event, and then the extra ones. */
static const Value *read_outline(Reader *reader, const Value *value, const ExtraKeys *extras)
{
    Shape *shape =
        new_record_shape(reader, "pattern", "event", FRAY_EVENT_KIND_COUNT + MOST_EXTRA_KEYS);
    const Node *node = as_mapping(reader, value->node);
    if (!shape || !node) {
        return NULL;
    }
    for (int kind = 0; kind < FRAY_EVENT_KIND_COUNT; kind++) {
        add_key(shape, fray_event_name((FrayEventKind)kind));
    }
    for (size_t i = 0; i < MOST_EXTRA_KEYS && extras->names[i]; i++) {
        add_key(shape, extras->names[i]);
    }
    return fr_value_read(reader, shape, value->key, node);
}

bool fr_read_pattern(const PatternReader *context, const Value *value, ExtraKeys *extras,
                     Pattern *pattern)
{
    const Value *outline = read_outline(context->reader, value, extras);
    const Value *event = NULL;
    for (int kind = 0; kind < FRAY_EVENT_KIND_COUNT; kind++) {
        const Value *named = fr_field(outline, kind);
        if (named && event) {
            fr_error(context->reader, value->node->place,
                     "%s and %s are in one pattern: start each with its own '-'",
                     QUOTED(event->key->text), QUOTED(named->key->text));
            return false;
        }
        if (named) {
            event = named;
            *pattern = (Pattern){.kind = (FrayEventKind)kind};
        }
    }
    if (!event) {
        if (outline && !outline->bad && !outline->incomplete) {
            fr_error(context->reader, value->node->place,
                     "a pattern needs an event, as in 'attacked: {unit: g}'");
        }
        return false;
    }
    for (int i = 0; i < MOST_EXTRA_KEYS; i++) {
        extras->values[i] = fr_field(outline, FRAY_EVENT_KIND_COUNT + i);
    }
    return read_conditions(context, event, pattern) && !outline->incomplete;
}
