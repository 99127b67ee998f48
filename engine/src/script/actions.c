#include "script/actions.h"

#include "model/dice.h"
#include "rules/alarm.h"
#include "rules/attack.h"
#include "rules/harm.h"
#include "rules/real_time.h"
#include "rules/review.h"
#include "rules/victory.h"
#include "rules/witness.h"
#include "script/cast.h"
#include "script/scenery.h"

typedef struct Performance {
    FrayBattle *battle;
    const FrayEvent *event;
    bool stopped_the_world; /* combat begins when it ends, so that all whom it alerts take part */
} Performance;

static FrayUnitId unit_in_role(Role role, const FrayEvent *event)
{
    return (FrayUnitId)(role == ROLE_UNIT ? event->unit : event->target);
}

static bool fits(const FrayView *view, const Selector *who, const FrayEvent *event, FrayUnitId id)
{
    const Unit *unit = &view->units[id];
    return (who->role == ROLE_ANY || unit_in_role(who->role, event) == id) &&
           (who->side == FRAY_NONE || who->side == unit->side) &&
           (who->zone == FRAY_NONE ||
            (unit->presence == FRAY_SEEN &&
             fray_zone_contains(&view->encounter->zones[who->zone], unit->at)));
}

int32_t fr_select(const FrayView *view, const Selector *who, const FrayEvent *event, Among among,
                  UnitSet *units)
{
    int32_t count = 0;
    for (int32_t i = 0; i < (who->units ? who->count : view->encounter->unit_count); i++) {
        const FrayUnitId id = (FrayUnitId)(who->units ? who->units[i] : i);
        const Unit *unit = &view->units[id];
        const bool counts =
            among == AMONG_ALL || (among == AMONG_LIVING ? unit->hp > 0 : fr_has_died(unit));
        if (counts && fits(view, who, event, id)) {
            fr_set_add(units, id);
            count++;
        }
    }
    return count;
}

static void alert(Performance *self, FrayUnitId id)
{
    FrayBattle *battle = self->battle;
    if (battle->state.units[id].unaware && battle->state.units[id].hp > 0) {
        if (battle->state.progress->exploring) {
            fr_stop_the_world(battle);
            self->stopped_the_world = true;
        }
        fr_alert(battle, id);
    }
}

/* The dead may have last words. */
static void say(const Performance *self, const Action *action)
{
    const Selector *who = &action->who;
    FrayEvent *event = fr_emit_about(self->battle, FRAY_EVENT_SAID, FRAY_NONE);
    event->text = action->text;
    if (who->role != ROLE_ANY) {
        event->unit = unit_in_role(who->role, self->event);
    } else if (who->units && who->count == 1) {
        event->unit = who->units[0];
    }
}

/* An ally of the explorers is no reason to stop exploring. */
static void spawn(Performance *self, const Action *action)
{
    FrayBattle *battle = self->battle;
    const FrayUnitId id = fr_spawn(battle, action->who.units, action->who.count);
    if (id == FRAY_NONE || action->unaware || !battle->state.units[id].unaware) {
        return;
    }
    const Progress *progress = battle->state.progress;
    Unit *unit = &battle->state.units[id];
    if (progress->exploring && unit->team == battle->view.encounter->sides[progress->turn].team) {
        return;
    }
    if (progress->exploring) {
        fr_stop_the_world(battle);
        self->stopped_the_world = true;
    }
    unit->unaware = false; /* it alone: it has not come from among its group */
    fr_emit_about(battle, FRAY_EVENT_ALERTED, id);
    battle->state.progress->contact_round = fr_max(progress->contact_round, progress->round - 1);
}

static void affect(Performance *self, const Action *action, FrayUnitId id, int32_t amount)
{
    FrayBattle *battle = self->battle;
    if (battle->state.units[id].hp == 0) {
        return;
    }
    switch (action->kind) {
    case ACTION_ALERT: alert(self, id); break;
    case ACTION_HEAL: fr_heal(battle, id, amount); break;
    case ACTION_REMOVE: fr_dismiss(battle, id); break;
    default:
        fr_wound(battle, id, amount, false);
        alert(self, id);
        break;
    }
}

/* As with an area, one roll serves them all. */
static void affect_all(Performance *self, const Action *action)
{
    UnitSet units = {0};
    fr_select(&self->battle->view, &action->who, self->event, AMONG_LIVING, &units);
    const int32_t amount = fr_dice_roll(action->amount, self->battle->state.dice);
    FR_EACH_IN (id, &units) {
        affect(self, action, id, amount);
    }
}

static void change(const Performance *self, const Action *action)
{
    UnitSet units = {0};
    const bool absent_too = action->who.units || action->kind == ACTION_LIMIT;
    fr_select(&self->battle->view, &action->who, self->event, absent_too ? AMONG_ALL : AMONG_LIVING,
              &units);
    if (!fr_set_is_empty(&units)) {
        fr_change_units(self->battle, action, &units);
    }
}

static void add(int32_t *variable, int32_t number)
{
    *variable = fr_clamp(*variable + number, -MAX_VARIABLE, MAX_VARIABLE);
}

static void act(Performance *self, const Action *action)
{
    FrayBattle *battle = self->battle;
    switch (action->kind) {
    case ACTION_SAY: say(self, action); break;
    case ACTION_SPAWN: spawn(self, action); break;
    case ACTION_SET: battle->state.plot.variables[action->index] = action->number; break;
    case ACTION_ADD: add(&battle->state.plot.variables[action->index], action->number); break;
    case ACTION_CHANGE:
    case ACTION_LIMIT: change(self, action); break;
    case ACTION_SIZE_POOL:
        fr_crowd_size_pool(battle->state.crowd, (FrayPoolId)action->index, action->number);
        fr_review_all(battle);
        break;
    case ACTION_TERRAIN:
        fr_change_terrain(battle, &action->area, (FrayTerrainId)action->index);
        break;
    case ACTION_ALERT:
    case ACTION_DAMAGE:
    case ACTION_HEAL:
    case ACTION_REMOVE: affect_all(self, action); break;
    case ACTION_WIN: fr_end_battle(battle, (FraySideId)action->index); break;
    case ACTION_LOSE: fr_defeat(battle, (FraySideId)action->index); break;
    }
}

static bool anyone_lives(const Progress *progress)
{
    for (int32_t side = 0; side < FRAY_MAX_SIDES; side++) {
        if (progress->living[side] > 0) {
            return true;
        }
    }
    return false;
}

/* Teams are told of each action's events while the board is still as those left it. */
void fr_perform(FrayBattle *battle, const Trigger *trigger, const FrayEvent *event)
{
    const Progress *progress = battle->state.progress;
    Performance self = {battle, event, false};
    for (int32_t i = 0; i < trigger->action_count && !progress->over; i++) {
        if (battle->has_secrets) {
            fr_publish(battle);
        }
        act(&self, &trigger->actions[i]);
    }
    if (self.stopped_the_world && !progress->over && anyone_lives(progress)) {
        fr_join_battle(battle, 0);
    }
}
