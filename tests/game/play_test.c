#include "app/flow.h"
#include "game/player.h"

enum { KNIGHT = 0, MAGE = 2, ARCHER = 4 };
enum { BLUE, RED };

/* The window must have made the very events that the same orders make without one. */
static void play_to_the_end(App *app, void (*give)(App *, FrayOrder), void (*wait)(App *))
{
    for (int orders = 0; !app->state->scene.over; orders++) {
        REQUIRE(orders < 500, "the battle never ended");
        REQUIRE(app->state->match->viewer == app->state->scene.turn,
                "another side's view is shown");
        give(app, advice(app));
        wait(app);
    }
    const uint64_t heard = take_events_digest();
    ck_assert_uint_ne(heard, 0);
    ck_assert_uint_eq(heard, headless_digest(app));
    ck_assert_int_eq(app->state->ui.dialog, DIALOG_RESULT);
    ck_assert_int_ne(app->state->scene.winner, FRAY_NONE);
}

START_TEST(hot_seat_by_mouse_then_a_rematch)
{
    App *app = open_skirmish("human", 1);
    play_to_the_end(app, order_by_mouse, settle);
    click_button(app, DO_REMATCH, 0);
    settle(app);
    ck_assert(!app->state->scene.over);
    ck_assert_uint_eq(fray_view_status(match_view(app->state->match)).seed, 2);
    play_to_the_end(app, order_by_mouse, settle);
    click_button(app, DO_QUIT, 0);
    ck_assert(app->state->quitting);
    close_game(app);
}

START_TEST(hot_seat_by_keyboard_alone)
{
    App *app = open_skirmish("human", 3);
    play_to_the_end(app, order_by_keyboard, settle);
    close_game(app);
}

START_TEST(against_the_ai_at_every_speed)
{
    for (int presses = 0; presses < SPEED_COUNT; presses++) {
        App *app = open_skirmish("ai", 4);
        for (int i = 0; i < presses; i++) {
            press(app, SDLK_s);
        }
        ck_assert_int_eq(app->state->ui.speed, presses);
        play_to_the_end(app, order_by_keyboard, settle);
        close_game(app);
    }
}

static void skip(App *app)
{
    app_update(app, 60);
    press(app, SDLK_t);
    ck_assert(!animation_is_playing(&app->state->animation) ||
              match_awaits(app->state->match, FRAY_AI));
    if (match_awaits(app->state->match, FRAY_AI)) {
        press(app, SDLK_SPACE);
    }
    settle(app);
}

START_TEST(skipping_changes_no_event)
{
    App *app = open_skirmish("ai", 4);
    play_to_the_end(app, order_by_keyboard, skip);
    close_game(app);
}

static void pass_the_screen(App *app)
{
    settle(app);
    if (app->match.awaited != FRAY_NONE) {
        click_button(app, DO_CONFIRM, 0);
        settle(app);
    }
}

START_TEST(the_shipped_circle_raid_and_duel_by_mouse_alone)
{
    static const char *const names[] = {"last-stand", "night-raid", "fencing-lesson"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        App *app = start_encounter(fray_encounter_load(names[i], NULL, NULL), 1);
        pass_the_screen(app);
        play_to_the_end(app, order_by_mouse, pass_the_screen);
        close_game(app);
    }
}

START_TEST(the_scene_trails_the_battle_while_a_unit_walks)
{
    App *app = open_skirmish("ai", 1);
    click_tile(app, (FrayTile){2, 0});
    app_update(app, 100);
    ck_assert_int_eq(fray_view_unit(match_view(app->state->match), KNIGHT).at.x, 2);
    const Point place = scene_place(&app->state->scene, KNIGHT);
    ck_assert(place.x > 0.5F && place.x < 2.5F);
    ck_assert(!flow_is_idle(app->state));
    close_game(app);
}

START_TEST(ending_with_points_left_and_conceding_ask_first)
{
    App *app = open_skirmish("human", 1);
    press(app, SDLK_SPACE);
    ck_assert_int_eq(app->state->ui.dialog, DIALOG_END_TURN);
    click_tile(app, (FrayTile){1, 0});
    press(app, SDLK_ESCAPE);
    click_button(app, DO_CONCEDE, 0);
    click_button(app, DO_CANCEL, 0);
    ck_assert_uint_eq(take_events_digest(), 0);

    press(app, SDLK_SPACE);
    press(app, SDLK_RETURN);
    settle(app);
    ck_assert_int_eq(app->state->scene.turn, RED);
    press(app, SDLK_c);
    press(app, SDLK_RETURN);
    settle(app);
    ck_assert_int_eq(app->state->scene.winner, BLUE);
    close_game(app);
}

START_TEST(a_hasty_second_press_does_not_fall_on_the_next_unit_or_turn)
{
    App *app = open_skirmish("human", 1);
    click_tile(app, (FrayTile){1, 0});
    click_tile(app, (FrayTile){2, 0});
    click_tile(app, (FrayTile){1, 1});
    settle(app);
    ck_assert_int_eq(app->state->scene.figures[KNIGHT].is.at.x, 2);
    ck_assert_int_eq(app->state->scene.figures[MAGE].is.at.x, 0);

    press(app, SDLK_h);
    press(app, SDLK_SPACE);
    press(app, SDLK_SPACE);
    settle(app);
    ck_assert_int_eq(app->state->scene.turn, RED);
    ck_assert_int_eq(app->state->ui.dialog, DIALOG_NONE);
    close_game(app);
}

START_TEST(a_healer_selects_friends_until_it_chooses_to_heal)
{
    App *app = open_skirmish("ai", 1);
    click_tile(app, (FrayTile){0, 1});
    ck_assert_int_eq(app->state->ui.selected, MAGE);
    press(app, SDLK_2);
    click_tile(app, (FrayTile){0, 1});
    settle(app);
    ck_assert_int_eq(app->state->scene.figures[MAGE].is.hp, 8);
    ck_assert_str_eq(log_line(&app->state->scene.log, 0)->words.text, "Mage recovers 2.");
    ck_assert_uint_eq(log_length(&app->state->scene.log), 2);
    click_tile(app, (FrayTile){0, 0});
    ck_assert_int_eq(app->state->ui.selected, KNIGHT);
    close_game(app);
}

START_TEST(a_refused_order_says_why)
{
    App *app = open_skirmish("ai", 1);
    click_tile(app, app->state->scene.figures[ARCHER].is.at);
    ck_assert_str_eq(app->state->ui.notice.text, "Out of range");
    settle(app);
    ck_assert_int_eq(fray_view_unit(match_view(app->state->match), KNIGHT).ap, 2);
    close_game(app);
}

RUN_TESTS(the_shipped_circle_raid_and_duel_by_mouse_alone, hot_seat_by_mouse_then_a_rematch,
          hot_seat_by_keyboard_alone, against_the_ai_at_every_speed, skipping_changes_no_event,
          the_scene_trails_the_battle_while_a_unit_walks,
          ending_with_points_left_and_conceding_ask_first,
          a_hasty_second_press_does_not_fall_on_the_next_unit_or_turn,
          a_healer_selects_friends_until_it_chooses_to_heal, a_refused_order_says_why)
