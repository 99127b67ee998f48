/* Whatever triggers do, a battle stays sound, repeatable and playable. */
#include "model/invariants.h"
#include "model/view.h"
#include "support/answers.h"
#include "support/digest.h"
#include "support/oracle.h"
#include "support/trials.h"

#include <string.h>

enum { ROUNDS = 10, TICKS = 200 };

static int32_t kinds[FRAY_EVENT_KIND_COUNT];

static void check_aftermath(const Trial *trial)
{
    trial_trace(trial);
    const char *broken = fr_broken_invariant(trial->view);
    REQUIRE(!broken, "seed %d: %s", trial->seed, broken);
    const bool over = fray_view_status(trial->view).over;
    for (FraySideId side = FRAY_SPECTATOR; side < trial->encounter->side_count; side++) {
        const FrayEvents events = fray_view_events(fray_battle_view(trial->battle, side));
        HOLDS(trial, !over || events.count > 0);
        for (size_t i = 0; i < events.count; i++) {
            kinds[events.items[i].kind]++;
            HOLDS(trial, (events.items[i].kind == FRAY_EVENT_BATTLE_ENDED) ==
                             (over && i + 1 == events.count));
        }
    }
}

static void survives_any_orders(Trial *trial)
{
    check_aftermath(trial);
    for (int32_t i = 0; i < 150 && !fray_view_status(trial->view).over; i++) {
        const uint64_t before = fray_battle_hash(trial->battle);
        const FrayOrder order = scenario_order(&trial->scenario, trial->view);
        const FrayRefusal refusal = fray_view_check(trial_view_in_play(trial), order);
        HOLDS(trial, fray_battle_order(trial->battle, order) == refusal);
        if (refusal != FRAY_ALLOWED) {
            HOLDS(trial, fray_battle_hash(trial->battle) == before);
            HOLDS(trial, fray_view_events(trial->view).count == 0);
            fray_battle_step(trial->battle);
        }
        check_aftermath(trial);
    }
}

START_TEST(no_script_breaks_an_invariant_and_a_refused_order_changes_nothing)
{
    run_scripted_trials(300, survives_any_orders);
    for (FrayEventKind kind = FRAY_EVENT_ENTERED; kind <= FRAY_EVENT_DEFEATED; kind++) {
        ck_assert_msg(kinds[kind] > 20, "too few of %s", fray_event_name(kind));
    }
}

static void the_chaser_copes(Trial *trial)
{
    fray_battle_set_max_rounds(trial->battle, ROUNDS);
    int32_t steps = 0;
    do {
        check_aftermath(trial);
        HOLDS(trial, kinds[FRAY_EVENT_ORDER_REFUSED] == 0);
        HOLDS(trial, steps++ < 5000);
    } while (fray_view_status(trial->view).tick < TICKS && fray_battle_step(trial->battle));
}

START_TEST(the_chaser_is_never_refused_and_every_battle_ends_or_idles)
{
    memset(kinds, 0, sizeof kinds);
    run_scripted_trials(300, the_chaser_copes);
}

static uint64_t digest_answers(Trial *trial, const FrayBattle *battle, Random random)
{
    const FrayEncounter *encounter = trial->encounter;
    const FrayView *view = fray_battle_view(
        battle, (FraySideId)(fr_random_below(&random, encounter->side_count + 1) - 1));
    const FrayUnitId id = (FrayUnitId)fr_random_below(&random, encounter->unit_count);
    FrayTile tiles[SCENARIO_SIZE * SCENARIO_SIZE] = {{0}};
    const size_t count = fray_view_reach(view, id, tiles, sizeof tiles / sizeof *tiles);
    FrayText text = {0};
    write_what_it_foresees(view, id, tiles[fr_random_below(&random, (int32_t)count)], &text);
    uint64_t digest = 0;
    for (size_t i = 0; i < text.length; i++) {
        digest = digest * 131 + (uint8_t)text.data[i];
    }
    fray_text_free(&text);
    return digest;
}

static void wear_in(Trial *trial)
{
    for (uint64_t seed = 0; seed < 3; seed++) {
        for (int32_t i = 0; i < 60; i++) {
            trial_play_on(trial);
        }
        digest_answers(trial, trial->battle, fr_random_seeded(seed));
        fray_battle_restart(trial->battle, seed);
    }
    fray_battle_restart(trial->battle, (uint64_t)trial->seed);
}

static int32_t with_kept_fields;

static void history_is_irrelevant(Trial *trial)
{
    wear_in(trial);
    with_kept_fields += trial->view->work->routes.kept != NULL;
    FrayBattle *fresh = fray_battle_new(trial->encounter, (uint64_t)trial->seed);
    const FrayView *view = fray_battle_view(fresh, FRAY_SPECTATOR);
    for (int32_t i = 0; i < 100 && !fray_view_status(view).over; i++) {
        trial_trace(trial);
        HOLDS(trial, digest_events(fray_view_events(view)) ==
                         digest_events(fray_view_events(trial->view)));
        HOLDS(trial, fray_battle_hash(fresh) == fray_battle_hash(trial->battle));
        if (one_in(&trial->scenario, 8)) {
            const Random random = trial->scenario.random;
            const uint64_t answers = digest_answers(trial, trial->battle, random);
            /* The fresh one is asked nothing at first, so that it has nothing to remember. */
            HOLDS(trial, i < 30 || answers == digest_answers(trial, fresh, random));
        }
        fray_battle_step(fresh);
        fray_battle_step(trial->battle);
    }
    fray_battle_free(fresh);
}

START_TEST(neither_earlier_battles_nor_previews_change_a_battle_or_its_answers)
{
    run_scripted_trials(120, history_is_irrelevant);
    ck_assert_int_gt(with_kept_fields, 20);
}

/* One move may always take one step, however dear. */
static void check_reach(Trial *trial, FrayUnitId id)
{
    const FrayUnit unit = fray_view_unit(trial->view, id);
    Walks walks;
    oracle_walks(trial->view, unit.at, id, &walks);
    for (int32_t i = 0; i < 20; i++) {
        const FrayTile to = scenario_tile(&trial->scenario);
        const bool legal = unit.stats.move > 0 && fray_view_unit_at(trial->view, to) == FRAY_NONE &&
                           (walks.points[to.y][to.x] <= 2 * unit.stats.move + 1 ||
                            oracle_step(trial->view, unit.at, to) != NO_WAY);
        FrayPath path;
        HOLDS(trial, legal == (fray_view_path(trial->view, id, to, &path) == FRAY_ALLOWED));
        const FrayView *after = fray_view_after_move(trial->view, id, to);
        const char *broken = after ? fr_broken_invariant(after) : NULL;
        REQUIRE(!broken, "seed %d, what if: %s", trial->seed, broken);
        HOLDS(trial, !after || fray_same_tile(fray_view_unit(after, id).at, to));
    }
}

static void check_geometry(Trial *trial, FrayUnitId id)
{
    const FrayUnit unit = fray_view_unit(trial->view, id);
    Walks walks;
    oracle_walks(trial->view, unit.at, FRAY_NONE, &walks);
    size_t seen = 0;
    for (int16_t y = 0; y < trial->encounter->height; y++) {
        for (int16_t x = 0; x < trial->encounter->width; x++) {
            const FrayTile to = {x, y};
            HOLDS(trial, fray_view_walking_distance(trial->view, unit.at, to) ==
                             (walks.points[y][x] == NO_WAY ? FRAY_NONE : walks.points[y][x]));
            HOLDS(trial, fray_view_sight(trial->view, unit.at, to) ==
                             oracle_sight(trial->view, unit.at, to));
            seen += oracle_sees(trial->view, id, unit.stats.sight, to);
        }
    }
    HOLDS(trial, fray_view_seen(trial->view, id, NULL, 0) == seen);
    if (!fray_view_status(trial->view).exploring) {
        check_reach(trial, id);
    }
}

static void geometry_follows_the_terrain(Trial *trial)
{
    if (trial->seed % 2 == 0) {
        wear_in(trial);
    }
    for (int32_t i = 0; i < 80 && !fray_view_status(trial->view).over; i++) {
        trial_trace(trial);
        const FrayUnitId id = trial_next_actor(trial);
        if (id != FRAY_NONE && one_in(&trial->scenario, 10)) {
            check_geometry(trial, id);
        }
        trial_play_on(trial);
    }
}

START_TEST(distances_reach_and_sight_equal_the_oracle_as_terrain_changes)
{
    run_scripted_trials(150, geometry_follows_the_terrain);
}

RUN_TESTS(no_script_breaks_an_invariant_and_a_refused_order_changes_nothing,
          the_chaser_is_never_refused_and_every_battle_ends_or_idles,
          neither_earlier_battles_nor_previews_change_a_battle_or_its_answers,
          distances_reach_and_sight_equal_the_oracle_as_terrain_changes)
