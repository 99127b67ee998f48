#include "rules/review.h"

#include "rules/aim.h"
#include "rules/claims.h"
#include "rules/reach.h"
#include "rules/windup.h"

static const FrayAttack *claimed_attack(const FrayView *view, FrayUnitId id)
{
    return &view->encounter->units[id].attacks[view->units[id].bid.attack];
}

static bool waits_to_attack(FrayClaim claim)
{
    return claim.state == FRAY_CLAIM_QUEUED || claim.state == FRAY_CLAIM_GRANTED;
}

static bool still_serves(const FrayView *view, const Unit *unit, Cell tile, const Unit *target,
                         const FrayAttack *attack)
{
    return (tile == unit->cell || fr_is_free(view, tile)) &&
           fr_is_lined_up(view, unit, fr_grid_tile(view->grid, tile), target, attack->range);
}

/* Why it must give up its claim, or FRAY_GRANTED. If `same_ways`, only its allies have moved: it
 * can walk wherever it could, so the tile that it had in mind is tried before any search. */
static FrayReason judge_claim(FrayBattle *battle, FrayUnitId id, bool same_ways)
{
    const FrayView *view = &battle->view;
    Unit *unit = &battle->state.units[id];
    const FrayUnitId target_id = fray_tokens_claim(view->crowd, id).request.target;
    const Unit *target = &view->units[target_id];
    const FrayAttack *attack = claimed_attack(view, id);
    const int32_t next_turn = fr_round_of_next_turn(view, unit);
    if (fr_max(unit->stunned_until, unit->resting_until) > next_turn ||
        view->ready_rounds[unit->first_attack + unit->bid.attack] > next_turn ||
        (fr_is_melee(attack) &&
         fray_ring_check(view->crowd, id, target_id, view->encounter->units[id].weight) !=
             FRAY_GRANTED)) {
        return FRAY_HOLDER_UNABLE;
    }
    if (!same_ways || !still_serves(view, unit, unit->bid.tile, target, attack)) {
        unit->bid.tile = fr_firing_tile(view, unit, unit->cell, target, attack);
    }
    return unit->bid.tile ? FRAY_GRANTED : FRAY_OUT_OF_REACH;
}

/* Claims are reviewed one by one, so a queue may be served before this one's has been. */
bool fr_is_able(void *context, FrayUnitId id)
{
    FrayBattle *battle = context;
    const FrayUnitId target = fray_tokens_claim(battle->state.crowd, id).request.target;
    return battle->state.units[id].hp > 0 && battle->state.units[target].hp > 0 &&
           judge_claim(battle, id, !battle->work.reviewing) == FRAY_GRANTED;
}

FR_SELDOM void fr_seat_token_holder(FrayBattle *battle, FrayUnitId id)
{
    const FrayView *view = &battle->view;
    const FrayClaim claim = fray_tokens_claim(view->crowd, id);
    if (claim.state != FRAY_CLAIM_GRANTED || !fr_is_melee(claimed_attack(view, id)) ||
        fray_ring_seat(view->crowd, id).state == FRAY_SEAT_TAKEN) {
        return;
    }
    const Cell slot = fr_slot_within_a_move(view, id, claim.request.target);
    if (slot) {
        fray_ring_take(battle->state.crowd, id, claim.request.target,
                       view->encounter->units[id].weight, slot);
        battle->state.units[id].bid.tile = slot;
    }
}

static void review_claim(FrayBattle *battle, FrayUnitId id, bool same_ways)
{
    FrayCrowd *crowd = battle->state.crowd;
    const FrayClaim claim = fray_tokens_claim(crowd, id);
    if (!waits_to_attack(claim)) {
        return;
    }
    const FrayReason reason = judge_claim(battle, id, same_ways);
    if (reason == FRAY_OUT_OF_REACH && same_ways) {
        battle->state.units[id].bid.owed = claim.request.target;
        fray_tokens_withdraw(crowd, id, FRAY_CROWDED_OUT);
        return;
    }
    if (reason != FRAY_GRANTED) {
        fray_tokens_withdraw(crowd, id, reason);
        return;
    }
    fr_seat_token_holder(battle, id);
    const Bid *bid = &battle->state.units[id].bid;
    const FrayUnitId target = claim.request.target;
    fray_tokens_set_merit(crowd, id,
                          fr_request(&battle->view, id, target, bid->attack, bid->tile).merit);
}

static void review(FrayBattle *battle, FrayUnitId id, bool same_ways)
{
    const FrayView *view = &battle->view;
    Unit *unit = &battle->state.units[id];
    const FrayReason spoiler = fr_is_winding_up(unit) ? fr_judge_windup(view, id) : FRAY_GRANTED;
    if (spoiler != FRAY_GRANTED) {
        fr_break_windup(battle, id, spoiler);
    }
    if (!unit->bound) {
        return;
    }
    const FrayUnitId left = unit->bid.steps_back_from;
    if (left != FRAY_NONE && !fr_are_adjacent(unit->at, view->units[left].at)) {
        unit->bid.steps_back_from = FRAY_NONE;
    }
    const FraySeat seat = fray_ring_seat(view->crowd, id);
    if (seat.state == FRAY_SEAT_WAITING) {
        fr_wait_for_slot(battle, id, seat.target);
    }
    review_claim(battle, id, same_ways);
}

void fr_review_unit(FrayBattle *battle, FrayUnitId id)
{
    review(battle, id, false);
}

/* A holder's slot is the one that it stands on, if any. Else it stays while it is open. */
static bool slot_has_moved(const FrayView *view, FrayUnitId id, FraySeat seat)
{
    const Unit *unit = &view->units[id];
    if (seat.slot != unit->cell && fr_is_slot(view, &view->units[seat.target], unit->cell)) {
        return true;
    }
    return !fr_is_open_slot(view, id, seat.target, seat.slot);
}

/* One that walks out of a ring with no limit on weight leaves its tile to others at once. */
static bool has_walked_off(const FrayView *view, FrayUnitId id, FraySeat seat, FrayTile from)
{
    return seat.slot == fr_grid_cell(view->grid, from) &&
           fr_limits(view, seat.target)->capacity == FRAY_UNLIMITED &&
           !fr_are_adjacent(view->units[id].at, view->units[seat.target].at);
}

/* All leave their old slots before any takes a new one. Each keeps its weight in the ring. */
static void reseat(FrayBattle *battle, FrayUnitId mover, FrayTile from)
{
    const FrayView *view = &battle->view;
    FrayCrowd *crowd = battle->state.crowd;
    const Cell entered = view->units[mover].cell;
    Unseated *unseated = battle->work.unseated;
    int32_t count = 0;
    FR_EACH_IN (id, &view->progress->involved) {
        const FraySeat seat = fray_ring_seat(crowd, id);
        if (seat.state != FRAY_SEAT_TAKEN ||
            (id != mover && seat.target != mover && seat.slot != entered)) {
            continue;
        }
        if (id == mover && has_walked_off(view, id, seat, from)) {
            fray_ring_leave(crowd, id, FRAY_OUT_OF_REACH);
        } else if (slot_has_moved(view, id, seat)) {
            fray_ring_leave(crowd, id, FRAY_SLOT_MOVED);
            unseated[count++] = (Unseated){id, seat};
        }
    }
    for (int32_t i = 0; i < count; i++) {
        FraySeat *seat = &unseated[i].seat;
        seat->slot = fr_slot_within_a_move(view, unseated[i].id, seat->target);
        seat->slot = seat->slot ? seat->slot : fr_distant_slot(view, unseated[i].id, seat->target);
        if (seat->slot) {
            fr_ring_impose(crowd, unseated[i].id, *seat);
        }
    }
}

/* How far away a change can matter to it, in points. FRAY_NONE if it has nothing left to review. */
static int32_t horizon_of(const FrayView *view, FrayUnitId id)
{
    const Unit *unit = &view->units[id];
    if (fr_is_winding_up(unit)) {
        return fray_points(view->encounter->units[id].attacks[unit->windup.attack].range + 1);
    }
    if (!unit->bound) {
        return FRAY_NONE;
    }
    if (waits_to_attack(fray_tokens_claim(view->crowd, id))) {
        return fray_points(unit->stats.move + claimed_attack(view, id)->range + 2);
    }
    const FraySeatState seat = fray_ring_seat(view->crowd, id).state;
    if (seat == FRAY_SEAT_WAITING || unit->bid.steps_back_from != FRAY_NONE) {
        return fray_points(unit->stats.move + 2);
    }
    return seat == FRAY_SEAT_TAKEN ? 0 : FRAY_NONE;
}

void fr_review_involved(FrayBattle *battle, FrayUnitId mover, FrayTile from)
{
    const FrayView *view = &battle->view;
    const Unit *moved = &view->units[mover];
    battle->work.reviewing = true;
    if (view->crowd) {
        reseat(battle, mover, from);
    }
    FR_EACH_IN (id, &view->progress->involved) {
        const Unit *unit = &view->units[id];
        const int32_t horizon = horizon_of(view, id);
        if (horizon == FRAY_NONE) {
            fr_set_remove(&battle->state.progress->involved, id);
        } else if (fr_min(fray_distance(unit->at, from), fray_distance(unit->at, moved->at)) <=
                   horizon) {
            review(battle, id, id != mover && unit->team == moved->team);
        }
    }
    battle->work.reviewing = false;
}

void fr_stand_down(FrayBattle *battle, FrayUnitId id, FrayReason cause)
{
    Unit *unit = &battle->state.units[id];
    if (unit->bound) {
        fray_ring_leave(battle->state.crowd, id, cause);
    }
    fr_break_windup(battle, id, cause);
    if (unit->bound) {
        fray_tokens_withdraw(battle->state.crowd, id, cause);
    }
}

void fr_review_after_death(FrayBattle *battle, FrayUnitId dead)
{
    const UnitSet *involved = &battle->state.progress->involved;
    if (fr_set_is_empty(involved)) {
        return;
    }
    fr_stand_down(battle, dead, FRAY_HOLDER_DIED);
    battle->state.units[dead].bid.steps_back_from = FRAY_NONE;
    FR_EACH_IN (id, involved) {
        if (battle->state.units[id].windup.target == dead) {
            fr_break_windup(battle, id, FRAY_TARGET_DIED);
        }
    }
    if (battle->state.crowd) {
        fray_crowd_remove(battle->state.crowd, dead);
        fr_review_involved(battle, dead, battle->state.units[dead].at);
    }
}

/* What it has on a target that is now its ally, or that no longer binds it, is void. */
static void drop_what_is_void(FrayBattle *battle, FrayUnitId id)
{
    const FrayView *view = &battle->view;
    FrayCrowd *crowd = battle->state.crowd;
    const FrayWindup windup = view->units[id].windup;
    if (crowd) {
        const FrayClaim claim = fray_tokens_claim(crowd, id);
        if (claim.state != FRAY_CLAIM_NONE &&
            (!fr_is_bound(view, id, claim.request.target) ||
             (claim.state == FRAY_CLAIM_QUEUED && !fr_can_ever_fit(crowd, claim.request)) ||
             !fray_view_are_foes(view, id, claim.request.target))) {
            fr_tokens_revoke(crowd, id, FRAY_HOLDER_UNABLE);
        }
        const FraySeat seat = fray_ring_seat(crowd, id);
        if (seat.state != FRAY_SEAT_NONE &&
            (!fr_is_bound(view, id, seat.target) || !fray_view_are_foes(view, id, seat.target) ||
             (seat.state == FRAY_SEAT_TAKEN && slot_has_moved(view, id, seat)))) {
            fray_ring_leave(crowd, id, FRAY_HOLDER_UNABLE);
        }
    }
    if (windup.target != FRAY_NONE && !fray_view_are_foes(view, id, windup.target)) {
        fr_break_windup(battle, id, FRAY_HOLDER_UNABLE);
    } else if (windup.target != FRAY_NONE && fr_is_bound(view, id, windup.target) &&
               fray_tokens_claim(crowd, id).state == FRAY_CLAIM_NONE) {
        const FrayRequest request = fr_request(view, id, windup.target, windup.attack, 0);
        fr_tokens_impose(crowd, (FrayClaim){FRAY_CLAIM_WINDING_UP, request});
    }
}

void fr_review_all(FrayBattle *battle)
{
    const UnitSet *involved = &battle->state.progress->involved;
    battle->work.reviewing = true;
    FR_EACH_IN (id, involved) {
        drop_what_is_void(battle, id);
    }
    FR_EACH_IN (id, involved) {
        review(battle, id, false);
    }
    if (battle->state.crowd) {
        fr_tokens_serve_all(battle->state.crowd);
    }
    battle->work.reviewing = false;
}
