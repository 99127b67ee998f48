/* A battle's life: making, restarting and freeing it. */
#include "driver/battle.h"

#include "model/roster.h"
#include "rules/notices.h"
#include "rules/turns.h"
#include "script/director.h"

#include <stdlib.h>
#include <string.h>

/* `board` is the battle's state, or what a team knows of it. */
static FrayView view_of(FrayBattle *battle, const FrayEncounter *encounter, const State *board)
{
    return (FrayView){
        .encounter = encounter,
        .grid = &battle->work.map.grid,
        .progress = board->progress,
        .units = board->units,
        .ready_rounds = board->ready_rounds,
        .occupants = board->occupants,
        .terrain = board->terrain,
        .obstacles = board->obstacles,
        .crowd = battle->state.crowd,
        .fencers = battle->state.duels.fencers,
        .strolls = battle->state.strolls,
        .looked = board->looked,
        .plot = &battle->state.plot,
        .log = &battle->work.log,
        .work = &battle->work,
        .team = FRAY_SPECTATOR,
    };
}

static bool open_views(FrayBattle *battle, const FrayEncounter *encounter)
{
    const State *state = &battle->state;
    battle->has_secrets = encounter->fog || state->duels.fencers;
    battle->director = fr_director_for(encounter);
    battle->work.heard_kinds = fr_kinds_heard(encounter);
    battle->has_aftermath = battle->has_secrets || battle->director || encounter->explores;
    battle->view = view_of(battle, encounter, state);
    battle->view.sides = battle->sides;
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        const FraySideId team = encounter->sides[side].team;
        FrayView *view = &battle->sides[side];
        *view = view_of(battle, encounter, encounter->fog ? &state->known[team] : state);
        view->team = team;
        if (encounter->fog && state->plot.cast) {
            view->encounter = &battle->recast_as_known[team];
            battle->recast_as_known[team] = *encounter;
            battle->recast_as_known[team].units = state->known[team].plot.cast;
        }
        if (battle->has_secrets) {
            view->log = &battle->logs[team];
            if (side == team &&
                !fr_log_init(&battle->logs[team], &battle->arena, battle->work.log.capacity, 1)) {
                return false;
            }
        }
    }
    return true;
}

static bool build(FrayBattle *battle, const FrayEncounter *encounter)
{
    const Grid grid = fr_grid(encounter->width, encounter->height);
    State *state = &battle->state;
    if (!fr_state_init(state, &battle->arena, encounter, &grid) ||
        !fr_workspace_init(&battle->work, &battle->arena, encounter, grid, state->terrain)) {
        return false;
    }
    battle->start = fr_arena_string(&battle->arena, state->block, state->size);
    battle->work.owner = battle;
    if (state->crowd) {
        fr_listen_to_crowd(battle);
    }
    battle->max_rounds = FRAY_DEFAULT_MAX_ROUNDS;
    battle->original = encounter;
    battle->recast = *encounter;
    battle->recast.units = state->plot.cast;
    return battle->start != NULL &&
           open_views(battle, state->plot.cast ? &battle->recast : encounter);
}

FrayBattle *fray_battle_new(const FrayEncounter *encounter, uint64_t seed)
{
    FrayBattle *battle = calloc(1, sizeof *battle);
    if (!battle || !build(battle, encounter)) {
        fray_battle_free(battle);
        return NULL;
    }
    fray_battle_restart(battle, seed);
    return battle;
}

void fray_battle_free(FrayBattle *battle)
{
    if (battle) {
        fray_battle_free(battle->work.shown_copy);
        fray_battle_free(battle->work.scratch_copy);
        fr_arena_free(&battle->arena);
        free(battle);
    }
}

/* Brings the workspace into line with whatever triggers had done in the new state. */
static void follow_editions(FrayBattle *battle)
{
    const FrayEncounter *encounter = battle->view.encounter;
    const Plot *plot = &battle->state.plot;
    Workspace *work = &battle->work;
    fr_plot_link_attacks(plot, encounter->unit_count);
    for (FraySideId team = 0; battle->state.known && team < encounter->side_count; team++) {
        fr_plot_link_attacks(&battle->state.known[team].plot, encounter->unit_count);
    }
    if (work->editions.cast != plot->editions->cast) {
        work->editions.cast = plot->editions->cast;
        fr_call_the_roll(work, encounter);
    }
    if (work->editions.terrain != plot->editions->terrain) {
        const Box all = {0, 0, encounter->width - 1, encounter->height - 1};
        fr_workspace_follow_terrain(work, encounter, battle->state.terrain, all,
                                    plot->editions->terrain);
    }
}

void fr_battle_set_state(FrayBattle *battle, const void *block)
{
    memcpy(battle->state.block, block, battle->state.size);
    follow_editions(battle);
    fr_workspace_forget_units(&battle->work);
    battle->work.next_member = battle->work.members[battle->state.progress->turn].ids;
    fr_clear_events(battle);
}

void fray_battle_restart(FrayBattle *battle, uint64_t seed)
{
    Workspace *work = &battle->work;
    fr_battle_set_state(battle, battle->start);
    fr_routes_consider_keeping(&work->routes, &battle->arena,
                               work->routes.flood.effort + work->foes.flood.effort);
    fr_start_battle(battle, seed);
}

void fray_battle_set_max_rounds(FrayBattle *battle, int32_t rounds)
{
    battle->max_rounds = rounds;
}

const FrayView *fray_battle_view(const FrayBattle *battle, FraySideId side)
{
    return side == FRAY_SPECTATOR ? &battle->view : &battle->sides[side];
}

uint64_t fray_battle_hash(const FrayBattle *battle)
{
    return fr_state_hash(&battle->state, battle->view.encounter, battle->view.grid);
}
