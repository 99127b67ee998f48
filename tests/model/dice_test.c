#include "model/dice.h"
#include "support/suite.h"

/* Counts the ways for `count` more dice to show `least` or more. */
static int64_t count_ways(int32_t count, int32_t sides, int32_t least)
{
    int64_t ways = count == 0 && least <= 0;
    for (int32_t face = 1; count > 0 && face <= sides; face++) {
        ways += count_ways(count - 1, sides, least - face);
    }
    return ways;
}

START_TEST(chances_equal_a_count_of_every_roll)
{
    for (int16_t count = 1; count <= 4; count++) {
        for (int16_t sides = 1; sides <= 7; sides++) {
            const FrayDice dice = {count, sides, -2};
            for (int32_t least = 1; least <= count * sides; least++) {
                const int64_t exact = count_ways(count, sides, least + 2) * DICE_CERTAIN /
                                      count_ways(count, sides, 0);
                const int64_t error = fr_dice_chance(dice, least) - exact;
                REQUIRE(error > -100 && error < 100, "%dd%d-2 >= %d", count, sides, least);
            }
        }
    }
}

START_TEST(the_largest_dice_are_never_rounded_to_impossible_or_certain)
{
    const FrayDice dice = {FRAY_MAX_DICE, FRAY_MAX_ROLL / FRAY_MAX_DICE, 0};
    ck_assert_int_eq(fr_dice_chance(dice, FRAY_MAX_DICE), DICE_CERTAIN);
    ck_assert_int_lt(fr_dice_chance(dice, FRAY_MAX_DICE + 1), DICE_CERTAIN);
    ck_assert_int_gt(fr_dice_chance(dice, FRAY_MAX_ROLL), 0);
    ck_assert_int_eq(fr_dice_chance(dice, FRAY_MAX_ROLL + 1), 0);
    ck_assert_int_eq(fr_dice_chance((FrayDice){1, FRAY_MAX_ROLL, 0}, 5001) >> 20, 511);
}

START_TEST(rolls_follow_their_chances)
{
    enum { ROLLS = 160000 };
    const FrayDice dice = {2, 4, 1};
    Random random = fr_random_seeded(1);
    int32_t seen[10] = {0};
    for (int32_t i = 0; i < ROLLS; i++) {
        seen[fr_dice_roll(dice, &random)]++;
    }
    const int32_t sixteenths[10] = {0, 0, 0, 1, 2, 3, 4, 3, 2, 1};
    for (int32_t sum = 0; sum < 10; sum++) {
        ck_assert_int_eq((seen[sum] + 500) / 1000, sixteenths[sum] * ROLLS / 16 / 1000);
    }
}

RUN_TESTS(chances_equal_a_count_of_every_roll,
          the_largest_dice_are_never_rounded_to_impossible_or_certain, rolls_follow_their_chances)
