#include "game/player.h"

#include "app/flow.h"
#include "support/digest.h"

/* The linker sends the game's calls to the first two, and the last two to the engine. */
FrayRefusal heard_order(FrayBattle *battle, FrayOrder order) __asm__("__wrap_fray_battle_order");
bool heard_step(FrayBattle *battle) __asm__("__wrap_fray_battle_step");
FrayRefusal real_order(FrayBattle *battle, FrayOrder order) __asm__("__real_fray_battle_order");
bool real_step(FrayBattle *battle) __asm__("__real_fray_battle_step");

Uint64 stopped_clock(void) __asm__("__wrap_SDL_GetTicks64");

Uint64 stopped_clock(void)
{
    return 0;
}

static uint64_t digest;

static void hear(const FrayBattle *battle)
{
    const FrayEvents events = fray_view_events(fray_battle_view(battle, FRAY_SPECTATOR));
    digest = digest * 31 + digest_events(events);
}

FrayRefusal heard_order(FrayBattle *battle, FrayOrder order)
{
    const FrayRefusal refusal = real_order(battle, order);
    hear(battle);
    return refusal;
}

bool heard_step(FrayBattle *battle)
{
    const bool stepped = real_step(battle);
    hear(battle);
    return stepped;
}

uint64_t trial_factor(void)
{
    const char *text = getenv("FRAY_TRIALS");
    const uint64_t factor = text ? strtoull(text, NULL, 10) : 1;
    ck_assert_uint_gt(factor, 0);
    return factor;
}

uint64_t take_events_digest(void)
{
    const uint64_t taken = digest;
    digest = 0;
    return taken;
}

App *start_encounter(const FrayEncounter *encounter, uint64_t seed)
{
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    /* Even the dummy driver looks for the desktop's bus, and libdbus can leak as it does. */
    SDL_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    ck_assert_int_eq(SDL_VideoInit("dummy"), 0);
    ck_assert_ptr_nonnull(encounter);
    App *app = app_new(encounter, seed);
    ck_assert_msg(app, "%s", SDL_GetError());
    /* Else SDL sleeps after every frame, as if there were a screen to wait for. */
    SDL_RenderSetVSync(app->canvas.renderer, 0);
    take_events_digest();
    return app;
}

App *start_game(const char *yaml, uint64_t seed)
{
    FrayDiagnostics problems = {0};
    const FrayEncounter *encounter = fray_encounter_parse(yaml, NULL, &problems);
    ck_assert_msg(encounter, "%s", problems.count > 0 ? problems.items[0].message : "");
    fray_diagnostics_free(&problems);
    return start_encounter(encounter, seed);
}

App *open_game(const char *yaml, uint64_t seed)
{
    App *app = start_game(yaml, seed);
    settle(app);
    return app;
}

App *open_skirmish(const char *red_control, uint64_t seed)
{
    FrayText yaml = {0};
    fray_text_printf(
        &yaml,
        "fray: 1\n"
        "map: |\n"
        "  K..~..#..g\n"
        "  M.=~..+..g\n"
        "  ......#=.a\n"
        "sides: {blue: {control: human}, red: {control: %s}}\n"
        "units:\n"
        "  K: {side: blue, name: Knight, hp: 14, armor: 1,\n"
        "      attacks: [{name: sword, damage: [3, 5], accuracy: 85, crit: 20}]}\n"
        "  M: {side: blue, name: Mage, hp: 6, max_hp: 9,\n"
        "      attacks: [{name: fire, range: 5, area: 1, damage: 2, cooldown: 2},\n"
        "                {name: mend, range: 3, heal: 2, cooldown: 1}]}\n"
        "  g: {side: red, name: Goblin, hp: 5, attacks: [{name: stab, damage: 2, accuracy: 70}]}\n"
        "  a: {side: red, name: Archer, hp: 4, evasion: 10,\n"
        "      attacks: [{name: bow, range: 6, damage: [1, 2], accuracy: 75}]}\n",
        red_control);
    App *app = open_game(yaml.data, seed);
    fray_text_free(&yaml);
    return app;
}

void close_game(App *app)
{
    const FrayEncounter *encounter = app->state->match->encounter;
    app_free(app);
    fray_encounter_free(encounter);
    SDL_VideoQuit();
    SDL_Quit();
}

/* In real time the clock never stops by itself, so it is enough that nobody is walking. */
static bool is_at_rest(const App *app)
{
    const State *state = app->state;
    for (FrayUnitId unit = 0; !flow_is_idle(state) && unit < app->match.encounter->unit_count;
         unit++) {
        const Condition *is = condition(state, unit);
        if (match_commands(&app->match, unit) && !fray_same_tile(is->at, is->destination)) {
            return false;
        }
    }
    return flow_is_still(state);
}

void settle(App *app)
{
    for (int frame = 0; frame == 0 || !is_at_rest(app); frame++) {
        REQUIRE(frame < 100000, "the game never came to rest");
        app_update(app, 33);
        /* Some frames in mid-animation are drawn too, for the sanitizers to watch. */
        if (frame % 32 == 4) {
            app_draw(app);
        }
    }
    app_draw(app);
    if (app->match.awaited == FRAY_NONE && !is_reading(app->state)) {
        check_scene(app);
    }
}

static void send(App *app, SDL_Event event)
{
    REQUIRE(SDL_PushEvent(&event) == 1, "%s", SDL_GetError());
    app_update(app, 0);
}

void press(App *app, SDL_Keycode key)
{
    send(app, (SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.sym = key}});
}

static void move_mouse(App *app, Point to)
{
    send(app, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                     .x = canvas_pixels(&app->canvas, to.x),
                                     .y = canvas_pixels(&app->canvas, to.y)}});
}

static void use_button(App *app, Point at, bool down)
{
    move_mouse(app, at);
    send(app, (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                     .state = down ? SDL_PRESSED : SDL_RELEASED,
                                     .button = SDL_BUTTON_LEFT,
                                     .x = canvas_pixels(&app->canvas, at.x),
                                     .y = canvas_pixels(&app->canvas, at.y)}});
}

void drag(App *app, Point from, Point to)
{
    use_button(app, from, true);
    use_button(app, to, false);
}

void point_at(App *app, FrayTile tile)
{
    move_mouse(app, tile_point(app->state, tile));
}

void click_tile(App *app, FrayTile tile)
{
    drag(app, tile_point(app->state, tile), tile_point(app->state, tile));
}

void click_button(App *app, Verb verb, int amount)
{
    const Hotspot *button = find_button(app, verb, amount);
    REQUIRE(button, "no button for command %d, %d", verb, amount);
    drag(app, box_centre(button->box), box_centre(button->box));
}

void read_on(App *app)
{
    for (settle(app); is_reading(app->state); settle(app)) {
        press(app, SDLK_RETURN);
    }
}

void take_the_screen(App *app)
{
    settle(app);
    ck_assert_int_ne(app->match.awaited, FRAY_NONE);
    press(app, SDLK_RETURN);
    settle(app);
}

void end_turn(App *app)
{
    press(app, SDLK_SPACE);
    if (app->state->ui.dialog == DIALOG_END_TURN) {
        press(app, SDLK_RETURN);
    }
}

static FrayOrder advice_for(const Match *match)
{
    for (FrayUnitId unit = 0; unit < match->encounter->unit_count; unit++) {
        if (match_is_ready(match, unit)) {
            return fray_decide(match_view(match), unit).order;
        }
    }
    return fray_order_end();
}

FrayOrder advice(const App *app)
{
    return advice_for(app->state->match);
}

uint64_t headless_digest(const App *app)
{
    const Match *played = &app->match;
    Match match;
    ck_assert(match_open(&match, played->encounter, fray_view_status(match_view(played)).seed));
    take_events_digest();
    while (!fray_view_status(match_view(&match)).over) {
        match_hand_over(&match);
        if (match.awaited != FRAY_NONE) {
            match_lift_curtain(&match);
        }
        if (match_awaits(&match, FRAY_HUMAN)) {
            match_order(&match, advice_for(&match));
        } else {
            match_step_ai(&match);
        }
    }
    match_close(&match);
    return take_events_digest();
}

static FrayTile destination(const App *app, FrayOrder order)
{
    return order.kind == FRAY_ORDER_MOVE ? order.to : app->state->scene.figures[order.target].is.at;
}

static bool needs_choice(const App *app, FrayOrder order)
{
    return order.kind == FRAY_ORDER_ATTACK && order.attack != app->state->ui.attack;
}

void order_by_mouse(App *app, FrayOrder order)
{
    if (order.kind == FRAY_ORDER_END) {
        click_button(app, DO_PROCEED, 0);
        return;
    }
    click_tile(app, app->state->scene.figures[order.unit].is.at);
    if (needs_choice(app, order)) {
        click_button(app, DO_CHOOSE_ATTACK, order.attack);
    }
    if (order.kind == FRAY_ORDER_HOLD) {
        click_button(app, DO_HOLD, 0);
    } else if (order.kind == FRAY_ORDER_OVERWATCH) {
        click_button(app, DO_OVERWATCH, 0);
        click_button(app, DO_OVERWATCH, 0);
    } else {
        click_tile(app, destination(app, order));
    }
    if (app->state->ui.dialog == DIALOG_PAD) {
        click_button(app, DO_CHOOSE_ATTACK, (int)order.blow.style);
        click_button(app, DO_PICK_DIRECTION, (int)order.blow.direction);
    }
}

void order_by_keyboard(App *app, FrayOrder order)
{
    const Ui *ui = &app->state->ui;
    if (order.kind == FRAY_ORDER_END) {
        press(app, SDLK_SPACE);
        return;
    }
    while (ui->selected != order.unit) {
        press(app, SDLK_TAB);
    }
    if (order.kind == FRAY_ORDER_HOLD) {
        press(app, SDLK_h);
        return;
    }
    if (needs_choice(app, order)) {
        press(app, SDLK_1 + order.attack);
    }
    const FrayTile to = destination(app, order);
    while (ui->cursor.x != to.x) {
        press(app, ui->cursor.x < to.x ? SDLK_RIGHT : SDLK_LEFT);
    }
    while (ui->cursor.y != to.y) {
        press(app, ui->cursor.y < to.y ? SDLK_DOWN : SDLK_UP);
    }
    press(app, SDLK_RETURN);
}
