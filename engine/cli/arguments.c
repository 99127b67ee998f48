/* Reads a command's arguments with getopt_long, from its table of options. */
#include "command.h"
#include "output.h"

#include <assert.h>
#include <getopt.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What getopt_long returns for an operand, and for the first option that has no letter. */
enum { OPERAND = 1, FIRST_CODE = 256 };

const Option *command_option(const Command *command, size_t index)
{
    if (index <= MOST_OPTIONS && command->options[index]) {
        return command->options[index];
    }
    const bool follows_last =
        index == 0 || (index <= MOST_OPTIONS && command->options[index - 1] != NULL);
    return follows_last ? &help_option : NULL;
}

Words option_values(const Arguments *arguments, const Option *option)
{
    size_t index = 0;
    while (command_option(arguments->command, index) != option) {
        index++;
        assert(index <= MOST_OPTIONS && "the option is not one of the command's");
    }
    return arguments->values[index];
}

bool option_given(const Arguments *arguments, const Option *option)
{
    return option_values(arguments, option).count > 0;
}

const char *option_text(const Arguments *arguments, const Option *option)
{
    const Words values = option_values(arguments, option);
    return values.count > 0 ? values.items[values.count - 1] : NULL;
}

uint64_t option_number(const Arguments *arguments, const Option *option)
{
    const char *text = option_text(arguments, option);
    return text ? strtoull(text, NULL, 10) : option->usual;
}

int32_t option_ticks(const Arguments *arguments, const Option *option)
{
    const char *text = option_text(arguments, option);
    return (int32_t)lround((text ? strtod(text, NULL) : (double)option->usual) *
                           FRAY_TICKS_PER_SECOND);
}

static bool check_seconds(const Command *command, const Option *option, const char *text)
{
    const double least = 1.0 / FRAY_TICKS_PER_SECOND;
    char *end = NULL;
    const double seconds = strtod(text, &end);
    if (*end || text[strspn(text, "0123456789.")] || seconds < least ||
        seconds > (double)option->most) {
        usage_error(command, NULL, "--%s takes a number from %g to %" PRIu64 ", not '%s'",
                    option->name, least, option->most, text);
        return false;
    }
    return true;
}

static bool check_number(const Command *command, const Option *option, const char *text)
{
    /* strtoull would take a sign, and answers its largest value for anything larger. */
    const bool is_digits = text[0] != '\0' && text[strspn(text, "0123456789")] == '\0';
    const uint64_t number = strtoull(text, NULL, 10);
    if (!is_digits || number < option->least || number > option->most) {
        usage_error(command, NULL,
                    "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                    option->name, option->least, option->most, text);
        return false;
    }
    return true;
}

/* No list is longer than the command line, so each is allocated once. */
static bool add_word(Words *words, const char *word, int argc)
{
    if (!words->items) {
        words->items = calloc((size_t)argc, sizeof *words->items);
    }
    if (!words->items) {
        out_of_memory();
        return false;
    }
    words->items[words->count++] = word;
    return true;
}

static int option_code(const Option *option, size_t index)
{
    return option->letter ? option->letter : FIRST_CODE + (int)index;
}

/* The option with that code, and its position; or NULL. */
static const Option *find_option(const Command *command, int code, size_t *index)
{
    const Option *option = NULL;
    for (*index = 0; (option = command_option(command, *index)); ++*index) {
        if (option_code(option, *index) == code) {
            break;
        }
    }
    return option;
}

typedef struct GetoptTables {
    char letters[2 * MOST_OPTIONS + 8];
    struct option names[MOST_OPTIONS + 2];
} GetoptTables;

static GetoptTables getopt_tables(const Command *command)
{
    /* `-` lets options follow operands on any system, and `:` leaves the messages to us. */
    GetoptTables tables = {.letters = "-:"};
    size_t length = strlen(tables.letters);
    for (size_t i = 0; command_option(command, i); i++) {
        const Option *option = command_option(command, i);
        const bool is_flag = option->type == OPTION_FLAG;
        tables.names[i] = (struct option){option->name, is_flag ? no_argument : required_argument,
                                          NULL, option_code(option, i)};
        if (option->letter) {
            tables.letters[length++] = option->letter;
            if (!is_flag) {
                tables.letters[length++] = ':';
            }
        }
    }
    return tables;
}

static void report_unknown_option(const Command *command, const char *typed)
{
    const char *start = typed + strspn(typed, "-");
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(start, "="), start);
    FraySuggestion suggestion = {.word = name};
    for (size_t i = 0; command_option(command, i); i++) {
        fray_suggestion_offer(&suggestion, command_option(command, i)->name);
    }
    if (suggestion.best) {
        snprintf(name, sizeof name, "--%s", suggestion.best);
    }
    usage_error(command, suggestion.best ? name : NULL, "unknown option '%s'", typed);
}

/* `typed` is the argument that getopt_long could not take. */
static void report_bad_option(const Command *command, const char *typed)
{
    size_t index = 0;
    const Option *option = find_option(command, optopt, &index);
    if (!option) {
        report_unknown_option(command, typed);
    } else if (option->type == OPTION_FLAG) {
        usage_error(command, NULL, "--%s takes no value", option->name);
    } else {
        usage_error(command, NULL, "--%s needs a value: --%s %s", option->name, option->name,
                    option->value);
    }
}

static bool take_argument(Arguments *arguments, int code, const char *typed, int argc)
{
    if (code == OPERAND) {
        return add_word(&arguments->operands, optarg, argc);
    }
    size_t index = 0;
    const Option *option = find_option(arguments->command, code, &index);
    if (!option) {
        report_bad_option(arguments->command, typed);
        return false;
    }
    if (option->type == OPTION_NUMBER && !check_number(arguments->command, option, optarg)) {
        return false;
    }
    if (option->type == OPTION_SECONDS && !check_seconds(arguments->command, option, optarg)) {
        return false;
    }
    const bool is_repeated_flag = option->type == OPTION_FLAG && arguments->values[index].count > 0;
    return is_repeated_flag || add_word(&arguments->values[index], optarg, argc);
}

static bool check_operands(const Arguments *arguments)
{
    const Command *command = arguments->command;
    const Words operands = arguments->operands;
    if (operands.count < (size_t)command->fewest_operands) {
        usage_error(command, NULL, "needs %s", command->operands);
        return false;
    }
    if (operands.count > (size_t)command->most_operands) {
        usage_error(command, NULL, "unexpected '%s' after %s",
                    operands.items[command->most_operands], command->operands);
        return false;
    }
    return true;
}

bool arguments_parse(const Command *command, int argc, char **argv, Arguments *arguments)
{
    *arguments = (Arguments){.command = command};
    const GetoptTables tables = getopt_tables(command);
    for (;;) {
        const char *typed = argv[optind];
        const int code = getopt_long(argc, argv, tables.letters, tables.names, NULL);
        if (code == -1) {
            break;
        }
        if (!take_argument(arguments, code, typed, argc)) {
            return false;
        }
    }
    for (int i = optind; i < argc; i++) { /* what follows `--` */
        if (!add_word(&arguments->operands, argv[i], argc)) {
            return false;
        }
    }
    return option_given(arguments, &help_option) || check_operands(arguments);
}

void arguments_free(Arguments *arguments)
{
    free(arguments->operands.items);
    for (size_t i = 0; i <= MOST_OPTIONS; i++) {
        free(arguments->values[i].items);
    }
}
