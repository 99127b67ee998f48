/* JSON Schema for patterns of events, from the table of events. */
#include "author/schema.h"

enum { MOST_WORDS = 64 };

static json_t *simple(ShapeType type)
{
    return fr_value_schema(&(Shape){.type = type, .most = INT32_MAX});
}

static json_t *mapping_of(json_t *properties)
{
    return fr_json_set(fr_mapping_schema(properties, &(FrayText){0}), "type",
                       json_string("object"));
}

/* What `other` allows, or a mapping of those properties. As one schema, it gets clearer messages
 * from editors than an `anyOf` does. */
static json_t *or_mapping(json_t *other, json_t *types, json_t *properties)
{
    json_t *mapping = mapping_of(properties);
    if (json_object_update_new(mapping, other) != 0) {
        json_decref(mapping);
        mapping = NULL;
    }
    return fr_json_set(mapping, "type", types);
}

/* Takes the properties that the mapping has besides `min` and `max`. */
static json_t *range_schema(json_t *properties)
{
    json_t *number = json_pack("{s:i, s:s, s:s}", "minimum", 0, "pattern",
                               "^\\s*\\+?[0-9]([^a-zA-Z]|[tT][oO])*$", "patternErrorMessage",
                               "Expected a whole number, or a range such as 2-4 or {min: 2}.");
    properties = fr_json_set(properties, "min",
                             fr_described(simple(SHAPE_PERCENT), "The least that passes."));
    properties = fr_json_set(properties, "max",
                             fr_described(simple(SHAPE_PERCENT), "The most that passes."));
    return or_mapping(number, json_pack("[sss]", "integer", "string", "object"), properties);
}

static bool is_number(FieldType type)
{
    return type == FIELD_INT16 || type == FIELD_INT32 || type == FIELD_SEED;
}

static json_t *field_words_schema(FieldType type)
{
    const char *words[MOST_WORDS + 1] = {0};
    const int first = type == FIELD_REFUSAL || type == FIELD_REASON; /* 0 is that it was allowed */
    for (int i = 0; i < MOST_WORDS && fr_field_word(type, first + i); i++) {
        words[i] = fr_field_word(type, first + i);
    }
    return fr_words_schema(words);
}

static json_t *area_schema(void)
{
    return fr_either(simple(SHAPE_TILE), simple(SHAPE_NAME));
}

typedef struct FieldForm {
    const char *name; /* of its definition */
    const char *help;
} FieldForm;

static FieldForm form_of(FieldType type)
{
    switch (type) {
    case FIELD_INT16:
    case FIELD_INT32:
    case FIELD_SEED: return (FieldForm){"number", "A number, or a range such as {min: 1, max: 3}."};
    case FIELD_BOOL: return (FieldForm){"switch", "True or false."};
    case FIELD_UNIT: return (FieldForm){"name", "A unit's id."};
    case FIELD_SIDE: return (FieldForm){"name", "A side."};
    case FIELD_ATTACK: return (FieldForm){"name", "An attack's name."};
    case FIELD_ZONE: return (FieldForm){"name", "A zone."};
    case FIELD_TRIGGER: return (FieldForm){"name", "A trigger's name."};
    case FIELD_TERRAIN: return (FieldForm){"name", "A terrain's mark."};
    case FIELD_REFUSAL: return (FieldForm){"refusal", "Why the order was refused."};
    case FIELD_REASON: return (FieldForm){"reason", "Why."};
    case FIELD_STYLE: return (FieldForm){"style", "The blow's style."};
    case FIELD_DIRECTION: return (FieldForm){"direction", "The direction."};
    case FIELD_TILE: return (FieldForm){"tile", "A tile, or a zone that it is in."};
    case FIELD_PATH: return (FieldForm){"path", "The tiles entered, in order."};
    default: return (FieldForm){"name", "Its text."};
    }
}

static json_t *alternative_schema(FieldType type)
{
    if (is_number(type)) {
        return range_schema(json_object());
    }
    switch (type) {
    case FIELD_BOOL: return simple(SHAPE_SWITCH);
    case FIELD_TILE: return area_schema();
    case FIELD_PATH: return json_pack("{s:s, s:o}", "type", "array", "items", area_schema());
    default: return fr_field_word(type, 1) ? field_words_schema(type) : simple(SHAPE_NAME);
    }
}

json_t *fr_wanted_schema(Schema *schema, FieldType type)
{
    FrayText text = {0};
    fray_text_printf(&text, "wanted-%s", form_of(type).name);
    const char *name = fr_take_text(&schema->memory, &text);
    bool is_new = false;
    json_t *reference = fr_refer(schema, name, &is_new);
    if (is_new) {
        json_t *several = fr_described(fr_one_or_many(alternative_schema(type), 0),
                                       "Values, any of which passes.");
        json_t *choice = json_pack("{s:o}", "any_of", several);
        fr_define(schema, name,
                  is_number(type) ? range_schema(choice)
                                  : fr_either(alternative_schema(type), mapping_of(choice)));
    }
    return reference;
}

static json_t *event_schema(Schema *schema, FrayEventKind kind)
{
    json_t *fields = json_object();
    for (const EventField *field = fr_event_fields(kind); field->name; field++) {
        if (field->type != FIELD_ROSTER) {
            fields = fr_json_set(
                fields, field->name,
                fr_described(fr_wanted_schema(schema, field->type), form_of(field->type).help));
        }
    }
    return fr_mapping_schema(fields, &(FrayText){0});
}

/* Each event is a definition of its own, as two kinds of pattern share them. */
static json_t *refer_to_event(Schema *schema, FrayEventKind kind)
{
    bool is_new = false;
    json_t *reference = fr_refer(schema, fray_event_name(kind), &is_new);
    if (is_new) {
        fr_define(schema, fray_event_name(kind), event_schema(schema, kind));
    }
    FrayText help = {0};
    for (const EventField *field = fr_event_fields(kind); field->name; field++) {
        if (field->type != FIELD_ROSTER) {
            fray_text_printf(&help, "%s%s", help.length > 0 ? ", " : "An event, with the fields ",
                             field->name);
        }
    }
    fray_text_append(&help, ".");
    return fr_described(reference, fr_take_text(&schema->memory, &help));
}

json_t *fr_pattern_schema(Schema *schema, bool counted)
{
    const char *name = counted ? "expectation" : "pattern";
    bool is_new = false;
    json_t *reference = fr_refer(schema, name, &is_new);
    if (!is_new) {
        return reference;
    }
    const char *names[FRAY_EVENT_KIND_COUNT + 1] = {0};
    json_t *events = json_object();
    for (int kind = 0; kind < FRAY_EVENT_KIND_COUNT; kind++) {
        names[kind] = fray_event_name((FrayEventKind)kind);
        events = fr_json_set(events, names[kind], refer_to_event(schema, (FrayEventKind)kind));
    }
    if (counted) {
        events = fr_json_set(
            events, "times",
            fr_described(fr_wanted_schema(schema, FIELD_INT32),
                         "How many in the step, wherever they come: a number or a range."));
        events = fr_json_set(
            events, "distinct",
            fr_described(simple(SHAPE_NAME), "Count the different values of this field."));
    }
    json_t *alone = fr_json_set(fr_words_schema(names), "patternErrorMessage",
                                json_string("Expected an event, such as died or round_started."));
    fr_define(schema, name, or_mapping(alone, json_pack("[ss]", "object", "string"), events));
    return reference;
}
