/* The rules again, slowly and literally, from the public view alone. Tests compare the engine with
 * this, so it shares no code with it. */
#ifndef FRAY_TESTS_ORACLE_H
#define FRAY_TESTS_ORACLE_H

#include "support/scenario.h"

enum { NO_WAY = 1 << 28 };

typedef struct Walks {
    int32_t points[SCENARIO_SIZE][SCENARIO_SIZE]; /* by y, then x; NO_WAY if there is none */
} Walks;

/* The points of one step, or NO_WAY. Units are ignored. */
int32_t oracle_step(const FrayView *view, FrayTile from, FrayTile to);
/* A plain Dijkstra. It passes no foe of `walker`, which may be FRAY_NONE to ignore all units. */
void oracle_walks(const FrayView *view, FrayTile from, FrayUnitId walker, Walks *walks);

/* Tests the line against every tile of the rectangle that it spans. */
bool oracle_sight(const FrayView *view, FrayTile a, FrayTile b);
/* Whether the unit is alive, and has a clear line of at most `tiles` to the tile. */
bool oracle_sees(const FrayView *view, FrayUnitId viewer, int32_t tiles, FrayTile to);
/* The same for any unit of a side's team, as far as its `sight`. */
bool oracle_team_sees(const FrayView *view, FraySideId side, FrayTile to);
/* As if `shooter` stood on `from`. */
bool oracle_line_of_fire(const FrayView *view, FrayUnitId shooter, FrayTile from, FrayTile to);
/* The same, and the target is in range. */
bool oracle_lined_up(const FrayView *view, FrayUnitId shooter, FrayTile from, FrayUnitId target,
                     const FrayAttack *attack);
/* From its own tile, or after one move in a full turn. It trusts fray_view_reach. */
bool oracle_in_reach(const FrayView *view, FrayUnitId id, FrayUnitId target,
                     const FrayAttack *attack);

#endif
