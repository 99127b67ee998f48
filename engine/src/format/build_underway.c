/* What a unit starts out in the middle of. */
#include "format/builder.h"

/* Reports a key that is in effect although `fine` is false. */
static void require(Builder *builder, const Value *record, int key, bool fine, const char *rule)
{
    const Value *field = fr_field(record, key);
    if (field && field->number != 0 && !fine) {
        fr_error(builder->reader, field->node->place, "'%s' %s",
                 fr_shape_key(record->shape, key)->name, rule);
    }
}

static FrayUnitId find_foe(Builder *builder, const FrayUnitDef *def, const Value *id)
{
    const FrayEncounter *encounter = &builder->encounter;
    const int32_t foe = fr_index_find(&builder->ids, id->node->text);
    if (foe == FRAY_NONE ||
        encounter->sides[encounter->units[foe].side].team == encounter->sides[def->side].team) {
        fr_error(builder->reader, id->node->place, "%s must be a foe's id, not %s",
                 QUOTED(id->key->text), DESCRIBED(id->node));
        return FRAY_NONE;
    }
    return (FrayUnitId)foe;
}

static bool suits(const FrayAttack *attack, FrayClaimState claim)
{
    return !attack->heals && (attack->windup || claim != FRAY_CLAIM_WINDING_UP);
}

/* The one that is named, or else the first that suits the claim. */
static FrayAttackId find_engaged_attack(Builder *builder, const FrayUnitDef *def,
                                        const Value *engaged, FrayClaimState claim)
{
    const Value *name = fr_field(engaged, ENGAGED_ATTACK);
    const FrayAttackId named =
        (FrayAttackId)(name ? fray_find_attack(def, name->node->text) : FRAY_NONE);
    Known known = {.suggestion.word = name ? name->node->text : ""};
    for (FrayAttackId attack = 0; attack < def->attack_count; attack++) {
        if ((!name || attack == named) && suits(&def->attacks[attack], claim)) {
            return attack;
        }
        fr_know(&known, def->attacks[attack].name);
    }
    if (name && named == FRAY_NONE) {
        fr_report_unknown(builder->reader, name->node->place, "attack", &known);
    } else {
        fr_error(builder->reader, (name ? name->node : engaged->key)->place, "%s",
                 claim == FRAY_CLAIM_WINDING_UP
                     ? "winding up takes an attack with 'windup: true'"
                     : "'engaged' takes an attack that is aimed at foes");
    }
    return FRAY_NONE;
}

/* Rules out what no battle could have come to. */
static void check_engagement(Builder *builder, const FrayUnitDef *def, const Value *engaged)
{
    const FrayUnderway *underway = &def->underway;
    const FrayEngagement *engagement = &underway->engagement;
    const FrayUnitDef *target = &builder->encounter.units[engagement->target];
    const bool able = def->hp > 0 && target->hp > 0 && underway->stunned == 0;
    const bool bound = builder->encounter.sides[def->side].control == FRAY_AI &&
                       !def->ignores_tokens && !target->aggression.off;
    static const char unable[] = "needs both units alive, and this one not stunned";
    static const char unbound[] = "is for units that the target's 'aggression' binds: those of AI "
                                  "sides, without 'ignores_tokens'";
    require(builder, engaged, ENGAGED_CLAIM, able, unable);
    require(builder, engaged, ENGAGED_SLOT, able, unable);
    require(builder, engaged, ENGAGED_CLAIM, bound || engagement->claim == FRAY_CLAIM_WINDING_UP,
            unbound);
    require(builder, engaged, ENGAGED_SLOT, bound, unbound);
    require(builder, engaged, ENGAGED_USED_VALUE, bound, unbound);
    require(builder, engaged, ENGAGED_USED_VALUE, def->side == 0, "is for units of the first side");
}

static void define_engagement(Builder *builder, const Value *engaged, FrayUnitDef *def)
{
    const Value *target = fr_field(engaged, ENGAGED_TARGET);
    if (!target) {
        fr_error(builder->reader, engaged->key->place, "'engaged' needs a 'target'");
        return;
    }
    const FrayClaimState claim = (FrayClaimState)fr_field_number(engaged, ENGAGED_CLAIM);
    def->underway.engagement = (FrayEngagement){
        .claim = claim,
        .target = find_foe(builder, def, target),
        .attack = find_engaged_attack(builder, def, engaged, claim),
        .place = fr_field_number(engaged, ENGAGED_PLACE),
        .used_value = fr_field_number(engaged, ENGAGED_USED_VALUE),
        .seat = (FraySeatState)fr_field_number(engaged, ENGAGED_SLOT),
        .robbed = fr_field_number(engaged, ENGAGED_ROBBED),
        .stepping_back = fr_field_number(engaged, ENGAGED_STEPPING_BACK),
    };
    if (def->underway.engagement.target != FRAY_NONE) {
        check_engagement(builder, def, engaged);
    }
}

void fr_define_underway(Builder *builder, const Value *unit, FrayUnitDef *def, bool trusted)
{
    FrayUnderway *underway = &def->underway;
    *underway = (FrayUnderway){
        .ap_spent = fr_field_number(unit, UNIT_AP_SPENT),
        .going_round = fr_field_number(unit, UNIT_GOING_ROUND),
        .stunned = fr_field_number(unit, UNIT_STUNNED),
        .resting = fr_field_number(unit, UNIT_RESTING),
        .cooling = fr_field_number(unit, UNIT_COOLING),
        .guard = (FrayDirection)fr_field_number(unit, UNIT_GUARD),
        .watching = fr_field_number(unit, UNIT_WATCHING),
    };
    require(builder, unit, UNIT_AP_SPENT, underway->ap_spent <= def->stats.ap && def->side <= 0,
            "is for units of the first side, and can't be more than 'ap'");
    require(builder, unit, UNIT_WATCHING,
            def->side != 0 && !fr_lacks(unit, UNIT_OVERWATCH) &&
                fr_field_or(unit, UNIT_OVERWATCH, true),
            "needs 'overwatch', and is not for the first side, whose watch would end at once");
    if (underway->going_round && fr_lacks(unit, UNIT_CHASING)) {
        fr_error(builder->reader, fr_field(unit, UNIT_GOING_ROUND)->key->place,
                 "'going_round' needs 'chasing', to say whom it is after");
    }
    if (trusted && fr_field(unit, UNIT_CHASING)) {
        underway->chasing = true;
        underway->target = find_foe(builder, def, fr_field(unit, UNIT_CHASING));
    }
    if (trusted && fr_field(unit, UNIT_ENGAGED)) {
        define_engagement(builder, fr_field(unit, UNIT_ENGAGED), def);
    }
}
