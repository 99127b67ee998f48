#include "rules/claims.h"

#include "rules/aim.h"
#include "rules/reach.h"

static const FrayAttack *attack_of(const FrayView *view, FrayUnitId id, FrayAttackId attack)
{
    return &view->encounter->units[id].attacks[attack];
}

FR_SELDOM static int32_t chance_from(const FrayView *view, FrayUnitId id, FrayUnitId target,
                                     const FrayAttack *attack, Cell tile)
{
    Unit there = view->units[id];
    there.at = fr_grid_tile(view->grid, tile);
    return fr_odds(view, &there, &view->units[target], attack).chance;
}

FrayRequest fr_request(const FrayView *view, FrayUnitId id, FrayUnitId target, FrayAttackId attack,
                       Cell tile)
{
    const FrayAttack *used = attack_of(view, id, attack);
    const int32_t merit =
        fr_limits(view, target)->steal && tile ? chance_from(view, id, target, used, tile) : 0;
    return (FrayRequest){id, target, used->pool, used->value, merit};
}

static FrayReason admission_to_ring(const FrayView *view, FrayUnitId id, FrayUnitId target)
{
    return view->units[id].bid.steps_back_from == target
               ? FRAY_MUST_STEP_BACK
               : fray_ring_check(view->crowd, id, target, view->encounter->units[id].weight);
}

static void look_for_slot(const FrayView *view, FrayUnitId id, FrayUnitId target,
                          Prospect *prospect)
{
    prospect->slot = admission_to_ring(view, id, target);
    if (prospect->slot != FRAY_GRANTED) {
        return;
    }
    prospect->tile = fr_slot_within_a_move(view, id, target);
    prospect->within_a_move = prospect->tile != 0;
    if (!prospect->within_a_move) {
        prospect->tile = fr_distant_slot(view, id, target);
        prospect->slot = prospect->tile ? FRAY_GRANTED : FRAY_NO_FREE_SLOT;
    }
}

Prospect fr_prospect(const FrayView *view, FrayUnitId id, FrayUnitId target, FrayAttackId attack)
{
    const Unit *unit = &view->units[id];
    const FrayAttack *used = attack_of(view, id, attack);
    Prospect prospect = {.attack = attack};
    if (fr_is_melee(used)) {
        look_for_slot(view, id, target, &prospect);
    } else {
        prospect.tile = fr_firing_tile(view, unit, unit->cell, &view->units[target], used);
        prospect.within_a_move = prospect.tile != 0;
    }
    prospect.in_time =
        prospect.within_a_move &&
        fr_can_afford(used, fr_points_left(view, unit) - (prospect.tile != unit->cell));
    prospect.request = fr_request(view, id, target, attack, prospect.tile);
    if (prospect.in_time) {
        prospect.token = fray_tokens_check(view->crowd, prospect.request);
    }
    return prospect;
}

/* A place in the queue beats a slot alone, which beats nothing. */
static int32_t progress_of(const Prospect *prospect)
{
    if (prospect->token == FRAY_NEVER_FITS) {
        return 0;
    }
    return 1 + (prospect->tile != 0) + prospect->in_time + fr_is_granted(prospect);
}

Prospect fr_best_prospect(const FrayView *view, FrayUnitId id, FrayUnitId target, AttackSet attacks)
{
    Prospect best = fr_prospect(view, id, target, fr_worthiest_attack(view, id, target, attacks));
    for (attacks &= ~((AttackSet)1 << best.attack); attacks && !fr_is_granted(&best);) {
        const Prospect next =
            fr_prospect(view, id, target, fr_worthiest_attack(view, id, target, attacks));
        attacks &= ~((AttackSet)1 << next.attack);
        if (progress_of(&next) > progress_of(&best)) {
            best = next;
        }
    }
    return best;
}

AttackSet fr_askable_attacks(const FrayView *view, FrayUnitId id, FrayUnitId target,
                             AttackSet attacks)
{
    FR_EACH_ATTACK (i, attacks) {
        if (!fr_can_ever_fit(view->crowd, fr_request(view, id, target, i, 0))) {
            attacks &= ~((AttackSet)1 << i);
        }
    }
    return attacks;
}

/* To take turns from outside, those who have a token need slots of their own while the last
 * attackers still stand in theirs, and must be quick enough to get there and strike. */
bool fr_waits_in_slot(const FrayView *view, const Prospect *prospect)
{
    const FrayUnitId id = prospect->request.unit;
    const FrayUnitId target = prospect->request.target;
    const FrayLimits *limits = fr_limits(view, target);
    const Unit *unit = &view->units[id];
    return limits->capacity != FRAY_UNLIMITED || limits->rotate || unit->stats.move < 2 ||
           !fr_can_move_and_attack(unit, attack_of(view, id, prospect->attack)) ||
           fr_arc_length(view, unit, &view->units[target], prospect->tile) / 2 <
               limits->max_attackers;
}

/* The tile that a unit stands on is never another's slot. */
bool fr_may_attack_at_once(const FrayView *view, const FrayOrder *order)
{
    const FrayUnitId id = order->unit;
    const Unit *unit = &view->units[id];
    if (fr_is_melee(attack_of(view, id, order->attack)) &&
        admission_to_ring(view, id, order->target) != FRAY_GRANTED) {
        return false;
    }
    const FrayRequest request = fr_request(view, id, order->target, order->attack, unit->cell);
    return fray_tokens_check(view->crowd, request) == FRAY_GRANTED;
}

FrayRefusal fr_check_permission(const FrayView *view, FrayOrder *order, bool named)
{
    const FrayUnitId id = order->unit;
    if (!fr_is_bound(view, id, order->target) || attack_of(view, id, order->attack)->heals) {
        return FRAY_ALLOWED;
    }
    const AttackSet attacks = named || view->encounter->units[id].attack_count == 1
                                  ? (AttackSet)1 << order->attack
                                  : fr_attacks_in_range(view, id, order->target);
    const Prospect prospect = fr_best_prospect(view, id, order->target, attacks);
    order->attack = prospect.attack;
    if (prospect.slot != FRAY_GRANTED || prospect.tile != view->units[id].cell) {
        return FRAY_NO_SLOT;
    }
    return prospect.token == FRAY_GRANTED ? FRAY_ALLOWED : FRAY_NO_TOKEN;
}

/* A claim on another target is left for fray_tokens_ask to give up, if it is going to be called:
 * the room that it frees must not go to someone else between the check and the grant. */
static void turn_to(FrayBattle *battle, FrayUnitId id, FrayUnitId target, bool asking)
{
    FrayCrowd *crowd = battle->state.crowd;
    if (fray_ring_seat(crowd, id).target != target) {
        fray_ring_leave(crowd, id, FRAY_CHANGED_MIND);
    }
    if (!asking && fray_tokens_claim(crowd, id).request.target != target) {
        fray_tokens_withdraw(crowd, id, FRAY_CHANGED_MIND);
    }
}

static void take_slot(FrayBattle *battle, FrayUnitId id, FrayUnitId target, Cell slot)
{
    fray_ring_take(battle->state.crowd, id, target, battle->view.encounter->units[id].weight, slot);
    fr_set_add(&battle->state.progress->involved, id);
}

static void ask(FrayBattle *battle, FrayRequest request, FrayAttackId attack, Cell tile)
{
    Bid *bid = &battle->state.units[request.unit].bid;
    bid->attack = attack;
    bid->tile = tile;
    fray_tokens_ask(battle->state.crowd, request);
}

bool fr_claim_to_attack(FrayBattle *battle, const FrayOrder *order)
{
    const FrayView *view = &battle->view;
    const FrayUnitId id = order->unit;
    const bool bound = fr_is_bound(view, id, order->target);
    battle->state.units[id].bid.owed = FRAY_NONE;
    turn_to(battle, id, order->target, bound);
    if (bound) {
        const Cell here = view->units[id].cell;
        if (fr_is_melee(attack_of(view, id, order->attack))) {
            take_slot(battle, id, order->target, here);
        }
        ask(battle, fr_request(view, id, order->target, order->attack, here), order->attack, here);
    }
    return bound;
}

static FrayRefusal check_claimed_attack(const FrayView *view, const FrayOrder *order)
{
    if (order->attack < 0 || order->attack >= view->encounter->units[order->unit].attack_count) {
        return FRAY_NO_SUCH_ATTACK;
    }
    const Unit *unit = &view->units[order->unit];
    const FrayAttack *attack = attack_of(view, order->unit, order->attack);
    if (!fr_is_weapon(attack)) {
        return attack->locked ? FRAY_NO_SUCH_ATTACK : FRAY_TARGET_IS_FOE;
    }
    if (fr_cooldown(view, unit, order->attack) > 0) {
        return FRAY_COOLING_DOWN;
    }
    if (!fr_can_afford(attack, unit->stats.ap)) {
        return FRAY_TOO_FEW_POINTS;
    }
    if (fr_is_melee(attack)) {
        return FRAY_ALLOWED;
    }
    const Prospect prospect = fr_prospect(view, order->unit, order->target, order->attack);
    if (!prospect.within_a_move) {
        return FRAY_NOT_IN_REACH;
    }
    return prospect.in_time ? FRAY_ALLOWED : FRAY_TOO_FEW_POINTS;
}

FrayRefusal fr_check_claim(const FrayView *view, FrayOrder *order)
{
    const Unit *unit = &view->units[order->unit];
    if (unit->team == view->units[order->target].team) {
        return FRAY_TARGET_IS_ALLY;
    }
    if (!fr_is_bound(view, order->unit, order->target)) {
        return FRAY_NEEDS_NO_CLAIM;
    }
    if (fr_points_left(view, unit) == 0) {
        return FRAY_TOO_FEW_POINTS;
    }
    if (unit->bid.in_a_row >= MOST_CLAIMS_IN_A_ROW) {
        return FRAY_TOO_MANY_CLAIMS;
    }
    if (order->attack == FRAY_NONE) {
        const AttackSet ready = fr_usable_attacks(view, order->unit, unit->stats.ap);
        order->attack =
            (FrayAttackId)(ready ? fr_best_prospect(view, order->unit, order->target, ready).attack
                                 : 0);
    }
    return check_claimed_attack(view, order);
}

/* Only with `rotate` does the line decide anything. Without, it just shows who hangs about. */
void fr_wait_for_slot(FrayBattle *battle, FrayUnitId id, FrayUnitId target_id)
{
    const FrayView *view = &battle->view;
    const Unit *unit = &view->units[id];
    const Unit *target = &view->units[target_id];
    const int32_t radius = view->encounter->units[target_id].aggression.danger_radius;
    const bool rotates = fr_limits(view, target_id)->rotate;
    const bool ready = rotates && fr_slot_within_a_move(view, id, target_id) != 0;
    if (rotates ? ready || fr_is_near_a_slot(view, unit, unit->cell, target)
                : fray_distance(unit->at, target->at) <= fray_points(radius + unit->stats.move)) {
        fray_ring_wait(battle->state.crowd, id, target_id, ready);
        fr_set_add(&battle->state.progress->involved, id);
    } else {
        fray_ring_leave(battle->state.crowd, id, FRAY_OUT_OF_REACH);
    }
}

static void deny_slot(FrayBattle *battle, const FrayOrder *order, FrayReason cause)
{
    FrayEvent *event = fr_emit_about(battle, FRAY_EVENT_SLOT_DENIED, order->unit);
    event->target = order->target;
    event->cause = cause;
    if (cause != FRAY_MUST_STEP_BACK) {
        fr_wait_for_slot(battle, order->unit, order->target);
    }
}

void fr_claim(FrayBattle *battle, const FrayOrder *order)
{
    const FrayView *view = &battle->view;
    const FrayUnitId id = order->unit;
    Bid *bid = &battle->state.units[id].bid;
    bid->in_a_row++;
    bid->asked = true;
    const Prospect prospect = fr_prospect(view, id, order->target, order->attack);
    const bool asking = prospect.in_time && prospect.token != FRAY_NEVER_FITS;
    turn_to(battle, id, order->target, asking);
    if (prospect.slot != FRAY_GRANTED) {
        deny_slot(battle, order, prospect.slot);
        return;
    }
    if (fr_is_melee(attack_of(view, id, order->attack))) {
        if (prospect.token == FRAY_GRANTED || (asking && fr_waits_in_slot(view, &prospect))) {
            take_slot(battle, id, order->target, prospect.tile);
        } else if (fray_ring_seat(view->crowd, id).state == FRAY_SEAT_WAITING) {
            fray_ring_leave(battle->state.crowd, id, FRAY_CHANGED_MIND);
        }
    }
    if (asking) {
        fr_set_add(&battle->state.progress->involved, id);
        ask(battle, prospect.request, order->attack, prospect.tile);
        /* Else one whom allies keep crowding out would go to the back every time, and starve. */
        if (bid->owed == order->target) {
            fray_tokens_promote(battle->state.crowd, id);
        }
    } else if (prospect.in_time) {
        fray_tokens_ask(battle->state.crowd, prospect.request); /* only to be told why not */
    }
}
