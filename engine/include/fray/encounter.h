/* An encounter: the map, sides and units that a battle starts from.
 *
 * It never changes once loaded, so any number of battles and threads may share it. */
#ifndef FRAY_ENCOUNTER_H
#define FRAY_ENCOUNTER_H

#include "fray/aggression.h"
#include "fray/predict.h"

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
    const char *name;   /* "closed door" */
    const char *sprite; /* an author's own PNG or SVG, as a path that can be opened; or NULL */
    char mark;          /* on the map */
    uint8_t cost;       /* multiplies the points of a step onto it; 0 blocks walking */
    uint8_t cover;
    bool blocks_sight;
    bool deadly; /* a unit that is forced onto it dies */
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
    int32_t range;          /* tiles; 1 is melee */
    int32_t area;           /* tiles round the target; 0 is the target alone */
    int32_t accuracy, crit; /* percent */
    int32_t cost;           /* action points; 0 only with a cooldown, so that a turn must end */
    int32_t cooldown;       /* 1 is once a turn, 2 every other turn of its side */
    int32_t ready_in;       /* turns before its first use */
    int32_t stun;           /* turns */
    int32_t push, pull;     /* tiles; at most one is above 0 */
    int32_t impact;         /* damage, past armour, when a wall or a unit stops that slide */
    int32_t value;          /* of the token that it needs */
    FrayPoolId pool;        /* into FrayEncounter.pools, or FRAY_NONE */
    bool heals;             /* aimed at allies instead of foes */
    bool windup;            /* it lands at the start of the unit's next turn */
    bool locked;      /* the unit lacks it, until a trigger gives it; or one has taken it away */
    bool directional; /* it is made as a FrayBlow */
} FrayAttack;

typedef enum FrayStyle { FRAY_QUICK, FRAY_STRONG, FRAY_FEINT, FRAY_STYLE_COUNT } FrayStyle;

/* In reading order on a 3 x 3 pad. */
typedef enum FrayDirection {
    FRAY_NO_DIRECTION,
    FRAY_UP_LEFT,
    FRAY_UP,
    FRAY_UP_RIGHT,
    FRAY_LEFT,
    FRAY_THRUST,
    FRAY_RIGHT,
    FRAY_DOWN_LEFT,
    FRAY_DOWN,
    FRAY_DOWN_RIGHT,
    FRAY_DIRECTION_COUNT,
} FrayDirection;

/* One of the 27 ways to make a directional attack. `{0}` is none. */
typedef struct FrayBlow {
    FrayStyle style;
    FrayDirection direction;
} FrayBlow;

/* As in files and orders: "feint", "up-left". FRAY_NO_DIRECTION is "none". */
const char *fray_style_name(FrayStyle style);
const char *fray_direction_name(FrayDirection direction);

/* What directions and styles do. */
typedef struct FrayDuelRules {
    int32_t high_damage;   /* percent of the roll, for the three `up` directions */
    int32_t high_accuracy; /* added; may be negative */
    int32_t low_damage;    /* the same for the three `down` ones */
    int32_t low_accuracy;
    int32_t thrust_pierce;  /* armour that a thrust ignores */
    int32_t strong_cost;    /* more action points */
    int32_t strong_damage;  /* percent */
    int32_t strong_parried; /* percent of that which gets through a parry */
    int32_t feint_damage;   /* percent */
    int32_t feint_stun;     /* turns, for a defender that bites */
} FrayDuelRules;

/* Who may crowd and hit one unit. It binds only sides with FRAY_AI control. */
typedef struct FrayAggression {
    FrayLimits limits;
    int32_t danger_radius; /* tiles of walking, at which units with no slot wait */
    bool off;              /* nothing is limited, and the rest means nothing */
} FrayAggression;

/* A limit, across all targets, on the units that hold tokens for attacks that name it. */
typedef struct FrayPool {
    const char *name;
    int32_t size;
} FrayPool;

/* Bits. */
typedef enum FrayImmunity {
    FRAY_IMMUNE_TO_STUN = 1,
    FRAY_IMMUNE_TO_PUSH = 2,
    FRAY_IMMUNE_TO_PULL = 4,
} FrayImmunity;

/* How often an AI side's unit attacks. */
typedef struct FrayPace {
    int32_t rest;           /* turns sat out after one in which it attacked */
    int32_t fluctuation;    /* give or take up to this many */
    int32_t captain_radius; /* tiles within which other allies get... */
    int32_t captain_rest;   /* ...this added to their rest: 0 or less. 0 is no captain */
} FrayPace;

/* What an AI side's unit does while the world runs in real time. It may wander or patrol. */
typedef struct FrayRoutine {
    const FrayTile *patrol; /* a loop of walkable tiles */
    int32_t patrol_length;
    int32_t radius;                  /* tiles; 0 if it doesn't wander */
    int32_t least_pause, most_pause; /* ticks, after each walk */
} FrayRoutine;

/* How a chaser measures "nearest". */
typedef enum FrayMeasure { FRAY_BY_WALKING, FRAY_BY_STRAIGHT_LINE } FrayMeasure;

typedef struct FrayStats {
    int32_t max_hp;
    int32_t ap;          /* action points at the start of each turn */
    int32_t move, sight; /* tiles */
    int32_t armor, evasion;
} FrayStats;

typedef struct FrayBrain FrayBrain; /* see ai.h */

/* What a unit has on one target, in a position taken from a battle. */
typedef struct FrayEngagement {
    FrayClaimState claim; /* FRAY_CLAIM_WINDING_UP is a wind-up, whether or not it needs a token */
    FrayUnitId target;    /* these two mean nothing if all else is zero */
    FrayAttackId attack;
    int32_t place;      /* in the queue, or else in the line for the ring: the least is first */
    int32_t used_value; /* of tokens used in the battle's first turn, so only for the first side */
    FraySeatState seat; /* a slot is the one that a claim would get */
    bool robbed;        /* it has lost a token to a thief, and has not attacked since */
    bool stepping_back; /* it has been rotated out of the ring */
} FrayEngagement;

/* What a unit is in the middle of, for a position taken from a battle. `{0}` is a fresh start. */
typedef struct FrayUnderway {
    int32_t ap_spent; /* of the battle's first turn, so only for the first side */
    bool chasing;     /* it keeps to `target` */
    bool going_round; /* and to a way round the units in between */
    FrayUnitId target;
    int32_t stunned, resting; /* turns that it will miss, from its first */
    int32_t cooling;          /* value, of tokens used against it */
    FrayEngagement engagement;
    FrayDirection guard;
    bool watching; /* it is on overwatch; not for the first side */
} FrayUnderway;

typedef struct FrayUnitDef {
    const char *id;      /* in orders and events: "K", "g2", "scout". One word. */
    const char *letter;  /* the one character that stands for it on a text board */
    const char *name;    /* for players: its `name`, else its kind, else its id */
    const char *kind;    /* NULL if it has none */
    const char *sprite;  /* its `sprite`, else its kind, else NULL */
    const char *picture; /* the path of its sprite, if that is an author's own PNG or SVG */
    const char *group;   /* alerted together with those of its team that share it; or NULL */

    const FrayBrain *brain;                 /* NULL is the chaser */
    const FrayPredictorSettings *predictor; /* NULL if it has none */
    const FrayAttack *attacks;
    FrayRoutine routine;
    int16_t attack_count;
    FraySideId side;
    FrayTile at;
    int32_t hp; /* 0 is dead from the start */
    FrayStats stats;
    FrayMeasure distance;
    int32_t dodge;   /* tiles */
    int32_t weight;  /* in a ring */
    int32_t notice;  /* tiles within which it notices a foe that it sees; at most its `sight` */
    int32_t speed;   /* tiles a second in real time, from 1 to 10 */
    uint32_t immune; /* FrayImmunity bits */
    FrayZoneId goal; /* where it walks when it has nothing to attack, or FRAY_NONE */
    bool overwatch, counter, ignores_tokens;
    bool reserve; /* it is not on the board until a trigger spawns it. These come last */
    FrayAggression aggression; /* for attacks against it: its own keys over the encounter's */
    FrayPace pace;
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

typedef enum FrayAim {
    FRAY_DEFEAT,  /* unit */
    FRAY_REACH,   /* zone; unit, or FRAY_NONE for any of the side's */
    FRAY_SURVIVE, /* rounds */
    FRAY_HOLD,    /* zone, rounds: in a row, each ending with the side in it and no foe */
    FRAY_PROTECT, /* unit: never met, and the side loses if it dies */
} FrayAim;

/* A side wins once it has met all of its objectives. One that is met stays met. */
typedef struct FrayObjective {
    const char *text; /* the author's words for it, or NULL */
    FrayAim aim;
    int32_t rounds;
    FraySideId side;
    FrayUnitId unit;
    FrayZoneId zone;
} FrayObjective;

typedef struct FrayTrigger {
    const char *name; /* its `name`, else "trigger 3" */
    FrayPlace place;
    const char *line; /* these two are for fray_diagnostics_quote */
    int32_t column_in_line;
} FrayTrigger;

typedef struct FrayScript FrayScript; /* what the triggers do */

typedef struct FrayEncounter {
    const char *name;
    const char *description;  /* "" if it has none */
    const char *briefing;     /* for players, before the battle; "" if it has none */
    const char *const *files; /* all that it was read from, and its pictures; NULL follows them */
    int16_t width, height;
    const FrayTerrainId *map; /* row by row */
    const FrayTerrain *terrains;
    const FraySide *sides;    /* in turn order */
    const FrayUnitDef *units; /* in unit order */
    const FrayZone *zones;
    const FrayPool *pools;
    const FrayObjective *objectives;
    const FrayTrigger *triggers;
    const char *const *variables; /* their names */
    const FrayScript *script;     /* NULL if it has no triggers */
    int16_t objective_count, trigger_count, variable_count;
    int16_t terrain_count, side_count, unit_count, zone_count, pool_count;
    int32_t calm_rounds; /* with no foe seen, after which exploring resumes */
    bool outlasts_foes;  /* `victory: objectives`: being the last team left wins nothing */
    bool fog;
    bool explores;             /* `start: explore`, and no two human sides are foes */
    FrayAggression aggression; /* what a unit with no settings of its own has */
    FrayDuelRules duel;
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
