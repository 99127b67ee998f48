/* `fray-bench [GROUP | FILE.yaml | FILE.map]...`: see docs/performance.md. */
#include "base/numbers.h"
#include "benchmarks.h"
#include "inputs.h"
#include "measure.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static uint64_t seed; /* of the generated maps */

static void time_commands(void)
{
    bench_memory("armies", BENCH_DIR "/armies.yaml");
    for (size_t i = 0; fray_shipped_encounter(i); i++) {
        bench_run(fray_shipped_encounter(i));
    }
    bench_tests();
}

static void time_battles(void)
{
    const FrayEncounter *skirmish = load_file(BENCH_DIR "/skirmish.yaml");
    const FrayEncounter *companies = load_file(BENCH_DIR "/companies.yaml");
    const FrayEncounter *armies = load_file(BENCH_DIR "/armies.yaml");
    bench_actions("skirmish", skirmish, 300);
    bench_growth("companies", companies, skirmish);
    bench_turns("armies", armies);
    bench_threads("skirmish", skirmish);
    fray_encounter_free(skirmish);
    fray_encounter_free(companies);
    fray_encounter_free(armies);
}

static void time_fresh_battles(void)
{
    for (int32_t varied = 0; varied <= 1; varied++) {
        const FrayEncounter *small = generate((Recipe){24, 6, 15, varied}, seed);
        const FrayEncounter *large = generate((Recipe){76, 60, 15, varied}, seed);
        const FrayEncounter *huge = generate((Recipe){256, 500, 15, varied}, seed);
        bench_actions(varied ? "varied 6 v 6" : "plain 6 v 6", small, varied ? 0 : 300);
        bench_growth(varied ? "varied 60 v 60" : "plain 60 v 60", large, small);
        bench_turns(varied ? "varied 500 v 500" : "plain 500 v 500", huge);
        fray_encounter_free(small);
        fray_encounter_free(large);
        fray_encounter_free(huge);
    }
}

static void time_grids(void)
{
    const struct {
        const char *name;
        const FrayEncounter *encounter;
    } maps[] = {
        {"skirmish", load_file(BENCH_DIR "/skirmish.yaml")},
        {"varied 24 x 24", generate((Recipe){24, 1, 15, true}, seed)},
        {"open 40 x 40", generate((Recipe){40, 1, 3, false}, seed)},
        {"dense 64 x 64", generate((Recipe){64, 1, 30, false}, seed)},
    };
    for (size_t i = 0; i < FR_COUNT(maps); i++) {
        bench_field(maps[i].name, maps[i].encounter, 5);
    }
    for (size_t i = 0; i < FR_COUNT(maps); i++) {
        bench_sight(maps[i].name, maps[i].encounter);
        fray_encounter_free(maps[i].encounter);
    }
}

static const struct {
    const char *name;
    void (*time)(void);
} groups[] = {
    {"commands", time_commands},
    {"battles", time_battles},
    {"fresh", time_fresh_battles},
    {"grids", time_grids},
};

static void time_argument(const char *argument)
{
    for (size_t i = 0; i < FR_COUNT(groups); i++) {
        if (strcmp(argument, groups[i].name) == 0) {
            groups[i].time();
            return;
        }
    }
    const char *extension = strrchr(argument, '.');
    if (extension && strcmp(extension, ".map") == 0) {
        bench_moving_ai_map(argument);
        return;
    }
    const FrayEncounter *encounter = load_file(argument);
    if (encounter->unit_count > 200) {
        bench_turns(argument, encounter);
    } else {
        bench_actions(argument, encounter, 0);
    }
    fray_encounter_free(encounter);
}

int main(int argc, char **argv)
{
    const char *chosen = getenv("FRAY_BENCH_SEED");
    seed = chosen ? strtoull(chosen, NULL, 10) : (uint64_t)time(NULL) % 100000;
    printf("Generated maps have FRAY_BENCH_SEED=%d.\n\n", (int)seed);
    print_heading();
    for (size_t i = 0; argc == 1 && i < FR_COUNT(groups); i++) {
        groups[i].time();
    }
    for (int i = 1; i < argc; i++) {
        time_argument(argv[i]);
    }
    return EXIT_SUCCESS;
}
