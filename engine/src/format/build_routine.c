/* What a unit does while the world runs in real time. */
#include "base/numbers.h"
#include "format/builder.h"
#include "format/regions.h"

enum {
    LEAST_WANDER_PAUSE = 3 * FRAY_TICKS_PER_SECOND,
    MOST_WANDER_PAUSE = 7 * FRAY_TICKS_PER_SECOND,
};

static bool check_stop(Builder *builder, const FrayUnitDef *def, const Value *stop)
{
    const FrayTerrain *terrain = fr_terrain_on_map(builder, stop->tile, stop->node->place);
    if (terrain && terrain->cost == 0) {
        fr_error(builder->reader, stop->node->place, "%s can't patrol to the %s at [%d, %d]",
                 QUOTED(def->id), terrain->name, stop->tile.x, stop->tile.y);
    }
    return terrain && terrain->cost > 0;
}

static void define_patrol(Builder *builder, const Value *patrol, FrayUnitDef *def)
{
    FrayTile *stops = FR_ARENA_NEW(&builder->arena, FrayTile, patrol->count);
    for (size_t i = 0; stops && i < patrol->count; i++) {
        const Value *stop = patrol->items[i];
        if (stop->bad || !builder->encounter.map || !check_stop(builder, def, stop)) {
            break; /* one error is enough for a patrol that any number of units may share */
        }
        stops[def->routine.patrol_length++] = stop->tile;
    }
    def->routine.patrol = stops;
}

void fr_define_routine(Builder *builder, const Value *unit, FrayUnitDef *def)
{
    def->group = fr_keep_text(builder, fr_field_text(unit, UNIT_GROUP, NULL));
    def->notice = fr_min(fr_field_or(unit, UNIT_NOTICE, def->stats.sight), def->stats.sight);
    def->speed = fr_field_number(unit, UNIT_SPEED);

    const Value *wander = fr_field(unit, UNIT_WANDER);
    const Value *patrol = fr_field(unit, UNIT_PATROL);
    const Value *pause = NULL;
    if (wander && fr_count(patrol) > 0) {
        fr_error(builder->reader, patrol->key->place,
                 "%s can't both 'wander' and 'patrol': give it 'wander: false' or 'patrol: []'",
                 QUOTED(def->id));
    } else if (wander) {
        def->routine = (FrayRoutine){.radius = fr_field_number(wander, WANDER_RADIUS),
                                     .least_pause = LEAST_WANDER_PAUSE,
                                     .most_pause = MOST_WANDER_PAUSE};
        pause = fr_field(wander, WANDER_PAUSE);
    } else if (fr_count(patrol) > 0) {
        define_patrol(builder, patrol, def);
        pause = fr_field(unit, UNIT_PAUSE);
    }
    if (pause) {
        def->routine.least_pause = pause->ticks.least;
        def->routine.most_pause = pause->ticks.most;
    }
}

void fr_check_patrols(Builder *builder)
{
    Reader *reader = builder->reader;
    Regions regions = {0};
    for (FrayUnitId id = 0; id < builder->encounter.unit_count; id++) {
        const FrayUnitDef *def = &builder->encounter.units[id];
        const int32_t length = def->hp > 0 && !def->reserve ? def->routine.patrol_length : 0;
        if (length > 0 && !regions.encounter) {
            regions = fr_regions(&reader->arena, &builder->encounter, JOINED_BY_STEPS);
        }
        for (int32_t i = 0; i < length && !reader->arena.failed; i++) {
            const Value *stop = fr_field(builder->placements[id].unit, UNIT_PATROL)->items[i];
            if (!fr_shares_region(&regions, def, stop->tile)) {
                fr_error(reader, stop->node->place, "%s can't walk from [%d, %d] to [%d, %d]",
                         QUOTED(def->id), def->at.x, def->at.y, stop->tile.x, stop->tile.y);
                break;
            }
        }
    }
}
