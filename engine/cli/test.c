/* `fray test`: runs AI tests. */
#include "load.h"
#include "output.h"
#include "test/files.h"
#include "test/runner.h"

#include <strings.h>

static const Option filter_option = {
    .name = "filter",
    .letter = 'k',
    .type = OPTION_TEXT,
    .value = "TEXT",
    .help = "run only tests whose names hold TEXT, in any ASCII case",
};

static const Option name_option = {
    .name = "name",
    .type = OPTION_TEXT,
    .value = "NAME",
    .help = "run only the test of exactly this name",
};

static const Option one_seed_option = {
    .name = "seed",
    .type = OPTION_NUMBER,
    .value = "N",
    .most = FRAY_MAX_SEED,
    .help = "run only this seed",
};

static const Option orientation_option = {
    .name = "orientation",
    .type = OPTION_TEXT,
    .value = "O",
    .help = "run only this orientation",
};

static const Option junit_option = {
    .name = "junit",
    .type = OPTION_TEXT,
    .value = "F",
    .help = "also write the results to F as JUnit XML",
};

static const Option update_option = {
    .name = "update",
    .help = "rewrite stale `board` blocks",
};

static const Option verbose_option = {
    .name = "verbose",
    .letter = 'v',
    .help = "name the tests that pass too",
};

static bool read_orientation(const char *name, FrayOrientation *orientation)
{
    FraySuggestion suggestion = {.word = name};
    for (*orientation = FRAY_AS_DRAWN; *orientation < FRAY_ORIENTATION_COUNT; ++*orientation) {
        if (strcasecmp(fray_orientation_name(*orientation), name) == 0) {
            return true;
        }
        fray_suggestion_offer(&suggestion, fray_orientation_name(*orientation));
    }
    usage_error(&test_command, suggestion.best, "unknown orientation `%s`", name);
    return false;
}

/* Says what is wrong if it returns false. */
static bool configure(const Arguments *arguments, Runner *runner)
{
    FrayTestOptions options = {
        .one_seed = option_given(arguments, &one_seed_option),
        .seed = option_number(arguments, &one_seed_option),
        .one_orientation = option_given(arguments, &orientation_option),
        .update = option_given(arguments, &update_option),
    };
    if (options.one_orientation &&
        !read_orientation(option_text(arguments, &orientation_option), &options.orientation)) {
        return false;
    }
    if (options.update &&
        (options.one_seed || options.one_orientation || option_given(arguments, &set_option))) {
        usage_error(&test_command, NULL,
                    "--update needs the tests as written: no --seed, --orientation or --set");
        return false;
    }
    const char *junit = option_text(arguments, &junit_option);
    if (junit && is_test_file(junit)) {
        usage_error(&test_command, NULL, "--junit would overwrite the test file `%s`", junit);
        return false;
    }
    *runner = (Runner){
        .load_options = load_options(arguments),
        .test_options = options,
        .filter = option_text(arguments, &filter_option),
        .name = option_text(arguments, &name_option),
        .verbose = option_given(arguments, &verbose_option),
        .color = wants_color(stdout),
    };
    return true;
}

static void run_paths(Runner *runner, Words paths)
{
    Paths files = {0};
    for (size_t i = 0; i < paths.count; i++) {
        runner->bad_files += !find_test_files(paths.items[i], &files);
    }
    runner->troubled = runner->bad_files > 0;
    for (size_t i = 0; i < files.count; i++) {
        run_test_file(runner, files.items[i]);
    }
    const Tally total = runner->results.total;
    if (total.passed + total.failed == 0 && !runner->troubled) {
        complain("no test to run: %s",
                 files.count == 0 ? "found no *.test.yaml file" : "none has such a name");
        runner->troubled = true;
    }
    paths_free(&files);
}

static ExitStatus test(const Arguments *arguments)
{
    Runner runner;
    if (!configure(arguments, &runner)) {
        return STATUS_BAD_INPUT;
    }
    const char *here = ".";
    run_paths(&runner, arguments->operands.count > 0 ? arguments->operands : (Words){&here, 1});
    const char *junit = option_text(arguments, &junit_option);
    runner.troubled |= junit && !junit_save(&runner.results, junit);
    print_tally(&runner);
    junit_free(&runner.results);
    if (runner.troubled) {
        return STATUS_BAD_INPUT;
    }
    return runner.results.total.failed > 0 ? STATUS_FAILED : STATUS_OK;
}

const Command test_command = {
    .name = "test",
    .operands = "[PATH...]",
    .most_operands = ANY_NUMBER,
    .summary = "run AI tests",
    .details =
        "Runs test files, and every *.test.yaml in and below folders (by default, this one).\n"
        "Exits with 1 if a test fails, and with 2 if a file is bad or no test is found.\n"
        "Orientations are as-drawn, turned-90, turned-180, turned-270, flipped, flipped-90,\n"
        "flipped-180 and flipped-270.\n",
    .options = {&filter_option, &name_option, &one_seed_option, &orientation_option, &set_option,
                &junit_option, &update_option, &verbose_option},
    .run = test,
};
