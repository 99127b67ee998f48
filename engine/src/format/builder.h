/* The state shared by the steps that turn a draft into an encounter. */
#ifndef FRAY_FORMAT_BUILDER_H
#define FRAY_FORMAT_BUILDER_H

#include "format/draft.h"

/* A unit as the map, `at` or a spawn places it. */
typedef struct Placement {
    const char *id;
    const Value *unit; /* with its kinds filled in */
    FrayTile at;
    FrayPlace place;
    const char *family; /* its letter, or its spawn's id; or NULL */
    bool reserve;
    bool spare; /* a reserve that a spawn needs only if it repeats */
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
    FrayUnitDef *units;           /* the encounter's */
    FrayPlace *objective_places;
    const char **files;
    NameIndex file_index;
    bool retunes; /* some trigger sets `aggression` */
} Builder;

static inline bool fr_out_of_memory(const Builder *builder)
{
    return builder->arena.failed || builder->reader->arena.failed;
}

/* What one `aggression` mapping or preset does. */
typedef struct LaidAggression {
    FrayAggression settings;
    const Value *pools;
    bool sets[AGGRESSION_KEY_COUNT]; /* AGGRESSION_PRESET stands for whether it is off */
    bool replaces; /* it is only a preset's name, which starts again from the defaults */
} LaidAggression;

void fr_build_terrain(Builder *builder);
/* FRAY_NONE if no terrain has the mark. */
int fr_find_mark(const FrayTerrain *terrains, int count, char mark);
/* By mark or by name. FRAY_NONE after an error. */
int fr_read_terrain(Reader *reader, const FrayTerrain *terrains, int count, const Node *name);

/* Whether a `sprite` is a path, rather than the name of a shipped picture. */
bool fr_names_picture(const char *sprite);
/* A path to open. NULL if the value, which may be NULL, names no picture; or after an error. */
const char *fr_find_picture(Builder *builder, const Value *sprite);
/* Adds to the encounter's files, once. Returns its copy of the path, which must outlive the build.
 */
const char *fr_note_file(Builder *builder, const char *path);
/* When all have been noted. */
void fr_list_files(Builder *builder);

/* Builds the map, with a placement for each letter on it. False if no unit can be placed. */
bool fr_build_map(Builder *builder);
/* False after an error. */
bool fr_add_placement(Builder *builder, Placement placement);
char fr_other_case(char letter);
/* Builds the map and the placements. If the map is bad, `encounter.map` stays NULL. */
void fr_place_units(Builder *builder);
/* After those. False after an error. */
bool fr_place_reserve(Builder *builder, Placement placement);
/* NULL, after an error at `place`, if the tile is outside the map. */
const FrayTerrain *fr_terrain_on_map(Builder *builder, FrayTile tile, FrayPlace place);
/* The encounter's `aggression` with its `difficulty`, and its pools. */
void fr_build_aggression(Builder *builder);
/* A unit's own `aggression` over the encounter's. */
FrayAggression fr_define_aggression(Builder *builder, const Value *unit);
/* The record may be NULL. */
LaidAggression fr_lay_aggression(Builder *builder, FrayAggression under, const Value *record);
/* Adds the pools that a trigger's `aggression` names, with no limit yet. Before any attack. */
void fr_reserve_pools(Builder *builder, const Value *record);
void fr_check_aggression(Builder *builder, const Value *unit);
void fr_check_presets(Builder *builder);
void fr_check_attack(Reader *reader, const Value *attack);
void fr_check_attacks(Reader *reader, const Value *attacks);
/* FRAY_NONE if the name, which may be NULL, is no pool's. */
FrayPoolId fr_find_pool(const FrayEncounter *encounter, const char *name);
/* The pools must be built first. */
FrayAttack fr_define_attack(Builder *builder, const Value *attack);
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
/* The same, less the line breaks that YAML leaves at the end of a block. */
const char *fr_keep_prose(Builder *builder, const char *text);

/* Warnings about a finished encounter. */

/* What can never happen, which may be the very point of a test. */
void fr_warn_of_prospects(Builder *builder);
/* Pools that limit nothing, or bar everything. */
void fr_warn_of_pools(Builder *builder);
/* Names of sprites that the game doesn't have. */
void fr_warn_of_sprites(Builder *builder);
/* Keys that do nothing where they are. */
void fr_warn_of_idle_keys(Builder *builder);

#endif
