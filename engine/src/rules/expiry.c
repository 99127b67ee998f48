#include "rules/expiry.h"

#include "rules/reach.h"
#include "rules/review.h"
#include "rules/windup.h"

/* It makes way for one that can take a slot now, or that could take this one once it is empty. */
void fr_rotate_out(FrayBattle *battle, FrayUnitId id)
{
    const FrayView *view = &battle->view;
    const FraySeat seat = fray_ring_seat(view->crowd, id);
    const FrayUnitId target = seat.target;
    if (seat.state != FRAY_SEAT_TAKEN || !fr_limits(view, target)->rotate) {
        return;
    }
    Unit *unit = &battle->state.units[id];
    const FrayRing ring = fray_ring_of(view->crowd, target);
    const bool can_step_back =
        ring.waiting > 0 && fr_can_step_back(view, unit, &view->units[target]);
    if (can_step_back || ring.ready > 0) {
        fray_ring_leave(battle->state.crowd, id, FRAY_ROTATED);
        unit->bid.steps_back_from = (FrayUnitId)(can_step_back ? target : FRAY_NONE);
        fr_review_unit(battle, id);
    }
}

/* A place in the line must be asked for in every turn, so that an idle unit holds nobody up. */
static void close_seat(FrayBattle *battle, FrayUnitId id)
{
    const FrayView *view = &battle->view;
    const Unit *unit = &view->units[id];
    const FraySeat seat = fray_ring_seat(view->crowd, id);
    if (seat.state == FRAY_SEAT_WAITING ? !unit->bid.asked
                                        : !fr_are_adjacent(unit->at, view->units[seat.target].at)) {
        fray_ring_leave(battle->state.crowd, id, FRAY_OUT_OF_REACH);
    }
}

static void close_bid(FrayBattle *battle, FrayUnitId id)
{
    const FrayView *view = &battle->view;
    Unit *unit = &battle->state.units[id];
    if (fray_tokens_claim(view->crowd, id).state == FRAY_CLAIM_GRANTED &&
        unit->bid.token_until <= view->progress->round) {
        fray_tokens_withdraw(battle->state.crowd, id, FRAY_EXPIRED);
    }
    if (fray_ring_seat(view->crowd, id).state != FRAY_SEAT_NONE) {
        close_seat(battle, id);
    }
    /* One that has had a turn to step back, and didn't, is not kept out for ever. */
    if (!fr_is_benched(view, unit)) {
        unit->bid.steps_back_from = FRAY_NONE;
    }
}

void fr_review_at_end_of_turn(FrayBattle *battle)
{
    const FrayView *view = &battle->view;
    FR_EACH_IN (id, &view->progress->involved) {
        if (fr_in_turn(view, &view->units[id]) && view->units[id].bound) {
            close_bid(battle, id);
        }
    }
    const Roll members = battle->work.members[view->progress->turn];
    for (int32_t i = 0; i < members.count; i++) {
        const FrayUnitId id = members.ids[i];
        Unit *unit = &battle->state.units[id];
        unit->bid.asked = false;
        if (!unit->attacked) {
            continue;
        }
        fray_tokens_release(battle->state.crowd, id);
        if (!fr_is_winding_up(unit)) {
            fr_rotate_out(battle, id);
        }
    }
}
