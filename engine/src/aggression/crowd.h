/* The inside of a crowd. All that changes is in one block with no pointers, so that a battle can
 * keep it in its own. */
#ifndef FRAY_AGGRESSION_CROWD_H
#define FRAY_AGGRESSION_CROWD_H

#include "aggression/chain.h"
#include "base/numbers.h"
#include "fray/aggression.h"

/* A member as a target. */
typedef struct Source {
    FrayLimits limits;
    FrayTokenSource tokens;
    FrayRing ring;
    Chain queue, granted; /* through `claim_links`; wind-ups are with the granted */
    Chain line, holders;  /* through `seat_links` */
} Source;

/* A member as an attacker. */
typedef struct Member {
    FrayClaim claim;
    FraySeat seat;
    int32_t used;              /* how many of its `tokens` */
    int32_t passes, passed_in; /* in how many beats its place was passed, and the latest */
    bool starving;             /* its place blocks every other grant */
    bool may_repeat;           /* it has used a token, so it may pass the queue */
    bool robbed;
    bool ready; /* to take a slot, if it waits for one */
} Member;

/* One that has been used. */
typedef struct Token {
    FrayUnitId target;
    FrayPoolId pool;
    int32_t value;
} Token;

typedef struct Commons {
    Chain arrivals; /* every queued member, longest waiting first: pools join the queues together */
    int32_t beat;   /* advances so far, from 1 */
    int32_t starving;
    int16_t pool_sizes[FRAY_MAX_POOLS], pool_holders[FRAY_MAX_POOLS];
} Commons;

struct FrayCrowd {
    FrayCrowdDef def;
    Commons *commons; /* these are the parts of the block */
    Source *sources;
    Member *members;
    Token *tokens; /* `tokens_each` for each member */
    Link *arrival_links, *claim_links, *seat_links;
};

/* A multiple of four, which is all the alignment that the block needs. */
size_t fr_crowd_size(const FrayCrowdDef *def);
/* Makes a new crowd in a zeroed block of that size. */
void fr_crowd_place(FrayCrowd *crowd, const FrayCrowdDef *def, void *block);

static inline void fr_crowd_size_pool(FrayCrowd *crowd, FrayPoolId pool, int32_t size)
{
    crowd->commons->pool_sizes[pool] = (int16_t)fr_clamp(size, 0, INT16_MAX);
}

static inline Token *fr_tokens_of(const FrayCrowd *crowd, FrayUnitId unit)
{
    return crowd->tokens + (ptrdiff_t)unit * crowd->def.tokens_each;
}

static inline void fr_notify(const FrayCrowd *crowd, FrayNotice notice)
{
    if (crowd->def.notify) {
        crowd->def.notify(crowd->def.context, &notice);
    }
}

/* If not, it is denied with FRAY_NEVER_FITS. */
bool fr_can_ever_fit(const FrayCrowd *crowd, FrayRequest request);
/* Gives a member a claim whatever the limits, for a crowd that starts in the middle of things.
 * It must have none. */
void fr_tokens_impose(FrayCrowd *crowd, FrayClaim claim);
/* Takes away a member's claim, if it has one, and serves nobody. */
void fr_tokens_revoke(FrayCrowd *crowd, FrayUnitId unit, FrayReason reason);
/* Grants what now fits in a target's queue, or in all of them if a pool has more room too. */
void fr_tokens_serve(FrayCrowd *crowd, FrayRequest after);
void fr_tokens_serve_all(FrayCrowd *crowd);

/* Seats a member that has no seat, whatever the limits and the line. */
void fr_ring_impose(FrayCrowd *crowd, FrayUnitId unit, FraySeat seat);

/* NULL if every count equals what it counts, or else what is wrong. */
const char *fr_crowd_broken_invariant(const FrayCrowd *crowd);

#endif
