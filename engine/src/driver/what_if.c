/* The public questions about what would follow a move. The move is really made, in a copy of the
 * battle, so that no consequence can be missed. */
#include "driver/battle.h"
#include "rules/aim.h"
#include "rules/orders.h"
#include "rules/travel.h"

#include <string.h>

/* Leaves the copy with only what the view's side knows. */
static void redact(FrayBattle *copy, const FrayView *view)
{
    const State *state = &copy->state;
    memcpy(state->progress, view->progress, state->board_size);
    fr_state_cast_as(state, &state->plot, view->encounter);
    for (FrayUnitId id = 0; state->crowd && id < view->encounter->unit_count; id++) {
        if (state->units[id].presence != FRAY_SEEN) {
            fr_tokens_revoke(state->crowd, id, FRAY_HOLDER_UNABLE);
            fray_ring_leave(state->crowd, id, FRAY_HOLDER_UNABLE);
        }
    }
    fr_clear_events(copy);
}

/* NULL if memory runs out. */
static FrayBattle *copy_of(const FrayView *view, FrayBattle **slot)
{
    FrayBattle *copy = *slot = *slot ? *slot : fray_battle_new(view->work->owner->original, 0);
    if (!copy) {
        return NULL;
    }
    fr_battle_set_state(copy, view->work->owner->state.block);
    copy->imagined = true;
    copy->view.sides = NULL;
    copy->view.team = view->team;
    copy->view.looked = view->looked;
    if (view->looked) {
        redact(copy, view);
    }
    return copy;
}

static const FrayView *try_move(const FrayView *view, FrayBattle **copy, const Plan *plan)
{
    if (!copy_of(view, copy)) {
        return NULL;
    }
    fr_move(*copy, plan->order.unit, &plan->path,
            plan->order.kind == FRAY_ORDER_DODGE ? GAIT_DODGE : GAIT_UNOPPOSED);
    return &(*copy)->view;
}

static const FrayView *show_after(const FrayView *view, FrayOrder order)
{
    Plan plan;
    fr_plan(&plan, order);
    if (view->progress->exploring || fr_check_order(view, &plan) != FRAY_ALLOWED) {
        return NULL;
    }
    return try_move(view, &view->work->shown_copy, &plan);
}

const FrayView *fray_view_after_move(const FrayView *view, FrayUnitId unit, FrayTile to)
{
    return show_after(view, fray_order_move(unit, to));
}

const FrayView *fray_view_after_dodge(const FrayView *view, FrayUnitId unit, FrayTile to)
{
    return show_after(view, fray_order_dodge(unit, to));
}

FrayRefusal fray_view_path(const FrayView *view, FrayUnitId unit, FrayTile to, FrayPath *path)
{
    Path found;
    const FrayRefusal refusal =
        fr_preview_path(view, fr_mover(&view->units[unit]), to, &found, path);
    if (refusal == FRAY_ALLOWED && !fr_set_is_empty(&view->progress->watchers)) {
        FrayBattle *copy = copy_of(view, &view->work->scratch_copy);
        if (copy) {
            path->watcher = fr_move_until_watched(copy, unit, &found);
            path->shot_at = copy->state.units[unit].at;
        }
    }
    return refusal;
}

static bool passes_a_closed_door(const FrayView *view, const Plan *plan)
{
    Cell cell = view->units[plan->order.unit].cell;
    for (int32_t i = 0; i + 1 < plan->path.length; i++) {
        cell += view->grid->offsets[plan->path.steps[i]];
        if (view->terrain[cell] == FRAY_CLOSED_DOOR) {
            return true;
        }
    }
    return false;
}

/* Only a door that it opens on the way can make this differ from how things look now. */
static bool lines_up_after_move(const FrayView *view, FrayOrder move, const Unit *target,
                                int32_t range)
{
    if (fr_is_lined_up(view, &view->units[move.unit], move.to, target, range)) {
        return true;
    }
    Plan plan;
    fr_plan(&plan, move);
    if (fray_distance(move.to, target->at) > fray_points(range) ||
        fr_check_action(view, &plan) != FRAY_ALLOWED || !passes_a_closed_door(view, &plan)) {
        return false;
    }
    const FrayView *after = try_move(view, &view->work->scratch_copy, &plan);
    return after && fr_is_lined_up(after, &after->units[move.unit], move.to, target, range);
}

static bool threatens_after_a_move(const FrayView *view, FrayUnitId id, const Unit *target)
{
    const Unit *foe = &view->units[id];
    const int32_t range = fr_ranges(view, id, fr_points_left(view, foe) - 1).usable;
    if (range == 0 ||
        fray_distance(foe->at, target->at) > fray_points(foe->stats.move) + fray_points(range)) {
        return false;
    }
    Reach reach = fr_reach_start(view, fr_mover(foe));
    for (Cell cell; fr_reach_next(&reach, &cell);) {
        if (lines_up_after_move(view, fray_order_move(id, fr_grid_tile(view->grid, cell)), target,
                                range)) {
            return true;
        }
    }
    return false;
}

size_t fray_view_threats(const FrayView *view, FrayUnitId unit, FrayThreat *threats,
                         size_t capacity)
{
    const Unit *target = &view->units[unit];
    size_t count = 0;
    for (FrayUnitId id = 0; fr_is_present(target) && id < view->encounter->unit_count; id++) {
        if (!fr_is_present(&view->units[id]) || !fray_view_are_foes(view, unit, id)) {
            continue;
        }
        FrayAttackId attack = FRAY_NONE;
        const bool must_move = fr_aim(view, id, unit, &attack) != FRAY_ALLOWED;
        if ((!must_move || threatens_after_a_move(view, id, target)) && count++ < capacity) {
            threats[count - 1] = (FrayThreat){id, must_move};
        }
    }
    return count;
}
