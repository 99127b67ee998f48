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
    [FRAY_STUNNED] = {"stunned", "the unit is stunned"},
    [FRAY_RESTING] = {"resting", "the unit is resting"},
    [FRAY_CANNOT_DODGE] = {"cannot_dodge", "the unit can't dodge"},
    [FRAY_CANNOT_WATCH] = {"cannot_watch", "the unit has no overwatch, or no attack ready for it"},
    [FRAY_NO_TOKEN] = {"no_token", "no token"},
    [FRAY_NO_SLOT] = {"no_slot", "no slot"},
    [FRAY_NEEDS_NO_CLAIM] = {"needs_no_claim", "it needs no token or slot for that"},
    [FRAY_TOO_MANY_CLAIMS] = {"too_many_claims", "too many claims or guards in a row"},
    [FRAY_NOT_IN_REACH] = {"not_in_reach", "the target is out of reach"},
    [FRAY_TARGET_UNSEEN] = {"target_unseen", "the target is not in sight"},
    [FRAY_UNAWARE] = {"unaware", "the unit has not been alerted"},
    [FRAY_ONLY_IN_COMBAT] = {"only_in_combat", "that is only for combat"},
    [FRAY_ONLY_EXPLORING] = {"only_exploring", "time passes only outside combat"},
    [FRAY_NO_WAY_THERE] = {"no_way_there", "no way there"},
    [FRAY_BAD_WAIT] = {"bad_wait", "a wait is from 0 to 86400 seconds"},
    [FRAY_NOT_DIRECTIONAL] = {"not_directional", "that attack has no style or direction"},
    [FRAY_NO_SUCH_BLOW] = {"no_such_blow", "there is no such style or direction"},
};

const char *fray_refusal_name(FrayRefusal refusal)
{
    return refusals[refusal].name;
}

const char *fray_refusal_text(FrayRefusal refusal)
{
    return refusals[refusal].text;
}
