#include "rules/travel.h"

#include "rules/foes.h"
#include "rules/reactions.h"
#include "rules/review.h"

/* What is left of a move. */
typedef struct Journey {
    FrayUnitId id;
    Gait gait;
    const uint8_t *steps;
    int32_t left;
} Journey;

static void open_door(FrayBattle *battle, FrayUnitId opener, Cell cell, FrayTile at)
{
    fr_state_set_terrain(&battle->state, battle->view.encounter, cell, FRAY_OPEN_DOOR);
    fr_emit_about(battle, FRAY_EVENT_DOOR_OPENED, opener)->at = at;
}

/* Goes on to the end, or to the first free tile on which it is watched, as one `moved` event.
 * Returns the watcher, or FRAY_NONE. */
static FrayUnitId travel_leg(FrayBattle *battle, Journey *journey)
{
    const State *state = &battle->state;
    const FrayView *view = &battle->view;
    Unit *unit = &state->units[journey->id];
    const FrayTile from = unit->at;
    const bool wary = journey->gait == GAIT_MOVE && !fr_set_is_empty(&view->progress->watchers);
    FrayTile *entered = fr_log_path(&battle->work.log, journey->left);
    fr_emit_about(battle, FRAY_EVENT_MOVED, journey->id);
    const size_t event = battle->work.log.count - 1;

    FrayUnitId watcher = FRAY_NONE;
    int32_t length = 0;
    fr_state_leave(state, journey->id);
    while (length < journey->left && watcher == FRAY_NONE) {
        const Direction step = journey->steps[length];
        entered[length++] = unit->at = fr_step(unit->at, step);
        unit->cell += view->grid->offsets[step];
        if (state->terrain[unit->cell] == FRAY_CLOSED_DOOR) {
            open_door(battle, journey->id, unit->cell, unit->at);
        }
        if (wary && fr_is_free(view, unit->cell)) {
            watcher = fr_next_watcher(view, journey->id, FRAY_NONE);
        }
    }
    fr_state_enter(state, journey->id);
    journey->steps += length;
    journey->left -= length;

    FrayEvent *moved = &battle->work.log.items[event];
    moved->from = from;
    moved->to = unit->at;
    moved->path = entered;
    moved->path_length = (int16_t)length;
    moved->dodge = journey->gait == GAIT_DODGE;
    fr_foes_note_move(&battle->work.foes, unit);
    return watcher;
}

/* Cuts the journey at the last free tile before any foe, for when the board is not as it was
 * when the path was found. */
static void stop_short(const FrayView *view, Journey *journey)
{
    const Unit *unit = &view->units[journey->id];
    int32_t length = 0;
    Cell cell = unit->cell;
    for (int32_t i = 0; i < journey->left; i++) {
        cell += view->grid->offsets[journey->steps[i]];
        if (journey->gait != GAIT_DODGE && fr_holds_foe(view, cell, unit)) {
            break;
        }
        length = fr_is_free(view, cell) ? i + 1 : length;
    }
    journey->left = length;
}

/* Every watcher that covers its tile fires, unless it is killed or knocked off it first. Returns
 * whether it can go on. */
static bool run_the_gauntlet(FrayBattle *battle, FrayUnitId id, FrayUnitId watcher)
{
    const Unit *unit = &battle->state.units[id];
    const Cell cell = unit->cell;
    for (; watcher != FRAY_NONE; watcher = fr_next_watcher(&battle->view, id, watcher)) {
        fr_fire_from_overwatch(battle, watcher, id);
        if (unit->hp == 0 || unit->cell != cell) {
            return false;
        }
    }
    return fr_turns_stunned(&battle->view, unit) == 0;
}

void fr_move(FrayBattle *battle, FrayUnitId id, const Path *path, Gait gait)
{
    Unit *unit = &battle->state.units[id];
    const FrayTile from = unit->at;
    Journey journey = {id, gait, path->steps, path->length};
    unit->ap--;
    while (journey.left > 0) {
        const FrayUnitId watcher = travel_leg(battle, &journey);
        if (watcher == FRAY_NONE || !run_the_gauntlet(battle, id, watcher)) {
            break;
        }
        stop_short(&battle->view, &journey);
    }
    fr_review_after_move(battle, id, from);
}

FrayUnitId fr_move_until_watched(FrayBattle *battle, FrayUnitId id, const Path *path)
{
    return travel_leg(battle, &(Journey){id, GAIT_MOVE, path->steps, path->length});
}
