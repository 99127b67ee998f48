#include "scene/animation.h"

#include "scene/effects.h"
#include "scene/pose.h"

/* Milliseconds at normal speed. */
static const float STEP_TIME = 115;
static const float DASH_TIME = 65; /* a tile of a dodge or a slide */
static const float LONGEST_WALK_TIME = 1200;
static const float STAGGER_TIME = 90;   /* between the moves of an AI's units, which overlap */
static const float SIGHTING_TIME = 220; /* to take in a foe that has just appeared */

/* Tiles. Moves farther apart than this don't overlap, as the eye couldn't follow both. */
static const float NEARBY = 12;

static bool is_ai(const Scene *scene, FrayUnitId unit)
{
    return scene->cast->encounter->sides[scene->figures[unit].is.side].control == FRAY_AI;
}

static bool is_sighting(const Scene *scene, const FrayEvent *event)
{
    return (event->kind == FRAY_EVENT_SPOTTED || event->kind == FRAY_EVENT_VANISHED) &&
           cast_may_lose_sight(scene->cast, event->unit);
}

/* The time on the scene's clock before which the event must not begin. */
static double earliest_start(const Animation *animation, const Scene *scene, const FrayEvent *event)
{
    if (is_sighting(scene, event)) {
        return scene->exploring ? 0 : glide_end(&scene->figures[event->unit].glide);
    }
    if (event->kind != FRAY_EVENT_MOVED) {
        const bool shows = event->kind == FRAY_EVENT_DISPLACED || event->kind == FRAY_EVENT_SAID ||
                           pose_duration(scene, event) > 0;
        return shows && event->kind != FRAY_EVENT_COMBAT_STARTED ? scene->rest_time : 0;
    }
    if (scene->exploring) {
        return 0;
    }
    if (animation->star != FRAY_NONE &&
        point_distance(scene_place(scene, animation->star), tile_middle(event->from)) > NEARBY) {
        return scene->rest_time;
    }
    const Glide *glide = &scene->figures[event->unit].glide;
    return glide_has_room(glide, event->path_length) ? 0 : glide_end(glide);
}

/* A door's event comes after the move, but it must be seen to open as the walker arrives. */
static void add_step(Scene *scene, Glide *glide, FrayTile tile, float milliseconds)
{
    glide_add(glide, tile, milliseconds);
    scene->rest_time = fmax(scene->rest_time, glide_end(glide));
    if (scene_terrain(scene, tile) == FRAY_CLOSED_DOOR) {
        scene_open_door(scene, tile);
        scene->swings[scene->swings_made++ % MAX_SWINGS] = (Swing){tile, glide_end(glide)};
    }
}

static float step_time(const Scene *scene, const Beat *beat)
{
    const float tiles = (float)beat->whole_length;
    if (scene->exploring) {
        return (float)SDL_max(beat->event.ticks, 1) * 1000 / FRAY_TICKS_PER_SECOND / tiles;
    }
    return fminf(beat->event.dodge ? DASH_TIME : STEP_TIME, LONGEST_WALK_TIME / tiles);
}

/* These two return how long the next cue must wait. */
static float start_walk(Scene *scene, const Beat *beat)
{
    const FrayEvent *event = &beat->event;
    Glide *glide = &scene->figures[event->unit].glide;
    /* In real time nothing waits: a figure that has fallen behind leaps. */
    if (!glide_has_room(glide, event->path_length) || (scene->exploring && !beat->steps_before)) {
        glide->count = 0;
    }
    glide_start(glide, scene->clock, event->from);
    glide->slides = event->dodge;
    for (int i = 0; i < event->path_length; i++) {
        add_step(scene, glide, beat->steps[i], step_time(scene, beat));
    }
    if (scene->exploring) {
        return 0;
    }
    return is_ai(scene, event->unit) ? STAGGER_TIME : (float)(glide_end(glide) - scene->clock);
}

static float start_slide(Scene *scene, const FrayEvent *event)
{
    Glide *glide = &scene->figures[event->unit].glide;
    const float tiles = point_distance(tile_middle(event->from), tile_middle(event->to));
    const float milliseconds = fminf(DASH_TIME * (tiles + 1), LONGEST_WALK_TIME);
    glide_start(glide, scene->clock, event->from);
    glide->slides = true;
    add_step(scene, glide, event->to, milliseconds);
    return milliseconds;
}

/* A wound shows at once and the unit then reels, whereas a blow counts only when it has landed. */
static bool applies_at_end(const Cue *cue)
{
    const FrayEventKind kind = cue->beat.event.kind;
    return cue->kind == CUE_EVENT &&
           (kind == FRAY_EVENT_ATTACKED || kind == FRAY_EVENT_DIED || kind == FRAY_EVENT_REMOVED ||
            kind == FRAY_EVENT_BATTLE_ENDED);
}

static void apply(Scene *scene, const Cue *cue)
{
    scene_apply(scene, cue);
    if (cue->kind == CUE_EVENT) {
        effects_conclude(scene, &cue->beat.event);
    }
}

/* A trigger may do one thing to a whole army or a whole zone, so each takes less than the last. */
static float hastened(Animation *animation, const FrayEvent *event, float milliseconds)
{
    if (milliseconds == 0) {
        return 0;
    }
    const bool scripted =
        event->kind >= FRAY_EVENT_SPAWNED && event->kind <= FRAY_EVENT_TERRAIN_CHANGED;
    animation->streak = scripted && event->kind == animation->latest ? animation->streak + 1 : 0;
    animation->latest = event->kind;
    return milliseconds / (float)(1 + animation->streak);
}

static float start_event(Animation *animation, Scene *scene, const Beat *beat)
{
    const FrayEvent *event = &beat->event;
    effects_announce(scene, beat);
    if (event->kind == FRAY_EVENT_MOVED || event->kind == FRAY_EVENT_DISPLACED) {
        animation->star = event->unit;
        return event->kind == FRAY_EVENT_MOVED ? start_walk(scene, beat)
                                               : start_slide(scene, event);
    }
    if (is_sighting(scene, event)) {
        Figure *figure = &scene->figures[event->unit];
        const bool enters = !figure->standing && figure->is.side == scene->turn;
        figure->glide.count = 0;
        animation->star = (FrayUnitId)(enters ? event->unit : FRAY_NONE);
        return enters && !scene->exploring ? SIGHTING_TIME : 0;
    }
    if (event->kind == FRAY_EVENT_TURN_STARTED) {
        animation->star = FRAY_NONE;
    }
    return hastened(animation, event, pose_duration(scene, event));
}

/* Spends as much of the budget as is wanted. False if it ran out first. */
static bool spend(Scene *scene, float *budget, float wanted)
{
    const bool enough = wanted <= *budget;
    const float spent = enough ? fmaxf(wanted, 0) : *budget;
    scene->clock += (double)spent;
    *budget -= spent;
    return enough;
}

static bool begin_cue(Animation *animation, Scene *scene, const Cue *cue, float *budget)
{
    animation->elapsed = animation->duration = 0;
    if (cue->kind == CUE_EVENT) {
        const double start = earliest_start(animation, scene, &cue->beat.event);
        if (!spend(scene, budget, (float)(start - scene->clock))) {
            return false;
        }
        scene->clock = fmax(scene->clock, start);
        animation->duration = start_event(animation, scene, &cue->beat);
    }
    if (!applies_at_end(cue)) {
        apply(scene, cue);
    }
    if (cue->kind == CUE_STATUS) {
        animation->heedless = false;
        animation->latest = FRAY_EVENT_KIND_COUNT;
    }
    return true;
}

float animation_advance(Animation *animation, Scene *scene, float milliseconds)
{
    for (const Cue *cue; (cue = reel_next(animation->reel)); reel_advance(animation->reel)) {
        if (animation->heedless) {
            scene->speech.text = NULL;
        }
        if (scene->speech.text) {
            return 0;
        }
        animation->begun = animation->begun || begin_cue(animation, scene, cue, &milliseconds);
        if (!animation->begun) {
            return 0;
        }
        const float offered = milliseconds;
        if (!spend(scene, &milliseconds, animation->duration - animation->elapsed)) {
            animation->elapsed += offered;
            scene->pose =
                pose_for(scene, &cue->beat.event, animation->elapsed / animation->duration);
            return 0;
        }
        if (applies_at_end(cue)) {
            apply(scene, cue);
        }
        scene->pose = (Pose){.unit = FRAY_NONE};
        animation->begun = false;
    }
    return milliseconds;
}

void animation_coast(Scene *scene, float milliseconds)
{
    scene->clock = fmax(scene->clock, fmin(scene->clock + (double)milliseconds, scene->rest_time));
}

bool animation_focus(const Animation *animation, const Scene *scene, Point *place)
{
    const FrayUnitId speaker = scene->speech.speaker;
    if (scene->speech.text && speaker != FRAY_NONE && scene->figures[speaker].standing) {
        *place = scene_place(scene, speaker);
        return true;
    }
    if (scene->pose.unit != FRAY_NONE || scene->pose.on_ground) {
        *place = scene->pose.missile_flies ? scene->pose.missile : scene->pose.place;
        return true;
    }
    const FrayUnitId star = animation->star;
    if (scene->exploring || star == FRAY_NONE || scene->clock >= scene->rest_time) {
        return false;
    }
    *place = scene_place(scene, star);
    return scene->figures[star].standing;
}
