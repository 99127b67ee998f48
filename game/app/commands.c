#include "app/commands.h"

#include "app/flow.h"
#include "app/orders.h"
#include "app/selection.h"
#include "play/position_file.h"

static void move_cursor(State *state, int dx, int dy)
{
    Ui *ui = &state->ui;
    const FrayEncounter *encounter = state->match->encounter;
    ui->cursor.x = (int16_t)SDL_clamp(ui->cursor.x + dx, 0, encounter->width - 1);
    ui->cursor.y = (int16_t)SDL_clamp(ui->cursor.y + dy, 0, encounter->height - 1);
    ui->has_cursor = true;
    ui->free_camera = true;
    camera_reveal(&ui->camera, tile_middle(ui->cursor));
}

static void act(State *state)
{
    if (state->ui.inspected == FRAY_NONE) {
        act_as_previewed(state);
    } else if (hovered_unit(state) != FRAY_NONE) {
        inspect_unit(state, hovered_unit(state));
    }
}

static void toggle_inspector(State *state)
{
    Ui *ui = &state->ui;
    if (ui->inspected == FRAY_NONE && !state->scene.over) {
        inspect_unit(state, unit_to_inspect(state));
        look_at_unit(state, ui->inspected);
    } else {
        inspect_unit(state, FRAY_NONE);
    }
    ui->paused = ui->inspected != FRAY_NONE;
    ui->skipping = false;
}

static void toggle_pause(State *state)
{
    Ui *ui = &state->ui;
    ui->paused = !ui->paused;
    if (match_awaits(state->match, FRAY_HUMAN) && !state->scene.exploring) {
        notify(ui, GOLD,
               phrase("In its turn the AI will %s", ui->paused ? "wait for each step" : "play on"));
    }
}

static void cancel(State *state)
{
    if (state->ui.inspected != FRAY_NONE) {
        toggle_inspector(state);
    } else if (state->ui.attack != FRAY_NONE || state->ui.stance != STANCE_USUAL) {
        choose_stance(state, STANCE_USUAL);
    } else {
        select_unit(state, FRAY_NONE);
    }
}

static void proceed(State *state)
{
    Ui *ui = &state->ui;
    if (state->scene.over) {
        ui->dialog = DIALOG_RESULT;
    } else if (state->scene.exploring) {
        toggle_pause(state);
    } else if (match_awaits(state->match, FRAY_AI)) {
        ui->skipping = true;
        ui->paused = false;
    } else if (state->scene.banner.kind == BANNER_COMBAT && state->scene.banner.life > 0) {
        notify(ui, GOLD, phrase("Combat has begun, and waits for you")); /* it was meant to pause */
    } else if (match_count_ready(state->match) > 0) {
        ui->dialog = DIALOG_END_TURN;
    } else {
        flow_order(state, fray_order_end());
    }
}

static void toggle_party(State *state)
{
    if (state->scene.exploring) {
        state->ui.party = !state->ui.party || state->ui.selected == FRAY_NONE;
        refresh_selection(state);
    }
}

static void write_test(State *state)
{
    Ui *ui = &state->ui;
    const FrayUnitId unit =
        (FrayUnitId)(ui->inspected == FRAY_NONE ? unit_to_inspect(state) : ui->inspected);
    if (state->scene.over) {
        notify(ui, DANGER, phrase("The battle is over, so there is no decision to test"));
    } else if (match_has_secrets(state->match)) {
        notify(ui, DANGER, phrase("A test would give away what is hidden from you"));
    } else {
        const bool written = write_position_file(match_view(state->match), unit, &ui->notice);
        ui->notice_color = written ? GOOD : DANGER;
    }
}

static void scroll(State *state, int lines)
{
    Ui *ui = &state->ui;
    ui->scroll = SDL_max(ui->scroll + (ui->inspected == FRAY_NONE ? -lines : lines), 0);
}

static void confirm(State *state, Dialog dialog)
{
    if (dialog == DIALOG_END_TURN) {
        flow_order(state, fray_order_end());
    } else if (dialog == DIALOG_CONCEDE) {
        flow_order(state, fray_order_concede());
    }
}

static void answer_briefing(Ui *ui, Command command)
{
    if (command.verb == DO_SCROLL || command.verb == DO_CURSOR_Y) {
        ui->page = SDL_max(ui->page + SDL_clamp(command.amount, -1, 1), 0);
    } else if (command.verb == DO_CONFIRM || command.verb == DO_ACT || command.verb == DO_CANCEL ||
               command.verb == DO_PROCEED || command.verb == DO_BRIEF) {
        ui->dialog = DIALOG_NONE;
        ui->page = 0;
    }
}

static void answer_speech(State *state, Verb verb)
{
    if (verb == DO_ACT || verb == DO_CONFIRM || verb == DO_PROCEED || verb == DO_CANCEL) {
        flow_hear(state, verb == DO_CANCEL);
    }
}

static void answer_dialog(State *state, Verb verb)
{
    const Dialog dialog = state->ui.dialog;
    /* Enter also strikes, and one too many must not sweep the result away. */
    if ((verb == DO_CONFIRM || verb == DO_ACT) && dialog != DIALOG_RESULT) {
        state->ui.dialog = DIALOG_NONE;
        confirm(state, dialog);
    } else if (verb == DO_CANCEL || (verb == DO_HELP && dialog == DIALOG_HELP)) {
        state->ui.dialog = DIALOG_NONE;
    }
}

/* Commands that only change how the battle is watched. Returns false for any other. */
static bool adjust_view(State *state, Command command)
{
    Ui *ui = &state->ui;
    switch (command.verb) {
    case DO_CURSOR_X: move_cursor(state, command.amount, 0); break;
    case DO_CURSOR_Y: move_cursor(state, 0, command.amount); break;
    case DO_ZOOM:
        camera_zoom(&ui->camera, command.amount,
                    ui->has_cursor ? tile_point(state, ui->cursor) : box_centre(ui->camera.frame));
        break;
    case DO_SCROLL: scroll(state, command.amount); break;
    case DO_CHANGE_SPEED: ui->speed = (ui->speed + 1) % SPEED_COUNT; break;
    case DO_PAUSE: toggle_pause(state); break;
    case DO_BRIEF: ui->dialog = DIALOG_BRIEFING; break;
    case DO_HELP: ui->dialog = DIALOG_HELP; break;
    default: return false;
    }
    return true;
}

/* Commands about the position, which must therefore be the one on screen. */
static void play(State *state, Command command)
{
    Ui *ui = &state->ui;
    const bool human = match_awaits(state->match, FRAY_HUMAN);
    switch (command.verb) {
    case DO_ACT: act(state); break;
    case DO_CANCEL: cancel(state); break;
    case DO_NEXT_UNIT: cycle_units(state, command.amount); break;
    case DO_NEXT_TARGET: cycle_targets(state, command.amount); break;
    case DO_CHOOSE_ATTACK: choose_attack(state, command.amount); break;
    case DO_NEXT_ATTACK: cycle_attacks(state); break;
    case DO_PROCEED: proceed(state); break;
    case DO_CONCEDE: ui->dialog = human ? DIALOG_CONCEDE : DIALOG_NONE; break;
    case DO_INSPECT: toggle_inspector(state); break;
    case DO_WRITE_TEST: write_test(state); break;
    case DO_PARTY: toggle_party(state); break;
    case DO_DODGE:
    case DO_OVERWATCH:
    case DO_GUARD:
    case DO_HOLD: order_selected(state, command.verb); break;
    case DO_STEP:
        ui->paused |= !human || state->scene.exploring;
        flow_step(state);
        break;
    default: break;
    }
}

/* Skips what is playing. Returns false if the command should go no further: an order aimed at one
 * unit or turn must not fall on the next. */
static bool catch_up(State *state, Verb verb)
{
    const FrayUnitId selected = state->ui.selected;
    const bool replaying = is_replaying(state);
    flow_finish_animation(state);
    if (state->ui.dialog != DIALOG_NONE || is_reading(state) ||
        state->match->awaited != FRAY_NONE) {
        return false;
    }
    const bool new_turn = selected == FRAY_NONE && state->ui.selected != FRAY_NONE;
    if (verb == DO_PROCEED) {
        return !new_turn && !replaying;
    }
    const bool orders = verb == DO_ACT || verb == DO_HOLD || verb == DO_OVERWATCH;
    return !orders || selected == state->ui.selected;
}

void perform(State *state, Command command)
{
    if (command.verb == DO_NOTHING) {
        return;
    }
    state->ui.notice.text[0] = '\0';
    if (command.verb == DO_QUIT) {
        state->quitting = true;
    } else if (state->match->awaited != FRAY_NONE) {
        if (command.verb == DO_ACT || command.verb == DO_CONFIRM) {
            flow_lift_curtain(state);
        }
    } else if (command.verb == DO_WARNINGS) {
        state->hides_warnings = !state->hides_warnings;
    } else if (command.verb == DO_REMATCH) {
        if (state->scene.over) {
            match_restart(state->match);
        }
    } else if (state->ui.dialog == DIALOG_PAD) {
        work_pad(state, command);
    } else if (state->ui.dialog == DIALOG_BRIEFING) {
        answer_briefing(&state->ui, command);
    } else if (state->ui.dialog != DIALOG_NONE) {
        answer_dialog(state, command.verb);
    } else if (adjust_view(state, command)) {
        return;
    } else if (is_reading(state)) {
        answer_speech(state, command.verb);
    } else if (catch_up(state, command.verb)) {
        play(state, command);
    }
}
