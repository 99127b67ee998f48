/* The read-only face of a battle. Every check, preview and AI decision takes one of these, and so
 * can neither change the state nor see the dice. */
#ifndef FRAY_MODEL_VIEW_H
#define FRAY_MODEL_VIEW_H

#include "fray/view.h"
#include "model/state.h"
#include "model/workspace.h"

struct FrayView {
    const FrayEncounter *encounter;
    const Grid *grid;
    const Progress *progress; /* these are the parts of a State */
    const Unit *units;
    const int32_t *ready_rounds;
    const FrayUnitId *occupants;
    const FrayTerrainId *terrain;
    const Obstacles *obstacles;
    Workspace *work;
};

static inline bool fr_is_unit(const FrayView *view, FrayUnitId id)
{
    return id >= 0 && id < view->encounter->unit_count;
}

static inline bool fr_in_turn(const FrayView *view, const Unit *unit)
{
    return unit->side == view->progress->turn;
}

/* Out of its turn, a unit is judged as at the start of its next. */
static inline int32_t fr_points_left(const FrayView *view, const Unit *unit)
{
    return fr_in_turn(view, unit) ? unit->ap : unit->stats.ap;
}

/* Turns to wait, judged likewise. */
static inline int32_t fr_cooldown(const FrayView *view, const Unit *unit, FrayAttackId attack)
{
    const int32_t round = view->progress->round + (unit->side < view->progress->turn);
    return fr_max(view->ready_rounds[unit->first_attack + attack] - round, 0);
}

static inline bool fr_is_free(const FrayView *view, Cell cell)
{
    return !(view->obstacles[cell] & BODY);
}

static inline bool fr_holds_foe(const FrayView *view, Cell cell, const Unit *unit)
{
    const bool taken = !fr_is_free(view, cell);
    const bool by_another_team = view->obstacles[cell] != fr_body_of(unit);
    return taken & by_another_team;
}

#endif
