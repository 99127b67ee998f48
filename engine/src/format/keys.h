/* The keys of encounters and libraries. */
#ifndef FRAY_FORMAT_KEYS_H
#define FRAY_FORMAT_KEYS_H

#include "format/shape.h"

enum {
    FORMAT_VERSION = 1,
    MAX_ZONES = 10000,
    MAX_TERRAINS = 94,   /* one for each mark that ASCII has */
    MAX_LIBRARIES = 64,  /* that one file draws on, directly or not */
    MAX_KIND_DEPTH = 32, /* of kinds built on kinds, and of presets on presets */
};

/* A library has the first few of an encounter's keys. */
enum {
    TOP_FRAY,
    TOP_NAME,
    TOP_DESCRIPTION,
    TOP_USE,
    TOP_KINDS,
    TOP_PRESETS,
    TOP_TERRAIN,
    LIBRARY_KEY_COUNT,
    TOP_MAP = LIBRARY_KEY_COUNT,
    TOP_SIDES,
    TOP_UNITS,
    TOP_ZONES,
    TOP_AGGRESSION,
    TOP_DIFFICULTY,
    TOP_FOG,
    TOP_START,
    TOP_CALM_ROUNDS,
    TOP_DUEL,
    TOP_BRIEFING,
    TOP_VARIABLES,
    TOP_TRIGGERS,
    TOP_OBJECTIVES,
    TOP_VICTORY,
    ENCOUNTER_KEY_COUNT,
};

enum { START_COMBAT, START_EXPLORE };

enum { VICTORY_LAST_STANDING, VICTORY_OBJECTIVES };

enum {
    TERRAIN_NAME,
    TERRAIN_MARK,
    TERRAIN_LIKE,
    TERRAIN_COST,
    TERRAIN_BLOCKED,
    TERRAIN_COVER,
    TERRAIN_BLOCKS_SIGHT,
    TERRAIN_DEADLY,
    TERRAIN_SPRITE,
};

enum { SIDE_CONTROL, SIDE_TEAM, SIDE_KEY_COUNT };

/* Kinds have the same keys as units. */
enum {
    UNIT_KIND,
    UNIT_SIDE,
    UNIT_AT,
    UNIT_NAME,
    UNIT_SPRITE,
    UNIT_HP,
    UNIT_MAX_HP,
    UNIT_AP,
    UNIT_MOVE,
    UNIT_SIGHT,
    UNIT_ARMOR,
    UNIT_EVASION,
    UNIT_ATTACKS,
    UNIT_BRAIN,
    UNIT_DISTANCE,
    UNIT_GOAL,
    UNIT_DODGE,
    UNIT_OVERWATCH,
    UNIT_COUNTER,
    UNIT_IMMUNE,
    UNIT_WEIGHT,
    UNIT_REST,
    UNIT_REST_FLUCTUATION,
    UNIT_CAPTAIN,
    UNIT_IGNORES_TOKENS,
    UNIT_AGGRESSION,
    UNIT_GROUP,
    UNIT_NOTICE,
    UNIT_SPEED,
    UNIT_WANDER,
    UNIT_PATROL,
    UNIT_PAUSE,
    UNIT_PREDICTOR,
    UNIT_AP_SPENT,
    UNIT_CHASING,
    UNIT_GOING_ROUND,
    UNIT_STUNNED,
    UNIT_RESTING,
    UNIT_COOLING,
    UNIT_WATCHING,
    UNIT_GUARD,
    UNIT_ENGAGED,
    UNIT_KEY_COUNT,
};

enum {
    ATTACK_NAME,
    ATTACK_RANGE,
    ATTACK_DAMAGE,
    ATTACK_HEAL,
    ATTACK_ACCURACY,
    ATTACK_CRIT,
    ATTACK_COST,
    ATTACK_COOLDOWN,
    ATTACK_AREA,
    ATTACK_READY_IN,
    ATTACK_STUN,
    ATTACK_PUSH,
    ATTACK_PULL,
    ATTACK_IMPACT,
    ATTACK_VALUE,
    ATTACK_POOL,
    ATTACK_WINDUP,
    ATTACK_DIRECTIONAL,
    ATTACK_KEY_COUNT,
};

enum {
    AGGRESSION_PRESET,
    AGGRESSION_MAX_ATTACKERS,
    AGGRESSION_MAX_VALUE,
    AGGRESSION_RECOVERY,
    AGGRESSION_LOOKAHEAD,
    AGGRESSION_PATIENCE,
    AGGRESSION_STEAL,
    AGGRESSION_STEAL_MARGIN,
    AGGRESSION_CAPACITY,
    AGGRESSION_ROTATE,
    AGGRESSION_DANGER_RADIUS,
    AGGRESSION_POOLS,
    AGGRESSION_KEY_COUNT,
};

enum { CAPTAIN_RADIUS, CAPTAIN_REST };

enum { WANDER_RADIUS, WANDER_PAUSE };

enum {
    PREDICTOR_ORDER,
    PREDICTOR_RECENT,
    PREDICTOR_RECENT_WEIGHT,
    PREDICTOR_PICK,
    PREDICTOR_CONFIDENCE
};

enum { CONFIDENCE_START, CONFIDENCE_STEP, CONFIDENCE_FLOOR, CONFIDENCE_CEILING };

enum {
    DUEL_HIGH_DAMAGE,
    DUEL_HIGH_ACCURACY,
    DUEL_LOW_DAMAGE,
    DUEL_LOW_ACCURACY,
    DUEL_THRUST_PIERCE,
    DUEL_STRONG_COST,
    DUEL_STRONG_DAMAGE,
    DUEL_STRONG_PARRIED,
    DUEL_FEINT_DAMAGE,
    DUEL_FEINT_STUN,
};

enum {
    ENGAGED_TARGET,
    ENGAGED_ATTACK,
    ENGAGED_CLAIM,
    ENGAGED_SLOT,
    ENGAGED_PLACE,
    ENGAGED_USED_VALUE,
    ENGAGED_ROBBED,
    ENGAGED_STEPPING_BACK,
};

/* What an attack with no `name` is called. */
#define DEFAULT_ATTACK_NAME "attack"

extern const Shape fr_library_shape, fr_encounter_shape;
extern const Shape fr_side_shape, fr_unit_shape, fr_attack_shape;
extern const Shape fr_preset_shape, fr_pool_shape;

/* Words for FrayClaimState, FraySeatState and the bits of FrayImmunity, ending with NULL. */
extern const char *const fr_claim_words[], *const fr_seat_words[], *const fr_immunity_words[];

#endif
