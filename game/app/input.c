#include "app/input.h"

#include "app/commands.h"
#include "ui/keys.h"

/* Points that the mouse may slip while pressed and still make a click. */
static const float CLICK_SLACK = 8;

void input_track_mouse(State *state)
{
    Ui *ui = &state->ui;
    if (ui->mouse.active && ui->dialog != DIALOG_PAD) {
        ui->has_cursor = camera_tile_at(&ui->camera, ui->mouse.at, &ui->cursor);
    }
}

static void move_mouse(State *state, const Hud *hud, int x, int y)
{
    Mouse *mouse = &state->ui.mouse;
    const float points = hud->canvas->density / hud->canvas->scale;
    const Point to = {(float)x * points, (float)y * points};
    if (mouse->pressed && box_contains(state->ui.camera.frame, mouse->pressed_at) &&
        state->ui.dialog == DIALOG_NONE && !hud->curtained) {
        mouse->dragging |= point_distance(mouse->pressed_at, to) > CLICK_SLACK;
    }
    if (mouse->dragging) {
        camera_drag(&state->ui.camera, (Point){to.x - mouse->at.x, to.y - mouse->at.y});
        state->ui.free_camera = true;
    }
    mouse->at = to;
    mouse->active = true;
    input_track_mouse(state);
    const Hotspot *button = hud_hotspot_at(hud, to);
    if (button && button->command.verb == DO_PICK_DIRECTION && button->command.amount) {
        state->ui.pad.blow.direction = (FrayDirection)button->command.amount;
    }
}

static Command command_for_click(const State *state, const Hud *hud, Uint8 which)
{
    const Ui *ui = &state->ui;
    const Hotspot *button = hud_hotspot_at(hud, ui->mouse.at);
    if (which == SDL_BUTTON_RIGHT) {
        return (Command){DO_CANCEL, 0};
    }
    if (which != SDL_BUTTON_LEFT || button != hud_hotspot_at(hud, ui->mouse.pressed_at)) {
        return (Command){DO_NOTHING, 0};
    }
    if (button) {
        return button->command;
    }
    const bool on_board = (ui->has_cursor || is_reading(state)) && ui->dialog == DIALOG_NONE;
    return (Command){on_board && !hud->curtained ? DO_ACT : DO_NOTHING, 0};
}

static void handle_button(State *state, const Hud *hud, const SDL_MouseButtonEvent *event)
{
    Mouse *mouse = &state->ui.mouse;
    move_mouse(state, hud, event->x, event->y);
    const bool clicked = event->state == SDL_RELEASED && mouse->pressed && !mouse->dragging;
    if (clicked) {
        perform(state, command_for_click(state, hud, event->button));
    }
    mouse->pressed = event->state == SDL_PRESSED;
    mouse->pressed_at = mouse->at;
    mouse->dragging = false;
}

static void handle_wheel(State *state, int notches)
{
    const Ui *ui = &state->ui;
    if (notches != 0) {
        perform(state, box_contains(ui->camera.frame, ui->mouse.at) && ui->dialog == DIALOG_NONE
                           ? (Command){DO_ZOOM, notches}
                           : (Command){DO_SCROLL, -notches});
    }
}

static void handle_key(State *state, const SDL_KeyboardEvent *event)
{
    const Command command = command_for_key(event);
    if (command.verb == DO_CURSOR_X || command.verb == DO_CURSOR_Y ||
        command.verb == DO_NEXT_UNIT || command.verb == DO_NEXT_TARGET ||
        state->match->awaited != FRAY_NONE) {
        state->ui.mouse.active = false;
    }
    perform(state, command);
}

void input_handle(State *state, const Hud *hud, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT: perform(state, (Command){DO_QUIT, 0}); break;
    case SDL_KEYDOWN: handle_key(state, &event->key); break;
    case SDL_MOUSEMOTION: move_mouse(state, hud, event->motion.x, event->motion.y); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: handle_button(state, hud, &event->button); break;
    case SDL_MOUSEWHEEL: handle_wheel(state, event->wheel.y); break;
    default: break;
    }
}
