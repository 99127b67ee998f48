#include "ai/bidding.h"

#include "aggression/admission.h"
#include "ai/targets.h"
#include "ai/waiting.h"

/* For a prospect that is granted. */
static void seize(const Engager *self, const Prospect *prospect, FrayRule rule_if_here)
{
    Choice *choice = self->choice;
    if (prospect->tile == self->unit->cell) {
        fr_plan(&choice->plan, fray_order_attack(self->id, choice->target, prospect->attack));
        choice->plan.is_checked = true;
        choice->rule = rule_if_here;
    } else {
        fr_plan_claim(self, prospect);
        fr_go(self, FRAY_RULE_CLOSE_TO_ATTACK, fr_grid_tile(self->view->grid, prospect->tile));
    }
    choice->pursuit.going_round = false;
}

/* What it can do from here comes before what takes a move. */
static Prospect best_prospect(const Engager *self, FrayUnitId foe, AttackSet here, AttackSet others)
{
    others &= ~here;
    const Prospect first = fr_best_prospect(self->view, self->id, foe, here ? here : others);
    if (!here || !others || fr_is_granted(&first)) {
        return first;
    }
    const Prospect second = fr_best_prospect(self->view, self->id, foe, others);
    return fr_is_granted(&second) || first.token == FRAY_NEVER_FITS ? second : first;
}

/* Whether it could attack the foe in this turn: from here, or in melee after a move. */
static bool find_opening(const Engager *self, FrayUnitId foe, AttackSet melee, Prospect *prospect)
{
    const FrayView *view = self->view;
    const AttackSet here = fr_lined_up_attacks(self, foe);
    if (!fr_is_bound(view, self->id, foe)) {
        *prospect = (Prospect){.attack = fr_worthiest_attack(view, self->id, foe, here),
                               .tile = self->unit->cell};
        return here != 0;
    }
    if (fray_distance(self->unit->at, view->units[foe].at) >
        fray_points(self->unit->stats.move + 1)) {
        melee = 0;
    }
    if (!here && !melee) {
        return false;
    }
    *prospect = best_prospect(self, foe, here, melee);
    return fr_is_granted(prospect);
}

/* Ranked as the chaser ranks them, with those that it need not move for first. */
static bool try_other_foes(const Engager *self, FrayUnitId denied)
{
    const FrayView *view = self->view;
    if (self->def->distance == FRAY_BY_STRAIGHT_LINE) {
        return false;
    }
    const int32_t points = fr_points_left(view, self->unit);
    const AttackSet melee = fr_melee_attacks(self, fr_usable_attacks(view, self->id, points - 1));
    const int32_t tiles =
        fr_max(fr_ranges(view, self->id, points).usable, melee ? self->unit->stats.move + 1 : 0);
    Survey survey = fr_survey(view, self->unit);
    FrayUnitId *foes = view->work->victims;
    const int32_t count = fr_foes_within(&survey, fray_points(tiles), foes);
    FrayUnitId best = FRAY_NONE;
    Prospect opening = {0};
    int64_t best_rank = INT64_MAX;
    for (int32_t i = 0; i < count; i++) {
        const Unit *foe = &view->units[foes[i]];
        int64_t rank = (int64_t)fray_distance(self->unit->at, foe->at) << 32 | foe->hp;
        Prospect prospect;
        if (foes[i] != denied && rank < best_rank &&
            find_opening(self, foes[i], melee, &prospect)) {
            rank |= (int64_t)(prospect.tile != self->unit->cell) << 56;
            if (rank < best_rank) {
                best = foes[i];
                best_rank = rank;
                opening = prospect;
            }
        }
    }
    if (best != FRAY_NONE) {
        fr_aim_at(self, best, PICK_UNDENIED);
        seize(self, &opening, FRAY_RULE_ATTACK_NEAREST);
    }
    return best != FRAY_NONE;
}

void fr_bid_for(const Engager *self, FrayUnitId target, AttackSet here, AttackSet others)
{
    Prospect prospect = best_prospect(self, target, here, others);
    if (fr_is_granted(&prospect)) {
        seize(self, &prospect, self->choice->rule);
        return;
    }
    /* As its points run down another attack may look better, and need it to wait elsewhere. */
    const Bid *bid = &self->unit->bid;
    if (bid->asked && bid->attack != prospect.attack &&
        fr_is_queued_on(&self->view->crowd->members[self->id], target)) {
        prospect = fr_prospect(self->view, self->id, target, bid->attack);
    }
    if (fr_denial(&prospect) == FRAY_GRANTED) {
        if (fr_is_melee(&self->def->attacks[prospect.attack])) {
            fr_prepare(self, &prospect);
        } else {
            fr_go(self, FRAY_RULE_WAIT_FOR_TOKEN, self->unit->at);
        }
    } else if (!try_other_foes(self, target)) {
        fr_take_denial(self, &prospect);
    }
}
