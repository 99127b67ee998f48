/* The keys of encounters and libraries. */
#ifndef FRAY_FORMAT_KEYS_H
#define FRAY_FORMAT_KEYS_H

#include "format/shape.h"

enum {
    FORMAT_VERSION = 1,
    MAX_ZONES = 10000,
    MAX_LIBRARIES = 64,  /* that one file draws on, directly or not */
    MAX_KIND_DEPTH = 32, /* of kinds built on kinds */
};

/* A library has the first few of an encounter's keys. */
enum {
    TOP_FRAY,
    TOP_NAME,
    TOP_DESCRIPTION,
    TOP_USE,
    TOP_KINDS,
    LIBRARY_KEY_COUNT,
    TOP_MAP = LIBRARY_KEY_COUNT,
    TOP_SIDES,
    TOP_UNITS,
    TOP_ZONES,
    ENCOUNTER_KEY_COUNT,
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
    UNIT_AP_SPENT,
    UNIT_CHASING,
    UNIT_GOING_ROUND,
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
    ATTACK_KEY_COUNT,
};

/* What an attack with no `name` is called. */
#define DEFAULT_ATTACK_NAME "attack"

extern const Shape fr_library_shape, fr_encounter_shape;
extern const Shape fr_side_shape, fr_unit_shape, fr_attack_shape;

#endif
