#include "lab/state.h"

#include "format/scalars.h"

static const FieldType types[STATE_KEY_COUNT] = {
    [STATE_AT] = FIELD_TILE,         [STATE_HP] = FIELD_INT32,        [STATE_AP] = FIELD_INT32,
    [STATE_ALIVE] = FIELD_BOOL,      [STATE_SIDE] = FIELD_SIDE,       [STATE_STUNNED] = FIELD_INT32,
    [STATE_RESTING] = FIELD_INT32,   [STATE_WINDING_UP] = FIELD_BOOL, [STATE_WATCHING] = FIELD_BOOL,
    [STATE_GUARD] = FIELD_DIRECTION, [STATE_TOKEN] = FIELD_BOOL,      [STATE_QUEUED] = FIELD_BOOL,
    [STATE_SLOT] = FIELD_BOOL,       [STATE_ATTACKERS] = FIELD_INT32, [STATE_HELD] = FIELD_INT32,
    [STATE_COOLING] = FIELD_INT32,   [STATE_RING] = FIELD_INT32,      [STATE_ALERTED] = FIELD_BOOL,
    [STATE_SEEN] = FIELD_BOOL,
};

FieldType fr_state_type(StateKey key)
{
    return types[key];
}

bool fr_state_takes_switch(StateKey key)
{
    return key == STATE_STUNNED || key == STATE_RESTING;
}

bool fr_read_wanted_state(const PatternReader *context, StateKey key, const Value *value,
                          Wanted *wanted)
{
    /* `stunned: true` is for any number of turns. */
    static const Alternative turns[] = {{.range = {0, 0}}, {.range = {1, INT64_MAX}}};
    bool on = false;
    if (fr_state_takes_switch(key) && fr_parse_switch(value->node, &on)) {
        *wanted = (Wanted){types[key], &turns[on], 1};
        return true;
    }
    return fr_read_wanted(context, types[key], value, wanted);
}

static bool is_seen_by_a_foe(const FrayBattle *battle, FrayUnitId id)
{
    const FrayView *whole = fray_battle_view(battle, FRAY_SPECTATOR);
    const FrayEncounter *encounter = fray_view_encounter(whole);
    const FraySideId team = encounter->sides[fray_view_unit(whole, id).side].team;
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        if (encounter->sides[side].team != team &&
            fray_view_unit(fray_battle_view(battle, side), id).presence == FRAY_SEEN) {
            return true;
        }
    }
    return false;
}

static int64_t crowd_number(const FrayView *view, FrayUnitId id, StateKey key)
{
    const FrayStanding standing = fray_view_standing(view, id);
    const FrayPressure pressure = fray_view_pressure(view, id);
    switch (key) {
    case STATE_TOKEN: return standing.claim >= FRAY_CLAIM_GRANTED || standing.used_value > 0;
    case STATE_QUEUED: return standing.claim == FRAY_CLAIM_QUEUED;
    case STATE_SLOT: return standing.seat == FRAY_SEAT_TAKEN;
    case STATE_ATTACKERS: return pressure.tokens.attackers;
    case STATE_HELD: return pressure.tokens.held;
    case STATE_COOLING: return pressure.tokens.cooling;
    default: return pressure.ring.weight;
    }
}

int64_t fr_state_number(const FrayBattle *battle, FrayUnitId id, StateKey key)
{
    const FrayView *view = fray_battle_view(battle, FRAY_SPECTATOR);
    const FrayUnit unit = fray_view_unit(view, id);
    switch (key) {
    case STATE_HP: return unit.hp;
    case STATE_AP: return unit.hp > 0 ? unit.ap : 0;
    case STATE_ALIVE: return unit.hp > 0;
    case STATE_SIDE: return unit.side;
    case STATE_STUNNED: return unit.stunned;
    case STATE_RESTING: return unit.resting;
    case STATE_WINDING_UP: return unit.windup.target != FRAY_NONE;
    case STATE_WATCHING: return unit.watching;
    case STATE_GUARD: return unit.guard;
    case STATE_ALERTED: return !unit.unaware;
    case STATE_SEEN: return is_seen_by_a_foe(battle, id);
    default: return crowd_number(view, id, key);
    }
}
