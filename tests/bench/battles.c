/* Whole battles, through the calls that `fray sim` and `fray run` make. */
#include "benchmarks.h"
#include "peer.h"

#include <math.h>

typedef struct Simulation {
    const FrayEncounter *encounter;
    FraySimOptions options;
} Simulation;

/* Each call is a whole simulation of new seeds, so it starts with cold caches. */
static double simulate(void *context)
{
    Simulation *simulation = context;
    FraySimResult *result = must(fray_simulate(simulation->encounter, &simulation->options));
    const double actions = (double)result->actions;
    simulation->options.first_seed += result->battles;
    fray_sim_result_free(result);
    return actions;
}

static Simulation simulation_of(const FrayEncounter *encounter, int32_t jobs)
{
    const uint64_t battles = encounter->fog ? 1000 : 10000;
    return (Simulation){encounter, {.first_seed = 1, .battles = battles, .jobs = jobs}};
}

void bench_actions(const char *name, const FrayEncounter *encounter, double target)
{
    Simulation simulation = simulation_of(encounter, 1);
    Peer *peer = peer_new(encounter);
    const Comparison result = compare((Work){simulate, &simulation}, peer_fields(peer));
    print_row((Row){"simulation", name, result.speedup, "actions a field",
                    target > 0 ? AT_LEAST : NO_TARGET, target, result.ours, result.theirs});
    peer_free(peer);
}

void bench_growth(const char *name, const FrayEncounter *large, const FrayEncounter *small)
{
    Simulation larger = simulation_of(large, 1);
    Simulation smaller = simulation_of(small, 1);
    larger.options.battles = large->fog ? 20 : 2000;
    const Comparison result = compare((Work){simulate, &larger}, (Work){simulate, &smaller});
    print_row((Row){"ten times the size", name, 1 / result.speedup, "times as long an action",
                    AT_MOST, 3, result.ours, result.theirs});
}

void bench_threads(const char *name, const FrayEncounter *encounter)
{
    Simulation two = simulation_of(encounter, 2);
    Simulation one = simulation_of(encounter, 1);
    two.options.battles = one.options.battles = 40000;
    const Comparison result = compare((Work){simulate, &two}, (Work){simulate, &one});
    print_row((Row){"two threads", name, result.speedup, "times one", AT_LEAST, 1.8, result.ours,
                    result.theirs});
}

typedef struct Turns {
    const FrayEncounter *encounter;
    uint64_t seed;
    double longest[64]; /* in each battle */
    size_t battles;
} Turns;

/* A new battle each time, whose making counts toward its first turn. */
static double play_turns(void *context)
{
    Turns *turns = context;
    double start = seconds_now();
    FrayBattle *battle = must(fray_battle_new(turns->encounter, ++turns->seed));
    const FrayView *view = fray_battle_view(battle, FRAY_SPECTATOR);
    double count = 0;
    double longest = 0;
    for (FrayStatus status = fray_view_status(view); !status.over; count++) {
        const FraySideId side = status.turn;
        while (status.turn == side && fray_battle_step(battle)) {
            status = fray_view_status(view);
        }
        const double end = seconds_now();
        longest = fmax(longest, end - start);
        start = end;
    }
    fray_battle_free(battle);
    if (turns->battles < sizeof turns->longest / sizeof *turns->longest) {
        turns->longest[turns->battles++] = longest;
    }
    return count;
}

void bench_turns(const char *name, const FrayEncounter *encounter)
{
    Turns turns = {.encounter = encounter};
    Peer *peer = peer_new(encounter);
    const Comparison result = compare((Work){play_turns, &turns}, peer_fields(peer));
    print_row((Row){"average turn", name, 1 / result.speedup, "fields", AT_MOST, 1, result.ours,
                    result.theirs});
    median(turns.longest, turns.battles); /* sorts them */
    const double worst = turns.longest[turns.battles - 1];
    print_row((Row){"worst turn", name, worst / result.theirs, "fields", AT_MOST, 3, worst,
                    result.theirs});
    peer_free(peer);
}

/* Ten seconds, a tick at a time, as the window asks for them. */
static double run_ticks(void *battle)
{
    enum { TICKS = 10 * FRAY_TICKS_PER_SECOND };
    for (int32_t i = 0; i < TICKS; i++) {
        if (fray_battle_order(battle, fray_order_wait(1)) != FRAY_ALLOWED) {
            give_up("real time has stopped");
        }
    }
    return TICKS;
}

void bench_ticks(const char *name, const FrayEncounter *encounter)
{
    FrayBattle *battle = must(fray_battle_new(encounter, 1));
    Peer *peer = peer_new(encounter);
    const Comparison result = compare((Work){run_ticks, battle}, peer_fields(peer));
    print_row((Row){"a tick", name, 1 / result.speedup, "fields", AT_MOST, 0.1, result.ours,
                    result.theirs});
    peer_free(peer);
    fray_battle_free(battle);
}
