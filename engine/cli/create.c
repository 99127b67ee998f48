#include "create.h"

#include "output.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

bool check_vacant(const char *path, const char *advice)
{
    struct stat status;
    const bool taken = lstat(path, &status) == 0;
    if (taken) {
        complain("'%s' is already there: %s", path, advice);
    }
    return !taken;
}

bool create_file(const char *path, const FrayText *text, bool may_replace)
{
    if (text->failed) {
        out_of_memory();
        return false;
    }
    FILE *file = fopen(path, may_replace ? "w" : "wx");
    bool fine = file && fwrite(fray_text_string(text), 1, text->length, file) == text->length;
    fine = file && fclose(file) == 0 && fine;
    if (!fine) {
        complain("can't write '%s': %s", path, strerror(errno));
    }
    if (!fine && file && !may_replace) {
        remove(path);
    }
    return fine;
}
