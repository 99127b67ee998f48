/* The public questions about tokens and rings. */
#include "rules/preview_crowd.h"

#include "aggression/admission.h"
#include "rules/reach.h"

static bool is_seen(const FrayView *view, FrayUnitId id)
{
    return view->units[id].presence == FRAY_SEEN;
}

static int32_t place_in(const FrayView *view, Chain chain, const Link *links, FrayUnitId unit)
{
    int32_t place = 1;
    for (FrayUnitId id = chain.first; id != unit; id = links[id].next) {
        place += is_seen(view, id);
    }
    return place;
}

static FrayUnitId target_of(const FrayView *view, FrayUnitId id)
{
    const Member *member = &view->crowd->members[id];
    if (member->claim.state != FRAY_CLAIM_NONE) {
        return member->claim.request.target;
    }
    if (member->seat.state != FRAY_SEAT_NONE) {
        return member->seat.target;
    }
    if (member->used > 0) {
        return fr_tokens_of(view->crowd, id)[member->used - 1].target;
    }
    return view->units[id].bid.steps_back_from;
}

static int32_t value_used_on(const FrayCrowd *crowd, FrayUnitId id, FrayUnitId target)
{
    int32_t value = 0;
    for (int32_t i = 0; i < crowd->members[id].used; i++) {
        const Token *token = &fr_tokens_of(crowd, id)[i];
        value += token->target == target ? token->value : 0;
    }
    return value;
}

FrayStanding fray_view_standing(const FrayView *view, FrayUnitId unit)
{
    FrayStanding standing = {.target = FRAY_NONE, .attack = FRAY_NONE};
    const FrayCrowd *crowd = view->crowd;
    if (!crowd || !is_seen(view, unit) || target_of(view, unit) == FRAY_NONE ||
        !is_seen(view, target_of(view, unit))) {
        return standing;
    }
    const Member *member = &crowd->members[unit];
    standing.target = target_of(view, unit);
    standing.claim = member->claim.state;
    standing.used_value = value_used_on(crowd, unit, standing.target);
    standing.seat = member->seat.state;
    standing.robbed = member->robbed;
    standing.stepping_back = view->units[unit].bid.steps_back_from != FRAY_NONE;
    if (standing.claim != FRAY_CLAIM_NONE || standing.used_value > 0) {
        standing.attack = view->units[unit].bid.attack;
    }
    if (standing.claim != FRAY_CLAIM_NONE) {
        standing.value = member->claim.request.value;
    }
    const Source *source = &crowd->sources[standing.target];
    if (standing.claim == FRAY_CLAIM_QUEUED) {
        standing.place = place_in(view, source->queue, crowd->claim_links, unit);
    } else if (standing.seat == FRAY_SEAT_WAITING) {
        standing.place =
            place_in(view, crowd->sources[member->seat.target].line, crowd->seat_links, unit);
    }
    if (standing.seat == FRAY_SEAT_TAKEN) {
        standing.slot = fr_grid_tile(view->grid, member->seat.slot);
    }
    return standing;
}

FrayTokenSource fr_seen_tokens(const FrayView *view, FrayUnitId target)
{
    FrayTokenSource tokens = fray_tokens_source(view->crowd, target);
    for (FrayUnitId id = 0; view->looked && id < view->encounter->unit_count; id++) {
        if (is_seen(view, id)) {
            continue;
        }
        const FrayClaim claim = fray_tokens_claim(view->crowd, id);
        const bool claims = claim.state != FRAY_CLAIM_NONE && claim.request.target == target;
        const bool queued = claims && claim.state == FRAY_CLAIM_QUEUED;
        tokens.queued -= queued;
        tokens.attackers -= fr_holds_token_on(view->crowd, id, target);
        tokens.held -=
            value_used_on(view->crowd, id, target) + (claims && !queued) * claim.request.value;
    }
    return tokens;
}

static FrayRing seen_ring(const FrayView *view, FrayUnitId target)
{
    FrayRing ring = fray_ring_of(view->crowd, target);
    for (FrayUnitId id = 0; view->looked && id < view->encounter->unit_count; id++) {
        const Member *member = &view->crowd->members[id];
        if (member->seat.target == target && !is_seen(view, id)) {
            ring.holders -= member->seat.state == FRAY_SEAT_TAKEN;
            ring.weight -= member->seat.weight;
            ring.waiting -= member->seat.state == FRAY_SEAT_WAITING;
            ring.ready -= member->ready;
        }
    }
    return ring;
}

static bool has_a_bound_foe(const FrayView *view, FrayUnitId target)
{
    for (FrayUnitId id = 0; id < view->encounter->unit_count; id++) {
        if (fr_is_bound(view, id, target) && fray_view_are_foes(view, id, target)) {
            return true;
        }
    }
    return false;
}

FrayPressure fray_view_pressure(const FrayView *view, FrayUnitId target)
{
    if (!fr_is_present(&view->units[target]) || !has_a_bound_foe(view, target)) {
        return (FrayPressure){0};
    }
    FrayPressure pressure = {
        .limited = true,
        .settings = view->encounter->units[target].aggression,
        .tokens = fr_seen_tokens(view, target),
        .ring = seen_ring(view, target),
    };
    const Unit *unit = &view->units[target];
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Cell cell = unit->cell + view->grid->offsets[direction];
        if (fr_is_slot(view, unit, cell)) {
            const FrayUnitId holder = fray_ring_holder(view->crowd, target, cell);
            const bool shown = holder != FRAY_NONE && is_seen(view, holder);
            pressure.slots[pressure.slot_count++] =
                (FraySlot){fr_step(unit->at, direction), (FrayUnitId)(shown ? holder : FRAY_NONE)};
        }
    }
    return pressure;
}
