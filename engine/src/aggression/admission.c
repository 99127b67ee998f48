#include "aggression/admission.h"

#include "base/hints.h"

static bool claims_a_token(const Member *member)
{
    return member->claim.state == FRAY_CLAIM_GRANTED ||
           member->claim.state == FRAY_CLAIM_WINDING_UP;
}

bool fr_holds_token_on(const FrayCrowd *crowd, FrayUnitId unit, FrayUnitId target)
{
    const Member *member = &crowd->members[unit];
    const Token *tokens = fr_tokens_of(crowd, unit);
    for (int32_t i = member->used - 1; i >= 0; i--) {
        if (tokens[i].target == target) {
            return true;
        }
    }
    return claims_a_token(member) && member->claim.request.target == target;
}

bool fr_holds_token_of(const FrayCrowd *crowd, FrayUnitId unit, FrayPoolId pool)
{
    const Member *member = &crowd->members[unit];
    const Token *tokens = fr_tokens_of(crowd, unit);
    for (int32_t i = member->used - 1; i >= 0; i--) {
        if (tokens[i].pool == pool) {
            return true;
        }
    }
    return claims_a_token(member) && member->claim.request.pool == pool;
}

bool fr_is_within_lookahead(const FrayCrowd *crowd, FrayUnitId unit, FrayUnitId target)
{
    const Source *source = &crowd->sources[target];
    if (source->tokens.queued < source->limits.lookahead) {
        return true;
    }
    FrayUnitId id = source->queue.first;
    for (int32_t place = 1; id != unit && place < source->limits.lookahead; place++) {
        id = crowd->claim_links[id].next;
    }
    return id == unit;
}

bool fr_can_ever_fit(const FrayCrowd *crowd, FrayRequest request)
{
    const FrayLimits *limits = &crowd->sources[request.target].limits;
    return request.value <= limits->max_value && limits->max_attackers > 0 &&
           (request.pool == FRAY_NONE || crowd->commons->pool_sizes[request.pool] > 0) &&
           crowd->members[request.unit].used < crowd->def.tokens_each;
}

/* `loser`, if not NULL, is a token that would be taken away first: its holder's only one. */
static FR_ALWAYS FrayReason find_room(const FrayCrowd *crowd, FrayRequest request,
                                      const FrayRequest *loser)
{
    const Source *source = &crowd->sources[request.target];
    if (source->tokens.attackers - (loser != NULL) >= source->limits.max_attackers &&
        !fr_holds_token_on(crowd, request.unit, request.target)) {
        return FRAY_TOO_MANY_ATTACKERS;
    }
    const FrayClaim *own = &crowd->members[request.unit].claim;
    const bool trades = own->state == FRAY_CLAIM_GRANTED && own->request.target == request.target;
    const int64_t freed = (trades ? own->request.value : 0) + (loser ? loser->value : 0);
    if (source->limits.max_value != FRAY_UNLIMITED &&
        request.value - freed + source->tokens.held + source->tokens.cooling >
            source->limits.max_value) {
        return FRAY_TOO_MUCH_VALUE;
    }
    const FrayPoolId pool = request.pool;
    if (pool != FRAY_NONE &&
        crowd->commons->pool_holders[pool] - (loser && loser->pool == pool) >=
            crowd->commons->pool_sizes[pool] &&
        !fr_holds_token_of(crowd, request.unit, pool)) {
        return FRAY_POOL_FULL;
    }
    return FRAY_GRANTED;
}

/* Starving places are served oldest first, so two of them never block each other. */
static bool is_behind_a_starving_place(const FrayCrowd *crowd, FrayRequest request)
{
    if (crowd->commons->starving == 0) {
        return false;
    }
    for (FrayUnitId id = crowd->commons->arrivals.first; id != FRAY_NONE;
         id = crowd->arrival_links[id].next) {
        const Member *other = &crowd->members[id];
        const FrayRequest *theirs = &other->claim.request;
        const bool competes = theirs->target == request.target ||
                              (theirs->pool == request.pool && request.pool != FRAY_NONE);
        if (other->starving && competes) {
            return id != request.unit;
        }
    }
    return false;
}

/* A landed wind-up still has its room in a pool, but must not keep it from those who wait. */
static bool would_hog_its_pool(const FrayCrowd *crowd, FrayRequest request)
{
    const FrayPoolId pool = request.pool;
    if (pool == FRAY_NONE || crowd->members[request.unit].used == 0 ||
        crowd->commons->pool_holders[pool] < crowd->commons->pool_sizes[pool]) {
        return false;
    }
    for (FrayUnitId id = crowd->commons->arrivals.first; id != FRAY_NONE && id != request.unit;
         id = crowd->arrival_links[id].next) {
        if (crowd->members[id].claim.request.pool == pool) {
            return true;
        }
    }
    return false;
}

static bool is_considered(const FrayCrowd *crowd, FrayRequest request)
{
    const Member *member = &crowd->members[request.unit];
    return member->may_repeat || (member->starving && fr_is_queued_on(member, request.target)) ||
           (fr_is_within_lookahead(crowd, request.unit, request.target) &&
            !would_hog_its_pool(crowd, request));
}

FrayReason fr_admit_in_turn(const FrayCrowd *crowd, FrayRequest request)
{
    if (!fr_can_ever_fit(crowd, request)) {
        return FRAY_NEVER_FITS;
    }
    const FrayReason reason = find_room(crowd, request, NULL);
    if (reason != FRAY_GRANTED) {
        return reason;
    }
    return is_considered(crowd, request) && !is_behind_a_starving_place(crowd, request)
               ? FRAY_GRANTED
               : FRAY_OTHERS_FIRST;
}

/* The holder of least merit that can be robbed. Ties: the latest to be granted. */
FR_SELDOM static FrayUnitId find_victim(const FrayCrowd *crowd, FrayRequest request)
{
    const Source *source = &crowd->sources[request.target];
    int64_t most_merit = (int64_t)request.merit - source->limits.steal_margin;
    FrayUnitId victim = FRAY_NONE;
    for (FrayUnitId id = source->granted.first; id != FRAY_NONE; id = crowd->claim_links[id].next) {
        const Member *holder = &crowd->members[id];
        if (id != request.unit && holder->claim.state == FRAY_CLAIM_GRANTED && !holder->robbed &&
            holder->used == 0 && holder->claim.request.merit <= most_merit &&
            find_room(crowd, request, &holder->claim.request) == FRAY_GRANTED) {
            victim = id;
            most_merit = holder->claim.request.merit;
        }
    }
    return victim;
}

Admission fr_admit(const FrayCrowd *crowd, FrayRequest request)
{
    const FrayReason reason = fr_admit_in_turn(crowd, request);
    if (reason == FRAY_GRANTED || reason == FRAY_NEVER_FITS ||
        !crowd->sources[request.target].limits.steal || crowd->members[request.unit].may_repeat ||
        is_behind_a_starving_place(crowd, request)) {
        return (Admission){reason, FRAY_NONE};
    }
    const FrayUnitId victim = find_victim(crowd, request);
    return (Admission){victim == FRAY_NONE ? reason : FRAY_GRANTED, victim};
}

FrayReason fray_tokens_check(const FrayCrowd *crowd, FrayRequest request)
{
    const Member *member = &crowd->members[request.unit];
    request = fr_tidy_request(crowd, request);
    if (member->claim.state == FRAY_CLAIM_WINDING_UP) {
        return FRAY_HOLDER_UNABLE;
    }
    if (fr_claim_pays_for(member->claim, request)) {
        return FRAY_GRANTED;
    }
    return fr_admit(crowd, request).reason;
}
