#include "app/flow.h"

#include "app/selection.h"

/* The AI gives the window back after this many milliseconds of thinking. */
enum { THINKING_TIME = 10 };

/* The AI's sides play faster the more they outnumber this, so that no turn drags. */
static const float UNHURRIED_UNITS = 12;

static const float rates[SPEED_COUNT] = {
    [SPEED_SLOW] = 0.5F,
    [SPEED_NORMAL] = 1,
    [SPEED_FAST] = 2.5F,
    [SPEED_INSTANT] = INFINITY,
};

/* Whether the latest events end with a new turn, or with the battle. */
static bool turn_has_passed(const State *state)
{
    const FrayEvents events = fray_view_events(match_view(&state->match));
    return events.count > 0 && (events.items[events.count - 1].kind == FRAY_EVENT_TURN_STARTED ||
                                events.items[events.count - 1].kind == FRAY_EVENT_BATTLE_ENDED);
}

static void play_events(State *state)
{
    state->animation = (Animation){.pending = fray_view_events(match_view(&state->match))};
    if (turn_has_passed(state)) {
        select_unit(state, FRAY_NONE);
    }
}

void flow_begin(State *state)
{
    Ui *ui = &state->ui;
    scene_reset(&state->scene, match_view(&state->match));
    ui->dialog = DIALOG_NONE;
    ui->scroll = 0;
    const FrayUnitId first = next_ready_unit(state, FRAY_NONE, 1);
    if (first != FRAY_NONE) {
        look_at_unit(state, first);
        ui->camera.centre = ui->camera.goal;
    }
    play_events(state);
}

static void note_turn_change(State *state)
{
    state->ui.free_camera = false;
    /* A skip ends at a human's turn; with no human left to wait for, it lasts one turn. */
    const FrayEncounter *encounter = state->match.encounter;
    bool human_waits = false;
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        human_waits |= encounter->sides[side].control == FRAY_HUMAN &&
                       scene_tally(&state->scene, side).standing > 0;
    }
    state->ui.skipping &= human_waits && match_awaits(&state->match, FRAY_AI);
}

/* The scene has caught up with the battle: it is time for the next decision. */
static void settle(State *state)
{
    Ui *ui = &state->ui;
    if (turn_has_passed(state)) {
        note_turn_change(state);
    }
    match_hand_over(&state->match);
    if (state->scene.over) {
        ui->dialog = DIALOG_RESULT;
        inspect_unit(state, FRAY_NONE);
        ui->paused = false;
    }
    refresh_selection(state);
}

/* Returns the time left over. */
static float animate(State *state, float milliseconds)
{
    const size_t logged = state->scene.log.written;
    const float left = animation_advance(&state->animation, &state->scene, milliseconds);
    if (state->ui.scroll > 0 && state->ui.inspected == FRAY_NONE) {
        /* Keeps still the lines that the player has scrolled back to. */
        state->ui.scroll += (int)(state->scene.log.written - logged);
    }
    if (!animation_is_playing(&state->animation)) {
        settle(state);
    }
    return left;
}

void flow_finish_animation(State *state)
{
    if (animation_is_playing(&state->animation)) {
        animate(state, INFINITY);
    }
}

/* Some orders, such as `hold`, have no events to wait for. */
static void show_outcome(State *state)
{
    play_events(state);
    if (!animation_is_playing(&state->animation)) {
        refresh_selection(state);
    }
}

void flow_order(State *state, FrayOrder order)
{
    flow_finish_animation(state);
    const FrayRefusal refusal = match_order(&state->match, order);
    if (refusal == FRAY_ALLOWED) {
        state->ui.scroll = 0;
        state->ui.free_camera = false;
        show_outcome(state);
    } else {
        state->ui.notice = capitalised(fray_refusal_text(refusal));
        state->ui.notice_color = WARNING;
    }
}

void flow_step(State *state)
{
    flow_finish_animation(state);
    if (match_awaits(&state->match, FRAY_AI)) {
        match_step_ai(&state->match);
        show_outcome(state);
    }
}

static bool ai_may_play(const State *state)
{
    return match_awaits(&state->match, FRAY_AI) && !state->ui.paused &&
           state->ui.dialog == DIALOG_NONE;
}

static float hurry(const State *state)
{
    const FrayEncounter *encounter = state->match.encounter;
    if (state->ui.paused || encounter->sides[state->scene.turn].control == FRAY_HUMAN) {
        return 1;
    }
    const float units = (float)scene_tally(&state->scene, state->scene.turn).standing;
    return fmaxf(units / UNHURRIED_UNITS, 1);
}

static void follow_action(State *state)
{
    Camera *camera = &state->ui.camera;
    /* An army acts all over the map at once: chasing every unit would only shake the view. */
    const bool busy = hurry(state) > 2 && camera_is_gliding(camera);
    Point action;
    if (!state->ui.free_camera && !busy &&
        animation_focus(&state->animation, &state->scene, &action)) {
        camera_reveal(camera, action);
    }
}

void flow_advance(State *state, float milliseconds)
{
    Ui *ui = &state->ui;
    /* Even at instant speed, numbers and the banner stay long enough to be read. */
    effects_advance(&state->scene, milliseconds * fminf(rates[ui->speed], 1.5F));
    const uint64_t deadline = SDL_GetTicks64() + THINKING_TIME;
    float budget = fmaxf(milliseconds, 1) * rates[ui->speed] * hurry(state);
    do {
        if (animation_is_playing(&state->animation)) {
            const float left = animate(state, ui->skipping ? INFINITY : budget);
            budget = fminf(left, budget);
        } else if (ai_may_play(state)) {
            flow_step(state);
        } else {
            break;
        }
    } while (budget > 0 && SDL_GetTicks64() < deadline);
    follow_action(state);
    camera_advance(&ui->camera, milliseconds);
}

bool flow_is_idle(const State *state)
{
    return !animation_is_playing(&state->animation) && !ai_may_play(state) &&
           !effects_are_showing(&state->scene) && !camera_is_gliding(&state->ui.camera);
}
