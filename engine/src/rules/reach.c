#include "rules/reach.h"

#include "rules/aim.h"
#include "rules/ways.h"

/* A question's `range` has 24 bits, for an attack's range and a standoff. */
enum { RANGE_BITS = 14, LONGEST_STANDOFF = 1023 };

/* Tiles round a target, a bit for each Direction. */
typedef uint32_t Slots;

static Slots slot_bit(const FrayView *view, const Unit *target, Cell cell)
{
    Slots bit = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        bit |= (Slots)(target->cell + view->grid->offsets[direction] == cell) << direction;
    }
    return bit;
}

/* Those that it could step to, with nothing in the way: only a diagonal between two doors can be
 * stepped along and yet hidden. */
static Slots plain_slots(const FrayView *view, const Unit *target)
{
    const Obstacles *here = &view->obstacles[target->cell];
    const Slots steps = view->work->map.steps[target->cell];
    return (here[-1] | here[1]) & OPAQUE ? steps & ~(Slots)DIAGONAL_STEPS : steps;
}

static Slots slots_of(const FrayView *view, const Unit *target)
{
    Slots slots = plain_slots(view, target);
    for (Slots rest = ~slots & DIAGONAL_STEPS; rest; rest &= rest - 1) {
        const Direction direction = (Direction)fr_lowest_bit(rest);
        if (view->work->map.costs[target->cell + view->grid->offsets[direction]] > 0 &&
            fr_has_sight(view, target->at, fr_step(target->at, direction))) {
            slots |= (Slots)1 << direction;
        }
    }
    return slots;
}

static Slots open_slots(const FrayView *view, FrayUnitId id, FrayUnitId target_id)
{
    const Unit *target = &view->units[target_id];
    const FrayCrowd *crowd = view->crowd;
    Slots taken = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Cell cell = target->cell + view->grid->offsets[direction];
        taken |= (Slots)(!fr_is_free(view, cell) && cell != view->units[id].cell) << direction;
    }
    for (FrayUnitId holder = crowd->sources[target_id].holders.first; holder != FRAY_NONE;
         holder = crowd->seat_links[holder].next) {
        taken |= holder == id ? 0 : slot_bit(view, target, crowd->members[holder].seat.slot);
    }
    return slots_of(view, target) & ~taken;
}

bool fr_is_slot(const FrayView *view, const Unit *target, Cell cell)
{
    const Slots bit = slot_bit(view, target, cell);
    return bit & plain_slots(view, target) || (bit && bit & slots_of(view, target));
}

bool fr_is_open_slot(const FrayView *view, FrayUnitId id, FrayUnitId target, Cell cell)
{
    if (!fr_is_free(view, cell) && cell != view->units[id].cell) {
        return false;
    }
    const FrayUnitId holder = fray_ring_holder(view->crowd, target, cell);
    return (holder == FRAY_NONE || holder == id) && fr_is_slot(view, &view->units[target], cell);
}

int32_t fr_standoff(const FrayView *view, const Unit *target, int32_t range)
{
    const int32_t radius = view->encounter->units[target - view->units].aggression.danger_radius;
    return fr_min(2 * fr_min(radius, range), LONGEST_STANDOFF);
}

static Cell nearest_lined_up(const FrayView *view, Mover mover, const Unit *target, int32_t range,
                             int32_t standoff)
{
    Cell too_close = 0;
    Reach reach = fr_reach_start(view, mover);
    for (Cell cell; fr_reach_next(&reach, &cell);) {
        const FrayTile tile = fr_grid_tile(view->grid, cell);
        if (!fr_is_lined_up(view, mover.unit, tile, target, range)) {
            continue;
        }
        if (fray_distance(tile, target->at) >= standoff) {
            return cell;
        }
        too_close = too_close ? too_close : cell;
    }
    return too_close;
}

static bool is_beyond_a_move(const Unit *unit, FrayTile from, const Unit *target, int32_t range)
{
    return unit->stats.move == 0 ||
           fray_distance(from, target->at) > fray_points(unit->stats.move) + fray_points(range);
}

Cell fr_vantage(const FrayView *view, const Unit *unit, Cell from, const Unit *target,
                int32_t range)
{
    if (is_beyond_a_move(unit, fr_grid_tile(view->grid, from), target, range)) {
        return 0;
    }
    const int32_t standoff = fr_standoff(view, target, range);
    const Question question = {ASK_FIRING_TILE, unit, target->cell, from,
                               standoff << RANGE_BITS | range};
    Recollection *answer;
    if (!fr_recall(view, question, &answer)) {
        const Mover mover = {unit, from, unit->stats.move, false};
        answer->cell = nearest_lined_up(view, mover, target, range, standoff);
    }
    return answer->cell;
}

Cell fr_firing_tile(const FrayView *view, const Unit *unit, Cell from, const Unit *target,
                    const FrayAttack *attack)
{
    if (fr_is_lined_up(view, unit, fr_grid_tile(view->grid, from), target, attack->range)) {
        return from;
    }
    return fr_can_move_and_attack(unit, attack)
               ? fr_vantage(view, unit, from, target, attack->range)
               : 0;
}

static Cell nearest_of(const FrayView *view, const Unit *unit, const Unit *target, Slots slots)
{
    Reach reach = fr_reach_start(view, fr_mover(unit));
    for (Cell cell; fr_reach_next(&reach, &cell);) {
        if (slot_bit(view, target, cell) & slots) {
            return cell;
        }
    }
    return 0;
}

Cell fr_slot_within_a_move(const FrayView *view, FrayUnitId id, FrayUnitId target_id)
{
    const Unit *unit = &view->units[id];
    const Unit *target = &view->units[target_id];
    if (fr_are_adjacent(unit->at, target->at) && fr_is_open_slot(view, id, target_id, unit->cell)) {
        return unit->cell;
    }
    if (is_beyond_a_move(unit, unit->at, target, 1)) {
        return 0;
    }
    const Slots slots = open_slots(view, id, target_id);
    Recollection *answer;
    if (!fr_recall(view, (Question){ASK_NEAR_SLOT, unit, target->cell, (int32_t)slots, 1},
                   &answer)) {
        answer->cell = slots ? nearest_of(view, unit, target, slots) : 0;
    }
    return answer->cell;
}

static Cell end_of_way(const FrayView *view, const Unit *unit, const Unit *target, Slots slots)
{
    Goals goals = {view->work->goals, 0};
    for (; slots; slots &= slots - 1) {
        goals.tiles[goals.count++] = fr_step(target->at, (Direction)fr_lowest_bit(slots));
    }
    if (unit->stats.move == 0 || !fr_find_way(view, unit, goals, UNREACHED)) {
        return 0;
    }
    const Flood *way = &view->work->search;
    Cell cell = unit->cell;
    while (fr_flood_distance(way, cell) > 0) {
        cell += view->grid->offsets[fr_flood_step(way, cell)];
    }
    return cell;
}

Cell fr_distant_slot(const FrayView *view, FrayUnitId id, FrayUnitId target_id)
{
    const Unit *unit = &view->units[id];
    const Unit *target = &view->units[target_id];
    const Slots slots = open_slots(view, id, target_id);
    Recollection *answer;
    if (!fr_recall(view, (Question){ASK_FAR_SLOT, unit, target->cell, (int32_t)slots, 1},
                   &answer)) {
        answer->cell = end_of_way(view, unit, target, slots);
    }
    return answer->cell;
}

bool fr_is_near_a_slot(const FrayView *view, const Unit *unit, Cell from, const Unit *target)
{
    const Slots slots = slots_of(view, target);
    if (slot_bit(view, target, from) & slots) {
        return true;
    }
    if (is_beyond_a_move(unit, fr_grid_tile(view->grid, from), target, 1)) {
        return false;
    }
    Reach reach = fr_reach_start(view, (Mover){unit, from, unit->stats.move, false});
    for (Cell cell; fr_reach_next_passable(&reach, &cell);) {
        if (slot_bit(view, target, cell) & slots) {
            return true;
        }
    }
    return false;
}

bool fr_can_step_back(const FrayView *view, const Unit *unit, const Unit *target)
{
    Reach reach = fr_reach_start(view, fr_mover(unit));
    for (Cell cell; fr_reach_next(&reach, &cell);) {
        if (!slot_bit(view, target, cell)) {
            return true;
        }
    }
    return false;
}

int32_t fr_arc_length(const FrayView *view, const Unit *unit, const Unit *target, Cell slot)
{
    static const Direction clockwise[DIRECTION_COUNT] = {
        NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST,
    };
    const Slots slots = slots_of(view, target);
    int32_t run = 0;
    int32_t length = 0;
    bool on_arc = false;
    /* Twice round, as an arc may run on past north. */
    for (int32_t i = 0; i < 2 * DIRECTION_COUNT; i++) {
        const Direction direction = clockwise[i % DIRECTION_COUNT];
        const Cell cell = target->cell + view->grid->offsets[direction];
        const bool usable = (slots >> direction & 1) && !fr_holds_foe(view, cell, unit);
        run = usable ? run + 1 : 0;
        on_arc = usable && (on_arc || cell == slot);
        length = on_arc ? fr_max(length, run) : length;
    }
    return fr_min(length, DIRECTION_COUNT);
}
