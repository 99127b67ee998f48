/* Dialogue: a line over the board, with its speaker's portrait. */
#include "hud/hud.h"
#include "scene/story.h"

static const float WIDEST = 680;
static const float PORTRAIT = 92;
static const float NAME_HEIGHT = 26;
static const float BUTTON_HEIGHT = 32;
static const float PADDING = 16;

/* At the foot of the board, unless the speaker stands there. */
static Box place_speech(const State *state, float width, float height)
{
    Box frame = box_inset(state->ui.camera.frame, 0, GAP);
    const FrayUnitId speaker = state->scene.speech.speaker;
    const bool in_the_way =
        speaker != FRAY_NONE && state->scene.figures[speaker].standing &&
        unit_point(state, speaker).y + state->ui.camera.tile / 2 > frame.y + frame.h - height;
    return box_around(box_centre((in_the_way ? cut_top : cut_bottom)(&frame, height)), width,
                      height);
}

static void draw_speaker(Canvas *canvas, const State *state, Box *room, float opacity)
{
    const FrayUnitId speaker = state->scene.speech.speaker;
    const FraySideId side = cast_side(&state->cast, speaker);
    const Color color = state->cast.sides[side].color;
    const Point middle = box_centre(cut_left(room, PORTRAIT));
    cut_left(room, PADDING);
    paint_sprite(canvas, board_sprite("glow"), box_around(middle, PORTRAIT * 1.3F, PORTRAIT * 1.3F),
                 faded(color, 0.35F * opacity));
    paint_token(canvas, &state->cast, speaker, side, box_around(middle, PORTRAIT, PORTRAIT),
                opacity);
    paint_text(canvas, cut_top(room, NAME_HEIGHT), bold(16, faded(color, opacity)),
               speaker_name(&state->cast, speaker).text);
}

void draw_speech(Hud *hud, const State *state)
{
    Canvas *canvas = hud->canvas;
    const Speech *speech = &state->scene.speech;
    const bool narrated = speech->speaker == FRAY_NONE;
    const float opacity = speech_opacity(speech);
    const Phrase words = speech_passage(speech);
    const TextStyle style = regular(17, faded(narrated ? PARCHMENT : INK, opacity));
    const float width = fminf(state->ui.camera.frame.w - 2 * GAP, WIDEST);
    const float measure = width - 2 * PADDING - (narrated ? 0 : PORTRAIT + PADDING);
    const float height = paragraph_height(canvas, measure, style, words.text) + BUTTON_HEIGHT + 6 +
                         (narrated ? 0 : NAME_HEIGHT);
    const Box box =
        place_speech(state, width, fmaxf(height, narrated ? 0 : PORTRAIT) + 2 * PADDING);
    paint_rounded(canvas, box_inset(box, -3, -3), 13, faded(BLACK, 0.35F));
    draw_panel(canvas, box,
               narrated ? PARCHMENT
                        : state->cast.sides[cast_side(&state->cast, speech->speaker)].color);
    Box room = box_inset(box, PADDING, PADDING);
    if (!narrated) {
        draw_speaker(canvas, state, &room, opacity);
    }
    paint_paragraph(canvas, (Box){room.x, room.y, measure, room.h}, style, words.text);
    Box row = cut_bottom(&room, BUTTON_HEIGHT);
    draw_button_at_right(
        hud, &row, &(Button){"Enter", "Go on", NULL, {DO_CONFIRM, 0}, BUTTON_CHOSEN, PARCHMENT});
    draw_button_at_right(hud, &row,
                         &(Button){.key = "Esc", .label = "Skip", .command = {DO_CANCEL, 0}});
}
