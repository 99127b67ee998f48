/* A battle's ear on its crowd. */
#ifndef FRAY_RULES_NOTICES_H
#define FRAY_RULES_NOTICES_H

#include "model/battle.h"

/* From then on, what happens in the battle's crowd becomes its events. */
void fr_listen_to_crowd(FrayBattle *battle);

#endif
