/* The whole state of the game at one seat. Drawing gets it const, and input changes it. */
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "play/match.h"
#include "scene/animation.h"
#include "ui/preview.h"

typedef struct State {
    Match *match;    /* shared with the other seats */
    uint32_t battle; /* which of its battles the rest is about */
    Cast cast;
    Scene scene;
    Animation animation;
    Ui ui;
    Preview *preview;
    uint32_t phase;   /* the scene's, when it last caught up with the battle */
    float hush;       /* milliseconds for which the curtain, or the replay after it, holds still */
    float until_tick; /* milliseconds of real time */
    const FrayDiagnostics *problems; /* in the encounter's files as last saved; or NULL */
    bool hides_warnings;
    bool quitting;
} State;

/* The unit on screen under the cursor, or FRAY_NONE. */
static inline FrayUnitId hovered_unit(const State *state)
{
    if (!state->ui.has_cursor) {
        return FRAY_NONE;
    }
    return scene_unit_at(&state->scene, state->ui.cursor);
}

static inline Color unit_color(const State *state, FrayUnitId unit)
{
    return state->cast.sides[state->scene.figures[unit].is.side].color;
}

/* The middle of a tile, on screen. */
static inline Point tile_point(const State *state, FrayTile tile)
{
    return camera_point(&state->ui.camera, tile_middle(tile));
}

static inline Point unit_point(const State *state, FrayUnitId unit)
{
    return camera_point(&state->ui.camera, scene_place(&state->scene, unit));
}

static inline const Condition *condition(const State *state, FrayUnitId unit)
{
    return &state->scene.figures[unit].is;
}

static inline const Guise *guise(const State *state, FrayUnitId unit)
{
    return &state->cast.units[unit].guise;
}

/* As it is in the battle, which may be ahead of the screen. */
static inline const FrayUnitDef *unit_def(const State *state, FrayUnitId unit)
{
    return &fray_view_encounter(match_view(state->match))->units[unit];
}

/* Whether play waits for the player to read something. */
static inline bool is_reading(const State *state)
{
    return state->scene.speech.text || state->ui.dialog == DIALOG_BRIEFING;
}

/* A unit with a predictor picks its own guard. */
static inline bool needs_guard(const State *state, FrayUnitId unit)
{
    return !unit_def(state, unit)->predictor &&
           fray_view_may_be_duelled(match_view(state->match), unit);
}

/* Whether the screen shows turns that were played while this seat was empty. */
static inline bool is_replaying(const State *state)
{
    const Match *match = state->match;
    return match->seat_count > 1 && fray_view_status(match_view(match)).turn == match->viewer &&
           !are_allies(&state->cast, state->scene.turn, match->viewer) && !state->scene.over;
}

/* Whether, as far as the screen has got, the player at it is to give orders. */
static inline bool is_players_turn(const State *state)
{
    const Scene *scene = &state->scene;
    const Match *match = state->match;
    return !scene->over && match->encounter->sides[scene->turn].control == FRAY_HUMAN &&
           (match->seat_count == 1 || are_allies(&state->cast, scene->turn, match->viewer));
}

/* The attack of a preview of the selected unit. */
static inline const FrayAttack *attack_in(const State *state, const FrayAttackPreview *odds)
{
    return &unit_def(state, state->preview->asked.unit)->attacks[odds->attack];
}

/* The attack that a click would make. There must be one. */
static inline const FrayAttack *aimed_attack(const State *state)
{
    return attack_in(state, &state->preview->odds);
}

/* How hard the terrain of a tile makes it to hit a unit behind it. */
static inline int cover_of(const State *state, FrayTile tile)
{
    return state->match->encounter->terrains[scene_terrain(&state->scene, tile)].cover;
}

#endif
