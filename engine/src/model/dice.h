/* Rolling dice, and their odds. */
#ifndef FRAY_MODEL_DICE_H
#define FRAY_MODEL_DICE_H

#include "base/numbers.h"
#include "base/random.h"
#include "fray/encounter.h"

static inline int32_t fr_dice_roll(FrayDice dice, Random *random)
{
    int32_t sum = dice.bonus;
    for (int32_t i = 0; i < dice.count; i++) {
        sum += 1 + fr_random_below(random, dice.sides);
    }
    return fr_max(sum, 0);
}

/* Doubled, so that it is whole. */
static inline int32_t fr_dice_twice_mean(FrayDice dice)
{
    return fr_max(dice.count * (dice.sides + 1) + 2 * dice.bonus, 0);
}

enum { DICE_CERTAIN = 1 << 30 };

/* The chance of rolling `least` or more, out of DICE_CERTAIN. It is 0 only if that is impossible,
 * and DICE_CERTAIN only if it is certain. */
int32_t fr_dice_chance(FrayDice dice, int32_t least);

#endif
