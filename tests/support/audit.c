#include "support/audit.h"

#include "support/oracle.h"

#define UNIT_HOLDS(trial, id, condition)                                                           \
    REQUIRE(condition, "seed %d, round %d, unit %c: %s", (trial)->seed,                            \
            fray_view_status((trial)->view).round, 'a' + (id), #condition)

static void audit_windup(const Ledger *ledger, FrayUnitId id)
{
    const Trial *trial = ledger->trial;
    const FrayUnit unit = fray_view_unit(trial->view, id);
    UNIT_HOLDS(trial, id, unit.windup.target == ledger->accounts[id].windup.target);
    if (unit.windup.target != FRAY_NONE) {
        UNIT_HOLDS(trial, id, unit.hp > 0 && unit.stunned == 0);
        UNIT_HOLDS(trial, id, fray_view_unit(trial->view, unit.windup.target).hp > 0);
        /* Under fog it may have been aimed past a unit that its side didn't know of. */
        UNIT_HOLDS(trial, id,
                   trial->encounter->fog ||
                       oracle_lined_up(trial->view, id, unit.at, unit.windup.target,
                                       &unit.def->attacks[unit.windup.attack]));
    }
}

static void audit_claim(const Ledger *ledger, FrayUnitId id, FrayStanding standing)
{
    const Trial *trial = ledger->trial;
    const FrayUnit unit = fray_view_unit(trial->view, id);
    const Token *token = ledger_unused_token(ledger, id);
    UNIT_HOLDS(trial, id, (standing.claim >= FRAY_CLAIM_GRANTED) == (token != NULL));
    if (token) {
        UNIT_HOLDS(trial, id, token->target == standing.target && token->value == standing.value);
        UNIT_HOLDS(trial, id, token->winding_up == (standing.claim == FRAY_CLAIM_WINDING_UP));
    }
    if (standing.claim == FRAY_CLAIM_QUEUED || standing.claim == FRAY_CLAIM_GRANTED) {
        UNIT_HOLDS(trial, id, unit.hp > 0 && unit.stunned == 0 && unit.resting == 0);
        UNIT_HOLDS(trial, id, fray_view_unit(trial->view, standing.target).hp > 0);
        UNIT_HOLDS(
            trial, id,
            oracle_in_reach(trial->view, id, standing.target, &unit.def->attacks[standing.attack]));
    }
}

static void audit_seat(const Ledger *ledger, FrayUnitId id, FrayStanding standing)
{
    const Trial *trial = ledger->trial;
    const Account *account = &ledger->accounts[id];
    UNIT_HOLDS(trial, id, (standing.seat == FRAY_SEAT_TAKEN) == (account->ring != FRAY_NONE));
    if (account->ring != FRAY_NONE) {
        const FrayUnit unit = fray_view_unit(trial->view, id);
        UNIT_HOLDS(trial, id, unit.hp > 0 && unit.stunned == 0);
        UNIT_HOLDS(trial, id, fray_view_unit(trial->view, account->ring).hp > 0);
        UNIT_HOLDS(trial, id, standing.target == account->ring);
        UNIT_HOLDS(trial, id, fray_same_tile(standing.slot, account->slot));
    }
}

/* `places` has a bit for each place in its queue that some unit says it has. */
static void audit_target(const Ledger *ledger, FrayUnitId id, uint32_t places)
{
    const Trial *trial = ledger->trial;
    const FrayPressure pressure = fray_view_pressure(trial->view, id);
    const FrayTokenSource tokens = ledger_tokens(ledger, id);
    const FrayRing ring = ledger_ring(ledger, id);
    UNIT_HOLDS(trial, id, places == (1U << pressure.tokens.queued) - 1);
    UNIT_HOLDS(trial, id, pressure.tokens.attackers == tokens.attackers);
    UNIT_HOLDS(trial, id, pressure.tokens.held == tokens.held);
    UNIT_HOLDS(trial, id, pressure.tokens.cooling == tokens.cooling);
    UNIT_HOLDS(trial, id, pressure.ring.holders == ring.holders);
    UNIT_HOLDS(trial, id, pressure.ring.weight == ring.weight);
    int32_t held = 0;
    for (int32_t i = 0; i < pressure.slot_count; i++) {
        held += pressure.slots[i].holder != FRAY_NONE;
    }
    UNIT_HOLDS(trial, id, held == ring.holders);
}

void audit(Ledger *ledger)
{
    const Trial *trial = ledger->trial;
    uint32_t places[SCENARIO_UNITS] = {0};
    trial_trace(trial);
    ledger_enter(ledger);
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        const FrayStanding standing = fray_view_standing(trial->view, id);
        UNIT_HOLDS(trial, id,
                   fray_same_tile(fray_view_unit(trial->view, id).at, ledger->accounts[id].at));
        audit_windup(ledger, id);
        audit_claim(ledger, id, standing);
        audit_seat(ledger, id, standing);
        if (standing.claim == FRAY_CLAIM_QUEUED) {
            places[standing.target] += 1U << (standing.place - 1);
        }
    }
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        if (fray_view_unit(trial->view, id).hp > 0) {
            audit_target(ledger, id, places[id]);
        }
    }
}
