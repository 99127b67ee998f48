#include "script/director.h"

#include "rules/victory.h"
#include "script/actions.h"
#include "script/objectives.h"
#include "script/pattern.h"

/* A cascade is stopped once triggers have set off triggers this deep, or made this many events. */
enum { DEEPEST = 10000, MOST_EVENTS = 200000 };
/* Those that fired this often in it get the blame. */
enum { SUSPICIOUS_STREAK = 4 };

/* The events that one order led to, in generations: first the order's own, then what they set off,
 * and so on. */
typedef struct Cascade {
    int32_t depth;
    size_t generation_end, first_generation_end;
    bool has_streaks;
    bool may_meet_objectives;
} Cascade;

static void report_entries(FrayBattle *battle, FrayUnitId id, const FrayTile *from, FrayTile to)
{
    const FrayEncounter *encounter = battle->view.encounter;
    for (FrayZoneId zone = 0; zone < encounter->zone_count; zone++) {
        if (fray_zone_contains(&encounter->zones[zone], to) &&
            !(from && fray_zone_contains(&encounter->zones[zone], *from))) {
            FrayEvent *event = fr_emit_about(battle, FRAY_EVENT_ENTERED, id);
            event->side = battle->state.units[id].side;
            event->zone = zone;
        }
    }
}

static void note_zones(FrayBattle *battle, const FrayEvent *event)
{
    if (event->kind == FRAY_EVENT_MOVED) {
        for (int32_t i = 0; i < event->path_length; i++) {
            report_entries(battle, event->unit, i > 0 ? &event->path[i - 1] : &event->from,
                           event->path[i]);
        }
    } else if (event->kind == FRAY_EVENT_DISPLACED) {
        report_entries(battle, event->unit, &event->from, event->to);
    } else if (event->kind == FRAY_EVENT_SPAWNED) {
        report_entries(battle, event->unit, NULL, event->at);
    }
}

static int32_t count_units(const FrayView *view, const Proviso *proviso, const FrayEvent *event,
                           Among among)
{
    return fr_select(view, &proviso->who, event, among, &(UnitSet){0});
}

bool fr_proviso_holds(const FrayView *view, const Proviso *proviso, const FrayEvent *event)
{
    int32_t quantity = 0;
    switch (proviso->quantity) {
    case QUANTITY_VARIABLE: quantity = view->plot->variables[proviso->index]; break;
    case QUANTITY_UNITS: quantity = count_units(view, proviso, event, AMONG_LIVING); break;
    case QUANTITY_DEAD: quantity = count_units(view, proviso, event, AMONG_DEAD); break;
    case QUANTITY_WIPED_OUT:
        quantity = count_units(view, proviso, event, AMONG_DEAD) > 0 &&
                   count_units(view, proviso, event, AMONG_LIVING) == 0;
        break;
    case QUANTITY_ROUND: quantity = event->round; break; /* the next may have begun since */
    case QUANTITY_ROUNDS_SINCE:
        if (view->plot->firings[proviso->index].times == 0) {
            return proviso->negated;
        }
        quantity = view->progress->round - view->plot->firings[proviso->index].round;
        break;
    }
    return (quantity >= proviso->least && quantity <= proviso->most) != proviso->negated;
}

static bool is_due(const FrayView *view, int32_t index, const FrayEvent *event)
{
    const Trigger *trigger = &view->encounter->script->triggers[index];
    bool due = trigger->when->kind == event->kind &&
               (trigger->repeats || view->plot->firings[index].times == 0) &&
               fr_pattern_matches(trigger->when, view->encounter, event);
    for (int32_t i = 0; due && i < trigger->proviso_count; i++) {
        due = fr_proviso_holds(view, &trigger->provisos[i], event);
    }
    return due;
}

static void fire(FrayBattle *battle, Cascade *cascade, int16_t index, const FrayEvent *event)
{
    Firing *firings = battle->state.plot.firings;
    if (cascade->depth > 0 && !cascade->has_streaks) {
        cascade->has_streaks = true;
        for (int32_t i = 0; i < battle->view.encounter->trigger_count; i++) {
            firings[i].streak = 0;
        }
    }
    firings[index].streak += cascade->depth > 0;
    firings[index].times += firings[index].times < INT32_MAX;
    firings[index].round = battle->state.progress->round;
    fr_emit(battle, FRAY_EVENT_TRIGGER_FIRED)->trigger = index;
    fr_perform(battle, &battle->view.encounter->script->triggers[index], event);
    cascade->may_meet_objectives = true;
}

static void follow(FrayBattle *battle, Cascade *cascade, FrayEvent event)
{
    note_zones(battle, &event);
    cascade->may_meet_objectives |= event.kind == FRAY_EVENT_ENTERED ||
                                    event.kind == FRAY_EVENT_BATTLE_STARTED || battle->work.losses;
    for (int32_t i = 0; i < battle->view.encounter->trigger_count; i++) {
        if (!battle->state.progress->over && is_due(&battle->view, i, &event)) {
            fire(battle, cascade, (int16_t)i, &event);
        }
    }
}

static bool has_run_away(const Cascade *cascade, const EventLog *log)
{
    return cascade->depth > DEEPEST ||
           (cascade->depth > 1 && log->count - cascade->first_generation_end > MOST_EVENTS);
}

static void drain(FrayBattle *battle, Cascade *cascade)
{
    Workspace *work = &battle->work;
    Progress *progress = battle->state.progress;
    while (work->scripted < work->log.count && !progress->over) {
        if (work->scripted == cascade->generation_end) {
            cascade->generation_end = work->log.count;
            if (cascade->depth++ == 0) {
                cascade->first_generation_end = work->log.count;
            }
        }
        if (has_run_away(cascade, &work->log)) {
            progress->runaway = true;
            fr_end_battle(battle, FRAY_NONE);
        } else {
            follow(battle, cascade, work->log.items[work->scripted++]);
        }
    }
}

/* Triggers have their say before objectives are judged, and on `objective_met` before anyone wins.
 */
static void follow_events(FrayBattle *battle)
{
    Cascade cascade = {.generation_end = battle->work.log.count};
    drain(battle, &cascade);
    if (!cascade.may_meet_objectives) {
        return;
    }
    while (!battle->state.progress->over && fr_meet_objectives(battle)) {
        drain(battle, &cascade);
    }
    fr_settle_objectives(battle);
}

const Director *fr_director_for(const FrayEncounter *encounter)
{
    static const Director director = {follow_events, fr_count_a_round};
    return encounter->zone_count + encounter->trigger_count + encounter->objective_count > 0
               ? &director
               : NULL;
}

void fray_view_report_runaway(const FrayView *view, FrayDiagnostics *problems)
{
    const FrayEncounter *encounter = view->encounter;
    FrayText names = {0};
    const FrayTrigger *first = encounter->triggers;
    int32_t count = 0;
    for (int32_t i = 0; view->progress->runaway && i < encounter->trigger_count; i++) {
        if (view->plot->firings[i].streak >= SUSPICIOUS_STREAK) {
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

int32_t fray_view_variable(const FrayView *view, int32_t variable)
{
    return view->team == FRAY_SPECTATOR ? view->plot->variables[variable] : 0;
}

int32_t fray_view_times_fired(const FrayView *view, int32_t trigger)
{
    return view->team == FRAY_SPECTATOR ? view->plot->firings[trigger].times : 0;
}
