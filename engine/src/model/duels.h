/* The part of a battle's state that only duels need: what fencers have learnt. */
#ifndef FRAY_MODEL_DUELS_H
#define FRAY_MODEL_DUELS_H

#include "base/arena.h"
#include "fray/encounter.h"

enum {
    DIRECTIONS = FRAY_DIRECTION_COUNT - FRAY_UP_LEFT,
    BLOWS = FRAY_STYLE_COUNT * DIRECTIONS,
    MOST_OPEN = 16,
};

/* Blows are numbered from 0 for the predictor. */
static inline int32_t fr_blow_number(FrayBlow blow)
{
    return (int32_t)blow.style * DIRECTIONS + (int32_t)blow.direction - FRAY_UP_LEFT;
}

static inline FrayBlow fr_numbered_blow(int32_t number)
{
    return (FrayBlow){(FrayStyle)(number / DIRECTIONS),
                      (FrayDirection)(FRAY_UP_LEFT + number % DIRECTIONS)};
}

typedef struct Fencer {
    int32_t story;                      /* a hash of the blows that it has made */
    uint8_t confidence;                 /* in its predictor */
    uint8_t open[FRAY_DIRECTION_COUNT]; /* how well each has worked for it, from 1 to MOST_OPEN */
} Fencer;

/* Allies whose predictors have the same settings form a school, which has one model of each side.
 * Only what `fencers` and `models` point to changes. */
typedef struct Duels {
    Fencer *fencers;      /* by unit; NULL if nobody has a directional attack */
    char *models;         /* by school and side */
    FrayUnitId *founders; /* by school: its first unit */
    int32_t schools;
    bool armed; /* some unit has a directional attack, or may get one */
} Duels;

bool fr_has_directional_attack(const FrayUnitDef *def, bool even_locked);

/* The first step: finds the schools. Returns false if memory runs out. */
bool fr_duels_plan(Duels *duels, Arena *arena, const FrayEncounter *encounter, bool armed_later);
/* A multiple of 4, and 0 if nobody has a directional attack. */
size_t fr_duels_size(const Duels *duels, const FrayEncounter *encounter);
void fr_duels_place(Duels *duels, const FrayEncounter *encounter, void *part);

/* FRAY_NONE for a unit with no predictor. */
int32_t fr_school_of(const Duels *duels, const FrayEncounter *encounter, FrayUnitId id);
FrayPredictor *fr_model(const Duels *duels, const FrayEncounter *encounter, int32_t school,
                        FraySideId of);

#endif
