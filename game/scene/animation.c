#include "scene/animation.h"

/* Milliseconds at normal speed. */
static const float STEP_TIME = 105;
static const float LONGEST_WALK_TIME = 1200;
static const float STRIKE_TIME = 200;
static const float FLIGHT_TIME_PER_TILE = 35;
static const float RECOIL_TIME = 260;
static const float FALL_TIME = 380;
static const float TURN_TIME = 450;
static const float EFFECT_TIME = 950;
static const float BANNER_TIME = 1200;

static float eased(float progress)
{
    return progress * progress * (3 - 2 * progress);
}

static Point place_of(const Scene *scene, FrayUnitId unit)
{
    return tile_middle(scene->figures[unit].at);
}

static const FrayAttack *attack_of(const Scene *scene, const FrayEvent *event)
{
    return &scene->cast->encounter->units[event->unit].attacks[event->attack];
}

static float duration(const Scene *scene, const FrayEvent *event)
{
    switch (event->kind) {
    case FRAY_EVENT_MOVED:
        return fminf(STEP_TIME * (float)(event->path_length + 1), LONGEST_WALK_TIME);
    case FRAY_EVENT_ATTACKED: {
        const float tiles =
            point_distance(place_of(scene, event->unit), place_of(scene, event->target));
        return STRIKE_TIME + FLIGHT_TIME_PER_TILE * fminf(tiles, 20);
    }
    case FRAY_EVENT_DAMAGED:
    case FRAY_EVENT_HEALED: return RECOIL_TIME;
    case FRAY_EVENT_DIED: return FALL_TIME;
    case FRAY_EVENT_TURN_STARTED:
    case FRAY_EVENT_BATTLE_ENDED: return TURN_TIME;
    default: return 0;
    }
}

static void pose_walk(Scene *scene, const FrayEvent *event, float progress)
{
    const float walked = eased(progress) * (float)event->path_length;
    const int step = SDL_min((int)walked, event->path_length - 1);
    const FrayTile from = step > 0 ? event->path[step - 1] : event->from;
    const FrayTile to = event->path[step];
    const float share = walked - (float)step;
    scene->pose.place = point_between(tile_middle(from), tile_middle(to), share);
    /* A door's event comes after the move, but it must be seen to open as the walker arrives. */
    for (int i = 0; i < step; i++) {
        if (scene_terrain(scene, event->path[i]) == FRAY_CLOSED_DOOR) {
            scene_open_door(scene, event->path[i]);
        }
    }
    scene->pose.door = to;
    scene->pose.door_swing = fminf(2 * share, 1);
}

static void pose_attack(Scene *scene, const FrayEvent *event, float progress)
{
    const FrayAttack *attack = attack_of(scene, event);
    const Point from = place_of(scene, event->unit);
    const Point to = place_of(scene, event->target);
    if (attack->range <= 1 && !attack->heals) {
        const float lunge = sinf(PI * progress * progress);
        scene->pose.place = point_toward(from, to, 0.55F * lunge);
        return;
    }
    scene->pose.place = point_toward(from, to, -0.12F * sinf(PI * progress));
    scene->pose.missile_flies = true;
    scene->pose.missile_origin = from;
    scene->pose.missile = point_between(from, to, progress);
    scene->pose.missile_color = attack->heals ? GOOD : attack->area > 0 ? WARNING : GOLD;
}

static void pose(Scene *scene, const FrayEvent *event, float progress)
{
    if (event->kind == FRAY_EVENT_TURN_STARTED || event->kind == FRAY_EVENT_BATTLE_ENDED) {
        return;
    }
    scene->pose = (Pose){.unit = event->unit, .place = place_of(scene, event->unit), .opacity = 1};
    switch (event->kind) {
    case FRAY_EVENT_MOVED: pose_walk(scene, event, progress); break;
    case FRAY_EVENT_ATTACKED: pose_attack(scene, event, progress); break;
    case FRAY_EVENT_DAMAGED:
        scene->pose.place.x += 0.1F * (1 - progress) * sinf(5 * PI * progress);
        break;
    case FRAY_EVENT_HEALED: scene->pose.place.y -= 0.12F * sinf(PI * progress); break;
    case FRAY_EVENT_DIED:
        scene->pose.place.y += 0.2F * progress;
        scene->pose.opacity = 1 - progress;
        break;
    default: break;
    }
}

static void add_effect(Scene *scene, FrayUnitId unit, float radius, Color color, Phrase words)
{
    Effect *effect = &scene->effects[scene->effects_made++ % MAX_EFFECTS];
    *effect = (Effect){.place = place_of(scene, unit), .color = color, .radius = radius, .life = 1};
    SDL_utf8strlcpy(effect->words, words.text, sizeof effect->words);
}

static void start_effects(Scene *scene, const FrayEvent *event)
{
    const bool crit = log_is_critical(&scene->log, event);
    switch (event->kind) {
    case FRAY_EVENT_TURN_STARTED: scene->banner = 1; break;
    case FRAY_EVENT_ATTACKED: {
        const FrayAttack *attack = attack_of(scene, event);
        if (!event->hit) {
            add_effect(scene, event->target, 0, INK, phrase("Miss"));
        } else if (event->harmless) {
            add_effect(scene, event->target, 0, INK, phrase("No damage"));
        }
        if (event->hit && attack->area > 0) {
            add_effect(scene, event->target, (float)attack->area + 0.7F,
                       attack->heals ? GOOD : WARNING, (Phrase){""});
        }
        break;
    }
    case FRAY_EVENT_DAMAGED:
        add_effect(scene, event->unit, 0.7F, crit ? GOLD : DANGER,
                   phrase("−%d%s", event->amount, crit ? "!" : ""));
        break;
    case FRAY_EVENT_HEALED:
        add_effect(scene, event->unit, 0.7F, event->amount > 0 ? GOOD : INK_SOFT,
                   phrase("+%d", event->amount));
        break;
    default: break;
    }
}

/* A wound shows at once and the unit then reels, whereas a blow counts only when it has landed. */
static bool applies_at_start(const FrayEvent *event)
{
    return event->kind == FRAY_EVENT_DAMAGED || event->kind == FRAY_EVENT_HEALED ||
           event->kind == FRAY_EVENT_TURN_STARTED;
}

static void apply(Scene *scene, const FrayEvent *event)
{
    scene_apply(scene, event);
    start_effects(scene, event);
}

float animation_advance(Animation *animation, Scene *scene, float milliseconds)
{
    while (animation_is_playing(animation) && milliseconds > 0) {
        const FrayEvent *event = animation->pending.items;
        if (animation->elapsed == 0 && applies_at_start(event)) {
            apply(scene, event);
        }
        const float whole = duration(scene, event);
        animation->elapsed += milliseconds;
        if (animation->elapsed < whole) {
            pose(scene, event, animation->elapsed / whole);
            return 0;
        }
        if (!applies_at_start(event)) {
            apply(scene, event);
        }
        scene->pose = (Pose){.unit = FRAY_NONE};
        milliseconds = animation->elapsed - whole;
        *animation = (Animation){.pending = {event + 1, animation->pending.count - 1}};
    }
    return milliseconds;
}

bool animation_focus(const Animation *animation, const Scene *scene, Point *place)
{
    *place = scene->pose.missile_flies ? scene->pose.missile : scene->pose.place;
    return animation_is_playing(animation) && scene->pose.unit != FRAY_NONE;
}

void effects_advance(Scene *scene, float milliseconds)
{
    scene->banner = fmaxf(scene->banner - milliseconds / BANNER_TIME, 0);
    for (size_t i = 0; i < MAX_EFFECTS; i++) {
        scene->effects[i].life = fmaxf(scene->effects[i].life - milliseconds / EFFECT_TIME, 0);
    }
}

bool effects_are_showing(const Scene *scene)
{
    const Effect *newest = &scene->effects[(scene->effects_made - 1) % MAX_EFFECTS];
    return scene->banner > 0 || newest->life > 0;
}
