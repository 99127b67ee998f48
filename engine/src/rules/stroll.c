#include "rules/stroll.h"

#include "rules/traffic.h"
#include "rules/travel.h"

enum { RETRY_TICKS = FRAY_TICKS_PER_SECOND }; /* for a sentry with nowhere to go just now */

static void report(FrayBattle *battle, FrayEventKind kind, FrayUnitId id, Cell to)
{
    fr_emit_about(battle, kind, id)->to = fr_grid_tile(battle->view.grid, to);
}

void fr_start_walk(FrayBattle *battle, FrayUnitId id, Cell to, const Path *path)
{
    Stroll *stroll = &battle->state.strolls[id];
    fr_stop_walk(battle, id);
    stroll->destination = to;
    stroll->waited = 0;
    stroll->due = fr_max(stroll->arrives, battle->state.progress->tick + 1);
    fr_set_way(stroll, path);
    report(battle, FRAY_EVENT_WALK_STARTED, id, to);
}

void fr_stop_walk(FrayBattle *battle, FrayUnitId id)
{
    Stroll *stroll = &battle->state.strolls[id];
    if (stroll->destination) {
        report(battle, FRAY_EVENT_WALK_ENDED, id, battle->state.units[id].cell);
    }
    stroll->destination = 0;
    stroll->due = NEVER;
}

static Errand routine_of(const FrayEncounter *encounter, FrayUnitId id)
{
    const FrayUnitDef *def = &encounter->units[id];
    if (encounter->sides[def->side].control == FRAY_HUMAN || def->stats.move == 0) {
        return ERRAND_NONE;
    }
    if (def->routine.patrol_length > 0) {
        return ERRAND_PATROL;
    }
    return def->routine.radius > 0 ? ERRAND_WANDER : ERRAND_NONE;
}

static int32_t draw_between(FrayBattle *battle, int32_t least, int32_t most)
{
    return least + fr_random_below(battle->state.whims, most - least + 1);
}

/* Wanderers set off at different times, but none later than its shortest pause. */
void fr_resume_routine(FrayBattle *battle, FrayUnitId id, bool fighting)
{
    const FrayUnitDef *def = &battle->view.encounter->units[id];
    Stroll *stroll = &battle->state.strolls[id];
    if (fighting && def->stats.move > 0) {
        stroll->errand = ERRAND_HOME;
        stroll->waypoint = 0;
    } else if (stroll->errand != ERRAND_HOME) {
        stroll->errand = routine_of(battle->view.encounter, id);
    }
    stroll->arrives = battle->state.progress->tick;
    stroll->due = stroll->errand == ERRAND_NONE ? NEVER : stroll->arrives + 1;
    if (stroll->errand == ERRAND_WANDER) {
        stroll->due += draw_between(battle, 0, fr_max(def->routine.least_pause - 1, 0));
    }
}

/* Where its errand takes it next, or 0 if nowhere just now. */
static Cell next_destination(FrayBattle *battle, FrayUnitId id)
{
    const FrayView *view = fr_own_view(battle, id);
    const FrayUnitDef *def = &view->encounter->units[id];
    Stroll *stroll = &battle->state.strolls[id];
    if (stroll->errand == ERRAND_HOME) {
        const Cell home = fr_grid_cell(view->grid, def->at);
        return fr_is_free(view, home) ? home : 0;
    }
    if (stroll->errand == ERRAND_WANDER) {
        const Flood *room = fr_flood_room(view, id);
        return room->count > 1 ? room->reached[draw_between(battle, 1, room->count - 1)] : 0;
    }
    const FrayRoutine *routine = &def->routine;
    if (fray_same_tile(routine->patrol[stroll->waypoint], view->units[id].at)) {
        stroll->waypoint = (stroll->waypoint + 1) % routine->patrol_length;
    }
    const Cell waypoint = fr_grid_cell(view->grid, routine->patrol[stroll->waypoint]);
    return waypoint == view->units[id].cell ? 0 : waypoint;
}

/* Returns whether it is now walking. */
static bool set_off(FrayBattle *battle, FrayUnitId id)
{
    const FrayEncounter *encounter = battle->view.encounter;
    Stroll *stroll = &battle->state.strolls[id];
    if (stroll->errand == ERRAND_HOME &&
        fray_same_tile(battle->state.units[id].at, encounter->units[id].at)) {
        stroll->errand = routine_of(encounter, id);
    }
    if (stroll->errand == ERRAND_NONE) {
        stroll->due = NEVER;
        return false;
    }
    const Cell to = next_destination(battle, id);
    Path path;
    if (!to || !fr_find_stroll(battle, id, to, ROUND_IDLERS, &path)) {
        stroll->due = battle->state.progress->tick + RETRY_TICKS;
        return false;
    }
    fr_start_walk(battle, id, to, &path);
    return true;
}

/* At its destination, or as near as it can get. */
static void finish(FrayBattle *battle, FrayUnitId id)
{
    const FrayRoutine *routine = &battle->view.encounter->units[id].routine;
    Stroll *stroll = &battle->state.strolls[id];
    fr_stop_walk(battle, id);
    if (stroll->errand == ERRAND_PATROL) {
        stroll->waypoint = (stroll->waypoint + 1) % routine->patrol_length;
    }
    if (stroll->errand != ERRAND_NONE) {
        stroll->due = battle->state.progress->tick +
                      draw_between(battle, routine->least_pause, routine->most_pause);
    }
}

static Stride take_steps(FrayBattle *battle, FrayUnitId id, int32_t count)
{
    const FrayView *view = &battle->view;
    Stroll *stroll = &battle->state.strolls[id];
    const uint8_t *steps = stroll->steps + stroll->next;
    int32_t points = 0;
    Cell cell = view->units[id].cell;
    for (int32_t i = 0; i < count; i++) {
        cell += view->grid->offsets[steps[i]];
        points += fr_step_points(&view->work->map, steps[i], cell);
    }
    const bool opens = view->terrain[cell] == FRAY_CLOSED_DOOR;
    const int32_t ticks =
        points * FRAY_TICKS_PER_SECOND / (STRAIGHT_POINTS * view->encounter->units[id].speed);
    stroll->next = (uint8_t)(stroll->next + count);
    stroll->waited = 0;
    stroll->due = stroll->arrives = view->progress->tick + ticks;
    fr_walk_steps(battle, id, steps, count, ticks);
    return opens ? STRIDE_OPENED_A_DOOR : STRIDE_TAKEN;
}

Stride fr_stroll(FrayBattle *battle, FrayUnitId id)
{
    Stroll *stroll = &battle->state.strolls[id];
    const int32_t now = battle->state.progress->tick;
    if (stroll->destination == battle->state.units[id].cell ||
        (stroll->destination && stroll->next == stroll->count &&
         !fr_replan(battle, id, ROUND_IDLERS))) {
        finish(battle, id);
    }
    if (stroll->due > now || (!stroll->destination && !set_off(battle, id))) {
        return STRIDE_NONE;
    }
    const int32_t count = fr_negotiate(battle, id);
    if (count > 0) {
        return take_steps(battle, id, count);
    }
    stroll->waited++;
    stroll->due = now + 1;
    if (fr_waits_in_vain(battle, id)) {
        finish(battle, id);
    }
    return STRIDE_NONE;
}
