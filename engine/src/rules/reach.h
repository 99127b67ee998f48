/* Whether a target is in reach, and from which tile; and the slots of its ring. */
#ifndef FRAY_RULES_REACH_H
#define FRAY_RULES_REACH_H

#include "rules/move.h"

/* Whether a whole turn's points cover one move and then the attack. */
static inline bool fr_can_move_and_attack(const Unit *unit, const FrayAttack *attack)
{
    return unit->stats.move > 0 && unit->stats.ap > fr_max(attack->cost, 1);
}

/* The points from the target inside which a unit with that range would rather not stand. */
int32_t fr_standoff(const FrayView *view, const Unit *target, int32_t range);
/* The nearest tile, one move from `from`, that is lined up on the target; inside the standoff only
 * if there is none outside. 0 if there is none at all. */
Cell fr_vantage(const FrayView *view, const Unit *unit, Cell from, const Unit *target,
                int32_t range);
/* Where the unit, if it stood on `from`, could attack from in one full turn: `from` itself, or else
 * its vantage. 0 if the target would be out of its reach. */
Cell fr_firing_tile(const FrayView *view, const Unit *unit, Cell from, const Unit *target,
                    const FrayAttack *attack);

/* Whether a cell is one of the eight round the target, and can be stood on and attacked from. */
bool fr_is_slot(const FrayView *view, const Unit *target, Cell cell);
/* The same, and neither stood on nor held by another unit. */
bool fr_is_open_slot(const FrayView *view, FrayUnitId id, FrayUnitId target, Cell cell);

/* The nearest open slot by walking, within one move or else however far. 0 if there is none. */
Cell fr_slot_within_a_move(const FrayView *view, FrayUnitId id, FrayUnitId target);
Cell fr_distant_slot(const FrayView *view, FrayUnitId id, FrayUnitId target);

/* Whether one move from `from` could get to a slot, if allies made way. */
bool fr_is_near_a_slot(const FrayView *view, const Unit *unit, Cell from, const Unit *target);
/* Whether one move could take it out of the ring. */
bool fr_can_step_back(const FrayView *view, const Unit *unit, const Unit *target);

/* How many slots that no foe of the unit stands on are joined to `slot`, side by side. */
int32_t fr_arc_length(const FrayView *view, const Unit *unit, const Unit *target, Cell slot);

#endif
