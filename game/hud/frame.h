/* The frame that every dialog shares. */
#ifndef GAME_FRAME_H
#define GAME_FRAME_H

#include "hud/widgets.h"

typedef struct Frame {
    Phrase title, subtitle;
    Color accent;
    float width, body_height;
    Button buttons[3]; /* from the right; the first is the main one */
} Frame;

/* What the frame takes of a dialog's width, and of its height. */
#define FRAME_WIDTH 56.0F
#define FRAME_HEIGHT 176.0F

/* Returns the room for the body. */
Box draw_frame(Hud *hud, Frame *frame);
Button confirm_button(const char *label);
Button cancel_button(const char *label);

#endif
