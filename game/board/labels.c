/* Labels over the units: the cursor, cover, chances, threats and the inspector's foes. */
#include "board/board.h"

static const Point ABOVE = {-0.14F, -0.86F};
static const Point BESIDE = {0.86F, -0.42F};

Point unit_corner(const State *state, FrayUnitId unit, Point corner)
{
    const Camera *camera = &state->ui.camera;
    const Pose *pose = &state->scene.pose;
    const Point middle =
        pose->unit == unit ? camera_point(camera, pose->place) : unit_point(state, unit);
    return (Point){middle.x + corner.x * camera->tile / 2, middle.y + corner.y * camera->tile / 2};
}

/* Solid for what holds now, and hollow for what only might. */
void draw_badge(Canvas *canvas, const State *state, FrayUnitId unit, Point corner, const char *text,
                Color color, bool solid)
{
    const Camera *camera = &state->ui.camera;
    if (!camera_sees(camera, scene_place(&state->scene, unit))) {
        return;
    }
    const float size = clamp(floorf(camera->tile / 4.6F), 10, 13);
    const float height = size + 4;
    const TextStyle style = centred(bold(size, solid ? BACKDROP : color));
    Point at = unit_corner(state, unit, corner);
    at.y = fmaxf(at.y, camera->frame.y + height / 2);
    const float width = fmaxf(text_width(canvas, style, text) + 6, height);
    /* At the side, a long one grows away from the face. */
    at.x += corner.x > 0 ? (width - height) / 3 : 0;
    const Box box = box_around(at, width, height);
    paint_rounded(canvas, box_inset(box, -1, -1), height, style.color);
    paint_rounded(canvas, box, height, solid ? color : BACKDROP);
    paint_text(canvas, box, style, text);
}

static void draw_shots(Canvas *canvas, const State *state)
{
    const Preview *preview = state->preview;
    for (size_t i = 0; i < preview->shot_count; i++) {
        const Shot *shot = &preview->shots[i];
        const Phrase text = attack_in(state, &shot->odds)->heals
                                ? phrase("+%s", span(shot->odds.least, shot->odds.most).text)
                                : phrase("%d%%", shot->odds.chance);
        draw_badge(canvas, state, shot->target, ABOVE, text.text, odds_color(&shot->odds),
                   shot->odds.refusal == FRAY_ALLOWED && !is_wasted(&shot->odds));
    }
    for (size_t i = 0; i < preview->threat_count; i++) {
        const FrayThreat *threat = &preview->threats[i];
        draw_badge(canvas, state, threat->foe, BESIDE, "!", DANGER, !threat->must_move);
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
        if (chosen && state->scene.figures[report->foe].standing) {
            draw_brackets(canvas, state, state->scene.figures[report->foe].is.at, GOLD);
        }
        if (state->scene.figures[report->foe].standing && !match_has_secrets(state->match)) {
            draw_badge(canvas, state, report->foe, ABOVE,
                       state->match->encounter->units[report->foe].id, chosen ? GOLD : INK_SOFT,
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

/* As a file would have them. */
static void draw_coordinates(Canvas *canvas, const Camera *camera, FrayTile tile)
{
    const Phrase words = phrase("%d, %d", tile.x, tile.y);
    const TextStyle style = centred(regular(11, INK));
    const Box box = camera_box(camera, tile);
    const Box frame = camera->frame;
    Box tag = box_around((Point){box_centre(box).x, box.y + box.h + 9},
                         text_width(canvas, style, words.text) + 10, 15);
    tag.x = clamp(tag.x, frame.x, frame.x + frame.w - tag.w);
    tag.y = tag.y + tag.h > frame.y + frame.h ? box.y - tag.h - 2 : tag.y;
    paint_rounded(canvas, tag, 4, faded(BACKDROP, 0.8F));
    paint_text(canvas, tag, style, words.text);
}

void draw_labels(Canvas *canvas, const State *state)
{
    const Preview *preview = state->preview;
    const Ui *ui = &state->ui;
    if (ui->has_cursor && ui->dialog != DIALOG_PAD) {
        draw_brackets(canvas, state, ui->cursor,
                      preview->refusal == FRAY_ALLOWED ? WHITE : INK_FAINT);
        if (preview->intent == INTENT_ATTACK || previews_legal(preview, INTENT_MOVE)) {
            draw_cover(canvas, state, ui->cursor);
        }
        draw_coordinates(canvas, &ui->camera, ui->cursor);
    }
    for (size_t i = 0; i < preview->victim_count; i++) {
        const FrayUnitId victim = preview->victims[i];
        draw_brackets(canvas, state, state->scene.figures[victim].is.at, GOLD);
    }
    draw_shots(canvas, state);
    if (preview->explanation) {
        draw_foe_ids(canvas, state, preview->explanation);
    }
}
