#include "scene/scene.h"

#include "scene/story.h"

#include <string.h>

bool scene_open(Scene *scene, Cast *cast)
{
    *scene = (Scene){
        .cast = cast,
        .terrain = calloc(tile_count(cast->encounter), sizeof(FrayTerrainId)),
        .figures = calloc((size_t)cast->encounter->unit_count + 1, sizeof(Figure)),
        .progress = calloc((size_t)cast->encounter->objective_count + 1, sizeof(FrayProgress)),
        .log.lines = calloc(LOG_CAPACITY, sizeof(LogLine)),
    };
    return fog_open(&scene->fog, cast->encounter) && scene->terrain && scene->figures &&
           scene->progress && scene->log.lines;
}

void scene_close(Scene *scene)
{
    fog_close(&scene->fog);
    free(scene->terrain);
    free(scene->figures);
    free(scene->progress);
    free(scene->log.lines);
}

void scene_reset(Scene *scene)
{
    const FrayEncounter *encounter = scene->cast->encounter;
    *scene = (Scene){
        .cast = scene->cast,
        .terrain = scene->terrain,
        .fog = scene->fog,
        .figures = scene->figures,
        .progress = scene->progress,
        .trigger = FRAY_NONE,
        .log.lines = scene->log.lines,
        .log.attack = {.unit = FRAY_NONE, .target = FRAY_NONE},
        .log.mover = FRAY_NONE,
        .actor = FRAY_NONE,
        .winner = FRAY_NONE,
        .reading.guess.unit = FRAY_NONE,
        .pose.unit = FRAY_NONE,
    };
    memcpy(scene->terrain, encounter->map, tile_count(encounter));
    memset(scene->progress, 0, (size_t)encounter->objective_count * sizeof(FrayProgress));
    cast_forget(scene->cast);
    fog_reset(&scene->fog, encounter);
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        scene->figures[id] =
            (Figure){.is = unknown_condition(encounter->units[id].side), .aim = FRAY_NONE};
    }
}

static void set_condition(Scene *scene, FrayUnitId unit, Condition condition)
{
    scene->figures[unit].is = condition;
    scene->figures[unit].standing = condition.presence == FRAY_SEEN && condition.hp > 0;
    if (condition.presence != FRAY_UNKNOWN) {
        cast_introduce(scene->cast, unit);
    }
    if (condition.presence != FRAY_SEEN && scene->actor == unit) {
        scene->actor = FRAY_NONE;
    }
}

void scene_place_unit(Scene *scene, FrayUnitId unit, FrayPresence presence, FrayTile at, int32_t hp)
{
    Condition condition = unknown_condition(scene->figures[unit].is.side);
    condition.presence = presence;
    condition.at = condition.destination = at;
    condition.hp = hp;
    set_condition(scene, unit, condition);
}

/* A spectator hears of every team's sightings, but sees all anyway. */
static void apply_sighting(Scene *scene, const FrayEvent *event)
{
    const Figure *figure = &scene->figures[event->unit];
    if (!cast_may_lose_sight(scene->cast, event->unit)) {
        return;
    }
    if (event->kind == FRAY_EVENT_VANISHED) {
        scene_place_unit(scene, event->unit, FRAY_REMEMBERED, event->at, figure->is.hp);
    } else if (!figure->standing) {
        const bool met = scene->cast->units[event->unit].introduced;
        scene_place_unit(scene, event->unit, FRAY_SEEN, event->at, event->hp);
        if (!met) {
            log_sighting(&scene->log, scene->cast, event);
        }
    }
}

static void concede(Scene *scene, FraySideId side)
{
    scene->fates[side] = FATE_CONCEDED;
    for (FrayUnitId unit = 0; unit < scene->cast->encounter->unit_count; unit++) {
        if (scene->figures[unit].is.side == side) {
            scene->figures[unit].is.hp = 0;
            scene->figures[unit].standing = false;
        }
    }
}

static void apply_attack(Scene *scene, const FrayEvent *event)
{
    Figure *attacker = &scene->figures[event->unit];
    attacker->has_struck = true;
    attacker->is.watching = false;
    if (!event->reaction) {
        attacker->is.windup.target = FRAY_NONE;
    }
    if (event->blow.direction != FRAY_NO_DIRECTION && !event->reaction) {
        FrayBlow *blows = scene->habits[attacker->is.side].blows;
        memmove(blows + 1, blows, (REMEMBERED_BLOWS - 1) * sizeof *blows);
        blows[0] = event->blow;
    }
}

static void apply_damage(Scene *scene, const FrayEvent *event)
{
    const FrayUnitId culprit = log_culprit(&scene->log, scene->cast, event);
    Figure *victim = &scene->figures[event->unit];
    if (culprit != FRAY_NONE &&
        !are_allies(scene->cast, scene->figures[culprit].is.side, victim->is.side)) {
        scene->figures[culprit].damage_dealt += victim->is.hp - event->hp;
    }
    victim->is.hp = event->hp;
}

/* A blow and the guess at it make a reading once both are known, whichever comes first. */
static void apply_reading(Scene *scene, const FrayEvent *event)
{
    Reading *reading = &scene->reading;
    if (event->kind == FRAY_EVENT_PREDICTED) {
        reading->guess = *event;
        reading->attack = (FrayEvent){.unit = FRAY_NONE};
        reading->guesses++;
        reading->right += event->correct;
    } else if (reading->attack.unit == FRAY_NONE && event->target == reading->guess.unit) {
        reading->attack = *event;
    }
}

/* The unit's next condition has the last word: these only keep its marks in step meanwhile. */
static void apply_to_unit(Scene *scene, const FrayEvent *event)
{
    Figure *figure = &scene->figures[event->unit];
    switch (event->kind) {
    case FRAY_EVENT_SPOTTED:
    case FRAY_EVENT_VANISHED: apply_sighting(scene, event); break;
    case FRAY_EVENT_TARGETED:
        scene->actor = event->unit;
        figure->aim = event->target;
        break;
    case FRAY_EVENT_MOVED:
    case FRAY_EVENT_DISPLACED: figure->is.at = event->to; break;
    case FRAY_EVENT_ATTACKED:
        apply_attack(scene, event);
        apply_reading(scene, event);
        break;
    case FRAY_EVENT_PREDICTED: apply_reading(scene, event); break;
    case FRAY_EVENT_DAMAGED: apply_damage(scene, event); break;
    case FRAY_EVENT_HEALED: figure->is.hp = event->hp; break;
    case FRAY_EVENT_DIED: scene_place_unit(scene, event->unit, FRAY_SEEN, figure->is.at, 0); break;
    case FRAY_EVENT_STUNNED: figure->is.stunned = event->turns; break;
    case FRAY_EVENT_WATCHING: figure->is.watching = true; break;
    case FRAY_EVENT_ALERTED: figure->is.unaware = false; break;
    case FRAY_EVENT_WINDUP_BROKEN: figure->is.windup.target = FRAY_NONE; break;
    case FRAY_EVENT_WINDUP_STARTED: figure->has_struck = true; break;
    case FRAY_EVENT_TOKEN_GRANTED:
        figure->is.claim = FRAY_CLAIM_GRANTED;
        figure->is.quarry = event->target;
        figure->is.value = event->value;
        break;
    default: break;
    }
}

/* It is in a crowd, and has let this turn go by. */
static bool has_bided(const Scene *scene, const Figure *figure)
{
    const FrayUnitId quarry = figure->aim;
    if (!figure->standing || figure->is.side != scene->turn || figure->has_struck) {
        return false;
    }
    if (is_waiting(&figure->is) || quarry == FRAY_NONE || !scene->figures[quarry].is.pressed) {
        return is_waiting(&figure->is);
    }
    const int32_t radius = scene->cast->encounter->units[quarry].aggression.danger_radius;
    const int32_t distance = fray_distance(figure->is.at, scene->figures[quarry].is.at);
    return figure->is.seat != FRAY_SEAT_TAKEN && figure->is.claim != FRAY_CLAIM_GRANTED &&
           distance > fray_points(1) && distance <= fray_points(radius + 1);
}

static void end_turn(Scene *scene)
{
    Gang waiting = {0};
    for (FrayUnitId unit = 0; unit < scene->cast->encounter->unit_count; unit++) {
        Figure *figure = &scene->figures[unit];
        if (has_bided(scene, figure)) {
            gang_add(&waiting, scene->cast, unit);
        }
        figure->aim = FRAY_NONE;
        figure->has_struck = false;
    }
    log_waiting(&scene->log, scene->cast, &waiting);
    scene->actor = FRAY_NONE;
}

static void apply_event(Scene *scene, const FrayEvent *event)
{
    scene->round = event->round;
    if (story_apply(scene, event)) {
        return;
    }
    switch (event->kind) {
    case FRAY_EVENT_BATTLE_STARTED:
    case FRAY_EVENT_ROUND_STARTED: break;
    case FRAY_EVENT_TURN_STARTED:
        scene->turn = event->side;
        scene->phases++;
        break;
    case FRAY_EVENT_TURN_ENDED: end_turn(scene); break;
    case FRAY_EVENT_COMBAT_STARTED:
    case FRAY_EVENT_COMBAT_ENDED:
        scene->exploring = event->kind == FRAY_EVENT_COMBAT_ENDED;
        scene->actor = FRAY_NONE;
        scene->phases++;
        break;
    case FRAY_EVENT_DOOR_SPOTTED:
    case FRAY_EVENT_DOOR_OPENED: scene_open_door(scene, event->at); break;
    case FRAY_EVENT_CONCEDED: concede(scene, event->side); break;
    case FRAY_EVENT_BATTLE_ENDED:
        scene->over = true;
        scene->exploring = false;
        scene->winner = event->winner;
        scene->phases++;
        break;
    default: apply_to_unit(scene, event); break;
    }
    log_event(&scene->log, scene->cast, event);
}

void scene_apply(Scene *scene, const Cue *cue)
{
    switch (cue->kind) {
    case CUE_EVENT: apply_event(scene, &cue->beat.event); break;
    case CUE_UNIT: set_condition(scene, cue->unit, cue->condition); break;
    case CUE_GUISE: story_disguise(scene, cue->unit, &cue->guise); break;
    case CUE_PROGRESS: scene->progress[cue->objective] = cue->progress; break;
    case CUE_TILES:
        fog_apply(&scene->fog, &cue->tiles);
        memset(scene->terrain + cue->tiles.first, cue->tiles.terrain, cue->tiles.count);
        break;
    case CUE_STATUS:
        story_rest(scene);
        scene->round = cue->status.round;
        scene->turn = cue->status.turn;
        scene->exploring = cue->status.exploring && !cue->status.over;
        break;
    }
}

void scene_open_door(Scene *scene, FrayTile tile)
{
    scene->terrain[tile_index(scene->cast->encounter, tile)] = FRAY_OPEN_DOOR;
}
