/* The foes that a team knows of: those that it sees, and those that it remembers. */
#ifndef FRAY_RULES_FOES_H
#define FRAY_RULES_FOES_H

#include "model/view.h"

void fr_foes_list(const FrayView *view, FraySideId team);

/* Valid until another team's are asked for, or a unit dies. */
static inline Foes *fr_foes_of(const FrayView *view, const Unit *unit)
{
    Foes *foes = &view->work->foes;
    if (foes->team != unit->team || foes->source != view->units) {
        fr_foes_list(view, unit->team);
    }
    return foes;
}

static inline void fr_foes_note_move(Foes *foes, const Unit *mover)
{
    if (foes->team != mover->team) {
        foes->team = FRAY_NONE;
    }
}

void fr_foes_note_death(Foes *foes, FrayUnitId dead, const Unit *source);

#endif
