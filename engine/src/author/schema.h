/* What the parts of the schema writer share. As in format/json.h, a value is NULL if memory ran
 * out, and a function that is given one takes it over.
 *
 * The schemas accept all that the loader does in the way of spelling, and leave to it whatever
 * takes more than one value to judge, such as whether a zone exists. */
#ifndef FRAY_AUTHOR_SCHEMA_H
#define FRAY_AUTHOR_SCHEMA_H

#include "format/collections.h"
#include "format/json.h"
#include "format/reader.h"
#include "format/shape.h"
#include "model/event_table.h"

typedef struct Schema {
    Reader memory;
    json_t *definitions;
    const Shape **records; /* those that have definitions, in order */
    size_t record_count;
} Schema;

/* A reference to the definition of that name. If there is none yet, `*is_new` is set, and the
 * caller must go on to fr_define it. Until then it is empty, so that it can refer to itself. */
json_t *fr_refer(Schema *schema, const char *name, bool *is_new);
void fr_define(Schema *schema, const char *name, json_t *definition);
json_t *fr_described(json_t *value, const char *description);
json_t *fr_either(json_t *first, json_t *second);
/* One item, which needs no brackets, or a list of them. `most` is 0 for no limit. */
json_t *fr_one_or_many(json_t *item, int32_t most);
/* Adds to a regular expression a word in any letter case, as one more alternative. */
void fr_add_any_case(FrayText *pattern, const char *word);

/* A mapping of just these properties, or nothing. `others` are more names, for which any value will
 * do, as from fr_add_any_case. It is freed. */
json_t *fr_mapping_schema(json_t *properties, FrayText *others);
json_t *fr_shape_schema(Schema *schema, const Shape *shape);
/* Spelt out, not as a reference. */
json_t *fr_record_schema(Schema *schema, const Shape *record);

/* schema_values.c */

/* For a shape that holds no others. */
json_t *fr_value_schema(const Shape *shape);
/* Adds a word for editors to offer. `examples` would do, but would all be listed on hover. */
json_t *fr_offer(json_t *value, const char *word);
/* One of some words, which end with NULL. */
json_t *fr_words_schema(const char *const *words);
/* The same for words that editors already offer as keys. */
json_t *fr_key_names_schema(const char *const *words);

/* schema_notes.c */

/* Adds a key's description, its default, and the shipped names that it may take. */
json_t *fr_annotate(Schema *schema, json_t *value, const Shape *record, int key);
/* Only the last of those. */
json_t *fr_add_names(Schema *schema, json_t *value, const Key *key);

/* schema_script.c */

/* For a key that the loader reads in a way of its own, or else NULL with `*is_special` false. */
json_t *fr_special_schema(Schema *schema, const Shape *record, int key, bool *is_special);

/* schema_patterns.c */

/* What a field of that type can be matched with. */
json_t *fr_wanted_schema(Schema *schema, FieldType type);
/* `counted` allows `times` and `distinct`. */
json_t *fr_pattern_schema(Schema *schema, bool counted);

#endif
