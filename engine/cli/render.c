/* `fray render`: an encounter's board as a PNG, which fray-game draws. */
#include "output.h"
#include "window.h"

#include <string.h>
#include <strings.h>

static const Option output_option = {
    .name = "output",
    .letter = 'o',
    .type = OPTION_TEXT,
    .value = "PNG",
    .help = "the file to write",
};

static const Option tile_option = {
    .name = "tile",
    .type = OPTION_NUMBER,
    .value = "N",
    .least = 1,
    .most = 256,
    .help = "pixels to a tile (default: 64, or fewer for a large map)",
};

static ExitStatus render(const Arguments *arguments)
{
    const char *picture = option_text(arguments, &output_option);
    if (!picture) {
        usage_error(arguments->command, NULL, "name the picture to write, as in -o board.png");
        return STATUS_BAD_INPUT;
    }
    const char *ending = strrchr(picture, '.');
    if (!ending || strcasecmp(ending, ".png") != 0) {
        usage_error(arguments->command, NULL, "the picture is a PNG, so '%s' must end in .png",
                    picture);
        return STATUS_BAD_INPUT;
    }
    const WindowResult result = hand_to_game(&(GameRequest){
        .file = arguments->operands.items[0],
        .picture = picture,
        .tile = option_text(arguments, &tile_option),
        .overrides = option_values(arguments, &set_option),
    });
    if (result.obstacle) {
        complain("can't draw the picture: %s", result.obstacle);
        return STATUS_BAD_INPUT;
    }
    return result.status;
}

const Command render_command = {
    .name = "render",
    .operands = "FILE -o PNG",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "draw an encounter's board as a picture",
    .details = "Draws the whole map as the file sets it out, with units, zones, patrols and\n"
               "coordinates. It needs fray-game, but no display.\n",
    .options = {&output_option, &tile_option, &set_option},
    .run = render,
};
