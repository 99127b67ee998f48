#include "rules/traffic.h"

#include <string.h>

enum {
    GIVE_WAY_TICKS = FRAY_TICKS_PER_SECOND / 2, /* for a walker that is in the way to move on */
    GIVE_UP_TICKS = 2 * FRAY_TICKS_PER_SECOND,
    LONGEST_WAIT_TICKS = 10 * FRAY_TICKS_PER_SECOND, /* for an ally to walk off its destination */
};

enum { LONGEST_SIDESTEP = 4 }; /* tiles */

void fr_set_way(Stroll *stroll, const Path *path)
{
    stroll->next = 0;
    stroll->count = (uint8_t)fr_min(path->length, STROLL_STEPS);
    memcpy(stroll->steps, path->steps, stroll->count);
}

bool fr_find_stroll(FrayBattle *battle, FrayUnitId id, Cell to, Courtesy courtesy, Path *path)
{
    const bool wanders = battle->state.strolls[id].errand == ERRAND_WANDER;
    return fr_find_footpath(fr_own_view(battle, id), id, to, wanders ? WITHIN_ITS_ROOM : courtesy,
                            path);
}

bool fr_replan(FrayBattle *battle, FrayUnitId id, Courtesy courtesy)
{
    Stroll *stroll = &battle->state.strolls[id];
    Path path;
    const bool found = fr_find_stroll(battle, id, stroll->destination, courtesy, &path);
    if (found) {
        fr_set_way(stroll, &path);
    }
    return found;
}

static Cell next_cell(const FrayBattle *battle, FrayUnitId id)
{
    const Stroll *stroll = &battle->state.strolls[id];
    return stroll->next < stroll->count
               ? battle->state.units[id].cell +
                     battle->view.grid->offsets[stroll->steps[stroll->next]]
               : 0;
}

/* Whether an ally on the next tile is walking, and not toward it. */
static bool will_clear(const FrayBattle *battle, FrayUnitId id, FrayUnitId other)
{
    return !fray_view_are_foes(&battle->view, id, other) && fr_is_walking(&battle->view, other) &&
           next_cell(battle, other) != battle->state.units[id].cell;
}

/* The steps to the next free tile, through any allies before it. 0 if there is none. */
static int32_t steps_to_room(const FrayBattle *battle, FrayUnitId id)
{
    const Stroll *stroll = &battle->state.strolls[id];
    const Unit *unit = &battle->state.units[id];
    Cell cell = unit->cell;
    for (int32_t i = stroll->next; i < stroll->count; i++) {
        cell += battle->view.grid->offsets[stroll->steps[i]];
        if (fr_is_free(&battle->view, cell)) {
            return i + 1 - stroll->next;
        }
        if (fr_holds_foe(&battle->view, cell, unit) || stroll->errand == ERRAND_WANDER) {
            break;
        }
    }
    return 0;
}

/* Two walkers may each stand where the other is bound. One of them steps aside, or back. */
static int32_t make_way(FrayBattle *battle, FrayUnitId id)
{
    const FrayView *view = &battle->view;
    const Mover mover = {&view->units[id], view->units[id].cell, LONGEST_SIDESTEP, false};
    Reach reach = fr_reach_start(view, mover);
    Cell cell;
    Path path;
    if (!fr_reach_next(&reach, &cell) ||
        fr_find_path(view, mover, fr_grid_tile(view->grid, cell), &path) != FRAY_ALLOWED) {
        return 0;
    }
    fr_set_way(&battle->state.strolls[id], &path);
    return path.length;
}

/* The ally that is walking over the end of its walk, or FRAY_NONE. A wanderer waits for nobody. */
static FrayUnitId passer_by(const FrayBattle *battle, FrayUnitId id)
{
    const Stroll *stroll = &battle->state.strolls[id];
    const FrayUnitId other = battle->state.occupants[stroll->destination];
    const bool passes = stroll->errand != ERRAND_WANDER && other != FRAY_NONE &&
                        !fray_view_are_foes(&battle->view, id, other) &&
                        fr_is_walking(&battle->view, other);
    return (FrayUnitId)(passes ? other : FRAY_NONE);
}

/* The quicker gives way, or it could keep a slow one from ever getting by. */
static bool should_make_way(const FrayBattle *battle, FrayUnitId id)
{
    const Stroll *strolls = battle->state.strolls;
    const FrayUnitDef *defs = battle->view.encounter->units;
    const FrayUnitId other = passer_by(battle, id);
    return other != FRAY_NONE && strolls[other].waited > 0 &&
           strolls[id].waited >=
               (defs[id].speed >= defs[other].speed ? GIVE_WAY_TICKS : GIVE_UP_TICKS);
}

int32_t fr_negotiate(FrayBattle *battle, FrayUnitId id)
{
    const Stroll *stroll = &battle->state.strolls[id];
    const FrayUnitId other = battle->state.occupants[next_cell(battle, id)];
    if (other == FRAY_NONE) {
        return 1;
    }
    if (will_clear(battle, id, other) && stroll->waited < GIVE_WAY_TICKS) {
        return 0;
    }
    const int32_t steps = fr_replan(battle, id, ROUND_EVERYONE) ? steps_to_room(battle, id) : 0;
    return steps == 0 && should_make_way(battle, id) ? make_way(battle, id) : steps;
}

bool fr_waits_in_vain(const FrayBattle *battle, FrayUnitId id)
{
    const Stroll *stroll = &battle->state.strolls[id];
    if (passer_by(battle, id) != FRAY_NONE) {
        return stroll->waited >= LONGEST_WAIT_TICKS;
    }
    const FrayUnitId other = battle->state.occupants[next_cell(battle, id)];
    return stroll->waited >= GIVE_UP_TICKS ||
           (other != FRAY_NONE && !fr_is_walking(&battle->view, other) &&
            (next_cell(battle, id) == stroll->destination || stroll->waited >= GIVE_WAY_TICKS));
}
