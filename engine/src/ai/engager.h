/* A bound unit making up its mind, and the ways in which it fills in its choice. */
#ifndef FRAY_AI_ENGAGER_H
#define FRAY_AI_ENGAGER_H

#include "ai/choice.h"
#include "rules/aim.h"
#include "rules/claims.h"
#include "rules/reach.h"

typedef struct Engager {
    const FrayView *view;
    FrayUnitId id;
    const Unit *unit;
    const FrayUnitDef *def;
    Choice *choice;
} Engager;

static inline void fr_aim_at(const Engager *self, FrayUnitId target, Pick pick)
{
    if (self->choice->target != target) {
        self->choice->target = target;
        self->choice->pick = pick;
        self->choice->pursuit = NO_PURSUIT;
    }
}

/* Holds instead if `to` is where it stands. */
static inline void fr_go(const Engager *self, FrayRule rule, FrayTile to)
{
    const bool stays = fray_same_tile(to, self->unit->at);
    fr_plan(&self->choice->plan, stays ? fray_order_hold(self->id) : fray_order_move(self->id, to));
    self->choice->rule = rule;
}

static inline void fr_plan_claim(const Engager *self, const Prospect *prospect)
{
    self->choice->claimed = prospect->attack;
    self->choice->denial = fr_denial(prospect);
}

static inline AttackSet fr_melee_attacks(const Engager *self, AttackSet attacks)
{
    FR_EACH_ATTACK (i, attacks) {
        attacks &= ~((AttackSet)!fr_is_melee(&self->def->attacks[i]) << i);
    }
    return attacks;
}

/* Those that it can use on the foe from where it stands. */
static inline AttackSet fr_lined_up_attacks(const Engager *self, FrayUnitId foe)
{
    const AttackSet attacks = fr_attacks_in_range(self->view, self->id, foe);
    return attacks && fr_has_line_of_fire(self->view, self->unit->at, self->view->units[foe].at)
               ? attacks
               : 0;
}

static inline bool fr_is_too_close(const Engager *self, FrayTile tile, int32_t range)
{
    const Unit *target = &self->view->units[self->choice->target];
    return fray_distance(tile, target->at) < fr_standoff(self->view, target, range);
}

#endif
