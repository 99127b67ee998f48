/* Walking in real time: wanderers, patrols and parties. */
#include "model/invariants.h"
#include "support/digest.h"
#include "support/oracle.h"
#include "support/siege.h"
#include "support/trials.h"

enum {
    SECOND = FRAY_TICKS_PER_SECOND,
    LEAST_PAUSE = 3 * SECOND,
    MOST_PAUSE = 7 * SECOND,
    LONGEST_WALK = 90 * SECOND, /* across any of these maps, with delays */
};

#define WALKER_HOLDS(trial, id, condition)                                                         \
    REQUIRE(condition, "seed %d, tick %d, unit %c: %s", (trial)->seed,                             \
            fray_view_status((trial)->view).tick, 'a' + (id), #condition)

static FrayEvents pass_time(Trial *trial, int32_t ticks)
{
    HOLDS(trial, fray_battle_order(trial->battle, fray_order_wait(ticks)) == FRAY_ALLOWED);
    trial_trace(trial);
    const char *broken = fr_broken_invariant(trial->view);
    REQUIRE(!broken, "seed %d: %s", trial->seed, broken);
    return fray_view_events(trial->view);
}

/* Only the terrain of the steps matters, as no sentry here ever notices anything. */
typedef struct Wanderer {
    bool room[SCENARIO_SIZE][SCENARIO_SIZE];
    int32_t room_size;
    FrayTile goal;
    int32_t arrived; /* the tick, or 0 before its first walk ends */
    int32_t walks;
} Wanderer;

static int32_t shortest_pause = INT32_MAX, longest_pause;

static void survey(const Trial *trial, FrayUnitId id, FrayTile from, Wanderer *wanderer)
{
    const FrayUnitDef *def = &trial->encounter->units[id];
    wanderer->room[from.y][from.x] = true;
    wanderer->room_size++;
    for (int32_t i = 0; i < 9; i++) {
        const FrayTile to = {(int16_t)(from.x + i % 3 - 1), (int16_t)(from.y + i / 3 - 1)};
        if (oracle_step(trial->view, from, to) != NO_WAY && !wanderer->room[to.y][to.x] &&
            fray_view_terrain(trial->view, to) != FRAY_CLOSED_DOOR &&
            fray_distance(to, def->at) <= 2 * def->routine.radius + 1) {
            survey(trial, id, to, wanderer);
        }
    }
}

/* With others about, it may be cut short, or be boxed in for longer than any pause. */
static void follow_wanderer(Trial *trial, const FrayEvent *event, Wanderer *wanderer, bool alone)
{
    const FrayUnitId id = event->unit;
    WALKER_HOLDS(trial, id, event->kind != FRAY_EVENT_DOOR_OPENED);
    for (int32_t i = 0; event->kind == FRAY_EVENT_MOVED && i < event->path_length; i++) {
        WALKER_HOLDS(trial, id, wanderer->room[event->path[i].y][event->path[i].x]);
    }
    if (event->kind == FRAY_EVENT_WALK_ENDED) {
        WALKER_HOLDS(trial, id, !alone || fray_same_tile(event->to, wanderer->goal));
        wanderer->arrived = event->tick;
        wanderer->goal = event->to;
    } else if (event->kind == FRAY_EVENT_WALK_STARTED) {
        const int32_t pause = event->tick - wanderer->arrived;
        WALKER_HOLDS(trial, id, !fray_same_tile(event->to, wanderer->goal));
        WALKER_HOLDS(trial, id, wanderer->walks == 0 || pause >= LEAST_PAUSE);
        WALKER_HOLDS(trial, id, !alone || pause <= MOST_PAUSE);
        if (alone && wanderer->walks > 0) {
            shortest_pause = pause < shortest_pause ? pause : shortest_pause;
            longest_pause = pause > longest_pause ? pause : longest_pause;
        }
        wanderer->goal = event->to;
        wanderer->walks++;
    }
}

static void wanders_in_its_room(Trial *trial)
{
    Scenario *scenario = &trial->scenario;
    const bool alone = trial->seed % 2;
    Wanderer wanderers[SCENARIO_UNITS] = {0};
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        FrayUnitDef *unit = &scenario->units[id];
        unit->notice = 0;
        unit->routine = (FrayRoutine){.least_pause = LEAST_PAUSE, .most_pause = MOST_PAUSE};
        unit->routine.radius = !alone || id == 1 ? scenario_pick(scenario, 1, 5) : 0;
        wanderers[id].goal = unit->at;
        survey(trial, id, unit->at, &wanderers[id]);
    }
    trial_rebuild(trial);
    for (int32_t i = 0; i < 20; i++) {
        const FrayEvents events = pass_time(trial, 6 * SECOND);
        for (const FrayEvent *event = events.items; event < events.items + events.count; event++) {
            follow_wanderer(trial, event, &wanderers[event->unit], alone);
        }
    }
}

START_TEST(wanderers_keep_to_their_room_and_pause_for_three_to_seven_seconds)
{
    run_exploring_trials(300, wanders_in_its_room);
    ck_assert_int_eq(shortest_pause, LEAST_PAUSE);
    ck_assert_int_eq(longest_pause, MOST_PAUSE);
}

/* Units 1 and up are allies on cramped ground, and unit 0 is a foe that is walled off from them. */
static void make_a_throng(Trial *trial, FrayControl control)
{
    static const Ground grounds[] = {GROUND_DOORWAY, GROUND_CORRIDOR, GROUND_RUINS};
    Scenario *scenario = &trial->scenario;
    FrayEncounter *encounter = &scenario->encounter;
    siege_make(scenario, grounds[trial->seed % 3], 1, scenario_pick(scenario, 2, 6));
    for (int32_t i = 0; i < 2 * encounter->width; i++) {
        scenario->map[encounter->width * encounter->height + i] =
            i == encounter->width ? FRAY_FLOOR : FRAY_WALL;
    }
    encounter->height += 2;
    encounter->explores = true;
    encounter->fog = one_in(scenario, 2);
    scenario->units[0].at = (FrayTile){0, (int16_t)(encounter->height - 1)};
    scenario->sides[scenario->units[0].side].control = control == FRAY_AI ? FRAY_HUMAN : FRAY_AI;
    scenario->sides[scenario->units[1].side].control = control;
    for (FrayUnitId id = 1; id < encounter->unit_count; id++) {
        scenario->units[id].speed = trial->seed % 2 ? 4 : scenario_pick(scenario, 2, 8);
    }
}

/* A tile for each, that is no unit's at the start and no other's goal. */
static void pick_goals(Trial *trial, FrayTile *goals)
{
    Scenario *scenario = &trial->scenario;
    const int32_t count = trial->encounter->unit_count;
    for (int32_t id = 1; id < count; id++) {
        const FrayUnitId spare = (FrayUnitId)(count + id - 1);
        HOLDS(trial, scenario_place(scenario, spare));
        goals[id] = scenario->units[spare].at;
    }
}

static void parties_cross(Trial *trial)
{
    make_a_throng(trial, FRAY_HUMAN);
    FrayTile goals[SCENARIO_UNITS];
    pick_goals(trial, goals);
    trial_rebuild(trial);
    for (FrayUnitId id = 1; id < trial->encounter->unit_count; id++) {
        WALKER_HOLDS(trial, id,
                     fray_battle_order(trial->battle, fray_order_move(id, goals[id])) ==
                         FRAY_ALLOWED);
    }
    for (int32_t tick = 0; tick < 5 * SECOND; tick++) {
        pass_time(trial, 1);
    }
    pass_time(trial, LONGEST_WALK);
    for (FrayUnitId id = 1; id < trial->encounter->unit_count; id++) {
        WALKER_HOLDS(trial, id, fray_same_tile(fray_view_unit(trial->view, id).at, goals[id]));
    }
}

START_TEST(walkers_neither_overlap_nor_jam)
{
    run_trials(300, parties_cross);
}

static void patrols_meet(Trial *trial)
{
    make_a_throng(trial, FRAY_AI);
    FrayTile goals[SCENARIO_UNITS];
    pick_goals(trial, goals);
    Scenario *scenario = &trial->scenario;
    for (FrayUnitId id = 1; id < trial->encounter->unit_count; id++) {
        scenario->patrols[id][0] = goals[id];
        scenario->patrols[id][1] = scenario->units[id].at;
        const int32_t pause = sometimes(scenario, 2 * SECOND);
        scenario->units[id].routine = (FrayRoutine){scenario->patrols[id], 2, 0, pause, pause};
    }
    trial_rebuild(trial);
    for (int32_t lap = 0; lap < 3; lap++) {
        bool visited[SCENARIO_UNITS][2] = {{false}};
        const FrayEvents events = pass_time(trial, LONGEST_WALK);
        for (const FrayEvent *event = events.items; event < events.items + events.count; event++) {
            for (int32_t i = 0; event->kind == FRAY_EVENT_WALK_ENDED && i < 2; i++) {
                visited[event->unit][i] |=
                    fray_same_tile(event->to, scenario->patrols[event->unit][i]);
            }
        }
        for (FrayUnitId id = 1; id < trial->encounter->unit_count; id++) {
            WALKER_HOLDS(trial, id, visited[id][0] && visited[id][1]);
        }
    }
}

START_TEST(patrols_that_meet_keep_making_their_rounds)
{
    run_trials(120, patrols_meet);
}

/* Returns a digest of the state, and of what the spectator and the player were told. */
static uint64_t explore_in_slices(Trial *trial, int32_t longest_slice)
{
    enum { ORDERS = 4, TICKS_BETWEEN = 5 * SECOND };
    trial_rebuild(trial);
    Random orders = fr_random_seeded((uint64_t)trial->seed);
    uint64_t digests[2] = {0};
    for (int32_t tick = 0;
         tick < ORDERS * TICKS_BETWEEN && fray_view_status(trial->view).exploring;) {
        if (tick % TICKS_BETWEEN == 0) {
            const int32_t goal =
                fr_random_below(&orders, trial->encounter->width * trial->encounter->height);
            const FrayTile to = {(int16_t)(goal % trial->encounter->width),
                                 (int16_t)(goal / trial->encounter->width)};
            fray_battle_order(trial->battle, fray_order_move(0, to));
        }
        const int32_t left = TICKS_BETWEEN - tick % TICKS_BETWEEN;
        const int32_t slice =
            longest_slice >= left ? left : scenario_pick(&trial->scenario, 1, longest_slice);
        pass_time(trial, slice);
        tick += slice;
        for (FraySideId side = FRAY_SPECTATOR; side <= 0; side++) {
            const FrayEvents events = fray_view_events(fray_battle_view(trial->battle, side));
            for (size_t i = 0; i < events.count; i++) {
                digests[side + 1] =
                    fr_mix(digests[side + 1] +
                           digest_events((FrayEvents){.items = &events.items[i], .count = 1}));
            }
        }
    }
    return fr_mix(digests[0]) + digests[1] + fray_battle_hash(trial->battle);
}

static void slices_do_not_matter(Trial *trial)
{
    const uint64_t whole = explore_in_slices(trial, INT32_MAX);
    HOLDS(trial, explore_in_slices(trial, 1) == whole);
    HOLDS(trial, explore_in_slices(trial, 17) == whole);
}

START_TEST(one_long_wait_equals_many_short_ones)
{
    run_exploring_trials(100, slices_do_not_matter);
}

RUN_TESTS(wanderers_keep_to_their_room_and_pause_for_three_to_seven_seconds,
          walkers_neither_overlap_nor_jam, patrols_that_meet_keep_making_their_rounds,
          one_long_wait_equals_many_short_ones)
