#include "game/player.h"
#include "hud/tip.h"

static App *open_duel(const char *red_control, const char *master)
{
    FrayText yaml = {0};
    fray_text_printf(&yaml,
                     "fray: 1\n"
                     "map: DM\n"
                     "sides: {blue: {control: human}, red: {control: %s}}\n"
                     "units:\n"
                     "  D: {side: blue, name: Duellist, hp: 99,\n"
                     "      attacks: [{name: rapier, damage: 4, directional: true}]}\n"
                     "  M: {side: red, name: Master, hp: 999, %s}\n",
                     red_control, master);
    App *app = open_game(yaml.data, 1);
    fray_text_free(&yaml);
    return app;
}

static void strike_by_mouse(App *app, FrayBlow blow)
{
    click_tile(app, shown(app, "M")->at);
    click_button(app, DO_CHOOSE_ATTACK, (int)blow.style);
    click_button(app, DO_PICK_DIRECTION, (int)blow.direction);
}

static void strike_by_arrows(App *app, FrayBlow blow)
{
    const FrayBlow *chosen = &app->state->ui.pad.blow;
    const Point goal = direction_offset(blow.direction);
    press(app, SDLK_t);
    press(app, SDLK_RETURN);
    while (chosen->style != blow.style) {
        press(app, SDLK_TAB);
    }
    while (direction_offset(chosen->direction).x != goal.x) {
        press(app, direction_offset(chosen->direction).x < goal.x ? SDLK_RIGHT : SDLK_LEFT);
    }
    while (direction_offset(chosen->direction).y != goal.y) {
        press(app, direction_offset(chosen->direction).y < goal.y ? SDLK_DOWN : SDLK_UP);
    }
    press(app, SDLK_RETURN);
}

static void strike_by_keypad(App *app, FrayBlow blow)
{
    static const SDL_Keycode keys[] = {SDLK_KP_7, SDLK_KP_8, SDLK_KP_9, SDLK_KP_4, SDLK_KP_5,
                                       SDLK_KP_6, SDLK_KP_1, SDLK_KP_2, SDLK_KP_3};
    press(app, SDLK_t);
    press(app, SDLK_RETURN);
    press(app, SDLK_1 + (int)blow.style);
    press(app, keys[blow.direction - FRAY_UP_LEFT]);
}

START_TEST(all_27_blows_can_be_made_by_mouse_arrows_or_keypad)
{
    static void (*const ways[])(App *, FrayBlow) = {strike_by_mouse, strike_by_arrows,
                                                    strike_by_keypad};
    for (size_t way = 0; way < COUNT_OF(ways); way++) {
        App *app = open_duel("ai", "move: 0");
        for (int i = 0; i < 27; i++) {
            const FrayBlow blow = {(FrayStyle)(i / 9), (FrayDirection)(FRAY_UP_LEFT + i % 9)};
            const FrayAttackPreview odds = fray_view_blow(match_view(&app->match), 0, 1, 0, blow);
            const int32_t hp = shown(app, "M")->hp;
            ways[way](app, blow);
            settle(app);
            const FrayEvent *made = &app->state->scene.log.attack;
            REQUIRE(made->blow.style == blow.style && made->blow.direction == blow.direction,
                    "way %zu made another blow than %s", way, blow_words(blow).text);
            const int32_t lost = hp - shown(app, "M")->hp;
            const bool as_told = made->hit ? lost >= odds.least && lost <= odds.most : lost == 0;
            REQUIRE(as_told || made->parried, "an unguarded %s did %d", blow_words(blow).text,
                    lost);
            end_turn(app);
            settle(app);
        }
        close_game(app);
    }
}

START_TEST(the_pad_gives_no_order_until_a_blow_can_be_paid_for)
{
    App *app = open_duel("ai", "move: 0");
    strike_by_mouse(app, (FrayBlow){FRAY_QUICK, FRAY_LEFT});
    settle(app);
    take_events_digest();
    strike_by_mouse(app, (FrayBlow){FRAY_STRONG, FRAY_UP});
    ck_assert_int_eq(app->state->ui.dialog, DIALOG_PAD);
    ck_assert_int_eq(app->state->preview->refusal, FRAY_TOO_FEW_POINTS);
    click_button(app, DO_CANCEL, 0);
    ck_assert_int_eq(app->state->ui.dialog, DIALOG_NONE);
    ck_assert_uint_eq(take_events_digest(), 0);
    close_game(app);
}

START_TEST(a_guess_is_shown_after_the_blow_and_not_before)
{
    App *app =
        open_duel("ai", "move: 0, predictor: {confidence: {start: 100, floor: 100, ceiling: 100}}");
    const Reading *reading = &app->state->scene.reading;
    ck_assert_int_eq(reading->guess.unit, FRAY_NONE);
    for (int i = 0; i < 2; i++) {
        strike_by_mouse(app, (FrayBlow){FRAY_QUICK, FRAY_RIGHT});
        settle(app);
    }
    ck_assert(reading->guess.correct && reading->attack.parried && reading->guesses == 2);
    ck_assert(has_logged(app, "Master expects a quick right."));
    ck_assert(has_logged(app, "Master parries the quick right."));
    close_game(app);
}

START_TEST(in_hot_seat_a_guard_is_secret_and_a_feint_can_fool_it)
{
    App *app = open_duel("human", "attacks: [{name: cane, damage: 1}]");
    take_the_screen(app);
    ck_assert_ptr_null(find_button(app, DO_GUARD, 0));
    end_turn(app);
    take_the_screen(app);
    click_button(app, DO_GUARD, 0);
    click_button(app, DO_PICK_DIRECTION, FRAY_LEFT);
    settle(app);
    ck_assert(shown(app, "M")->guard == FRAY_LEFT && has_logged(app, "Master guards left."));
    end_turn(app);
    take_the_screen(app);
    ck_assert(shown(app, "M")->guard == FRAY_NO_DIRECTION &&
              !has_logged(app, "Master guards left."));

    strike_by_mouse(app, (FrayBlow){FRAY_QUICK, FRAY_LEFT});
    settle(app);
    ck_assert(has_logged(app, "Master counters.") &&
              has_logged(app, "Master hits Duellist for 1."));
    strike_by_mouse(app, (FrayBlow){FRAY_FEINT, FRAY_LEFT});
    settle(app);
    ck_assert(has_logged(app, "Master bites on the feint, and is stunned."));
    close_game(app);
}

START_TEST(the_pad_opens_on_the_last_blow_and_not_on_the_guard)
{
    App *app = open_duel("ai", "attacks: [{name: cane, directional: true}]");
    strike_by_keypad(app, (FrayBlow){FRAY_QUICK, FRAY_DOWN});
    settle(app);
    press(app, SDLK_g);
    press(app, SDLK_KP_9);
    settle(app);
    ck_assert_int_eq(shown(app, "D")->guard, FRAY_UP_RIGHT);
    click_tile(app, shown(app, "M")->at);
    ck_assert_int_eq(app->state->ui.pad.blow.direction, FRAY_DOWN);
    close_game(app);
}

START_TEST(without_directional_attacks_there_is_no_pad_and_no_curtain)
{
    App *app = open_skirmish("human", 1);
    ck_assert_int_eq(app->match.awaited, FRAY_NONE);
    ck_assert_ptr_null(find_button(app, DO_GUARD, 0));
    press(app, SDLK_g);
    ck_assert_int_eq(app->state->ui.dialog, DIALOG_NONE);
    close_game(app);
}

START_TEST(the_pad_never_covers_the_duellists)
{
    for (int x = 0; x < 8; x++) {
        FrayText yaml = {0};
        fray_text_printf(
            &yaml,
            "fray: 1\nmap: %.*sDM%.*s\nsides: {blue: {control: human}, red: {}}\n"
            "units: {D: {side: blue, attacks: [{name: a, directional: true}]}, M: {side: red}}\n",
            x, ".......", 7 - x, ".......");
        App *app = start_game(yaml.data, 1);
        fray_text_free(&yaml);
        SDL_SetWindowSize(app->canvas.window, 800, 600);
        settle(app);
        click_tile(app, shown(app, "M")->at);
        const float left = find_button(app, DO_PICK_DIRECTION, FRAY_LEFT)->box.x;
        const Box right = find_button(app, DO_PICK_DIRECTION, FRAY_RIGHT)->box;
        const Box duel = camera_box(&app->state->ui.camera, shown(app, "D")->at);
        ck_assert_msg(left > duel.x + 2 * duel.w || right.x + right.w < duel.x, "covered at %d", x);
        close_game(app);
    }
}

static void expect_if_guarded(App *app, FrayStyle style, const char *words)
{
    click_tile(app, shown(app, "M")->at);
    click_button(app, DO_CHOOSE_ATTACK, (int)style);
    const Tip tip = describe_blow(app->state);
    ck_assert_str_eq(tip.lines[2].words.text, words);
    press(app, SDLK_ESCAPE);
}

START_TEST(the_pad_knows_when_a_foe_cannot_parry_or_will_not_bite)
{
    App *app = open_duel("human", "guard: up");
    take_the_screen(app);
    strike_by_mouse(app, (FrayBlow){FRAY_FEINT, FRAY_UP});
    settle(app);
    expect_if_guarded(app, FRAY_QUICK, "It is stunned, so it can't parry or bite");
    static const char *const later[] = {"It won't bite: it is wary after a stun",
                                        "Guarded: it bites, stunned for 1 turn"};
    for (int turn = 0; turn < 4; turn++) {
        end_turn(app);
        take_the_screen(app);
        if (turn % 2 == 1) {
            expect_if_guarded(app, FRAY_FEINT, later[turn / 2]);
            strike_by_mouse(app, (FrayBlow){FRAY_FEINT, FRAY_UP});
            settle(app);
            ck_assert_int_eq(shown(app, "M")->stunned, turn / 2);
        }
    }
    close_game(app);
}

START_TEST(a_miss_names_its_blow)
{
    App *app = open_duel("ai", "evasion: 100");
    strike_by_mouse(app, (FrayBlow){FRAY_QUICK, FRAY_LEFT});
    settle(app);
    expect_logged(app, "Duellist misses Master (quick left, 0%).");
    close_game(app);
}

RUN_TESTS(a_miss_names_its_blow, the_pad_knows_when_a_foe_cannot_parry_or_will_not_bite,
          the_pad_never_covers_the_duellists, the_pad_opens_on_the_last_blow_and_not_on_the_guard,
          all_27_blows_can_be_made_by_mouse_arrows_or_keypad,
          the_pad_gives_no_order_until_a_blow_can_be_paid_for,
          a_guess_is_shown_after_the_blow_and_not_before,
          in_hot_seat_a_guard_is_secret_and_a_feint_can_fool_it,
          without_directional_attacks_there_is_no_pad_and_no_curtain)
