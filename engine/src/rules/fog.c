#include "rules/fog.h"

#include "rules/aim.h"

#include <string.h>

static bool team_sees(const FrayView *view, FraySideId team, FrayTile tile)
{
    const Roll members = view->work->teams[team];
    for (int32_t i = 0; i < members.count; i++) {
        const Unit *member = &view->units[members.ids[i]];
        if (fr_sees(view, member, member->stats.sight, tile)) {
            return true;
        }
    }
    return false;
}

/* A unit is off a team's board from when it changes until fr_share_changes: on its way, it may
 * pass through the tile of another. */
static void lift(FrayBattle *battle, FraySideId team, FrayUnitId id)
{
    const State *known = &battle->state.known[team];
    if (known->occupants[known->units[id].cell] == id) {
        fr_state_leave(known, id);
    }
    fr_set_remove(&known->progress->watchers, id);
    fr_set_remove(&known->progress->involved, id);
    if (battle->work.foes.team == team && known->units[id].team != team) {
        battle->work.foes.team = FRAY_NONE;
    }
}

static Unit *learn(FrayBattle *battle, FraySideId team, FrayUnitId id)
{
    const State *known = &battle->state.known[team];
    const Unit *unit = &battle->state.units[id];
    lift(battle, team, id);
    memcpy(known->ready_rounds + unit->first_attack,
           battle->state.ready_rounds + unit->first_attack,
           (size_t)battle->view.encounter->units[id].attack_count * sizeof(int32_t));
    known->units[id] = *unit;
    fr_plot_copy_role(&known->plot, id, unit->first_attack, &battle->view.encounter->units[id]);
    return &known->units[id];
}

static void forget(FrayBattle *battle, FraySideId team, FrayUnitId id)
{
    lift(battle, team, id);
    battle->state.known[team].units[id] =
        fr_unknown_unit(battle->sides[team].encounter, battle->view.grid, id);
}

/* The event is the team's alone, so it goes straight to its log, and to the spectator's. */
static void report(FrayBattle *battle, FrayEventKind kind, FraySideId team, FrayUnitId id,
                   FrayTile at)
{
    FrayEvent event;
    fr_start_event(battle, &event, kind);
    event.side = team;
    event.unit = id;
    event.at = at;
    if (kind == FRAY_EVENT_SPOTTED) {
        event.hp = fr_max(battle->state.units[id].hp, 1); /* its death may be yet to be told */
    }
    *fr_log_add(&battle->logs[team]) = event;
    if (!battle->state.progress->over) {
        *fr_log_add(&battle->work.log) = event;
    }
}

void fr_report_sighting(FrayBattle *battle, FraySideId team, FrayUnitId id, FrayTile at)
{
    learn(battle, team, id);
    fr_set_add(&battle->work.changed, id);
    report(battle, FRAY_EVENT_SPOTTED, team, id, at);
}

static void report_vanishing(FrayBattle *battle, FraySideId team, FrayUnitId id, FrayTile at)
{
    Unit *memory = learn(battle, team, id);
    memory->presence = FRAY_REMEMBERED;
    memory->at = at;
    memory->cell = fr_grid_cell(battle->view.grid, at);
    memory->windup = NO_WINDUP;
    memory->watch_points = 0;
    report(battle, FRAY_EVENT_VANISHED, team, id, at);
}

static void set_seen(FrayBattle *battle, FraySideId team, FrayUnitId id, bool seen, FrayTile last)
{
    if (seen && !fr_is_seen_by(battle, team, id)) {
        fr_report_sighting(battle, team, id, battle->state.units[id].at);
    } else if (!seen && fr_is_seen_by(battle, team, id)) {
        report_vanishing(battle, team, id, last);
    }
}

void fr_update_exposure(FrayBattle *battle, FrayUnitId id, FrayTile from)
{
    const FrayView *view = &battle->view;
    const Unit *unit = &view->units[id];
    for (FraySideId team = 0; unit->hp > 0 && team < view->encounter->side_count; team++) {
        if (fr_is_team(view->encounter, team) && team != unit->team) {
            set_seen(battle, team, id, team_sees(view, team, unit->at), from);
        }
    }
}

static void reconsider(FrayBattle *battle, const Unit *viewer, FrayTile from, FrayUnitId id)
{
    const FrayView *view = &battle->view;
    const Unit *foe = &view->units[id];
    const Unit *known = &battle->state.known[viewer->team].units[id];
    if (known->presence == FRAY_REMEMBERED && known->cell == viewer->cell) {
        forget(battle, viewer->team, id);
    }
    if (foe->hp == 0) {
        return;
    }
    /* Only what it saw from where it was can have been lost to its team. */
    const bool was_seen = known->presence == FRAY_SEEN;
    if (was_seen && (fray_distance(from, foe->at) > fray_points(viewer->stats.sight) ||
                     !fr_has_sight(view, from, foe->at))) {
        return;
    }
    if (fr_sees(view, viewer, viewer->stats.sight, foe->at)) {
        set_seen(battle, viewer->team, id, true, foe->at);
    } else if (was_seen) {
        set_seen(battle, viewer->team, id, team_sees(view, viewer->team, foe->at), foe->at);
    }
}

void fr_update_outlook(FrayBattle *battle, FrayUnitId id, FrayTile from)
{
    const Unit *viewer = &battle->state.units[id];
    for (FraySideId team = 0; team < battle->view.encounter->side_count; team++) {
        const Roll foes = battle->work.teams[team];
        for (int32_t i = 0; team != viewer->team && i < foes.count; i++) {
            reconsider(battle, viewer, from, foes.ids[i]);
        }
    }
}

static void spot_door(FrayBattle *battle, FraySideId team, FrayTile tile)
{
    const FrayView *view = &battle->view;
    const State *known = &battle->state.known[team];
    const Cell cell = fr_grid_cell(view->grid, tile);
    if (known->terrain[cell] != view->terrain[cell]) {
        fr_state_set_terrain(known, view->encounter, cell, view->terrain[cell]);
        report(battle, FRAY_EVENT_DOOR_SPOTTED, team, 0, tile);
    }
}

/* A line may pass through the edge of a doorway whose middle is out of sight. */
static void spot_doors_along(FrayBattle *battle, FraySideId team, FrayTile from, FrayTile to)
{
    if (fr_has_sight(&battle->sides[team], from, to)) {
        spot_door(battle, team, to);
        return;
    }
    for (int32_t y = fr_min(from.y, to.y); y <= fr_max(from.y, to.y); y++) {
        for (int32_t x = fr_min(from.x, to.x); x <= fr_max(from.x, to.x); x++) {
            if (fr_clearance(from, to, fr_tile(x, y)) <= 0) {
                spot_door(battle, team, fr_tile(x, y));
            }
        }
    }
}

/* Lists the tiles that the unit sees in the workspace's `goals`, and learns of the doors there. */
static size_t spot_doors(FrayBattle *battle, FrayUnitId id)
{
    const FrayView *view = &battle->view;
    const FraySideId team = view->units[id].team;
    const Progress *known = battle->state.known[team].progress;
    FrayTile *tiles = battle->work.goals;
    const size_t count = fray_view_seen(view, id, tiles, (size_t)view->grid->cell_count);
    for (size_t i = 0; i < count && known->ground != view->progress->ground; i++) {
        spot_doors_along(battle, team, view->units[id].at, tiles[i]);
    }
    return count;
}

static void explore(FrayBattle *battle, FraySideId team, size_t tile_count)
{
    const int32_t now = fr_age(battle->state.progress);
    int32_t *looked = battle->state.known[team].looked;
    for (size_t i = 0; i < tile_count; i++) {
        looked[fr_grid_cell(battle->view.grid, battle->work.goals[i])] = now;
    }
}

void fr_look_around(FrayBattle *battle, FrayUnitId id)
{
    explore(battle, battle->state.units[id].team, spot_doors(battle, id));
}

/* One that is near, but knows nothing of it, has no cause to look again. */
void fr_look_through_door(FrayBattle *battle, FrayTile door)
{
    const FrayView *view = &battle->view;
    const Cell cell = fr_grid_cell(view->grid, door);
    for (FrayUnitId id = 0; id < view->encounter->unit_count; id++) {
        const Unit *unit = &view->units[id];
        if (unit->hp > 0 && fray_distance(unit->at, door) <= fray_points(unit->stats.sight + 1)) {
            const size_t seen = spot_doors(battle, id);
            if (battle->state.known[unit->team].terrain[cell] == view->terrain[cell]) {
                explore(battle, unit->team, seen);
            }
            fr_update_outlook(battle, id, unit->at);
        }
    }
}

void fr_open_eyes(FrayBattle *battle, FrayUnitId id)
{
    const Unit *unit = &battle->state.units[id];
    learn(battle, unit->team, id);
    fr_set_add(&battle->work.changed, id);
    fr_look_around(battle, id);
    fr_update_exposure(battle, id, unit->at);
}

void fr_introduce(FrayBattle *battle, FrayUnitId id, bool spawned)
{
    const FrayView *view = &battle->view;
    const Unit *unit = &view->units[id];
    for (FraySideId team = 0; team < view->encounter->side_count; team++) {
        if (!fr_is_team(view->encounter, team)) {
            continue;
        }
        if (team == unit->team || (spawned && team_sees(view, team, unit->at))) {
            learn(battle, team, id);
        } else if (spawned) {
            forget(battle, team, id); /* it may be a copy that has been out before */
        }
    }
    fr_set_add(&battle->work.changed, id);
}

void fr_forget_side(FrayBattle *battle, FraySideId side)
{
    const FrayEncounter *encounter = battle->view.encounter;
    const Roll members = battle->work.members[side];
    for (int32_t i = 0; i < members.count; i++) {
        const FrayUnitId id = members.ids[i];
        fr_set_add(&battle->work.changed, id);
        for (FraySideId team = 0; team < encounter->side_count; team++) {
            if (fr_is_team(encounter, team) && !fr_is_seen_by(battle, team, id)) {
                forget(battle, team, id);
            }
        }
        fr_update_outlook(battle, id, battle->state.units[id].at);
    }
}

static void place(FrayBattle *battle, FraySideId team, FrayUnitId id)
{
    const State *known = &battle->state.known[team];
    if (known->units[id].hp > 0) {
        spot_door(battle, team, known->units[id].at);
        fr_state_enter(known, id);
    }
    if (known->units[id].watch_points > 0) {
        fr_set_add(&known->progress->watchers, id);
    }
    if (fr_set_has(&battle->state.progress->involved, id)) {
        fr_set_add(&known->progress->involved, id);
    }
}

static void share_with(FrayBattle *battle, FraySideId team)
{
    const State *known = &battle->state.known[team];
    const Progress *truth = battle->state.progress;
    if (truth->over) {
        memcpy(known->progress, truth, battle->state.board_size);
        fr_state_cast_as(&battle->state, &known->plot, battle->view.encounter);
        return;
    }
    known->progress->seed = truth->seed;
    known->progress->round = truth->round;
    known->progress->tick = truth->tick;
    known->progress->turn = truth->turn;
    known->progress->exploring = truth->exploring;
    FR_EACH_IN (id, &battle->work.changed) {
        if (fr_is_seen_by(battle, team, id)) {
            learn(battle, team, id);
        }
    }
    FR_EACH_IN (id, &battle->work.changed) {
        if (fr_is_seen_by(battle, team, id)) {
            place(battle, team, id);
        }
    }
}

void fr_share_changes(FrayBattle *battle)
{
    /* A review can change a claim with no event. */
    FR_EACH_IN (id, &battle->state.progress->involved) {
        fr_set_add(&battle->work.changed, id);
    }
    for (FraySideId team = 0; team < battle->view.encounter->side_count; team++) {
        if (fr_is_team(battle->view.encounter, team)) {
            share_with(battle, team);
        }
    }
    battle->work.changed = (UnitSet){0};
}
