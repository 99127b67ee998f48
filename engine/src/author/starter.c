/* The files of `fray new`, which are those in data/starter with one value changed. */
#include "format/source.h"
#include "fray/author.h"
#include "lab/spelling.h"

#include <string.h>

static const Source starters[] = {
#include "starters.inc"
    {0},
};

/* `key` takes in the line break before it and the space after it. */
static void write_with(const Source *source, const char *key, const char *value, FrayText *out)
{
    const char *old = strstr(source->bytes, key) + strlen(key);
    fray_text_append_bytes(out, source->bytes, (size_t)(old - source->bytes));
    fr_write_yaml_name(value, out);
    fray_text_append(out, strchr(old, '\n'));
}

void fray_write_starter(const char *title, FrayText *out)
{
    write_with(fr_find_shipped(starters, "encounter"), "\nname: ", title, out);
}

void fray_write_starter_tests(const char *path, FrayText *out)
{
    write_with(fr_find_shipped(starters, "tests"), "\nencounter: ", path, out);
}
