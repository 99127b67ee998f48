/* `fray check`: every error and warning in some encounters. */
#include "load.h"
#include "output.h"

static ExitStatus check(const Arguments *arguments)
{
    ExitStatus status = STATUS_OK;
    for (size_t i = 0; i < arguments->operands.count; i++) {
        const char *file = arguments->operands.items[i];
        const FrayEncounter *encounter = load_encounter(arguments, file);
        if (encounter) {
            printf("%s: ok\n", file);
        } else {
            status = STATUS_BAD_INPUT;
        }
        fray_encounter_free(encounter);
    }
    return status;
}

const Command check_command = {
    .name = "check",
    .operands = "FILE...",
    .fewest_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "report every error and warning",
    .details = "Reports every error and warning in each encounter, as file:line:column: message.\n"
               "Exits with 2 if any has an error. Warnings alone don't fail.\n",
    .options = {&set_option},
    .run = check,
};
