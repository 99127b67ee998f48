#include "rules/pace.h"

#include "rules/review.h"

/* Captains don't add up: the best counts. */
static int32_t quickening(const FrayView *view, FrayUnitId id)
{
    const Unit *unit = &view->units[id];
    int32_t best = 0;
    FR_EACH_IN (other, &view->work->captains) {
        const FrayPace *pace = &view->encounter->units[other].pace;
        const Unit *captain = &view->units[other];
        if (other != id && captain->hp > 0 && captain->team == unit->team &&
            fray_distance(captain->at, unit->at) <= fray_points(pace->captain_radius)) {
            best = fr_min(best, pace->captain_rest);
        }
    }
    return best;
}

void fr_start_rest(FrayBattle *battle, FrayUnitId id)
{
    const FrayPace *pace = &battle->view.encounter->units[id].pace;
    int32_t turns = pace->rest + quickening(&battle->view, id);
    if (pace->fluctuation > 0) {
        turns += fr_random_below(battle->state.dice, 2 * pace->fluctuation + 1) - pace->fluctuation;
    }
    if (turns > 0) {
        battle->state.units[id].resting_until = battle->state.progress->round + 1 + turns;
        fr_emit_about(battle, FRAY_EVENT_RESTING, id)->turns = turns;
        fr_review_unit(battle, id);
    }
}
