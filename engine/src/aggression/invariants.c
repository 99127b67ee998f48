/* A crowd's counts, counted again the slow way. */
#include "aggression/admission.h"

#include <string.h>

static void count_member(const FrayCrowd *crowd, FrayUnitId id, FrayUnitId target,
                         FrayTokenSource *tokens, FrayRing *ring)
{
    const Member *member = &crowd->members[id];
    tokens->attackers += fr_holds_token_on(crowd, id, target);
    if (fr_is_queued_on(member, target)) {
        tokens->queued++;
    } else if (member->claim.state != FRAY_CLAIM_NONE && member->claim.request.target == target) {
        tokens->held += member->claim.request.value;
    }
    for (int32_t i = 0; i < member->used; i++) {
        const Token *token = &fr_tokens_of(crowd, id)[i];
        tokens->held += token->target == target ? token->value : 0;
    }
    if (member->seat.target == target) {
        ring->holders += member->seat.state == FRAY_SEAT_TAKEN;
        ring->weight += member->seat.weight;
        ring->waiting += member->seat.state == FRAY_SEAT_WAITING;
        ring->ready += member->ready;
    }
}

static int32_t length_of(Chain chain, const Link *links)
{
    int32_t length = 0;
    for (FrayUnitId id = chain.first; id != FRAY_NONE; id = links[id].next) {
        length++;
    }
    return length;
}

static const char *check_source(const FrayCrowd *crowd, FrayUnitId target)
{
    const Source *source = &crowd->sources[target];
    FrayTokenSource tokens = {.cooling = source->tokens.cooling};
    FrayRing ring = {0};
    for (int32_t id = 0; id < crowd->def.members; id++) {
        count_member(crowd, (FrayUnitId)id, target, &tokens, &ring);
    }
    if (memcmp(&tokens, &source->tokens, sizeof tokens) != 0 ||
        tokens.queued != length_of(source->queue, crowd->claim_links)) {
        return "a token source's counts are wrong";
    }
    if (memcmp(&ring, &source->ring, sizeof ring) != 0 ||
        ring.holders != length_of(source->holders, crowd->seat_links) ||
        ring.waiting != length_of(source->line, crowd->seat_links)) {
        return "a ring's counts are wrong";
    }
    const FraySeat *seat = &crowd->members[target].seat;
    if (seat->state == FRAY_SEAT_TAKEN &&
        fray_ring_holder(crowd, seat->target, seat->slot) != target) {
        return "two members hold one slot";
    }
    return NULL;
}

static const char *check_commons(const FrayCrowd *crowd)
{
    int32_t queued = 0;
    int32_t starving = 0;
    int16_t holders[FRAY_MAX_POOLS] = {0};
    for (int32_t id = 0; id < crowd->def.members; id++) {
        queued += crowd->sources[id].tokens.queued;
        starving += crowd->members[id].starving;
        for (int32_t pool = 0; pool < crowd->def.pool_count; pool++) {
            if (fr_holds_token_of(crowd, (FrayUnitId)id, (FrayPoolId)pool)) {
                holders[pool]++;
            }
        }
    }
    const Commons *commons = crowd->commons;
    if (queued != length_of(commons->arrivals, crowd->arrival_links) ||
        starving != commons->starving) {
        return "the list of all queued members is wrong";
    }
    return memcmp(holders, commons->pool_holders, sizeof holders) != 0 ? "a pool's count is wrong"
                                                                       : NULL;
}

const char *fr_crowd_broken_invariant(const FrayCrowd *crowd)
{
    const char *broken = check_commons(crowd);
    for (int32_t id = 0; !broken && id < crowd->def.members; id++) {
        broken = check_source(crowd, (FrayUnitId)id);
    }
    return broken;
}
