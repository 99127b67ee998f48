/* The slots round a target, and the line of those who wait for one. */
#include "aggression/crowd.h"

static bool another_is_first(const FrayCrowd *crowd, const Source *source, FrayUnitId unit)
{
    for (FrayUnitId id = source->line.first; id != FRAY_NONE && id != unit;
         id = crowd->seat_links[id].next) {
        if (crowd->members[id].ready) {
            return true;
        }
    }
    return false;
}

FrayReason fray_ring_check(const FrayCrowd *crowd, FrayUnitId unit, FrayUnitId target,
                           int32_t weight)
{
    const FraySeat *seat = &crowd->members[unit].seat;
    if (seat->state == FRAY_SEAT_TAKEN && seat->target == target) {
        return FRAY_GRANTED;
    }
    const Source *source = &crowd->sources[target];
    if (source->ring.holders > 0 && weight > source->limits.capacity - source->ring.weight) {
        return FRAY_RING_FULL;
    }
    return source->limits.rotate && another_is_first(crowd, source, unit) ? FRAY_OTHERS_FIRST
                                                                          : FRAY_GRANTED;
}

void fr_ring_impose(FrayCrowd *crowd, FrayUnitId unit, FraySeat seat)
{
    Source *source = &crowd->sources[seat.target];
    crowd->members[unit].seat = seat;
    fr_chain_insert(&source->holders, crowd->seat_links, unit, FRAY_NONE);
    source->ring.holders++;
    source->ring.weight += seat.weight;
    fr_notify(crowd, (FrayNotice){FRAY_SLOT_TAKEN, unit, seat.target, FRAY_NONE, false, seat.slot,
                                  FRAY_GRANTED});
}

FrayReason fray_ring_take(FrayCrowd *crowd, FrayUnitId unit, FrayUnitId target, int32_t weight,
                          int32_t slot)
{
    const FrayUnitId holder = fray_ring_holder(crowd, target, slot);
    if (holder != FRAY_NONE) {
        return holder == unit ? FRAY_GRANTED : FRAY_NO_FREE_SLOT;
    }
    const FrayReason reason = fray_ring_check(crowd, unit, target, weight);
    if (reason == FRAY_GRANTED) {
        const bool same_ring = crowd->members[unit].seat.target == target;
        fray_ring_leave(crowd, unit, same_ring ? FRAY_SLOT_MOVED : FRAY_CHANGED_MIND);
        fr_ring_impose(crowd, unit, (FraySeat){FRAY_SEAT_TAKEN, target, weight, slot});
    }
    return reason;
}

void fray_ring_wait(FrayCrowd *crowd, FrayUnitId unit, FrayUnitId target, bool ready)
{
    Member *member = &crowd->members[unit];
    Source *source = &crowd->sources[target];
    if (member->seat.state != FRAY_SEAT_WAITING || member->seat.target != target) {
        fray_ring_leave(crowd, unit, FRAY_CHANGED_MIND);
        member->seat = (FraySeat){.state = FRAY_SEAT_WAITING, .target = target};
        fr_chain_insert(&source->line, crowd->seat_links, unit, FRAY_NONE);
        source->ring.waiting++;
    }
    source->ring.ready += ready - member->ready;
    member->ready = ready;
}

void fray_ring_leave(FrayCrowd *crowd, FrayUnitId unit, FrayReason reason)
{
    Member *member = &crowd->members[unit];
    const FraySeat seat = member->seat;
    if (seat.state == FRAY_SEAT_NONE) {
        return;
    }
    Source *source = &crowd->sources[seat.target];
    member->seat = (FraySeat){.target = FRAY_NONE};
    if (seat.state == FRAY_SEAT_WAITING) {
        fr_chain_remove(&source->line, crowd->seat_links, unit);
        source->ring.waiting--;
        source->ring.ready -= member->ready;
        member->ready = false;
        return;
    }
    fr_chain_remove(&source->holders, crowd->seat_links, unit);
    source->ring.holders--;
    source->ring.weight -= seat.weight;
    fr_notify(crowd, (FrayNotice){FRAY_SLOT_RELEASED, unit, seat.target, FRAY_NONE, false,
                                  seat.slot, reason});
}

FrayRing fray_ring_of(const FrayCrowd *crowd, FrayUnitId target)
{
    return crowd->sources[target].ring;
}

FraySeat fray_ring_seat(const FrayCrowd *crowd, FrayUnitId unit)
{
    return crowd->members[unit].seat;
}

FrayUnitId fray_ring_holder(const FrayCrowd *crowd, FrayUnitId target, int32_t slot)
{
    FrayUnitId id = crowd->sources[target].holders.first;
    while (id != FRAY_NONE && crowd->members[id].seat.slot != slot) {
        id = crowd->seat_links[id].next;
    }
    return id;
}
