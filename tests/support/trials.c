#include "support/trials.h"

#include "support/screenplay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void trial_rebuild(Trial *trial)
{
    fray_battle_free(trial->battle);
    trial->battle = fray_battle_new(trial->encounter, (uint64_t)trial->seed);
    HOLDS(trial, trial->battle != NULL);
    trial->view = fray_battle_view(trial->battle, FRAY_SPECTATOR);
    if (trial->traced && trial->encounter == &trial->scenario.encounter) {
        FrayText text = {0};
        fray_view_write_test(trial->view, 0, &text);
        puts(fray_text_string(&text));
        fray_text_free(&text);
    }
}

static long number_from(const char *variable, long fallback)
{
    const char *text = getenv(variable);
    return text ? strtol(text, NULL, 10) : fallback;
}

static void add_nothing(Trial *trial)
{
    (void)trial;
}

static void add_tactics(Trial *trial)
{
    scenario_add_tactics(&trial->scenario);
    trial->scenario.sides[trial->seed % 2].control = trial->seed % 3 == 0 ? FRAY_HUMAN : FRAY_AI;
    if (trial->seed % 5 != 0) {
        scenario_add_limits(&trial->scenario);
    }
}

static void add_fog(Trial *trial)
{
    add_tactics(trial);
    scenario_add_fog(&trial->scenario);
    if (trial->seed % 7 < 2) {
        scenario_add_duels(&trial->scenario);
    }
    if (trial->seed % 4 == 0) {
        scenario_add_real_time(&trial->scenario);
    }
}

static void add_real_time(Trial *trial)
{
    add_tactics(trial);
    if (trial->seed % 2 == 0) {
        scenario_add_fog(&trial->scenario);
    }
    scenario_add_real_time(&trial->scenario);
}

static void load_screenplay(Trial *trial)
{
    Scenario *scenario = &trial->scenario;
    FrayText text = {0};
    screenplay_write(&scenario->random, &text);
    if (trial->traced) {
        puts(fray_text_string(&text));
        fflush(stdout);
    }
    trial->encounter = fray_encounter_parse(fray_text_string(&text), NULL, &trial->warnings);
    if (!trial->encounter) {
        fray_text_clear(&text);
        fray_diagnostics_write(&trial->warnings, &text);
        ck_abort_msg("seed %d: %.1500s", trial->seed, fray_text_string(&text));
    }
    fray_text_free(&text);
    scenario->encounter = *trial->encounter;
    HOLDS(trial, scenario->encounter.unit_count <= SCENARIO_UNITS);
    memcpy(scenario->units, scenario->encounter.units,
           (size_t)scenario->encounter.unit_count * sizeof(FrayUnitDef));
}

static void run(int32_t count, void (*add)(Trial *trial), void (*property)(Trial *trial))
{
    const long first = number_from("FRAY_SEED", number_from("FRAY_FROM", 1));
    const long last = number_from("FRAY_SEED", count * number_from("FRAY_TRIALS", 1));
    ck_assert_int_gt(last, 0);
    for (int32_t seed = (int32_t)first; seed <= last; seed++) {
        Trial trial = {.seed = seed, .traced = getenv("FRAY_SEED") != NULL};
        trial.encounter = &trial.scenario.encounter;
        scenario_make(&trial.scenario, (uint64_t)seed);
        add(&trial);
        trial_rebuild(&trial);
        property(&trial);
        fray_battle_free(trial.battle);
        fray_diagnostics_free(&trial.warnings);
        if (trial.encounter != &trial.scenario.encounter) {
            fray_encounter_free(trial.encounter);
        }
    }
}

void run_trials(int32_t count, void (*property)(Trial *trial))
{
    run(count, add_nothing, property);
}

void run_tactical_trials(int32_t count, void (*property)(Trial *trial))
{
    run(count, add_tactics, property);
}

void run_foggy_trials(int32_t count, void (*property)(Trial *trial))
{
    run(count, add_fog, property);
}

void run_exploring_trials(int32_t count, void (*property)(Trial *trial))
{
    run(count, add_real_time, property);
}

void run_scripted_trials(int32_t count, void (*property)(Trial *trial))
{
    run(count, load_screenplay, property);
}

const FrayView *trial_view_in_play(const Trial *trial)
{
    return fray_battle_view(trial->battle, fray_view_status(trial->view).turn);
}

void trial_play_on(Trial *trial)
{
    if (one_in(&trial->scenario, 2)) {
        fray_battle_step(trial->battle);
    } else {
        fray_battle_order(trial->battle,
                          scenario_order(&trial->scenario, trial_view_in_play(trial)));
    }
}

FrayUnitId trial_next_actor(const Trial *trial)
{
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        if (fray_view_check(trial->view, fray_order_hold(id)) == FRAY_ALLOWED &&
            fray_view_unit(trial->view, id).ap > 0) {
            return id;
        }
    }
    return FRAY_NONE;
}

void trial_trace(const Trial *trial)
{
    if (!trial->traced) {
        return;
    }
    const FrayEvents events = fray_view_events(trial->view);
    FrayText text = {0};
    bool turn_started = false;
    for (size_t i = 0; i < events.count; i++) {
        fray_event_write_text(trial->encounter, &events.items[i], &text);
        fray_text_append(&text, "\n");
        turn_started |= events.items[i].kind == FRAY_EVENT_TURN_STARTED;
    }
    if (turn_started) {
        fray_view_write_board(trial->view, &text);
    }
    fputs(fray_text_string(&text), stdout);
    fflush(stdout);
    fray_text_free(&text);
}
