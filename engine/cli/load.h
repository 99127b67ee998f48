/* Loading encounters and starting battles as the command line asks. */
#ifndef FRAY_CLI_LOAD_H
#define FRAY_CLI_LOAD_H

#include "command.h"
#include "fray/battle.h"
#include "fray/lab.h"

/* The `--set` values. */
FrayLoadOptions load_options(const Arguments *arguments);
/* Applies `--set`, and prints every error and warning. NULL after an error. */
const FrayEncounter *load_encounter(const Arguments *arguments, const char *file);
/* The same for a test file. */
FrayTests *load_test_file(const Arguments *arguments, const char *file);

typedef ExitStatus BattleJob(const Arguments *arguments, FrayBattle *battle);

/* Does the job on a new battle of the file, and frees both afterwards. */
ExitStatus with_battle(const Arguments *arguments, const char *file, uint64_t seed, BattleJob *job);
/* The same for an encounter, which it frees. NULL stands for an error that has been told. */
ExitStatus with_battle_of(const Arguments *arguments, const FrayEncounter *encounter, uint64_t seed,
                          BattleJob *job);

/* If the battle ended in an endless cascade of triggers, says so and returns true. The two above
 * do it after their job. */
bool report_runaway(const FrayBattle *battle);

#endif
