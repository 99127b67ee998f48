/* What can befall a unit: wounds, death, a stun or a slide, each with all that it breaks. */
#ifndef FRAY_RULES_HARM_H
#define FRAY_RULES_HARM_H

#include "model/battle.h"

void fr_wound(FrayBattle *battle, FrayUnitId id, int32_t damage, bool impact);
void fr_kill(FrayBattle *battle, FrayUnitId id);
/* Takes a living unit off the board, with no `died` event. */
void fr_remove_unit(FrayBattle *battle, FrayUnitId id);

/* Whether any of the FrayImmunity bits is one of the unit's. */
static inline bool fr_is_immune(const FrayView *view, FrayUnitId id, uint32_t effects)
{
    return view->encounter->units[id].immune & effects;
}

/* Does nothing to one that is immune. */
void fr_stun(FrayBattle *battle, FrayUnitId id, int32_t turns);

/* Where an attack made from `origin` would push or pull a unit. */
FraySlide fr_slide_of(const FrayView *view, FrayUnitId id, FrayTile origin,
                      const FrayAttack *attack);
void fr_slide(FrayBattle *battle, FrayUnitId id, FraySlide slide);

#endif
