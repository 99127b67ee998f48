/* What each unit of a position is in the middle of. */
#include "lab/position.h"
#include "model/view.h"

bool fr_keeps_secrets(const FrayView *view, FrayUnitId id)
{
    return view->encounter->fog && !fr_is_in_confidence(view, &view->units[id]);
}

static bool moves_first(const Position *position, const FrayUnit *unit)
{
    return unit->side == fray_view_unit(position->view, position->actor).side;
}

/* Those before the actor on its side must not act first, nor those who take no part. */
static int32_t points_spent(const Position *position, FrayUnitId id)
{
    const FrayUnit unit = fray_view_unit(position->view, id);
    const FrayStatus status = fray_view_status(position->view);
    if (!moves_first(position, &unit) || status.exploring || unit.stunned + unit.resting > 0) {
        return 0;
    }
    const bool waits = id < position->actor || status.over || unit.unaware;
    return unit.stats.ap - (waits ? 0 : unit.ap);
}

/* NULL if it has nothing on any unit of the position. */
static const char *spell_engagement(const Position *position, FrayUnitId id)
{
    Reader *memory = position->memory;
    const FrayUnit unit = fray_view_unit(position->view, id);
    FrayStanding standing = fray_view_standing(position->view, id);
    if (unit.windup.target != FRAY_NONE) {
        standing.target = unit.windup.target;
        standing.attack = unit.windup.attack;
        standing.claim = FRAY_CLAIM_WINDING_UP;
    }
    if (!fr_is_in_position(position->view, standing.target)) {
        return NULL;
    }
    const Shape *shape = &fr_shape_key(&fr_unit_shape, UNIT_ENGAGED)->shape;
    const Keys defaults = fr_default_keys(memory, shape);
    const Keys keys = {{
        [ENGAGED_TARGET] =
            fr_spell_name(memory, position->view->encounter->units[standing.target].id),
        [ENGAGED_ATTACK] = standing.attack == FRAY_NONE
                               ? NULL
                               : fr_spell_name(memory, unit.def->attacks[standing.attack].name),
        [ENGAGED_CLAIM] = fr_claim_words[standing.claim],
        [ENGAGED_SLOT] = fr_seat_words[standing.seat],
        [ENGAGED_PLACE] = fr_spell_number(memory, standing.place),
        [ENGAGED_USED_VALUE] =
            fr_spell_number(memory, moves_first(position, &unit) ? standing.used_value : 0),
        [ENGAGED_ROBBED] = fr_spell_switch(standing.robbed),
        [ENGAGED_STEPPING_BACK] = fr_spell_switch(standing.stepping_back),
    }};
    return fr_spell_record(memory, shape, &keys, &defaults);
}

void fr_spell_underway(const Position *position, FrayUnitId id, Keys *keys)
{
    Reader *memory = position->memory;
    const FrayView *view = position->view;
    const FrayUnit unit = fray_view_unit(view, id);
    const char **texts = keys->texts;
    texts[UNIT_AP_SPENT] = fr_spell_number(memory, points_spent(position, id));
    texts[UNIT_STUNNED] = fr_spell_number(memory, unit.stunned);
    texts[UNIT_RESTING] = fr_spell_number(memory, unit.resting);
    texts[UNIT_COOLING] = fr_spell_number(memory, fray_view_pressure(view, id).tokens.cooling);
    texts[UNIT_WATCHING] = fr_spell_switch(unit.watching && !moves_first(position, &unit));
    texts[UNIT_GUARD] = fray_direction_name(unit.guard);
    texts[UNIT_ENGAGED] = spell_engagement(position, id);

    const Pursuit pursuit = view->units[id].pursuit;
    if (fr_is_in_position(view, pursuit.target) && !fr_keeps_secrets(view, id)) {
        texts[UNIT_CHASING] = fr_spell_name(memory, view->encounter->units[pursuit.target].id);
        texts[UNIT_GOING_ROUND] = fr_spell_switch(pursuit.going_round);
    }
}
