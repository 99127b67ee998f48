/* `fray play`: in a window if there can be one, and else by typed orders. */
#include "load.h"
#include "output.h"
#include "text/game.h"
#include "window.h"

#include <time.h>

static const char default_encounter[] = "toll-gate";

static const Option text_option = {
    .name = "text",
    .help = "play in the terminal, by typed orders",
};

static const Option fresh_seed_option = {
    .name = "seed",
    .type = OPTION_NUMBER,
    .value = "N",
    .most = FRAY_MAX_SEED,
    .help = "seed the dice (default: a new seed, which is shown)",
};

/* Six digits at most, so that it is easy to type again. */
static uint64_t pick_seed(void)
{
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (uint64_t)(now.tv_sec + now.tv_nsec / 1000) % 1000000;
}

static ExitStatus play_battle(const Arguments *arguments, FrayBattle *battle)
{
    (void)arguments;
    return play_in_text(battle);
}

static ExitStatus play(const Arguments *arguments)
{
    const char *file = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL;
    const char *seed = option_text(arguments, &fresh_seed_option);
    if (!option_given(arguments, &text_option)) {
        const WindowResult window = hand_to_game(
            &(GameRequest){file, seed, .overrides = option_values(arguments, &set_option)});
        if (!window.obstacle) {
            return window.status;
        }
        complain("%s; playing in text", window.obstacle);
    }
    return with_battle(arguments, file ? file : default_encounter,
                       seed ? option_number(arguments, &fresh_seed_option) : pick_seed(),
                       play_battle);
}

const Command play_command = {
    .name = "play",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "play in a window, or by typed orders",
    .details = "Plays an encounter (toll-gate if none is named) against the AI or hot-seat.\n"
               "It opens a window, or plays in text if there is no display.\n",
    .options = {&text_option, &fresh_seed_option, &set_option},
    .run = play,
};
