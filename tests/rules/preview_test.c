/* What is previewed is what happens. */
#include "support/trials.h"

#include <stdlib.h>
#include <string.h>

/* Promised percentages against what came up, over all trials. */
typedef struct Tally {
    int64_t promised, happened, tries;
} Tally;

static Tally hits, crits, kills;

static void count(Trial *trial, Tally *tally, int32_t percent, bool happened)
{
    HOLDS(trial, happened ? percent > 0 : percent < 100);
    tally->promised += percent;
    tally->happened += happened ? 100 : 0;
    tally->tries++;
}

static void assert_within_a_point(Tally tally)
{
    ck_assert_int_gt(tally.tries, 10000);
    ck_assert_int_lt(llabs(tally.promised - tally.happened), tally.tries);
}

static bool same_previews(FrayAttackPreview a, FrayAttackPreview b)
{
    return a.refusal == b.refusal && a.lined_up == b.lined_up && a.attack == b.attack &&
           a.chance == b.chance && a.crit == b.crit && a.kill == b.kill;
}

static void check_move(Trial *trial, FrayOrder order)
{
    FrayPath path;
    HOLDS(trial, fray_view_path(trial->view, order.unit, order.to, &path) == FRAY_ALLOWED);
    const FrayView *after = fray_view_after_move(trial->view, order.unit, order.to);
    const FrayUnitId units = trial->encounter->unit_count;
    FrayAttackPreview shots[SCENARIO_UNITS];
    for (FrayUnitId target = 0; target < units; target++) {
        shots[target] = fray_view_attack(after, order.unit, target, FRAY_NONE);
    }
    const size_t threats = fray_view_threats(after, order.unit, NULL, 0);

    HOLDS(trial, fray_battle_order(trial->battle, order) == FRAY_ALLOWED);
    const FrayEvent *moved = fray_view_events(trial->view).items;
    HOLDS(trial, moved->kind == FRAY_EVENT_MOVED && moved->path_length == path.length);
    HOLDS(trial, memcmp(moved->path, path.tiles, path.length * sizeof(FrayTile)) == 0);
    for (FrayUnitId target = 0; target < units; target++) {
        HOLDS(trial, same_previews(shots[target],
                                   fray_view_attack(trial->view, order.unit, target, FRAY_NONE)));
    }
    HOLDS(trial, threats == fray_view_threats(trial->view, order.unit, NULL, 0));
}

/* Returns the amount on the target. A roll of 0 touches nobody. */
static int32_t check_victims(Trial *trial, const FrayUnitId *victims, size_t victim_count)
{
    const FrayEvents events = fray_view_events(trial->view);
    size_t touched = 0;
    int32_t amount = 0;
    for (size_t i = 0; i < events.count; i++) {
        const FrayEvent *event = &events.items[i];
        if (event->kind == FRAY_EVENT_DAMAGED || event->kind == FRAY_EVENT_HEALED) {
            HOLDS(trial, touched < victim_count && event->unit == victims[touched]);
            amount = touched++ == 0 ? event->amount : amount;
        }
    }
    HOLDS(trial, touched == 0 || touched == victim_count);
    return amount;
}

static void check_attack(Trial *trial, FrayOrder order)
{
    const FrayView *view = trial->view;
    const FrayAttackPreview preview =
        fray_view_attack(view, order.unit, order.target, order.attack);
    FrayUnitId victims[SCENARIO_UNITS];
    const size_t victim_count =
        fray_view_victims(view, order.unit, order.target, order.attack, victims, SCENARIO_UNITS);
    HOLDS(trial, preview.refusal == FRAY_ALLOWED && preview.lined_up);

    HOLDS(trial, fray_battle_order(trial->battle, order) == FRAY_ALLOWED);
    const FrayEvent *attacked = fray_view_events(view).items;
    HOLDS(trial, attacked->attack == preview.attack && attacked->chance == preview.chance);
    count(trial, &hits, preview.chance, attacked->hit);
    count(trial, &kills, preview.kill, fray_view_unit(view, order.target).hp == 0);
    const int32_t amount = check_victims(trial, victims, attacked->hit ? victim_count : 0);
    if (attacked->hit) {
        count(trial, &crits, preview.crit, attacked->crit);
        HOLDS(trial, amount >= preview.least);
        HOLDS(trial, amount <= (attacked->crit ? preview.most_critical : preview.most));
    }
}

static void previews_come_true(Trial *trial)
{
    for (int32_t i = 0; i < 150; i++) {
        const FrayOrder order = scenario_order(&trial->scenario, trial->view);
        const FrayRefusal refusal = fray_view_check(trial->view, order);
        if (refusal == FRAY_ALLOWED && order.kind == FRAY_ORDER_MOVE) {
            check_move(trial, order);
        } else if (refusal == FRAY_ALLOWED && order.kind == FRAY_ORDER_ATTACK) {
            check_attack(trial, order);
        } else {
            HOLDS(trial, fray_battle_order(trial->battle, order) == refusal);
        }
    }
}

START_TEST(previews_equal_what_then_happens)
{
    run_trials(2000, previews_come_true);
    assert_within_a_point(hits);
    assert_within_a_point(crits);
    assert_within_a_point(kills);
}

/* Asks the battle itself, by trying each of the foe's moves. */
static bool can_attack_after_a_move(const FrayView *view, FrayUnitId foe, FrayUnitId unit)
{
    FrayTile reach[SCENARIO_SIZE * SCENARIO_SIZE];
    const size_t tiles = fray_view_reach(view, foe, reach, sizeof reach / sizeof *reach);
    for (size_t i = 0; i < tiles; i++) {
        const FrayView *after = fray_view_after_move(view, foe, reach[i]);
        if (fray_view_check(after, fray_order_attack(foe, unit, FRAY_NONE)) == FRAY_ALLOWED) {
            return true;
        }
    }
    return false;
}

static void threats_come_true(Trial *trial)
{
    const FrayUnitId unit = 0;
    FrayThreat threats[SCENARIO_UNITS];
    const size_t threat_count = fray_view_threats(trial->view, unit, threats, SCENARIO_UNITS);
    fray_battle_order(trial->battle, fray_order_end());
    for (FrayUnitId foe = 0; foe < trial->encounter->unit_count; foe++) {
        if (fray_view_check(trial->view, fray_order_hold(foe)) != FRAY_ALLOWED) {
            continue;
        }
        const FrayThreat *threat = NULL;
        for (size_t i = 0; i < threat_count; i++) {
            threat = threats[i].foe == foe ? &threats[i] : threat;
        }
        const bool now =
            fray_view_check(trial->view, fray_order_attack(foe, unit, FRAY_NONE)) == FRAY_ALLOWED;
        HOLDS(trial, now == (threat && !threat->must_move));
        HOLDS(trial, now || (threat != NULL) == can_attack_after_a_move(trial->view, foe, unit));
    }
}

START_TEST(threats_are_the_foes_that_can_then_attack)
{
    run_trials(1500, threats_come_true);
}

RUN_TESTS(previews_equal_what_then_happens, threats_are_the_foes_that_can_then_attack)
