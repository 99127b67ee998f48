#include "lab/play.h"

#include "base/numbers.h"

#include <string.h>

enum { MOST_TICKS_EXPLORED = MOST_SECONDS_EXPLORED * FRAY_TICKS_PER_SECOND };

static const FrayView *view_of(const Play *play)
{
    return fray_battle_view(play->battle, FRAY_SPECTATOR);
}

/* If exploring resumes, the side has no more turns to wait for. */
static bool has_turns_left(const Play *play)
{
    const FrayStatus status = fray_view_status(view_of(play));
    return play->step->ai != FRAY_NONE && play->turns_ended < play->step->turns && !status.over &&
           (!status.exploring || (!play->fought && play->ticks < MOST_TICKS_EXPLORED));
}

static bool has_time_left(const Play *play)
{
    const FrayStatus status = fray_view_status(view_of(play));
    return play->ticks < play->step->wait && status.exploring && !status.over;
}

/* A human side passes, unless it is the one that the step names. */
static bool is_played_by_ai(const Play *play, FraySideId side)
{
    return side == play->step->ai ||
           fray_view_encounter(view_of(play))->sides[side].control == FRAY_AI;
}

static void wait_until(Play *play, int32_t ticks)
{
    const int32_t before = fray_view_status(view_of(play)).tick;
    fray_battle_order(play->battle, fray_order_wait(ticks - play->ticks));
    play->ticks += fr_max(fray_view_status(view_of(play)).tick - before, 1);
}

/* The AI stands in for a human side that the step names. Else the humans just let time pass. */
static void explore_for_a_side(Play *play)
{
    const FrayView *view = view_of(play);
    if (fray_view_encounter(view)->sides[play->step->ai].control == FRAY_AI) {
        wait_until(play, MOST_TICKS_EXPLORED);
        return;
    }
    const int32_t before = fray_view_status(view).tick;
    fray_battle_step(play->battle);
    play->ticks += fray_view_status(view).tick - before;
}

static void play_for_a_side(Play *play)
{
    const FrayView *view = view_of(play);
    const FrayStatus status = fray_view_status(view);
    play->fought |= !status.exploring;
    if (status.exploring) {
        explore_for_a_side(play);
    } else if (is_played_by_ai(play, status.turn)) {
        fray_battle_step(play->battle);
    } else {
        fray_battle_order(play->battle, fray_order_end());
    }
    const FrayEvents events = fray_view_events(view);
    for (size_t i = 0; i < events.count; i++) {
        const FrayEvent *event = &events.items[i];
        play->turns_ended += event->kind == FRAY_EVENT_TURN_ENDED && event->side == play->step->ai;
    }
}

bool fr_play_on(Play *play)
{
    if (has_turns_left(play)) {
        play_for_a_side(play);
    } else if (play->given < play->step->order_count) {
        play->refusal = fray_battle_order(play->battle, play->step->orders[play->given].order);
    } else if (has_time_left(play)) {
        wait_until(play, play->step->wait);
    } else {
        return false;
    }
    play->out_of_memory |= fray_view_events(view_of(play)).incomplete;
    play->given += play->refusal == FRAY_ALLOWED;
    return play->refusal == FRAY_ALLOWED;
}

FrayUnitId fr_next_decider(const Play *play)
{
    const FrayView *view = view_of(play);
    const FraySideId side = fray_view_status(view).turn;
    if (!has_turns_left(play) || fray_view_status(view).exploring || !is_played_by_ai(play, side)) {
        return FRAY_NONE;
    }
    for (FrayUnitId id = 0; id < fray_view_encounter(view)->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(view, id);
        if (unit.side == side && unit.hp > 0 && unit.ap > 0 && !unit.unaware) {
            return id;
        }
    }
    return FRAY_NONE;
}

void fr_log_events(Log *log, const FrayView *view, size_t order)
{
    const FrayEvents events = fray_view_events(view);
    log->arena.failed |= events.incomplete;
    for (size_t i = 0; i < events.count; i++) {
        FrayEvent event = events.items[i];
        const size_t length = (size_t)event.path_length;
        FrayTile *path = length > 0 ? FR_ARENA_NEW(&log->arena, FrayTile, length) : NULL;
        LoggedEvent *grown = fr_grow(&log->arena, log->items, log->count, sizeof *grown);
        if (log->arena.failed) {
            return;
        }
        if (path) {
            event.path = memcpy(path, event.path, length * sizeof *path);
        }
        log->items = grown;
        grown[log->count++] = (LoggedEvent){event, order};
    }
}
