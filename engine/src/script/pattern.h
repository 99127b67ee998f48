/* Patterns: an event's kind, and what some of its fields must be. */
#ifndef FRAY_SCRIPT_PATTERN_H
#define FRAY_SCRIPT_PATTERN_H

#include "model/event_table.h"

typedef struct Range {
    int64_t least, most;
} Range;

static inline bool fr_in_range(Range range, int64_t number)
{
    return number >= range.least && number <= range.most;
}

/* One thing that a field may be. The field's type says which member counts. */
typedef union Alternative {
    Range range;      /* a number, or an id or switch as a range of one */
    FrayZone area;    /* a zone, or a tile as a nameless zone of one */
    const char *text; /* what is said; or an attack's name, as its id differs from unit to unit */
    struct {
        const FrayZone *areas;
        size_t length;
    } path;
} Alternative;

/* What a value must be: any of its alternatives. */
typedef struct Wanted {
    FieldType type;
    const Alternative *alternatives;
    size_t count;
} Wanted;

bool fr_wants_number(const Wanted *wanted, int64_t number);
/* The highest number that it wants. */
int64_t fr_most_wanted(const Wanted *wanted);
bool fr_wants_tile(const Wanted *wanted, FrayTile tile);

typedef struct Constraint {
    const EventField *field;
    Wanted wanted;
} Constraint;

typedef struct Pattern {
    FrayEventKind kind;
    const Constraint *constraints;
    size_t count;
} Pattern;

/* The event must be of a kind that has the field. */
bool fr_constraint_holds(const Constraint *constraint, const FrayEncounter *encounter,
                         const FrayEvent *event);
bool fr_pattern_matches(const Pattern *pattern, const FrayEncounter *encounter,
                        const FrayEvent *event);
/* What the pattern asks of the event's `unit`, or NULL. */
const Wanted *fr_pattern_unit(const Pattern *pattern);

#endif
