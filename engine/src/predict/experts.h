/* The N-gram models that a predictor consults: one for each spelling and order, the same again with
 * recent matches weighted, and one that goes by the longest context seen before. */
#ifndef FRAY_PREDICT_EXPERTS_H
#define FRAY_PREDICT_EXPERTS_H

#include "predict/spelling.h"

enum {
    /* A relative spelling has one order fewer: its codes already depend on the symbol before. */
    MAX_EXPERTS = 2 * (SPELLING_COUNT * FRAY_MAX_ORDER + 1) + 1,
    CERTAIN = 1 << 15,
};

/* The chance, out of CERTAIN, that each expert gives one symbol of coming next. */
typedef struct Forecast {
    uint16_t by[MAX_EXPERTS];
} Forecast;

/* 1 for the textbook N-gram. */
int32_t fr_expert_count(const FrayPredictorSettings *settings);
/* Fills in a forecast for each symbol seen, by rank. There must be one. */
void fr_experts_forecast(const FrayPredictorSettings *settings, const Sequence *sequence,
                         Forecast *forecasts);

#endif
