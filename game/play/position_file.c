#include "play/position_file.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static FILE *create_fresh(Phrase *name)
{
    for (int number = 1;; number++) {
        *name = phrase("position-%d.test.yaml", number);
        FILE *file = fopen(name->text, "wx");
        if (file || errno != EEXIST) {
            return file;
        }
    }
}

/* Returns 0 or an errno value, and leaves no half-written file. */
static int write_fresh(const FrayText *text, Phrase *name)
{
    FILE *file = create_fresh(name);
    if (!file) {
        return errno;
    }
    const bool written = fwrite(text->data, 1, text->length, file) == text->length;
    if (fclose(file) == 0 && written) {
        return 0;
    }
    const int error = errno;
    remove(name->text);
    return error;
}

bool write_position_file(const FrayView *view, FrayUnitId unit, Phrase *outcome)
{
    FrayText test = {0};
    fray_view_write_test(view, unit, &test);
    Phrase name = {""};
    const int error = test.failed ? ENOMEM : write_fresh(&test, &name);
    fray_text_free(&test);

    char path[PATH_MAX];
    const char *folder = getcwd(path, sizeof path) ? path : "the working directory";
    *outcome = error ? phrase("Couldn't write the test (%s) in %s", strerror(error), folder)
                     : phrase("Wrote %s in %s", name.text, folder);
    return error == 0;
}
