#include "scene/scene.h"

#include <stdlib.h>

bool scene_open(Scene *scene, const Cast *cast)
{
    *scene = (Scene){
        .cast = cast,
        .terrain = calloc(tile_count(cast->encounter), sizeof(FrayTerrainId)),
        .figures = calloc((size_t)cast->encounter->unit_count + 1, sizeof(Figure)),
        .log.lines = calloc(LOG_CAPACITY, sizeof(LogLine)),
    };
    return scene->terrain && scene->figures && scene->log.lines;
}

void scene_close(Scene *scene)
{
    free(scene->terrain);
    free(scene->figures);
    free(scene->log.lines);
}

void scene_reset(Scene *scene, const FrayView *view)
{
    const FrayEncounter *encounter = scene->cast->encounter;
    const FrayStatus status = fray_view_status(view);
    *scene = (Scene){
        .cast = scene->cast,
        .terrain = scene->terrain,
        .figures = scene->figures,
        .log.lines = scene->log.lines,
        .round = status.round,
        .turn = status.turn,
        .actor = FRAY_NONE,
        .winner = FRAY_NONE,
        .pose.unit = FRAY_NONE,
    };
    for (FrayTile tile = {0, 0}; tile.y < encounter->height; tile.y++) {
        for (tile.x = 0; tile.x < encounter->width; tile.x++) {
            scene->terrain[tile_index(encounter, tile)] = fray_view_terrain(view, tile);
        }
    }
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(view, id);
        scene->figures[id] = (Figure){unit.at, unit.side, unit.hp, unit.hp > 0, 0};
    }
}

static void remove_side(Scene *scene, FraySideId side)
{
    for (FrayUnitId unit = 0; unit < scene->cast->encounter->unit_count; unit++) {
        if (scene->figures[unit].side == side) {
            scene->figures[unit].hp = 0;
            scene->figures[unit].standing = false;
        }
    }
}

static void apply_damage(Scene *scene, const FrayEvent *event)
{
    Figure *attacker = &scene->figures[scene->log.attack.unit];
    Figure *victim = &scene->figures[event->unit];
    if (!are_allies(scene->cast, attacker->side, victim->side)) {
        attacker->damage_dealt += victim->hp - event->hp;
    }
    victim->hp = event->hp;
}

void scene_apply(Scene *scene, const FrayEvent *event)
{
    log_event(&scene->log, scene->cast, event);
    scene->round = event->round;
    switch (event->kind) {
    case FRAY_EVENT_TURN_STARTED: scene->turn = event->side; break;
    case FRAY_EVENT_TARGETED: scene->actor = event->unit; break;
    case FRAY_EVENT_TURN_ENDED: scene->actor = FRAY_NONE; break;
    case FRAY_EVENT_MOVED: scene->figures[event->unit].at = event->to; break;
    case FRAY_EVENT_DOOR_OPENED: scene_open_door(scene, event->at); break;
    case FRAY_EVENT_DAMAGED: apply_damage(scene, event); break;
    case FRAY_EVENT_HEALED: scene->figures[event->unit].hp = event->hp; break;
    case FRAY_EVENT_DIED: scene->figures[event->unit].standing = false; break;
    case FRAY_EVENT_CONCEDED: remove_side(scene, event->side); break;
    case FRAY_EVENT_BATTLE_ENDED:
        scene->over = true;
        scene->winner = event->winner;
        break;
    default: break;
    }
}

FrayTerrainId scene_terrain(const Scene *scene, FrayTile tile)
{
    const FrayEncounter *encounter = scene->cast->encounter;
    return on_map(encounter, tile) ? scene->terrain[tile_index(encounter, tile)] : FRAY_VOID;
}

void scene_open_door(Scene *scene, FrayTile tile)
{
    scene->terrain[tile_index(scene->cast->encounter, tile)] = FRAY_OPEN_DOOR;
}

FrayUnitId scene_unit_at(const Scene *scene, FrayTile tile)
{
    for (FrayUnitId unit = 0; unit < scene->cast->encounter->unit_count; unit++) {
        if (scene->figures[unit].standing && fray_same_tile(scene->figures[unit].at, tile)) {
            return unit;
        }
    }
    return FRAY_NONE;
}

Tally scene_tally(const Scene *scene, FraySideId side)
{
    Tally tally = {0};
    for (FrayUnitId unit = 0; unit < scene->cast->encounter->unit_count; unit++) {
        const Figure *figure = &scene->figures[unit];
        if (figure->side == side) {
            tally.units++;
            tally.standing += figure->standing;
            tally.damage_dealt += figure->damage_dealt;
        }
    }
    return tally;
}
