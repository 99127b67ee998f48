/* The whole state of the game. Drawing gets it const, and input changes it. */
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "play/match.h"
#include "scene/animation.h"
#include "ui/preview.h"

typedef struct State {
    Match match;
    Cast cast;
    Scene scene;
    Animation animation;
    Ui ui;
    Preview *preview;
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
    return state->cast.sides[state->scene.figures[unit].side].color;
}

/* The middle of a tile, on screen. */
static inline Point tile_point(const State *state, FrayTile tile)
{
    return camera_point(&state->ui.camera, tile_middle(tile));
}

static inline Point unit_point(const State *state, FrayUnitId unit)
{
    return tile_point(state, state->scene.figures[unit].at);
}

/* The attack of a preview of the selected unit. */
static inline const FrayAttack *attack_in(const State *state, const FrayAttackPreview *odds)
{
    return &state->match.encounter->units[state->preview->asked.unit].attacks[odds->attack];
}

/* The attack that a click would make. There must be one. */
static inline const FrayAttack *aimed_attack(const State *state)
{
    return attack_in(state, &state->preview->odds);
}

/* How hard the terrain of a tile makes it to hit a unit behind it. */
static inline int cover_of(const State *state, FrayTile tile)
{
    return state->match.encounter->terrains[scene_terrain(&state->scene, tile)].cover;
}

#endif
