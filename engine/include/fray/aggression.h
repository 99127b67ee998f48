/* Limiting who crowds and hits a target: a token source and a ring for each member of a crowd.
 *
 * This knows nothing of grids or turns. Battles use it, and a real-time game can use it alone.
 * Members are numbered from 0, and any of them may be both an attacker and a target.
 *
 *     ask --> queued --> granted --use--> used --release--> cooling --advance--> free
 *       `---------------^    `--wind_up--> winding up --land--^
 */
#ifndef FRAY_AGGRESSION_H
#define FRAY_AGGRESSION_H

#include "fray/base.h"

enum {
    FRAY_UNLIMITED = INT32_MAX,
    FRAY_MAX_VALUE = 1000, /* of one token, and the most that one member may weigh */
    FRAY_MAX_POOLS = 32,
};

/* An index into a crowd's pools, or FRAY_NONE. */
typedef int16_t FrayPoolId;

/* What one target allows. Start from fray_default_limits, as 0 allows nothing. */
typedef struct FrayLimits {
    int32_t max_attackers; /* members that hold tokens on it at once */
    int32_t max_value;     /* of held tokens, plus cooling value */
    int32_t recovery;      /* cooling value that each advance frees */
    int32_t lookahead;     /* queue places considered for a grant; 1 is first come, first served */
    int32_t patience;      /* advances in which a place may be passed before it blocks all others */
    int32_t steal_margin;  /* how much more merit a thief needs */
    int32_t capacity;      /* of the ring, by weight */
    bool steal;
    bool rotate; /* those who wait for the ring are admitted in order */
} FrayLimits;

/* Two attackers at once, first come, first served, and no other limit. */
extern const FrayLimits fray_default_limits;

typedef enum FrayReason {
    FRAY_GRANTED,
    /* Why a token is denied. */
    FRAY_TOO_MANY_ATTACKERS,
    FRAY_TOO_MUCH_VALUE,
    FRAY_POOL_FULL,
    FRAY_OTHERS_FIRST, /* a slot too */
    FRAY_NEVER_FITS, /* a limit is too low for it, or it has used `tokens_each`; it doesn't queue */
    /* Why a slot is. */
    FRAY_RING_FULL,
    FRAY_NO_FREE_SLOT,
    FRAY_MUST_STEP_BACK,
    /* Why either is given up. */
    FRAY_SPENT,
    FRAY_EXPIRED,
    FRAY_STOLEN,
    FRAY_CHANGED_MIND, /* it turned to another target or attack */
    FRAY_HOLDER_DIED,
    FRAY_HOLDER_STUNNED,
    FRAY_HOLDER_DISPLACED,
    FRAY_HOLDER_UNABLE,
    FRAY_TARGET_DIED,
    FRAY_OUT_OF_REACH,
    FRAY_CROWDED_OUT,  /* the same, because an ally has moved */
    FRAY_LINE_BLOCKED, /* a wind-up whose target is still in range */
    FRAY_ROTATED,
    FRAY_SLOT_MOVED, /* it takes another at once, if there is one */
    FRAY_REASON_COUNT,
} FrayReason;

/* A word for programs, such as "max_attackers", and a few for people. */
const char *fray_reason_name(FrayReason reason);
const char *fray_reason_text(FrayReason reason);

typedef enum FrayNoticeKind {
    FRAY_TOKEN_GRANTED,
    FRAY_TOKEN_DENIED,
    FRAY_TOKEN_RELEASED,
    FRAY_TOKEN_STOLEN, /* the loser's release and the thief's grant follow */
    FRAY_SLOT_TAKEN,
    FRAY_SLOT_RELEASED,
} FrayNoticeKind;

/* Something that has just happened in a crowd. */
typedef struct FrayNotice {
    FrayNoticeKind kind;
    FrayUnitId unit, target;
    FrayUnitId robbed; /* of a theft */
    bool from_queue;   /* a grant that its holder was not asking for just now */
    int32_t value;     /* the token's value, or the slot's number */
    FrayReason reason; /* of a denial or a release */
} FrayNotice;

typedef struct FrayCrowdDef {
    int32_t members;           /* up to INT16_MAX */
    int32_t tokens_each;       /* the most that one member may use before a release; 0 means 1 */
    const int32_t *pool_sizes; /* how many members may hold tokens of each pool at once */
    int32_t pool_count;
    /* Both may be NULL. They may read the crowd and change its rings, but not its tokens. */
    void (*notify)(void *context, const FrayNotice *notice);
    /* Asked just before a grant from the queue. If false, the member loses its place instead. */
    bool (*is_able)(void *context, FrayUnitId unit);
    void *context;
} FrayCrowdDef;

typedef struct FrayCrowd FrayCrowd;

/* Every member starts with the default limits. No later call allocates.
 * NULL if memory runs out, or a number is out of range. */
FrayCrowd *fray_crowd_new(const FrayCrowdDef *def);
/* NULL is allowed. */
void fray_crowd_free(FrayCrowd *crowd);
/* Takes nothing back: tighter limits bind the next grant or admission. */
void fray_crowd_set_limits(FrayCrowd *crowd, FrayUnitId target, const FrayLimits *limits);
/* For a death: all that the member holds or waits for goes, and all that others have on it.
 * Used tokens stay held until they are released. */
void fray_crowd_remove(FrayCrowd *crowd, FrayUnitId member);

typedef struct FrayRequest {
    FrayUnitId unit, target;
    FrayPoolId pool; /* one that the crowd lacks is none */
    int32_t value;   /* held to 0..FRAY_MAX_VALUE */
    int32_t merit;   /* how well it is placed, for stealing; in a battle, its chance to hit */
} FrayRequest;

/* A member has one claim at most, beside the tokens that it has used. */
typedef enum FrayClaimState {
    FRAY_CLAIM_NONE,
    FRAY_CLAIM_QUEUED,
    FRAY_CLAIM_GRANTED, /* not yet used: it pays for any attack of no greater value */
    FRAY_CLAIM_WINDING_UP,
} FrayClaimState;

typedef struct FrayClaim {
    FrayClaimState state;
    FrayRequest request; /* means nothing if there is no claim */
} FrayClaim;

/* What fray_tokens_ask would answer. */
FrayReason fray_tokens_check(const FrayCrowd *crowd, FrayRequest request);
/* Grants a token, or steals one, or else joins the queue. Asking again keeps a place; asking about
 * another target gives it up. A member that has used a token, and not yet released it, may pass the
 * queue but never joins it. One that is winding up is refused, and keeps its token. */
FrayReason fray_tokens_ask(FrayCrowd *crowd, FrayRequest request);
/* These two need a granted token, and without one do nothing and return false. Neither kind can be
 * stolen. */
bool fray_tokens_use(FrayCrowd *crowd, FrayUnitId unit);
bool fray_tokens_wind_up(FrayCrowd *crowd, FrayUnitId unit);
/* A wind-up's token becomes a used one, but gives no right to pass the queue. False if it has none.
 */
bool fray_tokens_land(FrayCrowd *crowd, FrayUnitId unit);
/* Gives back its used tokens, whose value starts to cool. The next advance serves the queue. */
void fray_tokens_release(FrayCrowd *crowd, FrayUnitId unit);
/* Gives up its claim, if it has one, and serves the queue at once. Only a wind-up's value cools. */
void fray_tokens_withdraw(FrayCrowd *crowd, FrayUnitId unit, FrayReason reason);
/* Moves a queued member to the front. */
void fray_tokens_promote(FrayCrowd *crowd, FrayUnitId unit);
void fray_tokens_set_merit(FrayCrowd *crowd, FrayUnitId unit, int32_t merit);
/* One round, or one beat of your clock: frees cooling value, then serves every queue. */
void fray_tokens_advance(FrayCrowd *crowd);

typedef struct FrayTokenSource {
    int32_t attackers, queued; /* members */
    int32_t held, cooling;     /* value */
} FrayTokenSource;

FrayTokenSource fray_tokens_source(const FrayCrowd *crowd, FrayUnitId target);
FrayClaim fray_tokens_claim(const FrayCrowd *crowd, FrayUnitId unit);
/* Who waits for a token on the target, first in line first. Stores at most `capacity`, and returns
 * how many there are. */
size_t fray_tokens_queue(const FrayCrowd *crowd, FrayUnitId target, FrayUnitId *units,
                         size_t capacity);

/* A member holds one slot, or waits for one ring, or neither. What a slot's number means is yours
 * to say: an angle, or a tile. A ring gives each number to one member at a time. */
typedef enum FraySeatState { FRAY_SEAT_NONE, FRAY_SEAT_WAITING, FRAY_SEAT_TAKEN } FraySeatState;

typedef struct FraySeat {
    FraySeatState state;
    FrayUnitId target; /* FRAY_NONE if it has no seat */
    int32_t weight, slot;
} FraySeat;

/* Whether the ring would admit the member. An empty ring admits any weight. */
FrayReason fray_ring_check(const FrayCrowd *crowd, FrayUnitId unit, FrayUnitId target,
                           int32_t weight);
/* Takes the slot if it is free and the member is admitted, giving up any other that it had. */
FrayReason fray_ring_take(FrayCrowd *crowd, FrayUnitId unit, FrayUnitId target, int32_t weight,
                          int32_t slot);
/* Joins the line for the ring, or keeps its place there. A member that is not `ready`, as when no
 * slot is near it, holds up nobody behind it. */
void fray_ring_wait(FrayCrowd *crowd, FrayUnitId unit, FrayUnitId target, bool ready);
/* Gives up its slot, or its place in the line, if it has either. */
void fray_ring_leave(FrayCrowd *crowd, FrayUnitId unit, FrayReason reason);

typedef struct FrayRing {
    int32_t holders, weight;
    int32_t waiting, ready; /* members in its line, and those of them that are ready */
} FrayRing;

FrayRing fray_ring_of(const FrayCrowd *crowd, FrayUnitId target);
FraySeat fray_ring_seat(const FrayCrowd *crowd, FrayUnitId unit);
/* FRAY_NONE if the slot is free. */
FrayUnitId fray_ring_holder(const FrayCrowd *crowd, FrayUnitId target, int32_t slot);

#endif
