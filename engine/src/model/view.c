/* The public questions that are answered by looking, with no rule involved. */
#include "model/view.h"

const FrayEncounter *fray_view_encounter(const FrayView *view)
{
    return view->encounter;
}

FrayEvents fray_view_events(const FrayView *view)
{
    return (FrayEvents){view->work->log.items, view->work->log.count, view->work->log.incomplete};
}

FrayStatus fray_view_status(const FrayView *view)
{
    const Progress *progress = view->progress;
    return (FrayStatus){.seed = progress->seed,
                        .round = progress->round,
                        .turn = progress->turn,
                        .over = progress->over,
                        .winner = progress->winner};
}

FrayUnit fray_view_unit(const FrayView *view, FrayUnitId unit)
{
    const Unit *found = &view->units[unit];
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
        .guard = (FrayDirection)found->guard,
        .destination = found->at,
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
