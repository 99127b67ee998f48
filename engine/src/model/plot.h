/* The part of a battle's state that only triggers and objectives need. */
#ifndef FRAY_MODEL_PLOT_H
#define FRAY_MODEL_PLOT_H

#include "fray/view.h"
#include "model/script.h"

typedef struct Firing {
    int32_t times;
    int32_t round; /* of the event that last set it off */
    /* The last generations of the latest cascade in which it fired, and in which its events set a
     * trigger off; or 0. */
    int32_t fired_in, echoed_in;
} Firing;

/* The events that one order or tick led to, in generations from 1: first its own, then what those
 * set off, and so on. */
typedef struct Cascade {
    int32_t tick, generation;
    int32_t indirect_in; /* the last generation in which it was unclear whose event set one off */
    int32_t source;      /* the trigger whose events are being followed, or FRAY_NONE */
    size_t start, generation_end; /* in the log */
    size_t innocent;              /* events that would be there however soon it ended */
    bool has_fired;
} Cascade;

/* Hashes of what triggers have changed, by which a workspace knows if it is stale. */
typedef struct Editions {
    uint64_t terrain; /* 0 whenever costs and cover are as the encounter has them */
    uint64_t cast;
} Editions;

/* Only what these point to changes. */
typedef struct Plot {
    Editions *editions;
    int32_t *variables;
    Firing *firings;          /* by trigger */
    FrayProgress *objectives; /* by objective */
    FrayUnitDef *cast;        /* each unit as it is now; NULL if no trigger changes any */
    FrayAttack *attacks;      /* of the cast, as `ready_rounds` */
} Plot;

/* The most that an encounter's triggers can ask for, so that room can be made at the start. */
typedef struct Scope {
    int32_t ap, move; /* of any unit; `move` takes in dodges */
    int32_t tiles;    /* whose terrain may change */
    uint32_t costs;   /* a bit for each that they may get */
    bool arms;        /* some trigger makes an attack directional */
    bool recasts;     /* some trigger changes units or limits */
} Scope;

Scope fr_scope_of(const FrayEncounter *encounter);

/* Overwrites the fields of a unit, and of its `attacks`, which may be NULL to leave those alone. */
void fr_apply_changes(const Action *action, FrayUnitDef *def, FrayAttack *attacks);

/* Copies one unit's definition into a cast. `first_attack` is its place in `attacks`. */
void fr_plot_copy_role(const Plot *plot, FrayUnitId id, int32_t first_attack,
                       const FrayUnitDef *def);

/* Points each of the cast at its own attacks, as the block may have come from another battle. */
void fr_plot_link_attacks(const Plot *plot, int32_t unit_count);

#endif
