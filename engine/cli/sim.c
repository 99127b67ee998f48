/* `fray sim`: plays many battles, and prints what they add up to. */
#include "fray/sim.h"
#include "load.h"
#include "output.h"

#include <inttypes.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

static const Option battles_option = {
    .name = "battles",
    .letter = 'n',
    .type = OPTION_NUMBER,
    .value = "N",
    .least = 1,
    .most = UINT64_C(1000000000000),
    .usual = 1000,
    .help = "play N battles",
};

static const Option jobs_option = {
    .name = "jobs",
    .letter = 'j',
    .type = OPTION_NUMBER,
    .value = "J",
    .least = 1,
    .most = FRAY_MAX_JOBS,
    .help = "use J threads, instead of one for each core",
};

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* When, or 0. A handler may run on any of the threads, so sig_atomic_t would not be enough. */
static _Atomic double interrupted;

/* A later Ctrl-C ends the program, for a battle too long to wait for. One that comes at once is an
 * echo: wrappers such as timeout(1) signal both their child and its group. */
static void note_interrupt(int signal_number)
{
    if (interrupted == 0) {
        interrupted = now();
    } else if (now() - interrupted > 0.5) {
        signal(signal_number, SIG_DFL);
        raise(signal_number);
    }
}

typedef struct Progress {
    uint64_t wanted;
    double start;
    double shown; /* seconds in, when the line was last drawn; 0 if never */
    bool on_terminal;
} Progress;

static bool show_progress(uint64_t battles, void *context)
{
    Progress *progress = context;
    const double seconds = now() - progress->start;
    if (progress->on_terminal && seconds - progress->shown > 0.2 && battles > 0) {
        const double share = (double)battles / (double)progress->wanted;
        fprintf(stderr, "\r%" PRIu64 " of %" PRIu64 " battles (%.0f%%), %.0f s to go\x1b[K",
                battles, progress->wanted, 100 * share, seconds / share - seconds);
        progress->shown = seconds;
    }
    return interrupted == 0;
}

/* Plays that battle again, as only its end knows which triggers were to blame. */
static ExitStatus explain_runaway(const FrayEncounter *encounter, uint64_t seed, int32_t max_rounds)
{
    FrayBattle *battle = fray_battle_new(encounter, seed);
    if (!battle) {
        return out_of_memory();
    }
    fray_battle_set_max_rounds(battle, max_rounds);
    while (fray_battle_step(battle)) {
    }
    report_runaway(battle);
    fray_battle_free(battle);
    complain("that was the battle of seed %" PRIu64 "; 'fray run' with --seed %" PRIu64 " shows it",
             seed, seed);
    return STATUS_BAD_INPUT;
}

static ExitStatus simulate(const FrayEncounter *encounter, FraySimOptions options, bool as_json)
{
    Progress progress = {options.battles, now(), 0, isatty(STDERR_FILENO)};
    options.progress = show_progress;
    options.context = &progress;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt, .sa_flags = SA_RESTART},
              NULL);
    FraySimResult *result = fray_simulate(encounter, &options);
    const double seconds = now() - progress.start;
    if (progress.shown > 0) {
        fputs("\r\x1b[K", stderr);
    }
    if (!result) {
        return out_of_memory();
    }
    if (result->runaways > 0) {
        const uint64_t seed = result->runaway_seed;
        fray_sim_result_free(result);
        return explain_runaway(encounter, seed, options.max_rounds);
    }
    if (result->battles < options.battles) {
        complain("interrupted after %" PRIu64 " of %" PRIu64 " battles; --seed %" PRIu64
                 " goes on from there",
                 result->battles, options.battles, options.first_seed + result->battles);
    }
    FrayText text = {0};
    if (as_json) {
        fray_sim_write_json(encounter, result, seconds, &text);
        fray_text_append(&text, "\n");
    } else {
        fray_sim_write_text(encounter, result, seconds, &text);
    }
    fray_sim_result_free(result);
    return print_result(&text);
}

static ExitStatus sim(const Arguments *arguments)
{
    const FraySimOptions options = {
        .first_seed = option_number(arguments, &seed_option),
        .battles = option_number(arguments, &battles_option),
        .max_rounds = (int32_t)option_number(arguments, &max_rounds_option),
        .max_ticks = option_ticks(arguments, &seconds_option),
        .jobs = option_given(arguments, &jobs_option)
                    ? (int32_t)option_number(arguments, &jobs_option)
                    : (int32_t)sysconf(_SC_NPROCESSORS_ONLN),
    };
    if (options.first_seed + options.battles - 1 > FRAY_MAX_SEED) {
        complain("the last battle's seed would be above the limit of %" PRIu64, FRAY_MAX_SEED);
        return STATUS_BAD_INPUT;
    }
    const FrayEncounter *encounter = load_encounter(arguments, arguments->operands.items[0]);
    if (!encounter) {
        return STATUS_BAD_INPUT;
    }
    const ExitStatus status = simulate(encounter, options, option_given(arguments, &json_option));
    fray_encounter_free(encounter);
    return status;
}

const Command sim_command = {
    .name = "sim",
    .operands = "FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "play many battles, and print win rates and each unit's share",
    .details = "Plays many battles on all cores, with the AI on every side. Battle i, from 0, is\n"
               "exactly `fray run --seed S+i`, so the result doesn't depend on --jobs.\n"
               "One that reaches --max-rounds or --seconds is a draw.\n"
               "Ctrl-C stops it, and reports the battles played so far.\n",
    .options = {&battles_option, &seed_option, &jobs_option, &json_option, &max_rounds_option,
                &seconds_option, &set_option},
    .run = sim,
};
