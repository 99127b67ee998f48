/* The public questions about tokens and rings. */
#include "rules/reach.h"

static int32_t place_in(Chain chain, const Link *links, FrayUnitId unit)
{
    int32_t place = 1;
    for (FrayUnitId id = chain.first; id != unit; id = links[id].next) {
        place++;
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
    if (!crowd || target_of(view, unit) == FRAY_NONE) {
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
        standing.place = place_in(source->queue, crowd->claim_links, unit);
    } else if (standing.seat == FRAY_SEAT_WAITING) {
        standing.place =
            place_in(crowd->sources[member->seat.target].line, crowd->seat_links, unit);
    }
    if (standing.seat == FRAY_SEAT_TAKEN) {
        standing.slot = fr_grid_tile(view->grid, member->seat.slot);
    }
    return standing;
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
    if (view->units[target].hp == 0 || !has_a_bound_foe(view, target)) {
        return (FrayPressure){0};
    }
    FrayPressure pressure = {
        .limited = true,
        .settings = view->encounter->units[target].aggression,
        .tokens = fray_tokens_source(view->crowd, target),
        .ring = fray_ring_of(view->crowd, target),
    };
    const Unit *unit = &view->units[target];
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Cell cell = unit->cell + view->grid->offsets[direction];
        if (fr_is_slot(view, unit, cell)) {
            pressure.slots[pressure.slot_count++] = (FraySlot){
                fr_step(unit->at, direction), fray_ring_holder(view->crowd, target, cell)};
        }
    }
    return pressure;
}
