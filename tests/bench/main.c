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
    const FrayEncounter *limited =
        load_file_with(BENCH_DIR "/skirmish.yaml", "aggression.max_attackers=2");
    bench_actions("skirmish, default aggression", limited, 150);
    fray_encounter_free(limited);
    bench_growth("companies", companies, skirmish);
    bench_turns("armies", armies);
    bench_threads("skirmish", skirmish);
    fray_encounter_free(skirmish);
    fray_encounter_free(companies);
    fray_encounter_free(armies);
}

/* A target of 0 is none. */
static void time_three_sizes(const char *kind, Recipe recipe, double target)
{
    static const struct {
        int32_t size, units_a_side;
    } sizes[] = {{24, 6}, {76, 60}, {256, 500}};
    const FrayEncounter *encounters[FR_COUNT(sizes)];
    char names[FR_COUNT(sizes)][40];
    for (size_t i = 0; i < FR_COUNT(sizes); i++) {
        recipe.size = sizes[i].size;
        recipe.units_a_side = sizes[i].units_a_side;
        encounters[i] = generate(recipe, seed);
        snprintf(names[i], sizeof names[i], "%s %d v %d", kind, recipe.units_a_side,
                 recipe.units_a_side);
    }
    bench_actions(names[0], encounters[0], target);
    bench_growth(names[1], encounters[1], encounters[0]);
    bench_turns(names[2], encounters[2]);
    for (size_t i = 0; i < FR_COUNT(sizes); i++) {
        fray_encounter_free(encounters[i]);
    }
}

static void time_fresh_battles(void)
{
    time_three_sizes("plain", (Recipe){.walls = 15}, 300);
    time_three_sizes("limited", (Recipe){.walls = 15, .limited = true}, 150);
    time_three_sizes("varied", (Recipe){.walls = 15, .varied = true}, 0);
}

static void time_real_time(void)
{
    for (int32_t fog = 0; fog <= 1; fog++) {
        const FrayEncounter *encounter = generate_wanderers(256, 500, fog, seed);
        bench_ticks(fog ? "500 wanderers under fog" : "500 wanderers", encounter);
        fray_encounter_free(encounter);
    }
}

static void time_fog(void)
{
    time_three_sizes("foggy", (Recipe){.walls = 15, .limited = true, .fog = true}, 0);
}

static void time_grids(void)
{
    const struct {
        const char *name;
        const FrayEncounter *encounter;
    } maps[] = {
        {"skirmish", load_file(BENCH_DIR "/skirmish.yaml")},
        {"varied 24 x 24",
         generate((Recipe){.size = 24, .units_a_side = 1, .walls = 15, .varied = true}, seed)},
        {"open 40 x 40",
         generate((Recipe){.size = 40, .units_a_side = 1, .walls = 3, .varied = false}, seed)},
        {"dense 64 x 64",
         generate((Recipe){.size = 64, .units_a_side = 1, .walls = 30, .varied = false}, seed)},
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
    {"commands", time_commands}, {"battles", time_battles}, {"fresh", time_fresh_battles},
    {"ticks", time_real_time},   {"fog", time_fog},         {"grids", time_grids},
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
