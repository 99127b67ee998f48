/* The predictor alone, playing rock, paper, scissors against someone who changes habit halfway. */
#include <fray/predict.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char hands[] = "RPS";

/* Prints each guess under the hand that came, in capitals if it was right. */
static void play(FrayPredictor *predictor, const char *moves)
{
    int right = 0;
    printf("played   %s\nguessed  ", moves);
    for (const char *move = moves; *move; move++) {
        /* The bits matter only to the very first guess, as it picks the likeliest. */
        const int32_t guess = fray_predictor_guess(predictor, 0);
        const int32_t hand = (int32_t)(strchr(hands, *move) - hands);
        fray_predictor_observe(predictor, hand);
        putchar((guess == hand ? hands : "rps")[guess]);
        right += guess == hand;
    }
    printf("  %d of %zu right\n\n", right, strlen(moves));
}

int main(void)
{
    FrayPredictor *predictor = fray_predictor_new(NULL, (int32_t)strlen(hands));
    if (!predictor) {
        return EXIT_FAILURE;
    }
    play(predictor, "RRPSRRPSRRPSRRPSRRPSRRPSRRPSRRPS");
    play(predictor, "SPSRSPSRSPSRSPSRSPSRSPSRSPSRSPSR");
    fray_predictor_free(predictor);
    return EXIT_SUCCESS;
}
