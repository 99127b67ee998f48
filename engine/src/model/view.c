/* The public questions that are answered by looking, with no rule involved. */
#include "model/view.h"

const FrayEncounter *fray_view_encounter(const FrayView *view)
{
    return view->encounter;
}

FrayEvents fray_view_events(const FrayView *view)
{
    return (FrayEvents){view->log->items, view->log->count,
                        view->log->incomplete || view->work->log.incomplete};
}

FrayStatus fray_view_status(const FrayView *view)
{
    const Progress *progress = view->progress;
    return (FrayStatus){.seed = progress->seed,
                        .round = progress->round,
                        .tick = progress->tick,
                        .turn = progress->turn,
                        .exploring = progress->exploring,
                        .over = progress->over,
                        .runaway = progress->runaway,
                        .winner = progress->winner};
}

FrayUnit fray_view_unit(const FrayView *view, FrayUnitId unit)
{
    const Unit *found = &view->units[unit];
    const bool confided = fr_is_in_confidence(view, found);
    return (FrayUnit){
        .def = &view->encounter->units[unit],
        .side = found->side,
        .at = found->at,
        .hp = found->hp,
        .ap = found->hp > 0 ? fr_points_left(view, found) : 0,
        .stats = found->stats,
        .stunned = found->hp > 0 ? fr_turns_stunned(view, found) : 0,
        .resting = found->hp > 0 ? fr_turns_resting(view, found) : 0,
        .windup = found->windup,
        .presence = (FrayPresence)found->presence,
        .guard = confided ? (FrayDirection)found->guard : FRAY_NO_DIRECTION,
        .destination = confided && found->hp > 0 && fr_is_walking(view, unit)
                           ? fr_grid_tile(view->grid, view->strolls[unit].destination)
                           : found->at,
        .unaware = found->unaware,
        .watching = found->watch_points > 0,
        .can_counter = fr_can_counter(view, unit),
    };
}

FrayUnitId fray_view_unit_at(const FrayView *view, FrayTile tile)
{
    if (!fr_grid_contains(view->grid, tile)) {
        return FRAY_NONE;
    }
    return view->occupants[fr_grid_cell(view->grid, tile)];
}

FrayTerrainId fray_view_terrain(const FrayView *view, FrayTile tile)
{
    if (!fr_grid_contains(view->grid, tile)) {
        return FRAY_VOID;
    }
    return view->terrain[fr_grid_cell(view->grid, tile)];
}

bool fray_view_are_foes(const FrayView *view, FrayUnitId a, FrayUnitId b)
{
    return view->units[a].team != view->units[b].team;
}

int32_t fray_view_cooldown(const FrayView *view, FrayUnitId unit, FrayAttackId attack)
{
    return fr_cooldown(view, &view->units[unit], attack);
}
