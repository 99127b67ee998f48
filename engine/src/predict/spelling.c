#include "predict/spelling.h"

#include <string.h>

int32_t fr_sequence_rank(const Sequence *sequence, int32_t symbol)
{
    const uint8_t *found = memchr(sequence->seen, symbol, (size_t)sequence->count);
    return found ? (int32_t)(found - sequence->seen) : FRAY_NONE;
}

int32_t fr_sequence_code(const Sequence *sequence, Spelling spelling, int32_t rank)
{
    if (spelling == BY_STEP) {
        const int32_t step = rank - sequence->spelt[BY_SYMBOL].codes[0];
        return step < 0 ? step + sequence->count : step;
    }
    return spelling == BY_RECENCY ? sequence->recency[rank] : rank;
}

static int32_t admit(Sequence *sequence, int32_t symbol)
{
    const int32_t rank = sequence->count++;
    sequence->seen[rank] = (uint8_t)symbol;
    sequence->recency[rank] = (uint8_t)rank;
    return rank;
}

static void move_to_front(Sequence *sequence, int32_t rank)
{
    const uint8_t was = sequence->recency[rank];
    for (int32_t other = 0; other < sequence->count; other++) {
        if (sequence->recency[other] < was) {
            sequence->recency[other]++;
        }
    }
    sequence->recency[rank] = 0;
}

void fr_sequence_add(Sequence *sequence, int32_t symbol)
{
    const int32_t known = fr_sequence_rank(sequence, symbol);
    const int32_t rank = known == FRAY_NONE ? admit(sequence, symbol) : known;
    /* The first symbol is relative to nothing. */
    if (sequence->spelt[BY_SYMBOL].length > 0) {
        fr_history_add(&sequence->spelt[BY_STEP], fr_sequence_code(sequence, BY_STEP, rank));
        fr_history_add(&sequence->spelt[BY_RECENCY], fr_sequence_code(sequence, BY_RECENCY, rank));
    }
    fr_history_add(&sequence->spelt[BY_SYMBOL], rank);
    move_to_front(sequence, rank);
}
