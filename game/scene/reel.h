/* A reel: what one team has witnessed and has yet to be shown, as a queue of cues.
 *
 * It is all that a scene is ever told, whether it plays at once or after a hand-over. */
#ifndef GAME_REEL_H
#define GAME_REEL_H

#include "fray/view.h"
#include "scene/guise.h"

/* How hard the crowd presses on a unit. */
typedef struct Pressure {
    FrayTokenSource tokens;
    FrayRing ring;
    int32_t slot_count;
    FraySlot slots[FRAY_RING_SLOTS];
} Pressure;

/* All that is shown of a unit. It has no padding, so that two can be compared as bytes. */
typedef struct Condition {
    FrayPresence presence;
    FrayTile at, destination;
    int32_t hp, ap, stunned, resting;
    FrayDirection guard;
    FrayWindup windup;
    int32_t windup_least, windup_most; /* damage, after its target's armour */
    FraySideId side;
    FrayUnitId quarry; /* whom the claim, the seat and the place below are on */
    FrayClaimState claim;
    FraySeatState seat;
    int32_t value, used_value, place;
    bool watching, can_counter, unaware;
    bool pressed; /* if not, `pressure` is zero */
    Pressure pressure;
} Condition;

static inline Condition unknown_condition(FraySideId side)
{
    return (Condition){.presence = FRAY_UNKNOWN,
                       .windup = {FRAY_NONE, FRAY_NONE},
                       .side = side,
                       .quarry = FRAY_NONE};
}

/* Tiles that follow one another in reading order, and have changed alike. */
typedef struct Stretch {
    uint32_t first, count;
    FrayLight light;
    FrayTerrainId terrain;
} Stretch;

enum { CUE_STEPS = 8 };

/* An event that owns its path. A long move is cut into several. */
typedef struct Beat {
    FrayEvent event; /* its `path` is NULL */
    FrayTile steps[CUE_STEPS];
    int16_t steps_before, whole_length; /* of the move that this is a part of */
} Beat;

typedef enum CueKind {
    CUE_EVENT,
    CUE_UNIT,
    CUE_GUISE,
    CUE_TILES,
    CUE_PROGRESS,
    CUE_STATUS
} CueKind;

typedef struct Cue {
    CueKind kind;
    union {
        FrayUnitId unit;   /* whose condition or guise it is */
        int16_t objective; /* whose progress */
    };
    union {
        Beat beat;
        Condition condition;
        Guise guise;
        Stretch tiles;
        FrayProgress progress;
        FrayStatus status;
    };
} Cue;

typedef struct Reel {
    Cue *cues;
    size_t played, count, capacity;
    bool failed; /* memory ran out, and a cue was lost */
} Reel;

void reel_add(Reel *reel, const Cue *cue);
/* NULL if all have been played. Valid until the next is added. */
const Cue *reel_next(const Reel *reel);
void reel_advance(Reel *reel);
/* Leaves it empty, and ready for use. */
void reel_free(Reel *reel);

#endif
