#include "test/files.h"

#include "output.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static bool ends_with(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && strcasecmp(text + strlen(text) - strlen(end), end) == 0;
}

bool is_test_file(const char *path)
{
    return ends_with(path, ".test.yaml") || ends_with(path, ".test.yml");
}

static bool add_path(Paths *paths, const char *path)
{
    char **items = realloc(paths->items, (paths->count + 1) * sizeof *items);
    paths->items = items ? items : paths->items;
    char *copy = items ? strdup(path) : NULL;
    if (!copy) {
        out_of_memory();
        return false;
    }
    items[paths->count++] = copy;
    return true;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static bool search_folder(const char *folder, Paths *found);

/* Links to folders are not followed, as they can lead in a circle. */
static bool search_entry(const char *folder, const char *name, Paths *found)
{
    FrayText joined = {0};
    if (strcmp(folder, ".") != 0 || name[0] == '-') {
        fray_text_printf(&joined, "%s%s", folder, ends_with(folder, "/") ? "" : "/");
    }
    fray_text_append(&joined, name);
    const char *path = fray_text_string(&joined);
    struct stat status;
    bool fine = true;
    if (joined.failed) {
        fine = out_of_memory() == STATUS_OK;
    } else if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        fine = search_folder(path, found);
    } else if (is_test_file(name)) {
        fine = add_path(found, path);
    }
    fray_text_free(&joined);
    return fine;
}

static bool search_folder(const char *folder, Paths *found)
{
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_visible, alphasort);
    if (count < 0) {
        complain("can't search %s: %s", folder, strerror(errno));
        return false;
    }
    bool fine = true;
    for (int i = 0; i < count; i++) {
        fine &= search_entry(folder, entries[i]->d_name, found);
        free(entries[i]);
    }
    free(entries);
    return fine;
}

bool find_test_files(const char *path, Paths *found)
{
    struct stat status;
    const bool is_folder = stat(path, &status) == 0 && S_ISDIR(status.st_mode);
    return is_folder ? search_folder(path, found) : add_path(found, path);
}

void paths_free(Paths *paths)
{
    for (size_t i = 0; i < paths->count; i++) {
        free(paths->items[i]);
    }
    free(paths->items);
}

/* Fills the new file, and closes it. On failure `errno` says why. */
static bool fill(int descriptor, mode_t mode, const FrayText *contents)
{
    FILE *file = fdopen(descriptor, "wb");
    if (!file) {
        close(descriptor);
        return false;
    }
    const bool written = fchmod(descriptor, mode & ~(mode_t)S_IFMT) == 0 &&
                         fwrite(contents->data, 1, contents->length, file) == contents->length &&
                         fflush(file) == 0 && fsync(descriptor) == 0;
    return fclose(file) == 0 && written;
}

/* Returns 0 or an errno. */
static int replace_real_file(const char *path, const FrayText *contents)
{
    struct stat status;
    if (stat(path, &status) != 0 || access(path, W_OK) != 0) {
        return errno;
    }
    if (!S_ISREG(status.st_mode)) {
        return ENOTSUP;
    }
    FrayText name = {0};
    fray_text_printf(&name, "%s.XXXXXX", path);
    const int descriptor = name.failed || contents->failed ? -1 : mkstemp(name.data);
    int error = 0;
    if (descriptor < 0) {
        error = name.failed || contents->failed ? ENOMEM : errno;
    } else if (!fill(descriptor, status.st_mode, contents) || rename(name.data, path) != 0) {
        error = errno;
        unlink(name.data);
    }
    fray_text_free(&name);
    return error;
}

bool replace_file(const char *path, const FrayText *contents)
{
    /* A link stays a link, and what it leads to is replaced. */
    char *real = realpath(path, NULL);
    const int error = real ? replace_real_file(real, contents) : errno;
    free(real);
    if (error != 0) {
        complain("can't update %s: %s", path, strerror(error));
    }
    return error == 0;
}
