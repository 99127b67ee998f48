/* Whole processes of `fray`. */
#include "benchmarks.h"
#include "measure.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* Returns the most memory that it used, in MB. */
static double spawn_fray(char *const *arguments)
{
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&quiet, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    int status = 0;
    struct rusage usage;
    if (posix_spawn(&child, FRAY_PROGRAM, &quiet, NULL, arguments, (char *[]){NULL}) != 0 ||
        wait4(child, &status, 0, &usage) != child || status != 0) {
        give_up("fray %s %s failed", arguments[1], arguments[2] ? arguments[2] : "");
    }
    posix_spawn_file_actions_destroy(&quiet);
    return (double)usage.ru_maxrss / 1024;
}

static double run_fray(void *arguments)
{
    spawn_fray(arguments);
    return 1;
}

#define FRAY(...) ((Work){run_fray, (const char *[]){"fray", __VA_ARGS__, NULL}})

void bench_memory(const char *name, const char *path)
{
    const double used = spawn_fray(FRAY("sim", path, "-n", "20", "--jobs", "1").context);
    print_row((Row){"memory of fray sim", name, used, "MB", AT_MOST, 100, 0, 0});
}

void bench_run(const char *name)
{
    const Comparison result = compare(FRAY("run", name), FRAY("--version"));
    print_row((Row){"fray run", name, 1 / result.speedup, "times fray --version", AT_MOST, 3,
                    result.ours, result.theirs});
}

/* Each test has a map of its own. */
static void write_tests(FILE *file, int32_t count)
{
    fputs("fray: 1\nuse: [standard]\n"
          "units: {g: {kind: goblin, side: red}, K: {kind: knight, side: blue}}\n"
          "sides: {red: {control: ai}, blue: {control: human}}\ntests:\n",
          file);
    for (int32_t i = 0; i < count; i++) {
        const char *floor = "................";
        fprintf(file,
                "  - name: test %d\n    map: |\n      g%.*s\n      .#%.*s\n      %.*sK\n"
                "    steps:\n      - ai: red\n        expect: [{targeted: {unit: g, target: K}}]\n"
                "        never: [{died: {unit: g}}]\n",
                i, 6 + i % 10, floor, 6 + i / 10 % 10, floor, 2 + i / 100, floor);
    }
}

void bench_tests(void)
{
    char path[] = "/tmp/fray-bench-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    if (!file) {
        give_up("can't write %s", path);
    }
    write_tests(file, 1000);
    fclose(file);
    const Comparison result = compare(FRAY("test", path), FRAY("--version"));
    print_row((Row){"fray test", "1,000 small tests", result.ours, "seconds", AT_MOST, 1,
                    result.ours, 0});
    unlink(path);
}
