/* Triggers and objectives against a slow, literal reading of the rules, kept from the events. */
#include "model/plot.h"
#include "script/pattern.h"
#include "support/replica.h"
#include "support/screenplay.h"

#include <string.h>

enum { TRIGGERS = 20, VARIABLES = 3, OBJECTIVES = 12, ROUNDS = 8 };

typedef struct Reading {
    const Trial *trial;
    Replica board;
    int32_t variables[VARIABLES];
    int32_t times[TRIGGERS], rounds[TRIGGERS];
    bool met[OBJECTIVES];
    uint32_t kept[OBJECTIVES]; /* a bit for each round that ended with it survived or held */
    bool defeated[SCENARIO_SIDES];
    FrayEvents events;
    size_t cause;           /* the event whose triggers are being considered */
    int32_t next;           /* the first of them that has yet to be */
    const Trigger *running; /* the latest to fire, until its actions are done */
    int32_t owed;           /* a trigger that must be the next to fire, or FRAY_NONE */
} Reading;

static int32_t firings, objectives_met, false_hopes;

static bool is_in(const Reading *self, FrayUnitId id, FrayZoneId zone)
{
    const Figure *figure = &self->board.figures[id];
    return figure->shown && fray_zone_contains(&self->trial->encounter->zones[zone], figure->at);
}

static int32_t count_units(const Reading *self, const Selector *who, bool living)
{
    int32_t count = 0;
    for (int32_t i = 0; i < (who->units ? who->count : self->trial->encounter->unit_count); i++) {
        const FrayUnitId id = (FrayUnitId)(who->units ? who->units[i] : i);
        const Figure *figure = &self->board.figures[id];
        count += figure->shown && !figure->removed && (figure->hp > 0) == living &&
                 (who->side == FRAY_NONE || who->side == figure->side) &&
                 (who->zone == FRAY_NONE || is_in(self, id, who->zone));
    }
    return count;
}

static bool holds(const Reading *self, const Proviso *proviso, int32_t round)
{
    int32_t value = 0;
    switch (proviso->quantity) {
    case QUANTITY_VARIABLE: value = self->variables[proviso->index]; break;
    case QUANTITY_UNITS: value = count_units(self, &proviso->who, true); break;
    case QUANTITY_DEAD: value = count_units(self, &proviso->who, false); break;
    case QUANTITY_WIPED_OUT:
        value = count_units(self, &proviso->who, false) && !count_units(self, &proviso->who, true);
        break;
    case QUANTITY_ROUND: value = round; break;
    case QUANTITY_ROUNDS_SINCE:
        if (self->times[proviso->index] == 0) {
            return proviso->negated;
        }
        value = round - self->rounds[proviso->index];
        break;
    }
    return (value >= proviso->least && value <= proviso->most) != proviso->negated;
}

/* First in, first out, and in file order. FRAY_NONE if the events before `end` call for no more. */
static int32_t next_cue(Reading *self, size_t end)
{
    const FrayEncounter *encounter = self->trial->encounter;
    for (; self->cause < end; self->cause++, self->next = 0) {
        for (; self->next < encounter->trigger_count; self->next += 2) {
            if (fr_pattern_matches(encounter->script->triggers[self->next].when, encounter,
                                   &self->events.items[self->cause])) {
                self->next += 2;
                return self->next - 2;
            }
        }
    }
    return FRAY_NONE;
}

static void read_cue(Reading *self, size_t at)
{
    const int32_t cue = self->events.items[at].trigger;
    HOLDS(self->trial, next_cue(self, at) == cue);
    const Trigger *trigger = &self->trial->encounter->script->triggers[cue + 1];
    bool due = trigger->repeats || self->times[cue + 1] == 0;
    for (int32_t i = 0; i < trigger->proviso_count; i++) {
        due &= holds(self, &trigger->provisos[i], self->events.items[self->cause].round);
    }
    self->owed = due ? cue + 1 : FRAY_NONE;
}

static void read_firing(Reading *self, int32_t index)
{
    const Trigger *trigger = &self->trial->encounter->script->triggers[index];
    HOLDS(self->trial, index == self->owed);
    self->owed = FRAY_NONE;
    self->times[index]++;
    self->rounds[index] = self->events.items[self->cause].round;
    self->running = trigger;
    firings++;
    for (int32_t i = 0; i < trigger->action_count; i++) {
        const Action *action = &trigger->actions[i];
        if (action->kind == ACTION_SET) {
            self->variables[action->index] = action->number;
        } else if (action->kind == ACTION_ADD) {
            self->variables[action->index] += action->number;
        }
    }
}

/* No event tells of a change to a unit that is not alive. */
static void finish_running(Reading *self)
{
    const FrayUnitId own =
        (FrayUnitId)(self->running ? self->events.items[self->cause].unit : FRAY_NONE);
    for (int32_t i = 0; self->running && i < self->running->action_count; i++) {
        const Action *action = &self->running->actions[i];
        for (int32_t j = 0; action->kind == ACTION_CHANGE && j < action->who.count; j++) {
            Figure *figure = &self->board.figures[action->who.units[j]];
            FrayUnitDef def = {.side = figure->side};
            if (action->who.role == ROLE_ANY || action->who.units[j] == own) {
                fr_apply_changes(action, &def, NULL);
            }
            if (figure->hp == 0 && !self->defeated[def.side]) {
                figure->side = def.side;
            }
        }
    }
    self->running = NULL;
}

static FraySideId team_of(const Reading *self, FraySideId side)
{
    return self->trial->encounter->sides[side].team;
}

static int32_t count_side(const Reading *self, FraySideId side, FrayZoneId zone)
{
    return count_units(self, &(Selector){.side = side, .zone = zone}, true);
}

static void read_end_of_turn(Reading *self, int32_t round)
{
    const FrayEncounter *encounter = self->trial->encounter;
    for (int32_t i = 0; i < encounter->objective_count; i++) {
        const FrayObjective *objective = &encounter->objectives[i];
        const FrayZoneId zone = (FrayZoneId)(objective->aim == FRAY_HOLD ? objective->zone : -1);
        bool kept = count_side(self, objective->side, zone) > 0;
        for (FraySideId side = 0; zone != FRAY_NONE && side < encounter->side_count; side++) {
            kept &= team_of(self, side) == team_of(self, objective->side) ||
                    count_side(self, side, zone) == 0;
        }
        self->kept[i] = (self->kept[i] & ~(1U << round)) | (uint32_t)kept << round;
    }
}

static bool was_kept(const Reading *self, int32_t index, int32_t last_round)
{
    const FrayObjective *objective = &self->trial->encounter->objectives[index];
    int32_t rounds = 0;
    for (int32_t round = 1; round <= last_round && rounds < objective->rounds; round++) {
        const bool kept = self->kept[index] >> round & 1;
        rounds = kept || objective->aim == FRAY_SURVIVE ? rounds + kept : 0;
    }
    return rounds >= objective->rounds;
}

static bool is_met(const Reading *self, int32_t index, int32_t last_round)
{
    const FrayEncounter *encounter = self->trial->encounter;
    const FrayObjective *objective = &encounter->objectives[index];
    const FrayUnitId id = objective->unit;
    const FraySideId team = team_of(self, objective->side);
    switch (objective->aim) {
    case FRAY_DEFEAT: {
        const Figure *foe = &self->board.figures[id];
        return foe->has_been_out &&
               (foe->hp == 0 || (team_of(self, foe->side) == team &&
                                 team_of(self, encounter->units[id].side) != team));
    }
    case FRAY_REACH:
        return id == FRAY_NONE ? count_side(self, objective->side, objective->zone) > 0
                               : self->board.figures[id].hp > 0 && is_in(self, id, objective->zone);
    case FRAY_PROTECT: return false;
    default: return was_kept(self, index, last_round);
    }
}

static void read_event(Reading *self, size_t at)
{
    const FrayEvent *event = &self->events.items[at];
    if (event->kind == FRAY_EVENT_TRIGGER_FIRED && event->trigger % 2 == 1) {
        read_firing(self, event->trigger);
        return;
    }
    HOLDS(self->trial, self->owed == FRAY_NONE);
    if (event->kind == FRAY_EVENT_TRIGGER_FIRED || event->kind == FRAY_EVENT_OBJECTIVE_MET) {
        finish_running(self);
    }
    if (event->kind == FRAY_EVENT_TRIGGER_FIRED) {
        read_cue(self, at);
    } else if (event->kind == FRAY_EVENT_TURN_ENDED) {
        read_end_of_turn(self, event->round);
    } else if (event->kind == FRAY_EVENT_OBJECTIVE_MET) {
        HOLDS(self->trial, !self->met[event->objective]);
        HOLDS(self->trial, is_met(self, event->objective, event->round));
        self->met[event->objective] = true;
        objectives_met++;
    } else if (event->kind == FRAY_EVENT_DEFEATED) {
        self->defeated[event->side] = true;
    }
    replica_apply(&self->board, event);
}

static bool has_met_all(const Reading *self, FraySideId side)
{
    int32_t wanted = 0;
    int32_t met = 0;
    for (int32_t i = 0; i < self->trial->encounter->objective_count; i++) {
        const FrayObjective *objective = &self->trial->encounter->objectives[i];
        wanted += objective->side == side && objective->aim != FRAY_PROTECT;
        met += objective->side == side && self->met[i];
    }
    return met > 0 && met == wanted && !self->defeated[side];
}

/* Rounds that real time cuts short don't count, and the events don't say which those were. */
static void check_nothing_is_overdue(Reading *self)
{
    const Trial *trial = self->trial;
    const int32_t rounds = trial->encounter->explores ? 0 : fray_view_status(trial->view).round - 1;
    HOLDS(trial, self->owed == FRAY_NONE && next_cue(self, self->events.count) == FRAY_NONE);
    for (int32_t i = 0; i < trial->encounter->objective_count; i++) {
        const FrayObjective *objective = &trial->encounter->objectives[i];
        HOLDS(trial, self->met[i] == fray_view_objective(trial->view, i).met);
        HOLDS(trial, self->met[i] || !is_met(self, i, rounds));
        HOLDS(trial, !has_met_all(self, objective->side));
        if (objective->aim == FRAY_PROTECT && !self->defeated[objective->side]) {
            const Figure *ward = &self->board.figures[objective->unit];
            HOLDS(trial, !ward->shown || ward->removed || ward->hp > 0);
        }
    }
    for (int32_t i = 0; i < VARIABLES; i++) {
        HOLDS(trial, self->variables[i] == fray_view_variable(trial->view, i));
    }
}

static bool was_declared_winner(const Reading *self, FraySideId side)
{
    const FrayEncounter *encounter = self->trial->encounter;
    bool declared = false;
    for (int32_t i = 0; i < encounter->trigger_count; i++) {
        const Trigger *trigger = &encounter->script->triggers[i];
        for (int32_t j = 0; self->times[i] > 0 && j < trigger->action_count; j++) {
            declared |= trigger->actions[j].kind == ACTION_WIN && trigger->actions[j].index == side;
        }
    }
    return declared;
}

static void check_the_ending(const Reading *self, FrayStatus status)
{
    const FraySideId winner = status.winner;
    bool rivals = false;
    for (FraySideId side = 0; side < self->trial->encounter->side_count; side++) {
        rivals |= count_side(self, side, FRAY_NONE) > 0 &&
                  (winner == FRAY_NONE || team_of(self, side) != team_of(self, winner));
    }
    HOLDS(self->trial, !rivals || (winner == FRAY_NONE ? status.round >= ROUNDS || status.runaway
                                                       : has_met_all(self, winner) ||
                                                             was_declared_winner(self, winner)));
}

static void check_warnings(const Reading *self)
{
    const Trial *trial = self->trial;
    for (size_t i = 0; i < trial->warnings.count; i++) {
        const FrayDiagnostic *warning = &trial->warnings.items[i];
        const int32_t line = warning->place.line;
        if (strstr(warning->message, "can never fire")) {
            const int32_t trigger = line - trial->encounter->triggers[0].place.line;
            REQUIRE(fray_view_times_fired(trial->view, trigger) == 0, "seed %d, line %d: %s",
                    trial->seed, line, warning->message);
            false_hopes++;
        } else if (strstr(warning->message, "can never be met")) {
            REQUIRE(!self->met[line - FIRST_OBJECTIVE_LINE], "seed %d, line %d: %s", trial->seed,
                    line, warning->message);
        }
    }
}

static void follows_the_rules(Trial *trial)
{
    Reading self = {.trial = trial, .owed = FRAY_NONE};
    memcpy(self.variables, trial->encounter->script->variables, sizeof self.variables);
    replica_start(&self.board, trial, FRAY_SPECTATOR);
    fray_battle_set_max_rounds(trial->battle, ROUNDS);
    for (int32_t i = 0; i < 200 && fray_view_status(trial->view).round <= ROUNDS; i++) {
        trial_trace(trial);
        self.events = fray_view_events(trial->view);
        self.cause = 0;
        for (size_t at = 0; at < self.events.count; at++) {
            read_event(&self, at);
        }
        finish_running(&self);
        if (fray_view_status(trial->view).over) {
            check_the_ending(&self, fray_view_status(trial->view));
            break;
        }
        replica_compare(&self.board);
        check_nothing_is_overdue(&self);
        trial_play_on(trial);
    }
    check_warnings(&self);
}

START_TEST(triggers_fire_and_objectives_end_the_battle_exactly_when_they_should)
{
    run_scripted_trials(800, follows_the_rules);
    ck_assert_int_gt(firings, 2000);
    ck_assert_int_gt(objectives_met, 100);
    ck_assert_int_gt(false_hopes, 100);
}

RUN_TESTS(triggers_fire_and_objectives_end_the_battle_exactly_when_they_should)
