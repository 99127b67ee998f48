/* Timing, and the table of results. */
#ifndef FRAY_BENCH_MEASURE_H
#define FRAY_BENCH_MEASURE_H

#include "fray/fray.h"

/* Some work to time. It returns how many items it did, such as fields or actions. */
typedef struct Work {
    double (*run)(void *context);
    void *context;
} Work;

double seconds_now(void);
double median(double *values, size_t count);

/* Seconds an item for two kinds of work, which are timed in turns so that noise falls on both. */
typedef struct Comparison {
    double ours, theirs;
    double speedup; /* the median, over the turns, of theirs / ours */
} Comparison;

Comparison compare(Work ours, Work theirs);

typedef enum Bound { NO_TARGET, AT_LEAST, AT_MOST } Bound;

typedef struct Row {
    const char *work, *subject;
    double figure;
    const char *unit;
    Bound bound;
    double target;
    double ours, theirs; /* seconds, shown beside the figure unless 0 */
} Row;

void print_heading(void);
void print_row(Row row);

/* Prints the message and ends the program. */
_Noreturn void give_up(const char *format, ...) FRAY_PRINTF(1, 2);
/* Gives up if it is NULL. */
void *must(void *allocated);

#endif
