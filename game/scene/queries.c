/* What can be asked of a scene. */
#include "scene/scene.h"

FrayTerrainId scene_terrain(const Scene *scene, FrayTile tile)
{
    const FrayEncounter *encounter = scene->cast->encounter;
    return on_map(encounter, tile) ? scene->terrain[tile_index(encounter, tile)] : FRAY_VOID;
}

static FrayUnitId find_figure(const Scene *scene, FrayTile tile, bool ghost)
{
    for (FrayUnitId unit = 0; unit < scene->cast->encounter->unit_count; unit++) {
        const Figure *figure = &scene->figures[unit];
        if ((ghost ? is_ghost(figure) : figure->standing) && fray_same_tile(figure->is.at, tile)) {
            return unit;
        }
    }
    return FRAY_NONE;
}

FrayUnitId scene_unit_at(const Scene *scene, FrayTile tile)
{
    return find_figure(scene, tile, false);
}

FrayUnitId scene_ghost_at(const Scene *scene, FrayTile tile)
{
    return find_figure(scene, tile, true);
}

Point scene_place(const Scene *scene, FrayUnitId unit)
{
    const Figure *figure = &scene->figures[unit];
    return scene->clock < glide_end(&figure->glide) ? glide_place(&figure->glide, scene->clock)
                                                    : tile_middle(figure->is.at);
}

const FrayAttack *scene_attack(const Scene *scene, FrayUnitId unit, FrayAttackId attack)
{
    return &scene->cast->units[unit].guise.attacks[attack];
}

Tally scene_tally(const Scene *scene, FraySideId side)
{
    Tally tally = {0};
    for (FrayUnitId unit = 0; unit < scene->cast->encounter->unit_count; unit++) {
        const Figure *figure = &scene->figures[unit];
        if (figure->is.side == side) {
            tally.units += figure->is.presence != FRAY_UNKNOWN;
            tally.standing += figure->standing;
            tally.damage_dealt += figure->damage_dealt;
        }
    }
    return tally;
}

bool scene_knows_side(const Scene *scene, FraySideId side)
{
    const Cast *cast = scene->cast;
    for (FrayUnitId unit = 0; unit < cast->encounter->unit_count; unit++) {
        const FrayUnitDef *def = &cast->encounter->units[unit];
        if ((def->side == side && !def->reserve) ||
            (cast->units[unit].introduced && cast_side(cast, unit) == side)) {
            return true;
        }
    }
    return false;
}
