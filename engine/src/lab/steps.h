/* A test's steps, with their names resolved and their tiles turned for one orientation. */
#ifndef FRAY_LAB_STEPS_H
#define FRAY_LAB_STEPS_H

#include "lab/state.h"
#include "model/script.h"

typedef struct PlacedOrder {
    FrayOrder order;
    FrayPlace place;
} PlacedOrder;

typedef enum AssertionKind {
    ASSERT_LEGAL,   /* each of `orders`: made only to describe a failure */
    ASSERT_SETTLES, /* that triggers come to an end: likewise */
    ASSERT_NEXT,    /* an `expect` that must follow the one before */
    ASSERT_TIMES,   /* an `expect` that is counted */
    ASSERT_NEVER,
    ASSERT_STATE, /* one key of one unit */
    ASSERT_VARIABLE,
    ASSERT_BOARD,
    ASSERT_REFUSED,
} AssertionKind;

typedef struct Assertion {
    AssertionKind kind;
    FrayPlace place;
    union {
        struct {
            Pattern pattern;
            Wanted times;
            const EventField *distinct; /* or NULL to count events */
        };
        struct {
            FrayUnitId unit;
            StateKey key;
            Wanted wanted;
        };
        Proviso variable;
        const Value *board;
        FrayOrder order;
    };
} Assertion;

typedef struct Step {
    FraySideId ai; /* FRAY_NONE if it gives orders, or only looks */
    int32_t turns;
    int32_t wait; /* ticks, after the orders */
    FrayPlace place;
    PlacedOrder *orders;
    Assertion *assertions; /* in the order in which they are judged */
    size_t order_count, assertion_count;
} Step;

/* One step for each of the list, in the reader's arena. Good only if the reader hasn't failed. */
const Step *fr_read_steps(const PatternReader *context, const Value *list);
/* Whether the step asserts something, and all of it would hold if nothing happened. */
bool fr_asserts_only_absences(const Step *step);
/* Whether the list, whatever its other faults, surely has no assertion. */
bool fr_asserts_nothing(const Value *list);

#endif
