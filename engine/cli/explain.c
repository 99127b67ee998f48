/* `fray explain`: what a unit would do, why, and why not the rest. */
#include "fray/ai.h"
#include "load.h"
#include "output.h"
#include "test/files.h"

#include <string.h>

enum { MOST_LISTED = 20 };

static const Option name_option = {
    .name = "name",
    .type = OPTION_TEXT,
    .value = "NAME",
    .help = "of a test file, use the test of this name",
};

static bool is_on_the_board(const FrayView *view, FrayUnitId unit)
{
    return fray_view_unit(view, unit).presence != FRAY_UNKNOWN;
}

static void report_unknown_unit(const FrayView *view, const char *id)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    size_t count = 0;
    FraySuggestion suggestion = {.word = id};
    FrayText ids = {0};
    for (FrayUnitId unit = 0; unit < encounter->unit_count; unit++) {
        if (!is_on_the_board(view, unit)) {
            continue;
        }
        fray_suggestion_offer(&suggestion, encounter->units[unit].id);
        if (count++ <= MOST_LISTED) {
            fray_text_printf(&ids, "%s%s", count > 1 ? ", " : "",
                             count <= MOST_LISTED ? encounter->units[unit].id : "...");
        }
    }
    usage_error(&explain_command, suggestion.best, "unknown unit '%s' (the units are %s)", id,
                fray_text_string(&ids));
    fray_text_free(&ids);
}

static ExitStatus explain_unit(const Arguments *arguments, FrayBattle *battle)
{
    const FrayView *whole = fray_battle_view(battle, FRAY_SPECTATOR);
    if (fray_view_status(whole).runaway) {
        return STATUS_BAD_INPUT; /* the caller says why */
    }
    const char *id = arguments->operands.items[1];
    const FrayUnitId unit = fray_find_unit(fray_view_encounter(whole), id);
    if (unit == FRAY_NONE) {
        report_unknown_unit(whole, id);
        return STATUS_BAD_INPUT;
    }
    if (!is_on_the_board(whole, unit)) {
        complain("'%s' is not on the board at the start: a trigger %s it", id,
                 fray_view_unit(whole, unit).def->reserve ? "has yet to spawn" : "has removed");
        return STATUS_BAD_INPUT;
    }
    const FrayView *view = fray_battle_view(battle, fray_view_unit(whole, unit).side);
    FrayExplanation *explanation = fray_explain(view, unit);
    if (!explanation) {
        return out_of_memory();
    }
    FrayText text = {0};
    if (option_given(arguments, &json_option)) {
        fray_explanation_write_json(view, explanation, &text);
        fray_text_append(&text, "\n");
    } else {
        fray_explanation_write_text(view, explanation, &text);
    }
    fray_explanation_free(explanation);
    return print_result(&text);
}

/* The position of the named test, or of the only one. NULL, having said why, if there is none. */
static const FrayEncounter *choose_test(FrayTests *tests, const char *name)
{
    const size_t count = fray_tests_count(tests);
    for (size_t i = 0; i < count; i++) {
        if (name ? strcmp(fray_test_name(tests, i), name) == 0 : count == 1) {
            const FrayEncounter *encounter = fray_test_encounter(tests, i);
            if (!encounter) {
                out_of_memory();
            }
            return encounter;
        }
    }
    complain("%s; choose one with --name:",
             name ? "no test has that name" : "the file has several tests");
    for (size_t i = 0; i < count && i <= MOST_LISTED; i++) {
        fprintf(stderr, "  %s\n", i < MOST_LISTED ? fray_test_name(tests, i) : "...");
    }
    return NULL;
}

static ExitStatus explain(const Arguments *arguments)
{
    const char *file = arguments->operands.items[0];
    const char *name = option_text(arguments, &name_option);
    const uint64_t seed = option_number(arguments, &seed_option);
    if (is_test_file(file)) {
        FrayTests *tests = load_test_file(arguments, file);
        const FrayEncounter *encounter = tests ? choose_test(tests, name) : NULL;
        fray_tests_free(tests);
        return with_battle_of(arguments, encounter, seed, explain_unit);
    }
    if (name) {
        usage_error(&explain_command, NULL, "--name is for a *.test.yaml file");
        return STATUS_BAD_INPUT;
    }
    return with_battle(arguments, file, seed, explain_unit);
}

const Command explain_command = {
    .name = "explain",
    .operands = "FILE UNIT",
    .fewest_operands = 2,
    .most_operands = 2,
    .summary = "show what a unit's AI would do, and why",
    .details = "Shows what the unit's AI would do from the opening position: the order, the rule\n"
               "that decided it, why each other foe was passed over, and the path on the board.\n"
               "Of a *.test.yaml file, the position is the one that a test starts from.\n",
    .options = {&name_option, &json_option, &seed_option, &set_option},
    .run = explain,
};
