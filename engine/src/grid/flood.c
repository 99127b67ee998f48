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
        /* `spread_four_ways` writes one past the end before it knows whether to keep it. */
        .reached = FR_ARENA_NEW(arena, Cell, (size_t)map->walkable + 1),
    };
    return flood->arrivals && flood->reached;
}

void fr_flood_start(Flood *flood, Heading heading)
{
    for (int32_t i = 0; i < flood->count; i++) {
        flood->arrivals[flood->reached[i]] = 0;
    }
    flood->heading = heading;
    flood->count = 0;
    flood->distance = 0;
    memset(flood->starts, 0, sizeof flood->starts);
}

void fr_flood_add_source(Flood *flood, Cell cell, uint16_t label)
{
    flood->arrivals[cell] = ~((Arrival)label << ARRIVAL_LABEL_SHIFT);
    flood->reached[flood->count++] = cell;
}

static int32_t start_of(const Flood *flood, int32_t distance)
{
    return flood->starts[distance & (FLOOD_HISTORY - 1)];
}

/* Takes the four straight or four diagonal steps, from every cell that lies `points` back.
 * It has no branch on whether a step is legal or new, as neither can be predicted. */
static inline void spread_four_ways(Flood *flood, const Steps *steps, Direction first,
                                    int32_t points)
{
    const int32_t end = start_of(flood, flood->distance - points + 1);
    const Arrival distance = (Arrival)flood->distance << ARRIVAL_DISTANCE_SHIFT;
    const Grid grid = flood->map->grid;
    Arrival *arrivals = flood->arrivals;
    Cell *reached = flood->reached;
    int32_t count = flood->count;

    for (int32_t i = start_of(flood, flood->distance - points); i < end; i++) {
        const Cell cell = reached[i];
        const Steps legal = steps[cell];
        const Arrival label = (Arrival)fr_flood_label(flood, cell) << ARRIVAL_LABEL_SHIFT;
        for (Direction direction = first; direction < first + 4; direction++) {
            const Cell next = cell + grid.offsets[direction];
            const Arrival if_legal = 0 - (Arrival)(legal >> direction & 1);
            const Arrival offer = ~(distance | label | fr_opposite(direction)) & if_legal;
            const Arrival before = arrivals[next];
            const Arrival best = offer > before ? offer : before;
            arrivals[next] = best;
            reached[count] = next;
            count += (int32_t)((best ^ before) >> 63); /* set in every reached cell */
        }
    }
    flood->count = count;
}

bool fr_flood_spread(Flood *flood, int32_t limit)
{
    const WalkMap *map = flood->map;
    const int32_t dearest = DIAGONAL_POINTS * map->classes[map->class_count - 1].cost;
    const int32_t before = flood->count;
    while (flood->distance < limit && start_of(flood, flood->distance + 1 - dearest) < before) {
        flood->distance++;
        flood->starts[flood->distance & (FLOOD_HISTORY - 1)] = before;
        for (int32_t i = 0; i < map->class_count; i++) {
            const CostClass *class = &map->classes[i];
            const Steps *steps = class->steps[flood->heading];
            spread_four_ways(flood, steps, SOUTH_EAST, DIAGONAL_POINTS * class->cost);
            spread_four_ways(flood, steps, EAST, STRAIGHT_POINTS * class->cost);
        }
        if (flood->count > before) {
            return true;
        }
    }
    return false;
}

bool fr_flood_spread_to(Flood *flood, Cell cell)
{
    while (fr_flood_distance(flood, cell) == UNREACHED) {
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
