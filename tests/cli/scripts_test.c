/* The project's own tools: scripts/setup against a mock system, and the layering check. */
#include "cli/shell.h"

/* A folder to use as the whole PATH. It has no compiler, and only the tools given here. */
static void mock_system(const char *tools)
{
    put_file("tools", tools);
    shell(0, "rm -rf bin log; mkdir bin\n"
             "for tool in bash env cat; do ln -s \"$(command -v $tool)\" bin/; done\n"
             "tool() { printf '#!/bin/sh\\n%s\\n' \"$2\" >bin/$1; chmod +x bin/$1; }\n"
             "tool sudo 'exec \"$@\"'\n"
             ". ./tools");
}

#define SETUP "env -i PATH=\"$PWD/bin\" \"$FRAY_SOURCE/scripts/setup\" "
#define APT "tool apt-get 'echo \"$*\" >>log'\n"
#define TOOLCHAIN "tool cc :; tool make :; tool cmake :; tool python3 :\n"

START_TEST(setup_installs_everything_on_a_bare_system)
{
    mock_system(APT);
    ck_assert_str_eq(shell(0, SETUP "tests && cat log").out,
                     "update\ninstall --yes --no-install-recommends gcc libc6-dev make cmake "
                     "pkg-config libyaml-dev libjansson-dev libexpat1-dev zlib1g-dev libzstd-dev "
                     "check python3-yaml "
                     "python3-jsonschema\n");
}

START_TEST(setup_installs_only_what_the_job_lacks)
{
    mock_system(APT TOOLCHAIN "tool pkg-config '[ $2 != SDL2_ttf ] && [ $2 != check ]'\n"
                              "tool fc-list :");
    shell(0, SETUP "engine && ! test -e log");
    shell(0, "! " SETUP "--check game && ! test -e log");
    const Outcome game = shell(0, SETUP "game && cat log");
    ASSERT_HAS(game.err, "installing libsdl2-ttf-dev");
    ASSERT_HAS(game.out, "recommends libsdl2-ttf-dev\n");
}

START_TEST(without_apt_setup_names_the_packages)
{
    mock_system(TOOLCHAIN "tool pkg-config '[ $2 != check ]'");
    ASSERT_HAS(shell(1, SETUP "tests").err, "by their Debian names: check\n");
    ASSERT_HAS(shell(0, SETUP "game").err, "fonts-inter"); /* the game can do without */
}

START_TEST(the_layering_check_catches_each_kind_of_breach)
{
    const Outcome check =
        shell(1, "mkdir -p engine/src/base engine/src/ai engine/src/odd engine/cli game\n"
                 "touch engine/src/odd/a.c engine/src/base/b.h\n"
                 "echo '#include \"base/b.h\"' | tee engine/src/ai/fine.h >engine/cli/c.c\n"
                 "echo '#include \"../ai/fine.h\"' >engine/src/base/d.c\n"
                 "echo '#include <SDL.h>' | tee game/fine.c >engine/cli/e.c\n"
                 "cmake -DROOT=. -P \"$FRAY_SOURCE/tests/layering.cmake\"");
    ASSERT_HAS(check.err, "odd/a.c is in no known layer");
    ASSERT_HAS(check.err, "cli/c.c may not include base/b.h");
    ASSERT_HAS(check.err, "base/d.c may not include ../ai/fine.h");
    ASSERT_HAS(check.err, "cli/e.c may not include SDL.h");
    ASSERT_LACKS(check.err, "fine.h may");
    ASSERT_LACKS(check.err, "fine.c may");
}

RUN_TESTS(setup_installs_everything_on_a_bare_system, setup_installs_only_what_the_job_lacks,
          without_apt_setup_names_the_packages, the_layering_check_catches_each_kind_of_breach)
