/* The inside of a battle, which only the rules and the driver change. */
#ifndef FRAY_MODEL_BATTLE_H
#define FRAY_MODEL_BATTLE_H

#include "fray/battle.h"
#include "model/view.h"

#include <assert.h>

struct FrayBattle {
    FrayView view;
    State state;
    const void *start; /* the state's block as the encounter describes it */
    int32_t max_rounds;
    Workspace work;
    Arena arena;
};

/* Adds an event, whose own fields the caller then sets, before it adds another. */
static inline FrayEvent *fr_emit(FrayBattle *battle, FrayEventKind kind)
{
    FrayEvent *event = fr_log_add(&battle->work.log);
    *event = (FrayEvent){.kind = kind, .round = battle->state.progress->round};
    return event;
}

static inline FrayEvent *fr_emit_about(FrayBattle *battle, FrayEventKind kind, FrayUnitId unit)
{
    FrayEvent *event = fr_emit(battle, kind);
    event->unit = unit;
    return event;
}

#endif
