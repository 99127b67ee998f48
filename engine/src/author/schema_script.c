/* JSON Schema for the keys of triggers and tests whose shapes are SHAPE_ANY, as what they may hold
 * depends on the encounter. */
#include "author/schema.h"
#include "base/numbers.h"
#include "format/script_keys.h"
#include "lab/state.h"

#include <string.h>

/* A record that also takes the author's own names, such as variables; or one such name alone. */
static json_t *open_record(Schema *schema, const Shape *record)
{
    bool is_new = false;
    json_t *reference = fr_refer(schema, record->noun, &is_new);
    if (is_new) {
        json_t *mapping =
            fr_json_set(fr_record_schema(schema, record), "additionalProperties", json_true());
        fr_define(schema, record->noun,
                  fr_json_set(mapping, "type", json_pack("[sss]", "object", "string", "null")));
    }
    return reference;
}

static json_t *conditions(Schema *schema)
{
    return fr_one_or_many(open_record(schema, &fr_if_shape), 0);
}

/* Its keys may also be the names of units and sides, each with a count. */
static json_t *census(Schema *schema)
{
    json_t *count =
        fr_either(fr_wanted_schema(schema, FIELD_INT32), fr_wanted_schema(schema, FIELD_BOOL));
    return fr_either(fr_shape_schema(schema, &fr_shape_key(&fr_if_shape, IF_ALIVE)->shape),
                     json_pack("{ssso}", "type", "object", "additionalProperties", count));
}

static json_t *delay(Schema *schema)
{
    return open_record(schema, &fr_after_shape);
}

static json_t *settings(Schema *schema)
{
    return fr_one_or_many(open_record(schema, &fr_set_shape), 0);
}

static json_t *aggression(Schema *schema)
{
    return fr_shape_schema(schema, &fr_preset_shape);
}

static json_t *range(Schema *schema)
{
    return fr_wanted_schema(schema, FIELD_INT32);
}

static json_t *cause(Schema *schema)
{
    return fr_pattern_schema(schema, false);
}

static json_t *expectations(Schema *schema)
{
    return fr_one_or_many(fr_pattern_schema(schema, true), 0);
}

static json_t *prohibitions(Schema *schema)
{
    return fr_one_or_many(fr_pattern_schema(schema, false), 0);
}

static const struct {
    const char *record, *key;
    json_t *(*make)(Schema *schema);
} specials[] = {
    {"trigger", "when", cause},        {"trigger", "if", conditions},
    {"trigger", "after", delay},       {"condition", "not", conditions},
    {"condition", "all", conditions},  {"condition", "round", range},
    {"selection", "count", range},     {"action", "set", settings},
    {"set", "aggression", aggression}, {"step", "expect", expectations},
    {"step", "never", prohibitions},   {"condition", "alive", census},
    {"condition", "dead", census},
};

static json_t *state_schema(Schema *schema, StateKey key)
{
    json_t *wanted = fr_wanted_schema(schema, fr_state_type(key));
    return fr_state_takes_switch(key) ? fr_either(wanted, fr_wanted_schema(schema, FIELD_BOOL))
                                      : wanted;
}

json_t *fr_special_schema(Schema *schema, const Shape *record, int key, bool *is_special)
{
    *is_special = true;
    if (record->keys == fr_state_shape.keys) {
        return state_schema(schema, (StateKey)key);
    }
    for (size_t i = 0; i < FR_COUNT(specials); i++) {
        if (strcmp(specials[i].record, record->noun) == 0 &&
            strcmp(specials[i].key, fr_shape_key(record, key)->name) == 0) {
            return specials[i].make(schema);
        }
    }
    *is_special = false;
    return NULL;
}
