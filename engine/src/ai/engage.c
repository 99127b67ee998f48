#include "ai/engage.h"

#include "ai/bidding.h"
#include "ai/chaser.h"
#include "ai/targets.h"
#include "ai/waiting.h"

static AttackSet ready_attacks(const Engager *self)
{
    return fr_usable_attacks(self->view, self->id, self->unit->stats.ap);
}

static bool is_within(const FrayView *view, FrayTile tile, const Unit *target, int32_t points)
{
    const Cell cell = fr_grid_cell(view->grid, tile);
    return fray_distance(tile, target->at) <= points &&
           (fr_are_adjacent(tile, target->at) ||
            fr_field_distance(fr_routes_to(&view->work->routes, target->cell, cell), cell) <=
                points);
}

/* Whether it is at the danger radius already, or just behind a full ring; or the chaser's move
 * would take it inside. */
static bool is_closing_in(const Engager *self)
{
    const Choice *choice = self->choice;
    const Unit *target = &self->view->units[choice->target];
    const int32_t radius =
        fr_max(self->view->encounter->units[choice->target].aggression.danger_radius, 1);
    return is_within(self->view, self->unit->at, target, fray_points(fr_max(radius, 2))) ||
           (choice->plan.order.kind == FRAY_ORDER_MOVE &&
            is_within(self->view, choice->plan.order.to, target,
                      fray_points(fr_max(radius - 1, 1))));
}

/* The chaser can't attack its target from here, and means to get to it for melee. */
static void close_in(const Engager *self, AttackSet ready)
{
    const FrayUnitId target = self->choice->target;
    if (!is_closing_in(self)) {
        return;
    }
    if (ready) {
        fr_bid_for(self, target, 0, ready);
    } else if (fray_ring_seat(self->view->crowd, self->id).state != FRAY_SEAT_TAKEN) {
        fr_bide(self, FRAY_RULE_BIDE, TETHER_NONE, FRAY_NONE);
    }
}

/* The chaser has no shot from here, and would walk toward its target until it had one. That is no
 * reason to crowd in: it steps aside instead if it can, and else goes in only with a token. */
static void stand_off(const Engager *self, AttackSet ready)
{
    const FrayView *view = self->view;
    const FrayUnitId target = self->choice->target;
    const int32_t range =
        ready ? fr_longest_range(view, self->id, ready) : view->work->ranges[self->id];
    if (!fr_is_too_close(self, self->choice->plan.order.to, range)) {
        return;
    }
    const Cell vantage =
        fr_vantage(view, self->unit, self->unit->cell, &view->units[target], range);
    const FrayTile tile = fr_grid_tile(view->grid, vantage);
    if (vantage && !fr_is_too_close(self, tile, range)) {
        fr_go(self, FRAY_RULE_GO_ROUND, tile);
    } else if (vantage && ready && fr_best_prospect(view, self->id, target, ready).within_a_move) {
        fr_bid_for(self, target, 0, ready);
    }
}

static AttackSet allowed_on(const Engager *self, FrayUnitId foe, AttackSet ready)
{
    return fr_is_bound(self->view, self->id, foe)
               ? fr_askable_attacks(self->view, self->id, foe, ready)
               : ready;
}

/* First those that it can attack from here, as the chaser ranks them; then the one that it keeps
 * to; then the nearest. */
static int64_t rank_of(const Engager *self, FrayUnitId id, AttackSet allowed)
{
    const Unit *foe = &self->view->units[id];
    const int64_t distance = fray_distance(self->unit->at, foe->at);
    if (self->def->distance == FRAY_BY_WALKING && foe->presence == FRAY_SEEN &&
        allowed & fr_lined_up_attacks(self, id)) {
        return distance << 32 | foe->hp;
    }
    return INT64_C(1) << 56 | (id == self->unit->pursuit.target ? 0 : distance);
}

/* The best of the foes that it could ever get to attack. */
static FrayUnitId nearest_allowed(const Engager *self, AttackSet ready)
{
    Survey survey = fr_survey(self->view, self->unit);
    FrayUnitId *foes = self->view->work->victims;
    FrayUnitId best = FRAY_NONE;
    int64_t least = INT64_MAX;
    for (int32_t i = 0, count = fr_foes_within(&survey, FARTHEST, foes); i < count; i++) {
        const AttackSet allowed = allowed_on(self, foes[i], ready);
        const int64_t rank = allowed ? rank_of(self, foes[i], allowed) : INT64_MAX;
        if (rank < least) {
            best = foes[i];
            least = rank;
        }
    }
    return best;
}

/* The chaser counted on an attack that is never asked for. It thinks again without. */
static AttackSet rethink(const Engager *self, AttackSet ready)
{
    FrayUnitId target = self->choice->target;
    if (!allowed_on(self, target, ready)) {
        target = nearest_allowed(self, ready);
    }
    if (target == FRAY_NONE) {
        self->choice->denial = FRAY_NEVER_FITS;
        fr_bide(self, FRAY_RULE_BIDE, TETHER_NONE, FRAY_NONE);
        return 0;
    }
    const AttackSet allowed = allowed_on(self, target, ready);
    fr_chase_one(self->view, self->id, target, fr_longest_range(self->view, self->id, allowed),
                 self->choice);
    return allowed;
}

/* Mostly it is far from the crowd, or there is room in it. */
static bool needs_no_second_thought(const Engager *self)
{
    const FrayView *view = self->view;
    const Choice *choice = self->choice;
    const FrayOrder *order = &choice->plan.order;
    if (order->kind == FRAY_ORDER_ATTACK) {
        return !fr_is_bound(view, self->id, order->target) || fr_may_attack_at_once(view, order);
    }
    const FrayTile at = view->units[choice->target].at;
    const int32_t radius =
        fr_max(view->encounter->units[choice->target].aggression.danger_radius, 1);
    return order->kind == FRAY_ORDER_MOVE && !view->work->has_futile_attacks &&
           fr_min(fray_distance(self->unit->at, at), fray_distance(order->to, at)) >
               fray_points(radius);
}

FR_SELDOM static void follow_the_chaser(const Engager *self)
{
    const FrayView *view = self->view;
    Choice *choice = self->choice;
    AttackSet ready = ready_attacks(self);
    if (allowed_on(self, choice->target, ready) != ready && !(ready = rethink(self, ready))) {
        return;
    }
    const AttackSet here = choice->plan.order.kind == FRAY_ORDER_ATTACK
                               ? ready & fr_attacks_in_range(view, self->id, choice->target)
                               : 0;
    if (!fr_is_bound(view, self->id, choice->target)) {
        return;
    }
    if (here) {
        fr_bid_for(self, choice->target, here, fr_melee_attacks(self, ready));
    } else if (choice->plan.order.kind == FRAY_ORDER_ATTACK) {
        fr_go(self, FRAY_RULE_WAIT_TO_ATTACK, self->unit->at);
    } else if (ready ? ready == fr_melee_attacks(self, ready) : view->work->ranges[self->id] <= 1) {
        close_in(self, ready);
    } else if (choice->plan.order.kind == FRAY_ORDER_MOVE) {
        stand_off(self, ready);
    }
}

/* The target on which it has a claim, or a place in an ordered line; or FRAY_NONE. */
static FrayUnitId awaited_target(const Engager *self)
{
    const Member *member = &self->view->crowd->members[self->id];
    if (member->claim.state != FRAY_CLAIM_NONE) {
        return member->claim.request.target;
    }
    const bool in_line = member->seat.state == FRAY_SEAT_WAITING &&
                         fr_limits(self->view, member->seat.target)->rotate;
    return (FrayUnitId)(in_line ? member->seat.target : FRAY_NONE);
}

/* Strafing changes which foe is nearest. Turning to that one would lose its place every time. */
FR_SELDOM static bool keep_place(const Engager *self, FrayUnitId target)
{
    const AttackSet ready = allowed_on(self, target, ready_attacks(self));
    if (ready) {
        fr_aim_at(self, target, PICK_CLAIMED);
        self->choice->rule = FRAY_RULE_USE_TOKEN;
        fr_bid_for(self, target, ready & fr_lined_up_attacks(self, target), ready);
    }
    return ready != 0;
}

void fr_engage(const FrayView *view, FrayUnitId id, Choice *choice)
{
    const Engager self = {view, id, &view->units[id], &view->encounter->units[id], choice};
    const FrayUnitId awaited = awaited_target(&self);
    if (awaited != FRAY_NONE && view->units[awaited].presence == FRAY_SEEN &&
        keep_place(&self, awaited)) {
        if (self.def->distance == FRAY_BY_STRAIGHT_LINE && choice->target == awaited) {
            choice->pursuit.target = awaited;
        }
        return;
    }
    fr_chase(view, id, choice);
    if (choice->target != FRAY_NONE && view->units[choice->target].presence == FRAY_SEEN &&
        !needs_no_second_thought(&self)) {
        follow_the_chaser(&self);
    }
}
