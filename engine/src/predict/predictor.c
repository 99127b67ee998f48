/* Blends the experts' forecasts by Bayes' rule, with a fixed share so that none is written off. */
#include "base/numbers.h"
#include "predict/draw.h"
#include "predict/experts.h"

#include <string.h>

enum {
    ALL_TRUST = 1 << 22,
    /* Each symbol deals out trust afresh. In thousandths: */
    EARNED = 700, /* by Bayes' rule; less than all, so that a fluke counts for less */
    SHARED = 3,   /* evenly, so that an expert can come back when habits change */
    KEPT = 1000 - EARNED - SHARED,
};

struct FrayPredictor {
    FrayPredictorSettings settings;
    int32_t symbols, experts;
    int32_t trust[MAX_EXPERTS]; /* shares of ALL_TRUST */
    Sequence sequence;
    Forecast forecasts[]; /* by rank */
};

const FrayPredictorSettings fray_default_predictor = {
    .order = FRAY_MAX_ORDER,
    .recent = 6,
    .recent_weight = 3,
    .pick = FRAY_PICK_LIKELIEST,
    .confidence = 70,
    .confidence_step = 5,
    .confidence_floor = 40,
    .confidence_ceiling = 95,
};

static bool within(int32_t value, int32_t least, int32_t most)
{
    return value >= least && value <= most;
}

static bool is_valid(const FrayPredictorSettings *settings, int32_t symbols)
{
    return within(symbols, 1, FRAY_MAX_SYMBOLS) && within(settings->order, 0, FRAY_MAX_ORDER) &&
           within(settings->recent, 0, FRAY_MAX_RECENT) &&
           within(settings->recent_weight, 1, FRAY_MAX_RECENT_WEIGHT) &&
           (settings->pick == FRAY_PICK_LIKELIEST || settings->pick == FRAY_PICK_WEIGHTED) &&
           within(settings->confidence, 0, 100) && within(settings->confidence_step, 0, 100) &&
           within(settings->confidence_floor, 0, 100) &&
           within(settings->confidence_ceiling, settings->confidence_floor, 100);
}

size_t fray_predictor_size(int32_t symbols)
{
    const size_t forecasts = (size_t)fr_clamp(symbols, 0, FRAY_MAX_SYMBOLS);
    return (sizeof(FrayPredictor) + forecasts * sizeof(Forecast) + 7) / 8 * 8;
}

FrayPredictor *fray_predictor_init(void *memory, const FrayPredictorSettings *settings,
                                   int32_t symbols)
{
    const FrayPredictorSettings chosen = settings ? *settings : fray_default_predictor;
    if (!memory || !is_valid(&chosen, symbols)) {
        return NULL;
    }
    FrayPredictor *predictor = memset(memory, 0, fray_predictor_size(symbols));
    predictor->settings = chosen;
    predictor->symbols = symbols;
    predictor->experts = fr_expert_count(&chosen);
    for (int32_t expert = 0; expert < predictor->experts; expert++) {
        predictor->trust[expert] = ALL_TRUST / predictor->experts;
    }
    return predictor;
}

FrayPredictor *fray_predictor_new(const FrayPredictorSettings *settings, int32_t symbols)
{
    void *memory = malloc(fray_predictor_size(symbols));
    if (!fray_predictor_init(memory, settings, symbols)) {
        free(memory);
        return NULL;
    }
    return memory;
}

void fray_predictor_free(FrayPredictor *predictor)
{
    free(predictor);
}

/* The chance of the symbol of this rank, out of ALL_TRUST times CERTAIN. */
static int64_t blend(const FrayPredictor *predictor, int32_t rank)
{
    int64_t chance = 0;
    for (int32_t expert = 0; expert < predictor->experts; expert++) {
        chance += (int64_t)predictor->trust[expert] * predictor->forecasts[rank].by[expert];
    }
    return chance;
}

static int32_t weight_of(const FrayPredictor *predictor, int32_t rank)
{
    return (int32_t)(blend(predictor, rank) / CERTAIN);
}

int32_t fray_predictor_weight(const FrayPredictor *predictor, int32_t symbol)
{
    const int32_t rank = within(symbol, 0, predictor->symbols - 1)
                             ? fr_sequence_rank(&predictor->sequence, symbol)
                             : FRAY_NONE;
    return rank == FRAY_NONE ? 0 : weight_of(predictor, rank);
}

static int32_t likeliest(const Sequence *sequence, const int32_t *weights)
{
    int32_t best = 0;
    for (int32_t rank = 1; rank < sequence->count; rank++) {
        const bool later = sequence->recency[rank] < sequence->recency[best];
        if (weights[rank] > weights[best] || (weights[rank] == weights[best] && later)) {
            best = rank;
        }
    }
    return best;
}

int32_t fray_predictor_guess(const FrayPredictor *predictor, uint32_t random)
{
    random *= UINT32_C(0x9e3779b9); /* so that the top bits vary even if the caller's don't */
    const Sequence *sequence = &predictor->sequence;
    if (sequence->count == 0) {
        return fr_scale_bits(random, predictor->symbols);
    }
    int32_t weights[FRAY_MAX_SYMBOLS] = {0};
    for (int32_t rank = 0; rank < sequence->count; rank++) {
        weights[rank] = weight_of(predictor, rank);
    }
    return sequence->seen[predictor->settings.pick == FRAY_PICK_WEIGHTED
                              ? fr_pick_weighted(random, weights, sequence->count)
                              : likeliest(sequence, weights)];
}

/* Moves trust toward the experts that gave most chance to the symbol that came. */
static void judge(FrayPredictor *predictor, int32_t rank)
{
    const int64_t chance = blend(predictor, rank);
    const int64_t even = ALL_TRUST / predictor->experts;
    for (int32_t expert = 0; expert < predictor->experts; expert++) {
        const int64_t trust = predictor->trust[expert];
        const int64_t earned = trust * predictor->forecasts[rank].by[expert] * ALL_TRUST / chance;
        predictor->trust[expert] =
            (int32_t)((KEPT * trust + EARNED * earned + SHARED * even) / 1000);
    }
}

bool fray_predictor_observe(FrayPredictor *predictor, int32_t symbol)
{
    if (!within(symbol, 0, predictor->symbols - 1)) {
        return false;
    }
    const int32_t rank = fr_sequence_rank(&predictor->sequence, symbol);
    if (rank != FRAY_NONE && predictor->experts > 1) {
        judge(predictor, rank);
    }
    fr_sequence_add(&predictor->sequence, symbol);
    fr_experts_forecast(&predictor->settings, &predictor->sequence, predictor->forecasts);
    return true;
}

static int32_t bounded(const FrayPredictorSettings *settings, int32_t confidence)
{
    return fr_clamp(confidence, settings->confidence_floor, settings->confidence_ceiling);
}

int32_t fray_confidence_at_start(const FrayPredictorSettings *settings)
{
    settings = settings ? settings : &fray_default_predictor;
    return bounded(settings, settings->confidence);
}

int32_t fray_confidence_after(const FrayPredictorSettings *settings, int32_t confidence,
                              bool correct)
{
    settings = settings ? settings : &fray_default_predictor;
    const int32_t step = correct ? settings->confidence_step : -settings->confidence_step;
    return bounded(settings, confidence + step);
}
