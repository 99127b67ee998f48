/* Commands and their options. Each is described once, and that description drives parsing,
 * `--help` and "did you mean". A command is one file, and one row of the table in main.c. */
#ifndef FRAY_CLI_COMMAND_H
#define FRAY_CLI_COMMAND_H

#include "fray/base.h"

#include <stdint.h>

typedef enum ExitStatus {
    STATUS_OK,
    STATUS_FAILED,    /* a test or a verification failed */
    STATUS_BAD_INPUT, /* or bad usage, or the job could not be done */
} ExitStatus;

typedef enum OptionType {
    OPTION_FLAG,
    OPTION_TEXT,
    OPTION_NUMBER,
    OPTION_SECONDS, /* may have a fraction; at least one tick, and at most `most` */
} OptionType;

typedef struct Option {
    const char *name; /* without the dashes */
    char letter;      /* of a short form, or 0 */
    OptionType type;
    const char *value;    /* what `--help` calls the value, unless it is a flag */
    uint64_t least, most; /* of a number */
    uint64_t usual;       /* a number's default, which `--help` shows unless it is 0 */
    const char *help;
} Option;

/* The options that several commands take. Any other is defined in its command's file. */
extern const Option help_option, json_option, max_rounds_option, seconds_option, seed_option,
    set_option;

typedef struct Arguments Arguments;

enum { MOST_OPTIONS = 12, ANY_NUMBER = INT32_MAX };

typedef struct Command {
    const char *name;
    const char *operands; /* for `--help`: "FILE UNIT" */
    int32_t fewest_operands, most_operands;
    const char *summary;                     /* one line */
    const char *details;                     /* whole lines for the command's own `--help` */
    const Option *options[MOST_OPTIONS + 1]; /* `--help` is always there */
    ExitStatus (*run)(const Arguments *arguments);
} Command;

extern const Command check_command, explain_command, import_command, new_command, schema_command,
    play_command, render_command, run_command, sim_command, test_command;

/* Words from the command line, in order. */
typedef struct Words {
    const char **items;
    size_t count;
} Words;

struct Arguments {
    const Command *command;
    Words operands;
    Words values[MOST_OPTIONS + 1]; /* of each of the command's options, then of `--help` */
};

/* `argv[0]` is the command's name. Says what is wrong if it returns false.
 * Free the arguments either way. */
bool arguments_parse(const Command *command, int argc, char **argv, Arguments *arguments);
void arguments_free(Arguments *arguments);

/* The option must be one of the command's. Where it was given more than once, the last counts. */
bool option_given(const Arguments *arguments, const Option *option);
/* NULL if it was not given. */
const char *option_text(const Arguments *arguments, const Option *option);
uint64_t option_number(const Arguments *arguments, const Option *option);
/* Of an OPTION_SECONDS, to the nearest tick. */
int32_t option_ticks(const Arguments *arguments, const Option *option);
/* Every value that it was given. */
Words option_values(const Arguments *arguments, const Option *option);

/* The command's options by position, ending with `--help` and then NULL. */
const Option *command_option(const Command *command, size_t index);

/* `commands` ends with NULL. */
void write_overview(const Command *const *commands, FrayText *out);
void write_command_help(const Command *command, FrayText *out);

#endif
