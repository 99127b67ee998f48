/* What an editor shows of a key: its description, its default, and names to choose from. */
#include "author/schema.h"
#include "format/draft.h"
#include "format/script_keys.h"

#include <string.h>

static bool is_named(const Key *key, const char *name)
{
    return strcmp(key->name, name) == 0;
}

/* The keys that are about shipped things. */
json_t *fr_add_names(Schema *schema, json_t *value, const Key *key)
{
    const bool of_presets = is_named(key, "preset") || is_named(key, "difficulty");
    if (!of_presets && !is_named(key, "kind") && !is_named(key, "use")) {
        return value;
    }
    for (const Source *library = fr_shipped_libraries; library->name; library++) {
        const Value *document = fr_read_document(&schema->memory, library, &fr_library_shape);
        const Value *table = fr_field(document, of_presets ? TOP_PRESETS : TOP_KINDS);
        if (is_named(key, "use")) {
            value = table ? fr_offer(value, library->name) : value;
            continue;
        }
        for (size_t i = 0; i < fr_count(table); i++) {
            value = fr_offer(value, table->items[i]->key->text);
        }
    }
    return value;
}

static bool is_key(const Key *key, const Shape *record, int number)
{
    return key == fr_shape_key(record, number);
}

/* Most defaults are in the tables of keys, but some parts of the engine keep their own. */
static int32_t usual_number(const Shape *record, int number)
{
    const FrayAggression crowd = fr_default_aggression();
    const FrayPredictorSettings mind = fray_default_predictor;
    const int32_t of_aggression[AGGRESSION_KEY_COUNT] = {
        [AGGRESSION_MAX_ATTACKERS] = crowd.limits.max_attackers,
        [AGGRESSION_MAX_VALUE] = crowd.limits.max_value,
        [AGGRESSION_RECOVERY] = crowd.limits.recovery,
        [AGGRESSION_LOOKAHEAD] = crowd.limits.lookahead,
        [AGGRESSION_PATIENCE] = crowd.limits.patience,
        [AGGRESSION_STEAL] = crowd.limits.steal,
        [AGGRESSION_STEAL_MARGIN] = crowd.limits.steal_margin,
        [AGGRESSION_CAPACITY] = crowd.limits.capacity,
        [AGGRESSION_ROTATE] = crowd.limits.rotate,
        [AGGRESSION_DANGER_RADIUS] = crowd.danger_radius,
    };
    const int32_t of_predictor[] = {
        [PREDICTOR_ORDER] = mind.order,
        [PREDICTOR_RECENT] = mind.recent,
        [PREDICTOR_RECENT_WEIGHT] = mind.recent_weight,
        [PREDICTOR_PICK] = (int32_t)mind.pick,
        [PREDICTOR_CONFIDENCE] = mind.confidence,
    };
    const int32_t of_confidence[] = {
        [CONFIDENCE_START] = mind.confidence,
        [CONFIDENCE_STEP] = mind.confidence_step,
        [CONFIDENCE_FLOOR] = mind.confidence_floor,
        [CONFIDENCE_CEILING] = mind.confidence_ceiling,
    };
    const Shape *predictor = &fr_shape_key(&fr_unit_shape, UNIT_PREDICTOR)->shape;
    if (record->keys == fr_preset_shape.keys) {
        return of_aggression[number];
    }
    if (record->keys == predictor->keys) {
        return of_predictor[number];
    }
    const bool is_confidence =
        record->keys == fr_shape_key(predictor, PREDICTOR_CONFIDENCE)->shape.keys;
    return is_confidence ? of_confidence[number] : fr_shape_key(record, number)->fallback;
}

/* False for a key that, left out, follows from others. */
static bool has_default(const Key *key, int32_t usual)
{
    const Shape *shape = &key->shape;
    switch (shape->type) {
    case SHAPE_NUMBER:
    case SHAPE_PERCENT: return usual >= shape->least && !is_key(key, &fr_unit_shape, UNIT_NOTICE);
    case SHAPE_DICE: return usual != 0;
    case SHAPE_CHOICE: return !is_key(key, &fr_side_shape, SIDE_CONTROL);
    default: return shape->type == SHAPE_LIMIT || shape->type == SHAPE_SWITCH;
    }
}

static json_t *spell_default(const Shape *shape, int32_t usual)
{
    switch (shape->type) {
    case SHAPE_SWITCH: return json_boolean(usual);
    case SHAPE_CHOICE: return json_string(shape->words[usual]);
    default: break;
    }
    const bool unlimited = shape->type == SHAPE_LIMIT && usual == FRAY_UNLIMITED;
    return unlimited ? json_string("unlimited") : json_integer(usual);
}

json_t *fr_annotate(Schema *schema, json_t *value, const Shape *record, int key)
{
    const Key *about = fr_shape_key(record, key);
    const int32_t usual = usual_number(record, key);
    FrayText description = {0};
    fray_text_printf(&description, "%s.", about->help);
    if (has_default(about, usual)) {
        json_t *spelt = spell_default(&about->shape, usual);
        fray_text_append(&description, " Default: "); /* editors don't show `default` on hover */
        fr_json_write(json_incref(spelt), &description);
        fray_text_append(&description, ".");
        value = fr_json_set(value, "default", spelt);
    }
    return fr_add_names(schema, fr_described(value, fr_take_text(&schema->memory, &description)),
                        about);
}
