#include "text/news.h"

#include "text/screen.h"

#include <string.h>

/* What comes before an event: an action's effects share its line. NULL leaves it out. */
static const char *separator_for(const FrayEvent *event)
{
    switch (event->kind) {
    case FRAY_EVENT_BATTLE_STARTED:
    case FRAY_EVENT_ROUND_STARTED:
    case FRAY_EVENT_TURN_ENDED:
    case FRAY_EVENT_TARGETED:
    /* The names of zones and triggers are the author's secrets. */
    case FRAY_EVENT_ENTERED:
    case FRAY_EVENT_TRIGGER_FIRED:
    /* The board, the roster and the pressure show what these add up to. */
    case FRAY_EVENT_WALK_STARTED:
    case FRAY_EVENT_WALK_ENDED:
    case FRAY_EVENT_RESTING:
    case FRAY_EVENT_TOKEN_GRANTED:
    case FRAY_EVENT_TOKEN_DENIED:
    case FRAY_EVENT_TOKEN_RELEASED:
    case FRAY_EVENT_TOKEN_STOLEN:
    case FRAY_EVENT_SLOT_TAKEN:
    case FRAY_EVENT_SLOT_DENIED:
    case FRAY_EVENT_SLOT_RELEASED: return NULL;
    case FRAY_EVENT_DOOR_OPENED:
    case FRAY_EVENT_DAMAGED:
    case FRAY_EVENT_HEALED:
    case FRAY_EVENT_STUNNED:
    case FRAY_EVENT_DISPLACED:
    case FRAY_EVENT_DIED: return "; ";
    case FRAY_EVENT_COMBAT_STARTED:
    case FRAY_EVENT_COMBAT_ENDED:
    case FRAY_EVENT_TURN_STARTED:
    case FRAY_EVENT_BATTLE_ENDED: return "\n";
    default: return "\n  ";
    }
}

/* What the telling of one batch of events has come to. */
typedef struct Telling {
    News *news;
    const FrayView *view;
    const FrayEvent *end;
    const FrayEvent *first_alike; /* of the run of events that is being told as one */
    bool line_open;               /* under fog, an effect may be seen and its cause not */
    const FrayEvent *prediction;  /* comes before its blow, but is told after */
} Telling;

static void add_line(Telling *telling, const char *separator, const FrayEvent *event)
{
    const FrayEncounter *encounter = fray_view_encounter(telling->view);
    FrayText *out = &telling->news->text;
    fray_text_append(out, separator);
    switch (event->kind) {
    case FRAY_EVENT_SAID: write_speech(encounter, event, out); break;
    case FRAY_EVENT_TERRAIN_CHANGED:
        write_new_terrain(encounter, telling->first_alike, event, out);
        break;
    default: fray_event_write_text(encounter, event, out); break;
    }
}

static void add_change(Telling *telling, const FrayEvent *event)
{
    FrayText differences = {0};
    write_differences(telling->news->likenesses, telling->view, event, &differences);
    if (differences.length > 0) {
        fray_text_printf(&telling->news->text, "\n  %s changes: %s",
                         fray_view_unit(telling->view, event->unit).def->id, differences.data);
    }
    telling->news->text.failed |= differences.failed;
    telling->line_open = false;
    fray_text_free(&differences);
}

static bool is_told_with_the_next(const Telling *telling, const FrayEvent *event)
{
    const FrayEvent *next = event + 1;
    return next < telling->end && next->kind == event->kind &&
           ((event->kind == FRAY_EVENT_TERRAIN_CHANGED && next->terrain == event->terrain) ||
            (event->kind == FRAY_EVENT_CHANGED && next->unit == event->unit));
}

static void add_prediction(Telling *telling)
{
    if (telling->prediction) {
        const FrayEvent *blow = telling->prediction + 1;
        add_line(telling, "\n    ", telling->prediction);
        if (!telling->prediction->correct && blow < telling->end && blow->parried) {
            fray_text_append(&telling->news->text, "; its guard happened to match");
        }
        telling->prediction = NULL;
    }
}

static void add_event(Telling *telling, const FrayEvent *event)
{
    const char *separator = separator_for(event);
    if (!separator) {
        telling->line_open &= event->kind != FRAY_EVENT_TRIGGER_FIRED;
        return;
    }
    const bool is_effect = separator[0] == ';';
    const bool is_expected_blow = telling->prediction && event == telling->prediction + 1;
    if (!is_effect && !is_expected_blow) {
        add_prediction(telling);
    }
    if (event->kind == FRAY_EVENT_PREDICTED) {
        telling->prediction = event;
        return;
    }
    if (event->kind == FRAY_EVENT_CHANGED) {
        add_change(telling, event);
        return;
    }
    add_line(telling, is_effect && !telling->line_open ? "\n  " : separator, event);
    telling->line_open = strcmp(separator, "\n") != 0 && event->kind != FRAY_EVENT_SAID;
}

static bool is_circling(const FrayView *view, const FrayEvent *event)
{
    if (event->kind != FRAY_EVENT_MOVED) {
        return false;
    }
    const FrayStanding standing = fray_view_standing(view, event->unit);
    return standing.claim == FRAY_CLAIM_QUEUED || standing.seat == FRAY_SEAT_WAITING;
}

/* In real time each step is an event, and a patrol may pass in and out of sight for ever. */
static bool is_routine(const News *news, const FrayEvent *event)
{
    switch (event->kind) {
    case FRAY_EVENT_MOVED:
    case FRAY_EVENT_VANISHED: return news->exploring;
    case FRAY_EVENT_SPOTTED: return news->exploring && news->spotted[event->unit];
    default: return false;
    }
}

static void add_circlers(News *news, const FrayEncounter *encounter)
{
    size_t count = 0;
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        if (news->circling[id] && count++ < MOST_LISTED) {
            fray_text_printf(&news->text, "%s%s", count == 1 ? "\n  " : ", ",
                             encounter->units[id].id);
        }
        news->circling[id] = false;
    }
    write_left_out(count, &news->text);
    if (count > 0) {
        fray_text_printf(&news->text, " circle%s, waiting", count == 1 ? "s" : "");
    }
}

static void remember(News *news, const FrayView *view, const FrayEvent *event)
{
    if (news->likenesses) {
        likenesses_follow(news->likenesses, view, event);
    }
    if (event->kind == FRAY_EVENT_SPOTTED) {
        news->spotted[event->unit] = true;
    } else if (event->kind == FRAY_EVENT_COMBAT_STARTED || event->kind == FRAY_EVENT_COMBAT_ENDED) {
        news->exploring = event->kind == FRAY_EVENT_COMBAT_ENDED;
    }
}

void news_gather(News *news, const FrayView *view)
{
    if (fray_view_encounter(view)->trigger_count > 0 && !news->likenesses) {
        news->likenesses = likenesses_new(fray_view_encounter(view));
        if (!news->likenesses) {
            news->text.failed = true;
            return;
        }
    }
    const FrayEvents events = fray_view_events(view);
    Telling telling = {.news = news,
                       .view = view,
                       .end = events.items + events.count,
                       .first_alike = events.items};
    for (const FrayEvent *event = events.items; event < telling.end; event++) {
        if (is_told_with_the_next(&telling, event)) {
            continue;
        }
        if (event->kind == FRAY_EVENT_TURN_ENDED) {
            add_circlers(news, fray_view_encounter(view));
        } else if (is_routine(news, event)) {
            telling.line_open = false;
        } else if (is_circling(view, event)) {
            news->circling[event->unit] = true;
        } else {
            add_event(&telling, event);
        }
        telling.first_alike = event + 1;
        remember(news, view, event);
    }
    add_prediction(&telling);
}

void news_tell(News *news, FrayText *out)
{
    fray_text_printf(out, "%s\n", fray_text_string(&news->text));
    out->failed = out->failed || news->text.failed;
    fray_text_clear(&news->text);
    memset(news->spotted, 0, sizeof news->spotted);
}

void news_free(News *news)
{
    fray_text_free(&news->text);
    free(news->likenesses);
}
