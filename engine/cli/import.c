/* `fray import`: a map from the Tiled editor, as an encounter. */
#include "create.h"
#include "fray/tiled.h"
#include "output.h"

static const Option output_option = {
    .name = "output",
    .letter = 'o',
    .type = OPTION_TEXT,
    .value = "F",
    .help = "write the encounter to F, not to standard output",
};

static const Option force_option = {
    .name = "force",
    .help = "replace F if it is already there",
};

static const Option fill_option = {
    .name = "fill",
    .help = "cells with no tile are floor, not void",
};

#define LAYER_OPTION(word, what)                                                                   \
    {                                                                                              \
        .name = (word), .type = OPTION_TEXT, .value = "LAYER", .help = "all on LAYER is " what     \
    }

static const Option layer_options[FRAY_BUILT_IN_TERRAINS] = {
    [FRAY_VOID] = LAYER_OPTION("void", "outside the map"),
    [FRAY_FLOOR] = LAYER_OPTION("floor", "floor, even over other terrain"),
    [FRAY_WALL] = LAYER_OPTION("wall", "wall"),
    [FRAY_CRATE] = LAYER_OPTION("crate", "crates: cover that can be seen over"),
    [FRAY_WATER] = LAYER_OPTION("water", "water"),
    [FRAY_PIT] = LAYER_OPTION("pit", "pits"),
    [FRAY_CLOSED_DOOR] = LAYER_OPTION("door", "closed doors"),
    [FRAY_OPEN_DOOR] = LAYER_OPTION("open-door", "open doors"),
};

/* Returns false if memory runs out. Free `*layers`. */
static bool read_layer_options(const Arguments *arguments, FrayLayerTerrain **layers, size_t *count)
{
    size_t total = 0;
    for (int terrain = 0; terrain < FRAY_BUILT_IN_TERRAINS; terrain++) {
        total += option_values(arguments, &layer_options[terrain]).count;
    }
    *layers = calloc(total + 1, sizeof **layers);
    for (int terrain = 0; *layers && terrain < FRAY_BUILT_IN_TERRAINS; terrain++) {
        const Words names = option_values(arguments, &layer_options[terrain]);
        for (size_t i = 0; i < names.count; i++) {
            (*layers)[(*count)++] = (FrayLayerTerrain){names.items[i], (FrayTerrainId)terrain};
        }
    }
    return *layers != NULL;
}

static ExitStatus import(const Arguments *arguments)
{
    const char *path = option_text(arguments, &output_option);
    const bool force = option_given(arguments, &force_option);
    if (path && !force && !check_vacant(path, "to replace it, add --force")) {
        return STATUS_BAD_INPUT;
    }
    FrayLayerTerrain *layers = NULL;
    FrayTiledOptions options = {.destination = path,
                                .fills_gaps = option_given(arguments, &fill_option)};
    if (!read_layer_options(arguments, &layers, &options.layer_count)) {
        return out_of_memory();
    }
    options.layers = layers;
    FrayText yaml = {0};
    FrayDiagnostics problems = {0};
    const bool fine = fray_import_tiled(arguments->operands.items[0], &options, &yaml, &problems) &&
                      (path ? create_file(path, &yaml, force) : print_text(&yaml));
    print_problems(&problems);
    fray_text_free(&yaml);
    free(layers);
    return fine ? STATUS_OK : STATUS_BAD_INPUT;
}

const Command import_command = {
    .name = "import",
    .operands = "MAP.tmx",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "turn a Tiled map into an encounter",
    .details = "Turns an orthogonal map from the Tiled editor into an encounter.\n"
               "Terrain comes from the classes of tiles, layers and objects, such as 'wall',\n"
               "or from the options below, which may be repeated and may name a group.\n"
               "An object with a 'side' property is a unit: its class is its kind, and its\n"
               "properties are its keys. Any other shape with a name is a zone.\n"
               "Warnings say what the encounter still needs.\n",
    .options = {&output_option, &force_option, &layer_options[FRAY_WALL],
                &layer_options[FRAY_CRATE], &layer_options[FRAY_WATER], &layer_options[FRAY_PIT],
                &layer_options[FRAY_CLOSED_DOOR], &layer_options[FRAY_OPEN_DOOR],
                &layer_options[FRAY_FLOOR], &layer_options[FRAY_VOID], &fill_option},
    .run = import,
};
