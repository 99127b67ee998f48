/* Setting the encounter's `aggression`. A unit's own keys stay over it, as at the start. */
#include "format/changes.h"
#include "format/scripter.h"

/* The units that have no such key of their own. */
static Selector select_followers(Scripter *scripter, const LaidAggression *own, int key)
{
    const Troupe everyone = scripter->cast.everyone;
    Selector who = ANYONE;
    for (FrayUnitId id = 0; id < everyone.count; id++) {
        who.count += !own[id].sets[key];
    }
    who.units = everyone.units;
    if (who.count < everyone.count) {
        FrayUnitId *units = FR_ARENA_NEW(&scripter->builder->arena, FrayUnitId, (size_t)who.count);
        who.units = units;
        for (FrayUnitId id = 0; units && id < everyone.count; id++) {
            if (!own[id].sets[key]) {
                *units++ = id;
            }
        }
    }
    return who;
}

/* For each key. NULL if memory runs out. */
static const Selector *find_followers(Scripter *scripter)
{
    Builder *builder = scripter->builder;
    Arena *arena = &scripter->reader->arena;
    const Troupe everyone = scripter->cast.everyone;
    LaidAggression *own = FR_ARENA_NEW(arena, LaidAggression, (size_t)everyone.count);
    Selector *followers = own ? FR_ARENA_NEW(arena, Selector, AGGRESSION_POOLS) : NULL;
    for (FrayUnitId id = 0; own && id < everyone.count; id++) {
        const Value *keys = fr_field(builder->placements[id].unit, UNIT_AGGRESSION);
        own[id] = fr_lay_aggression(builder, builder->encounter.aggression, keys);
    }
    for (int key = 0; followers && key < AGGRESSION_POOLS; key++) {
        followers[key] = select_followers(scripter, own, key);
    }
    return followers;
}

static void size_pools(Scripter *scripter, const Value *sizes, bool replaces)
{
    const FrayEncounter *encounter = &scripter->builder->encounter;
    for (FrayPoolId pool = 0; pool < encounter->pool_count; pool++) {
        const Value *size = fr_entry(sizes, encounter->pools[pool].name);
        const bool limited = size && size->number != FRAY_UNLIMITED;
        if (size || replaces) {
            fr_add_action(scripter, (Action){.kind = ACTION_SIZE_POOL,
                                             .who = ANYONE,
                                             .index = pool,
                                             .number = limited ? size->number : FRAY_MAX_UNITS});
        }
    }
}

void fr_build_limits(Scripter *scripter, const Value *aggression)
{
    Builder *builder = scripter->builder;
    if (!scripter->followers) {
        scripter->followers = find_followers(scripter);
    }
    const LaidAggression laid = fr_lay_aggression(builder, fr_default_aggression(), aggression);
    for (int key = 0; scripter->followers && key < AGGRESSION_POOLS; key++) {
        Changes changes = {.builder = builder};
        if ((laid.sets[key] || laid.replaces) && scripter->followers[key].count > 0) {
            fr_change_aggression(&changes, key, &laid.settings);
            fr_add_action(scripter, (Action){.kind = ACTION_LIMIT,
                                             .who = scripter->followers[key],
                                             .changes = changes.items,
                                             .change_count = changes.count});
        }
    }
    size_pools(scripter, laid.pools, laid.replaces);
}
