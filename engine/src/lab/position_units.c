/* The units of a position. Each key is turned to text first, so that a unit can leave out whatever
 * reads the same as in its kind, and a kind whatever is the default. */
#include "base/numbers.h"
#include "format/collections.h"
#include "format/keys.h"
#include "format/reader.h"
#include "fray/ai.h"
#include "lab/position.h"
#include "model/view.h"

#include <string.h>

/* The YAML for each key of a unit or an attack, or NULL to say nothing of it. */
typedef struct Keys {
    const char *texts[UNIT_KEY_COUNT];
} Keys;

_Static_assert((int)ATTACK_KEY_COUNT <= (int)UNIT_KEY_COUNT, "an attack's keys must fit");

typedef struct Writer {
    const FrayView *view;
    FrayUnitId actor;
    Reader memory;
} Writer;

static const char *number(Writer *writer, int32_t value)
{
    FrayText text = {0};
    fray_text_printf(&text, "%d", value);
    return fr_take_text(&writer->memory, &text);
}

static const char *name(Writer *writer, const char *value)
{
    FrayText text = {0};
    fr_write_yaml_name(value, &text);
    return fr_take_text(&writer->memory, &text);
}

static const char *pair(Writer *writer, int32_t first, int32_t second)
{
    FrayText text = {0};
    fray_text_printf(&text, "[%d, %d]", first, second);
    return fr_take_text(&writer->memory, &text);
}

static const char *dice(Writer *writer, FrayDice value)
{
    if (value.count == 0) {
        return number(writer, fray_dice_max(value));
    }
    if (value.count == 1 && value.bonus >= -1) {
        return pair(writer, fray_dice_min(value), fray_dice_max(value));
    }
    FrayText text = {0};
    fray_text_printf(&text, "%dd%d", value.count, value.sides);
    if (value.bonus != 0) {
        fray_text_printf(&text, "%+d", value.bonus);
    }
    return fr_take_text(&writer->memory, &text);
}

static Keys defaults_of(Writer *writer, const Shape *shape)
{
    Keys keys = {{0}};
    for (int i = 0; i < shape->key_count; i++) {
        const Key *key = fr_shape_key(shape, i);
        switch (key->shape.type) {
        case SHAPE_NUMBER:
        case SHAPE_PERCENT:
        case SHAPE_DICE: keys.texts[i] = number(writer, key->fallback); break;
        case SHAPE_CHOICE: keys.texts[i] = key->shape.words[key->fallback]; break;
        case SHAPE_LIST: keys.texts[i] = "[]"; break;
        default: break;
        }
    }
    return keys;
}

/* A mapping of the keys that differ from `base`. A list of attacks starts a line. */
static void write_keys(const Shape *shape, const Keys *keys, const Keys *base, FrayText *out)
{
    const char *joint = "";
    fray_text_append(out, "{");
    for (int i = 0; i < shape->key_count; i++) {
        const char *text = keys->texts[i];
        if (text && (!base->texts[i] || strcmp(text, base->texts[i]) != 0)) {
            const bool is_long = fr_shape_key(shape, i)->shape.type == SHAPE_LIST && *joint;
            fray_text_printf(out, "%s%s: %s", is_long ? ",\n    " : joint,
                             fr_shape_key(shape, i)->name, text);
            joint = ", ";
        }
    }
    fray_text_append(out, "}");
}

static const char *attacks(Writer *writer, FrayUnitId id, bool with_cooldowns)
{
    const FrayUnitDef *def = &writer->view->encounter->units[id];
    const Keys defaults = defaults_of(writer, &fr_attack_shape);
    FrayText text = {0};
    fray_text_append(&text, "[");
    for (FrayAttackId i = 0; i < def->attack_count; i++) {
        const FrayAttack *attack = &def->attacks[i];
        Keys keys = {{
            [ATTACK_NAME] = name(writer, attack->name),
            [ATTACK_RANGE] = number(writer, attack->range),
            [ATTACK_ACCURACY] = number(writer, attack->accuracy),
            [ATTACK_CRIT] = number(writer, attack->crit),
            [ATTACK_COST] = number(writer, attack->cost),
            [ATTACK_COOLDOWN] = number(writer, attack->cooldown),
            [ATTACK_AREA] = number(writer, attack->area),
        }};
        keys.texts[attack->heals ? ATTACK_HEAL : ATTACK_DAMAGE] = dice(writer, attack->amount);
        if (with_cooldowns) {
            keys.texts[ATTACK_READY_IN] = number(writer, fray_view_cooldown(writer->view, id, i));
        }
        fray_text_append(&text, i == 0 ? "" : ",\n              ");
        write_keys(&fr_attack_shape, &keys, &defaults, &text);
    }
    fray_text_append(&text, "]");
    return fr_take_text(&writer->memory, &text);
}

/* The keys of a unit that is unhurt and fresh: those that a kind may hold. */
static Keys lasting_keys(Writer *writer, FrayUnitId id)
{
    const FrayUnit unit = fray_view_unit(writer->view, id);
    const char *const *measures = fr_shape_key(&fr_unit_shape, UNIT_DISTANCE)->shape.words;
    return (Keys){{
        [UNIT_HP] = number(writer, unit.stats.max_hp),
        [UNIT_AP] = number(writer, unit.stats.ap),
        [UNIT_MOVE] = number(writer, unit.stats.move),
        [UNIT_SIGHT] = number(writer, unit.stats.sight),
        [UNIT_ARMOR] = number(writer, unit.stats.armor),
        [UNIT_EVASION] = number(writer, unit.stats.evasion),
        [UNIT_ATTACKS] = attacks(writer, id, false),
        [UNIT_DISTANCE] = measures[unit.def->distance],
    }};
}

/* Those before the actor on its side must not act first, nor anyone if the battle is over. */
static int32_t points_spent(const Writer *writer, FrayUnitId id)
{
    const FrayUnit unit = fray_view_unit(writer->view, id);
    if (unit.hp == 0 || unit.side != fray_view_unit(writer->view, writer->actor).side) {
        return 0;
    }
    const bool waits = id < writer->actor || fray_view_status(writer->view).over;
    return unit.stats.ap - (waits ? 0 : unit.ap);
}

static Keys unit_keys(Writer *writer, FrayUnitId id, bool drawn)
{
    const FrayEncounter *encounter = writer->view->encounter;
    const FrayUnit unit = fray_view_unit(writer->view, id);
    const FrayUnitDef *def = unit.def;
    Keys keys = lasting_keys(writer, id);
    const char **texts = keys.texts;
    texts[UNIT_KIND] = def->kind ? name(writer, def->kind) : NULL;
    texts[UNIT_SIDE] = name(writer, encounter->sides[unit.side].name);
    texts[UNIT_AT] = drawn ? NULL : pair(writer, unit.at.x, unit.at.y);
    texts[UNIT_MAX_HP] = unit.hp < unit.stats.max_hp ? texts[UNIT_HP] : NULL;
    texts[UNIT_HP] = number(writer, unit.hp);
    texts[UNIT_ATTACKS] = attacks(writer, id, unit.hp > 0);
    texts[UNIT_BRAIN] = def->brain ? name(writer, def->brain->name) : NULL;
    texts[UNIT_GOAL] =
        def->goal != FRAY_NONE ? name(writer, encounter->zones[def->goal].name) : NULL;
    texts[UNIT_AP_SPENT] = number(writer, points_spent(writer, id));

    const Pursuit pursuit = writer->view->units[id].pursuit;
    if (unit.hp > 0 && pursuit.target != FRAY_NONE) {
        texts[UNIT_CHASING] = name(writer, encounter->units[pursuit.target].id);
        texts[UNIT_GOING_ROUND] = pursuit.going_round ? "true" : NULL;
    }
    return keys;
}

static void write_entry(const char *entry, const Keys *keys, const Keys *base, FrayText *out)
{
    fray_text_append(out, "  ");
    fr_write_yaml_name(entry, out);
    fray_text_append(out, ": ");
    write_keys(&fr_unit_shape, keys, base, out);
    fray_text_append(out, "\n");
}

void fr_write_position_units(const FrayView *view, FrayUnitId actor, bool drawn, FrayText *out)
{
    Writer writer = {.view = view, .actor = actor};
    const FrayEncounter *encounter = view->encounter;
    const Keys defaults = defaults_of(&writer, &fr_unit_shape);
    NameIndex models = {0}; /* the first unit of each kind, which the kind is written from */
    FrayText units = {0};
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const char *kind = encounter->units[id].kind;
        const int32_t model = kind ? fr_index_find(&models, kind) : FRAY_NONE;
        Keys base = defaults;
        if (kind) {
            base = lasting_keys(&writer, (FrayUnitId)(model == FRAY_NONE ? id : model));
            base.texts[UNIT_AP_SPENT] = defaults.texts[UNIT_AP_SPENT];
        }
        if (kind && model == FRAY_NONE) {
            fray_text_append(out, models.count == 0 ? "kinds:\n" : "");
            write_entry(kind, &base, &defaults, out);
            fr_index_set(&models, &writer.memory.arena, kind, id);
        }
        const Keys keys = unit_keys(&writer, id, drawn);
        write_entry(encounter->units[id].id, &keys, &base, &units);
    }
    fray_text_printf(out, "units:\n%s", fr_take_text(&writer.memory, &units));
    out->failed |= !fr_reader_finish(&writer.memory, NULL);
}
