/* Orders: the only way to change a battle. */
#ifndef FRAY_ORDER_H
#define FRAY_ORDER_H

#include "fray/encounter.h"

typedef enum FrayOrderKind {
    FRAY_ORDER_HOLD,    /* `g hold`: ends one unit's actions for this turn */
    FRAY_ORDER_MOVE,    /* `K move 4,2` */
    FRAY_ORDER_ATTACK,  /* `K attack g1`, `K attack g1 with bash`; healing too */
    FRAY_ORDER_END,     /* `end`: ends the turn */
    FRAY_ORDER_CONCEDE, /* `concede`: the side whose turn it is leaves the battle */
} FrayOrderKind;

/* Fields that a kind doesn't use are ignored. */
typedef struct FrayOrder {
    FrayOrderKind kind;
    FrayUnitId unit;
    FrayUnitId target;
    FrayAttackId attack; /* FRAY_NONE takes the best that can be used on the target */
    FrayTile to;
} FrayOrder;

static inline FrayOrder fray_order_hold(FrayUnitId unit)
{
    const FrayOrder order = {FRAY_ORDER_HOLD, unit, FRAY_NONE, FRAY_NONE, {0, 0}};
    return order;
}

static inline FrayOrder fray_order_move(FrayUnitId unit, FrayTile to)
{
    const FrayOrder order = {FRAY_ORDER_MOVE, unit, FRAY_NONE, FRAY_NONE, to};
    return order;
}

static inline FrayOrder fray_order_attack(FrayUnitId unit, FrayUnitId target, FrayAttackId attack)
{
    const FrayOrder order = {FRAY_ORDER_ATTACK, unit, target, attack, {0, 0}};
    return order;
}

static inline FrayOrder fray_order_end(void)
{
    const FrayOrder order = {FRAY_ORDER_END, FRAY_NONE, FRAY_NONE, FRAY_NONE, {0, 0}};
    return order;
}

static inline FrayOrder fray_order_concede(void)
{
    const FrayOrder order = {FRAY_ORDER_CONCEDE, FRAY_NONE, FRAY_NONE, FRAY_NONE, {0, 0}};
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
