#include "ai/waiting.h"

#include "ai/approach.h"

void fr_bide(const Engager *self, FrayRule rule, Tether tether, FrayAttackId attack)
{
    Choice *choice = self->choice;
    const Wait wait = {self->id, choice->target, tether,
                       attack == FRAY_NONE ? NULL : &self->def->attacks[attack]};
    fr_go(self, rule, fr_waiting_tile(self->view, wait));
    choice->random = true;
    if (choice->pursuit.going_round) {
        choice->pursuit.going_round = false;
        choice->pursuit.target = (FrayUnitId)(self->def->distance ? choice->target : FRAY_NONE);
    }
}

static void head_for_slot(const Engager *self, const Prospect *prospect)
{
    const FrayView *view = self->view;
    FrayTile to = fr_grid_tile(view->grid, prospect->tile);
    if (!prospect->within_a_move) {
        to = self->unit->at;
        fr_approach(&(Chase){view, self->unit, NULL, 0}, TO_CELL, prospect->tile, &to);
    }
    fr_go(self, FRAY_RULE_TAKE_SLOT, to);
}

static void wait_for_slot(const Engager *self, const Prospect *prospect)
{
    const bool in_order = fr_limits(self->view, self->choice->target)->rotate;
    if (prospect->slot == FRAY_MUST_STEP_BACK) {
        fr_bide(self, FRAY_RULE_STEP_BACK, TETHER_NONE, FRAY_NONE);
    } else {
        fr_bide(self, FRAY_RULE_WAIT_FOR_SLOT, in_order ? TETHER_NEAR_A_SLOT : TETHER_NONE,
                FRAY_NONE);
        /* Where no slot is near enough to keep a place by, it still comes up to the circle. */
        if (in_order && self->choice->plan.order.kind == FRAY_ORDER_HOLD &&
            !fr_is_near_a_slot(self->view, self->unit, self->unit->cell,
                               &self->view->units[self->choice->target])) {
            fr_bide(self, FRAY_RULE_WAIT_FOR_SLOT, TETHER_NONE, FRAY_NONE);
        }
    }
}

static void wait_to_shoot(const Engager *self, const Prospect *prospect)
{
    const FrayTile tile = fr_grid_tile(self->view->grid, prospect->tile);
    if (prospect->tile == self->unit->cell) {
        fr_bide(self, FRAY_RULE_WAIT_FOR_TOKEN, TETHER_LINED_UP, prospect->attack);
    } else if (fr_is_too_close(self, tile, self->def->attacks[prospect->attack].range)) {
        fr_bide(self, FRAY_RULE_WAIT_FOR_TOKEN, TETHER_IN_REACH, prospect->attack);
    } else {
        fr_go(self, FRAY_RULE_WAIT_FOR_TOKEN, tile);
    }
}

static void wait_for_token(const Engager *self, const Prospect *prospect)
{
    if (!fr_is_melee(&self->def->attacks[prospect->attack])) {
        wait_to_shoot(self, prospect);
    } else if (!fr_waits_in_slot(self->view, prospect)) {
        fr_bide(self, FRAY_RULE_WAIT_FOR_TOKEN, TETHER_IN_REACH, prospect->attack);
    } else if (prospect->tile == self->unit->cell) {
        fr_bide(self, FRAY_RULE_WAIT_FOR_TOKEN, TETHER_IN_RING, prospect->attack);
    } else {
        head_for_slot(self, prospect);
    }
}

void fr_take_denial(const Engager *self, const Prospect *prospect)
{
    const Member *member = &self->view->crowd->members[self->id];
    self->choice->denial = fr_denial(prospect);
    if (member->may_repeat && prospect->slot == FRAY_GRANTED) {
        fr_go(self, FRAY_RULE_WAIT_FOR_TOKEN, self->unit->at); /* it has had its turn */
        return;
    }
    const bool listed = prospect->slot == FRAY_GRANTED ? member->claim.state == FRAY_CLAIM_QUEUED
                                                       : member->seat.state == FRAY_SEAT_WAITING;
    if (prospect->slot != FRAY_MUST_STEP_BACK && (!self->unit->bid.asked || !listed)) {
        fr_plan_claim(self, prospect);
    }
    if (prospect->slot != FRAY_GRANTED) {
        wait_for_slot(self, prospect);
    } else {
        wait_for_token(self, prospect);
    }
}

void fr_prepare(const Engager *self, const Prospect *prospect)
{
    const FrayView *view = self->view;
    const FrayUnitId target = self->choice->target;
    const FraySeat seat = fray_ring_seat(view->crowd, self->id);
    const bool seated = seat.state == FRAY_SEAT_TAKEN && seat.target == target;
    const bool in_slot = fr_waits_in_slot(view, prospect);
    if (!in_slot && fray_tokens_claim(view->crowd, self->id).state == FRAY_CLAIM_QUEUED) {
        fr_bide(self, FRAY_RULE_WAIT_FOR_TOKEN, TETHER_IN_REACH, prospect->attack);
    } else if (seated && prospect->tile == self->unit->cell) {
        fr_go(self, FRAY_RULE_WAIT_TO_ATTACK, self->unit->at);
    } else if (seated || in_slot ||
               fray_ring_of(view->crowd, target).holders < fr_limits(view, target)->max_attackers) {
        fr_plan_claim(self, prospect);
        head_for_slot(self, prospect);
    } else {
        fr_bide(self, FRAY_RULE_BIDE, TETHER_NONE, FRAY_NONE);
    }
}
