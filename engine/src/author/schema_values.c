/* JSON Schema for the values that hold no others. The patterns follow format/scalars.c. */
#include "author/schema.h"
#include "format/value.h"

#define DASH "[-\u2212\u2010-\u2015]"
#define TO "(" DASH "|[tT][oO])"
#define DIGITS "\\s*[0-9]+(\\.0*)?\\s*"
#define NUMBER "\\s*(\\+|" DASH ")?" DIGITS
#define SECONDS "\\s*[0-9]*\\.?[0-9]*\\s*([sS][a-zA-Z]*)?\\s*"

/* A value of that type, or text that matches. Editors show `wanted` in place of the pattern. */
static json_t *typed_or_spelt(const char *type, const char *pattern, const char *wanted)
{
    return json_pack("{s:[ss], s:s++, s:s++}", "type", type, "string", "pattern", "^(", pattern,
                     ")$", "patternErrorMessage", "Expected ", wanted, ".");
}

static json_t *any_case(const char *type, const char *before, const char *const *words,
                        const char *wanted)
{
    FrayText pattern = {0};
    fray_text_append(&pattern, before);
    for (; *words; words++) {
        fr_add_any_case(&pattern, *words);
    }
    json_t *value =
        typed_or_spelt(type, pattern.failed ? NULL : fray_text_string(&pattern), wanted);
    fray_text_free(&pattern);
    return value;
}

json_t *fr_offer(json_t *value, const char *word)
{
    json_t *offers = json_object_get(value, "defaultSnippets");
    offers = fr_json_append(offers ? json_incref(offers) : json_array(),
                            json_pack("{s:s, s:s}", "label", word, "body", word));
    return fr_json_set(value, "defaultSnippets", offers);
}

static json_t *offer_all(json_t *value, const char *const *words)
{
    for (; *words; words++) {
        value = fr_offer(value, *words);
    }
    return value;
}

/* An `enum` would refuse other letter cases. */
json_t *fr_key_names_schema(const char *const *words)
{
    FrayText wanted = {0};
    for (size_t i = 0; words[i]; i++) {
        fray_text_printf(&wanted, "%s%s", i == 0 ? "" : words[i + 1] ? ", " : " or ", words[i]);
    }
    json_t *value = any_case("string", "", words, wanted.failed ? NULL : fray_text_string(&wanted));
    fray_text_free(&wanted);
    return fr_json_set(value, "type", json_string("string"));
}

json_t *fr_words_schema(const char *const *words)
{
    return offer_all(fr_key_names_schema(words), words);
}

static json_t *bounded(json_t *value, int32_t least, int32_t most)
{
    return fr_json_set(fr_json_set(value, "minimum", json_integer(least)), "maximum",
                       json_integer(most));
}

static json_t *number_schema(const Shape *shape)
{
    static const char *const unlimited[] = {"unlimited", NULL};
    const char *const *words = shape->type == SHAPE_LIMIT ? unlimited : shape->words;
    json_t *value = NULL;
    if (shape->type == SHAPE_PERCENT) {
        value = typed_or_spelt("integer", NUMBER "%?", "a whole percentage, such as 80 or 80%");
    } else if (words) {
        value = any_case("integer", NUMBER, words, "a whole number, or a word for one");
        value = offer_all(value, words);
    } else {
        value = typed_or_spelt("integer", NUMBER, "a whole number");
    }
    return bounded(value, shape->least, shape->most);
}

/* Also a list of `count` of the item. Given `items` directly, editors would start a block list. */
static json_t *or_list(json_t *value, json_t *item, int count)
{
    value = fr_json_set(
        value, "type",
        fr_json_append(json_incref(json_object_get(value, "type")), json_string("array")));
    value = fr_json_set(value, "allOf", json_pack("[{s:o}]", "items", item));
    return fr_json_set(fr_json_set(value, "minItems", json_integer(count)), "maxItems",
                       json_integer(count));
}

static json_t *whole_up_to(int32_t most)
{
    return number_schema(&(Shape){.type = SHAPE_NUMBER, .most = most});
}

static json_t *coordinates_schema(const char *pattern, int count, const char *wanted)
{
    json_t *value =
        fr_json_set(typed_or_spelt("string", pattern, wanted), "type", json_pack("[s]", "string"));
    return or_list(value, whole_up_to(INT16_MAX), count);
}

static json_t *seconds_schema(const char *pattern, const char *wanted)
{
    return bounded(typed_or_spelt("number", pattern, wanted), 0, FRAY_MAX_SECONDS);
}

static json_t *dice_schema(void)
{
    json_t *value = typed_or_spelt(
        "integer", NUMBER "|" DIGITS TO DIGITS "|\\s*[0-9]*\\s*[dD]" DIGITS "(" NUMBER ")?",
        "a number, a range such as 2-4, or dice such as 2d4+1");
    return or_list(bounded(value, 0, FRAY_MAX_HP), whole_up_to(FRAY_MAX_HP), 2);
}

static json_t *direction_schema(void)
{
    const char *words[FRAY_DIRECTION_COUNT + 1] = {0};
    for (int direction = 0; direction < FRAY_DIRECTION_COUNT; direction++) {
        words[direction] = fray_direction_name((FrayDirection)direction);
    }
    return fr_words_schema(words);
}

static json_t *required_value_schema(const Shape *shape)
{
    static const char *const switches[] = {"true", "false", "yes", "no", "on", "off", NULL};
    switch (shape->type) {
    case SHAPE_NUMBER:
    case SHAPE_PERCENT:
    case SHAPE_LIMIT: return number_schema(shape);
    case SHAPE_SECONDS: return seconds_schema(SECONDS, "seconds, such as 2.5");
    case SHAPE_PAUSE:
        return or_list(seconds_schema(SECONDS "(" TO SECONDS ")?", "seconds, such as 2.5 or 3-7"),
                       seconds_schema(SECONDS, "seconds, such as 2.5"), 2);
    case SHAPE_SWITCH: return any_case("boolean", "", switches, "true or false");
    case SHAPE_CHOICE: return fr_words_schema(shape->words);
    case SHAPE_DIRECTION: return direction_schema();
    /* To the loader any scalar is text. Naming the other types would have editors offer `true`. */
    case SHAPE_TEXT:
    case SHAPE_NAME:
        return fr_either(json_pack("{s:[ss]}", "type", "string", "number"),
                         json_pack("{s:{s:[ss]}}", "not", "type", "object", "array"));
    case SHAPE_DICE: return dice_schema();
    case SHAPE_TILE: return coordinates_schema(DIGITS "," DIGITS, 2, "a tile: [x, y]");
    case SHAPE_RECTANGLE:
        return coordinates_schema("(" DIGITS ",){3}" DIGITS, 4, "[x, y, width, height]");
    case SHAPE_DRAWING:
        return json_pack("{s:[ss], s:{s:s}}", "type", "string", "array", "items", "type", "string");
    default: return json_pack("{s:[{}]}", "anyOf"); /* with just {}, editors leave out the colon */
    }
}

json_t *fr_value_schema(const Shape *shape)
{
    json_t *value = required_value_schema(shape);
    json_t *types = json_object_get(value, "type");
    if (!shape->optional || !types) {
        return value;
    }
    types = json_is_array(types) ? json_incref(types) : json_pack("[O]", types);
    return fr_json_set(value, "type", fr_json_append(types, json_string("null")));
}
