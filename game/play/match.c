#include "play/match.h"

static FraySideId first_human(const FrayEncounter *encounter)
{
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        if (encounter->sides[side].control == FRAY_HUMAN) {
            return side;
        }
    }
    return FRAY_SPECTATOR;
}

bool match_open(Match *match, const FrayEncounter *encounter, uint64_t seed)
{
    *match = (Match){encounter, fray_battle_new(encounter, seed), first_human(encounter), 1};
    return match->battle != NULL;
}

void match_close(Match *match)
{
    fray_battle_free(match->battle);
}

void match_restart(Match *match)
{
    const uint64_t seed = fray_view_status(match_view(match)).seed;
    fray_battle_restart(match->battle, seed < FRAY_MAX_SEED ? seed + 1 : 0);
    match->viewer = first_human(match->encounter);
    match->revision++;
}

const FrayView *match_view(const Match *match)
{
    return fray_battle_view(match->battle, match->viewer);
}

bool match_awaits(const Match *match, FrayControl control)
{
    const FrayStatus status = fray_view_status(match_view(match));
    return !status.over && match->encounter->sides[status.turn].control == control;
}

bool match_is_ready(const Match *match, FrayUnitId unit)
{
    const FrayStatus status = fray_view_status(match_view(match));
    const FrayUnit state = fray_view_unit(match_view(match), unit);
    return !status.over && state.side == status.turn && state.hp > 0 && state.ap > 0;
}

int match_count_ready(const Match *match)
{
    int count = 0;
    for (FrayUnitId unit = 0; unit < match->encounter->unit_count; unit++) {
        count += match_is_ready(match, unit);
    }
    return count;
}

FrayRefusal match_order(Match *match, FrayOrder order)
{
    match->revision++;
    return fray_battle_order(match->battle, order);
}

void match_step_ai(Match *match)
{
    match->revision++;
    fray_battle_step(match->battle);
}

void match_hand_over(Match *match)
{
    if (match_awaits(match, FRAY_HUMAN)) {
        match->viewer = fray_view_status(match_view(match)).turn;
    }
}
