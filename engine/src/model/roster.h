/* A workspace's lists of who is who. They follow the units' definitions. */
#ifndef FRAY_MODEL_ROSTER_H
#define FRAY_MODEL_ROSTER_H

#include "model/workspace.h"

/* Makes room for them. Returns false if memory runs out. */
bool fr_roster_init(Workspace *work, Arena *arena, const FrayEncounter *encounter);
/* Fills them in, at first and whenever a definition has changed. */
void fr_call_the_roll(Workspace *work, const FrayEncounter *encounter);
/* The quicker part of that, which is enough if no side or group has changed. */
void fr_list_traits(Workspace *work, const FrayEncounter *encounter);

#endif
