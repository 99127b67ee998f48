/* Granting, queueing for, using and releasing tokens. */
#include "aggression/admission.h"
#include "base/numbers.h"

#include <assert.h>

static void tell(const FrayCrowd *crowd, FrayNoticeKind kind, FrayRequest request,
                 FrayReason reason)
{
    fr_notify(crowd, (FrayNotice){kind, request.unit, request.target, FRAY_NONE, false,
                                  request.value, reason});
}

/* Counts a token in (+1) or out (-1). At that moment its member must not be holding it. */
static FR_ALWAYS void count_token(FrayCrowd *crowd, FrayRequest token, int32_t change)
{
    FrayTokenSource *source = &crowd->sources[token.target].tokens;
    source->held += change * token.value;
    source->attackers += change * !fr_holds_token_on(crowd, token.unit, token.target);
    if (token.pool != FRAY_NONE && !fr_holds_token_of(crowd, token.unit, token.pool)) {
        int16_t *holders = &crowd->commons->pool_holders[token.pool];
        *holders = (int16_t)(*holders + change);
    }
}

static void give_back(FrayCrowd *crowd, FrayRequest token, bool cools, FrayReason reason)
{
    count_token(crowd, token, -1);
    int32_t *cooling = &crowd->sources[token.target].tokens.cooling;
    *cooling += fr_min(cools * token.value, INT32_MAX - *cooling);
    tell(crowd, FRAY_TOKEN_RELEASED, token, reason);
}

static void enqueue(FrayCrowd *crowd, FrayRequest request, bool at_front)
{
    Source *source = &crowd->sources[request.target];
    Chain *arrivals = &crowd->commons->arrivals;
    fr_chain_insert(&source->queue, crowd->claim_links, request.unit,
                    (FrayUnitId)(at_front ? source->queue.first : FRAY_NONE));
    fr_chain_insert(arrivals, crowd->arrival_links, request.unit,
                    (FrayUnitId)(at_front ? arrivals->first : FRAY_NONE));
    source->tokens.queued++;
    crowd->members[request.unit].claim = (FrayClaim){FRAY_CLAIM_QUEUED, request};
}

static void dequeue(FrayCrowd *crowd, FrayUnitId unit)
{
    Member *member = &crowd->members[unit];
    Source *source = &crowd->sources[member->claim.request.target];
    fr_chain_remove(&source->queue, crowd->claim_links, unit);
    fr_chain_remove(&crowd->commons->arrivals, crowd->arrival_links, unit);
    source->tokens.queued--;
    crowd->commons->starving -= member->starving;
    member->starving = false;
    member->passes = member->passed_in = 0;
    member->claim.state = FRAY_CLAIM_NONE;
}

static inline void hand_over(FrayCrowd *crowd, FrayRequest request, FrayClaimState state)
{
    count_token(crowd, request, +1);
    crowd->members[request.unit].claim.state = state;
    crowd->members[request.unit].claim.request = request;
    fr_chain_insert(&crowd->sources[request.target].granted, crowd->claim_links, request.unit,
                    FRAY_NONE);
}

void fr_tokens_impose(FrayCrowd *crowd, FrayClaim claim)
{
    if (claim.state == FRAY_CLAIM_QUEUED) {
        enqueue(crowd, claim.request, false);
    } else {
        hand_over(crowd, claim.request, claim.state);
    }
}

/* The token is still counted: the caller keeps it elsewhere, or gives it back. */
static FrayRequest detach_token(FrayCrowd *crowd, FrayUnitId unit)
{
    FrayClaim *claim = &crowd->members[unit].claim;
    fr_chain_remove(&crowd->sources[claim->request.target].granted, crowd->claim_links, unit);
    claim->state = FRAY_CLAIM_NONE;
    return claim->request;
}

void fr_tokens_revoke(FrayCrowd *crowd, FrayUnitId unit, FrayReason reason)
{
    const FrayClaimState state = crowd->members[unit].claim.state;
    if (state == FRAY_CLAIM_QUEUED) {
        dequeue(crowd, unit);
    } else if (state != FRAY_CLAIM_NONE) {
        give_back(crowd, detach_token(crowd, unit), state == FRAY_CLAIM_WINDING_UP, reason);
    }
}

static void note_pass(FrayCrowd *crowd, FrayUnitId id)
{
    Member *member = &crowd->members[id];
    member->passes += member->passed_in != crowd->commons->beat;
    member->passed_in = crowd->commons->beat;
    if (!member->starving &&
        member->passes >= crowd->sources[member->claim.request.target].limits.patience) {
        member->starving = true;
        crowd->commons->starving++;
    }
}

/* Only the places that are considered count as passed: the rest could not have been served. Nor
 * does a second attack in one turn pass anyone, as it ends with the first. */
FR_SELDOM static void note_passes(FrayCrowd *crowd, FrayRequest request)
{
    const Source *source = &crowd->sources[request.target];
    if (!crowd->members[request.unit].may_repeat ||
        !fr_holds_token_on(crowd, request.unit, request.target)) {
        int32_t places = source->limits.lookahead;
        for (FrayUnitId id = source->queue.first;
             id != FRAY_NONE && id != request.unit && places-- > 0;
             id = crowd->claim_links[id].next) {
            note_pass(crowd, id);
        }
    }
    if (request.pool == FRAY_NONE || fr_holds_token_of(crowd, request.unit, request.pool)) {
        return;
    }
    for (FrayUnitId id = crowd->commons->arrivals.first; id != FRAY_NONE && id != request.unit;
         id = crowd->arrival_links[id].next) {
        const FrayRequest *theirs = &crowd->members[id].claim.request;
        if (theirs->pool == request.pool && fr_is_within_lookahead(crowd, id, theirs->target)) {
            note_pass(crowd, id);
        }
    }
}

static void grant(FrayCrowd *crowd, FrayRequest request, FrayUnitId robbed, bool from_queue)
{
    if (crowd->commons->arrivals.first != FRAY_NONE) {
        note_passes(crowd, request);
    }
    if (crowd->members[request.unit].claim.state != FRAY_CLAIM_NONE) {
        fr_tokens_revoke(crowd, request.unit, FRAY_CHANGED_MIND);
    }
    FrayNotice notice = {FRAY_TOKEN_STOLEN, request.unit,  request.target, robbed,
                         from_queue,        request.value, FRAY_GRANTED};
    if (robbed != FRAY_NONE) {
        fr_notify(crowd, notice);
        fr_tokens_revoke(crowd, robbed, FRAY_STOLEN);
        enqueue(crowd, crowd->members[robbed].claim.request, true);
        crowd->members[robbed].robbed = true;
    }
    hand_over(crowd, request, FRAY_CLAIM_GRANTED);
    notice.kind = FRAY_TOKEN_GRANTED;
    fr_notify(crowd, notice);
}

static void serve_place(FrayCrowd *crowd, FrayUnitId id)
{
    const FrayRequest request = crowd->members[id].claim.request;
    if (fr_admit_in_turn(crowd, request) != FRAY_GRANTED) {
        return;
    }
    if (!crowd->def.is_able || crowd->def.is_able(crowd->def.context, id)) {
        grant(crowd, request, FRAY_NONE, true);
    } else {
        dequeue(crowd, id);
    }
}

/* Serving a starving place unblocks the rest, and those before it come first. */
static void serve_chain(FrayCrowd *crowd, const Chain *chain, const Link *links)
{
    for (FrayUnitId id = chain->first, next; id != FRAY_NONE; id = next) {
        next = links[id].next;
        const bool starving = crowd->members[id].starving;
        serve_place(crowd, id);
        if (starving && !crowd->members[id].starving) {
            next = chain->first;
        }
    }
}

void fr_tokens_serve_all(FrayCrowd *crowd)
{
    serve_chain(crowd, &crowd->commons->arrivals, crowd->arrival_links);
}

void fr_tokens_serve(FrayCrowd *crowd, FrayRequest after)
{
    if (after.pool != FRAY_NONE) {
        fr_tokens_serve_all(crowd);
    } else {
        serve_chain(crowd, &crowd->sources[after.target].queue, crowd->claim_links);
    }
}

FR_SELDOM static void deny(FrayCrowd *crowd, FrayRequest request, FrayReason reason)
{
    Member *member = &crowd->members[request.unit];
    if (fr_is_queued_on(member, request.target)) {
        member->claim.request = request;
    } else {
        fr_tokens_revoke(crowd, request.unit, FRAY_CHANGED_MIND);
        if (!member->may_repeat) {
            enqueue(crowd, request, false);
        }
    }
    tell(crowd, FRAY_TOKEN_DENIED, request, reason);
}

FrayReason fray_tokens_ask(FrayCrowd *crowd, FrayRequest request)
{
    const FrayClaim before = crowd->members[request.unit].claim;
    request = fr_tidy_request(crowd, request);
    if (before.state == FRAY_CLAIM_WINDING_UP) {
        return FRAY_HOLDER_UNABLE;
    }
    if (fr_claim_pays_for(before, request)) {
        return FRAY_GRANTED;
    }
    const Admission admission = fr_admit(crowd, request);
    if (admission.reason == FRAY_NEVER_FITS) {
        tell(crowd, FRAY_TOKEN_DENIED, request, admission.reason);
        return admission.reason;
    }
    if (admission.reason == FRAY_GRANTED) {
        grant(crowd, request, admission.robbed, false);
    } else {
        deny(crowd, request, admission.reason);
    }
    if (before.state != FRAY_CLAIM_NONE) {
        fr_tokens_serve(crowd, before.request);
    }
    if (admission.robbed != FRAY_NONE) {
        fr_tokens_serve(crowd, crowd->members[admission.robbed].claim.request);
    }
    return admission.reason;
}

static bool spend(FrayCrowd *crowd, FrayUnitId unit, FrayClaimState needed)
{
    Member *member = &crowd->members[unit];
    if (member->claim.state != needed) {
        return false;
    }
    assert(member->used < crowd->def.tokens_each);
    const FrayRequest token = detach_token(crowd, unit);
    fr_tokens_of(crowd, unit)[member->used++] = (Token){token.target, token.pool, token.value};
    member->robbed = false;
    return true;
}

bool fray_tokens_use(FrayCrowd *crowd, FrayUnitId unit)
{
    const bool used = spend(crowd, unit, FRAY_CLAIM_GRANTED);
    crowd->members[unit].may_repeat |= used;
    return used;
}

bool fray_tokens_wind_up(FrayCrowd *crowd, FrayUnitId unit)
{
    Member *member = &crowd->members[unit];
    if (member->claim.state != FRAY_CLAIM_GRANTED) {
        return false;
    }
    member->claim.state = FRAY_CLAIM_WINDING_UP;
    member->robbed = false;
    return true;
}

bool fray_tokens_land(FrayCrowd *crowd, FrayUnitId unit)
{
    return spend(crowd, unit, FRAY_CLAIM_WINDING_UP);
}

void fray_tokens_release(FrayCrowd *crowd, FrayUnitId unit)
{
    Member *member = &crowd->members[unit];
    while (member->used > 0) {
        const Token token = fr_tokens_of(crowd, unit)[--member->used];
        give_back(crowd, (FrayRequest){unit, token.target, token.pool, token.value, 0}, true,
                  FRAY_SPENT);
    }
    member->may_repeat = false;
}

void fray_tokens_withdraw(FrayCrowd *crowd, FrayUnitId unit, FrayReason reason)
{
    const FrayClaim claim = crowd->members[unit].claim;
    if (claim.state != FRAY_CLAIM_NONE) {
        fr_tokens_revoke(crowd, unit, reason);
        fr_tokens_serve(crowd, claim.request);
    }
}

void fray_tokens_promote(FrayCrowd *crowd, FrayUnitId unit)
{
    const FrayClaim claim = crowd->members[unit].claim;
    if (claim.state == FRAY_CLAIM_QUEUED) {
        dequeue(crowd, unit);
        enqueue(crowd, claim.request, true);
    }
}

void fray_tokens_set_merit(FrayCrowd *crowd, FrayUnitId unit, int32_t merit)
{
    crowd->members[unit].claim.request.merit = merit;
}

void fray_tokens_advance(FrayCrowd *crowd)
{
    crowd->commons->beat++;
    for (int32_t id = 0; id < crowd->def.members; id++) {
        Source *source = &crowd->sources[id];
        source->tokens.cooling -= fr_min(source->tokens.cooling, source->limits.recovery);
    }
    fr_tokens_serve_all(crowd);
}

FrayTokenSource fray_tokens_source(const FrayCrowd *crowd, FrayUnitId target)
{
    return crowd->sources[target].tokens;
}

FrayClaim fray_tokens_claim(const FrayCrowd *crowd, FrayUnitId unit)
{
    return crowd->members[unit].claim;
}

size_t fray_tokens_queue(const FrayCrowd *crowd, FrayUnitId target, FrayUnitId *units,
                         size_t capacity)
{
    const Source *source = &crowd->sources[target];
    FrayUnitId id = source->queue.first;
    for (size_t i = 0; i < capacity && id != FRAY_NONE; i++, id = crowd->claim_links[id].next) {
        units[i] = id;
    }
    return (size_t)source->tokens.queued;
}
