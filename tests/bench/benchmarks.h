/* Each prints its rows of the table. A target of 0 is none. */
#ifndef FRAY_BENCH_BENCHMARKS_H
#define FRAY_BENCH_BENCHMARKS_H

#include "fray/fray.h"

void bench_actions(const char *name, const FrayEncounter *encounter, double target);
void bench_growth(const char *name, const FrayEncounter *large, const FrayEncounter *small);
void bench_turns(const char *name, const FrayEncounter *encounter);
void bench_threads(const char *name, const FrayEncounter *encounter);
void bench_ticks(const char *name, const FrayEncounter *encounter);

void bench_field(const char *name, const FrayEncounter *encounter, double target);
void bench_sight(const char *name, const FrayEncounter *encounter);
/* Also checks every path of the map's scenario file against its published length. */
void bench_moving_ai_map(const char *path);

void bench_memory(const char *name, const char *path);
void bench_run(const char *name);
void bench_tests(void);

#endif
