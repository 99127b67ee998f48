#include "lab/misfire.h"

#include "base/numbers.h"
#include "format/variable_text.h"
#include "script/proviso.h"

enum { MOST_TRIGGERS_TOLD = 3 };

static bool makes(ActionKind action, FrayEventKind event)
{
    switch (action) {
    case ACTION_SAY: return event == FRAY_EVENT_SAID;
    case ACTION_SPAWN: return event == FRAY_EVENT_SPAWNED;
    case ACTION_CHANGE: return event == FRAY_EVENT_CHANGED;
    case ACTION_TERRAIN: return event == FRAY_EVENT_TERRAIN_CHANGED;
    case ACTION_ALERT: return event == FRAY_EVENT_ALERTED;
    case ACTION_DAMAGE: return event == FRAY_EVENT_DAMAGED;
    case ACTION_HEAL: return event == FRAY_EVENT_HEALED;
    case ACTION_REMOVE: return event == FRAY_EVENT_REMOVED;
    case ACTION_WIN:
    case ACTION_LOSE: return event == FRAY_EVENT_BATTLE_ENDED;
    default: return false;
    }
}

static bool may_concern(const Selector *who, const Wanted *units)
{
    bool concerns = !who->units || !units;
    for (int32_t i = 0; !concerns && i < who->count; i++) {
        concerns = fr_wants_number(units, who->units[i]);
    }
    return concerns;
}

/* Whether the action might have made the assertion hold. */
static bool bears_on(const Action *action, const Assertion *assertion)
{
    const bool alters_board = action->kind == ACTION_TERRAIN || action->kind == ACTION_SPAWN ||
                              action->kind == ACTION_REMOVE;
    switch (assertion->kind) {
    case ASSERT_NEXT:
    case ASSERT_TIMES:
        return makes(action->kind, assertion->pattern.kind) &&
               may_concern(&action->who, fr_pattern_unit(&assertion->pattern));
    case ASSERT_STATE: {
        const Alternative unit = {.range = {assertion->unit, assertion->unit}};
        return action->who.units && action->kind != ACTION_SAY && action->kind != ACTION_LIMIT &&
               may_concern(&action->who, &(Wanted){FIELD_UNIT, &unit, 1});
    }
    case ASSERT_VARIABLE:
        return (action->kind == ACTION_SET || action->kind == ACTION_ADD) &&
               action->index == assertion->variable.index;
    case ASSERT_LEGAL:
    case ASSERT_BOARD: return alters_board;
    default: return false;
    }
}

static bool fired_in_step(const Run *run, int16_t index)
{
    for (size_t i = 0; i < run->log.count; i++) {
        const FrayEvent *event = &run->log.items[i].event;
        if (event->kind == FRAY_EVENT_TRIGGER_FIRED && event->trigger == index) {
            return true;
        }
    }
    return false;
}

static bool is_suspect(const Run *run, const Assertion *assertion, int16_t index)
{
    const bool on_events = assertion->kind == ASSERT_NEXT || assertion->kind == ASSERT_TIMES;
    if (on_events && assertion->pattern.kind == FRAY_EVENT_TRIGGER_FIRED) {
        const FrayEvent firing = {.kind = FRAY_EVENT_TRIGGER_FIRED, .trigger = index};
        bool named = true;
        for (size_t i = 0; i < assertion->pattern.count; i++) {
            const Constraint *constraint = &assertion->pattern.constraints[i];
            named &= constraint->wanted.type != FIELD_TRIGGER ||
                     fr_constraint_holds(constraint, run->encounter, &firing);
        }
        return named && !fired_in_step(run, index);
    }
    const Trigger *trigger = &run->encounter->script->triggers[index];
    bool bears = false;
    for (int32_t i = 0; i < trigger->action_count; i++) {
        bears |= bears_on(&trigger->actions[i], assertion);
    }
    return bears &&
           (on_events ? !fired_in_step(run, index) : fray_view_times_fired(run->view, index) == 0);
}

/* What a replay has found out about one trigger. */
typedef struct Inquiry {
    const Run *run;
    int16_t index;
    int32_t fired_in;    /* the round; 0 if it never did */
    size_t least_misses; /* of its pattern's fields, by any event so far */
    FrayText why;
    const Proviso *unmet; /* when its pattern last matched; or NULL */
    const Proviso *wait;  /* for another trigger; or NULL */
    int32_t wait_began;   /* the round in which that last fired; 0 if it never did */
    bool tried_since;     /* its pattern has matched since then */
} Inquiry;

static const Proviso *find_wait(const Trigger *trigger)
{
    for (int32_t i = 0; i < trigger->proviso_count; i++) {
        const Proviso *proviso = &trigger->provisos[i];
        if (proviso->quantity == QUANTITY_ROUNDS_SINCE && !proviso->negated) {
            return proviso;
        }
    }
    return NULL;
}

static size_t count_misses(const Run *run, const Pattern *pattern, const FrayEvent *event)
{
    size_t misses = 0;
    for (size_t i = 0; i < pattern->count; i++) {
        misses += !fr_constraint_holds(&pattern->constraints[i], run->encounter, event);
    }
    return misses;
}

/* The battle is as the event's whole order left it, so a test that failed may hold by now. */
static void try_provisos(Inquiry *inquiry, const Trigger *trigger, const FrayEvent *event)
{
    const FrayView *view = inquiry->run->view;
    FrayText *out = &inquiry->why;
    fray_text_printf(out, "%s in round %d, but ",
                     trigger->only_waits ? "it was last tried" : "its `when` last matched",
                     event->round);
    inquiry->tried_since = true;
    inquiry->unmet = NULL;
    for (int32_t i = 0; i < trigger->proviso_count; i++) {
        if (!fr_proviso_holds(view, &trigger->provisos[i], event)) {
            inquiry->unmet = &trigger->provisos[i];
            fr_write_need(view, inquiry->unmet, out);
            return;
        }
    }
    fray_text_append(out, fray_view_status(view).over
                              ? "the battle ended first"
                              : "its conditions came to hold only after it had been tried");
}

static void hear_event(Inquiry *inquiry, const FrayEvent *event)
{
    const Run *run = inquiry->run;
    const Trigger *trigger = &run->encounter->script->triggers[inquiry->index];
    if (event->kind == FRAY_EVENT_TRIGGER_FIRED && inquiry->wait &&
        event->trigger == inquiry->wait->index) {
        inquiry->wait_began = event->round;
        inquiry->tried_since = false;
    }
    if (event->kind == FRAY_EVENT_TRIGGER_FIRED && event->trigger == inquiry->index) {
        inquiry->fired_in = event->round;
        inquiry->least_misses = SIZE_MAX;
        return;
    }
    const size_t misses =
        event->kind == trigger->when->kind ? count_misses(run, trigger->when, event) : SIZE_MAX;
    if (misses == SIZE_MAX || misses > inquiry->least_misses) {
        return;
    }
    inquiry->least_misses = misses;
    inquiry->why.length = 0;
    if (misses == 0) {
        try_provisos(inquiry, trigger, event);
    } else {
        fr_write_misses(run->encounter, trigger->when, event, &inquiry->why);
    }
}

static void hear_order(Inquiry *inquiry)
{
    const FrayEvents events = fray_view_events(inquiry->run->view);
    inquiry->why.failed |= events.incomplete;
    for (size_t i = 0; i < events.count && !events.incomplete; i++) {
        hear_event(inquiry, &events.items[i]);
    }
}

/* Whether all that can be said against it is that its `after` had not run out. */
static bool was_still_waiting(const Inquiry *inquiry, const Trigger *trigger)
{
    if (inquiry->wait_began == 0 || (inquiry->unmet && inquiry->unmet != inquiry->wait)) {
        return false;
    }
    const int32_t waited = fray_view_status(inquiry->run->view).round - inquiry->wait_began;
    return trigger->only_waits ? waited < inquiry->wait->least || !inquiry->tried_since
                               : waited < inquiry->wait->least && inquiry->least_misses == 0;
}

static void write_wait(const Inquiry *inquiry, FrayText *out)
{
    const FrayEncounter *encounter = inquiry->run->encounter;
    const FrayStatus status = fray_view_status(inquiry->run->view);
    const Proviso *wait = inquiry->wait;
    fray_text_printf(
        out,
        "%s fired in round %d, so it waits for round %d, but the %s ended before the wait was over",
        QUOTED(encounter->triggers[wait->index].name), inquiry->wait_began,
        inquiry->wait_began + fr_max(wait->least, 1), status.over ? "battle" : "step");
    if (fray_view_times_fired(inquiry->run->view, wait->index) > 1) {
        fray_text_append(out, "; the wait starts again each time that fires");
    } else if (status.over && status.winner != FRAY_NONE && !encounter->outlasts_foes) {
        fray_text_append(out,
                         "; with `victory: objectives`, a battle goes on after the last foe falls");
    } else if (status.exploring && !status.over) {
        fray_text_append(out, "; no round starts while exploring");
    }
}

static void write_finding(const Inquiry *inquiry, FrayText *out)
{
    const FrayEncounter *encounter = inquiry->run->encounter;
    const Trigger *trigger = &encounter->script->triggers[inquiry->index];
    const FrayTrigger *named = &encounter->triggers[inquiry->index];
    fray_text_printf(out, "%s (line %d): ", named->name, named->place.line);
    if (inquiry->fired_in > 0 && !trigger->repeats) {
        fray_text_printf(out, "it fired before this step, in round %d, and has no `repeat: true`",
                         inquiry->fired_in);
    } else if (inquiry->wait && was_still_waiting(inquiry, trigger)) {
        write_wait(inquiry, out);
    } else if (trigger->only_waits && inquiry->wait_began == 0) {
        fr_write_need(inquiry->run->view, inquiry->wait, out);
    } else if (inquiry->least_misses == 0) {
        fray_text_append(out, fray_text_string(&inquiry->why));
        if (inquiry->wait_began > 0 && inquiry->unmet == inquiry->wait && !inquiry->tried_since) {
            fray_text_printf(out, "; that fired only later, in round %d", inquiry->wait_began);
        }
    } else if (trigger->only_waits) {
        fray_text_append(out, "no round has started since it last fired");
    } else {
        fray_text_append(out, "nothing matched `");
        fr_write_pattern(encounter, trigger->when, out);
        fray_text_append(out, inquiry->fired_in > 0 ? "` since it last fired" : "`");
        if (inquiry->least_misses != SIZE_MAX) {
            fray_text_printf(out, "; the closest had `%s`", fray_text_string(&inquiry->why));
        }
    }
    fray_text_append(out, "\n");
}

static void inquire(const Run *run, size_t last_step, int16_t index, FrayText *out)
{
    Inquiry inquiry = {.run = run,
                       .index = index,
                       .least_misses = SIZE_MAX,
                       .wait = find_wait(&run->encounter->script->triggers[index])};
    fray_battle_restart(run->battle, run->seed);
    hear_order(&inquiry);
    for (size_t i = 0; i <= last_step; i++) {
        Play play = {.battle = run->battle, .step = &run->steps[i]};
        while (fr_play_on(&play)) {
            hear_order(&inquiry);
        }
    }
    write_finding(&inquiry, out);
    out->failed |= inquiry.why.failed;
    fray_text_free(&inquiry.why);
}

void fr_write_misfires(const Run *run, const Failure *failure, FrayText *out)
{
    int told = 0;
    const bool too_few = failure->event == NO_EVENT;
    for (int16_t i = 0; too_few && i < run->encounter->trigger_count && told < MOST_TRIGGERS_TOLD;
         i++) {
        if (is_suspect(run, &failure->assertion, i)) {
            inquire(run, failure->step, i, out);
            told++;
        }
    }
}
