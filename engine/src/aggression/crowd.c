/* A crowd's life, and what concerns both its tokens and its rings. */
#include "aggression/crowd.h"

#include "base/numbers.h"

#include <stdlib.h>

const FrayLimits fray_default_limits = {
    .max_attackers = 2,
    .max_value = FRAY_UNLIMITED,
    .recovery = FRAY_UNLIMITED,
    .lookahead = 1,
    .patience = 3,
    .steal_margin = 25,
    .capacity = FRAY_UNLIMITED,
};

size_t fr_crowd_size(const FrayCrowdDef *def)
{
    const size_t tokens = (size_t)fr_max(def->tokens_each, 1) * sizeof(Token);
    return sizeof(Commons) +
           (size_t)def->members * (sizeof(Source) + sizeof(Member) + tokens + 3 * sizeof(Link));
}

void fr_crowd_place(FrayCrowd *crowd, const FrayCrowdDef *def, void *block)
{
    crowd->def = *def;
    crowd->def.tokens_each = fr_max(def->tokens_each, 1);
    crowd->commons = block;
    crowd->sources = (Source *)(crowd->commons + 1);
    crowd->members = (Member *)(crowd->sources + def->members);
    crowd->tokens = (Token *)(crowd->members + def->members);
    crowd->arrival_links = (Link *)fr_tokens_of(crowd, (FrayUnitId)def->members);
    crowd->claim_links = crowd->arrival_links + def->members;
    crowd->seat_links = crowd->claim_links + def->members;

    crowd->commons->arrivals = EMPTY_CHAIN;
    crowd->commons->beat = 1;
    for (int32_t pool = 0; pool < def->pool_count; pool++) {
        fr_crowd_size_pool(crowd, (FrayPoolId)pool, def->pool_sizes[pool]);
    }
    for (int32_t id = 0; id < def->members; id++) {
        Source *source = &crowd->sources[id];
        source->limits = fray_default_limits;
        source->queue = source->granted = source->line = source->holders = EMPTY_CHAIN;
        crowd->members[id].seat.target = FRAY_NONE;
    }
}

FrayCrowd *fray_crowd_new(const FrayCrowdDef *def)
{
    if (def->members < 0 || def->members > INT16_MAX || def->tokens_each < 0 ||
        def->tokens_each > 2 * FRAY_MAX_POINTS || def->pool_count < 0 ||
        def->pool_count > FRAY_MAX_POOLS) {
        return NULL;
    }
    FrayCrowd *crowd = calloc(1, sizeof *crowd + fr_crowd_size(def));
    if (crowd) {
        fr_crowd_place(crowd, def, crowd + 1);
    }
    return crowd;
}

void fray_crowd_free(FrayCrowd *crowd)
{
    free(crowd);
}

void fray_crowd_set_limits(FrayCrowd *crowd, FrayUnitId target, const FrayLimits *limits)
{
    crowd->sources[target].limits = *limits;
}

void fray_crowd_remove(FrayCrowd *crowd, FrayUnitId member)
{
    const Source *source = &crowd->sources[member];
    while (source->line.first != FRAY_NONE) {
        fray_ring_leave(crowd, source->line.first, FRAY_TARGET_DIED);
    }
    while (source->holders.first != FRAY_NONE) {
        fray_ring_leave(crowd, source->holders.first, FRAY_TARGET_DIED);
    }
    fray_ring_leave(crowd, member, FRAY_HOLDER_DIED);
    /* The queue goes first, so that nobody in it is served as the holders leave. */
    while (source->queue.first != FRAY_NONE) {
        fr_tokens_revoke(crowd, source->queue.first, FRAY_TARGET_DIED);
    }
    fray_tokens_withdraw(crowd, member, FRAY_HOLDER_DIED);
    while (source->granted.first != FRAY_NONE) {
        fray_tokens_withdraw(crowd, source->granted.first, FRAY_TARGET_DIED);
    }
}
