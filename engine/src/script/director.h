/* Running an encounter's script: zones are entered, triggers fire, and objectives are judged. */
#ifndef FRAY_SCRIPT_DIRECTOR_H
#define FRAY_SCRIPT_DIRECTOR_H

#include "model/battle.h"
#include "script/proviso.h"

/* NULL if it has no zones, triggers or objectives. */
const Director *fr_director_for(const FrayEncounter *encounter);
/* A bit for each kind of event that some trigger waits for. */
uint64_t fr_kinds_heard(const FrayEncounter *encounter);

#endif
