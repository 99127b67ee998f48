#include "scene/effects.h"

#include "scene/goals.h"
#include "scene/story.h"

static const float EFFECT_TIME = 950;
static const float BANNER_TIME = 1300;
/* Words with more life than this have not yet floated clear of the next. */
static const float CROWDING_LIFE = 0.35F;

/* Tiles. */
static const Point WORD_SIZE = {1.6F, 0.45F};
enum { MAX_DROPS = 3 };

static bool is_crowded(const Scene *scene, Point spot)
{
    for (size_t i = 0; i < MAX_EFFECTS; i++) {
        const Effect *other = &scene->effects[i];
        const Point there = effect_words_place(other);
        if (other->life > CROWDING_LIFE && other->words[0] &&
            fabsf(there.x - spot.x) < WORD_SIZE.x && fabsf(there.y - spot.y) < WORD_SIZE.y) {
            return true;
        }
    }
    return false;
}

Point effect_words_place(const Effect *effect)
{
    const float rise = 1.15F - 0.55F * effect->life * effect->life;
    return (Point){effect->place.x, effect->place.y - rise + effect->drop};
}

static void add_effect_at(Scene *scene, Point place, float radius, Color color, const char *words)
{
    Effect effect = {place, "", color, radius, 1, 0};
    /* Older words have risen already, so the new ones start below them. */
    for (int i = 0; i < MAX_DROPS && is_crowded(scene, effect_words_place(&effect)); i++) {
        effect.drop += WORD_SIZE.y;
    }
    SDL_utf8strlcpy(effect.words, words, sizeof effect.words);
    scene->effects[scene->effects_made++ % MAX_EFFECTS] = effect;
}

static void add_effect(Scene *scene, FrayUnitId unit, float radius, Color color, const char *words)
{
    if (unit != FRAY_NONE && scene->figures[unit].standing) {
        add_effect_at(scene, scene_place(scene, unit), radius, color, words);
    }
}

static bool is_big_news(BannerKind kind)
{
    return kind == BANNER_OBJECTIVE || kind == BANNER_COMBAT;
}

/* A new turn doesn't cut bigger news short. */
static void raise_banner(Scene *scene, Banner banner)
{
    if (banner.kind != BANNER_TURN || !is_big_news(scene->banner.kind) ||
        scene->banner.life < 0.3F) {
        scene->banner = banner;
    }
}

void effects_announce(Scene *scene, const Beat *beat)
{
    const FrayEvent *event = &beat->event;
    const FrayUnitId unit = event->unit;
    switch (event->kind) {
    case FRAY_EVENT_TURN_STARTED: raise_banner(scene, (Banner){BANNER_TURN, 1, 0}); break;
    case FRAY_EVENT_COMBAT_STARTED: raise_banner(scene, (Banner){BANNER_COMBAT, 1, 0}); break;
    case FRAY_EVENT_COMBAT_ENDED: raise_banner(scene, (Banner){BANNER_PEACE, 1, 0}); break;
    case FRAY_EVENT_OBJECTIVE_MET:
        if (goal_is_known(scene->cast, event->objective, scene->cast->viewer)) {
            raise_banner(scene, (Banner){BANNER_OBJECTIVE, 1, event->objective});
        }
        break;
    case FRAY_EVENT_REMOVED: add_effect(scene, unit, 0.8F, INK_SOFT, ""); break;
    case FRAY_EVENT_TERRAIN_CHANGED:
        add_effect_at(scene, tile_middle(event->at), 0.9F, PARCHMENT, "");
        break;
    case FRAY_EVENT_STUNNED: add_effect(scene, unit, 0.7F, DAZE, "Stunned"); break;
    case FRAY_EVENT_WATCHING: add_effect(scene, unit, 0.7F, VIGIL, "Overwatch"); break;
    case FRAY_EVENT_WINDUP_STARTED: add_effect(scene, unit, 0.9F, WARNING, "Wind-up"); break;
    case FRAY_EVENT_WINDUP_BROKEN: add_effect(scene, unit, 0, GOOD, "Broken"); break;
    case FRAY_EVENT_ALERTED: add_effect(scene, unit, 0.9F, DANGER, "!"); break;
    case FRAY_EVENT_MOVED:
        if (event->dodge && beat->steps_before == 0) {
            add_effect(scene, unit, 0.6F, VIGIL, "Dodge");
        }
        break;
    case FRAY_EVENT_ATTACKED:
        if (event->reaction) {
            add_effect(scene, unit, 0.8F, VIGIL,
                       log_is_counter(&scene->log, event) ? "Counter!" : "Overwatch!");
        }
        break;
    default: break;
    }
}

static void conclude_attack(Scene *scene, const FrayEvent *event)
{
    const FrayAttack *attack = scene_attack(scene, event->unit, event->attack);
    if (event->parried) {
        add_effect(scene, event->target, 0.8F, VIGIL,
                   event->blow.style == FRAY_FEINT ? "Fooled!" : "Parried");
    } else if (!event->hit) {
        add_effect(scene, event->target, 0, INK, "Miss");
    } else if (event->harmless) {
        add_effect(scene, event->target, 0, INK, "No damage");
    }
    if (event->hit && attack->area > 0) {
        add_effect(scene, event->target, (float)attack->area + 0.7F, attack->heals ? GOOD : WARNING,
                   "");
    }
}

void effects_conclude(Scene *scene, const FrayEvent *event)
{
    const bool crit = log_is_critical(&scene->log, event);
    switch (event->kind) {
    case FRAY_EVENT_ATTACKED: conclude_attack(scene, event); break;
    case FRAY_EVENT_SPAWNED:
        add_effect(scene, event->unit, 1.1F, scene->cast->sides[event->side].color, "");
        break;
    case FRAY_EVENT_CHANGED: add_effect(scene, event->unit, 1.4F, DAZE, ""); break;
    case FRAY_EVENT_DAMAGED:
        add_effect(scene, event->unit, 0.7F, crit ? GOLD : DANGER,
                   phrase("−%d%s", event->amount, crit ? "!" : "").text);
        break;
    case FRAY_EVENT_HEALED:
        add_effect(scene, event->unit, 0.7F, event->amount > 0 ? GOOD : INK_SOFT,
                   phrase("+%d", event->amount).text);
        break;
    default: break;
    }
}

void effects_advance(Scene *scene, float milliseconds)
{
    const float banner_time = BANNER_TIME * (is_big_news(scene->banner.kind) ? 2.0F : 1);
    scene->banner.life = fmaxf(scene->banner.life - milliseconds / banner_time, 0);
    scene->speech.age += milliseconds;
    for (size_t i = 0; i < MAX_EFFECTS; i++) {
        scene->effects[i].life = fmaxf(scene->effects[i].life - milliseconds / EFFECT_TIME, 0);
    }
    fog_advance(&scene->fog, milliseconds);
}

bool effects_are_showing(const Scene *scene)
{
    const Effect *newest = &scene->effects[(scene->effects_made - 1) % MAX_EFFECTS];
    return scene->banner.life > 0 || newest->life > 0 || fog_is_fading(&scene->fog) ||
           (scene->speech.text && speech_opacity(&scene->speech) < 1);
}
