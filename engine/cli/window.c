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
static const char **command_line(const GameRequest *request)
{
    const char *const options[][2] = {
        {"--seed", request->seed}, {"--render", request->picture}, {"--tile", request->tile}};
    const size_t option_count = sizeof options / sizeof *options;
    const char **words = calloc(2 * (option_count + request->overrides.count) + 4, sizeof *words);
    if (!words) {
        return NULL;
    }
    const char **next = words;
    *next++ = game_name;
    for (size_t i = 0; i < option_count; i++) {
        if (options[i][1]) {
            *next++ = options[i][0];
            *next++ = options[i][1];
        }
    }
    for (size_t i = 0; i < request->overrides.count; i++) {
        *next++ = "--set";
        *next++ = request->overrides.items[i];
    }
    if (request->file && request->file[0] == '-') {
        *next++ = "--";
    }
    *next = request->file;
    return words;
}

/* Returns 0, or why it could not start. */
static int start_game(const char **words, const sigset_t *signal_mask, pid_t *game)
{
    posix_spawnattr_t attributes;
    int error = posix_spawnattr_init(&attributes);
    if (error == 0) {
        char path[PATH_MAX];
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
        posix_spawnattr_setsigmask(&attributes, signal_mask);
        error =
            posix_spawnp(game, find_game(path), NULL, &attributes, (char *const *)words, environ);
        posix_spawnattr_destroy(&attributes);
    }
    return error;
}

/* Whoever stops `fray` means to stop the game too, so their signals are passed on to it. They are
 * blocked from before it starts, so that none can slip by and leave it running alone. */
static int run_game(const char **words, int *wait_status)
{
    sigset_t watched;
    sigset_t before;
    sigemptyset(&watched);
    sigaddset(&watched, SIGHUP);
    sigaddset(&watched, SIGINT);
    sigaddset(&watched, SIGTERM);
    sigaddset(&watched, SIGCHLD);
    signal(SIGCHLD, SIG_DFL); /* if our parent left it ignored, it would never come */
    sigprocmask(SIG_BLOCK, &watched, &before);

    pid_t game = 0;
    const int error = start_game(words, &before, &game);
    while (error == 0 && waitpid(game, wait_status, WNOHANG) == 0) {
        int received = 0;
        if (sigwait(&watched, &received) == 0 && received != SIGCHLD) {
            kill(game, received);
        }
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return error;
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

WindowResult hand_to_game(const GameRequest *request)
{
    if (!request->picture && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") &&
        !is_set("SDL_VIDEODRIVER")) {
        return (WindowResult){.obstacle = "there is no display"};
    }
    const char **words = command_line(request);
    if (!words) {
        return (WindowResult){.status = out_of_memory()};
    }
    int wait_status = 0;
    const int error = run_game(words, &wait_status);
    free(words);
    if (error != 0) {
        return (WindowResult){.obstacle = error == ENOENT
                                              ? "fray-game is not beside fray or on PATH"
                                              : "fray-game could not start"};
    }
    return judge(wait_status);
}
