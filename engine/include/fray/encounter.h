/* An encounter: the map, sides and units that a battle starts from.
 *
 * It never changes once loaded, so any number of battles and threads may share it. */
#ifndef FRAY_ENCOUNTER_H
#define FRAY_ENCOUNTER_H

#include "fray/base.h"

/* Indices into FrayEncounter.terrains. */
typedef uint8_t FrayTerrainId;
enum {
    FRAY_VOID,
    FRAY_FLOOR,
    FRAY_WALL,
    FRAY_CRATE,
    FRAY_WATER,
    FRAY_PIT,
    FRAY_CLOSED_DOOR,
    FRAY_OPEN_DOOR,
    FRAY_BUILT_IN_TERRAINS,
};

typedef struct FrayTerrain {
    const char *name; /* "closed door" */
    char mark;        /* on the map */
    uint8_t cost;     /* multiplies the points of a step onto it; 0 blocks walking */
    uint8_t cover;
    bool blocks_sight;
} FrayTerrain;

extern const FrayTerrain fray_built_in_terrains[FRAY_BUILT_IN_TERRAINS];

/* The sum of `count` dice and `bonus`, never below 0. `3` is 0d0+3, and `[2, 4]` is 1d3+1. */
typedef struct FrayDice {
    int16_t count, sides;
    int32_t bonus;
} FrayDice;

int32_t fray_dice_min(FrayDice dice);
int32_t fray_dice_max(FrayDice dice);

typedef struct FrayAttack {
    const char *name;
    FrayDice amount;        /* of damage, or of healing */
    bool heals;             /* aimed at allies instead of foes */
    int32_t range;          /* tiles; 1 is melee */
    int32_t area;           /* tiles round the target; 0 is the target alone */
    int32_t accuracy, crit; /* percent */
    int32_t cost;           /* action points; 0 only with a cooldown, so that a turn must end */
    int32_t cooldown;       /* 1 is once a turn, 2 every other turn of its side */
    int32_t ready_in;       /* turns before its first use */
} FrayAttack;

/* How a chaser measures "nearest". */
typedef enum FrayMeasure { FRAY_BY_WALKING, FRAY_BY_STRAIGHT_LINE } FrayMeasure;

typedef struct FrayStats {
    int32_t max_hp;
    int32_t ap;          /* action points at the start of each turn */
    int32_t move, sight; /* tiles */
    int32_t armor, evasion;
} FrayStats;

typedef struct FrayBrain FrayBrain; /* see ai.h */

/* What a unit is in the middle of, for a position taken from a battle. `{0}` is a fresh start. */
typedef struct FrayUnderway {
    int32_t ap_spent; /* of the battle's first turn, so only for the first side */
    bool chasing;     /* it keeps to `target` */
    bool going_round; /* and to a way round the units in between */
    FrayUnitId target;
} FrayUnderway;

typedef struct FrayUnitDef {
    const char *id;         /* in orders and events: "K", "g2", "scout". One word. */
    const char *letter;     /* the one character that stands for it on a text board */
    const char *name;       /* for players: its `name`, else its kind, else its id */
    const char *kind;       /* NULL if it has none */
    const char *sprite;     /* its `sprite`, else its kind, else NULL */
    const FrayBrain *brain; /* NULL is the chaser */
    const FrayAttack *attacks;
    int16_t attack_count;
    FraySideId side;
    FrayTile at;
    int32_t hp; /* 0 is dead from the start */
    FrayStats stats;
    FrayMeasure distance;
    FrayZoneId goal; /* where it walks when it has nothing to attack, or FRAY_NONE */
    FrayUnderway underway;
} FrayUnitDef;

typedef enum FrayControl { FRAY_HUMAN, FRAY_AI } FrayControl;

typedef struct FraySide {
    const char *name;
    FrayControl control;
    FraySideId team; /* the first side of its team: equal for allies */
} FraySide;

/* A rectangle inside the map. */
typedef struct FrayZone {
    const char *name;
    FrayTile corner; /* top left */
    int16_t width, height;
} FrayZone;

static inline bool fray_zone_contains(const FrayZone *zone, FrayTile tile)
{
    return tile.x >= zone->corner.x && tile.x < zone->corner.x + zone->width &&
           tile.y >= zone->corner.y && tile.y < zone->corner.y + zone->height;
}

typedef struct FrayEncounter {
    const char *name;
    const char *description; /* "" if it has none */
    int16_t width, height;
    const FrayTerrainId *map; /* row by row */
    const FrayTerrain *terrains;
    const FraySide *sides;    /* in turn order */
    const FrayUnitDef *units; /* in unit order */
    const FrayZone *zones;
    int16_t terrain_count, side_count, unit_count, zone_count;
} FrayEncounter;

/* NULL, or `{0}`, is the defaults. */
typedef struct FrayLoadOptions {
    const char *const *overrides; /* each "KEY=VALUE", as after `--set` */
    size_t override_count;
    const FrayBrain *brains; /* names that `brain:` may use; must outlive the encounter */
    size_t brain_count;
} FrayLoadOptions;

/* Loads a YAML file, or the shipped encounter of that name if there is no such file.
 * Adds every error and warning to `problems`, which may be NULL. Returns NULL on any error. */
const FrayEncounter *fray_encounter_load(const char *path, const FrayLoadOptions *options,
                                         FrayDiagnostics *problems);
/* The same from a string. Paths in `use` start from the working directory. */
const FrayEncounter *fray_encounter_parse(const char *yaml, const FrayLoadOptions *options,
                                          FrayDiagnostics *problems);
/* Only reports the problems of an encounter, or of a library of kinds. False on any error. */
bool fray_check_file(const char *path, const FrayLoadOptions *options, FrayDiagnostics *problems);
/* Free its battles first. NULL is allowed. */
void fray_encounter_free(const FrayEncounter *encounter);

/* The names of the shipped encounters in alphabetical order, then NULL. */
const char *fray_shipped_encounter(size_t index);

/* Each returns FRAY_NONE if there is no such name. */
FrayUnitId fray_find_unit(const FrayEncounter *encounter, const char *id);
FraySideId fray_find_side(const FrayEncounter *encounter, const char *name);
FrayZoneId fray_find_zone(const FrayEncounter *encounter, const char *name);
FrayAttackId fray_find_attack(const FrayUnitDef *unit, const char *name);

#endif
