/* Reading a pattern. Its shapes are made from the table of events, which stays the only list. */
#include "base/numbers.h"
#include "format/pattern_text.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>
#include <strings.h>

/* No event has more fields than this. */
enum { MOST_KEYS = FRAY_EVENT_KIND_COUNT + MOST_EXTRA_KEYS };

/* The shape of a record whose keys may hold anything. */
typedef struct LooseShape {
    Shape shape;
    Key keys[MOST_KEYS];
} LooseShape;

static void start_shape(LooseShape *loose, const char *noun, const char *key_noun)
{
    loose->shape =
        (Shape){.type = SHAPE_RECORD, .noun = noun, .key_noun = key_noun, .keys = loose->keys};
}

static void add_key(LooseShape *loose, const char *name)
{
    assert(loose->shape.key_count < MOST_KEYS);
    loose->keys[loose->shape.key_count++] = (Key){.name = name, .shape.type = SHAPE_ANY};
}

bool fr_read_field_name(Reader *reader, FrayEventKind kind, const Node *name,
                        const EventField **field)
{
    Known known = {.suggestion.word = name->text};
    for (*field = fr_event_fields(kind); (*field)->name; ++*field) {
        if ((*field)->type == FIELD_ROSTER) {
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

/* `earlier` holds the constraints before this one: an event's `unit` comes before its `attack`. */
static bool read_constraint(const PatternReader *context, const Value *value,
                            const Pattern *earlier, Constraint *constraint)
{
    Wanted *wanted = &constraint->wanted;
    if (!fr_read_wanted(context, constraint->field->type, value, wanted)) {
        return false;
    }
    bool fine = true;
    for (size_t i = 0; wanted->type == FIELD_ATTACK && i < wanted->count; i++) {
        fine &= check_attack(context, fr_pattern_unit(earlier), wanted->alternatives[i].text,
                             value->node->place);
    }
    return fine;
}

/* Many expect `died: {side: red}`, and a trigger has another way to say it. */
static bool report_missing_side(const PatternReader *context, const Value *event,
                                const Shape *fields)
{
    const NodeItem *side = context->cast ? fr_yaml_find(event->node, "side") : NULL;
    if (!side || fr_shape_find_key(fields, "side") != FRAY_NONE ||
        fr_shape_find_key(fields, "unit") == FRAY_NONE) {
        return false;
    }
    fr_error(context->reader, side->key->place,
             "unknown field 'side': for its unit's side, add 'if: {%s: {unit: $unit, side: ...}}'",
             strcmp(fields->noun, fray_event_name(FRAY_EVENT_DIED)) == 0 ? "dead" : "alive");
    return true;
}

/* For `died: g`, shows `died: {unit: g}`. */
static void hint_at_field(const PatternReader *context, const Value *event, const Shape *fields)
{
    const char *word = event->node->text;
    const bool is_zone = fray_find_zone(context->encounter, word) != FRAY_NONE;
    const char *const likely[] = {isdigit((unsigned char)word[0]) ? "round" : "",
                                  is_zone ? "zone" : "",
                                  "unit",
                                  "name",
                                  "side",
                                  "text"};
    for (size_t i = 0; i < FR_COUNT(likely); i++) {
        if (fr_shape_find_key(fields, likely[i]) != FRAY_NONE) {
            FrayText hint = {0};
            fray_text_printf(&hint, ": write {%s: {%s: %s}}", fields->noun, likely[i],
                             QUOTED(word));
            fr_add_hint(context->reader, &hint);
            return;
        }
    }
}

static bool read_constraints(const PatternReader *context, const Value *event, Pattern *pattern)
{
    const EventField *fields = fr_event_fields(pattern->kind);
    LooseShape loose;
    start_shape(&loose, fray_event_name(pattern->kind), "field");
    for (const EventField *field = fields; field->name; field++) {
        add_key(&loose, field->name);
    }
    if (report_missing_side(context, event, &loose.shape)) {
        return false;
    }
    const Value *given = fr_value_read(context->reader, &loose.shape, event->key, event->node);
    Constraint *constraints = FR_ARENA_NEW(&context->reader->arena, Constraint, fr_count(given));
    if (!given || !constraints) {
        return false;
    }
    if (given->bad && event->node->kind == NODE_SCALAR && !strchr(event->node->text, ':')) {
        hint_at_field(context, event, &loose.shape);
    }
    pattern->constraints = constraints;
    bool fine = !given->faulty;
    for (int i = 0; i < loose.shape.key_count; i++) {
        const Value *value = fr_field(given, i);
        Constraint constraint = {.field = &fields[i]};
        if (value && read_constraint(context, value, pattern, &constraint)) {
            constraints[pattern->count++] = constraint;
        } else if (value) {
            fine = false;
        }
    }
    return fine;
}

/* A record with a key for each kind of event, and then the extra ones. */
static const Value *read_outline(Reader *reader, const Value *value, const ExtraKeys *extras,
                                 LooseShape *loose)
{
    start_shape(loose, "pattern", "event");
    for (int kind = 0; kind < FRAY_EVENT_KIND_COUNT; kind++) {
        add_key(loose, fray_event_name((FrayEventKind)kind));
    }
    for (size_t i = 0; i < MOST_EXTRA_KEYS && extras->names[i]; i++) {
        add_key(loose, extras->names[i]);
    }
    loose->shape.bare = true;
    return fr_value_read(reader, &loose->shape, value->key, value->node);
}

/* A field that is level with its event would be taken for an unknown event. */
static bool report_level_field(Reader *reader, const Node *pattern)
{
    for (int kind = 0; kind < FRAY_EVENT_KIND_COUNT; kind++) {
        const char *event = fray_event_name((FrayEventKind)kind);
        const EventField *field = fr_event_fields((FrayEventKind)kind);
        for (; field->name && fr_yaml_find(pattern, event); field++) {
            const NodeItem *stray = fr_yaml_find(pattern, field->name);
            if (stray) {
                fr_error(reader, stray->key->place,
                         "'%s' is a field of '%s': indent it further, or write '%s: {%s: ...}'",
                         field->name, event, event, field->name);
                return true;
            }
        }
    }
    return false;
}

bool fr_read_pattern(const PatternReader *context, const Value *value, ExtraKeys *extras,
                     Pattern *pattern)
{
    if (report_level_field(context->reader, value->node)) {
        return false;
    }
    LooseShape loose;
    const Value *outline = read_outline(context->reader, value, extras, &loose);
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
        if (outline && !outline->faulty) {
            fr_error(context->reader, value->node->place,
                     "a pattern needs an event, as in 'attacked: {unit: g}'");
        }
        return false;
    }
    /* Read again, as values of the outline must not outlive its shape. */
    for (int i = 0; i < MOST_EXTRA_KEYS; i++) {
        const Value *extra = fr_field(outline, FRAY_EVENT_KIND_COUNT + i);
        extras->values[i] =
            extra ? fr_value_read(context->reader, value->shape, extra->key, extra->node) : NULL;
    }
    return read_constraints(context, event, pattern) && !outline->faulty;
}
