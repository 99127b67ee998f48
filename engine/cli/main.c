/* `fray`: finds the command, and runs it. */
#include "command.h"
#include "output.h"

#include <string.h>

/* In the order of `--help`. */
static const Command *const commands[] = {
    &play_command,   &run_command,  &sim_command,
    &check_command,  &test_command, &explain_command,
    &render_command, &new_command,  &import_command,
    &schema_command, NULL,
};

/* Says what is wrong if it returns NULL. */
static const Command *find_command(const char *name)
{
    FraySuggestion suggestion = {.word = name};
    for (const Command *const *command = commands; *command; command++) {
        if (strcmp((*command)->name, name) == 0) {
            return *command;
        }
        fray_suggestion_offer(&suggestion, (*command)->name);
    }
    fray_suggestion_offer(&suggestion, "--help");
    fray_suggestion_offer(&suggestion, "--version");
    if (name[0] == '-') {
        usage_error(NULL, suggestion.best, "expected a command before '%s'", name);
    } else {
        usage_error(NULL, suggestion.best, "unknown command '%s'", name);
    }
    return NULL;
}

/* Of one command, or of them all if it is NULL. */
static ExitStatus print_help(const Command *command)
{
    FrayText help = {0};
    if (command) {
        write_command_help(command, &help);
    } else {
        write_overview(commands, &help);
    }
    return print_result(&help);
}

static ExitStatus print_usage(void)
{
    FrayText help = {0};
    write_overview(commands, &help);
    fputs(fray_text_string(&help), stderr);
    fray_text_free(&help);
    return STATUS_BAD_INPUT;
}

static ExitStatus perform(const Command *command, int argc, char **argv)
{
    Arguments arguments;
    ExitStatus status = STATUS_BAD_INPUT;
    if (arguments_parse(command, argc, argv, &arguments)) {
        status =
            option_given(&arguments, &help_option) ? print_help(command) : command->run(&arguments);
    }
    arguments_free(&arguments);
    return status;
}

static ExitStatus dispatch(int argc, char **argv)
{
    if (argc < 2) {
        return print_usage();
    }
    const char *word = argv[1];
    if (strcmp(word, "--version") == 0) {
        printf("fray %s\n", fray_version());
        return STATUS_OK;
    }
    const bool asks_for_help =
        strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
    if (asks_for_help && argc == 2) {
        return print_help(NULL);
    }
    const Command *command = find_command(asks_for_help ? argv[2] : word);
    if (!command) {
        return STATUS_BAD_INPUT;
    }
    return asks_for_help ? print_help(command) : perform(command, argc - 1, argv + 1);
}

int main(int argc, char **argv)
{
    const ExitStatus status = dispatch(argc, argv);
    return (int)(flush_output() ? status : STATUS_BAD_INPUT);
}
