/* Values: YAML that has been checked against a shape. They never change, so merging shares them.
 *
 * Each mistake is reported once, as it is read, and leaves a value that is `bad`. Later stages
 * pass over bad values in silence. NULL stands for a value that was left out. */
#ifndef FRAY_FORMAT_VALUE_H
#define FRAY_FORMAT_VALUE_H

#include "format/collections.h"
#include "format/drawing.h"
#include "format/shape.h"
#include "fray/encounter.h"

enum { MAX_NAME_BYTES = 200 };

typedef struct Value Value;

struct Value {
    const Shape *shape;
    const Node *key; /* of a list's item, the list's; of a whole file, NULL */
    const Node *node;
    bool bad;
    bool unset; /* an optional value given as `null`: it counts as left out, and hides any under it
                 */
    bool hides; /* it is unset, and was merged over something */
    bool replaces;     /* a record that takes nothing from any under it, as when it is one word */
    bool faulty;       /* reading it gave an error, however deep inside. Merging forgets this. */
    bool incomplete;   /* some key in it was refused, so what seems left out may only be misspelt */
    bool lost_mapping; /* that key held a mapping, so it may have been meant for a table */
    union {
        int32_t number; /* also a switch, or the index of a choice */
        struct {
            int32_t least, most;
        } ticks;
        FrayDice dice;
        FrayTile tile;
        FrayZone rectangle;
        Drawing drawing;
        struct {
            const Value **items; /* of a record, by key number */
            size_t count;
            NameIndex names; /* of a table */
        };
    };
};

/* NULL only if memory runs out. */
const Value *fr_value_read(Reader *reader, const Shape *shape, const Node *key, const Node *node);
/* Reads a value that holds no others into `value`, whose shape, key and node are set. */
bool fr_value_read_simple(Reader *reader, Value *value);
/* The number of a record's key. FRAY_NONE after an error. */
int fr_value_key_number(Reader *reader, const Shape *record, const Node *key);

/* `over` on top of `base`: records and tables merge key by key, and the rest is replaced.
 * Either may be NULL. Of two records, the result has the shape of `over`. */
const Value *fr_value_merge(Reader *reader, const Value *base, const Value *over);
/* An empty record, table or list to be filled in. NULL if memory runs out. */
Value *fr_value_new(Reader *reader, const Shape *shape, const Node *key, const Node *node);
/* Adds to a list, or to a table under the item's key, replacing any of that name. */
void fr_value_add(Reader *reader, Value *collection, const Value *item);
/* A copy of a record with one key set. NULL if memory runs out. */
const Value *fr_value_with(Reader *reader, const Value *record, int key, const Value *field);

/* All of these take NULL and bad values as empty. */

/* A record's value for a key, unless it is left out, unset or bad. */
const Value *fr_field(const Value *record, int key);
/* Whether a key is truly left out, rather than bad or perhaps misspelt. */
bool fr_lacks(const Value *record, int key);
/* Whether a key is bad or perhaps misspelt, or holds a table that has lost entries. */
bool fr_in_doubt(const Value *record, int key);
/* The number, or else the key's default. The record must not be NULL. */
int32_t fr_field_number(const Value *record, int key);
/* The same with a default of the caller's. */
int32_t fr_field_or(const Value *record, int key, int32_t fallback);
const char *fr_field_text(const Value *record, int key, const char *fallback);
size_t fr_count(const Value *collection);
/* The position of a name in a table, or FRAY_NONE. */
int32_t fr_position(const Value *table, const char *name);
/* The entry of that name, which may be bad, or NULL. */
const Value *fr_entry(const Value *table, const char *name);

/* Adds an error that the table has no such name, saying what it does have. */
void fr_report_not_in(Reader *reader, const char *noun, const Node *name, const Value *table);

#endif
