/* Three ways to write down one sequence. A habit that is spread thin in one is plain in another. */
#ifndef FRAY_PREDICT_SPELLING_H
#define FRAY_PREDICT_SPELLING_H

#include "predict/ngram.h"

typedef enum Spelling {
    BY_SYMBOL,
    BY_STEP,    /* places on from the symbol before, round those seen so far: "always the next" */
    BY_RECENCY, /* how many others have come since it last did: "again", "the one I've neglected" */
    SPELLING_COUNT,
} Spelling;

/* A symbol's rank is its place in `seen`, which is in order of first appearance. So every code is
 * below `count`, and nothing depends on how the alphabet is numbered. */
typedef struct Sequence {
    int32_t count;
    uint8_t seen[FRAY_MAX_SYMBOLS];
    uint8_t recency[FRAY_MAX_SYMBOLS]; /* by rank; 0 for the latest */
    History spelt[SPELLING_COUNT];
} Sequence;

/* FRAY_NONE if it has not been seen. */
int32_t fr_sequence_rank(const Sequence *sequence, int32_t symbol);
/* What would be written if the symbol of this rank came next. */
int32_t fr_sequence_code(const Sequence *sequence, Spelling spelling, int32_t rank);
void fr_sequence_add(Sequence *sequence, int32_t symbol);

#endif
