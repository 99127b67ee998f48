/* `fray explain`: what a unit would do, why, and why not the rest. */
#include "fray/ai.h"
#include "load.h"
#include "output.h"

static void report_unknown_unit(const FrayEncounter *encounter, const char *id)
{
    enum { MOST_LISTED = 20 };
    FraySuggestion suggestion = {.word = id};
    FrayText ids = {0};
    for (FrayUnitId unit = 0; unit < encounter->unit_count; unit++) {
        fray_suggestion_offer(&suggestion, encounter->units[unit].id);
        if (unit <= MOST_LISTED) {
            fray_text_printf(&ids, "%s%s", unit > 0 ? ", " : "",
                             unit < MOST_LISTED ? encounter->units[unit].id : "...");
        }
    }
    usage_error(&explain_command, suggestion.best, "unknown unit '%s' (the units are %s)", id,
                fray_text_string(&ids));
    fray_text_free(&ids);
}

static ExitStatus explain_unit(const Arguments *arguments, FrayBattle *battle)
{
    const FrayEncounter *encounter = fray_view_encounter(fray_battle_view(battle, FRAY_SPECTATOR));
    const char *id = arguments->operands.items[1];
    const FrayUnitId unit = fray_find_unit(encounter, id);
    if (unit == FRAY_NONE) {
        report_unknown_unit(encounter, id);
        return STATUS_BAD_INPUT;
    }
    const FrayView *view = fray_battle_view(battle, encounter->units[unit].side);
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

static ExitStatus explain(const Arguments *arguments)
{
    return with_battle(arguments, arguments->operands.items[0],
                       option_number(arguments, &seed_option), explain_unit);
}

const Command explain_command = {
    .name = "explain",
    .operands = "FILE UNIT",
    .fewest_operands = 2,
    .most_operands = 2,
    .summary = "show what a unit's AI would do, and why",
    .details = "Shows what the unit's AI would do from the opening position: the order, the rule\n"
               "that decided it, why each other foe was passed over, and the path on the board.\n",
    .options = {&json_option, &seed_option, &set_option},
    .run = explain,
};
