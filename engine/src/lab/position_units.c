/* The units of a position, and the kinds that they share. */
#include "format/collections.h"
#include "fray/ai.h"
#include "lab/position.h"
#include "model/view.h"

static const Shape *shape_of(const Shape *record, int key)
{
    return &fr_shape_key(record, key)->shape;
}

static Keys attack_keys(Reader *memory, const FrayEncounter *encounter, const FrayAttack *attack)
{
    Keys keys = {{
        [ATTACK_NAME] = fr_spell_name(memory, attack->name),
        [ATTACK_RANGE] = fr_spell_number(memory, attack->range),
        [ATTACK_ACCURACY] = fr_spell_number(memory, attack->accuracy),
        [ATTACK_CRIT] = fr_spell_number(memory, attack->crit),
        [ATTACK_COST] = fr_spell_number(memory, attack->cost),
        [ATTACK_COOLDOWN] = fr_spell_number(memory, attack->cooldown),
        [ATTACK_AREA] = fr_spell_number(memory, attack->area),
        [ATTACK_STUN] = fr_spell_number(memory, attack->stun),
        [ATTACK_PUSH] = fr_spell_number(memory, attack->push),
        [ATTACK_PULL] = fr_spell_number(memory, attack->pull),
        [ATTACK_IMPACT] = fr_spell_number(memory, attack->impact),
        [ATTACK_VALUE] = fr_spell_number(memory, attack->value),
        [ATTACK_WINDUP] = fr_spell_switch(attack->windup),
        [ATTACK_DIRECTIONAL] = fr_spell_switch(attack->directional),
    }};
    keys.texts[attack->heals ? ATTACK_HEAL : ATTACK_DAMAGE] = fr_spell_dice(memory, attack->amount);
    if (attack->pool != FRAY_NONE) {
        keys.texts[ATTACK_POOL] = fr_spell_name(memory, encounter->pools[attack->pool].name);
    }
    return keys;
}

static const char *spell_attacks(const Position *position, FrayUnitId id, bool with_cooldowns)
{
    Reader *memory = position->memory;
    const FrayEncounter *encounter = fray_view_encounter(position->view);
    const FrayUnitDef *def = &encounter->units[id];
    const Keys defaults = fr_default_keys(memory, &fr_attack_shape);
    FrayText text = {0};
    fray_text_append(&text, "[");
    for (FrayAttackId i = 0; i < def->attack_count; i++) {
        if (def->attacks[i].locked) {
            continue;
        }
        Keys keys = attack_keys(memory, encounter, &def->attacks[i]);
        if (with_cooldowns) {
            keys.texts[ATTACK_READY_IN] =
                fr_spell_number(memory, fray_view_cooldown(position->view, id, i));
        }
        fray_text_append(&text, text.length <= 1 ? "" : ",\n              ");
        fray_text_append(&text, fr_spell_record(memory, &fr_attack_shape, &keys, &defaults));
    }
    fray_text_append(&text, "]");
    return fr_take_text(memory, &text);
}

static const char *spell_immunities(Reader *memory, uint32_t immune)
{
    FrayText text = {0};
    fray_text_append(&text, "[");
    for (int bit = 0; fr_immunity_words[bit]; bit++) {
        if (immune >> bit & 1) {
            fray_text_printf(&text, "%s%s", text.length > 1 ? ", " : "", fr_immunity_words[bit]);
        }
    }
    fray_text_append(&text, "]");
    return fr_take_text(memory, &text);
}

/* These records have all of their keys, as a unit's are merged over its kind's. */

static const char *spell_captain(Reader *memory, FrayPace pace)
{
    if (pace.captain_rest == 0) {
        return fr_spell_switch(false);
    }
    const Keys keys = {{[CAPTAIN_RADIUS] = fr_spell_number(memory, pace.captain_radius),
                        [CAPTAIN_REST] = fr_spell_number(memory, pace.captain_rest)}};
    return fr_spell_record(memory, shape_of(&fr_unit_shape, UNIT_CAPTAIN), &keys, NULL);
}

static const char *spell_predictor(Reader *memory, const FrayPredictorSettings *settings)
{
    if (!settings) {
        return fr_spell_switch(false);
    }
    const Shape *shape = shape_of(&fr_unit_shape, UNIT_PREDICTOR);
    const Keys confidence = {{
        [CONFIDENCE_START] = fr_spell_number(memory, settings->confidence),
        [CONFIDENCE_STEP] = fr_spell_number(memory, settings->confidence_step),
        [CONFIDENCE_FLOOR] = fr_spell_number(memory, settings->confidence_floor),
        [CONFIDENCE_CEILING] = fr_spell_number(memory, settings->confidence_ceiling),
    }};
    const Keys keys = {{
        [PREDICTOR_ORDER] = fr_spell_number(memory, settings->order),
        [PREDICTOR_RECENT] = fr_spell_number(memory, settings->recent),
        [PREDICTOR_RECENT_WEIGHT] = fr_spell_number(memory, settings->recent_weight),
        [PREDICTOR_PICK] = shape_of(shape, PREDICTOR_PICK)->words[settings->pick],
        [PREDICTOR_CONFIDENCE] =
            fr_spell_record(memory, shape_of(shape, PREDICTOR_CONFIDENCE), &confidence, NULL),
    }};
    return fr_spell_record(memory, shape, &keys, NULL);
}

/* The keys of a unit that is unhurt and fresh: those that a kind may hold. */
static Keys lasting_keys(const Position *position, FrayUnitId id)
{
    Reader *memory = position->memory;
    const FrayUnit unit = fray_view_unit(position->view, id);
    const FrayUnitDef *def = unit.def;
    Keys keys = fr_default_keys(memory, &fr_unit_shape);
    const Keys own = {{
        [UNIT_HP] = fr_spell_number(memory, unit.stats.max_hp),
        [UNIT_AP] = fr_spell_number(memory, unit.stats.ap),
        [UNIT_MOVE] = fr_spell_number(memory, unit.stats.move),
        [UNIT_SIGHT] = fr_spell_number(memory, unit.stats.sight),
        [UNIT_ARMOR] = fr_spell_number(memory, unit.stats.armor),
        [UNIT_EVASION] = fr_spell_number(memory, unit.stats.evasion),
        [UNIT_ATTACKS] = spell_attacks(position, id, false),
        [UNIT_DISTANCE] = shape_of(&fr_unit_shape, UNIT_DISTANCE)->words[def->distance],
        [UNIT_DODGE] = fr_spell_number(memory, def->dodge),
        [UNIT_WEIGHT] = fr_spell_number(memory, def->weight),
        [UNIT_SPEED] = fr_spell_number(memory, def->speed),
        [UNIT_OVERWATCH] = fr_spell_switch(def->overwatch),
        [UNIT_COUNTER] = fr_spell_switch(def->counter),
        [UNIT_IGNORES_TOKENS] = fr_spell_switch(def->ignores_tokens),
        [UNIT_IMMUNE] = spell_immunities(memory, def->immune),
        [UNIT_REST] = fr_spell_number(memory, def->pace.rest),
        [UNIT_REST_FLUCTUATION] = fr_spell_number(memory, def->pace.fluctuation),
        [UNIT_CAPTAIN] = spell_captain(memory, def->pace),
        [UNIT_PREDICTOR] = spell_predictor(memory, def->predictor),
    }};
    for (int key = 0; key < UNIT_KEY_COUNT; key++) {
        keys.texts[key] = own.texts[key] ? own.texts[key] : keys.texts[key];
    }
    return keys;
}

static const char *spell_patrol(Reader *memory, const FrayRoutine *routine)
{
    FrayText text = {0};
    for (int32_t i = 0; i < routine->patrol_length; i++) {
        fray_text_printf(&text, "%s[%d, %d]", i == 0 ? "[" : ", ", routine->patrol[i].x,
                         routine->patrol[i].y);
    }
    fray_text_append(&text, "]");
    return fr_take_text(memory, &text);
}

static void spell_routine(const Position *position, FrayUnitId id, Keys *keys)
{
    Reader *memory = position->memory;
    const FrayUnit unit = fray_view_unit(position->view, id);
    const FrayRoutine *routine = &unit.def->routine;
    const char *pause = fr_spell_pause(memory, routine->least_pause, routine->most_pause);
    keys->texts[UNIT_NOTICE] =
        unit.def->notice < unit.stats.sight ? fr_spell_number(memory, unit.def->notice) : NULL;
    if (fr_keeps_secrets(position->view, id)) {
        return;
    }
    keys->texts[UNIT_GROUP] = fr_spell_name(memory, unit.def->group);
    if (routine->radius > 0) {
        const Keys wander = {
            {[WANDER_RADIUS] = fr_spell_number(memory, routine->radius), [WANDER_PAUSE] = pause}};
        keys->texts[UNIT_WANDER] =
            fr_spell_record(memory, shape_of(&fr_unit_shape, UNIT_WANDER), &wander, NULL);
    } else if (routine->patrol_length > 0 && !fr_is_reshaped(position->view)) {
        keys->texts[UNIT_PATROL] = spell_patrol(memory, routine);
        keys->texts[UNIT_PAUSE] = routine->most_pause > 0 ? pause : NULL;
    }
}

static Keys unit_keys(const Position *position, FrayUnitId id, bool drawn)
{
    Reader *memory = position->memory;
    const FrayEncounter *encounter = fray_view_encounter(position->view);
    const FrayUnit unit = fray_view_unit(position->view, id);
    const FrayUnitDef *def = unit.def;
    Keys keys = lasting_keys(position, id);
    const char **texts = keys.texts;
    texts[UNIT_KIND] = fr_spell_name(memory, def->kind);
    texts[UNIT_SIDE] = fr_spell_name(memory, encounter->sides[unit.side].name);
    texts[UNIT_AT] = drawn ? NULL : fr_spell_pair(memory, unit.at.x, unit.at.y);
    texts[UNIT_MAX_HP] = unit.hp < unit.stats.max_hp ? texts[UNIT_HP] : NULL;
    texts[UNIT_HP] = fr_spell_number(memory, unit.hp);
    texts[UNIT_ATTACKS] = spell_attacks(position, id, unit.hp > 0);
    texts[UNIT_BRAIN] = def->brain ? fr_spell_name(memory, def->brain->name) : NULL;
    const FrayZoneId goal = position->view->units[id].goal; /* an objective may give it one */
    texts[UNIT_GOAL] =
        goal != FRAY_NONE ? fr_spell_name(memory, encounter->zones[goal].name) : NULL;
    texts[UNIT_AGGRESSION] =
        fr_spell_aggression(memory, def->aggression, encounter->aggression, NULL);
    spell_routine(position, id, &keys);
    if (unit.hp > 0) {
        fr_spell_underway(position, id, &keys);
    }
    return keys;
}

static void write_entry(Reader *memory, const char *entry, const Keys *keys, const Keys *base,
                        FrayText *out)
{
    fray_text_printf(out, "  %s: %s\n", fr_spell_name(memory, entry),
                     fr_spell_record(memory, &fr_unit_shape, keys, base));
}

void fr_write_position_units(const Position *position, bool drawn, FrayText *out)
{
    Reader *memory = position->memory;
    const FrayEncounter *encounter = fray_view_encounter(position->view);
    const Keys defaults = fr_default_keys(memory, &fr_unit_shape);
    NameIndex models = {0}; /* the first unit of each kind, which the kind is written from */
    FrayText units = {0};
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        if (!fr_is_in_position(position->view, id)) {
            continue;
        }
        const char *kind = encounter->units[id].kind;
        const int32_t model = kind ? fr_index_find(&models, kind) : FRAY_NONE;
        const Keys base =
            kind ? lasting_keys(position, (FrayUnitId)(model == FRAY_NONE ? id : model)) : defaults;
        if (kind && model == FRAY_NONE) {
            fray_text_append(out, models.count == 0 ? "kinds:\n" : "");
            write_entry(memory, kind, &base, &defaults, out);
            fr_index_set(&models, &memory->arena, kind, id);
        }
        const Keys keys = unit_keys(position, id, drawn);
        write_entry(memory, encounter->units[id].id, &keys, &base, &units);
    }
    fray_text_printf(out, "units:\n%s", fr_take_text(memory, &units));
}
