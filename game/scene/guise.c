#include "scene/guise.h"

static bool is_usable(const Guise *guise, int attack)
{
    return attack != FRAY_NONE && guise->usable >> attack & 1;
}

static const Sprite *sprite_for_attacks(const Guise *guise)
{
    for (int i = 0; i < usable_count(guise); i++) {
        if (guise->attacks[usable_attack(guise, i)].heals) {
            return unit_sprite("healer");
        }
    }
    const FrayAttackId first = usable_attack(guise, 0);
    return first == FRAY_NONE ? NULL
                              : unit_sprite(guise->attacks[first].range > 1 ? "ranged" : "melee");
}

Guise guise_of(const FrayUnitDef *unit)
{
    Guise guise = {unit->name, unit->picture, NULL, unit->attacks, 0, unit->side, unit->stats};
    for (FrayAttackId i = 0; i < unit->attack_count; i++) {
        guise.usable |= (uint32_t)!unit->attacks[i].locked << i;
    }
    guise.sprite = unit->sprite ? unit_sprite(unit->sprite) : NULL;
    guise.sprite = guise.sprite ? guise.sprite : sprite_for_attacks(&guise);
    return guise;
}

int usable_count(const Guise *guise)
{
    int count = 0;
    for (uint32_t bits = guise->usable; bits; bits &= bits - 1) {
        count++;
    }
    return count;
}

FrayAttackId usable_attack(const Guise *guise, int position)
{
    for (int attack = 0; attack < FRAY_MAX_ATTACKS; attack++) {
        if (is_usable(guise, attack) && position-- == 0) {
            return (FrayAttackId)attack;
        }
    }
    return FRAY_NONE;
}

int usable_position(const Guise *guise, FrayAttackId attack)
{
    if (!is_usable(guise, attack)) {
        return FRAY_NONE;
    }
    return usable_count(&(Guise){.usable = guise->usable & ((UINT32_C(1) << attack) - 1)});
}
