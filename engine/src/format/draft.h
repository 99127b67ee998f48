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

typedef struct Library Library;

/* The libraries read so far, so that each is read once. Start from `{0}`. */
typedef struct Shelf {
    Library *first;
} Shelf;

/* Puts the kinds of the libraries in `use` under the draft's own. NULL if memory runs out. */
const Value *fr_with_libraries(Reader *reader, Shelf *shelf, const Value *draft);
/* If `sides` is left out, fills it in from the units. NULL if memory runs out. */
const Value *fr_with_sides(Reader *reader, const Value *draft);
/* Applies one "KEY=VALUE". If it doesn't fit, returns the draft as it was. */
const Value *fr_with_override(Reader *reader, const Value *draft, const char *text);
/* Applies them all. If `fitted` is not NULL, one that doesn't fit is no error, and each that does
 * sets its flag there. */
const Value *fr_with_overrides(Reader *reader, const Value *draft, const FrayLoadOptions *options,
                               bool *fitted);

/* A unit or kind with the keys that it gets from its kinds filled in. */
const Value *fr_inherit(Reader *reader, const Value *draft, const Value *unit);
/* The entry of the letter that an id such as g2 is numbered from, or NULL. */
const Value *fr_letter_entry(const Value *units, const char *id);

/* Whether a value came from `--set` rather than from a file. */
static inline bool fr_is_override(const Node *node)
{
    return node->place.line == 0;
}

/* Reports what is wrong with the kinds, whether or not any unit uses them. */
void fr_check_kinds(Reader *reader, const Value *draft, const FrayLoadOptions *options);

/* NULL after an error, even an earlier one. Entries of the table `spare`, which may be NULL, need
 * not be placed: they are the units that a test file offers to all of its tests. */
const FrayEncounter *fr_build_encounter(Reader *reader, const Value *draft, const Value *spare,
                                        const FrayLoadOptions *options);

#endif
