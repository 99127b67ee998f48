/* Playing one step of a test, an order at a time. */
#ifndef FRAY_LAB_PLAY_H
#define FRAY_LAB_PLAY_H

#include "fray/battle.h"
#include "lab/steps.h"

/* How long an `ai` step that begins in real time waits for combat to start. */
enum { MOST_SECONDS_EXPLORED = 600 };

typedef struct Play {
    FrayBattle *battle;
    const Step *step;
    size_t given; /* orders so far in this step, whoever gave them */
    int32_t turns_ended;
    int32_t ticks;       /* of real time so far, but for those of `wait` orders */
    bool fought;         /* the step has played in turns */
    bool out_of_memory;  /* some events were lost */
    FrayRefusal refusal; /* of the last of the step's `orders` that was tried */
} Play;

/* Gives the step's next order. Returns false if there is none, or it is refused. */
bool fr_play_on(Play *play);
/* The unit whose brain would give that order, or FRAY_NONE. */
FrayUnitId fr_next_decider(const Play *play);

typedef struct LoggedEvent {
    FrayEvent event;
    size_t order; /* the value of `given` just before it */
} LoggedEvent;

/* The events of one step. Start from `{0}`, and free the arena. */
typedef struct Log {
    Arena arena;
    LoggedEvent *items;
    size_t count;
} Log;

/* Adds the battle's latest events. */
void fr_log_events(Log *log, const FrayView *view, size_t order);

#endif
