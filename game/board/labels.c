/* Labels over the units: the cursor, cover, chances, threats and the inspector's foes. */
#include "board/board.h"

static const float BADGE_HEIGHT = 16;

/* At `corner` of the unit's tile, from (-1, -1) at the top left to (1, 1). */
static void draw_badge(Canvas *canvas, const State *state, FrayUnitId unit, Point corner,
                       const char *text, Color fill, Color ink)
{
    const Camera *camera = &state->ui.camera;
    if (!camera_sees(camera, tile_middle(state->scene.figures[unit].at))) {
        return;
    }
    const TextStyle style = centred(bold(11, ink));
    const Point middle = unit_point(state, unit);
    const Point at = {
        middle.x + corner.x * camera->tile / 2,
        fmaxf(middle.y + corner.y * camera->tile / 2, camera->frame.y + BADGE_HEIGHT / 2)};
    const Box box =
        box_around(at, fmaxf(text_width(canvas, style, text) + 8, BADGE_HEIGHT), BADGE_HEIGHT);
    paint_rounded(canvas, box_inset(box, -1, -1), BADGE_HEIGHT, fill == BACKDROP ? ink : BACKDROP);
    paint_rounded(canvas, box, BADGE_HEIGHT, fill);
    paint_text(canvas, box, style, text);
}

static const Point ABOVE = {0, -0.78F};
static const Point BESIDE = {0.7F, 0.35F};

/* Solid if it could be done now, and hollow if it is only lined up. */
static void draw_figure(Canvas *canvas, const State *state, FrayUnitId unit, Point corner,
                        const char *text, Color color, bool solid)
{
    draw_badge(canvas, state, unit, corner, text, solid ? color : BACKDROP,
               solid ? BACKDROP : color);
}

static void draw_shots(Canvas *canvas, const State *state)
{
    const Preview *preview = state->preview;
    for (size_t i = 0; i < preview->shot_count; i++) {
        const Shot *shot = &preview->shots[i];
        const Phrase text = attack_in(state, &shot->odds)->heals
                                ? phrase("+%s", span(shot->odds.least, shot->odds.most).text)
                                : phrase("%d%%", shot->odds.chance);
        draw_figure(canvas, state, shot->target, ABOVE, text.text, odds_color(&shot->odds),
                    shot->odds.refusal == FRAY_ALLOWED && !shot->odds.futile);
    }
    for (size_t i = 0; i < preview->threat_count; i++) {
        const FrayThreat *threat = &preview->threats[i];
        draw_figure(canvas, state, threat->foe, BESIDE, "!", DANGER, !threat->must_move);
    }
}

static void draw_brackets(Canvas *canvas, const State *state, FrayTile tile, Color color)
{
    paint_sprite(canvas, board_sprite("cursor"), camera_box(&state->ui.camera, tile), color);
}

static void draw_foe_ids(Canvas *canvas, const State *state, const FrayExplanation *explanation)
{
    for (size_t i = 0; i < explanation->foe_count; i++) {
        const FrayFoeReport *report = &explanation->foes[i];
        const bool chosen = report->verdict == FRAY_FOE_CHOSEN;
        if (chosen) {
            draw_brackets(canvas, state, state->scene.figures[report->foe].at, GOLD);
        }
        if (report->verdict != FRAY_FOE_DEAD) {
            draw_figure(canvas, state, report->foe, ABOVE,
                        state->match.encounter->units[report->foe].id, chosen ? GOLD : INK_SOFT,
                        chosen);
        }
    }
}

static void draw_cover(Canvas *canvas, const State *state, FrayTile tile)
{
    const float size = clamp(state->ui.camera.tile * 0.42F, 12, 28);
    for (int side = 0; side < SIDES_OF_A_TILE; side++) {
        const int cover = cover_of(state, neighbour(tile, side));
        if (cover > 0) {
            const Point at = point_between(tile_point(state, tile),
                                           tile_point(state, neighbour(tile, side)), 0.6F);
            const bool full = cover >= fray_built_in_terrains[FRAY_WALL].cover;
            paint_sprite(canvas, board_sprite(full ? "cover_full" : "cover_half"),
                         box_around(at, size, size), INK);
        }
    }
}

void draw_labels(Canvas *canvas, const State *state)
{
    const Preview *preview = state->preview;
    const Ui *ui = &state->ui;
    if (ui->has_cursor) {
        draw_brackets(canvas, state, ui->cursor,
                      preview->refusal == FRAY_ALLOWED ? WHITE : INK_FAINT);
        if (preview->intent == INTENT_ATTACK || previews_legal(preview, INTENT_MOVE)) {
            draw_cover(canvas, state, ui->cursor);
        }
    }
    for (size_t i = 0; i < preview->victim_count; i++) {
        const FrayUnitId victim = preview->victims[i];
        draw_brackets(canvas, state, state->scene.figures[victim].at, GOLD);
    }
    draw_shots(canvas, state);
    if (preview->explanation) {
        draw_foe_ids(canvas, state, preview->explanation);
    }
}
