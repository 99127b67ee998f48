/* fray-game: plays an encounter in a window, or draws it as a PNG. */
#include "app/app.h"
#include "render/render.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* `fray play` falls back to text on EXIT_NO_DISPLAY. */
enum { KEEP_GOING = -1, EXIT_BAD_INPUT = 2, EXIT_NO_DISPLAY = 3 };

/* A picked seed is short enough to read off the screen and type. */
enum { PICKED_SEEDS = 1000000 };

static const char usage[] =
    "Usage: fray-game [FILE] [--seed N] [--set KEY=VALUE]... [--render PNG [--tile N]]\n"
    "Plays an encounter in a window. F1 there lists the keys.\n"
    "It starts again whenever one of the encounter's files is saved.\n"
    "\n"
    "  FILE             an encounter file, or a shipped one's name (default: toll-gate)\n"
    "  --seed N         the dice; without it one is picked and shown\n"
    "  --set KEY=VALUE  overrides the file, as in sides.red.control=human\n"
    "  --render PNG     draws the board in that file instead, and needs no display\n"
    "  --tile N         pixels to a tile of that picture (default: to suit the map)\n"
    "  --help           prints this\n"
    "  --version        prints the version\n";

typedef struct Options {
    const char *file;
    const char *picture; /* to render, or NULL to play */
    uint64_t seed, tile;
    const char **overrides;
    size_t override_count;
} Options;

static bool read_number(const char *option, uint64_t least, uint64_t most, uint64_t *number)
{
    char *end = NULL;
    *number = strtoull(optarg, &end, 10);
    if (SDL_isdigit((unsigned char)*optarg) && !*end && *number >= least && *number <= most) {
        return true;
    }
    fprintf(stderr,
            "fray-game: %s needs a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'\n",
            option, least, most, optarg);
    return false;
}

/* Returns an exit status, or KEEP_GOING. */
static int read_options(int argc, char **argv, Options *options)
{
    static const struct option known[] = {
        {"seed", required_argument, NULL, 'n'},
        {"set", required_argument, NULL, 's'},
        {"render", required_argument, NULL, 'r'},
        {"tile", required_argument, NULL, 't'},
        {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},
        {0},
    };
    for (int option; (option = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        switch (option) {
        case 'n':
            if (!read_number("--seed", 0, FRAY_MAX_SEED, &options->seed)) {
                return EXIT_BAD_INPUT;
            }
            break;
        case 't':
            if (!read_number("--tile", 1, LARGEST_RENDERED_TILE, &options->tile)) {
                return EXIT_BAD_INPUT;
            }
            break;
        case 'r': options->picture = optarg; break;
        case 's': options->overrides[options->override_count++] = optarg; break;
        case 'h': fputs(usage, stdout); return EXIT_SUCCESS;
        case 'v': printf("fray-game %s\n", fray_version()); return EXIT_SUCCESS;
        default: fputs("Try 'fray-game --help'.\n", stderr); return EXIT_BAD_INPUT;
        }
    }
    if (optind + 1 < argc) {
        fprintf(stderr, "fray-game: one file at a time, but '%s' is a second\n", argv[optind + 1]);
        return EXIT_BAD_INPUT;
    }
    options->file = optind < argc ? argv[optind] : "toll-gate";
    return KEEP_GOING;
}

static bool open_display(void)
{
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
#ifdef __linux__
    /* Without these Wayland can't be reached, and its library would print an error on trying. */
    if (!SDL_getenv("XDG_RUNTIME_DIR") && !SDL_getenv("WAYLAND_DISPLAY")) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,kmsdrm,offscreen");
    }
#endif
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    /* With no display SDL quietly picks a driver that shows nothing. That will do only if asked. */
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    const char *driver = SDL_GetCurrentVideoDriver();
    if ((!asked || !*asked) && (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0)) {
        SDL_SetError("there is no display");
        return false;
    }
    return true;
}

static int play(Source *source, uint64_t seed)
{
    App *app = open_display() ? app_new(source->encounter, seed) : NULL;
    if (!app) {
        fprintf(stderr, "fray-game: can't open a window: %s\n", SDL_GetError());
        return EXIT_NO_DISPLAY;
    }
    app->source = source;
    app_run(app);
    const bool failed = app->match.runaway.errors > 0 || source->problems.errors > 0;
    print_problems(&app->match.runaway);
    app_free(app);
    return failed ? EXIT_BAD_INPUT : EXIT_SUCCESS;
}

static int render(const FrayEncounter *encounter, const Options *options)
{
    if (!render_to_file(encounter, (int)options->tile, options->picture)) {
        fprintf(stderr, "fray-game: %s\n", SDL_GetError());
        return EXIT_BAD_INPUT;
    }
    return EXIT_SUCCESS;
}

static int run(const Options *options)
{
    Source source = {
        .file = options->file,
        .options = {.overrides = options->overrides, .override_count = options->override_count},
    };
    int status = EXIT_BAD_INPUT;
    if (source_load(&source, 0, &(const FrayEncounter *){NULL})) {
        status =
            options->picture ? render(source.encounter, options) : play(&source, options->seed);
    }
    source_close(&source);
    SDL_Quit();
    return status;
}

int main(int argc, char **argv)
{
    Options options = {
        .seed = SDL_GetPerformanceCounter() % PICKED_SEEDS,
        .overrides = calloc((size_t)argc, sizeof(const char *)),
    };
    if (!options.overrides) {
        perror("fray-game");
        return EXIT_FAILURE;
    }
    int status = read_options(argc, argv, &options);
    if (status == KEEP_GOING) {
        status = run(&options);
    }
    free(options.overrides);
    return status;
}
