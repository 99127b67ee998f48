/* The screens that stop play: help, the two questions, the result, and the curtain. */
#include "hud/hud.h"
#include "ui/keys.h"

#include <inttypes.h>

static const float BUTTON_HEIGHT = 42;
static const float ROW_HEIGHT = 25;
static const float SIDE_ROW = 34;
/* The title, the line under it, the buttons, and the space round them. */
static const float FRAME_HEIGHT = 176;

typedef struct Frame {
    Phrase title, subtitle;
    Color accent;
    float width, body_height;
    Button buttons[3]; /* from the right; the first is the main one */
} Frame;

/* Returns the room for the body. */
static Box draw_frame(Hud *hud, Frame *frame)
{
    Canvas *canvas = hud->canvas;
    paint_fill(canvas, canvas->bounds, faded(BLACK, 0.55F));
    const Box box =
        box_around(box_centre(canvas->bounds), frame->width, FRAME_HEIGHT + frame->body_height);
    Box room = box_inset(draw_panel(canvas, box, frame->accent), 13, 12);
    /* A team's names can make a long title, which shrinks before it is cut short. */
    const float fit = room.w / text_width(canvas, bold(26, INK), frame->title.text);
    paint_text(canvas, cut_top(&room, 36), bold(clamp(25 * fit, 12, 26), INK), frame->title.text);
    paint_text(canvas, cut_top(&room, 26), regular(14, INK_SOFT), frame->subtitle.text);
    frame->buttons[0].look = BUTTON_PRIMARY;
    frame->buttons[0].accent = frame->accent;
    Box row = cut_bottom(&room, BUTTON_HEIGHT);
    for (size_t i = 0; i < COUNT_OF(frame->buttons) && frame->buttons[i].label; i++) {
        draw_button_at_right(hud, &row, &frame->buttons[i]);
    }
    return box_inset(room, 0, 12);
}

static Button confirm_button(const char *label)
{
    return (Button){.key = "Enter", .label = label, .command = {DO_CONFIRM, 0}};
}

static Button cancel_button(const char *label)
{
    return (Button){.key = "Esc", .label = label, .command = {DO_CANCEL, 0}};
}

static void draw_help(Hud *hud, bool duels)
{
    Frame frame = {
        phrase("How to play"),
        phrase("Moves and attacks cost action points (AP). Point at a tile or a foe to see what "
               "would happen."),
        GOLD,
        760,
        HELP_ROWS * ROW_HEIGHT,
        {cancel_button("Close")},
    };
    Box body = draw_frame(hud, &frame);
    const float width = body.w / HELP_COLUMNS;
    for (size_t column = 0; column < HELP_COLUMNS; column++) {
        Box list = cut_left(&body, width);
        const size_t rows = column == 0 && !duels ? HELP_ROWS - HELP_DUEL_ROWS : HELP_ROWS;
        for (size_t i = 0; i < rows; i++) {
            const HelpLine *line = &help_lines[column][i];
            Box row = cut_top(&list, ROW_HEIGHT);
            if (line->keys) {
                paint_text(hud->canvas, cut_left(&row, 124), bold(13, INK), line->keys);
            }
            paint_text(hud->canvas, row, line->keys ? regular(13, INK_SOFT) : bold(11, GOLD),
                       line->meaning);
        }
    }
}

static void draw_question(Hud *hud, Phrase question, Phrase why, const char *yes, Color accent)
{
    draw_frame(
        hud,
        &(Frame){
            question, why, accent, 440, 0, {confirm_button(yes), cancel_button("Keep playing")}});
}

static void draw_tally(Canvas *canvas, Box *row, TextStyle style, const char *standing,
                       const char *damage)
{
    paint_text(canvas, cut_right(row, 110), flush_right(style), damage);
    paint_text(canvas, cut_right(row, 104), flush_right(style), standing);
}

static void draw_result(Hud *hud, const State *state)
{
    Canvas *canvas = hud->canvas;
    const Scene *scene = &state->scene;
    const FrayEncounter *encounter = state->match->encounter;
    const uint64_t seed = fray_view_status(match_view(state->match)).seed;
    Frame frame = {
        verdict(&state->cast, scene->winner),
        phrase("%s · Seed %" PRIu64, counted(scene->round, "round").text, seed),
        scene->winner == FRAY_NONE ? GOLD : state->cast.sides[scene->winner].color,
        520,
        ROW_HEIGHT + SIDE_ROW * (float)encounter->side_count,
        {confirm_button("Rematch"),
         cancel_button("See board"),
         {.key = "Ctrl+Q", .label = "Quit", .command = {DO_QUIT, 0}}},
    };
    Box body = draw_frame(hud, &frame);
    Box heading = cut_top(&body, ROW_HEIGHT);
    draw_tally(canvas, &heading, bold(11, INK_FAINT), "STANDING", "DAMAGE DEALT");
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        const Tally tally = scene_tally(scene, side);
        paint_fill(canvas, (Box){body.x, body.y, body.w, 1}, RAISED);
        Box row = box_inset(cut_top(&body, SIDE_ROW), 0, 5);
        draw_tally(canvas, &row, regular(15, INK),
                   phrase("%d of %d", tally.standing, tally.units).text,
                   phrase("%" PRId64, tally.damage_dealt).text);
        paint_side(canvas, &state->cast, side, row, bold(15, state->cast.sides[side].color));
    }
}

void draw_dialog(Hud *hud, const State *state)
{
    const SideLook *side = &state->cast.sides[state->scene.turn];
    switch (state->ui.dialog) {
    case DIALOG_HELP: draw_help(hud, state->match->has_duels); break;
    case DIALOG_END_TURN:
        draw_question(
            hud, phrase("End the turn?"),
            phrase("%s can still act.", counted(match_count_ready(state->match), "unit").text),
            "End turn", side->color);
        break;
    case DIALOG_CONCEDE:
        draw_question(hud, phrase("Concede?"),
                      phrase("%s leaves the battle for good.", side->name.text), "Concede", DANGER);
        break;
    case DIALOG_RESULT: draw_result(hud, state); break;
    case DIALOG_PAD: draw_pad(hud, state); break;
    case DIALOG_NONE: break;
    }
}

void draw_curtain(Hud *hud, const State *state)
{
    Canvas *canvas = hud->canvas;
    const SideLook *side = &state->cast.sides[state->match->awaited];
    hud->hotspot_count = 0;
    hud->curtained = true;
    hud->mouse = state->ui.mouse.active ? state->ui.mouse.at : (Point){-1, -1};
    Box room = box_around(box_centre(canvas->bounds), 720, 330);
    const Point badge = box_centre(cut_top(&room, 130));
    paint_sprite(canvas, board_sprite("glow"), box_around(badge, 240, 240),
                 faded(side->color, 0.22F));
    paint_sprite(canvas, side->shape, box_around(badge, 112, 112), side->color);
    paint_sprite(canvas, board_sprite("eye"), box_around((Point){badge.x, badge.y - 2}, 56, 56),
                 INK);
    cut_top(&room, 20);
    paint_text(canvas, cut_top(&room, 50), centred(bold(34, INK)),
               phrase("Pass to %s", side->name.text).text);
    paint_text(
        canvas, cut_top(&room, 30), centred(regular(15, INK_SOFT)),
        phrase("Everyone else, look away. What comes next is for %s alone.", side->name.text).text);
    const Button ready = {"Enter",
                          "I am ready",
                          NULL,
                          {DO_CONFIRM, 0},
                          state->hush > 0 ? BUTTON_DIMMED : BUTTON_PRIMARY,
                          side->color};
    draw_button(hud, box_around(box_centre(room), 220, 48), &ready);
}
