/* Asking for a slot and a token, for a unit that the target's limits bind. */
#ifndef FRAY_RULES_CLAIMS_H
#define FRAY_RULES_CLAIMS_H

#include "model/battle.h"

/* Claims and guards cost nothing, so only this ends the turn of a brain that does nothing else. */
enum { MOST_CLAIMS_IN_A_ROW = 16 };

/* What a claim would come to. */
typedef struct Prospect {
    FrayRequest request;
    FrayAttackId attack;
    Cell tile;          /* to attack from: a slot, for melee. 0 if there is none */
    bool within_a_move; /* of that tile */
    bool in_time;       /* it could attack in this turn, so it would ask for a token */
    FrayReason slot, token;
} Prospect;

/* For a harmful attack that is ready. */
Prospect fr_prospect(const FrayView *view, FrayUnitId id, FrayUnitId target, FrayAttackId attack);

static inline FrayReason fr_denial(const Prospect *prospect)
{
    return prospect->slot != FRAY_GRANTED ? prospect->slot : prospect->token;
}

static inline bool fr_is_granted(const Prospect *prospect)
{
    return prospect->in_time && fr_denial(prospect) == FRAY_GRANTED;
}

/* The prospect of the worthiest of these attacks that would be granted; or else of the worthiest
 * that would get furthest. There must be at least one. */
Prospect fr_best_prospect(const FrayView *view, FrayUnitId id, FrayUnitId target,
                          AttackSet attacks);

/* Those of the attacks that the target's limits could ever allow. */
AttackSet fr_askable_attacks(const FrayView *view, FrayUnitId id, FrayUnitId target,
                             AttackSet attacks);

/* Whether a unit that has no token takes its slot, and waits there. Where slots are not scarce it
 * leaves them to those with tokens, and waits outside. */
bool fr_waits_in_slot(const FrayView *view, const Prospect *prospect);

/* Whether an order that names its attack, and is legal in every other way, would be granted. */
bool fr_may_attack_at_once(const FrayView *view, const FrayOrder *order);
/* For an attack order that is legal in every other way. Unless its attack was `named`, another
 * may take the place of one that would be denied. */
FrayRefusal fr_check_permission(const FrayView *view, FrayOrder *order, bool named);
/* Gets what a checked attack order needs. Returns whether that includes a token. */
bool fr_claim_to_attack(FrayBattle *battle, const FrayOrder *order);

/* For a claim on a living target. Fills in the attack. */
FrayRefusal fr_check_claim(const FrayView *view, FrayOrder *order);
void fr_claim(FrayBattle *battle, const FrayOrder *order);

/* For an attack made from `tile`. */
FrayRequest fr_request(const FrayView *view, FrayUnitId id, FrayUnitId target, FrayAttackId attack,
                       Cell tile);
/* Joins the line for a ring or keeps its place there; or leaves it, if it is too far off. */
void fr_wait_for_slot(FrayBattle *battle, FrayUnitId id, FrayUnitId target);

#endif
