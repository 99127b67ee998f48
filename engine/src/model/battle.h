/* The inside of a battle, which only the rules and the driver change. */
#ifndef FRAY_MODEL_BATTLE_H
#define FRAY_MODEL_BATTLE_H

#include "fray/battle.h"
#include "model/view.h"

#include <assert.h>
#include <string.h>

/* What the script does with a battle, at the moments that the rules offer it. */
typedef struct Director {
    void (*follow_events)(FrayBattle *battle); /* those since the last call */
    void (*end_round)(FrayBattle *battle);
} Director;

struct FrayBattle {
    FrayView view; /* the spectator's, and the one that the rules go by */
    State state;
    FrayView sides[FRAY_MAX_SIDES];
    EventLog logs[FRAY_MAX_SIDES]; /* by team, if it has secrets */
    const void *start;             /* the state's block as the encounter describes it */
    const FrayEncounter *original;
    FrayEncounter recast; /* the same with the state's cast, if there is one */
    FrayEncounter recast_as_known[FRAY_MAX_SIDES]; /* by team, likewise */
    const Director *director; /* NULL if it has no zones, triggers or objectives */
    int32_t max_rounds;
    bool has_aftermath; /* more than deaths may follow from an order */
    bool has_secrets;   /* fog, or guards */
    bool imagined;      /* a copy for trying a move, in which nobody sees or notices anything */
    Workspace work;
    Arena arena;
};

/* In place: built on the stack and copied, it would stall on its own small stores. */
static inline FrayEvent *fr_start_event(const FrayBattle *battle, FrayEvent *event,
                                        FrayEventKind kind)
{
    memset(event, 0, sizeof *event);
    event->kind = kind;
    event->round = battle->state.progress->round;
    event->tick = battle->state.progress->tick;
    return event;
}

/* Adds an event, whose own fields the caller then sets, before it adds another. */
static inline FrayEvent *fr_emit(FrayBattle *battle, FrayEventKind kind)
{
    return fr_start_event(battle, fr_log_add(&battle->work.log), kind);
}

/* For a change to a unit that may have no event. */
static inline void fr_note_change(FrayBattle *battle, FrayUnitId id)
{
    if (battle->state.known) {
        fr_set_add(&battle->work.changed, id);
    }
}

static inline void fr_clear_events(FrayBattle *battle)
{
    fr_log_clear(&battle->work.log);
    battle->work.published = battle->work.heeded = battle->work.scripted = 0;
    for (int32_t team = 0; battle->has_secrets && team < battle->view.encounter->side_count;
         team++) {
        fr_log_clear(&battle->logs[team]);
    }
}

static inline FrayEvent *fr_emit_about(FrayBattle *battle, FrayEventKind kind, FrayUnitId unit)
{
    FrayEvent *event = fr_emit(battle, kind);
    event->unit = unit;
    return event;
}

#endif
