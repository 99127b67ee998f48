/* The names by which a script calls on units, each of which may stand for several. */
#ifndef FRAY_FORMAT_CAST_H
#define FRAY_FORMAT_CAST_H

#include "format/builder.h"

/* In unit order, and owned by the encounter. */
typedef struct Troupe {
    const char *name;
    FrayUnitId *units;
    int32_t count;
} Troupe;

typedef struct Cast {
    Troupe everyone;
    Troupe *troupes;
    size_t troupe_count;
    NameIndex by_name; /* ids, letters and the ids of spawns; then groups */
    NameIndex by_kind;
    bool incomplete; /* an error may have cost it some names, so that no more need be reported */
    NameIndex lost_names; /* or only these */
} Cast;

/* The units must be defined. */
Cast fr_gather_cast(Builder *builder);
/* NULL if there is no such name. */
const Troupe *fr_find_troupe(const Cast *cast, const char *name);
/* The same, after an error. `others` are what else the name might have been, and may be NULL. */
const Troupe *fr_read_troupe(Reader *reader, const Cast *cast, const Node *name,
                             const Known *others);
const Troupe *fr_read_kind(Reader *reader, const Cast *cast, const Node *kind);

#endif
