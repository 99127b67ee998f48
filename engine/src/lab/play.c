#include "lab/play.h"

#include <string.h>

static const FrayView *view_of(const Play *play)
{
    return fray_battle_view(play->battle, FRAY_SPECTATOR);
}

static bool has_turns_left(const Play *play)
{
    return play->step->ai != FRAY_NONE && play->turns_ended < play->step->turns &&
           !fray_view_status(view_of(play)).over;
}

/* A human side passes, unless it is the one that the step names. */
static bool is_played_by_ai(const Play *play, FraySideId side)
{
    return side == play->step->ai ||
           fray_view_encounter(view_of(play))->sides[side].control == FRAY_AI;
}

static void play_for_a_side(Play *play)
{
    const FrayView *view = view_of(play);
    if (is_played_by_ai(play, fray_view_status(view).turn)) {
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
    } else {
        return false;
    }
    play->given += play->refusal == FRAY_ALLOWED;
    return play->refusal == FRAY_ALLOWED;
}

FrayUnitId fr_next_decider(const Play *play)
{
    const FrayView *view = view_of(play);
    const FraySideId side = fray_view_status(view).turn;
    if (!has_turns_left(play) || !is_played_by_ai(play, side)) {
        return FRAY_NONE;
    }
    for (FrayUnitId id = 0; id < fray_view_encounter(view)->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(view, id);
        if (unit.side == side && unit.hp > 0 && unit.ap > 0) {
            return id;
        }
    }
    return FRAY_NONE;
}

void fr_log_events(Log *log, const FrayView *view, size_t order)
{
    const FrayEvents events = fray_view_events(view);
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
