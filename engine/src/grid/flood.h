/* A flood that spreads from its sources, one distance at a time.
 *
 * Steps have only a few prices, so no priority queue is needed. The cells at distance D are the
 * unreached straight neighbours of those at D - 2, and the diagonal ones of those at D - 3 (each
 * times the terrain's cost). A flood can be stopped and resumed, and starting a new one costs only
 * as much as the last one covered. */
#ifndef FRAY_GRID_FLOOD_H
#define FRAY_GRID_FLOOD_H

#include "grid/walk_map.h"

enum { UNREACHED = INT32_MAX };

/* How a cell was reached: its distance, then its source's label, then the step toward that source.
 * The least of these wins, which settles every tie. They are stored inverted, so that zeroed memory
 * is unreached. */
typedef uint64_t Arrival;
enum { ARRIVAL_LABEL_SHIFT = 3, ARRIVAL_DISTANCE_SHIFT = 32 };

/* A power of two above the dearest step. */
enum { FLOOD_HISTORY = 32 };

typedef struct Flood {
    const WalkMap *map;
    Heading heading;
    Arrival *arrivals; /* by cell */
    Cell *reached;     /* nearest first */
    Offer *offers;     /* scratch: the steps that lead to the next distance */
    int32_t count;
    int32_t distance;              /* of the newest cells */
    int32_t starts[FLOOD_HISTORY]; /* where each recent distance begins in `reached` */
    int64_t effort;                /* cells reached by all earlier floods */
} Flood;

/* Returns false if memory runs out. */
bool fr_flood_init(Flood *flood, Arena *arena, const WalkMap *map);

/* Forgets the last flood. Add sources next. */
void fr_flood_start(Flood *flood, Heading heading);
/* Each source must be a different, walkable cell. */
void fr_flood_add_source(Flood *flood, Cell cell, uint16_t label);

/* Spreads to the next distance that has any cells. False if there is none up to `limit`. */
bool fr_flood_spread(Flood *flood, int32_t limit);
/* Spreads until the cell is reached. False if it never is. */
bool fr_flood_spread_to(Flood *flood, Cell cell);
void fr_flood_spread_fully(Flood *flood);

/* Takes back each of the newest cells that is barred, so that nothing spreads from it. */
static inline void fr_flood_take_back(Flood *flood, bool (*is_barred)(const void *, Cell),
                                      const void *context)
{
    int32_t kept = flood->starts[flood->distance & (FLOOD_HISTORY - 1)];
    for (int32_t i = kept; i < flood->count; i++) {
        const Cell cell = flood->reached[i];
        const bool keep = !is_barred(context, cell);
        flood->arrivals[cell] &= 0 - (Arrival)keep;
        flood->reached[kept] = cell;
        kept += keep;
    }
    flood->count = kept;
}

static inline bool fr_flood_has(const Flood *flood, Cell cell)
{
    return flood->arrivals[cell] != 0;
}

/* Points, or UNREACHED. */
static inline int32_t fr_flood_distance(const Flood *flood, Cell cell)
{
    return (int32_t)(~flood->arrivals[cell] >> ARRIVAL_DISTANCE_SHIFT & INT32_MAX);
}

static inline uint16_t fr_flood_label(const Flood *flood, Cell cell)
{
    return (uint16_t)(~flood->arrivals[cell] >> ARRIVAL_LABEL_SHIFT);
}

/* Records a cell as reached. A search that finds its own order may too, if it never spreads. */
static inline void fr_flood_settle(Flood *flood, Cell cell, int32_t distance, uint16_t label,
                                   Direction step)
{
    flood->arrivals[cell] = ~((Arrival)distance << ARRIVAL_DISTANCE_SHIFT |
                              (Arrival)label << ARRIVAL_LABEL_SHIFT | step);
    flood->reached[flood->count++] = cell;
}

/* The first step from a reached cell to its source. */
static inline Direction fr_flood_step(const Flood *flood, Cell cell)
{
    return (Direction)(~flood->arrivals[cell] % DIRECTION_COUNT);
}

#endif
