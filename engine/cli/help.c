/* `--help`, written from the commands' own descriptions. */
#include "command.h"
#include "fray/encounter.h"

#include <inttypes.h>

void write_overview(const Command *const *commands, FrayText *out)
{
    fray_text_append(out, "Fray, a turn-based tactical combat engine.\n\n"
                          "Usage: fray COMMAND [OPTION]...\n"
                          "       fray --help | --version\n\n"
                          "Commands:\n");
    FrayText rows = {0};
    for (; *commands; commands++) {
        fray_text_printf(&rows, "\t%s %s\t%s\n", (*commands)->name, (*commands)->operands,
                         (*commands)->summary);
    }
    fray_text_append_table(out, &rows);

    fray_text_append(out, "\nFILE is an encounter in YAML, or the name of a shipped one:\n");
    for (size_t i = 0; fray_shipped_encounter(i); i++) {
        fray_text_printf(out, "  %s\n", fray_shipped_encounter(i));
    }
    fray_text_append(out, "\n'fray COMMAND --help' lists a command's options.\n"
                          "Exit status: 0 fine, 1 a test failed, 2 bad input or usage.\n");
}

static void write_option(const Option *option, FrayText *rows)
{
    if (option->letter) {
        fray_text_printf(rows, "\t-%c, --%s", option->letter, option->name);
    } else {
        fray_text_printf(rows, "\t    --%s", option->name);
    }
    if (option->type != OPTION_FLAG) {
        fray_text_printf(rows, " %s", option->value);
    }
    fray_text_printf(rows, "\t%s", option->help);
    if (option->usual != 0) {
        fray_text_printf(rows, " (default %" PRIu64 ")", option->usual);
    }
    fray_text_append(rows, "\n");
}

void write_command_help(const Command *command, FrayText *out)
{
    fray_text_printf(out, "Usage: fray %s %s [OPTION]...\n\n%s\nOptions:\n", command->name,
                     command->operands, command->details);
    FrayText rows = {0};
    for (size_t i = 0; command_option(command, i); i++) {
        write_option(command_option(command, i), &rows);
    }
    fray_text_append_table(out, &rows);
}
