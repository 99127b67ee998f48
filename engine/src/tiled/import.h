/* What the steps of an import share.
 *
 *     XML -> layers and objects -> terrain -> units and zones -> YAML -> the loader's verdict */
#ifndef FRAY_TILED_IMPORT_H
#define FRAY_TILED_IMPORT_H

#include "format/collections.h"
#include "format/value.h"
#include "fray/tiled.h"
#include "tiled/cells.h"

/* A terrain's character on the map, or NO_MARK from what has no say in it. */
typedef char Mark;
#define NO_MARK ((Mark)0)

static inline Mark fr_first_mark(Mark mark, Mark fallback)
{
    return (Mark)(mark != NO_MARK ? mark : fallback);
}

typedef struct TileEntry {
    const Xml *element;
    uint32_t id;
    Mark mark;
} TileEntry;

typedef struct Tileset {
    const Xml *element, *offset;
    TileEntry *tiles; /* those that it says anything about, by id */
    size_t tile_count;
    Mark mark;
} Tileset;

typedef struct TilesetUse {
    const Tileset *tileset;
    Gid first;
} TilesetUse;

/* A map or a template. Each numbers the tiles of its tilesets in its own way. */
typedef struct Document {
    const Xml *root;
    TilesetUse *uses; /* by `first` */
    size_t use_count;
    const Xml *object;      /* of a template */
    const Tileset *tileset; /* if the file is one */
} Document;

/* `tileset` is NULL for no tile, and `element` for one that its tileset says nothing about. */
typedef struct Tile {
    const Tileset *tileset;
    const Xml *element;
    Mark mark;
} Tile;

/* In tiles, as Tiled counts them, unless it is said to be in pixels. */
typedef struct Point {
    double x, y;
} Point;

enum { MAX_COORDINATE = 100000000 }; /* so that sums of a few fit 32 bits */

/* The last column and row are part of it. */
typedef struct Box {
    int32_t left, top, right, bottom;
} Box;

typedef struct Layer {
    const Xml *element;
    Point offset;     /* in pixels, with those of its groups */
    Mark forced;      /* by the options, over whatever its tiles say */
    Mark mark;        /* for what says nothing itself */
    bool holds_units; /* it gives them a side or a kind */
} Layer;

typedef enum Role { ROLE_NONE, ROLE_TERRAIN, ROLE_UNIT, ROLE_ZONE } Role;

typedef struct Object {
    const Xml *element;
    const Xml *model; /* its template's object, or NULL */
    const Xml *form;  /* `point`, `polygon` and so on; NULL for a rectangle or a tile */
    const Layer *layer;
    Tile tile;
    Role role;
    Mark mark;      /* of terrain */
    const char *id; /* in the encounter, of a unit or zone */
    Box box;        /* likewise: its tiles there */
} Object;

typedef struct Import {
    Reader *reader;
    const FrayTiledOptions *options;
    Document map;
    Point tile_size;  /* in pixels */
    Document **files; /* the tilesets and templates read so far */
    NameIndex paths;  /* into `files` */
    size_t bytes_read;
    int64_t work;   /* tiles read or painted */
    Layer **layers; /* from the bottom up, without the groups */
    size_t layer_count;
    Object *objects; /* in the order of their layers */
    size_t object_count;
    NameIndex numbers;   /* Tiled's ids, into `objects` */
    const Value **kinds; /* the table of each shipped library; NULL until one is needed */
    const char *library; /* the shipped one that has the units' kinds, or NULL */
    Box bounds;          /* the part of Tiled's map that is the encounter's */
    Mark *marks;         /* of `bounds`, in rows that are `stride` apart */
    size_t stride;
} Import;

static inline bool fr_import_failed(const Import *import)
{
    return fr_reader_failed(import->reader);
}

/* Counts work that a small file could ask for without end. False, after an error, past the limit.
 */
bool fr_spend(Import *import, const Xml *element, int64_t tiles);

/* documents.c */

/* Reads `import->map` with its tilesets. */
void fr_open_map(Import *import, const char *path);
/* NULL if the object has none, or after an error. */
const Document *fr_template_of(Import *import, const Xml *object);
/* An error at `user` if no tileset has the tile. */
Tile fr_find_tile(Import *import, const Document *document, Gid gid, const Xml *user);
/* A path that an element gives, as one that starts from the destination's folder. */
const char *fr_path_from_destination(Import *import, const Xml *element, const char *path);

/* traits.c. Each takes a NULL element as one that has nothing. */

/* What Tiled 1.9 calls `class`, and the others `type`. NULL if it has none. */
const char *fr_class_of(const Xml *element);
const Xml *fr_first_property(const Xml *element);
/* Ignoring case. NULL if it has none of that name. */
const Xml *fr_property(const Xml *element, const char *name);
const char *fr_property_text(const Xml *property);
/* The terrain that its properties or class name. */
Mark fr_mark_of(Reader *reader, const Xml *element);
/* NO_MARK unless the word, which may be NULL, names a terrain. */
Mark fr_mark_of_word(const char *word);
/* Offers each word for a terrain. */
void fr_offer_terrains(FraySuggestion *suggestion);

/* classes.c */

/* The shipped library that has a kind, which may be NULL; or NULL. */
const char *fr_library_with(Import *import, const char *kind);
/* The same, or else one that nearly has it, so that the loader can say what was meant. */
const char *fr_library_for(Import *import, const char *kind);
/* Warns if a class or ticked property means nothing, but nearly does. The element may be NULL. */
void fr_check_spelling(Import *import, const Xml *element);

/* layers.c */

void fr_read_layers(Import *import);

/* objects.c */

/* Adds those of a layer, each with its role. */
void fr_read_objects(Import *import, const Layer *layer);
bool fr_speaks_of_units(const Xml *element);
/* Of the object and its template, the one whose attribute counts. */
const Xml *fr_giver(const Object *object, const char *attribute);
const char *fr_object_name(const Object *object);
/* The property from the object, its template, its tile, its layer or a group; or NULL. */
const Xml *fr_object_property(const Object *object, const char *name);
/* Its `kind` property, else its class unless that is just `unit`, else its layer's `kind`; or NULL.
 */
const char *fr_object_kind(const Object *object);

/* placing.c */

/* Gives units and zones their ids and tiles, once the bounds are known. */
void fr_place_objects(Import *import);

/* outline.c */

/* An object's corners on the map. A point has one. */
typedef struct Outline {
    Point *points; /* free them */
    size_t count;  /* 0 after an error */
    Point stand;   /* where it stands, as a unit */
    bool open;     /* it is a line */
} Outline;

Outline fr_outline(Import *import, const Object *object);
/* The tile that a point is in. */
Box fr_box_at(Point point);
/* The tiles whose centres are within its extent, and at least one each way. */
Box fr_box_round(const Outline *outline);
bool fr_outline_holds(const Outline *outline, Point point);
/* Its `left` is past its `right`, or its `top` below its `bottom`, if they share no tile. */
Box fr_overlap(Box a, Box b);
bool fr_box_is_empty(Box box);

/* terrain.c */

/* Sets `bounds` and `marks`. */
void fr_paint_terrain(Import *import);

/* values.c */

/* Appends a property as the YAML of a key of that shape, on one line. */
void fr_write_property(Import *import, const Shape *shape, const Xml *property, FrayText *out);
/* The number of the record's key that a property sets. If there is none, returns FRAY_NONE after a
 * warning, which for a property that `may_be_foreign` takes a near miss. */
int fr_key_of_property(Reader *reader, const Shape *record, const Xml *property,
                       bool may_be_foreign);

/* write.c */

/* YAML, and for each of its lines the element that it came from. */
typedef struct Written {
    FrayText text;
    const Xml **origins;
    size_t line_count;
    bool has_units;
} Written;

Written fr_write_encounter(Import *import);

#endif
