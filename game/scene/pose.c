#include "scene/pose.h"

static const float STRIKE_TIME = 200;
static const float FLIGHT_TIME_PER_TILE = 35;
/* A reaction is unexpected, so it is announced before it lands. */
static const float REACTION_TIME = 320;
/* Sprites are rasterised for each size, so a falling one shrinks in a few steps. */
static const float SIZE_STEPS = 8;

static const float durations[FRAY_EVENT_KIND_COUNT] = {
    [FRAY_EVENT_DAMAGED] = 260,
    [FRAY_EVENT_HEALED] = 260,
    [FRAY_EVENT_DIED] = 420,
    [FRAY_EVENT_STUNNED] = 380,
    [FRAY_EVENT_WATCHING] = 300,
    [FRAY_EVENT_WINDUP_STARTED] = 520,
    [FRAY_EVENT_WINDUP_BROKEN] = 340,
    [FRAY_EVENT_TURN_STARTED] = 450,
    [FRAY_EVENT_BATTLE_ENDED] = 450,
    [FRAY_EVENT_COMBAT_STARTED] = 1000,
    [FRAY_EVENT_COMBAT_ENDED] = 450,
    [FRAY_EVENT_SPAWNED] = 520,
    [FRAY_EVENT_REMOVED] = 480,
    [FRAY_EVENT_CHANGED] = 560,
    [FRAY_EVENT_TERRAIN_CHANGED] = 420,
    [FRAY_EVENT_OBJECTIVE_MET] = 700,
};

/* A blast may be aimed at a unit that is out of sight, and then goes nowhere. */
static Point aim_of(const Scene *scene, const FrayEvent *event)
{
    const bool seen = event->target != FRAY_NONE && scene->figures[event->target].standing;
    return seen ? scene_place(scene, event->target) : scene_place(scene, event->unit);
}

float pose_duration(const Scene *scene, const FrayEvent *event)
{
    if (event->kind != FRAY_EVENT_ATTACKED) {
        return durations[event->kind];
    }
    const float tiles = point_distance(scene_place(scene, event->unit), aim_of(scene, event));
    return STRIKE_TIME + FLIGHT_TIME_PER_TILE * fminf(tiles, 20) +
           (event->reaction ? REACTION_TIME : 0);
}

/* A directional blow swings in from its side of the pad. */
static Point swung(Point place, FrayDirection direction, float share)
{
    const Point side = direction_offset(direction);
    return (Point){place.x + side.x * share, place.y + side.y * share};
}

static void pose_attack(Pose *pose, const Scene *scene, const FrayEvent *event, float progress)
{
    const FrayAttack *attack = scene_attack(scene, event->unit, event->attack);
    const Point from = pose->place;
    const Point to = aim_of(scene, event);
    if (event->reaction) {
        const float lead = REACTION_TIME / pose_duration(scene, event);
        progress = fmaxf(progress - lead, 0) / (1 - lead);
    }
    if (attack->range <= 1 && !attack->heals) {
        pose->place = swung(point_toward(from, to, 0.55F * sinf(PI * progress * progress)),
                            event->blow.direction, 0.22F * sinf(PI * progress));
        return;
    }
    pose->place = point_toward(from, to, -0.12F * sinf(PI * progress));
    pose->missile_flies = progress > 0;
    pose->missile_origin = from;
    pose->missile = point_between(from, to, progress);
    pose->missile_color = attack->heals ? GOOD : attack->area > 0 ? WARNING : GOLD;
}

static void pose_death(Pose *pose, const Scene *scene, float progress)
{
    const FrayTerrainId ground = scene_terrain(scene, scene->figures[pose->unit].is.at);
    if (scene->cast->encounter->terrains[ground].deadly) {
        pose->size = 1 - 0.8F * floorf(progress * SIZE_STEPS) / SIZE_STEPS;
    }
    pose->place.y += 0.2F * progress;
    pose->opacity = 1 - progress * progress;
}

Pose pose_for(const Scene *scene, const FrayEvent *event, float progress)
{
    if (event->kind == FRAY_EVENT_TERRAIN_CHANGED) {
        return (Pose){FRAY_NONE, tile_middle(event->at), .on_ground = true};
    }
    if (event->kind == FRAY_EVENT_OBJECTIVE_MET || event->kind == FRAY_EVENT_TURN_STARTED ||
        event->kind == FRAY_EVENT_BATTLE_ENDED || event->kind == FRAY_EVENT_COMBAT_STARTED ||
        event->kind == FRAY_EVENT_COMBAT_ENDED || !scene->figures[event->unit].standing) {
        return (Pose){.unit = FRAY_NONE};
    }
    Pose pose = {event->unit, scene_place(scene, event->unit), .opacity = 1, .size = 1};
    const float swell = sinf(PI * progress);
    switch (event->kind) {
    case FRAY_EVENT_ATTACKED: pose_attack(&pose, scene, event, progress); break;
    case FRAY_EVENT_DIED: pose_death(&pose, scene, progress); break;
    case FRAY_EVENT_SPAWNED:
    case FRAY_EVENT_REMOVED:
        pose.opacity = event->kind == FRAY_EVENT_SPAWNED ? progress : 1 - progress;
        pose.place.y -= 0.7F * (1 - pose.opacity) * (1 - pose.opacity);
        break;
    case FRAY_EVENT_CHANGED:
        pose.place.x += 0.06F * progress * sinf(9 * PI * progress);
        pose.size = 1 + roundf(4 * progress) * 0.07F;
        break;
    case FRAY_EVENT_DAMAGED:
    case FRAY_EVENT_WINDUP_BROKEN:
        pose.place.x += 0.1F * (1 - progress) * sinf(5 * PI * progress);
        break;
    case FRAY_EVENT_HEALED:
    case FRAY_EVENT_WATCHING: pose.place.y -= 0.12F * swell; break;
    case FRAY_EVENT_STUNNED:
        pose.place.x += 0.1F * swell * cosf(4 * PI * progress);
        pose.place.y += 0.06F * swell * sinf(4 * PI * progress);
        break;
    case FRAY_EVENT_WINDUP_STARTED:
        pose.place = point_toward(pose.place, aim_of(scene, event), -0.25F * swell);
        pose.size = 1 + roundf(3 * swell) * 0.06F;
        break;
    default: break;
    }
    return pose;
}
