#include "base/numbers.h"
#include "base/random.h"
#include "fray/predict.h"
#include "support/suite.h"

#include <string.h>

enum { SYMBOLS = 27, LONGEST_CYCLE = 8 };

typedef struct Cycle {
    int32_t length;
    int32_t symbols[LONGEST_CYCLE];
} Cycle;

static FrayPredictorSettings textbook(int32_t order)
{
    FrayPredictorSettings settings = fray_default_predictor;
    settings.order = order;
    settings.recent_weight = 1;
    return settings;
}

/* Returns whether the symbol was guessed. */
static bool play(FrayPredictor *predictor, int32_t symbol)
{
    const bool guessed = fray_predictor_guess(predictor, 0) == symbol;
    fray_predictor_observe(predictor, symbol);
    return guessed;
}

/* Returns how many symbols were guessed. */
static int32_t repeat(FrayPredictor *predictor, const Cycle *cycle, int32_t times)
{
    int32_t guessed = 0;
    for (int32_t i = 0; i < times * cycle->length; i++) {
        guessed += play(predictor, cycle->symbols[i % cycle->length]);
    }
    return guessed;
}

/* After letters from `a`. */
static FrayPredictor *taught(FrayPredictorSettings settings, const char *letters)
{
    FrayPredictor *predictor = fray_predictor_new(&settings, SYMBOLS);
    for (; *letters; letters++) {
        play(predictor, *letters - 'a');
    }
    return predictor;
}

static int32_t letter_after(FrayPredictorSettings settings, const char *letters)
{
    FrayPredictor *predictor = taught(settings, letters);
    const int32_t guess = fray_predictor_guess(predictor, 0);
    fray_predictor_free(predictor);
    return 'a' + guess;
}

static bool is_learnt_in_three_repeats(const Cycle *cycle)
{
    FrayPredictor *predictor = fray_predictor_new(NULL, SYMBOLS);
    repeat(predictor, cycle, 3);
    const int32_t guessed = repeat(predictor, cycle, 10);
    fray_predictor_free(predictor);
    return 100 * guessed >= 95 * 10 * cycle->length;
}

/* Few symbols make the hardest cycles, such as aaaaaaab. */
START_TEST(every_cycle_of_three_symbols_is_learnt_in_three_repeats)
{
    for (int32_t length = 1, count = 1; length <= LONGEST_CYCLE; length++, count *= 3) {
        for (int32_t number = 0; number < count; number++) {
            Cycle cycle = {.length = length};
            for (int32_t i = 1, digits = number; i < length; i++, digits /= 3) {
                cycle.symbols[i] = digits % 3;
            }
            REQUIRE(is_learnt_in_three_repeats(&cycle), "cycle %d of length %d", number, length);
        }
    }
}

START_TEST(cycles_of_any_symbols_are_learnt_in_three_repeats)
{
    Random random = fr_random_seeded(1);
    for (int32_t trial = 0; trial < 400; trial++) {
        Cycle cycle = {.length = 1 + trial % LONGEST_CYCLE};
        for (int32_t i = 0; i < cycle.length; i++) {
            cycle.symbols[i] = fr_random_below(&random, SYMBOLS);
        }
        REQUIRE(is_learnt_in_three_repeats(&cycle), "trial %d", trial);
    }
}

/* How many repeats of a new habit it takes before one is guessed in full. */
static int32_t repeats_to_relearn(FrayPredictorSettings settings, const Cycle habits[2],
                                  int32_t practice)
{
    FrayPredictor *predictor = fray_predictor_new(&settings, SYMBOLS);
    repeat(predictor, &habits[0], practice);
    int32_t repeats = 0;
    while (repeats < 1000 && repeat(predictor, &habits[1], 1) < habits[1].length) {
        repeats++;
    }
    fray_predictor_free(predictor);
    return repeats;
}

/* In each change, a context that the model knows comes to be followed by something else. */
START_TEST(a_changed_habit_is_picked_up_twice_as_fast_as_by_plain_counts)
{
    static const struct {
        int32_t order;
        Cycle habits[2];
    } changes[] = {
        {0, {{1, {0}}, {1, {1}}}},
        {1, {{2, {0, 1}}, {2, {0, 2}}}},
        {1, {{3, {0, 1, 2}}, {3, {0, 2, 1}}}},
        {2, {{3, {0, 1, 2}}, {3, {0, 1, 3}}}},
        {2, {{3, {0, 0, 1}}, {3, {0, 0, 2}}}},
        {4, {{5, {0, 1, 2, 3, 4}}, {5, {0, 1, 2, 3, 5}}}},
    };
    for (size_t i = 0; i < FR_COUNT(changes); i++) {
        FrayPredictorSettings weighted = fray_default_predictor;
        weighted.order = changes[i].order;
        for (int32_t practice = 10; practice <= 80; practice *= 2) {
            const int32_t slow =
                repeats_to_relearn(textbook(weighted.order), changes[i].habits, practice);
            const int32_t fast = repeats_to_relearn(weighted, changes[i].habits, practice);
            REQUIRE(2 * fast <= slow, "change %zu after %d: %d and %d", i, practice, fast, slow);
        }
    }
}

START_TEST(random_play_is_guessed_at_chance)
{
    enum { EXPECTED = 2000, THREE_DEVIATIONS = 134 };
    for (int32_t symbols = 3; symbols <= SYMBOLS; symbols *= 3) {
        Random random = fr_random_seeded((uint64_t)symbols);
        FrayPredictor *predictor = fray_predictor_new(NULL, SYMBOLS);
        int32_t guessed = 0;
        for (int32_t i = 0; i < EXPECTED * symbols; i++) {
            guessed += play(predictor, fr_random_below(&random, symbols));
        }
        ck_assert_int_le(abs(guessed - EXPECTED), THREE_DEVIATIONS);
        fray_predictor_free(predictor);
    }
}

START_TEST(the_textbook_trigram_counts_and_falls_back)
{
    ck_assert_int_eq(letter_after(textbook(2), "abcabcabdxbexbexbeab"), 'c');
    ck_assert_int_eq(letter_after(textbook(2), "abcabcabdxbexbexbeyb"), 'e');
    ck_assert_int_eq(letter_after(textbook(2), "abcabcabdxbexbexbeyz"), 'b');
    ck_assert_int_eq(letter_after(textbook(1), "abcabcabdxbexbexbeab"), 'e');
    ck_assert_int_eq(letter_after(textbook(2), "abcabdab"), 'd');
}

START_TEST(a_recent_match_outweighs_older_ones)
{
    FrayPredictorSettings settings = textbook(0);
    settings.recent = 3;
    ck_assert_int_eq(letter_after(settings, "aaaaaaaabbb"), 'a');
    settings.recent_weight = 5;
    ck_assert_int_eq(letter_after(settings, "aaaaaaaabbb"), 'b');
    settings.recent = 11;
    ck_assert_int_eq(letter_after(settings, "aaaaaaaabbb"), 'a');
}

START_TEST(a_habit_of_repeating_carries_over_to_a_new_symbol)
{
    ck_assert_int_eq(letter_after(fray_default_predictor, "aaaaaabbbbbbccccccd"), 'd');
}

/* Each draw is made once with bits that are spread evenly over their range. */
static void check_draws(FrayPredictorSettings settings, const char *letters)
{
    enum { DRAWS = 1 << 12 };
    settings.pick = FRAY_PICK_WEIGHTED;
    FrayPredictor *predictor = taught(settings, letters);
    int32_t drawn[SYMBOLS] = {0};
    for (uint32_t i = 0; i < DRAWS; i++) {
        drawn[fray_predictor_guess(predictor, i << 20)]++;
    }
    int64_t total = 0;
    for (int32_t symbol = 0; symbol < SYMBOLS; symbol++) {
        total += fray_predictor_weight(predictor, symbol);
    }
    for (int32_t symbol = 0; symbol < SYMBOLS; symbol++) {
        const int64_t share = (int64_t)fray_predictor_weight(predictor, symbol) * DRAWS / total;
        ck_assert_int_le(llabs(drawn[symbol] - share), share > 0);
    }
    fray_predictor_free(predictor);
}

START_TEST(weighted_draws_match_the_weights)
{
    FrayPredictor *predictor = taught(textbook(0), "abacabaa");
    const int64_t once = fray_predictor_weight(predictor, 2);
    ck_assert_int_gt(once, 0);
    ck_assert_int_eq(fray_predictor_weight(predictor, 0), 5 * once);
    ck_assert_int_eq(fray_predictor_weight(predictor, 1), 2 * once);
    ck_assert_int_eq(fray_predictor_weight(predictor, 3), 0);
    fray_predictor_free(predictor);
    check_draws(textbook(0), "abacabaa");
    check_draws(textbook(2), "abcabcabdab");
    check_draws(fray_default_predictor, "thequickbrownfoxjumpsoverthelazydogth");
}

START_TEST(the_first_guess_is_any_symbol)
{
    FrayPredictor *predictor = fray_predictor_new(NULL, SYMBOLS);
    /* Numbers as small as the least that rand() may give are enough. */
    enum { DRAWS = 1 << 15 };
    int32_t drawn[SYMBOLS] = {0};
    for (uint32_t i = 0; i < DRAWS; i++) {
        drawn[fray_predictor_guess(predictor, i)]++;
    }
    for (int32_t symbol = 0; symbol < SYMBOLS; symbol++) {
        ck_assert_int_le(abs(drawn[symbol] - DRAWS / SYMBOLS), 3);
    }
    fray_predictor_free(predictor);
}

START_TEST(confidence_moves_by_steps_within_its_bounds)
{
    const FrayPredictorSettings settings = {
        .confidence = 100, .confidence_step = 7, .confidence_floor = 20, .confidence_ceiling = 80};
    int32_t confidence = fray_confidence_at_start(&settings);
    ck_assert_int_eq(confidence, 80);
    for (int32_t i = 1; i <= 12; i++) {
        confidence = fray_confidence_after(&settings, confidence, false);
        ck_assert_int_eq(confidence, i < 9 ? 80 - 7 * i : 20);
    }
    for (int32_t i = 1; i <= 12; i++) {
        confidence = fray_confidence_after(&settings, confidence, true);
        ck_assert_int_eq(confidence, i < 9 ? 20 + 7 * i : 80);
    }
}

START_TEST(a_copy_of_its_bytes_goes_on_alike)
{
    const size_t size = fray_predictor_size(SYMBOLS);
    ck_assert_uint_le(size, 4096);
    FrayPredictor *original = taught(fray_default_predictor, "abcab");
    void *copy = malloc(size);
    ck_assert_ptr_nonnull(copy);
    memcpy(copy, original, size);
    const Cycle cycle = {4, {2, 0, 7, 1}};
    ck_assert_int_eq(repeat(copy, &cycle, 300), repeat(original, &cycle, 300));
    ck_assert_mem_eq(copy, original, size);
    free(copy);
    fray_predictor_free(original);
}

START_TEST(the_largest_settings_still_learn_after_noise)
{
    FrayPredictorSettings settings = fray_default_predictor;
    settings.recent = FRAY_MAX_RECENT;
    settings.recent_weight = FRAY_MAX_RECENT_WEIGHT;
    FrayPredictor *predictor = fray_predictor_new(&settings, FRAY_MAX_SYMBOLS);
    Random random = fr_random_seeded(1);
    for (int32_t i = 0; i < 3000; i++) {
        play(predictor, fr_random_below(&random, FRAY_MAX_SYMBOLS));
    }
    const Cycle same = {1, {FRAY_MAX_SYMBOLS - 1}};
    repeat(predictor, &same, 5);
    ck_assert_int_eq(repeat(predictor, &same, 1000), 1000);
    fray_predictor_free(predictor);
}

START_TEST(numbers_out_of_range_are_refused)
{
    ck_assert_ptr_null(fray_predictor_new(NULL, 0));
    ck_assert_ptr_null(fray_predictor_new(NULL, FRAY_MAX_SYMBOLS + 1));
    FrayPredictorSettings settings = textbook(FRAY_MAX_ORDER + 1);
    ck_assert_ptr_null(fray_predictor_new(&settings, SYMBOLS));
    settings = fray_default_predictor;
    settings.confidence_floor = settings.confidence_ceiling + 1;
    ck_assert_ptr_null(fray_predictor_new(&settings, SYMBOLS));

    FrayPredictor *predictor = taught(fray_default_predictor, "a");
    ck_assert(!fray_predictor_observe(predictor, -1));
    ck_assert(!fray_predictor_observe(predictor, SYMBOLS));
    ck_assert_int_eq(fray_predictor_weight(predictor, FRAY_MAX_SYMBOLS), 0);
    fray_predictor_free(predictor);
}

RUN_TESTS(every_cycle_of_three_symbols_is_learnt_in_three_repeats,
          cycles_of_any_symbols_are_learnt_in_three_repeats,
          a_changed_habit_is_picked_up_twice_as_fast_as_by_plain_counts,
          random_play_is_guessed_at_chance, the_textbook_trigram_counts_and_falls_back,
          a_recent_match_outweighs_older_ones, a_habit_of_repeating_carries_over_to_a_new_symbol,
          weighted_draws_match_the_weights, the_first_guess_is_any_symbol,
          confidence_moves_by_steps_within_its_bounds, a_copy_of_its_bytes_goes_on_alike,
          the_largest_settings_still_learn_after_noise, numbers_out_of_range_are_refused)
