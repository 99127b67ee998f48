#include "ai/chaser.h"

#include "ai/approach.h"
#include "ai/search.h"
#include "ai/targets.h"
#include "rules/aim.h"

typedef struct Chaser {
    Chase chase;
    Survey survey;
    FrayUnitId id;
    int32_t range;     /* from which it means to attack a foe that it sees */
    int32_t range_now; /* of what it can use with the points that it has left */
    Choice *choice;
} Chaser;

static void pick(Chaser *self, FrayUnitId target, Pick how)
{
    self->chase.target = &self->chase.view->units[target];
    self->choice->target = target;
    self->choice->pick = how;
    /* One that is only remembered is looked for on its very tile. */
    self->chase.range = self->chase.target->presence == FRAY_SEEN ? self->range : 0;
    /* A target picked by straight line is kept: walking to it may bring another nearer. */
    const bool keep = how == PICK_BY_STRAIGHT_LINE || how == PICK_KEPT;
    self->choice->pursuit = keep ? (Pursuit){target, false} : NO_PURSUIT;
}

static bool keeps_a_living_target(const Chaser *self)
{
    const FrayUnitId kept = self->chase.unit->pursuit.target;
    return kept != FRAY_NONE && self->chase.view->units[kept].hp > 0 &&
           self->chase.view->units[kept].team != self->chase.unit->team;
}

static void pick_by_straight_line(Chaser *self)
{
    if (keeps_a_living_target(self)) {
        pick(self, self->chase.unit->pursuit.target, PICK_KEPT);
    } else {
        pick(self, fr_nearest_by_straight_line(&self->survey), PICK_BY_STRAIGHT_LINE);
    }
}

static bool is_lined_up(const Chaser *self, int32_t range)
{
    const Chase *chase = &self->chase;
    return fr_is_lined_up(chase->view, chase->unit, chase->unit->at, chase->target, range);
}

static inline void attack(Chaser *self, FrayRule rule)
{
    self->choice->rule = rule;
    const FrayView *view = self->chase.view;
    const FrayUnitId target = self->choice->target;
    const AttackSet attacks = view->encounter->units[self->id].attack_count == 1
                                  ? 1
                                  : fr_attacks_in_range(view, self->id, target);
    Plan *plan = &self->choice->plan;
    plan->order.kind = FRAY_ORDER_ATTACK;
    plan->order.target = target;
    plan->order.attack = fr_worthiest_attack(view, self->id, target, attacks);
    plan->is_checked = true;
}

/* Holds instead if `to` is where it stands. */
static void move(Chaser *self, FrayRule rule, FrayTile to)
{
    self->choice->rule = rule;
    if (!fray_same_tile(to, self->chase.unit->at)) {
        self->choice->plan.order.kind = FRAY_ORDER_MOVE;
        self->choice->plan.order.to = to;
    }
}

static bool attack_nearest(Chaser *self, FrayMeasure measure)
{
    const FrayUnitId victim = fr_nearest_lined_up(&self->survey, self->range_now);
    if (victim == FRAY_NONE) {
        return false;
    }
    if (measure == FRAY_BY_STRAIGHT_LINE &&
        fray_distance(self->chase.unit->at, self->chase.view->units[victim].at) >
            fr_least_distance(&self->survey)) {
        return false;
    }
    pick(self, victim, PICK_LINED_UP);
    attack(self, FRAY_RULE_ATTACK_NEAREST);
    return true;
}

/* A target within `range_now` is known not to be lined up, or it would have been attacked. */
static bool stay_put(Chaser *self)
{
    if (self->chase.range > self->range_now && is_lined_up(self, self->chase.range)) {
        self->choice->rule = FRAY_RULE_WAIT_TO_ATTACK;
        return true;
    }
    self->choice->rule = FRAY_RULE_ROOTED;
    return self->chase.unit->stats.move == 0;
}

FR_SELDOM static bool go_round(Chaser *self)
{
    FrayTile to;
    if (!fr_approach(&self->chase, ROUND_UNITS, 0, &to)) {
        return false;
    }
    move(self, FRAY_RULE_GO_ROUND, to);
    /* The direct way would lead it straight back, so it keeps to this one until it gets there. */
    if (!fr_is_lined_up(self->chase.view, self->chase.unit, to, self->chase.target,
                        self->chase.range)) {
        self->choice->pursuit = (Pursuit){self->choice->target, true};
    }
    return true;
}

FR_SELDOM static bool resume_way_round(Chaser *self)
{
    pick(self, self->chase.unit->pursuit.target, PICK_KEPT);
    if (self->chase.target->presence == FRAY_SEEN) {
        return stay_put(self) || go_round(self);
    }
    /* It lost sight of its target on the way round. The direct way would lead straight back. */
    self->chase.range = self->range;
    const bool goes_on = !is_lined_up(self, self->range) && go_round(self);
    self->chase.range = 0;
    return goes_on;
}

static bool keep_going_round(Chaser *self)
{
    return self->chase.unit->pursuit.going_round && keeps_a_living_target(self) &&
           resume_way_round(self);
}

/* With units in the way, and the path to `walk.to` given up. */
FR_SELDOM static void get_past_units(Chaser *self, Walk walk)
{
    const Chase *chase = &self->chase;
    FrayTile to = chase->unit->at;
    if (walk.room_ahead && fr_approach(chase, NEARER_CELL, walk.room_ahead, &to)) {
        move(self, FRAY_RULE_GO_ROUND, to);
    } else if (!go_round(self)) {
        fr_approach(chase, NEARER_CELL, chase->target->cell, &to);
        move(self, FRAY_RULE_CLOSE_IN, to);
    }
}

static FR_ALWAYS void walk_to_target(Chaser *self, Field field)
{
    Path *path = &self->choice->plan.path;
    Walk walk = fr_walk_along(&self->chase, field, path);
    if (walk.hindered && walk.room_ahead && fr_approach(&self->chase, INTO_POSITION, 0, &walk.to)) {
        move(self, FRAY_RULE_GO_ROUND, walk.to);
    } else if (walk.room_ahead && path->length > 0) {
        move(self, FRAY_RULE_WALK_TO_NEAREST, walk.to);
        self->choice->plan.is_checked = true;
        if (self->choice->pick == PICK_BY_WALKING) {
            fr_foresee_walk(&self->survey, self->choice->target, walk.to);
        }
    } else {
        get_past_units(self, walk);
    }
}

static void head_for_unreachable_target(Chaser *self)
{
    FrayTile to = self->chase.unit->at;
    if (!fr_approach(&self->chase, ROUND_UNITS, 0, &to)) {
        fr_approach(&self->chase, TO_CLOSEST_TILE, 0, &to);
    }
    move(self, FRAY_RULE_NO_WAY_THERE, to);
}

/* For a target picked by straight line, to which there may be no way. */
FR_SELDOM static void go_after_target(Chaser *self)
{
    if (stay_put(self)) {
        return;
    }
    Routes *routes = &self->chase.view->work->routes;
    const Cell from = self->chase.unit->cell;
    const Cell goal = self->chase.target->cell;
    if (fr_routes_connect(routes, from, goal)) {
        walk_to_target(self, fr_routes_to(routes, goal, from));
    } else if (self->chase.target->presence == FRAY_SEEN) {
        head_for_unreachable_target(self);
    } else {
        fr_search(self->chase.view, self->id, self->choice);
    }
}

static void chase_by_walking(Chaser *self)
{
    Field field;
    const FrayUnitId nearest = fr_nearest_by_walking(&self->survey, &field);
    if (nearest == FRAY_NONE) {
        pick_by_straight_line(self);
        go_after_target(self);
        return;
    }
    pick(self, nearest, PICK_BY_WALKING);
    if (!stay_put(self)) {
        walk_to_target(self, field);
    }
}

FR_SELDOM static void chase_by_straight_line(Chaser *self)
{
    pick_by_straight_line(self);
    if (is_lined_up(self, fr_min(self->range_now, self->chase.range))) {
        attack(self, FRAY_RULE_ATTACK_KEPT);
    } else if (!keep_going_round(self)) {
        go_after_target(self);
    }
}

FR_SELDOM static void walk_to_goal(Chaser *self, FrayZoneId goal)
{
    FrayTile to = self->chase.unit->at;
    if (self->chase.unit->stats.move > 0) {
        fr_approach(&self->chase, TO_ZONE, goal, &to);
    }
    move(self, FRAY_RULE_WALK_TO_GOAL, to);
}

void fr_chase(const FrayView *view, FrayUnitId id, Choice *choice)
{
    const FrayUnitDef *def = &view->encounter->units[id];
    const Unit *unit = &view->units[id];
    const Ranges ranges = fr_ranges(view, id, fr_points_left(view, unit));
    /* If all of its attacks are cooling down, it waits at its usual range rather than walk up to a
     * foe that it can't hurt. */
    Chaser self = {
        .chase = {view, unit, NULL, 0},
        .range = ranges.ready > 0 ? ranges.ready : ranges.usual,
        .survey = fr_survey(view, unit),
        .id = id,
        .range_now = ranges.usable,
        .choice = choice,
    };
    if (attack_nearest(&self, def->distance)) {
        return;
    }
    if (unit->goal != FRAY_NONE) {
        walk_to_goal(&self, unit->goal);
        return;
    }
    if ((view->looked || view->encounter->outlasts_foes) &&
        fr_least_distance(&self.survey) == FARTHEST) {
        fr_search(view, id, choice);
    } else if (def->distance == FRAY_BY_STRAIGHT_LINE) {
        chase_by_straight_line(&self);
    } else if (!keep_going_round(&self)) {
        chase_by_walking(&self);
    }
    if (view->looked && choice->target != FRAY_NONE && unit->stats.move > 0 &&
        view->units[choice->target].presence != FRAY_SEEN) {
        choice->rule = FRAY_RULE_HUNT;
    }
}

void fr_chase_one(const FrayView *view, FrayUnitId id, FrayUnitId target, int32_t range,
                  Choice *choice)
{
    const Unit *unit = &view->units[id];
    Chaser self = {
        .chase = {view, unit, NULL, 0},
        .range = range,
        .id = id,
        .range_now = fr_min(range, fr_ranges(view, id, fr_points_left(view, unit)).usable),
        .choice = choice,
    };
    fr_plan(&choice->plan, fray_order_hold(id));
    pick(&self, target, PICK_KEPT);
    choice->pick = PICK_UNDENIED;
    if (is_lined_up(&self, self.range_now)) {
        attack(&self, FRAY_RULE_ATTACK_NEAREST);
    } else if (unit->pursuit.target != target || !keep_going_round(&self)) {
        go_after_target(&self);
    }
}
