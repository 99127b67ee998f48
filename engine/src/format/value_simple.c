/* Reading the values that hold no others. */
#include "format/scalars.h"
#include "format/value.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static bool refuse(Reader *reader, const Value *value, const char *wanted)
{
    fr_error(reader, value->node->place, "%s must be %s, not %s",
             value->key ? QUOTED(value->key->text) : "a name", wanted, DESCRIBED(value->node));
    return false;
}

/* 1,000 and 1.000 are each a thousand to some and one to others, so neither is guessed at. */
static void suggest_ungrouped(Reader *reader, const char *text)
{
    char digits[sizeof "1000000000"] = "";
    size_t count = 0;
    for (const char *next = text; *next != '\0'; next++) {
        if (isdigit((unsigned char)*next) && count + 1 < sizeof digits) {
            digits[count++] = *next;
        } else if (count == 0 || !strchr(",._' ", *next) || strspn(next + 1, "0123456789") != 3) {
            return;
        }
    }
    fr_suggest(reader, count > 0 && digits[0] != '0' ? digits : NULL);
}

static void suggest_word(Reader *reader, const char *typed, const char *const *words)
{
    FraySuggestion suggestion = {.word = typed};
    for (; *words; words++) {
        fray_suggestion_offer(&suggestion, *words);
    }
    fr_suggest(reader, suggestion.best);
}

static bool read_number(Reader *reader, Value *value)
{
    const Shape *shape = value->shape;
    const bool percent = shape->type == SHAPE_PERCENT;
    for (value->number = 0; shape->words && shape->words[value->number]; value->number++) {
        if (strcasecmp(shape->words[value->number], value->node->text) == 0) {
            return true;
        }
    }
    int64_t number = 0;
    if (!(percent ? fr_parse_percent : fr_parse_number)(value->node, &number)) {
        refuse(reader, value, percent ? "a whole percentage such as 80" : "a whole number");
        suggest_ungrouped(reader, value->node->text);
        return false;
    }
    if (number < shape->least || number > shape->most) {
        fr_error(reader, value->node->place, "%s must be from %d to %d, not %s",
                 QUOTED(value->key->text), shape->least, shape->most, DESCRIBED(value->node));
        return false;
    }
    value->number = (int32_t)number;
    return true;
}

static bool read_limit(Reader *reader, Value *value)
{
    int64_t number = 0;
    if (strcasecmp(value->node->text, "unlimited") == 0) {
        value->number = FRAY_UNLIMITED;
        return true;
    }
    if (fr_parse_number(value->node, &number)) {
        return read_number(reader, value);
    }
    refuse(reader, value, "a whole number or 'unlimited'");
    suggest_ungrouped(reader, value->node->text);
    suggest_word(reader, value->node->text, (const char *const[]){"unlimited", NULL});
    return false;
}

static bool read_seconds(Reader *reader, Value *value)
{
    const bool ranged = value->shape->type == SHAPE_PAUSE;
    int64_t least = 0;
    int64_t most = 0;
    if (!fr_parse_seconds(value->node, &least, &most) || (!ranged && least != most)) {
        return refuse(reader, value,
                      ranged ? "seconds, such as 2.5, or a range such as [3, 7]"
                             : "seconds, such as 2.5");
    }
    if (least > most) {
        return refuse(reader, value, "a range with the lower number first");
    }
    if (most > (int64_t)FRAY_MAX_SECONDS * FRAY_TICKS_PER_SECOND) {
        fr_error(reader, value->node->place, "%s is past the limit of %d seconds",
                 QUOTED(value->key->text), FRAY_MAX_SECONDS);
        return false;
    }
    value->ticks.least = (int32_t)least;
    value->ticks.most = (int32_t)most;
    return true;
}

static bool read_switch(Reader *reader, Value *value)
{
    bool on = false;
    if (!fr_parse_switch(value->node, &on)) {
        refuse(reader, value, "true or false");
        suggest_word(reader, value->node->text, (const char *const[]){"true", "false", NULL});
        return false;
    }
    value->number = on;
    return true;
}

static bool read_choice(Reader *reader, Value *value, const char *const *words)
{
    for (value->number = 0; words[value->number]; value->number++) {
        if (strcasecmp(words[value->number], value->node->text) == 0) {
            return true;
        }
    }
    FrayText wanted = {0};
    for (size_t i = 0; words[i]; i++) {
        fray_text_printf(&wanted, "%s%s", i == 0 ? "" : words[i + 1] ? ", " : " or ", words[i]);
    }
    refuse(reader, value, fray_text_string(&wanted));
    fray_text_free(&wanted);
    suggest_word(reader, value->node->text, words);
    return false;
}

static bool read_direction(Reader *reader, Value *value)
{
    const char *words[FRAY_DIRECTION_COUNT + 1] = {0};
    for (int direction = 0; direction < FRAY_DIRECTION_COUNT; direction++) {
        words[direction] = fray_direction_name((FrayDirection)direction);
    }
    return read_choice(reader, value, words);
}

static bool read_name(Reader *reader, const Value *value)
{
    const Node *node = value->node;
    if (node->text[0] == '\0') {
        return refuse(reader, value, "a word or a few");
    }
    if (node->count > MAX_NAME_BYTES) {
        fr_error(reader, node->place, "the name %s is longer than the limit of %d bytes",
                 QUOTED(node->text), MAX_NAME_BYTES);
        return false;
    }
    for (const char *next = node->text; *next != '\0';) {
        if (fr_is_unprintable(fr_take_glyph(&next))) {
            return refuse(reader, value, "on one line, with no control characters");
        }
    }
    return true;
}

static bool read_dice(Reader *reader, Value *value)
{
    const Node *node = value->node;
    int64_t span[2] = {0};
    LooseDice dice = {0};
    if (fr_parse_number(node, &span[0])) {
        dice.bonus = span[0];
    } else if (fr_parse_span(node, &span[0], &span[1]) ||
               (node->kind == NODE_LIST && fr_parse_numbers(node, span, 2))) {
        if (span[0] > span[1]) {
            return refuse(reader, value, "a range with the lower number first");
        }
        dice = span[0] == span[1] ? (LooseDice){.bonus = span[0]}
                                  : (LooseDice){1, span[1] - span[0] + 1, span[0] - 1};
    } else if (!fr_parse_dice(node, &dice) || dice.count == 0 || dice.sides == 0) {
        return refuse(reader, value, "a number, a range such as [2, 4], or dice such as 2d4+1");
    }
    if (span[0] < 0) {
        return refuse(reader, value, "0 or more");
    }
    if (dice.count > FRAY_MAX_DICE || dice.count * dice.sides > FRAY_MAX_ROLL ||
        dice.count * dice.sides + dice.bonus > FRAY_MAX_HP || dice.bonus < -FRAY_MAX_HP) {
        fr_error(reader, node->place,
                 "%s is past the limits: %d dice that show up to %d, and %d with the bonus",
                 QUOTED(value->key->text), FRAY_MAX_DICE, FRAY_MAX_ROLL, FRAY_MAX_HP);
        return false;
    }
    value->dice = (FrayDice){(int16_t)dice.count, (int16_t)dice.sides, (int32_t)dice.bonus};
    return true;
}

static bool read_coordinates(const Node *node, int16_t *coordinates, uint32_t count)
{
    int64_t numbers[4];
    if (!fr_parse_numbers(node, numbers, count)) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (numbers[i] < 0 || numbers[i] > INT16_MAX) {
            return false;
        }
        coordinates[i] = (int16_t)numbers[i];
    }
    return true;
}

static bool read_tile(Reader *reader, Value *value)
{
    int16_t at[2];
    if (!read_coordinates(value->node, at, 2)) {
        fr_error(reader, value->node->place, "%s must be a tile: [x, y], counted from [0, 0]",
                 QUOTED(value->key->text));
        return false;
    }
    value->tile = (FrayTile){at[0], at[1]};
    return true;
}

static bool read_rectangle(Reader *reader, Value *value)
{
    int16_t box[4];
    if (!read_coordinates(value->node, box, 4) || box[2] == 0 || box[3] == 0) {
        fr_error(reader, value->node->place,
                 "%s must be [x, y, width, height], at least 1 wide and 1 high",
                 QUOTED(value->key->text));
        return false;
    }
    value->rectangle = (FrayZone){NULL, {box[0], box[1]}, box[2], box[3]};
    return true;
}

bool fr_value_read_simple(Reader *reader, Value *value)
{
    const NodeKind kind = value->node->kind;
    switch (value->shape->type) {
    case SHAPE_NUMBER:
    case SHAPE_PERCENT: return read_number(reader, value);
    case SHAPE_LIMIT: return read_limit(reader, value);
    case SHAPE_SECONDS:
    case SHAPE_PAUSE: return read_seconds(reader, value);
    case SHAPE_SWITCH: return read_switch(reader, value);
    case SHAPE_CHOICE: return read_choice(reader, value, value->shape->words);
    case SHAPE_DIRECTION: return read_direction(reader, value);
    case SHAPE_TEXT:
        return kind == NODE_SCALAR || kind == NODE_NULL || refuse(reader, value, "text");
    case SHAPE_NAME: return read_name(reader, value);
    case SHAPE_DICE: return read_dice(reader, value);
    case SHAPE_TILE: return read_tile(reader, value);
    case SHAPE_RECTANGLE: return read_rectangle(reader, value);
    case SHAPE_DRAWING: return fr_drawing_read(reader, value->key, value->node, &value->drawing);
    default: return true;
    }
}
