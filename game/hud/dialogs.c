/* The screens that stop play: help, the two questions, and the curtain. */
#include "hud/frame.h"
#include "hud/hud.h"
#include "ui/keys.h"

static const float ROW_HEIGHT = 23;

static void draw_help(Hud *hud)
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
        for (size_t i = 0; i < HELP_ROWS; i++) {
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

void draw_dialog(Hud *hud, const State *state)
{
    const SideLook *side = &state->cast.sides[state->scene.turn];
    switch (state->ui.dialog) {
    case DIALOG_HELP: draw_help(hud); break;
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
    case DIALOG_BRIEFING: draw_briefing(hud, state); break;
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
