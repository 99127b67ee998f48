/* Attacks that no token will ever be granted for, and pools that limit nothing. */
#include "base/numbers.h"
#include "format/warnings.h"
#include "format/warnings_prospects.h"

/* The highest `max_value` of any who may be a foe of that team, or FRAY_NONE if nobody may. */
static int32_t most_value_against(const Prospects *prospects, FraySideId team)
{
    int32_t most = FRAY_NONE;
    for (FrayUnitId id = 0; id < prospects->encounter->unit_count; id++) {
        const Prospect *foe = &prospects->units[id];
        if (fr_has_trait(prospects, id, TRAIT_PRESENT) && foe->teams != 1U << team) {
            most = fr_max(most, foe->token_value);
        }
    }
    return most;
}

static void warn_of_attacks_above(Builder *builder, FrayUnitId id, int32_t most)
{
    const Value *attacks = fr_field(builder->placements[id].unit, UNIT_ATTACKS);
    for (size_t i = 0; i < fr_count(attacks); i++) {
        const FrayAttack *attack = &builder->encounter.units[id].attacks[i];
        const Value *value = fr_field(attacks->items[i], ATTACK_VALUE);
        if (!attack->heals && attack->value > most) {
            fr_warning(builder->reader, (value ? value : attacks->items[i])->node->place,
                       "the AI will never use %s: its 'value' of %d is above every foe's "
                       "'max_value', which is at most %d",
                       QUOTED(attack->name), attack->value, most);
        }
    }
}

void fr_warn_of_dear_attacks(Builder *builder, const Prospects *prospects)
{
    const FrayEncounter *encounter = &builder->encounter;
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        const int32_t most = most_value_against(prospects, encounter->sides[side].team);
        for (FrayUnitId id = 0; most != FRAY_NONE && id < encounter->unit_count; id++) {
            if (encounter->units[id].side == side && fr_has_trait(prospects, id, TRAIT_PRESENT) &&
                !fr_has_trait(prospects, id, TRAIT_UNBOUND | TRAIT_REARMED)) {
                warn_of_attacks_above(builder, id, most);
            }
        }
    }
}

/* The `pool` of each attack on the map, each name once. NULL if memory runs out. */
static const Value *gather_named_pools(Builder *builder)
{
    Reader *reader = builder->reader;
    Value *named = fr_value_new(reader, builder->pools->shape, NULL, builder->pools->node);
    for (size_t id = 0; named && id < builder->placement_count; id++) {
        const Value *attacks = fr_field(builder->placements[id].unit, UNIT_ATTACKS);
        for (size_t i = 0; i < fr_count(attacks); i++) {
            const Value *pool = fr_field(attacks->items[i], ATTACK_POOL);
            if (pool && !fr_entry(named, pool->node->text)) {
                fr_value_add(reader, named,
                             fr_value_new(reader, pool->shape, pool->node, pool->node));
            }
        }
    }
    return named;
}

/* The name of `table` that is nearest to the word, of those that `except` lacks. */
static const char *closest(const char *word, const Value *table, const Value *except)
{
    FraySuggestion suggestion = {.word = word};
    for (size_t i = 0; i < fr_count(table); i++) {
        if (!fr_entry(except, table->items[i]->key->text)) {
            fray_suggestion_offer(&suggestion, table->items[i]->key->text);
        }
    }
    return suggestion.best;
}

/* A preset's pool, or one that all of a file's tests share, need not be used. */
static bool is_unused(const Builder *builder, const Value *named, const char *pool)
{
    const Value *own = fr_field(fr_field(builder->draft, TOP_AGGRESSION), AGGRESSION_POOLS);
    const Value *shared = fr_field(fr_field(builder->shared, TOP_AGGRESSION), AGGRESSION_POOLS);
    return fr_entry(own, pool) && !fr_entry(shared, pool) && !fr_entry(named, pool);
}

void fr_warn_of_pools(Builder *builder)
{
    Reader *reader = builder->reader;
    const bool settled = fr_count(builder->pools) > 0 && !builder->retunes &&
                         !fr_triggers_touch(builder->draft, "pool");
    const Value *named = settled ? gather_named_pools(builder) : NULL;
    if (!named) {
        return;
    }
    for (size_t i = 0; i < builder->pools->count; i++) {
        const Value *pool = builder->pools->items[i];
        if (is_unused(builder, named, pool->key->text)) {
            fr_warning(reader, pool->key->place, "no attack on the map names the pool %s",
                       QUOTED(pool->key->text));
            fr_suggest(reader, closest(pool->key->text, named, builder->pools));
        } else if (pool->number == 0 && !builder->shared) {
            fr_warning(
                reader, pool->node->place,
                "a pool of 0 bars every attack that names it; for no limit, write 'unlimited'");
        }
    }
    for (size_t i = 0; i < fr_count(named); i++) {
        const Node *name = named->items[i]->key;
        const char *meant =
            fr_entry(builder->pools, name->text) ? NULL : closest(name->text, builder->pools, NULL);
        if (meant && !is_unused(builder, named, meant)) {
            fr_warning(reader, name->place, "'pools' has no %s, so it limits nothing",
                       QUOTED(name->text));
            fr_suggest(reader, meant);
        }
    }
}
