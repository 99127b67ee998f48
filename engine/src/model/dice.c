#include "model/dice.h"

int32_t fray_dice_min(FrayDice dice)
{
    return fr_max(dice.count + dice.bonus, 0);
}

int32_t fray_dice_max(FrayDice dice)
{
    return fr_max(dice.count * dice.sides + dice.bonus, 0);
}

/* `chances[n]` is that of a sum n above the lowest, for n up to `spread`. Each new chance is the
 * mean of a window of old ones, which slides down so that it can be written in place. */
static void add_die(int32_t *chances, int32_t spread, int32_t sides)
{
    int64_t window = chances[spread];
    for (int32_t sum = spread + sides - 1; sum >= 0; sum--) {
        const int32_t leaving = sum <= spread ? chances[sum] : 0;
        const int32_t entering = sum >= sides ? chances[sum - sides] : 0;
        chances[sum] = (int32_t)((window + sides / 2) / sides);
        window += entering - leaving;
    }
}

int32_t fr_dice_chance(FrayDice dice, int32_t least)
{
    if (least <= fray_dice_min(dice)) {
        return DICE_CERTAIN;
    }
    if (least > fray_dice_max(dice)) {
        return 0;
    }
    int32_t chances[FRAY_MAX_ROLL] = {DICE_CERTAIN};
    int32_t spread = 0;
    for (int32_t i = 0; i < dice.count; i++) {
        add_die(chances, spread, dice.sides);
        spread += dice.sides - 1;
    }
    int32_t chance = 0;
    for (int32_t sum = least - dice.count - dice.bonus; sum <= spread; sum++) {
        chance += chances[sum];
    }
    return fr_clamp(chance, 1, DICE_CERTAIN - 1);
}
