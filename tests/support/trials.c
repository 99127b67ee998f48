#include "support/trials.h"

#include <stdlib.h>

void trial_rebuild(Trial *trial)
{
    fray_battle_free(trial->battle);
    trial->battle = fray_battle_new(trial->encounter, (uint64_t)trial->seed);
    HOLDS(trial, trial->battle != NULL);
    trial->view = fray_battle_view(trial->battle, FRAY_SPECTATOR);
}

void run_trials(int32_t count, void (*property)(Trial *trial))
{
    const char *factor = getenv("FRAY_TRIALS");
    const long last = count * (factor ? strtol(factor, NULL, 10) : 1);
    ck_assert_int_gt(last, 0);
    for (int32_t seed = 1; seed <= last; seed++) {
        Trial trial = {.seed = seed};
        scenario_make(&trial.scenario, (uint64_t)seed);
        trial.encounter = &trial.scenario.encounter;
        trial_rebuild(&trial);
        property(&trial);
        fray_battle_free(trial.battle);
    }
}
