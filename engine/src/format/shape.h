/* Shapes describe what a file may hold. Reading, merging, `--set` and "did you mean" all follow
 * them, so a key is described in one place. */
#ifndef FRAY_FORMAT_SHAPE_H
#define FRAY_FORMAT_SHAPE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum ShapeType {
    SHAPE_NUMBER,  /* from `least` to `most`; or one of any `words`, for its index */
    SHAPE_PERCENT, /* the same, and may end in % */
    SHAPE_LIMIT,   /* the same, or `unlimited` */
    SHAPE_SECONDS, /* with decimals; held as ticks */
    SHAPE_PAUSE,   /* the same, or a range of them */
    SHAPE_SWITCH,
    SHAPE_CHOICE, /* one of `words` */
    SHAPE_DIRECTION,
    SHAPE_TEXT,
    SHAPE_NAME, /* short text on one line */
    SHAPE_DICE,
    SHAPE_TILE,
    SHAPE_RECTANGLE,
    SHAPE_DRAWING,
    SHAPE_RECORD, /* a mapping of fixed `keys`, which ignore case */
    SHAPE_TABLE,  /* a mapping of the author's names, each to an `item`; and of any `keys` */
    SHAPE_LIST,   /* of `item` */
    SHAPE_ANY,    /* left as YAML, for a reader that knows more */
} ShapeType;

typedef struct Key Key;

/* Another spelling of a record's key. */
typedef struct Alias {
    const char *name;
    int key;
} Alias;

typedef struct Shape {
    ShapeType type;
    bool optional;            /* `null` takes back what would otherwise be inherited */
    int32_t least, most;      /* of a table or list, `most` limits the count unless it is 0 */
    const char *const *words; /* ending with NULL */
    const char *noun;         /* of a record or an item, for messages: "unit" */
    const char *key_noun;     /* of a record whose keys are not just keys: "event" */
    const struct Shape *item;
    /* A record has the keys of `base`, then its own. Own keys are numbered on from the base's,
     * and `key_count` counts both. One with the number of a base's key takes its place. */
    const struct Shape *base;
    const Key *keys;
    int key_count;
    bool switchable;      /* `true` is a record with no keys, and `false` is `null` */
    bool has_word;        /* a word, or a list if that is one, stands for only its first key */
    bool bare;            /* a word stands for the record with only that key, and no value */
    const Alias *aliases; /* ending with a NULL name */
} Shape;

struct Key {
    const char *name;
    Shape shape;
    int32_t fallback; /* of a number, switch, choice or dice that is left out */
    const char *help;
};

const Key *fr_shape_key(const Shape *record, int number);
/* The number of a key, or FRAY_NONE. */
int fr_shape_find_key(const Shape *record, const char *name);

#endif
