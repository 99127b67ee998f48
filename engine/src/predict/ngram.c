#include "predict/ngram.h"

#include "base/numbers.h"

#include <string.h>

void fr_history_add(History *history, int32_t code)
{
    history->length = fr_min(history->length + 1, FRAY_PREDICTOR_MEMORY);
    memmove(history->codes + 1, history->codes, (size_t)history->length - 1);
    history->codes[0] = (uint8_t)code;
}

/* How many of the codes before the one of this age equal the latest ones. */
static int32_t shared_context(const History *history, int32_t age, int32_t most)
{
    const uint8_t *then = history->codes + age + 1;
    const int32_t limit = fr_min(most, history->length - age - 1);
    int32_t length = 0;
    while (length < limit && then[length] == history->codes[length]) {
        length++;
    }
    return length;
}

static void clear(Matches *matches, int32_t codes)
{
    matches->total = 0;
    memset(matches->all, 0, (size_t)codes * sizeof *matches->all);
    memset(matches->recent, 0, (size_t)codes * sizeof *matches->recent);
}

int32_t fr_history_match(const History *history, Query query, Matches *by_order)
{
    for (int32_t order = 0; order <= query.order; order++) {
        clear(&by_order[order], query.codes);
    }
    int32_t longest = 0;
    for (int32_t age = 0; age < history->length; age++) {
        const uint8_t code = history->codes[age];
        const int32_t worth = query.fades ? ONE_MATCH - age : ONE_MATCH;
        const int32_t shared = shared_context(history, age, query.order);
        for (int32_t order = 0; order <= shared; order++) {
            by_order[order].total += worth;
            by_order[order].all[code] += worth;
            by_order[order].recent[code] += age < query.recent;
        }
        longest = fr_max(longest, shared);
    }
    return longest;
}
