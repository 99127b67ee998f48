#include "support/loading.h"

#include <string.h>

static void assert_loaded(const void *loaded, FrayDiagnostics *problems, const char *yaml)
{
    FrayText text = {0};
    fray_diagnostics_write(problems, &text);
    REQUIRE(loaded, "%.600s\nin:\n%.3000s", fray_text_string(&text), yaml);
    fray_text_free(&text);
    fray_diagnostics_free(problems);
}

const FrayEncounter *load_good(const char *yaml, const char *override)
{
    const FrayLoadOptions options = {.overrides = &override, .override_count = override != NULL};
    FrayDiagnostics problems = {0};
    const FrayEncounter *encounter = fray_encounter_parse(yaml, &options, &problems);
    assert_loaded(encounter, &problems, yaml);
    return encounter;
}

FrayTests *load_good_tests(const char *yaml, const FrayLoadOptions *options)
{
    FrayDiagnostics problems = {0};
    FrayTests *tests = fray_tests_parse(yaml, options, &problems);
    assert_loaded(tests, &problems, yaml);
    return tests;
}

void assert_only_problem(FrayDiagnostics *problems, Mistake mistake)
{
    FrayText text = {0};
    fray_diagnostics_write(problems, &text);
    const char *line = fray_text_string(&text);
    const char *after_file = strncmp(line, "<string>:", 9) == 0 ? line + 9 : line;
    const char *words = strstr(line, mistake.words);
    REQUIRE(problems->count == 1 && words && words < strchr(line, '\n') &&
                strncmp(after_file, mistake.place, strlen(mistake.place)) == 0,
            "wanted `%s` at %s, but got:\n%.900s\nfor:\n%.900s", mistake.words, mistake.place, line,
            mistake.yaml);
    fray_text_free(&text);
    fray_diagnostics_free(problems);
}

void assert_refused(const Mistake *mistakes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        FrayDiagnostics problems = {0};
        REQUIRE(!fray_encounter_parse(mistakes[i].yaml, NULL, &problems), "%s", mistakes[i].yaml);
        assert_only_problem(&problems, mistakes[i]);
    }
}
