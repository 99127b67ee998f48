/* A battle's position, written as the keys of an encounter that starts from it. */
#ifndef FRAY_LAB_POSITION_H
#define FRAY_LAB_POSITION_H

#include "fray/view.h"
#include "lab/spelling.h"

typedef struct Position {
    const FrayView *view;
    FrayUnitId actor; /* is made the first to act */
    Reader *memory;
} Position;

/* Only the units that the view sees are written. */
static inline bool fr_is_in_position(const FrayView *view, FrayUnitId id)
{
    return id != FRAY_NONE && fray_view_unit(view, id).presence == FRAY_SEEN;
}

/* Under fog, whether the view is that of one of the unit's foes. */
bool fr_keeps_secrets(const FrayView *view, FrayUnitId id);

/* Whether a trigger has changed the map, so that a patrol may no longer be possible. */
bool fr_is_reshaped(const FrayView *view);

/* Writes every key of the encounter, under a comment on what they can't hold. */
void fr_write_position(const Position *position, FrayText *out);
/* Writes `kinds` and `units`. `drawn` says that the map shows where they stand. */
void fr_write_position_units(const Position *position, bool drawn, FrayText *out);
/* Sets the keys for what the unit is in the middle of. */
void fr_spell_underway(const Position *position, FrayUnitId id, Keys *keys);

#endif
