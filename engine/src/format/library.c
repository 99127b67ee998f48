/* Documents, the libraries that they `use`, and the encounter that a test may start from. */
#include "format/draft.h"
#include "format/scalars.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

struct Library {
    Library *next;
    const char *identity; /* a shipped name or a real path, however `use` spelt it */
    const char *name;
    const Shape *shape;
    const Value *document; /* NULL if it couldn't be read */
};

/* One line in place of all the errors that a file of the wrong sort would get. */
static bool check_sort(Reader *reader, const Node *root, const Shape *shape)
{
    const NodeItem *steps = fr_yaml_find(root, "steps");
    const NodeItem *tests = shape == &fr_encounter_shape ? fr_yaml_find(root, "tests") : NULL;
    if (tests) {
        fr_error(reader, tests->key->place,
                 "this is a file of tests, not an encounter: run it with 'fray test'");
    } else if (steps) {
        fr_error(
            reader, steps->key->place,
            "'steps' belongs in a test, under 'tests': write 'tests:', and below it '- steps:'");
    }
    return !tests && !steps;
}

const Value *fr_read_document(Reader *reader, const Source *source, const Shape *shape)
{
    const Node *root = fr_yaml_parse(reader, source);
    if (!root) {
        return NULL;
    }
    if (root->kind == NODE_NULL) {
        fr_error(reader, root->place, "the file is empty");
        return NULL;
    }
    /* First, as the other keys of a newer format would bury this in errors. */
    const Node *version = fr_yaml_get(root, "fray");
    int64_t number = 0;
    if (version && fr_parse_number(version, &number) && number > FORMAT_VERSION) {
        fr_error(reader, version->place,
                 "the file is in format version %s, and this Fray reads only version %d",
                 DESCRIBED(version), FORMAT_VERSION);
        return NULL;
    }
    const Value *document =
        check_sort(reader, root, shape) ? fr_value_read(reader, shape, NULL, root) : NULL;
    return document && !document->bad && !reader->arena.failed ? document : NULL;
}

const char *fr_shipped_library_with(Reader *reader, const char *kind)
{
    for (const Source *library = fr_shipped_libraries; library->name; library++) {
        const Value *document = fr_read_document(reader, library, &fr_library_shape);
        if (fr_entry(fr_field(document, TOP_KINDS), kind)) {
            return library->name;
        }
    }
    return NULL;
}

const Value *fr_shipped_presets(Reader *reader)
{
    const Source *library = fr_find_shipped(fr_shipped_libraries, "presets");
    return fr_field(fr_read_document(reader, library, &fr_library_shape), TOP_PRESETS);
}

const char *fr_locate(Reader *reader, const Node *path)
{
    const char *slash = fr_is_override(path) ? NULL : strrchr(path->place.file, '/');
    const size_t folder =
        slash && path->text[0] != '/' ? (size_t)(slash + 1 - path->place.file) : 0;
    char *joined = FR_ARENA_NEW(&reader->arena, char, folder + path->count + 1);
    if (joined) {
        memcpy(joined, path->place.file, folder);
        memcpy(joined + folder, path->text, path->count + 1);
    }
    return joined;
}

static const Source *shipped_files(const Shape *shape)
{
    return shape == &fr_library_shape ? fr_shipped_libraries : fr_shipped_encounters;
}

static Library *report_unreadable(Reader *reader, const Shape *shape, const Node *name, int error)
{
    fr_error(reader, name->place, "can't read the %s %s: %s", shape->noun, QUOTED(name->text),
             strerror(error));
    const char *stem = fr_arena_string(&reader->arena, name->text, strcspn(name->text, "."));
    fr_suggest(reader, stem ? fr_closest_shipped(shipped_files(shape), stem) : NULL);
    return NULL;
}

/* Before it is opened: a device or a pipe might never end. */
static bool make_room(Reader *reader, Shelf *shelf, const Node *name, const char *path)
{
    struct stat status = {0};
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        fr_error(reader, name->place, "%s is not an ordinary file", QUOTED(name->text));
    } else if ((uintmax_t)status.st_size > MAX_FILE_BYTES - shelf->bytes) {
        fr_error(reader, name->place, "with %s, the libraries are larger than the limit of %d MiB",
                 QUOTED(name->text), MAX_FILE_MIB);
    } else {
        shelf->bytes += (size_t)status.st_size;
        return true;
    }
    return false;
}

/* A library, or an encounter that serves as one. NULL after an error. */
static const Library *find_library(Reader *reader, Shelf *shelf, const Shape *shape,
                                   const Node *name)
{
    const Source *shipped = fr_find_shipped(shipped_files(shape), name->text);
    const char *path = shipped ? shipped->name : fr_locate(reader, name);
    char real_path[PATH_MAX];
    if (!path || (!shipped && !realpath(path, real_path))) {
        return report_unreadable(reader, shape, name, errno);
    }
    const char *identity = shipped ? shipped->name : real_path;
    for (const Library *known = shelf->first; known; known = known->next) {
        if (known->shape == shape && strcmp(known->identity, identity) == 0) {
            return known;
        }
    }
    if (!shipped && !make_room(reader, shelf, name, path)) {
        return NULL;
    }
    Source source = shipped ? *shipped : (Source){0};
    const int error = shipped ? 0 : fr_source_read(&reader->arena, path, &source);
    if (error != 0) {
        return report_unreadable(reader, shape, name, error);
    }
    Library *library = FR_ARENA_NEW(&reader->arena, Library, 1);
    identity = fr_arena_string(&reader->arena, identity, strlen(identity));
    if (!library || !identity) {
        return NULL;
    }
    *library =
        (Library){shelf->first, identity, path, shape, fr_read_document(reader, &source, shape)};
    shelf->first = library;
    return library;
}

/* A walk through `use`. Each library is merged once, after those that it uses, so that two which
 * share a third don't undo each other's changes to it. */
typedef struct Walk {
    Reader *reader;
    Shelf *shelf;
    const Library *met[MAX_LIBRARIES];
    bool open[MAX_LIBRARIES]; /* the walk is inside it */
    size_t met_count;
    const Value *kinds, *presets, *terrain;
    bool incomplete;
} Walk;

static void report_circle(Walk *walk, size_t first, const Node *name)
{
    FrayText circle = {0};
    for (size_t i = first; i < walk->met_count; i++) {
        if (walk->open[i]) {
            fray_text_printf(&circle, "%s uses ", walk->met[i]->name);
        }
    }
    fr_error(walk->reader, name->place, "libraries use each other in a circle: %s%s",
             fray_text_string(&circle), walk->met[first]->name);
    fray_text_free(&circle);
}

static void walk_document(Walk *walk, const Value *document);

static void walk_library(Walk *walk, const Node *name)
{
    const Library *library = find_library(walk->reader, walk->shelf, &fr_library_shape, name);
    if (!library || !library->document) {
        walk->incomplete = true;
        return;
    }
    for (size_t i = 0; i < walk->met_count; i++) {
        if (walk->met[i] == library) {
            if (walk->open[i]) {
                report_circle(walk, i, name);
            }
            return;
        }
    }
    if (walk->met_count == MAX_LIBRARIES) {
        fr_error(walk->reader, name->place, "more than the limit of %d libraries", MAX_LIBRARIES);
        walk->incomplete = true;
        return;
    }
    const size_t index = walk->met_count++;
    walk->met[index] = library;
    walk->open[index] = true;
    walk_document(walk, library->document);
    walk->open[index] = false;
}

static void walk_document(Walk *walk, const Value *document)
{
    const Value *use = fr_field(document, TOP_USE);
    for (size_t i = 0; i < fr_count(use); i++) {
        if (use->items[i]->bad) {
            walk->incomplete = true;
        } else {
            walk_library(walk, use->items[i]->node);
        }
    }
    walk->incomplete |= fr_in_doubt(document, TOP_USE) || fr_in_doubt(document, TOP_KINDS);
    walk->kinds = fr_value_merge(walk->reader, walk->kinds, fr_field(document, TOP_KINDS));
    walk->presets = fr_value_merge(walk->reader, walk->presets, fr_field(document, TOP_PRESETS));
    walk->terrain = fr_value_merge(walk->reader, walk->terrain, fr_field(document, TOP_TERRAIN));
}

/* The encounter of that name, once its own libraries have been walked. */
static const Value *walk_encounter(Walk *walk, const Node *name)
{
    static const Value lost = {.shape = &fr_encounter_shape, .bad = true};
    const Library *found = find_library(walk->reader, walk->shelf, &fr_encounter_shape, name);
    const Value *encounter = found && found->document ? found->document : &lost;
    walk_document(walk, encounter);
    return encounter;
}

const Value *fr_with_libraries(Reader *reader, Shelf *shelf, const Value *draft, const Node *base)
{
    Walk walk = {.reader = reader, .shelf = shelf};
    const Value *under = base ? walk_encounter(&walk, base) : NULL;
    walk_document(&walk, draft);
    draft = fr_value_merge(reader, under, draft);
    if (walk.incomplete) {
        /* Any unknown kind may be one of those that were lost. */
        const Shape *shape = &fr_shape_key(draft->shape, TOP_KINDS)->shape;
        Value *lost = fr_value_new(reader, shape, NULL, draft->node);
        if (!lost) {
            return NULL;
        }
        lost->incomplete = true;
        walk.kinds = fr_value_merge(reader, lost, walk.kinds);
    }
    if (walk.presets) {
        draft = fr_value_with(reader, draft, TOP_PRESETS, walk.presets);
    }
    if (draft && walk.terrain) {
        draft = fr_value_with(reader, draft, TOP_TERRAIN, walk.terrain);
    }
    return draft ? fr_value_with(reader, draft, TOP_KINDS, walk.kinds) : NULL;
}

static bool is_on_disk(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

const char *const *fr_files_read(Reader *reader, const Source *source, const Shelf *shelf)
{
    size_t count = 1;
    for (const Library *library = shelf->first; library; library = library->next) {
        count++;
    }
    const char **files = FR_ARENA_NEW(&reader->arena, const char *, count + 1);
    const char **next = files;
    if (files && is_on_disk(source->name)) {
        *next++ = source->name;
    }
    for (const Library *library = shelf->first; files && library; library = library->next) {
        if (is_on_disk(library->name)) {
            *next++ = library->name;
        }
    }
    return files;
}
