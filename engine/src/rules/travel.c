#include "rules/travel.h"

#include "rules/alarm.h"
#include "rules/foes.h"
#include "rules/reactions.h"
#include "rules/review.h"
#include "rules/witness.h"

/* What is left of a move. */
typedef struct Journey {
    FrayUnitId id;
    Gait gait;
    const uint8_t *steps;
    int32_t left;
    int32_t ticks; /* in real time */
} Journey;

FR_SELDOM static void open_door(FrayBattle *battle, FrayUnitId opener, Cell cell, FrayTile at)
{
    fr_state_set_terrain(&battle->state, battle->view.encounter, cell, FRAY_OPEN_DOOR);
    fr_emit_about(battle, FRAY_EVENT_DOOR_OPENED, opener)->at = at;
}

static void describe(FrayEvent *moved, const Journey *journey, FrayTile from,
                     const FrayTile *entered, int32_t length)
{
    moved->from = from;
    moved->to = entered[length - 1];
    moved->path = entered;
    moved->path_length = (int16_t)length;
    moved->dodge = journey->gait == GAIT_DODGE;
    moved->ticks = journey->ticks;
}

/* Takes the next steps, with the unit off the board, and lists the tiles entered. */
static inline void stride(FrayBattle *battle, Journey *journey, int32_t count, FrayTile *entered)
{
    Unit *unit = &battle->state.units[journey->id];
    const uint8_t *steps = journey->steps;
    FrayTile at = unit->at;
    Cell cell = unit->cell;
    for (int32_t i = 0; i < count; i++) {
        entered[i] = at = fr_step(at, steps[i]);
        cell += battle->work.map.grid.offsets[steps[i]];
        if (battle->state.terrain[cell] == FRAY_CLOSED_DOOR) {
            open_door(battle, journey->id, cell, at);
        }
    }
    unit->at = at;
    unit->cell = cell;
    journey->steps += count;
    journey->left -= count;
}

/* Who sees and notices whom can change with every step. Returns any watcher that shoots. */
static FrayUnitId take_observed_step(FrayBattle *battle, Journey *journey, FrayTile *entered)
{
    const FrayView *view = &battle->view;
    const Unit *unit = &view->units[journey->id];
    const FrayTile from = unit->at;
    stride(battle, journey, 1, entered);
    const bool exposed = journey->gait == GAIT_MOVE && fr_is_free(view, unit->cell);
    const FrayUnitId watcher =
        (FrayUnitId)(exposed ? fr_next_watcher(view, journey->id, FRAY_NONE) : FRAY_NONE);
    if (view->encounter->fog && !battle->imagined) {
        FrayEvent step;
        fr_start_event(battle, &step, FRAY_EVENT_MOVED)->unit = journey->id;
        describe(&step, journey, from, entered, 1);
        fr_witness_step(battle, &step, journey->left == 0 || watcher != FRAY_NONE);
    }
    if (view->encounter->explores && !battle->imagined && !view->progress->exploring) {
        fr_take_notice(battle, journey->id);
    }
    return watcher;
}

static FrayUnitId take_observed_steps(FrayBattle *battle, Journey *journey, FrayTile *entered)
{
    fr_catch_up(battle);
    FrayUnitId watcher = FRAY_NONE;
    while (journey->left > 0 && watcher == FRAY_NONE) {
        watcher = take_observed_step(battle, journey, entered++);
    }
    return watcher;
}

static inline bool is_observed(const FrayView *view)
{
    return view->encounter->fog | view->encounter->explores |
           !fr_set_is_empty(&view->progress->watchers);
}

/* Goes on to the end, or to the first free tile on which it is watched, as one `moved` event.
 * Returns the watcher, or FRAY_NONE. */
static FR_ALWAYS FrayUnitId travel_leg(FrayBattle *battle, Journey *journey, bool observed)
{
    const State *state = &battle->state;
    const Unit *unit = &state->units[journey->id];
    const FrayTile from = unit->at;
    const int32_t steps = journey->left;
    FrayTile *entered = fr_log_path(&battle->work.log, steps);
    fr_emit_about(battle, FRAY_EVENT_MOVED, journey->id);
    const size_t event = battle->work.log.count - 1;

    FrayUnitId watcher = FRAY_NONE;
    fr_state_leave(state, journey->id);
    if (observed) {
        watcher = take_observed_steps(battle, journey, entered);
    } else {
        stride(battle, journey, steps, entered);
    }
    fr_state_enter(state, journey->id);
    describe(&battle->work.log.items[event], journey, from, entered, steps - journey->left);
    fr_foes_note_move(&battle->work.foes, unit);
    return watcher;
}

/* Cuts the journey at the last free tile before any foe, for when the path was found on another
 * board: an earlier one, or one that lacks hidden units. */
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

FR_SELDOM static void travel_observed(FrayBattle *battle, Journey journey)
{
    if (battle->view.encounter->fog) {
        stop_short(&battle->view, &journey);
    }
    while (journey.left > 0) {
        const FrayUnitId watcher = travel_leg(battle, &journey, true);
        if (watcher == FRAY_NONE || !run_the_gauntlet(battle, journey.id, watcher)) {
            break;
        }
        stop_short(&battle->view, &journey);
    }
}

void fr_move(FrayBattle *battle, FrayUnitId id, const Path *path, Gait gait)
{
    Unit *unit = &battle->state.units[id];
    const FrayTile from = unit->at;
    Journey journey = {id, gait, path->steps, path->length, 0};
    unit->ap--;
    if (is_observed(&battle->view)) {
        travel_observed(battle, journey);
    } else {
        travel_leg(battle, &journey, false);
    }
    fr_review_after_move(battle, id, from);
}

void fr_walk_steps(FrayBattle *battle, FrayUnitId id, const uint8_t *steps, int32_t count,
                   int32_t ticks)
{
    travel_leg(battle, &(Journey){id, GAIT_UNOPPOSED, steps, count, ticks}, true);
}

FrayUnitId fr_move_until_watched(FrayBattle *battle, FrayUnitId id, const Path *path)
{
    return travel_leg(battle, &(Journey){id, GAIT_MOVE, path->steps, path->length, 0}, true);
}
