#include "script/director.h"

#include "rules/victory.h"
#include "rules/witness.h"
#include "script/actions.h"
#include "script/cascade.h"
#include "script/objectives.h"
#include "script/pattern.h"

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
        quantity = event->round - view->plot->firings[proviso->index].round;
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

static void fire(FrayBattle *battle, int16_t index, const FrayEvent *event)
{
    Firing *firing = &battle->state.plot.firings[index];
    if (battle->has_secrets) {
        fr_publish(battle); /* what the teams see of earlier events comes first */
    }
    const size_t events = battle->work.log.count;
    firing->times += firing->times < INT32_MAX;
    firing->round = event->round;
    fr_emit(battle, FRAY_EVENT_TRIGGER_FIRED)->trigger = index;
    fr_perform(battle, &battle->view.encounter->script->triggers[index], event);
    fr_cascade_note_firing(battle, index, event->kind, battle->work.log.count - events);
}

/* Returns whether an objective may have been met. */
static bool follow(FrayBattle *battle, FrayEvent event)
{
    bool matters = event.kind == FRAY_EVENT_ENTERED || event.kind == FRAY_EVENT_BATTLE_STARTED;
    note_zones(battle, &event);
    if (!(battle->work.heard_kinds >> event.kind & 1)) {
        return matters;
    }
    for (int32_t i = 0; i < battle->view.encounter->trigger_count; i++) {
        if (!battle->state.progress->over && is_due(&battle->view, i, &event)) {
            fire(battle, (int16_t)i, &event);
            matters = true;
        }
    }
    return matters;
}

static bool drain(FrayBattle *battle)
{
    Workspace *work = &battle->work;
    bool matters = work->losses;
    while (work->scripted < work->log.count && !battle->state.progress->over) {
        if (fr_cascade_advance(battle)) {
            matters |= follow(battle, work->log.items[work->scripted++]);
        } else {
            battle->state.progress->runaway = true;
            fr_end_battle(battle, FRAY_NONE);
        }
    }
    return matters;
}

/* Triggers have their say on `objective_met` and `defeated` before anyone wins. */
static void judge(FrayBattle *battle)
{
    while (!battle->state.progress->over &&
           (fr_meet_objectives(battle) || fr_mourn_wards(battle))) {
        drain(battle);
    }
    fr_settle_objectives(battle);
}

static void follow_events(FrayBattle *battle)
{
    if (drain(battle)) {
        judge(battle);
    }
}

static void end_round(FrayBattle *battle)
{
    if (fr_count_a_round(battle)) {
        judge(battle);
        fr_end_if_decided(battle);
    }
}

uint64_t fr_kinds_heard(const FrayEncounter *encounter)
{
    static_assert(FRAY_EVENT_KIND_COUNT <= 64, "each kind of event needs a bit");
    uint64_t kinds = 0;
    for (int32_t i = 0; i < encounter->trigger_count; i++) {
        kinds |= UINT64_C(1) << encounter->script->triggers[i].when->kind;
    }
    return kinds;
}

const Director *fr_director_for(const FrayEncounter *encounter)
{
    static const Director director = {follow_events, end_round};
    return encounter->zone_count + encounter->trigger_count + encounter->objective_count > 0
               ? &director
               : NULL;
}

int32_t fray_view_variable(const FrayView *view, int32_t variable)
{
    return view->team == FRAY_SPECTATOR ? view->plot->variables[variable] : 0;
}

int32_t fray_view_times_fired(const FrayView *view, int32_t trigger)
{
    return view->team == FRAY_SPECTATOR ? view->plot->firings[trigger].times : 0;
}
