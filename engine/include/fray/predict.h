/* An N-gram model that guesses the next symbol of a sequence, over any alphabet.
 *
 * This knows nothing of battles, and any game can use it alone:
 *
 *     const int32_t guess = fray_predictor_guess(predictor, random_bits);
 *     ...the player chooses...
 *     fray_predictor_observe(predictor, choice);
 *
 * It is asked before it is told, so it can't cheat. It has only integers, and gives the same
 * answers on every machine. docs/duels.md says how it works. */
#ifndef FRAY_PREDICT_H
#define FRAY_PREDICT_H

#include "fray/base.h"

enum {
    FRAY_MAX_SYMBOLS = 256,
    FRAY_MAX_ORDER = 4,
    FRAY_MAX_RECENT = 100,
    FRAY_MAX_RECENT_WEIGHT = 100,
    FRAY_PREDICTOR_MEMORY = 512, /* symbols; older ones are forgotten */
};

typedef enum FrayPick { FRAY_PICK_LIKELIEST, FRAY_PICK_WEIGHTED } FrayPick;

/* With a `recent` of 0 or a `recent_weight` of 1 nothing new counts for more than anything old, and
 * the model is the textbook N-gram. Otherwise it blends orders by how each has lately done. */
typedef struct FrayPredictorSettings {
    int32_t order;         /* how many earlier symbols form the context */
    int32_t recent;        /* a match among the last this many symbols... */
    int32_t recent_weight; /* ...multiplies a symbol's weight by this */
    FrayPick pick;
    int32_t confidence;                           /* percent, at the start */
    int32_t confidence_step;                      /* up after a right guess, down after a wrong */
    int32_t confidence_floor, confidence_ceiling; /* percent */
} FrayPredictorSettings;

extern const FrayPredictorSettings fray_default_predictor;

typedef struct FrayPredictor FrayPredictor;

/* Symbols are numbered from 0. NULL settings are the defaults, here and below; for your own,
 * start from fray_default_predictor. No later call allocates.
 * Returns NULL if memory runs out, or a number is out of range. */
FrayPredictor *fray_predictor_new(const FrayPredictorSettings *settings, int32_t symbols);
/* NULL is allowed. */
void fray_predictor_free(FrayPredictor *predictor);

/* The same in memory of your own, aligned as an int32_t. A predictor holds no pointers, so its
 * bytes may be copied, saved, compared and hashed. The size is a multiple of 8. */
size_t fray_predictor_size(int32_t symbols);
FrayPredictor *fray_predictor_init(void *memory, const FrayPredictorSettings *settings,
                                   int32_t symbols);

/* The symbol that it expects next: of equally likely ones, the last seen. `random` is any random
 * number, as from rand(). It matters only to FRAY_PICK_WEIGHTED, and before anything has been
 * observed. */
int32_t fray_predictor_guess(const FrayPredictor *predictor, uint32_t random);
/* The weight behind that guess, in proportion to the other symbols'. 0 if it was never seen. */
int32_t fray_predictor_weight(const FrayPredictor *predictor, int32_t symbol);
/* Tells it what came next. Returns false, and learns nothing, if there is no such symbol. */
bool fray_predictor_observe(FrayPredictor *predictor, int32_t symbol);

/* Confidence is the percent chance of acting on a guess. Its owner keeps it, so that many can share
 * one model. Both results lie between the floor and the ceiling. */
int32_t fray_confidence_at_start(const FrayPredictorSettings *settings);
int32_t fray_confidence_after(const FrayPredictorSettings *settings, int32_t confidence,
                              bool correct);

#endif
