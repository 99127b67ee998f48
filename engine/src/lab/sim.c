/* Sharing battles among threads. Each takes the next few seeds, and always finishes what it took,
 * so the seeds played are an unbroken range however the simulation ends. */
#include "base/numbers.h"
#include "lab/tally.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct Simulation {
    const FrayEncounter *encounter;
    const FraySimOptions *options;
    uint64_t batch; /* battles taken at a time */
    _Atomic uint64_t next, played;
    atomic_bool stopped;
} Simulation;

typedef struct Worker {
    Simulation *simulation;
    pthread_t thread;
    FraySimResult *result;
    bool reports; /* it is the caller's thread */
} Worker;

static bool play_batch(Worker *worker, FrayBattle *battle)
{
    Simulation *simulation = worker->simulation;
    const FraySimOptions *options = simulation->options;
    const uint64_t first = atomic_fetch_add(&simulation->next, simulation->batch);
    uint64_t i = first;
    for (; i < first + simulation->batch && i < options->battles; i++) {
        fray_battle_restart(battle, options->first_seed + i);
        fr_tally_battle(worker->result, simulation->encounter, battle,
                        options->max_ticks > 0 ? options->max_ticks : FRAY_DEFAULT_MAX_TICKS);
    }
    simulation->played += i - first;
    if (worker->result->runaways > 0 ||
        (worker->reports && options->progress &&
         !options->progress(simulation->played, options->context))) {
        simulation->stopped = true;
    }
    return i < options->battles && !simulation->stopped;
}

/* Each thread allocates for itself, which keeps their memory off each other's cache lines.
 * One that can't leaves its share to the others. */
static void *work(void *argument)
{
    Worker *worker = argument;
    const Simulation *simulation = worker->simulation;
    FrayBattle *battle = fray_battle_new(simulation->encounter, 0);
    worker->result = battle ? fr_tally_new(simulation->encounter) : NULL;
    if (worker->result) {
        if (simulation->options->max_rounds > 0) {
            fray_battle_set_max_rounds(battle, simulation->options->max_rounds);
        }
        while (play_batch(worker, battle)) {
        }
    } else if (worker->reports) {
        worker->simulation->stopped = true;
    }
    fray_battle_free(battle);
    return NULL;
}

/* Large enough that threads seldom meet, and small enough to share evenly and to stop soon. */
static uint64_t batch_size(const FrayEncounter *encounter, uint64_t battles, int32_t jobs)
{
    const int32_t weight = encounter->unit_count + encounter->width * encounter->height / 64;
    const uint64_t by_size = (uint64_t)(1024 / (weight + 1));
    const uint64_t by_share = battles / (uint64_t)(16 * jobs);
    return 1 + (by_size < by_share ? by_size : by_share);
}

FraySimResult *fray_simulate(const FrayEncounter *encounter, const FraySimOptions *options)
{
    const int32_t jobs = fr_clamp(options->jobs, 1, FRAY_MAX_JOBS);
    Simulation simulation = {
        .encounter = encounter,
        .options = options,
        .batch = batch_size(encounter, options->battles, jobs),
    };
    Worker workers[FRAY_MAX_JOBS] = {{.simulation = &simulation, .reports = true}};
    int32_t started = 1;
    for (; started < jobs && (uint64_t)started < options->battles; started++) {
        workers[started].simulation = &simulation;
        if (pthread_create(&workers[started].thread, NULL, work, &workers[started]) != 0) {
            break;
        }
    }
    work(&workers[0]);

    FraySimResult *sum = workers[0].result;
    for (int32_t i = 1; i < started; i++) {
        pthread_join(workers[i].thread, NULL);
        if (sum && workers[i].result) {
            fr_tally_merge(sum, workers[i].result, encounter);
        }
        fray_sim_result_free(workers[i].result);
    }
    if (sum) {
        sum->first_seed = options->first_seed;
    }
    return sum;
}
