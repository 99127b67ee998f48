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
    /* The roster and the pressure show what these add up to. */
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
    case FRAY_EVENT_TURN_STARTED:
    case FRAY_EVENT_BATTLE_ENDED: return "\n";
    default: return "\n  ";
    }
}

/* Under fog an effect may be seen and its cause not, so that there is no line for it to share. */
static void add_event(News *news, const FrayView *view, const FrayEvent *event, bool *line_open)
{
    const char *separator = separator_for(event);
    if (separator) {
        fray_text_append(&news->text, separator[0] == ';' && !*line_open ? "\n  " : separator);
        fray_event_write_text(fray_view_encounter(view), event, &news->text);
        *line_open = strcmp(separator, "\n") != 0;
    }
}

static bool is_circling(const FrayView *view, const FrayEvent *event)
{
    if (event->kind != FRAY_EVENT_MOVED) {
        return false;
    }
    const FrayStanding standing = fray_view_standing(view, event->unit);
    return standing.claim == FRAY_CLAIM_QUEUED || standing.seat == FRAY_SEAT_WAITING;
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

void news_gather(News *news, const FrayView *view)
{
    const FrayEvents events = fray_view_events(view);
    bool line_open = false;
    for (const FrayEvent *event = events.items; event < events.items + events.count; event++) {
        if (event->kind == FRAY_EVENT_TURN_ENDED) {
            add_circlers(news, fray_view_encounter(view));
        } else if (is_circling(view, event)) {
            news->circling[event->unit] = true;
        } else {
            add_event(news, view, event, &line_open);
        }
    }
}

void news_tell(News *news, FrayText *out)
{
    fray_text_printf(out, "%s\n", fray_text_string(&news->text));
    out->failed = out->failed || news->text.failed;
    fray_text_clear(&news->text);
}
