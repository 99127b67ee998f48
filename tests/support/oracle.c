#include "support/oracle.h"

#include <stdlib.h>

static FrayTile tile(int32_t x, int32_t y)
{
    return (FrayTile){(int16_t)x, (int16_t)y};
}

static const FrayTerrain *terrain(const FrayView *view, int32_t x, int32_t y)
{
    return &fray_view_encounter(view)->terrains[fray_view_terrain(view, tile(x, y))];
}

int32_t oracle_step(const FrayView *view, FrayTile from, FrayTile to)
{
    const int32_t dx = abs(to.x - from.x);
    const int32_t dy = abs(to.y - from.y);
    const int32_t cost = terrain(view, to.x, to.y)->cost;
    if (dx > 1 || dy > 1 || dx + dy == 0 || cost == 0) {
        return NO_WAY;
    }
    if (dx + dy == 1) {
        return 2 * cost;
    }
    const bool corner = !terrain(view, from.x, to.y)->cost || !terrain(view, to.x, from.y)->cost;
    return corner ? NO_WAY : 3 * cost;
}

static void relax(const FrayView *view, FrayTile from, FrayUnitId walker, Walks *walks)
{
    for (int32_t y = from.y - 1; y <= from.y + 1; y++) {
        for (int32_t x = from.x - 1; x <= from.x + 1; x++) {
            const int32_t step = oracle_step(view, from, tile(x, y));
            const FrayUnitId other = fray_view_unit_at(view, tile(x, y));
            if (step == NO_WAY || (walker != FRAY_NONE && other != FRAY_NONE &&
                                   fray_view_are_foes(view, walker, other))) {
                continue;
            }
            if (walks->points[from.y][from.x] + step < walks->points[y][x]) {
                walks->points[y][x] = walks->points[from.y][from.x] + step;
            }
        }
    }
}

void oracle_walks(const FrayView *view, FrayTile from, FrayUnitId walker, Walks *walks)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    bool settled[SCENARIO_SIZE][SCENARIO_SIZE] = {{false}};
    for (int32_t i = 0; i < SCENARIO_SIZE * SCENARIO_SIZE; i++) {
        walks->points[i / SCENARIO_SIZE][i % SCENARIO_SIZE] = NO_WAY;
    }
    walks->points[from.y][from.x] = 0;
    for (int32_t least = 0; least < NO_WAY;) {
        settled[from.y][from.x] = true;
        relax(view, from, walker, walks);
        least = NO_WAY;
        for (int32_t y = 0; y < encounter->height; y++) {
            for (int32_t x = 0; x < encounter->width; x++) {
                if (!settled[y][x] && walks->points[y][x] < least) {
                    least = walks->points[y][x];
                    from = tile(x, y);
                }
            }
        }
    }
}

/* Which side of the line a point is on. The point is in half tiles, so corners are whole. */
static int32_t side_of(FrayTile a, FrayTile b, int32_t x2, int32_t y2)
{
    return (b.x - a.x) * (y2 - 2 * a.y) - (b.y - a.y) * (x2 - 2 * a.x);
}

static bool between(int32_t a, int32_t value2, int32_t b)
{
    return (2 * a - value2) * (2 * b - value2) <= 0;
}

/* It crosses a tile's inside if that has corners strictly on both sides of it. */
static bool crosses(FrayTile a, FrayTile b, int32_t x, int32_t y)
{
    if (fray_same_tile(a, tile(x, y)) || fray_same_tile(b, tile(x, y)) ||
        !between(a.x, 2 * x, b.x) || !between(a.y, 2 * y, b.y)) {
        return false;
    }
    bool left = false;
    bool right = false;
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t side = side_of(a, b, 2 * x - 1 + corner % 2 * 2, 2 * y - 1 + corner / 2 * 2);
        left |= side < 0;
        right |= side > 0;
    }
    return left && right;
}

/* Whether it passes the lower right corner of [x, y], between two tiles that block sight. */
static bool squeezes(const FrayView *view, FrayTile a, FrayTile b, int32_t x, int32_t y)
{
    if (!between(a.x, 2 * x + 1, b.x) || !between(a.y, 2 * y + 1, b.y) ||
        side_of(a, b, 2 * x + 1, 2 * y + 1) != 0) {
        return false;
    }
    const bool falling = (b.x - a.x) * (b.y - a.y) > 0;
    return terrain(view, x + falling, y)->blocks_sight &&
           terrain(view, x + !falling, y + 1)->blocks_sight;
}

bool oracle_sight(const FrayView *view, FrayTile a, FrayTile b)
{
    for (int32_t y = a.y < b.y ? a.y : b.y; y <= a.y || y <= b.y; y++) {
        for (int32_t x = a.x < b.x ? a.x : b.x; x <= a.x || x <= b.x; x++) {
            if ((crosses(a, b, x, y) && terrain(view, x, y)->blocks_sight) ||
                squeezes(view, a, b, x, y)) {
                return false;
            }
        }
    }
    return true;
}

bool oracle_sees(const FrayView *view, FrayUnitId viewer, int32_t tiles, FrayTile to)
{
    const FrayUnit unit = fray_view_unit(view, viewer);
    return unit.hp > 0 && fray_distance(unit.at, to) <= 2 * tiles + 1 &&
           oracle_sight(view, unit.at, to);
}

bool oracle_team_sees(const FrayView *view, FraySideId side, FrayTile to)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnitDef *def = &encounter->units[id];
        if (encounter->sides[def->side].team == encounter->sides[side].team &&
            oracle_sees(view, id, def->stats.sight, to)) {
            return true;
        }
    }
    return false;
}

bool oracle_line_of_fire(const FrayView *view, FrayUnitId shooter, FrayTile from, FrayTile to)
{
    for (FrayUnitId id = 0; id < fray_view_encounter(view)->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(view, id);
        if (id != shooter && unit.hp > 0 && crosses(from, to, unit.at.x, unit.at.y)) {
            return false;
        }
    }
    return oracle_sight(view, from, to);
}

bool oracle_lined_up(const FrayView *view, FrayUnitId shooter, FrayTile from, FrayUnitId target,
                     const FrayAttack *attack)
{
    const FrayTile to = fray_view_unit(view, target).at;
    return fray_distance(from, to) <= 2 * attack->range + 1 &&
           oracle_line_of_fire(view, shooter, from, to);
}

bool oracle_in_reach(const FrayView *view, FrayUnitId id, FrayUnitId target,
                     const FrayAttack *attack)
{
    const FrayUnit unit = fray_view_unit(view, id);
    if (oracle_lined_up(view, id, unit.at, target, attack)) {
        return true;
    }
    FrayTile tiles[SCENARIO_SIZE * SCENARIO_SIZE];
    const bool has_time = unit.stats.ap > 1 && unit.stats.ap > attack->cost;
    const size_t count =
        has_time ? fray_view_reach(view, id, tiles, sizeof tiles / sizeof *tiles) : 0;
    for (size_t i = 0; i < count; i++) {
        if (oracle_lined_up(view, id, tiles[i], target, attack)) {
            return true;
        }
    }
    return false;
}
