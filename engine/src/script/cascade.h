/* Telling an endless cascade of triggers from a long one, and finding those that keep it going. */
#ifndef FRAY_SCRIPT_CASCADE_H
#define FRAY_SCRIPT_CASCADE_H

#include "model/battle.h"

/* Before each event is followed. Returns false if the cascade must be stopped. */
bool fr_cascade_advance(FrayBattle *battle);
/* After a trigger has fired on an event of that kind, and made so many more. */
void fr_cascade_note_firing(FrayBattle *battle, int32_t trigger, FrayEventKind cause,
                            size_t events);

#endif
