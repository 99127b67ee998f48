#include "cli/shell.h"

#include "fray/base.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[] = "/tmp/fray-test-XXXXXX";
static FrayText out, err;

static int remove_entry(const char *path, const struct stat *info, int type, struct FTW *where)
{
    (void)info, (void)type, (void)where;
    return remove(path);
}

static void clean_up(void)
{
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    fray_text_free(&out);
    fray_text_free(&err);
}

/* Each test is a process of its own, so each gets its own folder. */
static void enter_folder(void)
{
    static bool entered;
    if (!entered) {
        entered = true;
        ck_assert(mkdtemp(folder) && chdir(folder) == 0);
        atexit(clean_up);
    }
}

static const char *read_file(const char *name, FrayText *text)
{
    FILE *file = fopen(name, "rb");
    ck_assert_ptr_nonnull(file);
    fray_text_clear(text);
    char chunk[4096];
    for (size_t size = sizeof chunk; size == sizeof chunk;) {
        size = fread(chunk, 1, sizeof chunk, file);
        fray_text_append_bytes(text, chunk, size);
    }
    fclose(file);
    return fray_text_string(text);
}

void put_file(const char *name, const char *contents)
{
    enter_folder();
    FILE *file = fopen(name, "wb");
    ck_assert_ptr_nonnull(file);
    fputs(contents, file);
    ck_assert_int_eq(fclose(file), 0);
}

static Outcome run_command(const char *command)
{
    put_file(".command", command);
    setenv("FRAY_BIN", FRAY_PROGRAM_DIR, 1);
    setenv("FRAY_SOURCE", FRAY_SOURCE_DIR, 1);
    const int status = system("unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER NO_COLOR;"
                              "PATH=\"$FRAY_BIN:$PATH\" sh .command </dev/null >.out 2>.err");
    ck_assert(WIFEXITED(status));
    return (Outcome){WEXITSTATUS(status), read_file(".out", &out), read_file(".err", &err)};
}

Outcome shell(int status, const char *command)
{
    const Outcome outcome = run_command(command);
    ck_assert_msg(outcome.status == status, "`%s` exited with %d, not %d:\n%.2500s", command,
                  outcome.status, status, outcome.err);
    return outcome;
}

void put_duel(void)
{
    put_file("duel.yaml",
             "fray: 1\n"
             "name: Duel\n"
             "map: |\n"
             "  K......=g\n"
             "  C#.......\n"
             "sides: {blue: {control: human}, red: {control: ai}}\n"
             "units:\n"
             "  K: {side: blue, attacks: [{name: long sword, damage: 4}]}\n"
             "  C: {side: blue, attacks: [{name: mend, heal: 2}, {name: sling, range: 9,\n"
             "                                                    accuracy: 90, cooldown: 2}]}\n"
             "  g: {side: red, hp: 7, ap: 1, attacks: [{name: stab, damage: 1}]}\n");
}

const char *play_text(const char *yaml, const char *typed)
{
    put_file("played.yaml", yaml);
    put_file("typed", typed);
    const Outcome game = shell(0, "fray play played.yaml --text --seed 1 <typed");
    ck_assert_str_eq(game.err, "");
    return game.out;
}

int open_terminal(void)
{
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    setenv("TERMINAL", ptsname(terminal), 1);
    return terminal;
}

const char *close_terminal(int terminal)
{
    fray_text_clear(&out);
    char chunk[256];
    for (ssize_t size = 0; (size = read(terminal, chunk, sizeof chunk)) > 0;) {
        fray_text_append_bytes(&out, chunk, (size_t)size);
    }
    close(terminal);
    return fray_text_string(&out);
}
