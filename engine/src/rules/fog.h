/* What each team knows under fog. It has a board of its own, which holds only the units that it
 * sees and the doors as it last saw them, and its view reads nothing else. */
#ifndef FRAY_RULES_FOG_H
#define FRAY_RULES_FOG_H

#include "model/battle.h"

/* Whether the team sees it now; or saw it die. */
static inline bool fr_is_seen_by(const FrayBattle *battle, FraySideId team, FrayUnitId id)
{
    return !battle->state.known || battle->state.known[team].units[id].presence == FRAY_SEEN;
}

/* At the start of a battle, and after a change near the unit that may be to anything. */
void fr_open_eyes(FrayBattle *battle, FrayUnitId id);

/* The unit has come from `from`: other teams may see it, or lose it. */
void fr_update_exposure(FrayBattle *battle, FrayUnitId id, FrayTile from);
/* Likewise, its own team may see or lose foes. It may also have died, or a door opened near it. */
void fr_update_outlook(FrayBattle *battle, FrayUnitId id, FrayTile from);
/* Its team explores all the tiles that it sees, and learns of any door there that has opened. */
void fr_look_around(FrayBattle *battle, FrayUnitId id);
void fr_look_through_door(FrayBattle *battle, FrayTile door);

/* The team sees the unit, whether or not it could, until its exposure is next updated. */
void fr_report_sighting(FrayBattle *battle, FraySideId team, FrayUnitId id, FrayTile at);
/* Each team that sees a unit that has just been spawned, or has joined it, learns of it. */
void fr_introduce(FrayBattle *battle, FrayUnitId id, bool spawned);
/* For a side that has conceded. */
void fr_forget_side(FrayBattle *battle, FraySideId side);

/* Brings each team's board up to date for the units in the workspace's `changed`, and clears it. */
void fr_share_changes(FrayBattle *battle);

#endif
