#include "script/objectives.h"

#include "rules/victory.h"

static bool is_in(const FrayView *view, FrayUnitId id, FrayZoneId zone)
{
    return view->units[id].hp > 0 &&
           fray_zone_contains(&view->encounter->zones[zone], view->units[id].at);
}

static bool side_is_in(const FrayView *view, FraySideId side, FrayZoneId zone)
{
    const Roll members = view->work->members[side];
    for (int32_t i = 0; i < members.count; i++) {
        if (is_in(view, members.ids[i], zone)) {
            return true;
        }
    }
    return false;
}

static bool is_held(const FrayView *view, const FrayObjective *objective)
{
    const FraySide *sides = view->encounter->sides;
    for (FraySideId side = 0; side < view->encounter->side_count; side++) {
        if (sides[side].team != sides[objective->side].team &&
            side_is_in(view, side, objective->zone)) {
            return false;
        }
    }
    return side_is_in(view, objective->side, objective->zone);
}

/* One that has fled, or has been won over, is as good as dead. */
static bool is_defeated(const FrayView *view, const FrayObjective *objective)
{
    const FraySide *sides = view->encounter->sides;
    const FraySideId team = sides[objective->side].team;
    const Unit *unit = &view->units[objective->unit];
    const FraySideId first_side = view->work->owner->original->units[objective->unit].side;
    return !unit->awaited &&
           (unit->hp == 0 || (unit->team == team && sides[first_side].team != team));
}

static bool is_met(const FrayView *view, const FrayObjective *objective, int32_t rounds)
{
    switch (objective->aim) {
    case FRAY_DEFEAT: return is_defeated(view, objective);
    case FRAY_REACH:
        return objective->unit == FRAY_NONE ? side_is_in(view, objective->side, objective->zone)
                                            : is_in(view, objective->unit, objective->zone);
    case FRAY_SURVIVE:
    case FRAY_HOLD: return rounds >= objective->rounds;
    case FRAY_PROTECT: break;
    }
    return false;
}

bool fr_meet_objectives(FrayBattle *battle)
{
    const FrayView *view = &battle->view;
    bool any = false;
    for (int16_t i = 0; i < view->encounter->objective_count; i++) {
        const FrayObjective *objective = &view->encounter->objectives[i];
        FrayProgress *progress = &battle->state.plot.objectives[i];
        if (!progress->met && is_met(view, objective, progress->rounds)) {
            progress->met = any = true;
            FrayEvent *event = fr_emit(battle, FRAY_EVENT_OBJECTIVE_MET);
            event->side = objective->side;
            event->objective = i;
        }
    }
    return any;
}

static FrayZoneId goal_of(const FrayView *view, FrayUnitId id)
{
    const FrayEncounter *encounter = view->encounter;
    for (int32_t i = 0; encounter->units[id].goal == FRAY_NONE && i < encounter->objective_count;
         i++) {
        const FrayObjective *objective = &encounter->objectives[i];
        const bool named = objective->aim == FRAY_REACH && objective->unit != FRAY_NONE;
        if ((objective->aim == FRAY_REACH || objective->aim == FRAY_HOLD) &&
            !view->plot->objectives[i].met &&
            (named ? objective->unit == id : objective->side == view->units[id].side)) {
            return objective->zone;
        }
    }
    return encounter->units[id].goal;
}

static void assign_goals(FrayBattle *battle)
{
    for (FrayUnitId id = 0; id < battle->view.encounter->unit_count; id++) {
        const FrayZoneId goal = goal_of(&battle->view, id);
        if (battle->state.units[id].goal != goal) {
            battle->state.units[id].goal = goal;
            fr_note_change(battle, id);
        }
    }
}

/* It need have no unit left: its last may have been removed on reaching the way out. */
static bool has_won(const FrayView *view, FraySideId side)
{
    bool has_any = false;
    for (int32_t i = 0; i < view->encounter->objective_count; i++) {
        const FrayObjective *objective = &view->encounter->objectives[i];
        if (objective->side == side && objective->aim != FRAY_PROTECT) {
            if (!view->plot->objectives[i].met) {
                return false;
            }
            has_any = true;
        }
    }
    return has_any && !(view->progress->defeated >> side & 1);
}

bool fr_mourn_wards(FrayBattle *battle)
{
    const FrayView *view = &battle->view;
    const uint8_t defeated = view->progress->defeated;
    for (int32_t i = 0; !view->progress->over && i < view->encounter->objective_count; i++) {
        const FrayObjective *objective = &view->encounter->objectives[i];
        if (objective->aim == FRAY_PROTECT && fr_has_died(&view->units[objective->unit])) {
            battle->state.plot.objectives[i].failed = true;
            fr_defeat(battle, objective->side);
        }
    }
    return view->progress->defeated != defeated;
}

void fr_settle_objectives(FrayBattle *battle)
{
    const FrayView *view = &battle->view;
    for (FraySideId side = 0; !view->progress->over && side < view->encounter->side_count; side++) {
        if (has_won(view, side)) {
            fr_end_battle(battle, side);
        }
    }
    assign_goals(battle);
}

bool fr_count_a_round(FrayBattle *battle)
{
    const FrayView *view = &battle->view;
    bool any = false;
    for (int32_t i = 0; i < view->encounter->objective_count; i++) {
        const FrayObjective *objective = &view->encounter->objectives[i];
        FrayProgress *progress = &battle->state.plot.objectives[i];
        if (progress->met) {
            continue;
        }
        if (objective->aim == FRAY_SURVIVE) {
            progress->rounds += view->progress->living[objective->side] > 0;
        } else if (objective->aim == FRAY_HOLD) {
            progress->rounds = is_held(view, objective) ? progress->rounds + 1 : 0;
        }
        any |= is_met(view, objective, progress->rounds);
    }
    return any;
}

FrayProgress fray_view_objective(const FrayView *view, int32_t objective)
{
    const FrayObjective *which = &view->encounter->objectives[objective];
    FrayProgress progress = view->plot->objectives[objective];
    if (view->looked && which->aim == FRAY_HOLD && !progress.met && !view->progress->over &&
        view->encounter->sides[which->side].team != view->team) {
        progress.rounds = 0;
    }
    return progress;
}
