#include "lab/spelling.h"

#include "format/draft.h"
#include "format/scalars.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* None that is unprintable takes more than three bytes. */
static void write_escape(Glyph glyph, FrayText *out)
{
    const size_t length = strlen(glyph.bytes);
    unsigned code = (unsigned char)glyph.bytes[0] & (length == 1 ? 0x7FU : 0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        code = code << 6 | ((unsigned char)glyph.bytes[i] & 0x3FU);
    }
    if (code == '\n') {
        fray_text_append(out, "\\n");
    } else {
        fray_text_printf(out, "\\u%04X", code);
    }
}

void fr_write_yaml_name(const char *name, FrayText *out)
{
    bool on = false;
    bool plain = isalpha((unsigned char)name[0]) && name[strlen(name) - 1] != ' ' &&
                 strcasecmp(name, "null") != 0 && !fr_parse_switch(&(Node){.text = name}, &on);
    for (const char *next = name; *next != '\0'; next++) {
        plain &= isalnum((unsigned char)*next) || strchr(" _-", *next);
    }
    fray_text_append(out, plain ? "" : "\"");
    while (*name != '\0') {
        const Glyph glyph = fr_take_glyph(&name);
        if (fr_is_unprintable(glyph)) {
            write_escape(glyph, out);
        } else {
            fray_text_printf(out, strchr("\"\\", glyph.bytes[0]) ? "\\%s" : "%s", glyph.bytes);
        }
    }
    fray_text_append(out, plain ? "" : "\"");
}

const char *fr_spell_name(Reader *memory, const char *name)
{
    if (!name) {
        return NULL;
    }
    FrayText text = {0};
    fr_write_yaml_name(name, &text);
    return fr_take_text(memory, &text);
}

const char *fr_spell_number(Reader *memory, int32_t number)
{
    if (number == FRAY_UNLIMITED) {
        return "unlimited";
    }
    FrayText text = {0};
    fray_text_printf(&text, "%d", number);
    return fr_take_text(memory, &text);
}

const char *fr_spell_switch(bool on)
{
    return on ? "true" : "false";
}

const char *fr_spell_pair(Reader *memory, int32_t first, int32_t second)
{
    FrayText text = {0};
    fray_text_printf(&text, "[%d, %d]", first, second);
    return fr_take_text(memory, &text);
}

const char *fr_spell_dice(Reader *memory, FrayDice dice)
{
    if (dice.count == 0) {
        return fr_spell_number(memory, fray_dice_max(dice));
    }
    if (dice.count == 1 && dice.bonus >= -1) {
        return fr_spell_pair(memory, fray_dice_min(dice), fray_dice_max(dice));
    }
    FrayText text = {0};
    fray_text_printf(&text, "%dd%d", dice.count, dice.sides);
    if (dice.bonus != 0) {
        fray_text_printf(&text, "%+d", dice.bonus);
    }
    return fr_take_text(memory, &text);
}

const char *fr_spell_pause(Reader *memory, int32_t least_ticks, int32_t most_ticks)
{
    FrayText text = {0};
    fr_write_seconds(least_ticks, &text);
    if (most_ticks != least_ticks) {
        fray_text_append(&text, "-");
        fr_write_seconds(most_ticks, &text);
    }
    return fr_take_text(memory, &text);
}

Keys fr_default_keys(Reader *memory, const Shape *shape)
{
    Keys keys = {{0}};
    for (int i = 0; i < shape->key_count; i++) {
        const Key *key = fr_shape_key(shape, i);
        switch (key->shape.type) {
        case SHAPE_NUMBER:
        case SHAPE_PERCENT:
        case SHAPE_DICE: keys.texts[i] = fr_spell_number(memory, key->fallback); break;
        case SHAPE_SWITCH: keys.texts[i] = fr_spell_switch(key->fallback); break;
        case SHAPE_CHOICE: keys.texts[i] = key->shape.words[key->fallback]; break;
        case SHAPE_DIRECTION: keys.texts[i] = fray_direction_name(FRAY_NO_DIRECTION); break;
        case SHAPE_LIST: keys.texts[i] = "[]"; break;
        default: keys.texts[i] = key->shape.switchable ? fr_spell_switch(false) : NULL; break;
        }
    }
    return keys;
}

const char *fr_spell_record(Reader *memory, const Shape *shape, const Keys *keys, const Keys *base)
{
    FrayText text = {0};
    const char *joint = "";
    fray_text_append(&text, "{");
    for (int i = 0; i < shape->key_count; i++) {
        const Key *key = fr_shape_key(shape, i);
        const char *value = keys->texts[i];
        if (value && (!base || !base->texts[i] || strcmp(value, base->texts[i]) != 0)) {
            const bool is_long = shape == &fr_unit_shape && (value[0] == '{' || i == UNIT_ATTACKS);
            fray_text_printf(&text, "%s%s: %s", is_long && *joint ? ",\n    " : joint, key->name,
                             value);
            joint = ", ";
        }
    }
    fray_text_append(&text, "}");
    return fr_take_text(memory, &text);
}

static Keys aggression_keys(Reader *memory, FrayAggression aggression)
{
    const FrayLimits *limits = &aggression.limits;
    return (Keys){{
        [AGGRESSION_MAX_ATTACKERS] = fr_spell_number(memory, limits->max_attackers),
        [AGGRESSION_MAX_VALUE] = fr_spell_number(memory, limits->max_value),
        [AGGRESSION_RECOVERY] = fr_spell_number(memory, limits->recovery),
        [AGGRESSION_LOOKAHEAD] = fr_spell_number(memory, limits->lookahead),
        [AGGRESSION_PATIENCE] = fr_spell_number(memory, limits->patience),
        [AGGRESSION_STEAL_MARGIN] = fr_spell_number(memory, limits->steal_margin),
        [AGGRESSION_CAPACITY] = fr_spell_number(memory, limits->capacity),
        [AGGRESSION_STEAL] = fr_spell_switch(limits->steal),
        [AGGRESSION_ROTATE] = fr_spell_switch(limits->rotate),
        [AGGRESSION_DANGER_RADIUS] = fr_spell_number(memory, aggression.danger_radius),
    }};
}

const char *fr_spell_aggression(Reader *memory, FrayAggression aggression, FrayAggression base,
                                const char *pools)
{
    if (aggression.off) {
        return base.off ? NULL : "off";
    }
    Keys keys = aggression_keys(memory, aggression);
    Keys under = aggression_keys(memory, base.off ? fr_default_aggression() : base);
    keys.texts[AGGRESSION_POOLS] = pools;
    if (base.off) {
        under.texts[AGGRESSION_MAX_ATTACKERS] = NULL; /* so that it says something */
    }
    const char *text = fr_spell_record(memory, &fr_preset_shape, &keys, &under);
    return strcmp(text, "{}") == 0 ? NULL : text;
}
