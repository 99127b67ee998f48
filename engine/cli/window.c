#include "window.h"

#include "output.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static const char game_name[] = "fray-game";

/* Exit statuses: the game's own, and the dynamic loader's when a library is missing. */
enum { GAME_HAS_NO_DISPLAY = 3, GAME_DID_NOT_LOAD = 127 };

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value;
}

/* The game beside this program, or else its bare name, to be looked for on PATH. */
static const char *find_game(char path[PATH_MAX])
{
    const ssize_t length = readlink("/proc/self/exe", path, PATH_MAX - sizeof game_name);
    path[length > 0 ? length : 0] = '\0';
    char *slash = strrchr(path, '/');
    if (!slash) {
        return game_name;
    }
    memcpy(slash + 1, game_name, sizeof game_name);
    return access(path, X_OK) == 0 ? path : game_name;
}

/* NULL if memory runs out. */
static const char **command_line(const char *file, const char *seed, Words overrides)
{
    const char **words = calloc(2 * overrides.count + 6, sizeof *words);
    if (!words) {
        return NULL;
    }
    const char **next = words;
    *next++ = game_name;
    if (seed) {
        *next++ = "--seed";
        *next++ = seed;
    }
    for (size_t i = 0; i < overrides.count; i++) {
        *next++ = "--set";
        *next++ = overrides.items[i];
    }
    if (file && file[0] == '-') {
        *next++ = "--";
    }
    *next = file;
    return words;
}

static volatile sig_atomic_t running_game;

static void pass_on(int signal_number)
{
    kill((pid_t)running_game, signal_number);
}

/* Whoever stops `fray` means to stop the game too, so their signals go to it. */
static int wait_for(pid_t game)
{
    static const int signals[] = {SIGHUP, SIGINT, SIGTERM};
    enum { SIGNAL_COUNT = sizeof signals / sizeof *signals };
    struct sigaction before[SIGNAL_COUNT];
    const struct sigaction forward = {.sa_handler = pass_on, .sa_flags = SA_RESTART};

    running_game = game;
    for (size_t i = 0; i < SIGNAL_COUNT; i++) {
        sigaction(signals[i], &forward, &before[i]);
    }
    int status = 0;
    waitpid(game, &status, 0);
    for (size_t i = 0; i < SIGNAL_COUNT; i++) {
        sigaction(signals[i], &before[i], NULL);
    }
    return status;
}

static WindowResult judge(int wait_status)
{
    if (WIFSIGNALED(wait_status)) {
        complain("%s stopped: %s", game_name, strsignal(WTERMSIG(wait_status)));
        return (WindowResult){.status = STATUS_BAD_INPUT};
    }
    switch (WEXITSTATUS(wait_status)) {
    case STATUS_OK: return (WindowResult){.status = STATUS_OK};
    case GAME_HAS_NO_DISPLAY: return (WindowResult){.obstacle = "no display could be opened"};
    case GAME_DID_NOT_LOAD: return (WindowResult){.obstacle = "fray-game could not start"};
    default: return (WindowResult){.status = STATUS_BAD_INPUT};
    }
}

WindowResult play_in_window(const char *file, const char *seed, Words overrides)
{
    if (!is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") && !is_set("SDL_VIDEODRIVER")) {
        return (WindowResult){.obstacle = "there is no display"};
    }
    const char **words = command_line(file, seed, overrides);
    if (!words) {
        return (WindowResult){.status = out_of_memory()};
    }
    char path[PATH_MAX];
    pid_t game = 0;
    const int error =
        posix_spawnp(&game, find_game(path), NULL, NULL, (char *const *)words, environ);
    free(words);
    if (error != 0) {
        return (WindowResult){.obstacle = error == ENOENT
                                              ? "fray-game is not beside fray or on PATH"
                                              : "fray-game could not start"};
    }
    return judge(wait_for(game));
}
