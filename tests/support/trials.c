#include "support/trials.h"

#include <stdio.h>
#include <stdlib.h>

void trial_rebuild(Trial *trial)
{
    fray_battle_free(trial->battle);
    trial->battle = fray_battle_new(trial->encounter, (uint64_t)trial->seed);
    HOLDS(trial, trial->battle != NULL);
    trial->view = fray_battle_view(trial->battle, FRAY_SPECTATOR);
    if (trial->traced) {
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

static void run(int32_t count, bool tactical, void (*property)(Trial *trial))
{
    const long last = number_from("FRAY_SEED", count * number_from("FRAY_TRIALS", 1));
    ck_assert_int_gt(last, 0);
    for (int32_t seed = (int32_t)number_from("FRAY_SEED", number_from("FRAY_FROM", 1));
         seed <= last; seed++) {
        Trial trial = {.seed = seed, .traced = getenv("FRAY_SEED") != NULL};
        scenario_make(&trial.scenario, (uint64_t)seed);
        if (tactical) {
            scenario_add_tactics(&trial.scenario);
            trial.scenario.sides[seed % 2].control = seed % 3 == 0 ? FRAY_HUMAN : FRAY_AI;
        }
        if (tactical && seed % 5 != 0) {
            scenario_add_limits(&trial.scenario);
        }
        trial.encounter = &trial.scenario.encounter;
        trial_rebuild(&trial);
        property(&trial);
        fray_battle_free(trial.battle);
    }
}

void run_trials(int32_t count, void (*property)(Trial *trial))
{
    run(count, false, property);
}

void run_tactical_trials(int32_t count, void (*property)(Trial *trial))
{
    run(count, true, property);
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
