/* Orders: the only way to change a battle. */
#ifndef FRAY_ORDER_H
#define FRAY_ORDER_H

#include "fray/encounter.h"

typedef enum FrayOrderKind {
    FRAY_ORDER_HOLD,      /* `g hold`: ends one unit's actions for this turn, or its walk */
    FRAY_ORDER_MOVE,      /* `K move 4,2`; in real time it only starts the walk */
    FRAY_ORDER_ATTACK,    /* `K attack g1`, `K attack g1 with sword strong up-left`; healing too */
    FRAY_ORDER_DODGE,     /* `K dodge 5,1` */
    FRAY_ORDER_OVERWATCH, /* `K overwatch` */
    FRAY_ORDER_CLAIM,     /* `g claim K`, `g claim K with club`: asks for a slot and a token */
    FRAY_ORDER_GUARD,     /* `K guard up`, `K guard none` */
    FRAY_ORDER_END,       /* `end`: ends the turn */
    FRAY_ORDER_CONCEDE,   /* `concede`: the side whose turn it is leaves the battle */
    FRAY_ORDER_WAIT,      /* `wait 2.5`: lets real time pass, until combat starts */
} FrayOrderKind;

/* Fields that a kind doesn't use are ignored. */
typedef struct FrayOrder {
    FrayOrderKind kind;
    FrayUnitId unit;
    FrayUnitId target;
    FrayAttackId attack; /* FRAY_NONE takes the best that can be used on the target */
    FrayTile to;
    FrayBlow blow; /* a directional attack with none is quick and `left`. A guard is `direction` */
    int32_t ticks;
} FrayOrder;

/* An order of any kind, with nothing else filled in. */
static inline FrayOrder fray_order_of(FrayOrderKind kind, FrayUnitId unit)
{
    const FrayOrder order = {
        kind, unit, FRAY_NONE, FRAY_NONE, {0, 0}, {FRAY_QUICK, FRAY_NO_DIRECTION}, 0,
    };
    return order;
}

static inline FrayOrder fray_order_hold(FrayUnitId unit)
{
    return fray_order_of(FRAY_ORDER_HOLD, unit);
}

static inline FrayOrder fray_order_move(FrayUnitId unit, FrayTile to)
{
    FrayOrder order = fray_order_of(FRAY_ORDER_MOVE, unit);
    order.to = to;
    return order;
}

static inline FrayOrder fray_order_dodge(FrayUnitId unit, FrayTile to)
{
    FrayOrder order = fray_order_move(unit, to);
    order.kind = FRAY_ORDER_DODGE;
    return order;
}

static inline FrayOrder fray_order_attack(FrayUnitId unit, FrayUnitId target, FrayAttackId attack)
{
    FrayOrder order = fray_order_of(FRAY_ORDER_ATTACK, unit);
    order.target = target;
    order.attack = attack;
    return order;
}

static inline FrayOrder fray_order_blow(FrayUnitId unit, FrayUnitId target, FrayAttackId attack,
                                        FrayBlow blow)
{
    FrayOrder order = fray_order_attack(unit, target, attack);
    order.blow = blow;
    return order;
}

static inline FrayOrder fray_order_claim(FrayUnitId unit, FrayUnitId target, FrayAttackId attack)
{
    FrayOrder order = fray_order_attack(unit, target, attack);
    order.kind = FRAY_ORDER_CLAIM;
    return order;
}

static inline FrayOrder fray_order_overwatch(FrayUnitId unit)
{
    return fray_order_of(FRAY_ORDER_OVERWATCH, unit);
}

static inline FrayOrder fray_order_guard(FrayUnitId unit, FrayDirection direction)
{
    FrayOrder order = fray_order_of(FRAY_ORDER_GUARD, unit);
    order.blow.direction = direction;
    return order;
}

static inline FrayOrder fray_order_end(void)
{
    return fray_order_of(FRAY_ORDER_END, FRAY_NONE);
}

static inline FrayOrder fray_order_concede(void)
{
    return fray_order_of(FRAY_ORDER_CONCEDE, FRAY_NONE);
}

static inline FrayOrder fray_order_wait(int32_t ticks)
{
    FrayOrder order = fray_order_of(FRAY_ORDER_WAIT, FRAY_NONE);
    order.ticks = ticks;
    return order;
}

/* Why an order is illegal. */
typedef enum FrayRefusal {
    FRAY_ALLOWED,
    FRAY_BATTLE_OVER,
    FRAY_NO_SUCH_ORDER,
    FRAY_NO_SUCH_UNIT,
    FRAY_UNIT_DEAD,
    FRAY_NOT_ITS_TURN,
    FRAY_NOT_ITS_UNIT, /* a brain gave an order that is not for the unit it was asked about */
    FRAY_TOO_FEW_POINTS,
    FRAY_CANNOT_MOVE, /* its `move` is 0 */
    FRAY_OFF_THE_MAP,
    FRAY_TILE_BLOCKED,
    FRAY_TILE_TAKEN,
    FRAY_TOO_FAR, /* no way there within one move */
    FRAY_NO_SUCH_TARGET,
    FRAY_TARGET_DEAD,
    FRAY_NO_SUCH_ATTACK,
    FRAY_TARGET_IS_ALLY,
    FRAY_TARGET_IS_FOE, /* healing is for allies */
    FRAY_COOLING_DOWN,
    FRAY_OUT_OF_RANGE,
    FRAY_NO_LINE_OF_FIRE,
    FRAY_STUNNED,
    FRAY_RESTING,
    FRAY_CANNOT_DODGE,
    FRAY_CANNOT_WATCH, /* it lacks `overwatch`, or an attack to use for it */
    FRAY_NO_TOKEN,
    FRAY_NO_SLOT,
    FRAY_NEEDS_NO_CLAIM,  /* nothing limits this unit's attacks on that target */
    FRAY_TOO_MANY_CLAIMS, /* in a row, with no action between */
    FRAY_NOT_IN_REACH,
    FRAY_TARGET_UNSEEN,
    FRAY_UNAWARE, /* it has not been alerted */
    FRAY_ONLY_IN_COMBAT,
    FRAY_ONLY_EXPLORING,
    FRAY_NO_WAY_THERE, /* in real time, however far it walks */
    FRAY_BAD_WAIT,     /* it is negative, or more than FRAY_MAX_SECONDS */
    FRAY_NOT_DIRECTIONAL,
    FRAY_NO_SUCH_BLOW,
    FRAY_REFUSAL_COUNT,
} FrayRefusal;

/* A word for programs, such as "out_of_range". */
const char *fray_refusal_name(FrayRefusal refusal);
/* A few words for people, such as "no line of fire". */
const char *fray_refusal_text(FrayRefusal refusal);

/* Reads one order in its text form. On failure returns false and adds an error to `problems`
 * (which may be NULL) at `place`, the place of the text's first character, moved along to the
 * word at fault. An order that reads well may still be refused. */
bool fray_order_parse(const FrayEncounter *encounter, const char *text, FrayOrder *order,
                      FrayPlace place, FrayDiagnostics *problems);
/* The text form, with no newline. Ids that the encounter lacks are written as `?`. */
void fray_order_write(const FrayEncounter *encounter, FrayOrder order, FrayText *out);

#endif
