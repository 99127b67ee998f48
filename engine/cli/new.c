/* `fray new`: an encounter to start from, with tests and the schemas that editors use. */
#include "create.h"
#include "fray/encounter.h"
#include "output.h"
#include "schemas.h"
#include "test/files.h"

#include <string.h>

#define SCHEMA_FOLDER ".fray"

typedef struct Starter {
    FrayText stem; /* the path with no ending */
    size_t folder_length;
    FrayText encounter_path, tests_path, schema_folder;
    FrayText encounter, tests;
} Starter;

static void name_files(Starter *starter, const char *name)
{
    const char *dot = strrchr(name, '.');
    const bool has_ending = dot && (strcmp(dot, ".yaml") == 0 || strcmp(dot, ".yml") == 0);
    fray_text_append(&starter->stem, name[0] == '-' ? "./" : ""); /* or it would be an option */
    fray_text_append_bytes(&starter->stem, name, has_ending ? (size_t)(dot - name) : strlen(name));
    const char *stem = fray_text_string(&starter->stem);
    starter->folder_length = strrchr(stem, '/') ? (size_t)(strrchr(stem, '/') + 1 - stem) : 0;
    fray_text_printf(&starter->encounter_path, "%s%s", stem, has_ending ? dot : ".yaml");
    fray_text_printf(&starter->tests_path, "%s.test%s", stem, has_ending ? dot : ".yaml");
    fray_text_printf(&starter->schema_folder, "%.*s" SCHEMA_FOLDER, (int)starter->folder_length,
                     stem);
}

static void write_modeline(FrayFileKind kind, FrayText *out)
{
    fray_text_append(out, "# yaml-language-server: $schema=");
    write_schema_path("./" SCHEMA_FOLDER, kind, out);
    fray_text_append(out, "\n");
}

/* Returns false, having said why, if the name won't do. */
static bool compose(Starter *starter)
{
    if (starter->stem.failed || starter->encounter_path.failed || starter->tests_path.failed ||
        starter->schema_folder.failed) {
        out_of_memory();
        return false;
    }
    const char *title = fray_text_string(&starter->stem) + starter->folder_length;
    const char *path = fray_text_string(&starter->encounter_path);
    if (title[strspn(title, ".")] == '\0' || is_test_file(path)) {
        usage_error(&new_command, NULL, "NAME is what to call the encounter, such as 'ambush'");
        return false;
    }
    write_modeline(FRAY_ENCOUNTER_FILE, &starter->encounter);
    fray_write_starter(title, &starter->encounter);
    write_modeline(FRAY_TEST_FILE, &starter->tests);
    fray_write_starter_tests(path + starter->folder_length, &starter->tests);

    const FrayEncounter *loaded =
        fray_encounter_parse(fray_text_string(&starter->encounter), NULL, NULL);
    const bool loads = loaded != NULL;
    fray_encounter_free(loaded);
    if (!loads) {
        complain("NAME must be text, in UTF-8");
    }
    return loads;
}

static bool create_all(const Starter *starter)
{
    static const char advice[] = "choose another name";
    const char *encounter = fray_text_string(&starter->encounter_path);
    const char *tests = fray_text_string(&starter->tests_path);
    if (!check_vacant(encounter, advice) || !check_vacant(tests, advice) ||
        !create_file(encounter, &starter->encounter, false)) {
        return false;
    }
    const bool has_tests = create_file(tests, &starter->tests, false);
    if (has_tests && create_schemas(fray_text_string(&starter->schema_folder), false)) {
        return true;
    }
    remove(encounter);
    if (has_tests) {
        remove(tests);
    }
    return false;
}

static ExitStatus print_next_steps(const Starter *starter)
{
    const struct {
        const char *command;
        const FrayText *path;
        const char *purpose;
    } steps[] = {
        {"play", &starter->encounter_path, "play it, and edit it as you go"},
        {"check", &starter->encounter_path, "find mistakes"},
        {"test", &starter->tests_path, "run its tests"},
        {"sim", &starter->encounter_path, "see who tends to win"},
    };
    FrayText text = {0};
    fray_text_append(&text, "Wrote");
    append_shell_word(&text, fray_text_string(&starter->encounter_path));
    fray_text_append(&text, " and");
    append_shell_word(&text, fray_text_string(&starter->tests_path));
    fray_text_append(&text, ", with schemas for your editor in " SCHEMA_FOLDER "/. Next:\n");
    FrayText rows = {0};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        fray_text_printf(&rows, "\tfray %s", steps[i].command);
        append_shell_word(&rows, fray_text_string(steps[i].path));
        fray_text_printf(&rows, "\t# %s\n", steps[i].purpose);
    }
    fray_text_append_table(&text, &rows);
    return print_result(&text);
}

static ExitStatus create_starter(const Arguments *arguments)
{
    Starter starter = {0};
    name_files(&starter, arguments->operands.items[0]);
    const ExitStatus status =
        compose(&starter) && create_all(&starter) ? print_next_steps(&starter) : STATUS_BAD_INPUT;
    FrayText *texts[] = {&starter.stem,
                         &starter.encounter_path,
                         &starter.tests_path,
                         &starter.schema_folder,
                         &starter.encounter,
                         &starter.tests,
                         NULL};
    for (size_t i = 0; texts[i]; i++) {
        fray_text_free(texts[i]);
    }
    return status;
}

const Command new_command = {
    .name = "new",
    .operands = "NAME",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "start an encounter, with tests",
    .details = "Writes a small, commented encounter to NAME.yaml, and tests that it passes to\n"
               "NAME.test.yaml. The schemas that give editors completion go in " SCHEMA_FOLDER "/\n"
               "beside them, unless they are there. No file is ever replaced.\n",
    .run = create_starter,
};
