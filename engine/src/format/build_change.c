/* Setting a unit's keys. The unit is defined afresh with the new keys over its own, so that they
 * are checked and mean just what they would in `units`. The fields that they set are the changes.
 */
#include "format/changes.h"
#include "format/scripter.h"

#include <string.h>

/* Those that a selector might come to select. */
static Troupe candidates(const Scripter *scripter, Selector who)
{
    return who.units ? (Troupe){.units = (FrayUnitId *)who.units, .count = who.count}
                     : scripter->cast.everyone;
}

static const Value *armoury_of(const Scripter *scripter, FrayUnitId id)
{
    return scripter->armouries[id] ? scripter->armouries[id]
                                   : fr_field(scripter->builder->placements[id].unit, UNIT_ATTACKS);
}

static void reserve_for(Scripter *scripter, FrayUnitId id, const Value *listed)
{
    Builder *builder = scripter->builder;
    FrayUnitDef *def = &builder->units[id];
    const Value *old = armoury_of(scripter, id);
    Value *armoury = fr_value_new(scripter->reader, listed->shape, listed->key, listed->node);
    FrayAttack *attacks = FR_ARENA_NEW(&builder->arena, FrayAttack, fr_count(old) + listed->count);
    if (!armoury || !attacks) {
        return;
    }
    for (FrayAttackId i = 0; i < def->attack_count; i++) {
        attacks[i] = def->attacks[i];
        fr_value_add(scripter->reader, armoury, old->items[i]);
    }
    def->attacks = attacks;
    scripter->armouries[id] = armoury;
    for (size_t i = 0; i < listed->count; i++) {
        FrayAttack attack = fr_define_attack(builder, listed->items[i]);
        if (!attack.name || fray_find_attack(def, attack.name) != FRAY_NONE) {
            continue;
        }
        if (def->attack_count == FRAY_MAX_ATTACKS) {
            fr_error(scripter->reader, listed->items[i]->node->place,
                     "over the battle, %s would have more than the limit of %d attacks",
                     QUOTED(def->id), FRAY_MAX_ATTACKS);
            return;
        }
        attack.locked = true;
        attacks[def->attack_count++] = attack;
        fr_value_add(scripter->reader, armoury, listed->items[i]);
    }
}

void fr_reserve_attacks(Scripter *scripter, const Deed *deed)
{
    const Value *listed = fr_field(deed->value, UNIT_ATTACKS);
    Selector who;
    if (!listed || !fr_select_named(scripter, deed->value->key, &who)) {
        return;
    }
    const Troupe troupe = candidates(scripter, who);
    for (int32_t i = 0; i < troupe.count && fr_take_step(scripter); i++) {
        reserve_for(scripter, troupe.units[i], listed);
    }
}

static void replace_attacks(Changes *changes, const FrayUnitDef *def, const FrayUnitDef *changed)
{
    for (FrayAttackId slot = 0; slot < def->attack_count; slot++) {
        const FrayAttackId given = fray_find_attack(changed, def->attacks[slot].name);
        fr_replace_attack(changes, slot, given == FRAY_NONE ? NULL : &changed->attacks[given]);
    }
}

/* A record without two keys that can't stand together, if the new keys have either. */
static const Value *make_way(Reader *reader, const Value *old, const Value *keys, int one,
                             int other)
{
    if (old && (fr_field(keys, one) || fr_field(keys, other))) {
        old = fr_value_with(reader, old, fr_field(keys, one) ? other : one, NULL);
    }
    return old;
}

static void tweak_attack(Scripter *scripter, Changes *changes, FrayUnitId id, const Value *tweak)
{
    Reader *reader = scripter->reader;
    const FrayAttackId slot = fray_find_attack(&scripter->builder->units[id], tweak->key->text);
    if (slot == FRAY_NONE || tweak->bad) {
        return;
    }
    const Value *old = armoury_of(scripter, id)->items[slot];
    old = old->bad ? NULL : make_way(reader, old, tweak, ATTACK_DAMAGE, ATTACK_HEAL);
    old = make_way(reader, old, tweak, ATTACK_PUSH, ATTACK_PULL);
    const Value *merged = fr_value_merge(reader, old, tweak);
    fr_check_attack(reader, merged);
    const FrayAttack attack = fr_define_attack(scripter->builder, merged);
    for (int key = 0; key < ATTACK_KEY_COUNT; key++) {
        if (tweak->items[key]) {
            fr_change_attack(changes, slot, key, &attack);
        }
    }
}

static void check_tweak(Scripter *scripter, Troupe troupe, const Value *tweak)
{
    const Value *name = fr_field(tweak, ATTACK_NAME);
    if (name) {
        fr_error(
            scripter->reader, name->key->place,
            "an attack keeps its name: to give a unit another, set its whole list of 'attacks'");
    }
    Known known = {.suggestion.word = tweak->key->text};
    for (int32_t i = 0; i < troupe.count; i++) {
        if (fray_find_attack(&scripter->builder->units[troupe.units[i]], tweak->key->text) !=
            FRAY_NONE) {
            return;
        }
    }
    const FrayUnitDef *first = &scripter->builder->units[troupe.units[0]];
    for (FrayAttackId i = 0; i < first->attack_count; i++) {
        fr_know(&known, first->attacks[i].name);
    }
    fr_report_unknown(scripter->reader, tweak->key->place, "attack", &known);
}

static void change_aggression(Changes *changes, const Value *aggression)
{
    const LaidAggression laid =
        fr_lay_aggression(changes->builder, changes->builder->encounter.aggression, aggression);
    for (int key = 0; key < AGGRESSION_KEY_COUNT; key++) {
        if (laid.sets[key] || aggression->unset) {
            fr_change_aggression(changes, key, &laid.settings);
        }
    }
}

/* The unit's own keys, less those that would only get in the way of the new ones. */
static const Value *with_new_keys(Reader *reader, const Value *unit, const Value *keys)
{
    static const int replaced[] = {UNIT_HP, UNIT_MAX_HP, UNIT_ATTACKS, UNIT_AGGRESSION};
    unit = unit->bad ? NULL : make_way(reader, unit, keys, UNIT_WANDER, UNIT_PATROL);
    for (size_t i = 0; unit && i < sizeof replaced / sizeof *replaced; i++) {
        unit = fr_value_with(reader, unit, replaced[i], NULL);
    }
    if (unit && !keys->items[UNIT_PAUSE] && !keys->items[UNIT_WANDER]) {
        unit = fr_value_with(reader, unit, UNIT_PATROL, NULL); /* it may be long */
    }
    return unit ? fr_value_merge(reader, unit, keys) : NULL;
}

static void change_unit(Scripter *scripter, const Deed *deed, Selector who)
{
    Builder *builder = scripter->builder;
    const FrayUnitId id = who.units[0];
    const Value *keys = deed->value;
    /* Its values are needed only until the unit is defined. */
    Reader scratch = {0};
    const Value *unit = with_new_keys(&scratch, builder->placements[id].unit, keys);
    FrayUnitDef changed = {.id = builder->units[id].id};
    if (unit) {
        fr_define_unit(builder, unit, &changed);
    }
    fr_reader_absorb(scripter->reader, &scratch);
    if (fr_out_of_memory(builder)) {
        return;
    }
    Changes changes = {.builder = builder};
    for (int key = 0; key < UNIT_KEY_COUNT; key++) {
        if (keys->items[key]) {
            fr_change_unit(&changes, key, &changed);
        }
    }
    if (keys->items[UNIT_ATTACKS]) {
        replace_attacks(&changes, &builder->units[id], &changed);
    }
    if (keys->items[UNIT_AGGRESSION]) {
        change_aggression(&changes, keys->items[UNIT_AGGRESSION]);
    }
    for (size_t i = 0; i < fr_count(deed->tweaks); i++) {
        tweak_attack(scripter, &changes, id, deed->tweaks->items[i]);
    }
    if (changes.count > 0) {
        fr_add_action(scripter, (Action){.kind = ACTION_CHANGE,
                                         .who = who,
                                         .changes = changes.items,
                                         .change_count = changes.count});
    } else {
        fr_take_step(scripter);
    }
}

static bool check_keys(Reader *reader, const Value *keys)
{
    bool fine = true;
    for (int key = 0; key < UNIT_KEY_COUNT; key++) {
        if (keys->items[key] && !fr_can_change(key)) {
            const Node *name = keys->items[key]->key;
            fr_error(reader, name->place, "a trigger can't set a unit's %s%s", QUOTED(name->text),
                     key == UNIT_AT || key == UNIT_KIND ? ": 'remove' it, and 'spawn' another"
                                                        : "");
            fine = false;
        }
    }
    return fine;
}

void fr_build_unit_changes(Scripter *scripter, const Deed *deed)
{
    Selector who;
    const bool selected = fr_select_named(scripter, deed->value->key, &who);
    const Troupe troupe = candidates(scripter, who);
    if (!check_keys(scripter->reader, deed->value) || !selected || troupe.count == 0) {
        return;
    }
    for (size_t i = 0; i < fr_count(deed->tweaks); i++) {
        check_tweak(scripter, troupe, deed->tweaks->items[i]);
    }
    const Wanted *possible =
        who.role == ROLE_UNIT && scripter->when ? fr_pattern_unit(scripter->when) : NULL;
    const size_t errors = scripter->reader->errors;
    for (int32_t i = 0; i < troupe.count && scripter->reader->errors == errors &&
                        scripter->step_count <= MAX_SCRIPT_STEPS;
         i++) {
        who.units = &troupe.units[i];
        who.count = 1;
        if (!possible || fr_wants_number(possible, troupe.units[i])) {
            change_unit(scripter, deed, who);
        }
    }
}
