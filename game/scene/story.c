#include "scene/story.h"

#include "gfx/prose.h"
#include "scene/goals.h"

#include <string.h>

enum { PASSAGE_BYTES = 220 }; /* about what the log's narrow panel can show as one entry */
static const float FADE_TIME = 180;

Phrase speech_passage(const Speech *speech)
{
    const char *text = speech->text;
    return take_passage(&text, PASSAGE_BYTES);
}

void speech_turn_page(Speech *speech)
{
    take_passage(&speech->text, PASSAGE_BYTES);
    speech->text = *speech->text ? speech->text : NULL;
    speech->age = 0;
}

float speech_opacity(const Speech *speech)
{
    return fminf(speech->age / FADE_TIME, 1);
}

static void hear(Scene *scene, const FrayEvent *event)
{
    const Cast *cast = scene->cast;
    scene->speech = scene->last_words = (Speech){event->text, event->unit, 0};
    for (Speech rest = scene->speech; rest.text; speech_turn_page(&rest)) {
        const Phrase words = speech_passage(&rest);
        if (event->unit == FRAY_NONE) {
            log_add(&scene->log, LOG_NARRATOR, PARCHMENT, words);
        } else {
            log_add(&scene->log, cast_side(cast, event->unit), PARCHMENT,
                    phrase("%s: “%s”", speaker_name(cast, event->unit).text, words.text));
        }
    }
}

static void change_terrain(Scene *scene, const FrayEvent *event)
{
    const FrayEncounter *encounter = scene->cast->encounter;
    FrayTerrainId *ground = &scene->terrain[tile_index(encounter, event->at)];
    log_terrain(&scene->log, scene->cast, event, *ground);
    *ground = (FrayTerrainId)event->terrain;
}

static void meet_objective(Scene *scene, const FrayEvent *event)
{
    const Cast *cast = scene->cast;
    scene->progress[event->objective].met = true;
    if (goal_is_known(cast, event->objective, cast->viewer)) {
        log_add(&scene->log, event->side, GOLD,
                phrase("%s meets an objective: %s", cast->sides[event->side].name.text,
                       goal_words(cast, event->objective).text));
    }
}

static void remove_unit(Scene *scene, const FrayEvent *event)
{
    if (scene->figures[event->unit].standing) {
        log_folded(&scene->log, scene->cast, event, INK_SOFT, "leaves", "leave");
    }
    scene_place_unit(scene, event->unit, FRAY_UNKNOWN, (FrayTile){0, 0}, 0);
}

bool story_apply(Scene *scene, const FrayEvent *event)
{
    switch (event->kind) {
    case FRAY_EVENT_ENTERED: return true;
    case FRAY_EVENT_TRIGGER_FIRED: scene->trigger = event->trigger; break;
    case FRAY_EVENT_SAID: hear(scene, event); break;
    case FRAY_EVENT_SPAWNED:
        scene_place_unit(scene, event->unit, FRAY_SEEN, event->at, event->hp);
        log_folded(&scene->log, scene->cast, event, WARNING, "arrives", "arrive");
        break;
    case FRAY_EVENT_REMOVED: remove_unit(scene, event); break;
    case FRAY_EVENT_CHANGED:
        if (scene->figures[event->unit].standing) {
            scene->figures[event->unit].is.at = event->at;
            scene->figures[event->unit].is.hp = event->hp;
        }
        break;
    case FRAY_EVENT_TERRAIN_CHANGED: change_terrain(scene, event); break;
    case FRAY_EVENT_OBJECTIVE_MET: meet_objective(scene, event); break;
    case FRAY_EVENT_DEFEATED:
        scene->fates[event->side] = FATE_DEFEATED;
        log_add(&scene->log, event->side, DANGER,
                phrase("%s is defeated.", scene->cast->sides[event->side].name.text));
        break;
    default: return false;
    }
    scene->log.attack_is_spent = true;
    return true;
}

static Phrase attack_names(const Cast *cast, FrayUnitId unit, uint32_t attacks)
{
    const Guise some = {.usable = attacks};
    Phrase names = {""};
    for (int i = 0; i < usable_count(&some); i++) {
        names = joined(names, ", ", attack_name(cast, unit, usable_attack(&some, i)).text);
    }
    return names;
}

/* "armour 5, move 2". */
static Phrase changed_stats(const FrayStats *old, const FrayStats *now)
{
    const struct {
        const char *label;
        int32_t old, now;
    } stats[] = {
        {"max hp", old->max_hp, now->max_hp}, {"AP", old->ap, now->ap},
        {"move", old->move, now->move},       {"sight", old->sight, now->sight},
        {"armour", old->armor, now->armor},   {"evasion", old->evasion, now->evasion},
    };
    Phrase list = {""};
    for (size_t i = 0; i < COUNT_OF(stats); i++) {
        if (stats[i].old != stats[i].now) {
            list = joined(list, ", ", phrase("%s %d", stats[i].label, stats[i].now).text);
        }
    }
    return list;
}

static void log_change(Scene *scene, FrayUnitId unit, const char *name, const char *verb,
                       const char *object)
{
    if (*object) {
        log_add(&scene->log, cast_side(scene->cast, unit), DAZE,
                phrase("%s %s %s.", name, verb, object));
    }
}

void story_disguise(Scene *scene, FrayUnitId unit, const Guise *guise)
{
    Cast *cast = scene->cast;
    const UnitLook old = cast->units[unit];
    cast_disguise(cast, unit, guise);
    scene->figures[unit].is.side = cast_side(cast, unit);
    if (!scene->figures[unit].standing) {
        return;
    }
    const char *name = unit_name(cast, unit);
    const uint32_t differing = old.guise.usable ^ guise->usable;
    if (strcmp(old.guise.name, guise->name) != 0) {
        log_change(scene, unit, old.name.text, "becomes", name);
    }
    if (old.guise.side != guise->side) {
        log_change(scene, unit, name, "goes over to", cast->sides[guise->side].name.text);
    }
    log_change(scene, unit, name, "loses",
               attack_names(cast, unit, differing & old.guise.usable).text);
    log_change(scene, unit, name, "gains",
               attack_names(cast, unit, differing & guise->usable).text);
    log_change(scene, unit, name, "now has", changed_stats(&old.guise.stats, &guise->stats).text);
}

void story_rest(Scene *scene)
{
    scene->log.attack_is_spent = true;
    if (!scene->over) {
        scene->last_words.text = NULL;
        scene->trigger = FRAY_NONE;
    }
}
