#include "hud/frame.h"

static const float BUTTON_HEIGHT = 42;

Box draw_frame(Hud *hud, Frame *frame)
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

Button confirm_button(const char *label)
{
    return (Button){.key = "Enter", .label = label, .command = {DO_CONFIRM, 0}};
}

Button cancel_button(const char *label)
{
    return (Button){.key = "Esc", .label = label, .command = {DO_CANCEL, 0}};
}
