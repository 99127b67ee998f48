#include "ai/engage.h"

#include "ai/approach.h"
#include "ai/chaser.h"
#include "ai/circle.h"
#include "ai/targets.h"
#include "rules/aim.h"
#include "rules/claims.h"

typedef struct Engager {
    const FrayView *view;
    FrayUnitId id;
    const Unit *unit;
    const FrayUnitDef *def;
    Choice *choice;
} Engager;

static void aim_at(const Engager *self, FrayUnitId target, Pick pick)
{
    if (self->choice->target != target) {
        self->choice->target = target;
        self->choice->pick = pick;
        self->choice->pursuit = NO_PURSUIT;
    }
}

/* Holds instead if `to` is where it stands. */
static void go(const Engager *self, FrayRule rule, FrayTile to)
{
    const bool stays = fray_same_tile(to, self->unit->at);
    fr_plan(&self->choice->plan, stays ? fray_order_hold(self->id) : fray_order_move(self->id, to));
    self->choice->rule = rule;
}

static void claim(const Engager *self, const Prospect *prospect)
{
    self->choice->claimed = prospect->attack;
    self->choice->denial = fr_denial(prospect);
}

/* For a prospect that is granted. */
static void seize(const Engager *self, const Prospect *prospect, FrayRule rule_if_here)
{
    Choice *choice = self->choice;
    if (prospect->tile == self->unit->cell) {
        fr_plan(&choice->plan, fray_order_attack(self->id, choice->target, prospect->attack));
        choice->plan.line_is_clear = true;
        choice->rule = rule_if_here;
    } else {
        claim(self, prospect);
        go(self, FRAY_RULE_CLOSE_TO_ATTACK, fr_grid_tile(self->view->grid, prospect->tile));
    }
    choice->pursuit.going_round = false;
}

static AttackSet ready_attacks(const Engager *self)
{
    return fr_usable_attacks(self->view, self->id, self->unit->stats.ap);
}

static AttackSet melee_attacks(const Engager *self, AttackSet attacks)
{
    FR_EACH_ATTACK (i, attacks) {
        attacks &= ~((AttackSet)!fr_is_melee(&self->def->attacks[i]) << i);
    }
    return attacks;
}

/* Those that it can use on the foe from where it stands. */
static AttackSet lined_up_attacks(const Engager *self, FrayUnitId foe)
{
    const AttackSet attacks = fr_attacks_in_range(self->view, self->id, foe);
    return attacks && fr_has_line_of_fire(self->view, self->unit->at, self->view->units[foe].at)
               ? attacks
               : 0;
}

/* What it can do from here comes before what takes a move. */
static Prospect best_prospect(const Engager *self, FrayUnitId foe, AttackSet here, AttackSet others)
{
    others &= ~here;
    const Prospect first = fr_best_prospect(self->view, self->id, foe, here ? here : others);
    if (!here || !others || fr_is_granted(&first)) {
        return first;
    }
    const Prospect second = fr_best_prospect(self->view, self->id, foe, others);
    return fr_is_granted(&second) || first.token == FRAY_NEVER_FITS ? second : first;
}

/* Whether it could attack the foe in this turn: from here, or in melee after a move. */
static bool find_opening(const Engager *self, FrayUnitId foe, AttackSet melee, Prospect *prospect)
{
    const FrayView *view = self->view;
    const AttackSet here = lined_up_attacks(self, foe);
    if (!fr_is_bound(view, self->id, foe)) {
        *prospect = (Prospect){.attack = fr_worthiest_attack(view, self->id, foe, here),
                               .tile = self->unit->cell};
        return here != 0;
    }
    if (fray_distance(self->unit->at, view->units[foe].at) >
        fray_points(self->unit->stats.move + 1)) {
        melee = 0;
    }
    if (!here && !melee) {
        return false;
    }
    *prospect = best_prospect(self, foe, here, melee);
    return fr_is_granted(prospect);
}

/* Ranked as the chaser ranks them, with those that it need not move for first. */
static bool try_other_foes(const Engager *self, FrayUnitId denied)
{
    const FrayView *view = self->view;
    if (self->def->distance == FRAY_BY_STRAIGHT_LINE) {
        return false;
    }
    const int32_t points = fr_points_left(view, self->unit);
    const AttackSet melee = melee_attacks(self, fr_usable_attacks(view, self->id, points - 1));
    const int32_t tiles =
        fr_max(fr_ranges(view, self->id, points).usable, melee ? self->unit->stats.move + 1 : 0);
    const Survey survey = fr_survey(view, self->unit);
    FrayUnitId *foes = view->work->victims;
    const int32_t count = fr_foes_within(&survey, fray_points(tiles), foes);
    FrayUnitId best = FRAY_NONE;
    Prospect opening = {0};
    int64_t best_rank = INT64_MAX;
    for (int32_t i = 0; i < count; i++) {
        const Unit *foe = &view->units[foes[i]];
        int64_t rank = (int64_t)fray_distance(self->unit->at, foe->at) << 32 | foe->hp;
        Prospect prospect;
        if (foes[i] != denied && rank < best_rank &&
            find_opening(self, foes[i], melee, &prospect)) {
            rank |= (int64_t)(prospect.tile != self->unit->cell) << 56;
            if (rank < best_rank) {
                best = foes[i];
                best_rank = rank;
                opening = prospect;
            }
        }
    }
    if (best != FRAY_NONE) {
        aim_at(self, best, PICK_UNDENIED);
        seize(self, &opening, FRAY_RULE_ATTACK_NEAREST);
    }
    return best != FRAY_NONE;
}

static void bide(const Engager *self, FrayRule rule, Tether tether, FrayAttackId attack)
{
    Choice *choice = self->choice;
    const Wait wait = {self->id, choice->target, tether,
                       attack == FRAY_NONE ? NULL : &self->def->attacks[attack]};
    go(self, rule, fr_waiting_tile(self->view, wait));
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
    go(self, FRAY_RULE_TAKE_SLOT, to);
}

static void wait_for_slot(const Engager *self, const Prospect *prospect)
{
    const bool in_order = fr_limits(self->view, self->choice->target)->rotate;
    if (prospect->slot == FRAY_MUST_STEP_BACK) {
        bide(self, FRAY_RULE_STEP_BACK, TETHER_NONE, FRAY_NONE);
    } else {
        bide(self, FRAY_RULE_WAIT_FOR_SLOT, in_order ? TETHER_NEAR_A_SLOT : TETHER_NONE, FRAY_NONE);
        /* Where no slot is near enough to keep a place by, it still comes up to the circle. */
        if (in_order && self->choice->plan.order.kind == FRAY_ORDER_HOLD &&
            fray_ring_seat(self->view->crowd, self->id).state != FRAY_SEAT_WAITING) {
            bide(self, FRAY_RULE_WAIT_FOR_SLOT, TETHER_NONE, FRAY_NONE);
        }
    }
}

static void wait_for_token(const Engager *self, const Prospect *prospect)
{
    const bool in_position = prospect->tile == self->unit->cell;
    if (!fr_is_melee(&self->def->attacks[prospect->attack])) {
        if (in_position) {
            bide(self, FRAY_RULE_WAIT_FOR_TOKEN, TETHER_LINED_UP, prospect->attack);
        } else {
            go(self, FRAY_RULE_WAIT_FOR_TOKEN, fr_grid_tile(self->view->grid, prospect->tile));
        }
    } else if (!fr_waits_in_slot(self->view, prospect)) {
        bide(self, FRAY_RULE_WAIT_FOR_TOKEN, TETHER_IN_REACH, prospect->attack);
    } else if (in_position) {
        bide(self, FRAY_RULE_WAIT_FOR_TOKEN, TETHER_IN_RING, prospect->attack);
    } else {
        head_for_slot(self, prospect);
    }
}

static void take_denial(const Engager *self, const Prospect *prospect)
{
    const Member *member = &self->view->crowd->members[self->id];
    self->choice->denial = fr_denial(prospect);
    if (member->may_repeat && prospect->slot == FRAY_GRANTED) {
        go(self, FRAY_RULE_WAIT_FOR_TOKEN, self->unit->at); /* it has had its turn */
        return;
    }
    const bool listed = prospect->slot == FRAY_GRANTED ? member->claim.state == FRAY_CLAIM_QUEUED
                                                       : member->seat.state == FRAY_SEAT_WAITING;
    if (prospect->slot != FRAY_MUST_STEP_BACK && (!self->unit->bid.asked || !listed)) {
        claim(self, prospect);
    }
    if (prospect->slot != FRAY_GRANTED) {
        wait_for_slot(self, prospect);
    } else {
        wait_for_token(self, prospect);
    }
}

/* With a slot to be had, but no attack before its next turn. No more close in than may attack. */
static void prepare(const Engager *self, const Prospect *prospect)
{
    const FrayView *view = self->view;
    const FrayUnitId target = self->choice->target;
    const FraySeat seat = fray_ring_seat(view->crowd, self->id);
    const bool seated = seat.state == FRAY_SEAT_TAKEN && seat.target == target;
    const bool in_slot = fr_waits_in_slot(view, prospect);
    if (!in_slot && fray_tokens_claim(view->crowd, self->id).state == FRAY_CLAIM_QUEUED) {
        bide(self, FRAY_RULE_WAIT_FOR_TOKEN, TETHER_IN_REACH, prospect->attack);
    } else if (seated && prospect->tile == self->unit->cell) {
        go(self, FRAY_RULE_WAIT_TO_ATTACK, self->unit->at);
    } else if (seated || in_slot ||
               fray_ring_of(view->crowd, target).holders < fr_limits(view, target)->max_attackers) {
        claim(self, prospect);
        head_for_slot(self, prospect);
    } else {
        bide(self, FRAY_RULE_BIDE, TETHER_NONE, FRAY_NONE);
    }
}

static void bid_for(const Engager *self, FrayUnitId target, AttackSet here, AttackSet others)
{
    const Prospect prospect = best_prospect(self, target, here, others);
    if (fr_is_granted(&prospect)) {
        seize(self, &prospect, self->choice->rule);
    } else if (fr_denial(&prospect) == FRAY_GRANTED) {
        if (fr_is_melee(&self->def->attacks[prospect.attack])) {
            prepare(self, &prospect);
        } else {
            go(self, FRAY_RULE_WAIT_FOR_TOKEN, self->unit->at);
        }
    } else if (!try_other_foes(self, target)) {
        take_denial(self, &prospect);
    }
}

static bool is_within(const FrayView *view, FrayTile tile, const Unit *target, int32_t points)
{
    const Cell cell = fr_grid_cell(view->grid, tile);
    return fray_distance(tile, target->at) <= points &&
           (fr_are_adjacent(tile, target->at) ||
            fr_field_distance(fr_routes_to(&view->work->routes, target->cell, cell), cell) <=
                points);
}

/* Whether it is at the danger radius already, or the chaser's move would take it inside. */
static bool is_closing_in(const Engager *self)
{
    const Choice *choice = self->choice;
    const Unit *target = &self->view->units[choice->target];
    const int32_t radius =
        fr_max(self->view->encounter->units[choice->target].aggression.danger_radius, 1);
    return is_within(self->view, self->unit->at, target, fray_points(radius)) ||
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
        bid_for(self, target, 0, ready);
    } else if (fray_ring_seat(self->view->crowd, self->id).state != FRAY_SEAT_TAKEN) {
        bide(self, FRAY_RULE_BIDE, TETHER_NONE, FRAY_NONE);
    }
}

static AttackSet allowed_on(const Engager *self, FrayUnitId foe, AttackSet ready)
{
    return fr_is_bound(self->view, self->id, foe)
               ? fr_askable_attacks(self->view, self->id, foe, ready)
               : ready;
}

/* The foe that it keeps to or else the nearest, of those that it could ever get to attack. */
static FrayUnitId nearest_allowed(const Engager *self, AttackSet ready)
{
    const FrayView *view = self->view;
    const Survey survey = fr_survey(view, self->unit);
    FrayUnitId *foes = view->work->victims;
    FrayUnitId best = FRAY_NONE;
    int32_t least = INT32_MAX;
    for (int32_t i = 0, count = fr_foes_within(&survey, FARTHEST, foes); i < count; i++) {
        const int32_t distance = foes[i] == self->unit->pursuit.target
                                     ? 0
                                     : fray_distance(self->unit->at, view->units[foes[i]].at);
        if (distance < least && allowed_on(self, foes[i], ready)) {
            best = foes[i];
            least = distance;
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
        bide(self, FRAY_RULE_BIDE, TETHER_NONE, FRAY_NONE);
        return 0;
    }
    const AttackSet allowed = allowed_on(self, target, ready);
    fr_chase_one(self->view, self->id, target, fr_longest_range(self->view, self->id, allowed),
                 self->choice);
    return allowed;
}

static void follow_the_chaser(const Engager *self)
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
        bid_for(self, choice->target, here, melee_attacks(self, ready));
    } else if (choice->plan.order.kind == FRAY_ORDER_ATTACK) {
        go(self, FRAY_RULE_WAIT_TO_ATTACK, self->unit->at);
    } else if (ready ? ready == melee_attacks(self, ready) : view->work->ranges[self->id] <= 1) {
        close_in(self, ready);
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
static bool keep_place(const Engager *self, FrayUnitId target)
{
    const AttackSet ready = allowed_on(self, target, ready_attacks(self));
    if (ready) {
        aim_at(self, target, PICK_CLAIMED);
        self->choice->rule = FRAY_RULE_USE_TOKEN;
        bid_for(self, target, ready & lined_up_attacks(self, target), ready);
    }
    return ready != 0;
}

void fr_engage(const FrayView *view, FrayUnitId id, Choice *choice)
{
    const Engager self = {view, id, &view->units[id], &view->encounter->units[id], choice};
    const FrayUnitId awaited = awaited_target(&self);
    if (awaited != FRAY_NONE && keep_place(&self, awaited)) {
        if (self.def->distance == FRAY_BY_STRAIGHT_LINE && choice->target == awaited) {
            choice->pursuit.target = awaited;
        }
        return;
    }
    fr_chase(view, id, choice);
    if (choice->target != FRAY_NONE && view->units[choice->target].presence == FRAY_SEEN) {
        follow_the_chaser(&self);
    }
}
