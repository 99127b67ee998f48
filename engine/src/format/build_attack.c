/* A unit's attacks, and the checks that take more than one of an attack's keys. */
#include "base/numbers.h"
#include "format/builder.h"

#include <string.h>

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

/* The key's value, if it is given and does anything. */
static const Value *in_effect(const Value *attack, int key)
{
    const Value *field = fr_field(attack, key);
    if (!field) {
        return NULL;
    }
    const bool acts =
        field->shape->type == SHAPE_DICE ? can_exceed_zero(field->dice) : field->number != 0;
    return acts ? field : NULL;
}

static void check_mixes(Reader *reader, const Value *attack)
{
    static const struct {
        int key, other;
        const char *why;
    } senseless[] = {
        {ATTACK_HEAL, ATTACK_DAMAGE, "both 'heal' and do 'damage'"},
        {ATTACK_STUN, ATTACK_HEAL, "both 'heal' and 'stun'"},
        {ATTACK_PUSH, ATTACK_HEAL, "both 'heal' and 'push'"},
        {ATTACK_PULL, ATTACK_HEAL, "both 'heal' and 'pull'"},
        {ATTACK_WINDUP, ATTACK_HEAL, "both 'heal' and have a 'windup'"},
        {ATTACK_DIRECTIONAL, ATTACK_HEAL, "both 'heal' and be 'directional'"},
        {ATTACK_PULL, ATTACK_PUSH, "both 'push' and 'pull'"},
        {ATTACK_WINDUP, ATTACK_DIRECTIONAL,
         "both be 'directional' and have a 'windup': its target would see the blow coming"},
        {ATTACK_AREA, ATTACK_DIRECTIONAL,
         "both be 'directional' and have an 'area': a blow meets one defender's guard"},
    };
    for (size_t i = 0; i < FR_COUNT(senseless); i++) {
        const Value *field = in_effect(attack, senseless[i].key);
        const Value *other = in_effect(attack, senseless[i].other);
        if (field && other) {
            fr_error(reader, (fr_is_override(other->node) ? other : field)->key->place,
                     "an attack can't %s", senseless[i].why);
        }
    }
}

void fr_check_attack(Reader *reader, const Value *attack)
{
    check_mixes(reader, attack);
    const Value *cost = fr_field(attack, ATTACK_COST);
    if (cost && cost->number == 0 && !fr_in_doubt(attack, ATTACK_COOLDOWN) &&
        fr_field_number(attack, ATTACK_COOLDOWN) == 0) {
        fr_error(reader, cost->node->place,
                 "an attack with 'cost: 0' needs a 'cooldown', or a turn might never end");
    }
}

void fr_check_attacks(Reader *reader, const Value *attacks)
{
    for (size_t i = 0; i < fr_count(attacks); i++) {
        const Value *attack = attacks->items[i];
        fr_check_attack(reader, attack);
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

/* A pool that the encounter doesn't list limits nothing, so that a library's kinds can name one. */
FrayPoolId fr_find_pool(const FrayEncounter *encounter, const char *name)
{
    for (FrayPoolId pool = 0; name && pool < encounter->pool_count; pool++) {
        if (strcmp(encounter->pools[pool].name, name) == 0) {
            return pool;
        }
    }
    return FRAY_NONE;
}

FrayAttack fr_define_attack(Builder *builder, const Value *attack)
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
        .stun = fr_field_number(attack, ATTACK_STUN),
        .push = fr_field_number(attack, ATTACK_PUSH),
        .pull = fr_field_number(attack, ATTACK_PULL),
        .impact = fr_field_number(attack, ATTACK_IMPACT),
        .value = fr_field_number(attack, ATTACK_VALUE),
        .windup = fr_field_number(attack, ATTACK_WINDUP),
        .directional = fr_field_number(attack, ATTACK_DIRECTIONAL),
        .pool = fr_find_pool(&builder->encounter, fr_field_text(attack, ATTACK_POOL, NULL)),
    };
}

void fr_define_attacks(Builder *builder, const Value *unit, FrayUnitDef *def)
{
    const Value *listed = fr_field(unit, UNIT_ATTACKS);
    FrayAttack *attacks = FR_ARENA_NEW(&builder->arena, FrayAttack, fr_count(listed));
    for (size_t i = 0; attacks && i < fr_count(listed); i++) {
        attacks[def->attack_count++] = fr_define_attack(builder, listed->items[i]);
    }
    def->attacks = attacks;
}
