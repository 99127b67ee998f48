#include "fray/order.h"

static const struct {
    const char *name, *text;
} refusals[FRAY_REFUSAL_COUNT] = {
    [FRAY_ALLOWED] = {"allowed", "allowed"},
    [FRAY_BATTLE_OVER] = {"battle_over", "the battle is over"},
    [FRAY_NO_SUCH_ORDER] = {"no_such_order", "there is no such order"},
    [FRAY_NO_SUCH_UNIT] = {"no_such_unit", "there is no such unit"},
    [FRAY_UNIT_DEAD] = {"unit_dead", "the unit is dead"},
    [FRAY_NOT_ITS_TURN] = {"not_its_turn", "it is not that unit's turn"},
    [FRAY_NOT_ITS_UNIT] = {"not_its_unit", "a brain may order only its own unit"},
    [FRAY_TOO_FEW_POINTS] = {"too_few_points", "not enough action points"},
    [FRAY_CANNOT_MOVE] = {"cannot_move", "the unit can't move"},
    [FRAY_OFF_THE_MAP] = {"off_the_map", "that tile is off the map"},
    [FRAY_TILE_BLOCKED] = {"tile_blocked", "that tile can't be walked on"},
    [FRAY_TILE_TAKEN] = {"tile_taken", "a unit stands on that tile"},
    [FRAY_TOO_FAR] = {"too_far", "no way there in one move"},
    [FRAY_NO_SUCH_TARGET] = {"no_such_target", "there is no such target"},
    [FRAY_TARGET_DEAD] = {"target_dead", "the target is dead"},
    [FRAY_NO_SUCH_ATTACK] = {"no_such_attack", "the unit has no such attack"},
    [FRAY_TARGET_IS_ALLY] = {"target_is_ally", "the target is an ally"},
    [FRAY_TARGET_IS_FOE] = {"target_is_foe", "only allies can be healed"},
    [FRAY_COOLING_DOWN] = {"cooling_down", "the attack is cooling down"},
    [FRAY_OUT_OF_RANGE] = {"out_of_range", "out of range"},
    [FRAY_NO_LINE_OF_FIRE] = {"no_line_of_fire", "no line of fire"},
};

const char *fray_refusal_name(FrayRefusal refusal)
{
    return refusals[refusal].name;
}

const char *fray_refusal_text(FrayRefusal refusal)
{
    return refusals[refusal].text;
}
