/* Patterns as YAML. Whatever could never match, such as an unknown unit, is an error: a slip in
 * a pattern that must not match would otherwise pass for ever. */
#ifndef FRAY_FORMAT_PATTERN_TEXT_H
#define FRAY_FORMAT_PATTERN_TEXT_H

#include "format/turn.h"
#include "format/value.h"
#include "script/pattern.h"

typedef struct PatternReader {
    Reader *reader;
    const FrayEncounter *encounter; /* as drawn */
    const Value *zones;             /* of its draft */
    Turn turn;                      /* is applied to every tile that is read */
    const struct Cast *cast; /* in a trigger, where a name may stand for several units; or NULL */
} PatternReader;

/* Each returns false after an error. Their values have SHAPE_ANY. */

/* A value of the type, or `{any_of: [...]}`. */
bool fr_read_wanted(const PatternReader *context, FieldType type, const Value *value,
                    Wanted *wanted);
bool fr_check_is_name(Reader *reader, const Node *node, const char *noun);
bool fr_read_unit_id(const PatternReader *context, const Node *id, FrayUnitId *unit);
bool fr_read_side(const PatternReader *context, const Node *name, FraySideId *side);
bool fr_read_zone_id(const PatternReader *context, const Node *name, FrayZoneId *zone);
bool fr_read_trigger_id(const PatternReader *context, const Node *name, int16_t *trigger);
bool fr_read_terrain_id(const PatternReader *context, const Node *name, int16_t *terrain);
bool fr_read_objective_id(const PatternReader *context, const Node *text, int16_t *objective);
/* A tile, a zone's name, or `[x, y, width, height]`. */
bool fr_read_area(const PatternReader *context, const Value *value, FrayZone *area);
/* A number, `2-4`, or `{min: 2, max: 4}` with either left out. */
bool fr_read_range(Reader *reader, const Value *value, Range *range);
/* A line that some trigger says. */
bool fr_read_speech(const PatternReader *context, const Node *text, const char **said);
/* The name of one of an event's fields, of any type that can be matched. */
bool fr_read_field_name(Reader *reader, FrayEventKind kind, const Node *name,
                        const EventField **field);

enum { MOST_EXTRA_KEYS = 2 };

/* The keys that may stand beside the event's name, and where their values, or NULL, are put. */
typedef struct ExtraKeys {
    const char *names[MOST_EXTRA_KEYS];
    const Value *values[MOST_EXTRA_KEYS];
} ExtraKeys;

/* `attacked: {unit: g}`, or just `attacked`. */
bool fr_read_pattern(const PatternReader *context, const Value *value, ExtraKeys *extras,
                     Pattern *pattern);

void fr_write_range(Range range, FrayText *out);
void fr_write_wanted(const FrayEncounter *encounter, const Wanted *wanted, FrayText *out);
void fr_write_pattern(const FrayEncounter *encounter, const Pattern *pattern, FrayText *out);
/* One field of an event, as a pattern would ask for it: `to: [4, 0]`. */
void fr_write_field(const FrayEncounter *encounter, const FrayEvent *event, const EventField *field,
                    FrayText *out);
/* Those fields of an event of its kind that a pattern doesn't allow. */
void fr_write_misses(const FrayEncounter *encounter, const Pattern *pattern, const FrayEvent *event,
                     FrayText *out);

#endif
