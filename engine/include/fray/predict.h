/* An N-gram model that guesses the next symbol of a sequence, over any alphabet. */
#ifndef FRAY_PREDICT_H
#define FRAY_PREDICT_H

#include "fray/base.h"

enum { FRAY_MAX_ORDER = 4, FRAY_MAX_RECENT = 100, FRAY_MAX_RECENT_WEIGHT = 100 };

typedef enum FrayPick { FRAY_PICK_LIKELIEST, FRAY_PICK_WEIGHTED } FrayPick;

typedef struct FrayPredictorSettings {
    int32_t order;         /* how many earlier symbols form the context */
    int32_t recent;        /* matches among the last this many symbols... */
    int32_t recent_weight; /* ...multiply a symbol's weight by this */
    FrayPick pick;
    int32_t confidence;                           /* percent, at the start */
    int32_t confidence_step;                      /* up after a right guess, down after a wrong */
    int32_t confidence_floor, confidence_ceiling; /* percent */
} FrayPredictorSettings;

extern const FrayPredictorSettings fray_default_predictor;

#endif
