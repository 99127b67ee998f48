/* A guise: the parts of a unit that triggers can change, as they were when it was last seen. */
#ifndef GAME_GUISE_H
#define GAME_GUISE_H

#include "fray/encounter.h"
#include "gfx/sprites.h"

/* It has no padding, so that two can be compared as bytes. */
typedef struct Guise {
    const char *name;
    const char *picture;  /* the author's own, or NULL */
    const Sprite *sprite; /* NULL shows its letter */
    const FrayAttack *attacks;
    uint32_t usable; /* a bit for each of them that is not locked */
    int32_t side;
    FrayStats stats;
} Guise;

Guise guise_of(const FrayUnitDef *unit);

/* Players know only of the usable attacks, and count them from the first. */
int usable_count(const Guise *guise);
/* FRAY_NONE if there is none at that position. */
FrayAttackId usable_attack(const Guise *guise, int position);
/* FRAY_NONE for a locked attack, or none. */
int usable_position(const Guise *guise, FrayAttackId attack);

#endif
