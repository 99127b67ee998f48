/* The files of a map: its own, its tilesets and its templates. Each is read once. */
#include "format/draft.h"
#include "tiled/import.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_TOTAL_MIB = 64 };

/* "" if memory runs out. */
static const char *path_beside(Reader *reader, const char *file, const char *path)
{
    const Node *node = fr_yaml_scalar(reader, path, (FrayPlace){file, 1, 1});
    const char *joined = node ? fr_locate(reader, node) : NULL;
    return joined ? joined : "";
}

/* NULL, with errno set, if there is no such file. */
static const char *real_path(Reader *reader, const char *path)
{
    char *real = realpath(path, NULL);
    const char *kept = real ? fr_arena_string(&reader->arena, real, strlen(real)) : NULL;
    free(real);
    return kept;
}

const char *fr_path_from_destination(Import *import, const Xml *element, const char *path)
{
    Reader *reader = import->reader;
    const char *destination = import->options->destination ? import->options->destination : "";
    const char *joined = path_beside(reader, element->place.file, path);
    const char *to = real_path(reader, joined);
    const char *from = real_path(reader, path_beside(reader, destination, "."));
    if (!to || !from) {
        return joined;
    }
    FrayText relative = {0};
    bool shared = true;
    for (to++, from++; *from != '\0'; from += *from == '/') {
        const size_t length = strcspn(from, "/");
        shared = shared && strncmp(from, to, length) == 0 && to[length] == '/';
        to += shared ? length + 1 : 0;
        from += length;
        fray_text_append(&relative, shared ? "" : "../");
    }
    fray_text_append(&relative, to);
    return fr_take_text(reader, &relative);
}

static int compare_tiles(const void *first, const void *second)
{
    const TileEntry *a = first;
    const TileEntry *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

static const Tileset *read_tileset(Import *import, const Xml *element)
{
    Reader *reader = import->reader;
    Tileset *tileset = FR_ARENA_NEW(&reader->arena, Tileset, 1);
    TileEntry *tiles = FR_ARENA_NEW(&reader->arena, TileEntry, element->child_count);
    if (!tileset || !tiles) {
        return NULL;
    }
    size_t count = 0;
    for (const Xml *tile = element->first; tile; tile = tile->next) {
        if (fr_xml_is(tile, "tile")) {
            const int64_t id = fr_xml_whole(reader, tile, "id", 0, UINT32_MAX);
            fr_check_spelling(import, tile);
            tiles[count++] = (TileEntry){tile, (uint32_t)id, fr_mark_of(reader, tile)};
        }
    }
    fr_check_spelling(import, element);
    qsort(tiles, count, sizeof *tiles, compare_tiles);
    *tileset = (Tileset){element, fr_xml_child(element, "tileoffset"), tiles, count,
                         fr_mark_of(reader, element)};
    return tileset;
}

/* What is wrong, or NULL. A pipe or a device might never end. */
static const char *read_linked(Reader *reader, const char *path, Source *source)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return "it is not an ordinary file";
    }
    const int error = fr_source_read(&reader->arena, path, source);
    return error != 0 ? strerror(error) : NULL;
}

static const Xml *parse_linked(Import *import, const Xml *link, const char *path, const char *noun)
{
    Source source = {0};
    const char *fault = read_linked(import->reader, path, &source);
    import->bytes_read += source.size;
    if (fault) {
        fr_error(import->reader, link->place, "can't read the %s %s: %s", noun, QUOTED(path),
                 fault);
    } else if (import->bytes_read > (size_t)MAX_TOTAL_MIB << 20) {
        fr_error(import->reader, link->place,
                 "the map's tilesets and templates come to more than the limit of %d MiB",
                 MAX_TOTAL_MIB);
    }
    return fr_import_failed(import) ? NULL : fr_xml_parse(import->reader, &source, noun);
}

static void read_tilesets(Import *import, Document *document);

/* The "tileset" or "template" at the path that `link` gives. NULL after an error. */
static const Document *open_linked(Import *import, const Xml *link, const char *given,
                                   const char *noun)
{
    Arena *arena = &import->reader->arena;
    const char *path = path_beside(import->reader, link->place.file, given);
    const int32_t known = fr_index_find(&import->paths, path);
    if (known != FRAY_NONE && fr_xml_is(import->files[known]->root, noun)) {
        return import->files[known];
    }
    const Xml *root = parse_linked(import, link, path, noun);
    Document *document = FR_ARENA_NEW(arena, Document, 1);
    Document **files = fr_grow(arena, import->files, import->paths.count, sizeof(Document *));
    if (!root || !document || !files) {
        return NULL;
    }
    document->root = root;
    import->files = files;
    files[import->paths.count] = document;
    fr_index_set(&import->paths, arena, path, (int32_t)import->paths.count);
    if (fr_xml_is(root, "tileset")) {
        document->tileset = read_tileset(import, root);
    } else {
        document->object = fr_xml_child(root, "object");
        read_tilesets(import, document);
    }
    return fr_import_failed(import) ? NULL : document;
}

static const Tileset *find_tileset(Import *import, const Xml *element)
{
    const char *source = fr_xml_text(element, "source", NULL);
    if (!source) {
        return read_tileset(import, element);
    }
    const Document *file = open_linked(import, element, source, "tileset");
    return file ? file->tileset : NULL;
}

static int compare_uses(const void *first, const void *second)
{
    const TilesetUse *a = first;
    const TilesetUse *b = second;
    return (a->first > b->first) - (a->first < b->first);
}

static void read_tilesets(Import *import, Document *document)
{
    Reader *reader = import->reader;
    document->uses = FR_ARENA_NEW(&reader->arena, TilesetUse, document->root->child_count);
    for (const Xml *child = document->root->first; child && !fr_import_failed(import);
         child = child->next) {
        if (fr_xml_is(child, "tileset")) {
            const Gid first = (Gid)fr_xml_whole(reader, child, "firstgid", 1, UINT32_MAX);
            document->uses[document->use_count++] =
                (TilesetUse){find_tileset(import, child), first};
        }
    }
    if (document->use_count > 1) {
        qsort(document->uses, document->use_count, sizeof(TilesetUse), compare_uses);
    }
}

void fr_open_map(Import *import, const char *path)
{
    Reader *reader = import->reader;
    Source source = {0};
    const int error = fr_source_read(&reader->arena, path, &source);
    if (error != 0) {
        fr_error(reader, (FrayPlace){.file = path}, "can't read the file: %s", strerror(error));
        return;
    }
    const Xml *map = import->map.root = fr_xml_parse(reader, &source, "map");
    const char *orientation = fr_xml_text(map, "orientation", "orthogonal");
    if (map && strcmp(orientation, "orthogonal") != 0) {
        fr_error(reader, map->place,
                 "the map is %s, and only 'orthogonal' maps can be imported: Fray's grid is square",
                 QUOTED(orientation));
    } else if (map) {
        import->tile_size.x = (double)fr_xml_whole(reader, map, "tilewidth", 1, INT32_MAX);
        import->tile_size.y = (double)fr_xml_whole(reader, map, "tileheight", 1, INT32_MAX);
        read_tilesets(import, &import->map);
    }
}

const Document *fr_template_of(Import *import, const Xml *object)
{
    const char *path = fr_xml_text(object, "template", NULL);
    return path ? open_linked(import, object, path, "template") : NULL;
}

Tile fr_find_tile(Import *import, const Document *document, Gid gid, const Xml *user)
{
    size_t low = 0;
    for (size_t high = document->use_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (document->uses[middle].first <= gid) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (low == 0) {
        fr_error(import->reader, user->place, "tile %" PRIu32 " is in none of the tilesets", gid);
        return (Tile){0};
    }
    const Tileset *tileset = document->uses[low - 1].tileset;
    const TileEntry wanted = {.id = gid - document->uses[low - 1].first};
    const TileEntry *entry =
        bsearch(&wanted, tileset->tiles, tileset->tile_count, sizeof wanted, compare_tiles);
    return entry ? (Tile){tileset, entry->element, fr_first_mark(entry->mark, tileset->mark)}
                 : (Tile){tileset, NULL, tileset->mark};
}
