/* `fray schema`: the JSON Schemas that give editors completion and hover. */
#include "create.h"
#include "output.h"
#include "schemas.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const Option into_option = {
    .name = "into",
    .type = OPTION_TEXT,
    .value = "FOLDER",
    .help = "write all three there as KIND.schema.json, over any older ones",
};

void write_schema_path(const char *folder, FrayFileKind kind, FrayText *out)
{
    fray_text_printf(out, "%s/%s.schema.json", folder, fray_file_kind_name(kind));
}

bool create_schemas(const char *folder, bool refresh)
{
    if (mkdir(folder, S_IRWXU | S_IRWXG | S_IRWXO) != 0 && errno != EEXIST) {
        complain("can't make the folder '%s': %s", folder, strerror(errno));
        return false;
    }
    bool fine = true;
    for (int kind = 0; fine && kind < FRAY_FILE_KIND_COUNT; kind++) {
        FrayText path = {0};
        FrayText schema = {0};
        write_schema_path(folder, (FrayFileKind)kind, &path);
        if (refresh || access(fray_text_string(&path), F_OK) != 0) {
            fray_write_schema((FrayFileKind)kind, &schema);
            schema.failed |= path.failed;
            fine = create_file(fray_text_string(&path), &schema, refresh);
        }
        fray_text_free(&path);
        fray_text_free(&schema);
    }
    return fine;
}

static ExitStatus print_schema(const char *name)
{
    FraySuggestion suggestion = {.word = name};
    for (int kind = 0; kind < FRAY_FILE_KIND_COUNT; kind++) {
        if (strcmp(name, fray_file_kind_name((FrayFileKind)kind)) == 0) {
            FrayText schema = {0};
            fray_write_schema((FrayFileKind)kind, &schema);
            return print_result(&schema);
        }
        fray_suggestion_offer(&suggestion, fray_file_kind_name((FrayFileKind)kind));
    }
    usage_error(&schema_command, suggestion.best, "KIND is encounter, library or test, not '%s'",
                name);
    return STATUS_BAD_INPUT;
}

static ExitStatus schema(const Arguments *arguments)
{
    const char *folder = option_text(arguments, &into_option);
    const Words kinds = arguments->operands;
    if (!folder) {
        return print_schema(kinds.count > 0 ? kinds.items[0]
                                            : fray_file_kind_name(FRAY_ENCOUNTER_FILE));
    }
    if (kinds.count > 0) {
        usage_error(&schema_command, NULL, "--into writes every schema, so it takes no KIND");
        return STATUS_BAD_INPUT;
    }
    return create_schemas(folder, true) ? STATUS_OK : STATUS_BAD_INPUT;
}

const Command schema_command = {
    .name = "schema",
    .operands = "[KIND]",
    .most_operands = 1,
    .summary = "print a JSON Schema, for completion in editors",
    .details =
        "Prints the JSON Schema of a KIND of file: encounter (the default), library or test.\n"
        "An editor that runs yaml-language-server finds it by a file's first line:\n"
        "  # yaml-language-server: $schema=./.fray/encounter.schema.json\n",
    .options = {&into_option},
    .run = schema,
};
