#include "script/cascade.h"

/* It is stopped once triggers have set off triggers this deep, or made this many events over and
 * above one for each innocent one: a single action may change a million tiles. */
enum { DEEPEST = 10000, MOST_EVENTS = 200000 };

bool fr_cascade_advance(FrayBattle *battle)
{
    Workspace *work = &battle->work;
    Cascade *cascade = &work->cascade;
    const FrayEvent *event = &work->log.items[work->scripted];
    if (work->scripted == 0 || cascade->tick != battle->state.progress->tick) {
        *cascade = (Cascade){
            .tick = battle->state.progress->tick,
            .source = FRAY_NONE,
            .start = work->scripted,
            .generation_end = work->scripted,
            .innocent = work->log.count - work->scripted,
        };
    }
    if (work->scripted == cascade->generation_end) {
        cascade->generation_end = work->log.count;
        cascade->generation++;
    }
    if (event->kind == FRAY_EVENT_TRIGGER_FIRED) {
        cascade->source = event->trigger;
    }
    const size_t events = work->log.count - cascade->start;
    return !cascade->has_fired ||
           (cascade->generation <= DEEPEST && events <= MOST_EVENTS + 2 * cascade->innocent);
}

/* Other kinds may come of the rules, long after the action that led to them. */
static bool comes_of_an_action(FrayEventKind kind)
{
    return (kind >= FRAY_EVENT_TRIGGER_FIRED && kind <= FRAY_EVENT_TERRAIN_CHANGED) ||
           kind == FRAY_EVENT_DAMAGED || kind == FRAY_EVENT_HEALED || kind == FRAY_EVENT_DIED;
}

void fr_cascade_note_firing(FrayBattle *battle, int32_t trigger, FrayEventKind cause, size_t events)
{
    Cascade *cascade = &battle->work.cascade;
    Firing *firings = battle->state.plot.firings;
    for (int32_t i = 0; !cascade->has_fired && i < battle->view.encounter->trigger_count; i++) {
        firings[i].fired_in = firings[i].echoed_in = 0;
    }
    cascade->has_fired = true;
    if (cascade->generation == 1 || firings[trigger].fired_in == 0) {
        cascade->innocent += events;
    }
    firings[trigger].fired_in = cascade->generation;
    if (cascade->source != FRAY_NONE && comes_of_an_action(cause)) {
        firings[cascade->source].echoed_in = cascade->generation;
    } else {
        cascade->indirect_in = cascade->generation;
    }
}

/* It was still setting triggers off, or may have been, in the later half of the cascade. */
static bool is_to_blame(const FrayView *view, int32_t trigger)
{
    const Cascade *cascade = &view->work->cascade;
    const Firing *firing = &view->plot->firings[trigger];
    const int32_t halfway = cascade->generation / 2;
    return view->encounter->script->triggers[trigger].repeats &&
           (cascade->indirect_in > halfway ? firing->fired_in : firing->echoed_in) > halfway;
}

void fray_view_report_runaway(const FrayView *view, FrayDiagnostics *problems)
{
    const FrayEncounter *encounter = view->encounter;
    FrayText names = {0};
    const FrayTrigger *first = encounter->triggers;
    int32_t count = 0;
    for (int32_t i = 0; view->progress->runaway && i < encounter->trigger_count; i++) {
        if (is_to_blame(view, i)) {
            first = count == 0 ? &encounter->triggers[i] : first;
            fray_text_printf(&names, "%s'%s'", count++ > 0 ? ", " : "",
                             encounter->triggers[i].name);
        }
    }
    if (view->progress->runaway) {
        fray_diagnostics_add(
            problems, FRAY_ERROR, first->place,
            "endless cascade in round %d: %s %s %s; take away a 'repeat', or "
            "add an 'if' that ends it",
            view->progress->round, count == 1 ? "trigger" : "triggers", fray_text_string(&names),
            count == 1 ? "keeps setting itself off" : "keep setting each other off");
        fray_diagnostics_quote(problems, first->line ? first->line : "", first->column_in_line);
    }
    fray_text_free(&names);
}
