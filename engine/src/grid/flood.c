#include "grid/flood.h"

#include <assert.h>
#include <string.h>

static_assert(FLOOD_HISTORY > DIAGONAL_POINTS * FRAY_MAX_TERRAIN_COST + 1,
              "a flood must remember as far back as its dearest step");

bool fr_flood_init(Flood *flood, Arena *arena, const WalkMap *map)
{
    *flood = (Flood){
        .map = map,
        .arrivals = FR_ARENA_NEW(arena, Arrival, (size_t)map->grid.cell_count),
        /* Both lists are written a little past their ends, before it is known what to keep. */
        .reached = FR_ARENA_NEW(arena, Cell, (size_t)map->walkable + 1),
        .offers = FR_ARENA_NEW(arena, Offer, ((size_t)map->walkable + 1) * DIRECTION_COUNT / 2),
    };
    return flood->arrivals && flood->reached && flood->offers;
}

void fr_flood_start(Flood *flood, Heading heading)
{
    for (int32_t i = 0; i < flood->count; i++) {
        flood->arrivals[flood->reached[i]] = 0;
    }
    flood->effort += flood->count;
    flood->heading = heading;
    flood->count = 0;
    flood->distance = 0;
    memset(flood->starts, 0, sizeof flood->starts);
}

void fr_flood_add_source(Flood *flood, Cell cell, uint16_t label)
{
    fr_flood_settle(flood, cell, 0, label, 0);
}

static int32_t start_of(const Flood *flood, int32_t distance)
{
    return flood->starts[distance & (FLOOD_HISTORY - 1)];
}

/* The top bit is set in every arrival. */
static inline uint64_t is_reached(Arrival arrival)
{
    return arrival >> 63;
}

/* Lists the four straight or four diagonal steps into unreached cells, from every cell that lies
 * `points` back. Whether a step is legal or new can't be predicted, so nothing branches on it. */
static inline Offer *list_offers(const Flood *flood, const Steps *steps, Direction first,
                                 int32_t points, Offer *offers)
{
    const Cell *cell = flood->reached + start_of(flood, flood->distance - points);
    const Cell *end = flood->reached + start_of(flood, flood->distance - points + 1);
    const int32_t *offsets = flood->map->grid.offsets + first;
    const ptrdiff_t a = offsets[0], b = offsets[1], c = offsets[2], d = offsets[3];
    const Fan *fans = flood->map->fans[first / 4];
    const Arrival *arrivals = flood->arrivals;
    for (; cell < end; cell++) {
        const Cell from = *cell;
        if (!steps[from]) {
            continue;
        }
        const Arrival *around = arrivals + from;
        const uint64_t reached = is_reached(around[a]) + 2 * is_reached(around[b]) +
                                 4 * is_reached(around[c]) + 8 * is_reached(around[d]);
        const Fan fan = fans[(uint64_t)(steps[from] >> first) & ~reached & 15];
        for (int32_t i = 0; i < 4; i++) {
            offers[i] = from * DIRECTION_COUNT + fan.offers[i];
        }
        offers += fan.count;
    }
    return offers;
}

/* A cell may have several offers. It takes the best, and joins `reached` at the first. */
static void take_offers(Flood *flood, const Offer *end)
{
    const Arrival distance = (Arrival)flood->distance << ARRIVAL_DISTANCE_SHIFT;
    const int32_t *offsets = flood->map->grid.offsets;
    Arrival *arrivals = flood->arrivals;
    Cell *next = flood->reached + flood->count;
    for (const Offer *offer = flood->offers; offer < end; offer++) {
        const uint32_t cell = (uint32_t)*offer / DIRECTION_COUNT;
        const uint32_t back = (uint32_t)*offer % DIRECTION_COUNT;
        const Arrival label = (Arrival)fr_flood_label(flood, (Cell)cell + offsets[back])
                              << ARRIVAL_LABEL_SHIFT;
        const Arrival arrival = ~(distance | label | back);
        const Arrival before = arrivals[cell];
        arrivals[cell] = arrival > before ? arrival : before;
        *next = (Cell)cell;
        next += before == 0;
    }
    flood->count = (int32_t)(next - flood->reached);
}

bool fr_flood_spread(Flood *flood, int32_t limit)
{
    const WalkMap *map = flood->map;
    const int32_t dearest = DIAGONAL_POINTS * map->classes[map->class_count - 1].cost;
    const int32_t before = flood->count;
    while (flood->distance < limit && start_of(flood, flood->distance + 1 - dearest) < before) {
        flood->distance++;
        flood->starts[flood->distance & (FLOOD_HISTORY - 1)] = before;
        Offer *end = flood->offers;
        for (int32_t i = 0; i < map->class_count; i++) {
            const CostClass *class = &map->classes[i];
            const Steps *steps = class->steps[flood->heading];
            end = list_offers(flood, steps, SOUTH_EAST, DIAGONAL_POINTS * class->cost, end);
            end = list_offers(flood, steps, EAST, STRAIGHT_POINTS * class->cost, end);
        }
        if (end > flood->offers) {
            take_offers(flood, end);
            return true;
        }
    }
    return false;
}

bool fr_flood_spread_to(Flood *flood, Cell cell)
{
    while (!fr_flood_has(flood, cell)) {
        if (!fr_flood_spread(flood, UNREACHED)) {
            return false;
        }
    }
    return true;
}

void fr_flood_spread_fully(Flood *flood)
{
    while (fr_flood_spread(flood, UNREACHED)) {
    }
}
