#include "app/flow.h"

#include "app/selection.h"
#include "scene/effects.h"
#include "scene/story.h"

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

/* Milliseconds. */
static const float TICK_TIME = 1000.0F / FRAY_TICKS_PER_SECOND;
static const float CURTAIN_HUSH = 500; /* so that one key too many doesn't lift it */
static const float REPLAY_HUSH = 450;  /* to find one's bearings */

/* Real time has no end to skip to, so at instant speed it only runs this much faster. */
static const float FASTEST_CLOCK = 5;

static void note_new_phase(State *state)
{
    Ui *ui = &state->ui;
    state->phase = state->scene.phases;
    state->until_tick = TICK_TIME;
    ui->free_camera = false;
    ui->party = state->scene.exploring;
    /* A skip ends at a human's turn; with no human left to wait for, it lasts one turn. */
    const FrayEncounter *encounter = state->match->encounter;
    bool human_waits = false;
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        human_waits |= encounter->sides[side].control == FRAY_HUMAN &&
                       scene_tally(&state->scene, side).standing > 0;
    }
    ui->skipping &= human_waits && match_awaits(state->match, FRAY_AI);
}

/* The scene has caught up with the battle: it is time for the next decision. */
static void settle(State *state)
{
    Ui *ui = &state->ui;
    const bool new_phase = state->phase != state->scene.phases;
    if (new_phase) {
        note_new_phase(state);
    }
    if (state->animation.reel->failed) {
        notify(ui, DANGER, phrase("Memory ran out, so the board may be out of date"));
    }
    if (ui->inspected != FRAY_NONE && condition(state, ui->inspected)->presence != FRAY_SEEN) {
        inspect_unit(state, unit_to_inspect(state));
    }
    match_hand_over(state->match);
    if (state->match->awaited != FRAY_NONE) {
        state->hush = CURTAIN_HUSH;
        return;
    }
    if (state->scene.over) {
        ui->dialog = DIALOG_RESULT;
        inspect_unit(state, FRAY_NONE);
        ui->paused = false;
    }
    if (new_phase || !state->scene.exploring || has_lost_selection(state)) {
        refresh_selection(state);
    }
}

/* Returns the time left over. */
static float animate(State *state, float milliseconds)
{
    const size_t logged = state->scene.log.written;
    float left = 0;
    /* Nobody should have to sit through a cascade that never ends. */
    const bool runaway = state->match->runaway.errors > 0;
    do {
        state->animation.heedless |= runaway;
        left =
            animation_advance(&state->animation, &state->scene, runaway ? INFINITY : milliseconds);
    } while (runaway && animation_is_playing(&state->animation));
    if (state->ui.scroll > 0 && state->ui.inspected == FRAY_NONE) {
        /* Keeps still the lines that the player has scrolled back to. */
        state->ui.scroll += (int)(state->scene.log.written - logged);
    }
    if (!animation_is_playing(&state->animation)) {
        settle(state);
    }
    return left;
}

void flow_begin(State *state)
{
    Ui *ui = &state->ui;
    *ui = (Ui){.camera = ui->camera,
               .mouse = ui->mouse,
               .speed = ui->speed,
               .selected = FRAY_NONE,
               .resumed = FRAY_NONE,
               .attack = FRAY_NONE,
               .inspected = FRAY_NONE,
               .last_blow.direction = FRAY_THRUST};
    state->battle = state->match->battles;
    state->phase = UINT32_MAX;
    state->animation = (Animation){.reel = state->animation.reel, .star = FRAY_NONE};
    zones_clear(&state->preview->zones);
    scene_reset(&state->scene);
    const FrayEncounter *encounter = state->match->encounter;
    if (state->battle == 1 && (*encounter->briefing || encounter->objective_count > 0)) {
        ui->dialog = DIALOG_BRIEFING;
    }
    animate(state, 0);
    fog_advance(&state->scene.fog, INFINITY);
    look_at_unit(state, first_unit_to_show(state));
    ui->camera.centre = ui->camera.goal;
}

void flow_finish_animation(State *state)
{
    if (animation_is_playing(&state->animation)) {
        state->hush = 0;
        animate(state, INFINITY);
    }
}

/* An order meant for one turn, or for real time, must not fall on what comes next. */
static void follow_order(State *state, FrayStatus before)
{
    Ui *ui = &state->ui;
    const FrayStatus now = fray_view_status(match_view(state->match));
    if (now.exploring != before.exploring && ui->inspected == FRAY_NONE) {
        ui->paused = false;
    }
    if (ui->selected != FRAY_NONE && (now.exploring != before.exploring || now.over ||
                                      now.turn != before.turn || now.round != before.round)) {
        ui->resumed = ui->selected;
        select_unit(state, FRAY_NONE);
    }
}

void flow_order(State *state, FrayOrder order)
{
    flow_finish_animation(state);
    const FrayStatus before = fray_view_status(match_view(state->match));
    const FrayRefusal refusal = match_order(state->match, order);
    if (refusal != FRAY_ALLOWED) {
        notify(&state->ui, WARNING, capitalised(fray_refusal_text(refusal)));
        return;
    }
    state->ui.scroll = 0;
    state->ui.free_camera = false;
    state->ui.stance = STANCE_USUAL;
    follow_order(state, before);
}

/* With no human to stand in for, the engine's step is one tick too. */
static void take_step(State *state)
{
    const FrayStatus before = fray_view_status(match_view(state->match));
    if (before.exploring && state->match->viewer != FRAY_SPECTATOR) {
        match_order(state->match, fray_order_wait(1));
    } else {
        match_step_ai(state->match);
    }
    follow_order(state, before);
}

void flow_step(State *state)
{
    flow_finish_animation(state);
    if (match_is_exploring(state->match)) {
        take_step(state);
    }
    /* A press for each hidden order would count them. */
    while (match_awaits(state->match, FRAY_AI) && !animation_is_playing(&state->animation)) {
        take_step(state);
    }
}

void flow_hear(State *state, bool skip)
{
    Speech *speech = &state->scene.speech;
    if (skip) {
        state->animation.heedless = true;
    } else if (speech_opacity(speech) == 1) {
        speech_turn_page(speech);
    }
    state->ui.free_camera = false;
    animate(state, 0);
}

void flow_lift_curtain(State *state)
{
    if (state->hush <= 0) {
        match_lift_curtain(state->match);
        state->hush = REPLAY_HUSH;
    }
}

static bool may_run(const State *state)
{
    return !state->ui.paused && state->ui.dialog == DIALOG_NONE && !is_reading(state);
}

static bool ai_may_play(const State *state)
{
    return match_awaits(state->match, FRAY_AI) && may_run(state);
}

static bool clock_runs(const State *state)
{
    return match_is_exploring(state->match) && may_run(state);
}

/* It goes by the units in sight: the pace must not tell of any others. */
static float hurry(const State *state)
{
    const Scene *scene = &state->scene;
    if (state->ui.paused || scene->exploring ||
        state->match->encounter->sides[scene->turn].control == FRAY_HUMAN) {
        return 1;
    }
    return fmaxf((float)scene_tally(scene, scene->turn).standing / UNHURRIED_UNITS, 1);
}

static void follow_action(State *state)
{
    Ui *ui = &state->ui;
    const Scene *scene = &state->scene;
    /* An army acts all over the map at once: chasing every unit would only shake the view. */
    if (ui->free_camera || (hurry(state) > 2 && camera_is_gliding(&ui->camera))) {
        return;
    }
    Point action;
    if (animation_focus(&state->animation, scene, &action)) {
        camera_reveal(&ui->camera, action);
    } else if (scene->exploring && ui->selected != FRAY_NONE &&
               scene->clock < glide_end(&scene->figures[ui->selected].glide)) {
        camera_reveal(&ui->camera, scene_place(scene, ui->selected));
    }
}

/* Spends time up to the next tick, and takes it. Returns the time left over. */
static float run_clock(State *state, float milliseconds)
{
    const float spent = fminf(milliseconds, state->until_tick);
    animation_coast(&state->scene, spent);
    state->until_tick -= spent;
    if (state->until_tick <= 0) {
        state->until_tick = TICK_TIME;
        take_step(state);
    }
    return milliseconds - spent;
}

static void play_on(State *state, float milliseconds)
{
    const Ui *ui = &state->ui;
    const uint64_t deadline = SDL_GetTicks64() + THINKING_TIME;
    const bool exploring = state->scene.exploring;
    float budget = exploring ? milliseconds * fminf(rates[ui->speed], FASTEST_CLOCK)
                             : fmaxf(milliseconds, 1) * rates[ui->speed] * hurry(state);
    for (;;) {
        if (animation_is_playing(&state->animation)) {
            budget = fminf(animate(state, ui->skipping ? INFINITY : budget), budget);
        }
        if (budget <= 0 || state->scene.exploring != exploring) {
            return;
        }
        if (clock_runs(state)) {
            budget = run_clock(state, budget);
        } else if (ai_may_play(state) && SDL_GetTicks64() < deadline) {
            take_step(state);
        } else {
            animation_coast(&state->scene, budget);
            return;
        }
    }
}

void flow_advance(State *state, float milliseconds)
{
    Ui *ui = &state->ui;
    if (state->match->awaited != FRAY_NONE || (state->hush > 0 && is_replaying(state))) {
        state->hush = fmaxf(state->hush - milliseconds, 0);
        return;
    }
    state->hush = 0;
    if (ui->dialog == DIALOG_BRIEFING) {
        return;
    }
    /* Even at instant speed, numbers and the banner stay long enough to be read. */
    effects_advance(&state->scene, milliseconds * fminf(rates[ui->speed], 1.5F));
    play_on(state, milliseconds);
    follow_action(state);
    camera_advance(&ui->camera, milliseconds);
}

bool flow_is_still(const State *state)
{
    const Scene *scene = &state->scene;
    if (state->match->awaited != FRAY_NONE) {
        return state->hush <= 0;
    }
    if (state->ui.dialog == DIALOG_BRIEFING) {
        return true;
    }
    const bool halted =
        is_reading(state) || (!animation_is_playing(&state->animation) && !ai_may_play(state) &&
                              scene->clock >= scene->rest_time);
    return halted && !effects_are_showing(scene) && !camera_is_gliding(&state->ui.camera);
}

int flow_until_tick(const State *state)
{
    return (int)ceilf(state->until_tick / fminf(rates[state->ui.speed], FASTEST_CLOCK));
}

bool flow_is_idle(const State *state)
{
    return flow_is_still(state) && !clock_runs(state);
}
