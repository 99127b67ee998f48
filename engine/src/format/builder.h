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
    NameIndex ids;                /* into `placements` */
    const Value *pools;           /* the table that the encounter's were built from */
    const Value *shipped_presets; /* NULL until a preset is named */
} Builder;

/* Builds the map and the placements. If the map is bad, `encounter.map` stays NULL. */
void fr_place_units(Builder *builder);
/* NULL, after an error at `place`, if the tile is outside the map. */
const FrayTerrain *fr_terrain_on_map(Builder *builder, FrayTile tile, FrayPlace place);
/* The encounter's `aggression` with its `difficulty`, and its pools. */
void fr_build_aggression(Builder *builder);
/* A unit's own `aggression` over the encounter's. */
FrayAggression fr_define_aggression(Builder *builder, const Value *unit);
void fr_check_aggression(Builder *builder, const Value *unit);
void fr_check_presets(Builder *builder);
void fr_check_attacks(Reader *reader, const Value *attacks);
/* The pools must be built first. */
void fr_define_attacks(Builder *builder, const Value *unit, FrayUnitDef *def);
/* What it does in real time. Its stats must be defined first. */
void fr_define_routine(Builder *builder, const Value *unit, FrayUnitDef *def);
/* That each stop can be walked to. Only if there has been no error. */
void fr_check_patrols(Builder *builder);
/* Fills in all but the id, letter and tile from a unit with its kinds filled in. */
void fr_define_unit(Builder *builder, const Value *unit, FrayUnitDef *def);
/* The keys that may refer to other units, so all must be defined first. They are passed over unless
 * ids and sides can be `trusted`, which they can't after an error. */
void fr_define_underway(Builder *builder, const Value *unit, FrayUnitDef *def, bool trusted);
/* Reports what is wrong with a unit that is not on the map. */
void fr_check_absent_unit(Builder *builder, const Value *unit);
/* A table that was within its limit in each file may be past it once they are merged. Then this
 * is 0, after an error. */
size_t fr_count_within_limit(Builder *builder, const Value *table);
/* A copy that the encounter owns. NULL stays NULL. */
const char *fr_keep_text(Builder *builder, const char *text);

/* Warnings about a finished encounter. */

/* Attacks that no token will ever be granted for, and pools that limit nothing. */
void fr_warn_of_crowd(Builder *builder);
/* Keys that do nothing where they are. */
void fr_warn_of_idle_keys(Builder *builder);

#endif
