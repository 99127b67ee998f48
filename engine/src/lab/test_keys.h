/* The keys of test files, which are an encounter's and a few more. */
#ifndef FRAY_LAB_TEST_KEYS_H
#define FRAY_LAB_TEST_KEYS_H

#include "format/keys.h"

/* A file has `tests` where each of its tests has `steps`. */
enum {
    TEST_SEEDS = ENCOUNTER_KEY_COUNT,
    TEST_MIRRORS,
    TEST_ENCOUNTER,
    SHARED_KEY_COUNT,
    FILE_TESTS = SHARED_KEY_COUNT,
    TEST_STEPS = SHARED_KEY_COUNT,
    TEST_KEY_COUNT,
};

enum {
    STEP_AI,
    STEP_TURNS,
    STEP_ORDERS,
    STEP_WAIT,
    STEP_REFUSED,
    STEP_EXPECT,
    STEP_NEVER,
    STEP_STATE,
    STEP_BOARD,
    STEP_KEY_COUNT,
};

typedef enum StateKey {
    STATE_AT,
    STATE_HP,
    STATE_AP,
    STATE_ALIVE,
    STATE_SIDE,
    STATE_STUNNED,
    STATE_RESTING,
    STATE_WINDING_UP,
    STATE_WATCHING,
    STATE_GUARD,
    STATE_TOKEN,
    STATE_QUEUED,
    STATE_SLOT,
    STATE_ATTACKERS,
    STATE_HELD,
    STATE_COOLING,
    STATE_RING,
    STATE_ALERTED,
    STATE_SEEN,
    STATE_KEY_COUNT,
} StateKey;

extern const Shape fr_test_file_shape, fr_state_shape;

#endif
