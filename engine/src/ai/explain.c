/* A decision's record: the choice itself, and each foe measured as that choice measured them. */
#include "ai/choice.h"
#include "rules/aim.h"
#include "rules/claims.h"

#include <stdlib.h>

/* Of what it could use from here or, if there is nothing, of all that is ready. */
static FrayReason find_denial(const FrayView *view, FrayUnitId id, FrayUnitId foe, bool lined_up)
{
    const AttackSet attacks = lined_up ? fr_attacks_in_range(view, id, foe)
                                       : fr_usable_attacks(view, id, view->units[id].stats.ap);
    const Unit *unit = &view->units[id];
    if (!attacks || !fr_is_bound(view, id, foe)) {
        return FRAY_GRANTED;
    }
    if (!fr_askable_attacks(view, id, foe, attacks)) {
        return FRAY_NEVER_FITS;
    }
    const int32_t radius = view->encounter->units[foe].aggression.danger_radius;
    if (!lined_up &&
        fray_distance(unit->at, view->units[foe].at) > fray_points(radius + unit->stats.move)) {
        return FRAY_GRANTED;
    }
    const Prospect prospect = fr_best_prospect(view, id, foe, attacks);
    return fr_denial(&prospect);
}

static FrayFoeReport measure(const FrayView *view, FrayUnitId id, FrayUnitId foe_id,
                             const Flood *walks)
{
    const Unit *foe = &view->units[foe_id];
    FrayFoeReport report = {
        .foe = foe_id,
        .straight = fray_distance(view->units[id].at, foe->at),
        .walking = FRAY_NONE,
        .obstacle = FRAY_TARGET_DEAD,
    };
    if (foe->presence == FRAY_UNKNOWN) {
        report.straight = FRAY_NONE;
        report.obstacle = FRAY_TARGET_UNSEEN;
    } else if (foe->hp > 0) {
        const int32_t walking = fr_flood_distance(walks, foe->cell);
        FrayAttackId attack = FRAY_NONE;
        report.walking = walking == UNREACHED ? FRAY_NONE : walking;
        report.obstacle =
            view->units[id].hp > 0 ? fr_aim(view, id, foe_id, &attack) : FRAY_UNIT_DEAD;
        report.obstacle = foe->presence == FRAY_SEEN ? report.obstacle : FRAY_TARGET_UNSEEN;
    }
    return report;
}

static FrayVerdict judge_for_attack(const FrayView *view, const FrayFoeReport *report,
                                    const FrayFoeReport *chosen)
{
    if (report->obstacle != FRAY_ALLOWED) {
        return FRAY_FOE_NOT_ATTACKABLE;
    }
    if (report->straight > chosen->straight) {
        return FRAY_FOE_FARTHER;
    }
    const bool healthier = view->units[report->foe].hp > view->units[chosen->foe].hp;
    return healthier ? FRAY_FOE_HEALTHIER : FRAY_FOE_LATER;
}

static FrayVerdict judge(const FrayView *view, Pick pick, const FrayFoeReport *report,
                         const FrayFoeReport *chosen)
{
    if (report == chosen) {
        return FRAY_FOE_CHOSEN;
    }
    if (view->units[report->foe].presence == FRAY_UNKNOWN) {
        return FRAY_FOE_UNSEEN;
    }
    if (view->units[report->foe].hp == 0) {
        return FRAY_FOE_DEAD;
    }
    switch (chosen ? pick : PICK_NONE) {
    case PICK_LINED_UP: return judge_for_attack(view, report, chosen);
    case PICK_BY_WALKING:
        if (report->walking == FRAY_NONE) {
            return FRAY_FOE_UNREACHABLE;
        }
        return report->walking > chosen->walking ? FRAY_FOE_FARTHER : FRAY_FOE_LATER;
    case PICK_BY_STRAIGHT_LINE:
        return report->straight > chosen->straight ? FRAY_FOE_FARTHER : FRAY_FOE_LATER;
    case PICK_KEPT:
    case PICK_CLAIMED: return FRAY_FOE_NOT_KEPT;
    case PICK_UNDENIED:
        if (report->denial != FRAY_GRANTED) {
            return FRAY_FOE_DENIED;
        }
        return judge_for_attack(view, report, chosen);
    case PICK_NONE: break;
    }
    return FRAY_FOE_IGNORED;
}

static void report_foes(const FrayView *view, const Choice *choice, FrayExplanation *explanation)
{
    const Unit *unit = &view->units[explanation->unit];
    Flood *walks = &view->work->search;
    fr_flood_start(walks, AWAY);
    if (unit->hp > 0) {
        fr_flood_add_source(walks, unit->cell, 0);
        fr_flood_spread_fully(walks);
    }
    const FrayFoeReport *chosen = NULL;
    for (FrayUnitId foe = 0; foe < view->encounter->unit_count; foe++) {
        if (fray_view_are_foes(view, explanation->unit, foe)) {
            FrayFoeReport *report = &explanation->foes[explanation->foe_count++];
            *report = measure(view, explanation->unit, foe, walks);
            chosen = foe == choice->target ? report : chosen;
        }
    }
    for (size_t i = 0; i < explanation->foe_count; i++) {
        FrayFoeReport *report = &explanation->foes[i];
        if (fr_is_present(unit) && fr_is_present(&view->units[report->foe])) {
            report->denial =
                find_denial(view, explanation->unit, report->foe, report->obstacle == FRAY_ALLOWED);
        }
        report->verdict = judge(view, choice->pick, report, chosen);
    }
}

FrayExplanation *fray_explain(const FrayView *view, FrayUnitId unit)
{
    const size_t reports = (size_t)view->encounter->unit_count * sizeof(FrayFoeReport);
    FrayExplanation *explanation = calloc(1, sizeof *explanation + reports);
    if (!explanation) {
        return NULL;
    }
    view = fr_view_for(view, view->units[unit].side);
    Choice choice;
    fr_choose(view, unit, &choice);
    explanation->unit = unit;
    explanation->refusal = fr_check_choice(view, unit, &choice);
    explanation->decision = fr_decision_of(&choice);
    explanation->claims = choice.claimed != FRAY_NONE;
    explanation->claim = fr_claim_of(&choice);
    explanation->denial = choice.denial;
    explanation->random = choice.random;
    explanation->path.watcher = FRAY_NONE;
    const FrayOrder *order = &choice.plan.order;
    if (explanation->refusal == FRAY_ALLOWED && order->kind == FRAY_ORDER_MOVE) {
        fray_view_path(view, unit, order->to, &explanation->path);
    } else if (explanation->refusal == FRAY_ALLOWED && order->kind == FRAY_ORDER_DODGE) {
        fray_view_dodge_path(view, unit, order->to, &explanation->path);
    }
    report_foes(view, &choice, explanation);
    return explanation;
}

void fray_explanation_free(FrayExplanation *explanation)
{
    free(explanation);
}
