#include "rules/victory.h"

#include "rules/harm.h"

enum { CONTESTED = FRAY_NONE - 1 };

void fr_end_battle(FrayBattle *battle, FraySideId winner)
{
    battle->state.progress->over = true;
    battle->state.progress->winner = winner;
    fr_emit(battle, FRAY_EVENT_BATTLE_ENDED)->winner = winner;
}

/* The first side, of the last team, that has a living unit; or FRAY_NONE, or CONTESTED. */
static FraySideId last_standing(const FrayView *view)
{
    const FraySide *sides = view->encounter->sides;
    FraySideId first = FRAY_NONE;
    for (FraySideId side = 0; side < view->encounter->side_count; side++) {
        if (view->progress->living[side] == 0 || view->progress->defeated >> side & 1) {
            continue;
        }
        if (first == FRAY_NONE) {
            first = side;
        } else if (sides[side].team != sides[first].team) {
            return CONTESTED;
        }
    }
    return first;
}

/* A team with objectives must meet them. Where nobody has any, players wait for a trigger. */
static bool has_more_to_do(const FrayEncounter *encounter, FraySideId team)
{
    bool anyone_has = false;
    for (int32_t i = 0; i < encounter->objective_count; i++) {
        const FrayObjective *objective = &encounter->objectives[i];
        if (objective->aim != FRAY_PROTECT && encounter->sides[objective->side].team == team) {
            return true;
        }
        anyone_has |= objective->aim != FRAY_PROTECT;
    }
    bool has_players = false;
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        has_players |=
            encounter->sides[side].team == team && encounter->sides[side].control == FRAY_HUMAN;
    }
    return has_players && !anyone_has;
}

bool fr_end_if_decided(FrayBattle *battle)
{
    const FrayEncounter *encounter = battle->view.encounter;
    const FraySideId last = last_standing(&battle->view);
    const bool goes_on =
        last == CONTESTED || (last != FRAY_NONE && encounter->outlasts_foes &&
                              has_more_to_do(encounter, encounter->sides[last].team));
    if (!goes_on && !battle->state.progress->over) {
        fr_end_battle(battle, last);
    }
    return battle->state.progress->over;
}

static void withdraw(FrayBattle *battle, FraySideId side)
{
    const Roll members = battle->work.members[side];
    for (int32_t i = 0; i < members.count; i++) {
        if (battle->state.units[members.ids[i]].hp > 0) {
            fr_remove_unit(battle, members.ids[i]);
        }
    }
}

void fr_concede(FrayBattle *battle)
{
    const FraySideId side = battle->state.progress->turn;
    fr_emit(battle, FRAY_EVENT_CONCEDED)->side = side;
    withdraw(battle, side);
}

static FraySideId first_rival(const FrayView *view, FraySideId loser)
{
    const FraySide *sides = view->encounter->sides;
    for (FraySideId side = 0; side < view->encounter->side_count; side++) {
        if (sides[side].team != sides[loser].team && !(view->progress->defeated >> side & 1)) {
            return side;
        }
    }
    return FRAY_NONE;
}

/* A loss is no draw, even if every foe has died too. */
void fr_defeat(FrayBattle *battle, FraySideId side)
{
    Progress *progress = battle->state.progress;
    if (progress->defeated >> side & 1) {
        return;
    }
    progress->defeated |= (uint8_t)(1 << side);
    fr_emit(battle, FRAY_EVENT_DEFEATED)->side = side;
    const FraySideId last = last_standing(&battle->view);
    if (last == CONTESTED) {
        withdraw(battle, side);
    } else {
        fr_end_battle(battle,
                      (FraySideId)(last == FRAY_NONE ? first_rival(&battle->view, side) : last));
    }
}
