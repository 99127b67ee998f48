#include "load.h"

#include "output.h"

FrayLoadOptions load_options(const Arguments *arguments)
{
    const Words overrides = option_values(arguments, &set_option);
    return (FrayLoadOptions){.overrides = overrides.items, .override_count = overrides.count};
}

const FrayEncounter *load_encounter(const Arguments *arguments, const char *file)
{
    const FrayLoadOptions options = load_options(arguments);
    FrayDiagnostics problems = {0};
    const FrayEncounter *encounter = fray_encounter_load(file, &options, &problems);
    print_problems(&problems);
    return encounter;
}

FrayTests *load_test_file(const Arguments *arguments, const char *file)
{
    const FrayLoadOptions options = load_options(arguments);
    FrayDiagnostics problems = {0};
    FrayTests *tests = fray_tests_load(file, &options, &problems);
    print_problems(&problems);
    return tests;
}

bool report_runaway(const FrayBattle *battle)
{
    const FrayView *view = fray_battle_view(battle, FRAY_SPECTATOR);
    if (!fray_view_status(view).runaway) {
        return false;
    }
    FrayDiagnostics problems = {0};
    fray_view_report_runaway(view, &problems);
    print_problems(&problems);
    return true;
}

ExitStatus with_battle(const Arguments *arguments, const char *file, uint64_t seed, BattleJob *job)
{
    return with_battle_of(arguments, load_encounter(arguments, file), seed, job);
}

ExitStatus with_battle_of(const Arguments *arguments, const FrayEncounter *encounter, uint64_t seed,
                          BattleJob *job)
{
    if (!encounter) {
        return STATUS_BAD_INPUT;
    }
    FrayBattle *battle = fray_battle_new(encounter, seed);
    ExitStatus status = battle ? job(arguments, battle) : out_of_memory();
    if (battle && report_runaway(battle)) {
        status = STATUS_BAD_INPUT;
    }
    fray_battle_free(battle);
    fray_encounter_free(encounter);
    return status;
}
