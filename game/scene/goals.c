#include "scene/goals.h"

#include <string.h>

bool goal_is_own(const Cast *cast, int16_t objective, FraySideId viewer)
{
    return viewer != FRAY_SPECTATOR &&
           are_allies(cast, viewer, cast->encounter->objectives[objective].side);
}

bool goal_is_known(const Cast *cast, int16_t objective, FraySideId viewer)
{
    const FrayUnitId unit = cast->encounter->objectives[objective].unit;
    return goal_is_own(cast, objective, viewer) || unit == FRAY_NONE ||
           cast->units[unit].introduced;
}

bool goal_is_open(const Scene *scene, int16_t objective)
{
    return !scene->progress[objective].met && !scene->progress[objective].failed;
}

Phrase goal_words(const Cast *cast, int16_t objective)
{
    FrayText text = {0};
    fray_objective_write(cast->encounter, objective, &text);
    Phrase words = capitalised(fray_text_string(&text));
    fray_text_free(&text);
    /* Names are shown as everywhere else, but an author's own words as they are. */
    for (char *c = words.text; *c && !cast->encounter->objectives[objective].text; c++) {
        *c = (char)(*c == '_' ? ' ' : *c);
    }
    return words;
}

Phrase goal_count(const Scene *scene, int16_t objective)
{
    const Cast *cast = scene->cast;
    const FrayObjective *goal = &cast->encounter->objectives[objective];
    const bool hidden = cast->encounter->fog && cast->viewer != FRAY_SPECTATOR && !scene->over &&
                        !goal_is_own(cast, objective, cast->viewer);
    if (goal->aim != FRAY_SURVIVE && (goal->aim != FRAY_HOLD || hidden)) {
        return (Phrase){""};
    }
    const FrayProgress *progress = &scene->progress[objective];
    return phrase("%d / %d", progress->met ? goal->rounds : progress->rounds, goal->rounds);
}

const Sprite *goal_icon(FrayAim aim)
{
    static const char *const names[] = {
        [FRAY_DEFEAT] = "quarry", [FRAY_REACH] = "flag",   [FRAY_SURVIVE] = "hourglass",
        [FRAY_HOLD] = "flag",     [FRAY_PROTECT] = "ward",
    };
    return board_sprite(names[aim]);
}

/* Empty unless the side has objectives to meet, and has met them all. */
static Phrase triumph(const Scene *scene, FraySideId side)
{
    const Cast *cast = scene->cast;
    const char *name = cast->sides[side].name.text;
    Phrase words = {""};
    for (int16_t i = 0; i < cast->encounter->objective_count; i++) {
        const FrayObjective *goal = &cast->encounter->objectives[i];
        if (goal->side != side || goal->aim == FRAY_PROTECT) {
            continue;
        }
        if (!scene->progress[i].met) {
            return (Phrase){""};
        }
        words = words.text[0] ? phrase("%s met every objective.", name)
                              : phrase("%s met its objective: %s", name, goal_words(cast, i).text);
    }
    return words;
}

static Phrase fallen_ward(const Scene *scene, FraySideId side)
{
    const Cast *cast = scene->cast;
    for (int16_t i = 0; i < cast->encounter->objective_count; i++) {
        const FrayObjective *goal = &cast->encounter->objectives[i];
        if (goal->side == side && goal->aim == FRAY_PROTECT && scene->progress[i].failed) {
            return phrase("%s had to protect %s, who has fallen.", cast->sides[side].name.text,
                          unit_name(cast, goal->unit));
        }
    }
    return (Phrase){""};
}

/* Why a side that has not won is out, if that can be seen on the board. */
static Phrase downfall(const Scene *scene, FraySideId side)
{
    const char *name = scene->cast->sides[side].name.text;
    const Tally tally = scene_tally(scene, side);
    const Phrase ward = fallen_ward(scene, side);
    if (scene->fates[side] == FATE_CONCEDED) {
        return phrase("%s conceded.", name);
    }
    if (ward.text[0] || tally.standing > 0 || tally.units == 0) {
        return ward;
    }
    return phrase("%s has nobody left standing.", name);
}

static Phrase scripted_ending(const Scene *scene)
{
    const Cast *cast = scene->cast;
    const Speech *words = &scene->last_words;
    if (words->text && words->speaker != FRAY_NONE) {
        return phrase("%s: “%s”", speaker_name(cast, words->speaker).text, words->text);
    }
    if (words->text) {
        return phrase("%s", words->text);
    }
    const char *name =
        scene->trigger == FRAY_NONE ? "" : cast->encounter->triggers[scene->trigger].name;
    const bool named = *name && strncmp(name, "trigger ", strlen("trigger ")) != 0;
    return named ? phrase("%s.", readable(name).text) : phrase("A turn of events decided it.");
}

Phrase ending_words(const Scene *scene)
{
    const Cast *cast = scene->cast;
    const bool drawn = scene->winner == FRAY_NONE;
    Phrase reasons = {""};
    bool explained = true;
    for (FraySideId side = 0; side < cast->encounter->side_count; side++) {
        if (drawn || !are_allies(cast, side, scene->winner)) {
            const Phrase reason = downfall(scene, side);
            reasons = reason.text[0] ? joined(reasons, " ", reason.text) : reasons;
            explained &= reason.text[0] || scene_tally(scene, side).units == 0;
        } else if (triumph(scene, side).text[0]) {
            return triumph(scene, side);
        }
    }
    if (explained && reasons.text[0]) {
        return reasons;
    }
    return drawn && scene->round >= FRAY_DEFAULT_MAX_ROUNDS ? phrase("The rounds ran out.")
                                                            : scripted_ending(scene);
}
