#include "script/cast.h"

#include "model/roster.h"
#include "rules/alarm.h"
#include "rules/fog.h"
#include "rules/harm.h"
#include "rules/reactions.h"
#include "rules/review.h"
#include "rules/stroll.h"
#include "rules/witness.h"
#include "script/scenery.h"

static void report(FrayBattle *battle, FrayEventKind kind, FrayUnitId id)
{
    const Unit *unit = &battle->state.units[id];
    FrayEvent *event = fr_emit_about(battle, kind, id);
    event->side = unit->side;
    event->at = unit->at;
    event->hp = unit->hp;
}

static FrayUnitId pick_copy(const FrayView *view, const FrayUnitId *copies, int32_t count)
{
    FrayUnitId gone = FRAY_NONE;
    for (int32_t i = 0; i < count; i++) {
        if (view->units[copies[i]].awaited) {
            return copies[i];
        }
        if (gone == FRAY_NONE && view->units[copies[i]].hp == 0) {
            gone = copies[i];
        }
    }
    return gone;
}

/* Its used tokens would otherwise wait for the end of a turn that it has no part in. */
static void give_back_tokens(FrayBattle *battle, FrayUnitId id)
{
    if (battle->state.crowd) {
        fray_tokens_release(battle->state.crowd, id);
    }
}

/* It has no points until its side's next turn, but real time has no turns to wait for. */
static void take_up_post(FrayBattle *battle, FrayUnitId id)
{
    Unit *unit = &battle->state.units[id];
    Progress *progress = battle->state.progress;
    unit->ap = progress->exploring && !unit->unaware ? unit->stats.ap : 0;
    if (battle->view.encounter->explores) {
        fr_stop_walk(battle, id);
        battle->state.strolls[id].errand = ERRAND_NONE;
        fr_resume_routine(battle, id, unit->unaware);
        progress->must_look = true;
    }
}

FrayUnitId fr_spawn(FrayBattle *battle, const FrayUnitId *copies, int32_t count)
{
    const FrayView *view = &battle->view;
    const State *state = &battle->state;
    const FrayUnitId id = pick_copy(view, copies, count);
    const FrayUnitDef *def = &view->encounter->units[fr_max(id, 0)];
    const Cell cell = id == FRAY_NONE ? 0 : fr_nearest_free_cell(view, def->at);
    if (!cell || def->hp == 0 || state->progress->defeated >> def->side & 1) {
        return FRAY_NONE;
    }
    give_back_tokens(battle, id);
    Unit *unit = &state->units[id];
    *unit = fr_fresh_unit(state, view->encounter, view->grid, id);
    unit->cell = cell;
    unit->at = fr_grid_tile(view->grid, cell);
    for (FrayAttackId i = 0; i < def->attack_count; i++) {
        const int32_t wait = def->attacks[i].ready_in;
        state->ready_rounds[unit->first_attack + i] =
            wait > 0 ? fr_round_of_next_turn(view, unit) + wait : 0;
    }
    fr_state_enter(state, id);
    state->progress->living[unit->side]++;
    battle->work.foes.team = FRAY_NONE;
    take_up_post(battle, id);
    if (view->encounter->fog) {
        fr_introduce(battle, id, true);
    }
    report(battle, FRAY_EVENT_SPAWNED, id);
    fr_review_after_move(battle, id, unit->at);
    return id;
}

void fr_dismiss(FrayBattle *battle, FrayUnitId id)
{
    fr_stand_down(battle, id, FRAY_HOLDER_UNABLE);
    fr_emit_about(battle, FRAY_EVENT_REMOVED, id);
    fr_remove_unit(battle, id);
    battle->state.units[id].presence = FRAY_UNKNOWN;
}

static void change_side(FrayBattle *battle, FrayUnitId id, FraySideId side)
{
    const State *state = &battle->state;
    const FrayEncounter *encounter = battle->view.encounter;
    Unit *unit = &state->units[id];
    const bool alive = unit->hp > 0;
    if (alive) {
        fr_state_leave(state, id);
        state->progress->living[unit->side]--;
    }
    unit->side = side;
    unit->team = encounter->sides[side].team;
    unit->attacked = false;
    unit->unaware = state->progress->exploring && encounter->sides[side].control == FRAY_AI;
    if (alive) {
        fr_state_enter(state, id);
        state->progress->living[side]++;
        take_up_post(battle, id);
        battle->work.losses = true;
    }
}

static bool touches(const Action *action, FrayAttackId attack, size_t offset, size_t size)
{
    for (int32_t i = 0; i < action->change_count; i++) {
        const Change *change = &action->changes[i];
        if (change->attack == attack && change->offset < offset + size &&
            offset < change->offset + change->size) {
            return true;
        }
    }
    return false;
}

#define TOUCHES(action, member)                                                                    \
    touches(action, FRAY_NONE, offsetof(FrayUnitDef, member), sizeof(((FrayUnitDef *)0)->member))

/* One that has yet to act in its turn gets its new points at once. More hp raises `max_hp`. */
static void adopt_stats(FrayBattle *battle, const Action *action, FrayUnitId id)
{
    Unit *unit = &battle->state.units[id];
    FrayUnitDef *def = &battle->state.plot.cast[id];
    if (TOUCHES(action, hp) && !TOUCHES(action, stats.max_hp)) {
        def->stats.max_hp = fr_max(def->stats.max_hp, def->hp);
    }
    def->hp = fr_min(def->hp, def->stats.max_hp);
    const bool fresh =
        unit->ap == unit->stats.ap && unit->hp > 0 && !fr_is_benched(&battle->view, unit);
    unit->ap = fresh ? def->stats.ap : fr_min(unit->ap, def->stats.ap);
    unit->stats = def->stats;
    if (unit->hp > 0 && TOUCHES(action, hp) && def->hp == 0) {
        fr_kill(battle, id);
    } else if (unit->hp > 0) {
        unit->hp = TOUCHES(action, hp) ? def->hp : fr_min(unit->hp, def->stats.max_hp);
    }
}

/* Nobody joins a side that has lost. */
static bool may_join(const FrayBattle *battle, const Unit *unit, FraySideId side)
{
    return side != unit->side && !(battle->state.progress->defeated >> side & 1);
}

static bool touches_attack(const Action *action, FrayAttackId attack)
{
    return attack != FRAY_NONE && touches(action, attack, 0, sizeof(FrayAttack));
}

/* What the change will make void ends first, while each team still sees the unit as it was. */
static void wind_down(FrayBattle *battle, const Action *action, FrayUnitId id,
                      const FrayUnitDef *next)
{
    const Unit *unit = &battle->state.units[id];
    const bool defects = may_join(battle, unit, next->side);
    if (defects || touches_attack(action, unit->windup.attack) ||
        touches_attack(action, unit->bid.attack)) {
        fr_stand_down(battle, id, FRAY_HOLDER_UNABLE);
    }
    if (defects || !next->overwatch) {
        fr_end_overwatch(battle, id);
    }
    if (defects) {
        give_back_tokens(battle, id);
    }
    if (defects && battle->state.strolls) {
        fr_stop_walk(battle, id);
    }
}

static void change_unit(FrayBattle *battle, const Action *action, FrayUnitId id)
{
    const State *state = &battle->state;
    const Plot *plot = &state->plot;
    Unit *unit = &state->units[id];
    FrayUnitDef *def = &plot->cast[id];
    fr_apply_changes(action, def, plot->attacks + unit->first_attack);
    adopt_stats(battle, action, id);
    if (may_join(battle, unit, def->side)) {
        change_side(battle, id, def->side);
    } else if (TOUCHES(action, routine) && unit->unaware && unit->hp > 0) {
        take_up_post(battle, id);
    }
    def->side = unit->side;
    unit->bound = fr_needs_tokens(state, battle->view.encounter, id);
    fray_crowd_set_limits(state->crowd, id, &def->aggression.limits);
}

/* An action is known by the trigger that it is in and its place there, as its address differs from
 * one run to the next. */
static uint64_t number_of(const FrayEncounter *encounter, const Action *action)
{
    uint64_t number = 0;
    for (int32_t i = 0; i < encounter->trigger_count; i++) {
        const Trigger *trigger = &encounter->script->triggers[i];
        const size_t place = ((uintptr_t)action - (uintptr_t)trigger->actions) / sizeof *action;
        number = place < (size_t)trigger->action_count ? (uint64_t)i << 32 | place : number;
    }
    return number;
}

/* They take in every unit, so they are made again only if they may have changed. */
static void update_lists(FrayBattle *battle, const Action *action)
{
    bool rearms = false;
    for (int32_t i = 0; i < action->change_count; i++) {
        rearms |= action->changes[i].attack != FRAY_NONE;
    }
    if (TOUCHES(action, side) || TOUCHES(action, group)) {
        fr_call_the_roll(&battle->work, battle->view.encounter);
    } else if (rearms || TOUCHES(action, pace)) {
        fr_list_traits(&battle->work, battle->view.encounter);
    }
}

static Box box_round(const FrayView *view, const UnitSet *units)
{
    Box box = {view->grid->width, view->grid->height, 0, 0};
    FR_EACH_IN (id, units) {
        box = fr_box_with(box, view->units[id].at);
    }
    return box;
}

void fr_change_units(FrayBattle *battle, const Action *action, const UnitSet *units)
{
    const FrayEncounter *encounter = battle->view.encounter;
    Workspace *work = &battle->work;
    bool stirs = false; /* who sees or notices whom may change */
    FR_EACH_IN (id, units) {
        const FrayUnitDef *def = &encounter->units[id];
        FrayUnitDef next = *def;
        fr_apply_changes(action, &next, NULL);
        wind_down(battle, action, id, &next);
        stirs |= next.side != def->side || next.stats.sight != def->stats.sight ||
                 next.notice != def->notice || next.group != def->group;
    }
    if (battle->has_secrets) {
        fr_publish(battle);
    }
    const int32_t sight = stirs ? fr_longest_sight(&battle->view) : 0;
    uint64_t *edition = &battle->state.plot.editions->cast;
    *edition = fr_mix(*edition + number_of(encounter, action) + 1);
    FR_EACH_IN (id, units) {
        *edition = fr_mix(*edition + (uint64_t)id);
        change_unit(battle, action, id);
    }
    work->editions.cast = *edition;
    update_lists(battle, action);
    work->next_member = work->members[battle->state.progress->turn].ids;
    FR_EACH_IN (id, units) {
        if (encounter->fog) {
            fr_introduce(battle, id, false);
        }
        if (action->kind == ACTION_CHANGE && battle->state.units[id].hp > 0) {
            report(battle, FRAY_EVENT_CHANGED, id);
        }
    }
    if (stirs) {
        fr_take_stock(battle, box_round(&battle->view, units),
                      fr_max(sight, fr_longest_sight(&battle->view)));
    } else {
        fr_review_all(battle);
    }
}
