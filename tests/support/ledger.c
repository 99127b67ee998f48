#include "support/ledger.h"

#define ENTRY_HOLDS(ledger, condition)                                                             \
    REQUIRE(condition, "seed %d, round %d, %s of %c: %s", (ledger)->trial->seed,                   \
            (ledger)->event->round, fray_event_name((ledger)->event->kind),                        \
            'a' + (ledger)->event->unit, #condition)

bool is_bound(const FrayEncounter *encounter, FrayUnitId unit, FrayUnitId target)
{
    return encounter->sides[encounter->units[unit].side].control == FRAY_AI &&
           !encounter->units[unit].ignores_tokens && !encounter->units[target].aggression.off;
}

static const FrayUnitDef *def_of(const Ledger *ledger, FrayUnitId unit)
{
    return &ledger->trial->encounter->units[unit];
}

FrayTokenSource ledger_tokens(const Ledger *ledger, FrayUnitId target)
{
    FrayTokenSource source = {.cooling = ledger->accounts[target].cooling};
    for (int32_t id = 0; id < SCENARIO_UNITS; id++) {
        const Account *account = &ledger->accounts[id];
        bool holds = false;
        for (int32_t i = 0; i < account->token_count; i++) {
            holds |= account->tokens[i].target == target;
            source.held += account->tokens[i].target == target ? account->tokens[i].value : 0;
        }
        source.attackers += holds;
    }
    return source;
}

FrayRing ledger_ring(const Ledger *ledger, FrayUnitId target)
{
    FrayRing ring = {0};
    for (FrayUnitId id = 0; id < ledger->trial->encounter->unit_count; id++) {
        ring.holders += ledger->accounts[id].ring == target;
        ring.weight += ledger->accounts[id].ring == target ? def_of(ledger, id)->weight : 0;
    }
    return ring;
}

const Token *ledger_unused_token(const Ledger *ledger, FrayUnitId unit)
{
    const Account *account = &ledger->accounts[unit];
    const int32_t count = account->token_count;
    return count > 0 && !account->tokens[count - 1].used ? &account->tokens[count - 1] : NULL;
}

static int32_t pool_users(const Ledger *ledger, FrayPoolId pool)
{
    int32_t users = 0;
    for (int32_t id = 0; id < SCENARIO_UNITS; id++) {
        bool uses = false;
        for (int32_t i = 0; i < ledger->accounts[id].token_count; i++) {
            uses |= ledger->accounts[id].tokens[i].pool == pool;
        }
        users += uses;
    }
    return users;
}

static void check_source(const Ledger *ledger, const FrayEvent *event)
{
    const FrayLimits *limits = &def_of(ledger, event->target)->aggression.limits;
    const FrayTokenSource source = ledger_tokens(ledger, event->target);
    ENTRY_HOLDS(ledger, is_bound(ledger->trial->encounter, event->unit, event->target));
    ENTRY_HOLDS(ledger, event->held == source.held && event->cooling == source.cooling);
    ENTRY_HOLDS(ledger, source.attackers <= limits->max_attackers);
    ENTRY_HOLDS(ledger, source.held + source.cooling <= limits->max_value);
}

static void enter_grant(Ledger *ledger, const FrayEvent *event)
{
    Account *account = &ledger->accounts[event->unit];
    ENTRY_HOLDS(ledger, !account->dead && !ledger->accounts[event->target].dead);
    ENTRY_HOLDS(ledger, !ledger_unused_token(ledger, event->unit));
    ENTRY_HOLDS(ledger, account->token_count < LEDGER_TOKENS);
    account->tokens[account->token_count++] =
        (Token){.target = event->target, .pool = FRAY_NONE, .value = event->value};
    check_source(ledger, event);
}

static void enter_release(Ledger *ledger, const FrayEvent *event)
{
    Account *account = &ledger->accounts[event->unit];
    int32_t i = account->token_count - 1;
    i -= event->cause == FRAY_SPENT && ledger_unused_token(ledger, event->unit);
    ENTRY_HOLDS(ledger, i >= 0);
    const Token token = account->tokens[i];
    account->tokens[i] = account->tokens[--account->token_count];
    ENTRY_HOLDS(ledger, token.target == event->target && token.value == event->value);
    ENTRY_HOLDS(ledger, token.used == (event->cause == FRAY_SPENT));
    ENTRY_HOLDS(ledger, !token.winding_up || account->windup.target == FRAY_NONE);
    ledger->accounts[event->target].cooling += token.used || token.winding_up ? token.value : 0;
    check_source(ledger, event);
}

static void enter_theft(Ledger *ledger, const FrayEvent *event)
{
    const Token *token = ledger_unused_token(ledger, event->robbed);
    ENTRY_HOLDS(ledger, def_of(ledger, event->target)->aggression.limits.steal);
    ENTRY_HOLDS(ledger, token && token->target == event->target && !token->winding_up);
    ENTRY_HOLDS(ledger, !ledger->accounts[event->robbed].robbed);
    ledger->accounts[event->robbed].robbed = true;
}

/* For an attack, or the start of a wind-up. */
static void pay(Ledger *ledger, const FrayEvent *event)
{
    const FrayAttack *attack = &def_of(ledger, event->unit)->attacks[event->attack];
    if (attack->heals || !is_bound(ledger->trial->encounter, event->unit, event->target)) {
        return;
    }
    Account *account = &ledger->accounts[event->unit];
    ENTRY_HOLDS(ledger, ledger_unused_token(ledger, event->unit));
    Token *token = &account->tokens[account->token_count - 1];
    ENTRY_HOLDS(ledger, token->target == event->target && token->value >= attack->value);
    ENTRY_HOLDS(ledger, attack->range > 1 || (account->ring == event->target &&
                                              fray_same_tile(account->slot, account->at)));
    token->pool = attack->pool;
    token->winding_up = event->kind == FRAY_EVENT_WINDUP_STARTED;
    token->used = !token->winding_up;
    account->robbed = false;
    ENTRY_HOLDS(ledger, attack->pool == FRAY_NONE ||
                            pool_users(ledger, attack->pool) <=
                                ledger->trial->encounter->pools[attack->pool].size);
}

static void end_windup(Ledger *ledger, const FrayEvent *event)
{
    FrayWindup *windup = &ledger->accounts[event->unit].windup;
    ENTRY_HOLDS(ledger, windup->target == event->target && windup->attack == event->attack);
    windup->target = FRAY_NONE;
}

static void enter_attack(Ledger *ledger, const FrayEvent *event)
{
    const FrayUnitDef *def = def_of(ledger, event->unit);
    ENTRY_HOLDS(ledger, !ledger->accounts[event->unit].dead);
    ENTRY_HOLDS(ledger, !ledger->accounts[event->target].dead);
    ENTRY_HOLDS(ledger, def->attacks[event->attack].heals ||
                            event->reaction == (def->side != ledger->turn));
    ENTRY_HOLDS(ledger, fray_distance(ledger->accounts[event->unit].at,
                                      ledger->accounts[event->target].at) <=
                            fray_points(def->attacks[event->attack].range));
    if (def->attacks[event->attack].windup) {
        end_windup(ledger, event);
    }
    if (!event->reaction) {
        pay(ledger, event);
    }
}

static void enter_slot(Ledger *ledger, const FrayEvent *event)
{
    Account *account = &ledger->accounts[event->unit];
    ENTRY_HOLDS(ledger, is_bound(ledger->trial->encounter, event->unit, event->target));
    ENTRY_HOLDS(ledger, account->ring == FRAY_NONE);
    ENTRY_HOLDS(ledger, !account->dead && !ledger->accounts[event->target].dead);
    ENTRY_HOLDS(ledger, fray_distance(event->at, ledger->accounts[event->target].at) <= 3);
    account->ring = event->target;
    account->slot = event->at;
    const FrayRing ring = ledger_ring(ledger, event->target);
    ENTRY_HOLDS(ledger,
                ring.holders == 1 ||
                    ring.weight <= def_of(ledger, event->target)->aggression.limits.capacity);
}

static void start_turn(Ledger *ledger, FraySideId side)
{
    ledger->turn = side;
    for (FrayUnitId id = 0; id < ledger->trial->encounter->unit_count; id++) {
        Account *account = &ledger->accounts[id];
        for (int32_t i = 0; i < account->token_count; i++) {
            account->tokens[i].has_had_a_turn |= def_of(ledger, id)->side == side;
        }
    }
}

/* One that has been granted a token for its next turn may have a slot put by for it. */
static void close_account(const Ledger *ledger, const Account *account)
{
    for (int32_t i = 0; i < account->token_count; i++) {
        ENTRY_HOLDS(ledger, !account->tokens[i].used);
        ENTRY_HOLDS(ledger, !account->tokens[i].has_had_a_turn || account->tokens[i].winding_up);
    }
    ENTRY_HOLDS(ledger, account->ring == FRAY_NONE || account->token_count > 0 ||
                            fray_distance(account->at, ledger->accounts[account->ring].at) <= 3);
}

static void enter_for_all(Ledger *ledger, const FrayEvent *event)
{
    for (FrayUnitId id = 0; id < ledger->trial->encounter->unit_count; id++) {
        Account *account = &ledger->accounts[id];
        const FrayUnitDef *def = def_of(ledger, id);
        if (event->kind == FRAY_EVENT_ROUND_STARTED) {
            const int32_t recovery = def->aggression.limits.recovery;
            account->cooling = account->cooling > recovery ? account->cooling - recovery : 0;
        } else if (event->kind == FRAY_EVENT_COMBAT_ENDED) {
            ENTRY_HOLDS(ledger, account->token_count == 0 && account->ring == FRAY_NONE);
            ENTRY_HOLDS(ledger, account->windup.target == FRAY_NONE);
            account->cooling = 0;
        } else if (def->side == event->side) {
            close_account(ledger, account);
        }
    }
}

static void enter(Ledger *ledger, const FrayEvent *event)
{
    Account *account = &ledger->accounts[event->unit];
    switch (event->kind) {
    case FRAY_EVENT_ROUND_STARTED:
    case FRAY_EVENT_COMBAT_ENDED:
    case FRAY_EVENT_TURN_ENDED: enter_for_all(ledger, event); break;
    case FRAY_EVENT_TURN_STARTED: start_turn(ledger, event->side); break;
    case FRAY_EVENT_MOVED:
    case FRAY_EVENT_DISPLACED:
        ENTRY_HOLDS(ledger, fray_same_tile(account->at, event->from));
        account->at = event->to;
        break;
    case FRAY_EVENT_DIED: account->dead = true; break;
    case FRAY_EVENT_ATTACKED: enter_attack(ledger, event); break;
    case FRAY_EVENT_WINDUP_STARTED:
        ENTRY_HOLDS(ledger, account->windup.target == FRAY_NONE);
        account->windup = (FrayWindup){event->target, event->attack};
        pay(ledger, event);
        break;
    case FRAY_EVENT_WINDUP_BROKEN: end_windup(ledger, event); break;
    case FRAY_EVENT_TOKEN_GRANTED: enter_grant(ledger, event); break;
    case FRAY_EVENT_TOKEN_DENIED: check_source(ledger, event); break;
    case FRAY_EVENT_TOKEN_RELEASED: enter_release(ledger, event); break;
    case FRAY_EVENT_TOKEN_STOLEN: enter_theft(ledger, event); break;
    case FRAY_EVENT_SLOT_TAKEN: enter_slot(ledger, event); break;
    case FRAY_EVENT_SLOT_RELEASED:
        ENTRY_HOLDS(ledger, account->ring == event->target);
        ENTRY_HOLDS(ledger, fray_same_tile(account->slot, event->at));
        account->ring = FRAY_NONE;
        break;
    default: break;
    }
}

void ledger_enter(Ledger *ledger)
{
    const FrayEvents events = fray_view_events(ledger->trial->view);
    for (size_t i = 0; i < events.count; i++) {
        ledger->event = &events.items[i];
        enter(ledger, ledger->event);
    }
}

void ledger_open(Ledger *ledger, const Trial *trial)
{
    *ledger = (Ledger){.trial = trial};
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        const FrayUnitDef *def = def_of(ledger, id);
        ledger->accounts[id] = (Account){
            .at = def->at, .dead = def->hp == 0, .ring = FRAY_NONE, .windup.target = FRAY_NONE};
    }
    ledger_enter(ledger);
}
