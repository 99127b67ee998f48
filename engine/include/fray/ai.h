/* Asking the AI what it would do and why, and supplying a brain of your own. */
#ifndef FRAY_AI_H
#define FRAY_AI_H

#include "fray/view.h"

/* What settled a decision. */
typedef enum FrayRule {
    FRAY_RULE_OWN_BRAIN,  /* a program's own brain decided */
    FRAY_RULE_CANNOT_ACT, /* it is dead or has no points left, or the battle is over */
    FRAY_RULE_STUNNED,
    FRAY_RULE_RESTING,
    FRAY_RULE_WINDING_UP,      /* its wind-up lands before it decides anything else */
    FRAY_RULE_UNAWARE,         /* a sentry that has not been alerted keeps to its routine */
    FRAY_RULE_ATTACK_NEAREST,  /* the nearest foe that it can attack from where it stands */
    FRAY_RULE_ATTACK_KEPT,     /* by straight line, it attacks only the target that it keeps */
    FRAY_RULE_WALK_TO_NEAREST, /* a cheapest path toward its target */
    FRAY_RULE_GO_ROUND,        /* units are in the way: round them to a tile to attack from */
    FRAY_RULE_CLOSE_IN,        /* no way round: as close as it can */
    FRAY_RULE_NO_WAY_THERE, /* the target can't be walked to: a tile to attack from, or the closest
                             */
    FRAY_RULE_WAIT_TO_ATTACK,  /* in position, but short of points or cooling down */
    FRAY_RULE_WALK_TO_GOAL,    /* nothing to attack, and it has a `goal` */
    FRAY_RULE_ROOTED,          /* nothing to attack, and its `move` is 0 */
    FRAY_RULE_OVERWATCH,       /* it would have held, and it has `overwatch` */
    FRAY_RULE_USE_TOKEN,       /* it attacks the target on which it holds a token */
    FRAY_RULE_CLOSE_TO_ATTACK, /* it has a token, and moves to where it can use it */
    FRAY_RULE_TAKE_SLOT,       /* it has a slot, but no token yet, and moves to it */
    FRAY_RULE_WAIT_FOR_TOKEN,
    FRAY_RULE_WAIT_FOR_SLOT,
    FRAY_RULE_BIDE,      /* it can't attack in this turn, and enough others are close */
    FRAY_RULE_STEP_BACK, /* it has been rotated out of the ring */
    FRAY_RULE_HUNT,      /* toward where its target was last seen */
    FRAY_RULE_SEARCH,    /* it knows of no foe, and goes to look */
    FRAY_RULE_COUNT,
} FrayRule;

typedef struct FrayDecision {
    FrayOrder order;
    FrayUnitId target; /* whom it is after, or FRAY_NONE */
    FrayRule rule;
} FrayDecision;

/* A brain is asked for one order at a time, for one unit, with its side's view. If the order is
 * illegal, or is not for that unit, an `order_refused` event says why and the unit holds. */
struct FrayBrain {
    const char *name; /* for `brain:` in an encounter */
    FrayDecision (*decide)(const FrayView *view, FrayUnitId unit, void *context);
    void *context;
};

/* What the unit's brain would do now or, out of its turn, if its turn began now.
 * It is the call that fray_battle_step makes, and changes nothing. Given a spectator's view, the
 * brain gets its own side's. */
FrayDecision fray_decide(const FrayView *view, FrayUnitId unit);
/* The same, as if the unit's brain were the chaser: for a brain to fall back on. */
FrayDecision fray_decide_as_chaser(const FrayView *view, FrayUnitId unit);

/* What became of one foe in a decision. */
typedef enum FrayVerdict {
    FRAY_FOE_CHOSEN,
    FRAY_FOE_DEAD,
    FRAY_FOE_NOT_ATTACKABLE, /* another could be attacked, and this one couldn't: see `obstacle` */
    FRAY_FOE_UNREACHABLE,    /* it can't be walked to */
    FRAY_FOE_FARTHER,
    FRAY_FOE_HEALTHIER, /* as near, but has more hp */
    FRAY_FOE_LATER,     /* a tie, lost on unit order */
    FRAY_FOE_NOT_KEPT,  /* the unit keeps to an earlier target */
    FRAY_FOE_DENIED,    /* it was asked about first, but had no token or slot: see `denial` */
    FRAY_FOE_UNSEEN,    /* its side doesn't know where it is; its distances are FRAY_NONE */
    FRAY_FOE_IGNORED,   /* the rule or brain that decided doesn't compare foes */
    FRAY_VERDICT_COUNT,
} FrayVerdict;

typedef struct FrayFoeReport {
    FrayUnitId foe;
    FrayVerdict verdict;
    int32_t straight;     /* points */
    int32_t walking;      /* points, or FRAY_NONE if it is dead or there is no way */
    FrayRefusal obstacle; /* why it can't be attacked from here, or FRAY_ALLOWED */
    FrayReason denial;    /* why it would get no token or slot on this foe, or FRAY_GRANTED */
} FrayFoeReport;

typedef struct FrayExplanation {
    FrayUnitId unit;
    FrayDecision decision;
    FrayRefusal refusal; /* FRAY_ALLOWED unless a program's brain gave an illegal order */
    bool claims;         /* it first gives `claim`, in the same step */
    FrayOrder claim;
    FrayReason denial; /* why it waits for a token or a slot; else FRAY_GRANTED */
    bool random;       /* another seed or round might give another order under the same rule */
    FrayPath path;     /* of a move; else empty */
    size_t foe_count;
    FrayFoeReport foes[]; /* in unit order */
} FrayExplanation;

/* Makes the decision of fray_decide, and keeps its reasons. NULL if memory runs out. */
FrayExplanation *fray_explain(const FrayView *view, FrayUnitId unit);
void fray_explanation_free(FrayExplanation *explanation);

/* Words for programs, such as "go_round", and for people. */
const char *fray_rule_name(FrayRule rule);
const char *fray_rule_text(FrayRule rule);
const char *fray_verdict_name(FrayVerdict verdict);
/* Why the foe was chosen or passed over, in a few words. */
const char *fray_foe_report_text(const FrayFoeReport *report);

/* The order, the rule, each foe, and the path drawn on the board. The view must be as it was. */
void fray_explanation_write_text(const FrayView *view, const FrayExplanation *explanation,
                                 FrayText *out);
/* The same as one JSON object on one line, with no newline. */
void fray_explanation_write_json(const FrayView *view, const FrayExplanation *explanation,
                                 FrayText *out);

/* The position as a test file that passes, expecting what the unit would do now. It plays its
 * draft once, so it may call brains. */
void fray_view_write_test(const FrayView *view, FrayUnitId unit, FrayText *out);

#endif
