/* The books of tokens, slots and wind-ups, kept from a battle's events alone. Each entry is checked
 * against section 4 of the rules as it is made. */
#ifndef FRAY_TESTS_LEDGER_H
#define FRAY_TESTS_LEDGER_H

#include "support/trials.h"

enum { LEDGER_TOKENS = 8 };

typedef struct Token {
    FrayUnitId target;
    FrayPoolId pool; /* known once it has paid for an attack */
    int32_t value;
    bool used, winding_up;
    bool has_had_a_turn; /* its holder has begun a turn with it */
} Token;

typedef struct Account {
    FrayTile at;
    bool dead;
    Token tokens[LEDGER_TOKENS]; /* only the last may be unused */
    int32_t token_count;
    FrayUnitId ring; /* the target on which it holds `slot`, or FRAY_NONE */
    FrayTile slot;
    FrayWindup windup;
    bool robbed;
    int32_t cooling; /* against it */
} Account;

typedef struct Ledger {
    const Trial *trial;
    const FrayEvent *event; /* being entered */
    FraySideId turn;
    Account accounts[SCENARIO_UNITS];
} Ledger;

/* For a battle that has just started. Enters its first events. */
void ledger_open(Ledger *ledger, const Trial *trial);
/* Enters the events of the latest order or step. */
void ledger_enter(Ledger *ledger);

/* What the books have on one target. They don't know who waits, so those counts are 0. */
FrayTokenSource ledger_tokens(const Ledger *ledger, FrayUnitId target);
FrayRing ledger_ring(const Ledger *ledger, FrayUnitId target);
/* NULL if it has none. */
const Token *ledger_unused_token(const Ledger *ledger, FrayUnitId unit);

bool is_bound(const FrayEncounter *encounter, FrayUnitId unit, FrayUnitId target);

#endif
