/* The keys of triggers and objectives. */
#ifndef FRAY_FORMAT_SCRIPT_KEYS_H
#define FRAY_FORMAT_SCRIPT_KEYS_H

#include "format/keys.h"
#include "fray/encounter.h"

enum {
    MAX_OBJECTIVES = 2 * FRAY_MAX_UNITS,
    MAX_VARIABLES = 10000,     /* and as many words */
    MAX_SCRIPT_STEPS = 100000, /* actions and conditions, counting one for each unit that is set */
};

enum { TRIGGER_NAME, TRIGGER_WHEN, TRIGGER_IF, TRIGGER_AFTER, TRIGGER_REPEAT, TRIGGER_DO };

enum { AFTER_TRIGGER, AFTER_ROUNDS };

/* Any other key of `if` is a variable. */
enum { IF_ALIVE, IF_DEAD, IF_IN, IF_FIRED, IF_ROUND, IF_VARIABLES, IF_NOT, IF_ALL };

/* Any other key of `set` is a variable or a unit. */
enum { SET_VARIABLES, SET_UNITS, SET_AGGRESSION, SET_DIFFICULTY };

typedef enum DoKey {
    DO_SAY,
    DO_SPAWN,
    DO_SET,
    DO_ADD,
    DO_TERRAIN,
    DO_ALERT,
    DO_DAMAGE,
    DO_HEAL,
    DO_REMOVE,
    DO_WIN,
    DO_LOSE,
    DO_KEY_COUNT,
} DoKey;

/* Which units an action or a condition is about. Some have a key or two more. */
enum {
    WHO_UNIT,
    WHO_KIND,
    WHO_SIDE,
    WHO_ZONE,
    WHO_KEY_COUNT,
    WHO_AMOUNT = WHO_KEY_COUNT,
    WHO_COUNT = WHO_KEY_COUNT,
};

enum { SAY_TEXT, SAY_UNIT };

enum { SPAWN_ID = UNIT_KEY_COUNT, SPAWN_COUNT, SPAWN_LIMIT, SPAWN_ALERTED };

enum { RESHAPE_AT, RESHAPE_TO };

/* After one key for each FrayAim. */
enum { OBJECTIVE_TEXT = FRAY_PROTECT + 1 };

enum { REACH_ZONE, REACH_UNIT };
enum { HOLD_ZONE, HOLD_ROUNDS };

extern const Shape fr_trigger_shape, fr_objectives_shape;
/* What values of SHAPE_ANY are read as, once it is known which of their keys are variables. */
extern const Shape fr_after_shape, fr_if_shape, fr_set_shape;

#endif
