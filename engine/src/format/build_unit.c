/* One unit's definition, and the checks that take more than one of its keys. */
#include "base/numbers.h"
#include "format/builder.h"
#include "fray/ai.h"

#include <string.h>
#include <strings.h>

static FrayDice field_dice(const Value *attack, int key)
{
    const Value *field = fr_field(attack, key);
    return field ? field->dice : (FrayDice){.bonus = fr_shape_key(attack->shape, key)->fallback};
}

static bool can_exceed_zero(FrayDice dice)
{
    return dice.count * dice.sides + dice.bonus > 0;
}

static const char *attack_name(const Value *attack)
{
    return fr_field_text(attack, ATTACK_NAME, DEFAULT_ATTACK_NAME);
}

static void check_attack(Reader *reader, const Value *attack)
{
    const Value *damage = fr_field(attack, ATTACK_DAMAGE);
    const Value *heal = fr_field(attack, ATTACK_HEAL);
    if (damage && heal && can_exceed_zero(damage->dice) && can_exceed_zero(heal->dice)) {
        fr_error(reader, heal->key->place, "an attack can't both 'heal' and do 'damage'");
    }
    const Value *cost = fr_field(attack, ATTACK_COST);
    if (cost && cost->number == 0 && !fr_in_doubt(attack, ATTACK_COOLDOWN) &&
        fr_field_number(attack, ATTACK_COOLDOWN) == 0) {
        fr_error(reader, cost->node->place,
                 "an attack with 'cost: 0' needs a 'cooldown', or a turn might never end");
    }
}

static void check_attacks(Reader *reader, const Value *attacks)
{
    for (size_t i = 0; i < fr_count(attacks); i++) {
        const Value *attack = attacks->items[i];
        check_attack(reader, attack);
        for (size_t j = 0; j < i && !fr_in_doubt(attack, ATTACK_NAME); j++) {
            if (!fr_in_doubt(attacks->items[j], ATTACK_NAME) &&
                strcmp(attack_name(attacks->items[j]), attack_name(attack)) == 0) {
                fr_error(reader, attack->node->place,
                         "two attacks are called %s: give each its own 'name'",
                         QUOTED(attack_name(attack)));
                break;
            }
        }
    }
}

static FrayAttack define_attack(Builder *builder, const Value *attack)
{
    const bool heals = can_exceed_zero(field_dice(attack, ATTACK_HEAL));
    return (FrayAttack){
        .name = fr_keep_text(builder, attack_name(attack)),
        .amount = field_dice(attack, heals ? ATTACK_HEAL : ATTACK_DAMAGE),
        .heals = heals,
        .range = fr_field_number(attack, ATTACK_RANGE),
        .area = fr_field_number(attack, ATTACK_AREA),
        .accuracy = fr_field_number(attack, ATTACK_ACCURACY),
        .crit = fr_field_number(attack, ATTACK_CRIT),
        .cost = fr_field_number(attack, ATTACK_COST),
        .cooldown = fr_field_number(attack, ATTACK_COOLDOWN),
        .ready_in = fr_field_number(attack, ATTACK_READY_IN),
    };
}

static const FrayBrain *find_brain(Builder *builder, const Value *unit)
{
    static const char chaser[] = "chaser";
    const Value *brain = fr_field(unit, UNIT_BRAIN);
    if (!brain || strcasecmp(brain->node->text, chaser) == 0) {
        return NULL;
    }
    Known known = {.suggestion.word = brain->node->text};
    fr_know(&known, chaser);
    for (size_t i = 0; i < builder->options->brain_count; i++) {
        const FrayBrain *own = &builder->options->brains[i];
        if (strcmp(own->name, brain->node->text) == 0) {
            return own;
        }
        fr_know(&known, own->name);
    }
    fr_report_unknown(builder->reader, brain->node->place, "brain", &known);
    return NULL;
}

static FraySideId find_side(Builder *builder, const Value *unit)
{
    const Value *name = fr_field(unit, UNIT_SIDE);
    if (!name) {
        return FRAY_NONE;
    }
    const Value *sides = fr_field(builder->draft, TOP_SIDES);
    const int32_t position = fr_position(sides, name->node->text);
    if (position == FRAY_NONE && !fr_in_doubt(builder->draft, TOP_SIDES)) {
        fr_report_not_in(builder->reader, "side", name->node, sides);
    }
    return (FraySideId)position;
}

static FrayZoneId find_goal(Builder *builder, const Value *unit)
{
    const Value *name = fr_field(unit, UNIT_GOAL);
    if (!name) {
        return FRAY_NONE;
    }
    const FrayZoneId zone = fray_find_zone(&builder->encounter, name->node->text);
    if (zone == FRAY_NONE && !fr_in_doubt(builder->draft, TOP_ZONES)) {
        fr_report_missing_zone(builder->reader, &builder->encounter,
                               fr_field(builder->draft, TOP_ZONES), name->node);
    }
    return zone;
}

static void check_unit(Builder *builder, const Value *unit)
{
    check_attacks(builder->reader, fr_field(unit, UNIT_ATTACKS));
    find_brain(builder, unit);
    const Value *hp = fr_field(unit, UNIT_HP);
    const Value *max_hp = fr_field(unit, UNIT_MAX_HP);
    if (hp && max_hp && hp->number > max_hp->number) {
        fr_error(builder->reader, (fr_is_override(max_hp->node) ? max_hp : hp)->node->place,
                 "'hp' of %d is more than 'max_hp' of %d", hp->number, max_hp->number);
    }
}

void fr_check_absent_unit(Builder *builder, const Value *unit)
{
    check_unit(builder, unit);
    find_side(builder, unit);
}

void fr_check_kinds(Reader *reader, const Value *draft, const Value *shared,
                    const FrayLoadOptions *options)
{
    Builder builder = {.reader = reader, .options = options, .draft = draft};
    const Value *kinds = fr_field(draft, TOP_KINDS);
    for (size_t i = 0; i < fr_count(kinds); i++) {
        const Value *kind = kinds->items[i];
        const bool quiet = fr_is_shared(shared, TOP_KINDS, kind);
        check_unit(&builder, (quiet ? fr_inherit_quietly : fr_inherit)(reader, draft, kind));
    }
}

static void define_numbers(const Value *unit, FrayUnitDef *def)
{
    const Value *max_hp = fr_field(unit, UNIT_MAX_HP);
    def->hp = fr_field_number(unit, UNIT_HP);
    def->stats = (FrayStats){
        .max_hp = max_hp ? max_hp->number : fr_max(def->hp, 1),
        .ap = fr_field_number(unit, UNIT_AP),
        .move = fr_field_number(unit, UNIT_MOVE),
        .sight = fr_field_number(unit, UNIT_SIGHT),
        .armor = fr_field_number(unit, UNIT_ARMOR),
        .evasion = fr_field_number(unit, UNIT_EVASION),
    };
    def->hp = fr_min(def->hp, def->stats.max_hp); /* the default may be too much */
    def->distance = (FrayMeasure)fr_field_number(unit, UNIT_DISTANCE);
}

void fr_define_underway(Builder *builder, const Value *unit, FrayUnitDef *def)
{
    const Value *spent = fr_field(unit, UNIT_AP_SPENT);
    if (spent && (spent->number > def->stats.ap || (spent->number > 0 && def->side > 0))) {
        fr_error(builder->reader, spent->node->place,
                 "'ap_spent' is for units of the first side, and can't be more than 'ap'");
    }
    def->underway.ap_spent = fr_field_number(unit, UNIT_AP_SPENT);
    def->underway.going_round = fr_field_number(unit, UNIT_GOING_ROUND);
    if (def->underway.going_round && fr_lacks(unit, UNIT_CHASING)) {
        fr_error(builder->reader, fr_field(unit, UNIT_GOING_ROUND)->key->place,
                 "'going_round' needs 'chasing', to say whom it is after");
    }
    const Value *chasing = fr_field(unit, UNIT_CHASING);
    if (!chasing || fr_reader_failed(builder->reader)) {
        return; /* ids and sides can't be trusted after an error */
    }
    const FrayEncounter *encounter = &builder->encounter;
    const int32_t target = fr_index_find(&builder->ids, chasing->node->text);
    if (target == FRAY_NONE ||
        encounter->sides[encounter->units[target].side].team == encounter->sides[def->side].team) {
        fr_error(builder->reader, chasing->node->place, "'chasing' must be a foe's id, not %s",
                 DESCRIBED(chasing->node));
    }
    def->underway.chasing = true;
    def->underway.target = (FrayUnitId)target;
}

void fr_define_unit(Builder *builder, const Value *unit, FrayUnitDef *def)
{
    check_unit(builder, unit);
    if (fr_lacks(unit, UNIT_SIDE)) {
        fr_error(builder->reader, unit->key->place, "unit %s needs a 'side'",
                 QUOTED(unit->key->text));
    }
    def->side = find_side(builder, unit);
    def->goal = find_goal(builder, unit);
    def->brain = find_brain(builder, unit);
    def->kind = fr_keep_text(builder, fr_field_text(unit, UNIT_KIND, NULL));
    def->name =
        fr_keep_text(builder, fr_field_text(unit, UNIT_NAME, def->kind ? def->kind : def->id));
    def->sprite = fr_keep_text(builder, fr_field_text(unit, UNIT_SPRITE, NULL));
    define_numbers(unit, def);

    const Value *listed = fr_field(unit, UNIT_ATTACKS);
    FrayAttack *attacks = FR_ARENA_NEW(&builder->arena, FrayAttack, fr_count(listed));
    for (size_t i = 0; attacks && i < fr_count(listed); i++) {
        attacks[def->attack_count++] = define_attack(builder, listed->items[i]);
    }
    def->attacks = attacks;
}
