#include "format/turn.h"

#include "base/numbers.h"
#include "model/script.h"

#include <stdlib.h>
#include <string.h>

enum { QUARTER_TURNS = 4 };

const char *fray_orientation_name(FrayOrientation orientation)
{
    static const char *const names[FRAY_ORIENTATION_COUNT] = {
        "as-drawn", "turned-90",  "turned-180",  "turned-270",
        "flipped",  "flipped-90", "flipped-180", "flipped-270",
    };
    return names[orientation];
}

FrayTile fr_turn_tile(Turn turn, FrayTile tile)
{
    if (turn.orientation >= FRAY_FLIPPED) {
        tile.x = (int16_t)(turn.width - 1 - tile.x);
    }
    for (int i = 0; i < (int)turn.orientation % QUARTER_TURNS; i++) {
        const int16_t height = (int16_t)(i % 2 == 0 ? turn.height : turn.width);
        tile = (FrayTile){(int16_t)(height - 1 - tile.y), tile.x};
    }
    return tile;
}

FrayZone fr_turn_zone(Turn turn, FrayZone zone)
{
    const FrayTile far = {(int16_t)(zone.corner.x + zone.width - 1),
                          (int16_t)(zone.corner.y + zone.height - 1)};
    const FrayTile a = fr_turn_tile(turn, zone.corner);
    const FrayTile b = fr_turn_tile(turn, far);
    zone.corner = (FrayTile){(int16_t)fr_min(a.x, b.x), (int16_t)fr_min(a.y, b.y)};
    zone.width = (int16_t)(abs(a.x - b.x) + 1);
    zone.height = (int16_t)(abs(a.y - b.y) + 1);
    return zone;
}

static const FrayTile *turn_patrol(Turn turn, const FrayRoutine *routine, Arena *arena)
{
    FrayTile *stops = FR_ARENA_NEW(arena, FrayTile, (size_t)routine->patrol_length);
    for (int32_t i = 0; stops && i < routine->patrol_length; i++) {
        stops[i] = fr_turn_tile(turn, routine->patrol[i]);
    }
    return stops;
}

static Alternative copy_alternative(Turn turn, FieldType type, Alternative one, Arena *arena)
{
    if (type == FIELD_TILE) {
        one.area = fr_turn_zone(turn, one.area);
    } else if (type == FIELD_ATTACK || type == FIELD_TEXT) {
        one.text = fr_arena_string(arena, one.text, strlen(one.text));
    } else if (type == FIELD_PATH) {
        FrayZone *areas = FR_ARENA_NEW(arena, FrayZone, one.path.length);
        for (size_t i = 0; areas && i < one.path.length; i++) {
            areas[i] = fr_turn_zone(turn, one.path.areas[i]);
        }
        one.path.areas = areas;
    }
    return one;
}

const Pattern *fr_copy_pattern(Turn turn, const Pattern *pattern, Arena *arena)
{
    Pattern *copy = FR_ARENA_NEW(arena, Pattern, 1);
    Constraint *constraints = FR_ARENA_NEW(arena, Constraint, pattern->count);
    for (size_t i = 0; constraints && i < pattern->count; i++) {
        const Wanted *wanted = &pattern->constraints[i].wanted;
        Alternative *alternatives = FR_ARENA_NEW(arena, Alternative, wanted->count);
        for (size_t j = 0; alternatives && j < wanted->count; j++) {
            alternatives[j] = copy_alternative(turn, wanted->type, wanted->alternatives[j], arena);
        }
        constraints[i] = pattern->constraints[i];
        constraints[i].wanted.alternatives = alternatives;
    }
    if (!copy || arena->failed) {
        return NULL;
    }
    *copy = (Pattern){pattern->kind, constraints, pattern->count};
    return copy;
}

/* Of all that a trigger can set, only a patrol has tiles. */
static const Change *turn_changes(Turn turn, const Action *action, Arena *arena)
{
    Change *changes = FR_ARENA_NEW(arena, Change, (size_t)action->change_count);
    for (int32_t i = 0; changes && i < action->change_count; i++) {
        changes[i] = action->changes[i];
        const bool is_routine =
            changes[i].attack == FRAY_NONE && changes[i].offset == offsetof(FrayUnitDef, routine);
        FrayRoutine *routine = is_routine ? FR_ARENA_NEW(arena, FrayRoutine, 1) : NULL;
        if (routine) {
            *routine = *(const FrayRoutine *)changes[i].value;
            routine->patrol = turn_patrol(turn, routine, arena);
            changes[i].value = routine;
        }
    }
    return changes;
}

static Trigger turn_trigger(Turn turn, Trigger trigger, Arena *arena)
{
    Action *actions = FR_ARENA_NEW(arena, Action, (size_t)trigger.action_count);
    for (int32_t i = 0; actions && i < trigger.action_count; i++) {
        actions[i] = trigger.actions[i];
        if (actions[i].kind == ACTION_TERRAIN) {
            actions[i].area = fr_turn_zone(turn, actions[i].area);
        } else if (actions[i].kind == ACTION_CHANGE) {
            actions[i].changes = turn_changes(turn, &actions[i], arena);
        }
    }
    trigger.actions = actions;
    trigger.when = fr_copy_pattern(turn, trigger.when, arena);
    return trigger;
}

static const FrayScript *turn_script(Turn turn, const FrayEncounter *drawn, Arena *arena)
{
    FrayScript *script = FR_ARENA_NEW(arena, FrayScript, 1);
    Trigger *triggers = FR_ARENA_NEW(arena, Trigger, (size_t)drawn->trigger_count);
    if (!script || !triggers) {
        return NULL;
    }
    for (int16_t i = 0; i < drawn->trigger_count; i++) {
        triggers[i] = turn_trigger(turn, drawn->script->triggers[i], arena);
    }
    *script = *drawn->script;
    script->triggers = triggers;
    return script;
}

const FrayEncounter *fr_turn_encounter(Turn turn, const FrayEncounter *drawn, Arena *arena)
{
    if (turn.orientation == FRAY_AS_DRAWN) {
        return drawn;
    }
    const size_t area = (size_t)drawn->width * (size_t)drawn->height;
    FrayEncounter *turned = FR_ARENA_NEW(arena, FrayEncounter, 1);
    FrayTerrainId *map = FR_ARENA_NEW(arena, FrayTerrainId, area);
    FrayUnitDef *units = FR_ARENA_NEW(arena, FrayUnitDef, (size_t)drawn->unit_count);
    FrayZone *zones = FR_ARENA_NEW(arena, FrayZone, (size_t)drawn->zone_count);
    if (arena->failed) {
        return NULL;
    }
    const FrayZone whole = fr_turn_zone(turn, (FrayZone){NULL, {0, 0}, turn.width, turn.height});
    *turned = *drawn;
    turned->width = whole.width;
    turned->height = whole.height;
    turned->map = map;
    turned->units = units;
    turned->zones = zones;
    turned->script = drawn->script ? turn_script(turn, drawn, arena) : NULL;
    for (FrayTile tile = {0, 0}; tile.y < drawn->height; tile.y++) {
        for (tile.x = 0; tile.x < drawn->width; tile.x++) {
            const FrayTile to = fr_turn_tile(turn, tile);
            map[to.y * turned->width + to.x] = drawn->map[tile.y * drawn->width + tile.x];
        }
    }
    for (FrayUnitId i = 0; i < drawn->unit_count; i++) {
        units[i] = drawn->units[i];
        units[i].at = fr_turn_tile(turn, units[i].at);
        if (units[i].routine.patrol) {
            units[i].routine.patrol = turn_patrol(turn, &units[i].routine, arena);
        }
    }
    for (FrayZoneId i = 0; i < drawn->zone_count; i++) {
        zones[i] = fr_turn_zone(turn, drawn->zones[i]);
    }
    return arena->failed ? NULL : turned;
}
