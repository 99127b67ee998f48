/* Judging one run of a test: one seed, in one orientation. */
#ifndef FRAY_LAB_JUDGE_H
#define FRAY_LAB_JUDGE_H

#include "lab/play.h"

typedef struct Run {
    FrayBattle *battle;
    const FrayView *view;
    const FrayEncounter *encounter; /* turned */
    Turn turn;
    uint64_t seed;
    const Step *steps;
    size_t step_count;
    const char **new_boards; /* by step: rows that stand in for its `board`, or NULL */
    bool *had_play;          /* by step: set once a run begins it with something to play */
    Log log;                 /* of the latest step */
} Run;

#define NO_EVENT SIZE_MAX

typedef struct Failure {
    size_t step;
    Assertion assertion;
    size_t from;         /* of ASSERT_NEXT: the first event in the log that could have matched */
    size_t event;        /* in the log: the one that should not have happened, or NO_EVENT */
    size_t count;        /* of ASSERT_TIMES */
    FrayRefusal refusal; /* of ASSERT_LEGAL */
    bool never_fought;   /* an `ai` step gave up waiting for combat */
    bool never_waited;   /* a `wait` came in combat, or after the end */
} Failure;

/* Plays from the start. Returns false at the first failure, leaving the battle and the log as they
 * are after that step. If memory runs out, the log's arena says so. */
bool fr_judge_run(Run *run, Failure *failure);

/* The board as a test would have it: turned back to lie as the map was drawn. */
void fr_write_board_as_drawn(const Run *run, FrayText *out);
void fr_write_expected_board(const Run *run, size_t step, const Value *board, FrayText *out);

#endif
