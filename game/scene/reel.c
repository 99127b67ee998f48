#include "scene/reel.h"

enum { FIRST_CAPACITY = 64 };

void reel_add(Reel *reel, const Cue *cue)
{
    if (reel->count == reel->capacity) {
        const size_t capacity = reel->capacity > 0 ? 2 * reel->capacity : FIRST_CAPACITY;
        Cue *cues = realloc(reel->cues, capacity * sizeof *cues);
        if (!cues) {
            reel->failed = true;
            return;
        }
        reel->cues = cues;
        reel->capacity = capacity;
    }
    reel->cues[reel->count++] = *cue;
}

const Cue *reel_next(const Reel *reel)
{
    return reel->played < reel->count ? &reel->cues[reel->played] : NULL;
}

void reel_advance(Reel *reel)
{
    if (++reel->played == reel->count) {
        reel->played = reel->count = 0;
    }
}

void reel_free(Reel *reel)
{
    free(reel->cues);
    *reel = (Reel){0};
}
