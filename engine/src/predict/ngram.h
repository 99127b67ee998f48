/* Counting N-grams. There is no table: the history is short, and each count reads it through. */
#ifndef FRAY_PREDICT_NGRAM_H
#define FRAY_PREDICT_NGRAM_H

#include "fray/predict.h"

enum {
    LONGEST_CONTEXT = 7,               /* enough to tell apart the places in any cycle of 8 */
    ONE_MATCH = FRAY_PREDICTOR_MEMORY, /* what a match counts for until it fades */
};

typedef struct History {
    int32_t length;
    uint8_t codes[FRAY_PREDICTOR_MEMORY]; /* the newest first */
} History;

/* A match is an earlier place with the same context as now. It counts for what came next. */
typedef struct Query {
    int32_t order; /* up to LONGEST_CONTEXT */
    int32_t codes; /* above every code in the history */
    int32_t recent;
    bool fades; /* evenly, to nothing at the end of memory */
} Query;

typedef struct Matches {
    int32_t total;
    int32_t all[FRAY_MAX_SYMBOLS];    /* by code, in units of ONE_MATCH */
    int32_t recent[FRAY_MAX_SYMBOLS]; /* by code, how many */
} Matches;

void fr_history_add(History *history, int32_t code);
/* Fills in `by_order`, from 0 to the query's order. Returns the highest that has a match, or 0. */
int32_t fr_history_match(const History *history, Query query, Matches *by_order);

#endif
