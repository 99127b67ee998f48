#include "app/flow.h"
#include "game/player.h"

static App *start_dungeon(uint64_t seed)
{
    return start_game(
        "fray: 1\n"
        "start: explore\n"
        "fog: true\n"
        "map: |\n"
        "  K....#..........\n"
        "  A....+..........\n"
        "  .....#.......g..\n"
        "  ################\n"
        "  ..w.......w.....\n"
        "sides: {blue: {control: human}, red: {control: ai}}\n"
        "units:\n"
        "  K: {side: blue, name: Knight, hp: 50, attacks: [{name: sword}]}\n"
        "  A: {side: blue, name: Archer, hp: 50, attacks: [{name: bow, range: 9, damage: 5}]}\n"
        "  g: {side: red, name: Guard, hp: 5, notice: 3, group: hall, attacks: [{name: pike}]}\n"
        "  w: {side: red, group: cellar, wander: {radius: 3, pause: [0, 1]}}\n",
        seed);
}

static App *open_dungeon(void)
{
    App *app = start_dungeon(1);
    settle(app);
    return app;
}

static int32_t tick_of(const App *app)
{
    return fray_view_status(match_view(&app->match)).tick;
}

/* Frames last whole milliseconds, as they do in a window. Each order is given on a fifth of a
 * second, where the frames of every rate that is tried begin together. */
static uint64_t digest_at(int frames_a_second, uint64_t seed)
{
    static const struct {
        int32_t tick;
        FrayTile to;
    } clicks[] = {{4, {4, 2}}, {16, {0, 2}}, {28, {8, 1}}, {120, {12, 1}}};
    App *app = start_dungeon(seed);
    size_t given = 0;
    for (int frame = 0; match_is_exploring(&app->match); frame++) {
        REQUIRE(frame < 60 * frames_a_second, "combat never started");
        if (given < COUNT_OF(clicks) && tick_of(app) == clicks[given].tick) {
            click_tile(app, clicks[given++].to);
        }
        const int milliseconds =
            (frame + 1) * 1000 / frames_a_second - frame * 1000 / frames_a_second;
        app_update(app, (float)milliseconds);
    }
    settle(app);
    ck_assert_uint_eq(given, COUNT_OF(clicks));
    close_game(app);
    return take_events_digest();
}

START_TEST(the_frame_rate_changes_no_event)
{
    for (uint64_t seed = 1; seed <= 3; seed++) {
        const uint64_t slow = digest_at(15, seed);
        ck_assert_uint_eq(slow, digest_at(240, seed));
        ck_assert_uint_ne(slow, digest_at(240, seed + 1));
    }
}

START_TEST(a_walker_glides_at_an_even_pace)
{
    App *app = open_dungeon();
    click_tile(app, shown(app, "K")->at);
    click_tile(app, (FrayTile){4, 0});
    const float pace = (float)unit_def(app->state, 0)->speed / 100;
    float x = 0.5F;
    for (int frame = 0; x < 4.5F; frame++) {
        app_update(app, 10);
        const float now = scene_place(&app->state->scene, 0).x;
        REQUIRE(now - x < 1.2F * pace, "it leapt from %f to %f", (double)x, (double)now);
        REQUIRE(now > x || frame < 5, "it stalled at %f", (double)x);
        x = now;
    }
    ck_assert_int_eq(shown(app, "A")->at.x, 0);
    close_game(app);
}

START_TEST(the_party_walks_together_by_keyboard_alone)
{
    App *app = open_dungeon();
    ck_assert(app->state->ui.party);
    for (int i = 0; i < 4; i++) {
        press(app, SDLK_RIGHT);
    }
    press(app, SDLK_RETURN);
    settle(app);
    ck_assert(fray_same_tile(shown(app, "K")->at, (FrayTile){4, 0}));
    ck_assert_int_le(fray_distance(shown(app, "K")->at, shown(app, "A")->at), fray_points(1));

    const FrayTile left_behind = shown(app, "A")->at;
    press(app, SDLK_e);
    press(app, SDLK_LEFT);
    press(app, SDLK_LEFT);
    press(app, SDLK_RETURN);
    settle(app);
    ck_assert(shown(app, "K")->at.x == 2 && fray_same_tile(shown(app, "A")->at, left_behind));
    close_game(app);
}

START_TEST(a_paused_board_sleeps_and_a_still_one_is_not_redrawn)
{
    App *app = open_dungeon();
    app_update(app, 50);
    const int32_t tick = tick_of(app);
    ck_assert(!app_update(app, 100) && !flow_is_idle(app->state));
    ck_assert_int_eq(tick_of(app), tick + 2);

    click_button(app, DO_PROCEED, 0);
    click_tile(app, (FrayTile){4, 0});
    app_update(app, 1000);
    ck_assert(flow_is_idle(app->state));
    ck_assert(tick_of(app) == tick + 2 && shown(app, "K")->at.x == 0);
    press(app, SDLK_SPACE);
    settle(app);
    ck_assert_int_eq(shown(app, "K")->at.x, 4);
    close_game(app);
}

START_TEST(a_sentry_shows_what_it_would_notice_and_can_be_ambushed)
{
    App *app = open_dungeon();
    const Scene *scene = &app->state->scene;
    const Zones *zones = &app->state->preview->zones;
    ck_assert(shown(app, "g")->presence == FRAY_UNKNOWN && !(zones->present & ZONE_NOTICED));
    click_tile(app, shown(app, "A")->at);
    click_tile(app, (FrayTile){7, 2});
    settle(app);
    ck_assert(has_logged(app, "Guard is sighted."));
    ck_assert(zones_have(zones, ZONE_NOTICED, (FrayTile){10, 2}));
    ck_assert(!zones_have(zones, ZONE_NOTICED, (FrayTile){9, 2}));
    point_at(app, (FrayTile){11, 2});
    expect_in_tip(app, "A sentry would notice Archer");

    point_at(app, shown(app, "g")->at);
    expect_in_tip(app, "Bow: Guard|100%");
    expect_in_tip(app, "An ambush");
    click_tile(app, shown(app, "g")->at);
    ck_assert(scene->banner.kind == BANNER_COMBAT && scene->banner.life > 0);
    settle(app);
    ck_assert(has_logged(app, "Combat") && has_logged(app, "Guard falls."));
    if (!scene->exploring) {
        end_turn(app);
        settle(app);
    }
    ck_assert(has_logged(app, "All clear") && scene->banner.kind == BANNER_PEACE);
    ck_assert(app->state->ui.party && app->state->ui.selected != FRAY_NONE);
    close_game(app);
}

START_TEST(fog_has_three_levels_and_a_foe_leaves_a_ghost)
{
    App *app = open_dungeon();
    const Scene *scene = &app->state->scene;
    const uint8_t *hall = &scene->fog.darkness[tile_index(app->match.encounter, (FrayTile){13, 2})];
    const uint8_t unexplored = *hall;
    click_tile(app, shown(app, "A")->at);
    click_tile(app, (FrayTile){7, 2});
    settle(app);
    ck_assert_int_eq(*hall, 0);
    click_tile(app, (FrayTile){4, 0});
    settle(app);
    ck_assert(*hall > 0 && *hall < unexplored);
    ck_assert_int_eq(scene_ghost_at(scene, (FrayTile){13, 2}), unit_called(app, "g"));
    ck_assert_int_eq(scene_unit_at(scene, (FrayTile){13, 2}), FRAY_NONE);
    close_game(app);
}

/* One idle unit at a time goes where the AI would send it. */
static void explore_on_advice(App *app)
{
    for (FrayUnitId unit = 0; unit < app->match.encounter->unit_count; unit++) {
        const Condition *is = condition(app->state, unit);
        if (match_is_exploring(&app->match) && match_commands(&app->match, unit) &&
            fray_same_tile(is->at, is->destination)) {
            order_by_mouse(app, fray_decide(match_view(&app->match), unit).order);
        }
    }
    app_update(app, 500);
}

START_TEST(the_shipped_dungeon_can_be_fought_through_by_mouse)
{
    App *app = start_encounter(fray_encounter_load("barracks", NULL, NULL), 1);
    click_button(app, DO_CONFIRM, 0); /* the briefing */
    for (int orders = 0; !app->state->scene.over; orders++) {
        REQUIRE(orders < 2000, "the battle never ended");
        if (match_is_exploring(&app->match)) {
            explore_on_advice(app);
        } else {
            order_by_mouse(app, advice(app));
        }
        if (!match_is_exploring(&app->match)) {
            settle(app);
        }
    }
    ck_assert(has_logged(app, "Combat") && has_logged(app, "All clear"));
    close_game(app);
}

START_TEST(a_late_pause_does_not_end_the_first_turn_of_combat)
{
    App *app = open_game("fray: 1\nstart: explore\nmap: K....g\n"
                         "sides: {blue: {control: human}, red: {control: ai}}\n"
                         "units: {K: {side: blue, attacks: [{name: bow, range: 9, damage: 1}]},\n"
                         "        g: {side: red, hp: 9, notice: 1}}\n",
                         1);
    click_tile(app, shown(app, "g")->at);
    for (int i = 0; i < 3; i++) {
        press(app, SDLK_SPACE);
        ck_assert_int_eq(app->state->ui.dialog, DIALOG_NONE);
    }
    settle(app);
    press(app, SDLK_SPACE);
    ck_assert_int_eq(app->state->ui.dialog, DIALOG_END_TURN);
    close_game(app);
}

RUN_TESTS(a_late_pause_does_not_end_the_first_turn_of_combat,
          the_shipped_dungeon_can_be_fought_through_by_mouse, the_frame_rate_changes_no_event,
          a_walker_glides_at_an_even_pace, the_party_walks_together_by_keyboard_alone,
          a_paused_board_sleeps_and_a_still_one_is_not_redrawn,
          a_sentry_shows_what_it_would_notice_and_can_be_ambushed,
          fog_has_three_levels_and_a_foe_leaves_a_ghost)
