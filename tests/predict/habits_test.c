/* The default predictor against a textbook trigram, on generated players of a three-way choice.
 * Their habits are of kinds that people show, but they are not people. Prints the figures. */
#include "base/numbers.h"
#include "base/random.h"
#include "fray/predict.h"
#include "support/suite.h"

#include <math.h>
#include <stdio.h>

enum { CHOICES = 3, MOVES = 300, PLAYERS = 150, SITUATIONS = CHOICES * CHOICES * CHOICES };

typedef enum Habit {
    FAVOURITE,   /* likes some moves */
    STEP,        /* likes to stay, or to go up or down */
    STEP_PAIR,   /* the same, by the step before */
    OUTCOME,     /* the same, by a win, loss or draw that the predictor never sees */
    FOLLOW_UP,   /* likes some moves after the last one */
    COMBINATION, /* or after the last two */
    HABIT_COUNT,
} Habit;

typedef struct Kind {
    const char *name;
    double strength[HABIT_COUNT]; /* the spread of each liking, in log odds */
    double boredom;               /* with a move that it has made lately; below 0 is inertia */
    int32_t whim;                 /* one liking is drawn afresh in this many moves; 0 is never */
} Kind;

static const Kind kinds[] = {
    {"a little of everything", {.25, .25, .25, .25, .12, .12}, .25, 150},
    {"answers wins and losses", {.3, .3, 0, .5, 0, 0}, -.15, 100},
    {"fixed combinations", {.2, .15, 0, 0, .25, .42}, 0, 0},
    {"avoids repeats", {.15, .25, 0, 0, 0, 0}, .75, 0},
    {"patterns of steps", {.12, .25, .48, 0, 0, 0}, 0, 300},
    {"drifting", {.58, .45, 0, 0, 0, 0}, 0, 30},
};

typedef struct Player {
    const Kind *kind;
    Random random;
    double zeal; /* scales every habit: many players are nearly random, and a few are very plain */
    double likes[HABIT_COUNT][SITUATIONS];
    double stale[CHOICES];
    int32_t last, before;
} Player;

static double uniform(Random *random)
{
    return (fr_random_below(random, INT32_MAX) + .5) / INT32_MAX;
}

static double normal(Random *random)
{
    const double radius = sqrt(-2 * log(uniform(random)));
    return radius * cos(2 * M_PI * uniform(random));
}

/* Draws each liking afresh, one time in `odds`. */
static void change_likes(Player *player, int32_t odds)
{
    for (int32_t habit = 0; habit < HABIT_COUNT; habit++) {
        const double strength = player->kind->strength[habit];
        for (int32_t i = 0; strength > 0 && i < SITUATIONS; i++) {
            if (fr_random_below(&player->random, odds) == 0) {
                player->likes[habit][i] = strength * normal(&player->random);
            }
        }
    }
}

static double appeal(const Player *player, int32_t move, int32_t outcome)
{
    const int32_t step = (move - player->last + CHOICES) % CHOICES;
    const int32_t last_step = (player->last - player->before + CHOICES) % CHOICES;
    const int32_t situations[HABIT_COUNT] = {
        [FAVOURITE] = move,
        [STEP] = step,
        [STEP_PAIR] = last_step * CHOICES + step,
        [OUTCOME] = outcome * CHOICES + step,
        [FOLLOW_UP] = player->last * CHOICES + move,
        [COMBINATION] = (player->before * CHOICES + player->last) * CHOICES + move,
    };
    double sum = -player->kind->boredom * player->stale[move];
    for (int32_t habit = 0; habit < HABIT_COUNT; habit++) {
        sum += player->likes[habit][situations[habit]];
    }
    return exp(player->zeal * sum);
}

static int32_t next_move(Player *player)
{
    const int32_t outcome = fr_random_below(&player->random, CHOICES);
    int32_t chosen = 0;
    double total = 0;
    for (int32_t move = 0; move < CHOICES; move++) {
        const double weight = appeal(player, move, outcome);
        total += weight;
        chosen = uniform(&player->random) * total < weight ? move : chosen;
        player->stale[move] *= .7;
    }
    player->stale[chosen]++;
    player->before = player->last;
    player->last = chosen;
    if (player->kind->whim > 0) {
        change_likes(player, player->kind->whim);
    }
    return chosen;
}

/* Percent of the moves of all players of a kind. */
static double guessed(const Kind *kind, const FrayPredictorSettings *settings)
{
    int32_t right = 0;
    for (int32_t i = 0; i < PLAYERS; i++) {
        Player player = {.kind = kind};
        player.random = fr_random_seeded((uint64_t)((kind - kinds) * PLAYERS + i));
        player.zeal = 1.13 * exp(.55 * normal(&player.random));
        change_likes(&player, 1);
        FrayPredictor *predictor = fray_predictor_new(settings, CHOICES);
        for (int32_t turn = 0; turn < MOVES; turn++) {
            const int32_t guess = fray_predictor_guess(predictor, 0);
            const int32_t move = next_move(&player);
            right += guess == move;
            fray_predictor_observe(predictor, move);
        }
        fray_predictor_free(predictor);
    }
    return 100. * right / (PLAYERS * MOVES);
}

START_TEST(the_defaults_beat_a_trigram)
{
    const FrayPredictorSettings trigram = {.order = 2, .recent_weight = 1};
    const size_t count = FR_COUNT(kinds);
    double gain = 0;
    for (size_t i = 0; i < count; i++) {
        const double plain = guessed(&kinds[i], &trigram);
        const double blended = guessed(&kinds[i], NULL);
        printf("%-24s trigram %.1f%%, default %.1f%%\n", kinds[i].name, plain, blended);
        /* A trigram is the very model of fixed combinations, and finding that out has a cost. */
        ck_assert_double_gt(blended, plain - (kinds[i].strength[COMBINATION] > .4 ? 1 : 0));
        gain += (blended - plain) / (double)count;
    }
    printf("mean gain %.1f points\n", gain);
    (void)fflush(stdout);
    ck_assert_double_gt(gain, 1);
}

RUN_TESTS(the_defaults_beat_a_trigram)
