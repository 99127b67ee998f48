#include "predict/experts.h"

/* How many matches it takes to outweigh what a shorter context says. People are noisy, so most
 * experts are slow to believe. The one for the longest context is quick, and catches drills. */
enum { DOUBT = 16 * ONE_MATCH, LONGEST_DOUBT = ONE_MATCH / 8 };

/* Where the experts hand in their forecasts, one after another. */
typedef struct Panel {
    const FrayPredictorSettings *settings;
    const Sequence *sequence;
    Forecast *forecasts;
    int32_t next;
} Panel;

static bool is_textbook(const FrayPredictorSettings *settings)
{
    return settings->recent == 0 || settings->recent_weight == 1;
}

int32_t fr_expert_count(const FrayPredictorSettings *settings)
{
    return is_textbook(settings) ? 1 : 2 * (SPELLING_COUNT * settings->order + 1) + 1;
}

/* Takes weights by code, on any scale. Rounding up keeps whatever is possible above 0. */
static void hand_in(Panel *panel, Spelling spelling, const int32_t *weights)
{
    const int32_t count = panel->sequence->count;
    int64_t total = 0;
    for (int32_t code = 0; code < count; code++) {
        total += weights[code];
    }
    for (int32_t rank = 0; rank < count; rank++) {
        const int64_t weight = weights[fr_sequence_code(panel->sequence, spelling, rank)];
        panel->forecasts[rank].by[panel->next] = (uint16_t)((weight * CERTAIN + total - 1) / total);
    }
    panel->next++;
}

/* Moves chances toward what the matches show, the further the more there are: with none, an order
 * falls back wholly on the one below. */
static void refine(int32_t *chances, int32_t count, const Matches *matches, int64_t doubt)
{
    for (int32_t code = 0; code < count; code++) {
        const int64_t evidence = (int64_t)matches->all[code] * CERTAIN + doubt * chances[code];
        chances[code] = 1 + (int32_t)(evidence / (matches->total + doubt));
    }
}

/* One recent match multiplies a weight by `recent_weight`, and each other adds as much again. */
static void hand_in_recent(Panel *panel, Spelling spelling, const int32_t *chances,
                           const Matches *matches)
{
    const int32_t extra = panel->settings->recent_weight - 1;
    int32_t weights[FRAY_MAX_SYMBOLS];
    for (int32_t code = 0; code < panel->sequence->count; code++) {
        weights[code] = chances[code] * (1 + extra * matches->recent[code]);
    }
    hand_in(panel, spelling, weights);
}

static void consult(Panel *panel, Spelling spelling)
{
    const int32_t count = panel->sequence->count;
    const int32_t top = panel->settings->order - (spelling != BY_SYMBOL);
    const Query query = {
        .order = top == FRAY_MAX_ORDER ? LONGEST_CONTEXT : top,
        .codes = count,
        .recent = panel->settings->recent,
        .fades = true,
    };
    Matches matches[LONGEST_CONTEXT + 1];
    const int32_t longest = fr_history_match(&panel->sequence->spelt[spelling], query, matches);

    int32_t chances[FRAY_MAX_SYMBOLS] = {0};
    for (int32_t code = 0; code < count; code++) {
        chances[code] = CERTAIN / count;
    }
    for (int32_t order = 0; order <= top; order++) {
        refine(chances, count, &matches[order], DOUBT);
        hand_in(panel, spelling, chances);
        hand_in_recent(panel, spelling, chances, &matches[order]);
    }
    if (spelling == BY_SYMBOL) {
        refine(chances, count, &matches[longest], LONGEST_DOUBT);
        hand_in_recent(panel, spelling, chances, &matches[longest]);
    }
}

static void consult_textbook(Panel *panel)
{
    const Query query = {.order = panel->settings->order, .codes = panel->sequence->count};
    Matches matches[FRAY_MAX_ORDER + 1];
    const int32_t longest = fr_history_match(&panel->sequence->spelt[BY_SYMBOL], query, matches);
    hand_in(panel, BY_SYMBOL, matches[longest].all);
}

void fr_experts_forecast(const FrayPredictorSettings *settings, const Sequence *sequence,
                         Forecast *forecasts)
{
    Panel panel = {settings, sequence, forecasts, 0};
    if (is_textbook(settings)) {
        consult_textbook(&panel);
        return;
    }
    consult(&panel, BY_SYMBOL);
    if (settings->order > 0) {
        consult(&panel, BY_STEP);
        consult(&panel, BY_RECENCY);
    }
}
