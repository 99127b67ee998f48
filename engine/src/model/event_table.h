/* Each event's fields, described once, for whatever writes, reads or matches events. */
#ifndef FRAY_MODEL_EVENT_TABLE_H
#define FRAY_MODEL_EVENT_TABLE_H

#include "fray/event.h"

typedef enum FieldType {
    FIELD_INT16,
    FIELD_INT32,
    FIELD_SEED, /* uint64_t */
    FIELD_BOOL,
    FIELD_UNIT,
    FIELD_SIDE,   /* FRAY_NONE is written as null */
    FIELD_ATTACK, /* one of the attacks of the event's `unit` */
    FIELD_ZONE,
    FIELD_TRIGGER,
    FIELD_TERRAIN,   /* written as its mark */
    FIELD_OBJECTIVE, /* written as its text */
    FIELD_REFUSAL,
    FIELD_REASON,
    FIELD_STYLE,
    FIELD_DIRECTION,
    FIELD_TILE,
    FIELD_TEXT,
    FIELD_PATH,   /* `path` with `path_length` */
    FIELD_ROSTER, /* not in the event: the encounter's units as they start, but reserves */
} FieldType;

/* When a field is written. */
typedef enum FieldShown { SHOWN_ALWAYS, SHOWN_IF_SET, SHOWN_IF_ANYONE, SHOWN_IN_DUEL } FieldShown;

typedef struct EventField {
    const char *name;
    FieldType type;
    FieldShown shown;
    size_t offset; /* in FrayEvent */
} EventField;

/* The fields of one kind of event, `round` and `tick` first, ending with a NULL name. */
const EventField *fr_event_fields(FrayEventKind kind);

/* The value of a field of any type up to FIELD_DIRECTION. */
int64_t fr_event_number(const FrayEvent *event, const EventField *field);
FrayTile fr_event_tile(const FrayEvent *event, const EventField *field);
bool fr_event_shows(const FrayEvent *event, const EventField *field);

/* The word for a value of a type such as FIELD_STYLE. NULL past the last value, and for a type that
 * has no words. */
const char *fr_field_word(FieldType type, int64_t value);

#endif
