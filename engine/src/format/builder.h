/* The state shared by the steps that turn a draft into an encounter. */
#ifndef FRAY_FORMAT_BUILDER_H
#define FRAY_FORMAT_BUILDER_H

#include "format/draft.h"

/* A unit as the map or `at` places it. */
typedef struct Placement {
    const char *id;
    const Value *unit; /* with its kinds filled in */
    FrayTile at;
    FrayPlace place;
} Placement;

typedef struct Builder {
    Reader *reader;
    const FrayLoadOptions *options;
    const Value *draft, *shared;
    Arena arena; /* the encounter's own */
    FrayEncounter encounter;
    Placement *placements; /* in unit order */
    size_t placement_count;
    NameIndex ids; /* into `placements` */
} Builder;

/* Builds the map and the placements. If the map is bad, `encounter.map` stays NULL. */
void fr_place_units(Builder *builder);
/* Fills in all but the id, letter and tile from a unit with its kinds filled in. */
void fr_define_unit(Builder *builder, const Value *unit, FrayUnitDef *def);
/* The keys that may refer to other units, so all must be defined first. */
void fr_define_underway(Builder *builder, const Value *unit, FrayUnitDef *def);
/* Reports what is wrong with a unit that is not on the map. */
void fr_check_absent_unit(Builder *builder, const Value *unit);
/* A copy that the encounter owns. NULL stays NULL. */
const char *fr_keep_text(Builder *builder, const char *text);

#endif
