/* Whether a request for a token can be granted. Nothing here changes a crowd. */
#ifndef FRAY_AGGRESSION_ADMISSION_H
#define FRAY_AGGRESSION_ADMISSION_H

#include "aggression/crowd.h"

typedef struct Admission {
    FrayReason reason;
    FrayUnitId robbed; /* whose token it takes, or FRAY_NONE */
} Admission;

/* For a request that the member's own token doesn't pay for. */
Admission fr_admit(const FrayCrowd *crowd, FrayRequest request);
/* The same, without stealing. */
FrayReason fr_admit_in_turn(const FrayCrowd *crowd, FrayRequest request);

static inline FrayRequest fr_tidy_request(const FrayCrowd *crowd, FrayRequest request)
{
    request.value = fr_clamp(request.value, 0, FRAY_MAX_VALUE);
    request.pool =
        (FrayPoolId)(request.pool < crowd->def.pool_count ? fr_max(request.pool, FRAY_NONE)
                                                          : FRAY_NONE);
    return request;
}

static inline bool fr_claim_pays_for(FrayClaim claim, FrayRequest request)
{
    return claim.state == FRAY_CLAIM_GRANTED && claim.request.target == request.target &&
           claim.request.value >= request.value &&
           (request.pool == FRAY_NONE || request.pool == claim.request.pool);
}

static inline bool fr_is_queued_on(const Member *member, FrayUnitId target)
{
    return member->claim.state == FRAY_CLAIM_QUEUED && member->claim.request.target == target;
}

/* Whether the member holds any token on the target, or any of the pool. */
bool fr_holds_token_on(const FrayCrowd *crowd, FrayUnitId unit, FrayUnitId target);
bool fr_holds_token_of(const FrayCrowd *crowd, FrayUnitId unit, FrayPoolId pool);

/* Whether its place in the target's queue, or the one that it would get, is considered. */
bool fr_is_within_lookahead(const FrayCrowd *crowd, FrayUnitId unit, FrayUnitId target);

#endif
