/* The author's own pictures, and the list of the files that an encounter is made from. */
#include "format/builder.h"

#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static bool has_ending(const char *text, const char *const *endings)
{
    const char *dot = strrchr(text, '.');
    for (; dot && *endings; endings++) {
        if (strcasecmp(dot, *endings) == 0) {
            return true;
        }
    }
    return false;
}

bool fr_names_picture(const char *sprite)
{
    return has_ending(sprite, (const char *const[]){".png", ".svg", NULL});
}

const char *fr_note_file(Builder *builder, const char *path)
{
    const size_t count = builder->file_index.count;
    const int32_t known = fr_index_find(&builder->file_index, path);
    if (known != FRAY_NONE) {
        return builder->files[known];
    }
    const char **files = fr_grow(&builder->reader->arena, builder->files, count, sizeof *files);
    if (!files) {
        return NULL;
    }
    builder->files = files;
    files[count] = fr_keep_text(builder, path);
    fr_index_set(&builder->file_index, &builder->reader->arena, path, (int32_t)count);
    return files[count];
}

const char *fr_find_picture(Builder *builder, const Value *sprite)
{
    static const char *const others[] = {".jpg", ".jpeg", ".gif", ".bmp", ".webp", NULL};
    const Node *name = sprite ? sprite->node : NULL;
    if (name && has_ending(name->text, others)) {
        fr_error(builder->reader, name->place, "a picture must be a .png or .svg file, not %s",
                 QUOTED(name->text));
    }
    const char *path =
        name && fr_names_picture(name->text) ? fr_locate(builder->reader, name) : NULL;
    if (!path) {
        return NULL;
    }
    struct stat status = {.st_mode = S_IFREG};
    const bool seen = fr_index_find(&builder->file_index, path) != FRAY_NONE;
    const int error = seen || stat(path, &status) == 0 ? 0 : errno;
    if (error != 0 || !S_ISREG(status.st_mode)) {
        fr_error(builder->reader, name->place, "can't read the picture %s: %s", QUOTED(name->text),
                 error != 0 ? strerror(error) : "it is not a file");
        return NULL;
    }
    return fr_note_file(builder, path);
}

void fr_list_files(Builder *builder)
{
    const size_t count = builder->file_index.count;
    const char **files = FR_ARENA_NEW(&builder->arena, const char *, count + 1);
    for (size_t i = 0; files && i < count; i++) {
        files[i] = builder->files[i];
    }
    builder->encounter.files = files;
}
