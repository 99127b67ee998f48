/* The options that several commands take. */
#include "command.h"
#include "fray/sim.h"

const Option help_option = {
    .name = "help",
    .letter = 'h',
    .help = "show this help",
};

const Option json_option = {
    .name = "json",
    .help = "print JSON, one object a line",
};

const Option max_rounds_option = {
    .name = "max-rounds",
    .type = OPTION_NUMBER,
    .value = "N",
    .least = 1,
    .most = 1000000000,
    .usual = FRAY_DEFAULT_MAX_ROUNDS,
    .help = "call it a draw after N rounds",
};

const Option seconds_option = {
    .name = "seconds",
    .type = OPTION_SECONDS,
    .value = "S",
    .most = 10000000,
    .usual = FRAY_DEFAULT_MAX_TICKS / FRAY_TICKS_PER_SECOND,
    .help = "stop after S seconds of exploring",
};

const Option seed_option = {
    .name = "seed",
    .type = OPTION_NUMBER,
    .value = "N",
    .most = FRAY_MAX_SEED,
    .usual = 1,
    .help = "seed the dice",
};

const Option set_option = {
    .name = "set",
    .type = OPTION_TEXT,
    .value = "KEY=VALUE",
    .help = "override the file, as in units.K.hp=5; may be repeated",
};
