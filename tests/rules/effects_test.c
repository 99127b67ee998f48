/* Previews of slides, stuns, wind-ups and reactions are what then happens. */
#include "support/trials.h"

#include <string.h>

static struct {
    int32_t slides, falls, stuns, counters, shots, broken_by_a_hit, broken_by_a_move;
} seen;

/* The first of that kind about the unit, among those before any reaction. NULL if there is none. */
static const FrayEvent *find_event(const Trial *trial, FrayEventKind kind, FrayUnitId unit)
{
    const FrayEvents events = fray_view_events(trial->view);
    for (const FrayEvent *event = events.items; event < events.items + events.count; event++) {
        if (event->kind == kind && event->unit == unit) {
            return event;
        }
        if (event->reaction || event->kind == FRAY_EVENT_TURN_ENDED) {
            break;
        }
    }
    return NULL;
}

/* For a hit that has no area. */
static void check_hit(Trial *trial, const FrayAttackPreview *preview, FrayUnitId id,
                      FrayUnit before)
{
    const FrayEvent *damaged = find_event(trial, FRAY_EVENT_DAMAGED, id);
    const int32_t hp = damaged && !damaged->impact ? damaged->hp : before.hp;
    const FrayUnit after = fray_view_unit(trial->view, id);
    HOLDS(trial, !preview->futile || (hp == before.hp && after.hp == hp));
    if (hp == 0) {
        return;
    }
    const FrayEvent *stunned = find_event(trial, FRAY_EVENT_STUNNED, id);
    HOLDS(trial, preview->stun == (stunned ? stunned->turns : 0));
    HOLDS(trial, fray_same_tile(after.at, preview->slide.to));
    HOLDS(trial, after.hp == (preview->slide.falls || preview->slide.impact > hp
                                  ? 0
                                  : hp - preview->slide.impact));
    const bool broken = find_event(trial, FRAY_EVENT_WINDUP_BROKEN, id) != NULL;
    HOLDS(trial, after.hp == 0 || broken == preview->breaks_windup);
    seen.slides += !fray_same_tile(after.at, before.at);
    seen.falls += preview->slide.falls;
    seen.stuns += stunned != NULL;
    seen.broken_by_a_hit += preview->breaks_windup;
}

static void check_attack(Trial *trial, FrayOrder order)
{
    const FrayAttackPreview preview =
        fray_view_attack(trial->view, order.unit, order.target, order.attack);
    const FrayAttack *attack = &trial->encounter->units[order.unit].attacks[preview.attack];
    const FrayUnit before = fray_view_unit(trial->view, order.target);
    fray_battle_order(trial->battle, order);
    const FrayEvent *attacked = find_event(trial, FRAY_EVENT_ATTACKED, order.unit);
    HOLDS(trial, attack->windup == !attacked);
    if (!attacked || attack->heals) {
        return;
    }
    HOLDS(trial, attacked->attack == preview.attack && attacked->chance == preview.chance);
    const bool countered = find_event(trial, FRAY_EVENT_ATTACKED, order.target) != NULL;
    HOLDS(trial, countered == (preview.countered && !attacked->hit));
    HOLDS(trial, !countered || (before.can_counter && attack->range == 1));
    seen.counters += countered;
    const bool killed = find_event(trial, FRAY_EVENT_DIED, order.target) != NULL;
    if (attack->area == 0) {
        HOLDS(trial, killed ? preview.kill > 0 : preview.kill < 100);
    }
    if (attack->area == 0 && attacked->hit && !find_event(trial, FRAY_EVENT_TURN_ENDED, 0)) {
        check_hit(trial, &preview, order.target, before);
    }
}

static bool is_watched(const Trial *trial, FrayUnitId watcher, FrayTile tile)
{
    FrayTile tiles[SCENARIO_SIZE * SCENARIO_SIZE];
    for (size_t i = fray_view_watched(trial->view, watcher, tiles, sizeof tiles / sizeof *tiles);
         i-- > 0;) {
        if (fray_same_tile(tiles[i], tile)) {
            return true;
        }
    }
    return false;
}

/* No free tile of the path before the shot is one that a foe is shown to be watching. */
static void check_watched_tiles(Trial *trial, FrayUnitId mover, const FrayPath *path)
{
    for (int32_t i = 0; i < path->length && (path->watcher == FRAY_NONE ||
                                             !fray_same_tile(path->tiles[i], path->shot_at));
         i++) {
        for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
            HOLDS(trial, !fray_view_unit(trial->view, id).watching ||
                             !fray_view_are_foes(trial->view, id, mover) ||
                             fray_view_unit_at(trial->view, path->tiles[i]) != FRAY_NONE ||
                             !is_watched(trial, id, path->tiles[i]));
        }
    }
}

/* What the units have going on, as far as a move can change it. */
static uint64_t digest_entanglements(const FrayView *view)
{
    uint64_t digest = 0;
    for (FrayUnitId id = 0; id < fray_view_encounter(view)->unit_count; id++) {
        const FrayStanding standing = fray_view_standing(view, id);
        const int32_t parts[] = {fray_view_unit(view, id).windup.target,
                                 (int32_t)standing.claim,
                                 (int32_t)standing.seat,
                                 standing.place,
                                 standing.slot.x,
                                 standing.slot.y};
        for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
            digest = fr_mix(digest + (uint64_t)parts[i] + 2);
        }
    }
    return digest;
}

static void check_move(Trial *trial, FrayOrder order)
{
    static FrayPath path;
    const bool dodges = order.kind == FRAY_ORDER_DODGE;
    (dodges ? fray_view_dodge_path : fray_view_path)(trial->view, order.unit, order.to, &path);
    HOLDS(trial, !dodges || path.watcher == FRAY_NONE);
    if (!dodges) {
        check_watched_tiles(trial, order.unit, &path);
    }
    const uint64_t foreseen = digest_entanglements(
        (dodges ? fray_view_after_dodge : fray_view_after_move)(trial->view, order.unit, order.to));
    fray_battle_order(trial->battle, order);
    const FrayEvent *moved = find_event(trial, FRAY_EVENT_MOVED, order.unit);
    HOLDS(trial,
          memcmp(moved->path, path.tiles, (size_t)moved->path_length * sizeof(FrayTile)) == 0);
    HOLDS(trial, fray_same_tile(moved->to, path.watcher == FRAY_NONE ? order.to : path.shot_at));
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        HOLDS(trial, (find_event(trial, FRAY_EVENT_ATTACKED, id) != NULL) == (id == path.watcher));
        seen.broken_by_a_move += find_event(trial, FRAY_EVENT_WINDUP_BROKEN, id) != NULL;
    }
    HOLDS(trial, path.watcher != FRAY_NONE || digest_entanglements(trial->view) == foreseen);
    seen.shots += path.watcher != FRAY_NONE;
}

static void effects_come_true(Trial *trial)
{
    for (int32_t i = 0; i < 250; i++) {
        const FrayOrder order = scenario_order(&trial->scenario, trial->view);
        if (fray_view_check(trial->view, order) != FRAY_ALLOWED) {
            continue;
        }
        if (order.kind == FRAY_ORDER_ATTACK) {
            check_attack(trial, order);
        } else if (order.kind == FRAY_ORDER_MOVE || order.kind == FRAY_ORDER_DODGE) {
            check_move(trial, order);
        } else {
            fray_battle_order(trial->battle, order);
        }
        trial_trace(trial);
    }
}

START_TEST(previews_of_effects_and_reactions_come_true)
{
    run_tactical_trials(1000, effects_come_true);
    ck_assert_int_gt(seen.slides, 100);
    ck_assert_int_gt(seen.falls, 0);
    ck_assert_int_gt(seen.stuns, 100);
    ck_assert_int_gt(seen.counters, 20);
    ck_assert_int_gt(seen.shots, 100);
    ck_assert_int_gt(seen.broken_by_a_hit, 10);
    ck_assert_int_gt(seen.broken_by_a_move, 20);
}

RUN_TESTS(previews_of_effects_and_reactions_come_true)
