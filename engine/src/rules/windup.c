#include "rules/windup.h"

#include "rules/aim.h"
#include "rules/attack.h"
#include "rules/expiry.h"
#include "rules/pace.h"

static void report(FrayBattle *battle, FrayEventKind kind, FrayUnitId id, FrayReason cause)
{
    FrayEvent *event = fr_emit_about(battle, kind, id);
    event->target = battle->state.units[id].windup.target;
    event->attack = battle->state.units[id].windup.attack;
    event->cause = cause;
}

void fr_start_windup(FrayBattle *battle, FrayUnitId id, FrayWindup windup)
{
    Unit *unit = &battle->state.units[id];
    unit->ap = 0;
    unit->windup = windup;
    fr_set_add(&battle->state.progress->involved, id);
    if (fr_is_bound(&battle->view, id, windup.target)) {
        fray_tokens_wind_up(battle->state.crowd, id);
    }
    report(battle, FRAY_EVENT_WINDUP_STARTED, id, FRAY_GRANTED);
}

void fr_break_windup(FrayBattle *battle, FrayUnitId id, FrayReason cause)
{
    Unit *unit = &battle->state.units[id];
    if (fr_is_winding_up(unit)) {
        report(battle, FRAY_EVENT_WINDUP_BROKEN, id, cause);
        unit->windup = NO_WINDUP;
        if (unit->bound) {
            fray_tokens_withdraw(battle->state.crowd, id, cause);
        }
    }
}

FrayReason fr_judge_windup(const FrayView *view, FrayUnitId id)
{
    const Unit *unit = &view->units[id];
    const FrayTile to = view->units[unit->windup.target].at;
    const int32_t range = view->encounter->units[id].attacks[unit->windup.attack].range;
    if (fray_distance(unit->at, to) > fray_points(range)) {
        return FRAY_OUT_OF_REACH;
    }
    return fr_has_line_of_fire(view, unit->at, to) ? FRAY_GRANTED : FRAY_LINE_BLOCKED;
}

void fr_land_windup(FrayBattle *battle, FrayUnitId id)
{
    Unit *unit = &battle->state.units[id];
    const FrayWindup windup = unit->windup;
    unit->windup = NO_WINDUP;
    unit->attacked = true;
    if (fr_is_bound(&battle->view, id, windup.target)) {
        fray_tokens_land(battle->state.crowd, id);
    }
    /* Another wind-up now would land in its rest. */
    if (fr_needs_rest(&battle->view, id)) {
        unit->ap = 0;
    }
    fr_strike(battle, (Strike){.unit = id, .target = windup.target, .attack = windup.attack});
    /* By the end of the turn it would be winding up again, and would never make way. */
    if (unit->bound && unit->ap > 0) {
        fr_rotate_out(battle, id);
    }
}
