/* A draft is an encounter as a value: checked key by key, but with its names not yet resolved.
 *
 *     source -> document -> with libraries -> with sides -> with overrides -> encounter
 *
 * A test file reads its top keys and libraries once, and runs the rest for each test. */
#ifndef FRAY_FORMAT_DRAFT_H
#define FRAY_FORMAT_DRAFT_H

#include "format/keys.h"
#include "format/value.h"

/* Parses a source and checks it against a shape that has a library's keys or more.
 * NULL if it is too broken to say more about. */
const Value *fr_read_document(Reader *reader, const Source *source, const Shape *shape);

/* The name of a shipped library that has the kind, or NULL. */
const char *fr_shipped_library_with(Reader *reader, const char *kind);

/* The table of presets that need no `use`. Each call reads it afresh. */
const Value *fr_shipped_presets(Reader *reader);

typedef struct Library Library;

/* The libraries read so far, so that each is read once. Start from `{0}`. */
typedef struct Shelf {
    Library *first;
    size_t bytes; /* of them all, which have the limit of one file between them */
} Shelf;

/* Where a path leads from the file that holds it. NULL if memory runs out. */
const char *fr_locate(Reader *reader, const Node *path);
/* Those of a source and the shelf's libraries that are files on disk, then NULL. NULL if memory
 * runs out. */
const char *const *fr_files_read(Reader *reader, const Source *source, const Shelf *shelf);

/* Puts the kinds, presets and terrain of the libraries in `use` under the draft's own, and under
 * those all of the encounter that `base` names, unless it is NULL. Returns NULL if memory runs out.
 */
const Value *fr_with_libraries(Reader *reader, Shelf *shelf, const Value *draft, const Node *base);
/* If `sides` is left out, fills it in from the units: first those that are placed. Such a table
 * has no key. NULL if memory runs out. */
const Value *fr_with_sides(Reader *reader, const Value *draft);
/* Applies one "KEY=VALUE". If it doesn't fit, returns the draft as it was. */
const Value *fr_with_override(Reader *reader, const Value *draft, const char *text);
/* Applies them all. If `fitted` is not NULL, one that doesn't fit is no error, and each that does
 * sets its flag there. */
const Value *fr_with_overrides(Reader *reader, const Value *draft, const FrayLoadOptions *options,
                               bool *fitted);

/* A unit or kind with the keys that it gets from its kinds filled in. */
const Value *fr_inherit(Reader *reader, const Value *draft, const Value *unit);
/* The same for one that may never be used, so that a kind that is missing is no error. */
const Value *fr_inherit_quietly(Reader *reader, const Value *draft, const Value *unit);
/* The entry of the letter that an id such as g2 is numbered from, or NULL. */
const Value *fr_letter_entry(const Value *units, const char *id);

/* Whether a value came from `--set` rather than from a file. */
static inline bool fr_is_override(const Node *node)
{
    return node->place.line == 0;
}

/* Below, `shared` is the top of a test file, or NULL for an encounter. What it offers to all of
 * its tests need make sense only in those that use it. */

/* Whether an entry of one of the draft's tables comes from `shared`, and the test left it alone. */
static inline bool fr_is_shared(const Value *shared, int table, const Value *entry)
{
    return fr_entry(fr_field(shared, table), entry->key->text) == entry;
}

/* Reports what is wrong with the kinds and presets, whether or not anything uses them. */
void fr_check_kinds(Reader *reader, const Value *draft, const Value *shared,
                    const FrayLoadOptions *options);
/* NULL after an error, even an earlier one. `files` are those that were read, or NULL. */
const FrayEncounter *fr_build_encounter(Reader *reader, const Value *draft, const Value *shared,
                                        const FrayLoadOptions *options, const char *const *files);

/* Reports the problems of an encounter that is not in a file yet. */
void fr_check_source(const Source *source, FrayDiagnostics *problems);

/* What an encounter with no `aggression` has. */
FrayAggression fr_default_aggression(void);
bool fr_side_has_units(const FrayEncounter *encounter, FraySideId side);
/* Reports a name that is not that of one of the encounter's zones. `zones` is the draft's table. */
void fr_report_missing_zone(Reader *reader, const FrayEncounter *encounter, const Value *zones,
                            const Node *name);

#endif
