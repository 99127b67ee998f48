#include "rules/underway.h"

#include "rules/aim.h"
#include "rules/claims.h"
#include "rules/reach.h"
#include "rules/reactions.h"
#include "rules/review.h"

static void impose_tokens(FrayBattle *battle, FrayUnitId id, const FrayEngagement *engagement)
{
    FrayCrowd *crowd = battle->state.crowd;
    Unit *unit = &battle->state.units[id];
    FrayRequest request =
        fr_request(&battle->view, id, engagement->target, engagement->attack, unit->cell);
    if (engagement->used_value > 0) {
        FrayRequest used = request;
        used.value = engagement->used_value;
        fr_tokens_impose(crowd, (FrayClaim){FRAY_CLAIM_GRANTED, used});
        fray_tokens_use(crowd, id);
        unit->attacked = true;
    }
    if (engagement->claim != FRAY_CLAIM_NONE) {
        fr_tokens_impose(crowd, (FrayClaim){engagement->claim, request});
        unit->bid.attack = engagement->attack;
        unit->bid.token_until = 1;
    }
    crowd->members[id].robbed = engagement->robbed;
}

static void impose_seat(FrayBattle *battle, FrayUnitId id, const FrayEngagement *engagement)
{
    const FrayView *view = &battle->view;
    const FrayUnitId target = engagement->target;
    Unit *unit = &battle->state.units[id];
    unit->bid.steps_back_from = (FrayUnitId)(engagement->stepping_back ? target : FRAY_NONE);
    if (engagement->seat == FRAY_SEAT_WAITING) {
        fr_wait_for_slot(battle, id, target);
        unit->bid.asked = fr_in_turn(view, unit) && unit->ap < unit->stats.ap;
    } else if (engagement->seat == FRAY_SEAT_TAKEN) {
        Cell slot = fr_slot_within_a_move(view, id, target);
        slot = slot ? slot : fr_distant_slot(view, id, target);
        if (slot) {
            const int32_t weight = view->encounter->units[id].weight;
            fr_ring_impose(battle->state.crowd, id,
                           (FraySeat){FRAY_SEAT_TAKEN, target, weight, slot});
        }
    }
}

static bool is_engaged(const FrayView *view, FrayUnitId id)
{
    const FrayEngagement *engagement = &view->encounter->units[id].underway.engagement;
    return fr_has_begun(engagement) && view->units[id].hp > 0 &&
           view->units[engagement->target].hp > 0;
}

static void engage(FrayBattle *battle, FrayUnitId id)
{
    const FrayEngagement *engagement = &battle->view.encounter->units[id].underway.engagement;
    fr_set_add(&battle->state.progress->involved, id);
    if (engagement->claim == FRAY_CLAIM_WINDING_UP) {
        battle->state.units[id].windup = (FrayWindup){engagement->target, engagement->attack};
    }
    if (fr_is_bound(&battle->view, id, engagement->target)) {
        impose_tokens(battle, id, engagement);
        impose_seat(battle, id, engagement);
    }
}

static void condition(FrayBattle *battle, FrayUnitId id)
{
    const FrayUnderway *underway = &battle->view.encounter->units[id].underway;
    Unit *unit = &battle->state.units[id];
    unit->ap -= fr_min(unit->ap, underway->ap_spent);
    if (underway->watching && unit->hp > 0 && underway->stunned == 0) {
        fr_start_overwatch(battle, id, unit->stats.ap);
    }
    if (battle->state.crowd) {
        battle->state.crowd->sources[id].tokens.cooling = underway->cooling;
    }
}

/* Keeps the list in order of place, and then of id. */
static void insert_by_place(const FrayEncounter *encounter, FrayUnitId *ids, int32_t count,
                            FrayUnitId id)
{
    const int32_t place = encounter->units[id].underway.engagement.place;
    for (; count > 0 && encounter->units[ids[count - 1]].underway.engagement.place > place;
         count--) {
        ids[count] = ids[count - 1];
    }
    ids[count] = id;
}

void fr_get_underway(FrayBattle *battle)
{
    const FrayView *view = &battle->view;
    const size_t events = battle->work.log.count;
    FrayUnitId *engaged = battle->work.victims;
    int32_t count = 0;
    FR_EACH_IN (id, &battle->work.underway) {
        condition(battle, id);
        if (is_engaged(view, id)) {
            insert_by_place(view->encounter, engaged, count++, id);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        engage(battle, engaged[i]);
    }
    battle->work.log.count = events; /* all of that happened before the battle began */
    battle->work.reviewing = true;
    FR_EACH_IN (id, &view->progress->involved) {
        if (fr_turns_stunned(view, &view->units[id]) > 0) {
            fr_stand_down(battle, id, FRAY_HOLDER_STUNNED);
        }
        fr_review_unit(battle, id);
    }
    battle->work.reviewing = false;
}
