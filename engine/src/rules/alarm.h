/* Sentries: whom they notice, who is alerted with them, and when a fight is over. All of this is
 * only for encounters that explore. */
#ifndef FRAY_RULES_ALARM_H
#define FRAY_RULES_ALARM_H

#include "model/battle.h"

/* Whether the unit notices a foe, or is noticed by one, where it now stands. */
bool fr_raises_alarm(const FrayView *view, FrayUnitId id);
bool fr_anyone_raises_alarm(const FrayView *view);

/* In combat: alerts those that the same two questions find. */
void fr_take_notice(FrayBattle *battle, FrayUnitId id);
void fr_all_take_notice(FrayBattle *battle);

/* With its group. Does nothing to a unit that is not unaware. */
void fr_alert(FrayBattle *battle, FrayUnitId id);

/* Alerts those whom the events since the last call have hit, or have shown a foe. */
void fr_heed_events(FrayBattle *battle);

/* No alerted unit has anyone left to fight. */
bool fr_fight_is_won(const FrayView *view);
/* At the end of a round: none has seen a foe for long enough. */
bool fr_trail_is_cold(const FrayView *view);

#endif
