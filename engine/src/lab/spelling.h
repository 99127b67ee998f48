/* Values as YAML that reads back the same. Each key of a record is spelt first, so that the record
 * can leave out whatever reads the same as in its kind, or is the default.
 *
 * The texts live in the arena of `memory`. */
#ifndef FRAY_LAB_SPELLING_H
#define FRAY_LAB_SPELLING_H

#include "format/keys.h"
#include "format/reader.h"
#include "fray/encounter.h"

/* The YAML for each key of a record, or NULL to say nothing of it. A unit has the most. */
typedef struct Keys {
    const char *texts[UNIT_KEY_COUNT];
} Keys;

/* In quotes only if it needs them. */
void fr_write_yaml_name(const char *name, FrayText *out);

/* NULL stays NULL. */
const char *fr_spell_name(Reader *memory, const char *name);
/* FRAY_UNLIMITED is `unlimited`. */
const char *fr_spell_number(Reader *memory, int32_t number);
const char *fr_spell_switch(bool on);
const char *fr_spell_pair(Reader *memory, int32_t first, int32_t second);
const char *fr_spell_dice(Reader *memory, FrayDice dice);
const char *fr_spell_pause(Reader *memory, int32_t least_ticks, int32_t most_ticks);

/* What a record's keys are when they are left out, as far as its shape says. */
Keys fr_default_keys(Reader *memory, const Shape *shape);
/* A mapping of the keys that differ from `base`, which may be NULL. */
const char *fr_spell_record(Reader *memory, const Shape *shape, const Keys *keys, const Keys *base);
/* The keys that turn `base` into `aggression`, or `off`. NULL if they are the same. */
const char *fr_spell_aggression(Reader *memory, FrayAggression aggression, FrayAggression base,
                                const char *pools);

#endif
