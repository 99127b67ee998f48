/* fray-game: plays an encounter in a window. */
#include "app/app.h"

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
    "Usage: fray-game [FILE] [--seed N] [--set KEY=VALUE]...\n"
    "Plays an encounter in a window. F1 there lists the keys.\n"
    "\n"
    "  FILE             an encounter file, or a shipped one's name (default: toll-gate)\n"
    "  --seed N         the dice; without it one is picked and shown\n"
    "  --set KEY=VALUE  overrides the file, as in sides.red.control=human\n"
    "  --help           prints this\n"
    "  --version        prints the version\n";

typedef struct Options {
    const char *file;
    uint64_t seed;
    const char **overrides;
    size_t override_count;
} Options;

static bool read_seed(const char *text, uint64_t *seed)
{
    char *end = NULL;
    *seed = strtoull(text, &end, 10);
    if (SDL_isdigit((unsigned char)*text) && !*end && *seed <= FRAY_MAX_SEED) {
        return true;
    }
    fprintf(stderr, "fray-game: --seed needs a whole number from 0 to %" PRIu64 ", not '%s'\n",
            FRAY_MAX_SEED, text);
    return false;
}

/* Returns an exit status, or KEEP_GOING. */
static int read_options(int argc, char **argv, Options *options)
{
    static const struct option known[] = {
        {"seed", required_argument, NULL, 'n'},
        {"set", required_argument, NULL, 's'},
        {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},
        {0},
    };
    for (int option; (option = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        switch (option) {
        case 'n':
            if (!read_seed(optarg, &options->seed)) {
                return EXIT_BAD_INPUT;
            }
            break;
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

static const FrayEncounter *load(const Options *options)
{
    const FrayLoadOptions how = {.overrides = options->overrides,
                                 .override_count = options->override_count};
    FrayDiagnostics problems = {0};
    const FrayEncounter *encounter = fray_encounter_load(options->file, &how, &problems);
    FrayText report = {0};
    fray_diagnostics_write(&problems, &report);
    fputs(fray_text_string(&report), stderr);
    fray_text_free(&report);
    fray_diagnostics_free(&problems);
    return encounter;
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

static int play(const FrayEncounter *encounter, uint64_t seed)
{
    App *app = open_display() ? app_new(encounter, seed) : NULL;
    const int status = app ? EXIT_SUCCESS : EXIT_NO_DISPLAY;
    if (app) {
        app_run(app);
        app_free(app);
    } else {
        fprintf(stderr, "fray-game: can't open a window: %s\n", SDL_GetError());
    }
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
        const FrayEncounter *encounter = load(&options);
        status = encounter ? play(encounter, options.seed) : EXIT_BAD_INPUT;
        fray_encounter_free(encounter);
    }
    free(options.overrides);
    return status;
}
