#include "app/flow.h"
#include "board/board.h"
#include "game/player.h"
#include "hud/wording.h"

static App *open_circle(void)
{
    return open_game(
        "fray: 1\n"
        "map: |\n"
        "  g....g....g\n"
        "  ...........\n"
        "  ...........\n"
        "  ...........\n"
        "  g....K....g\n"
        "  ...........\n"
        "  ...........\n"
        "  ...........\n"
        "  g....g....g\n"
        "sides: {blue: {control: human}, red: {control: ai}}\n"
        "aggression: {max_attackers: 2, max_value: 9, recovery: 1}\n"
        "units:\n"
        "  K: {side: blue, name: Knight, hp: 99}\n"
        "  g: {side: red, name: goblin, attacks: [{name: stab, damage: 1, cooldown: 1}]}\n",
        1);
}

START_TEST(the_circle_on_screen_is_the_engines)
{
    App *app = open_circle();
    const FrayUnitId knight = unit_called(app, "K");
    int queued = 0;
    for (int round = 0; round < 4; round++) {
        end_turn(app);
        settle(app);
        const FrayView *view = match_view(&app->match);
        const FrayPressure pressure = fray_view_pressure(view, knight);
        ck_assert_int_eq(most_pressing(app->state), knight);
        ck_assert_mem_eq(&shown(app, "K")->pressure.tokens, &pressure.tokens,
                         sizeof pressure.tokens);
        ck_assert_int_eq(shown(app, "K")->pressure.ring.weight, pressure.ring.weight);
        for (FrayUnitId unit = 0; unit < app->match.encounter->unit_count; unit++) {
            const FrayStanding standing = fray_view_standing(view, unit);
            ck_assert_int_eq(condition(app->state, unit)->claim, standing.claim);
            ck_assert_int_eq(condition(app->state, unit)->place, standing.place);
            if (standing.claim == FRAY_CLAIM_QUEUED && standing.place == 2) {
                point_at(app, condition(app->state, unit)->at);
                expect_in_tip(app, "2nd in line for a token on Knight");
                queued++;
            }
        }
    }
    ck_assert_int_gt(queued, 0);
    close_game(app);
}

START_TEST(a_turn_of_circling_is_brief_on_screen_and_in_the_log)
{
    App *app = open_circle();
    end_turn(app);
    settle(app);
    const size_t lines = log_length(&app->state->scene.log);
    end_turn(app);
    int milliseconds = 0;
    int most_gliding = 0;
    for (; app->state->ui.selected == FRAY_NONE; milliseconds += 20) {
        app_update(app, 20);
        const Scene *scene = &app->state->scene;
        int gliding = 0;
        for (FrayUnitId unit = 0; unit < app->match.encounter->unit_count; unit++) {
            gliding += scene->clock < glide_end(&scene->figures[unit].glide);
        }
        most_gliding = SDL_max(most_gliding, gliding);
    }
    ck_assert_int_gt(most_gliding, 1);
    ck_assert_int_lt(milliseconds, 4000);
    /* Two blows, those who waited, and the next round's heading. */
    ck_assert_uint_eq(log_length(&app->state->scene.log), lines + 4);
    ck_assert(has_logged(app, "Six goblins circle, waiting."));
    close_game(app);
}

/* The ogre has just wound up on the hero. */
static App *open_brawl(void)
{
    App *app = open_game(
        "fray: 1\n"
        "map: |\n"
        "  ...^.....\n"
        "  ...g.....\n"
        "  #tKO.....\n"
        "  .........\n"
        "sides: {red: {control: ai}, blue: {control: human}}\n"
        "units:\n"
        "  K: {side: blue, name: Hero, hp: 30, ap: 3, armor: 1, dodge: 2, attacks: [\n"
        "      {name: bash, damage: 1, stun: 1}, {name: shove, damage: 1, push: 2, impact: 3},\n"
        "      {name: swipe, accuracy: 0}, {name: hook, range: 4, damage: 1, pull: 1}]}\n"
        "  O: {side: red, name: Ogre, hp: 20, immune: [pull],\n"
        "      attacks: [{name: maul, damage: [6, 9], windup: true}]}\n"
        "  g: {side: red, name: Goblin, move: 0}\n"
        "  t: {side: red, name: Troll, move: 0, immune: [stun]}\n",
        1);
    ck_assert(has_logged(app, "Ogre winds up Maul on Hero."));
    return app;
}

START_TEST(a_wind_up_shows_its_damage_and_what_would_break_it)
{
    App *app = open_brawl();
    const FrayUnitId ogre = unit_called(app, "O");
    const Phrase threat = windup_words(app->state, ogre);
    ck_assert_str_eq(threat.text, "Maul: 5–8");
    press(app, SDLK_3);
    point_at(app, shown(app, "O")->at);
    expect_in_tip(app, "Winding up Maul: 5–8, on Hero|Stun it, push it or step away.");
    point_at(app, (FrayTile){2, 3});
    expect_in_tip(app, "Still in reach of Ogre's Maul: 5–8");
    point_at(app, (FrayTile){1, 3});
    expect_in_tip(app, "Breaks Ogre's Maul");

    press(app, SDLK_1);
    point_at(app, shown(app, "t")->at);
    expect_in_tip(app, "Immune to stun");
    point_at(app, shown(app, "O")->at);
    expect_in_tip(app, "Stuns for 1 turn|A hit breaks its Maul");
    click_tile(app, shown(app, "O")->at);
    settle(app);
    ck_assert(has_logged(app, "Ogre is stunned.") && has_logged(app, "Ogre's Maul is broken."));
    ck_assert(shown(app, "O")->stunned == 1 && shown(app, "O")->windup.target == FRAY_NONE);
    close_game(app);
}

START_TEST(a_slide_ends_where_it_was_previewed)
{
    App *app = open_brawl();
    press(app, SDLK_2);
    point_at(app, shown(app, "t")->at);
    expect_in_tip(app, "It has no room to slide: 3 impact damage");
    click_tile(app, shown(app, "t")->at);
    settle(app);
    ck_assert(has_logged(app, "Troll takes 3 from the impact."));

    point_at(app, shown(app, "O")->at);
    expect_in_tip(app, "Pushes it 2 tiles");
    const FrayTile promised = app->state->preview->odds.slide.to;
    click_tile(app, shown(app, "O")->at);
    settle(app);
    ck_assert(fray_same_tile(shown(app, "O")->at, promised));
    ck_assert(has_logged(app, "Ogre is pushed back."));
    close_game(app);

    app = open_brawl();
    click_tile(app, (FrayTile){3, 3});
    settle(app);
    press(app, SDLK_4);
    point_at(app, shown(app, "O")->at);
    expect_in_tip(app, "Immune to pull");
    close_game(app);
}

START_TEST(a_push_into_a_pit_is_foretold)
{
    App *app = open_game("fray: 1\n"
                         "map: Kg^.h\n"
                         "units: {K: {side: blue, attacks: [{name: kick, damage: 0, push: 1}]},\n"
                         "        g: {side: red}, h: {side: red}}\n",
                         1);
    point_at(app, (FrayTile){1, 0});
    expect_in_tip(app, "Kick: G|100%|");
    expect_in_tip(app, "kills 100%|Pushes it into the pit: it dies");
    click_tile(app, (FrayTile){1, 0});
    settle(app);
    ck_assert(has_logged(app, "G falls."));
    close_game(app);
}

static App *open_standoff(void)
{
    return open_game(
        "fray: 1\n"
        "map: |\n"
        "  Ag.....x\n"
        "  ........\n"
        "sides: {blue: {control: human}, red: {control: human}}\n"
        "units:\n"
        "  A: {side: blue, name: Archer, hp: 20, ap: 4, dodge: 2, overwatch: true,\n"
        "      attacks: [{name: bow, range: 3, damage: 2}, {name: slap, accuracy: 0}]}\n"
        "  g: {side: red, name: Goblin, counter: true, attacks: [{name: stab, damage: 1}]}\n"
        "  x: {side: red, name: Sniper, overwatch: true, watching: true,\n"
        "      attacks: [{name: bolt, range: 5, damage: 4}]}\n",
        1);
}

START_TEST(reactions_are_foretold_and_a_dodge_draws_none)
{
    App *app = open_standoff();
    const Zones *zones = &app->state->preview->zones;
    press(app, SDLK_2);
    point_at(app, (FrayTile){1, 0});
    expect_in_tip(app, "It counters a miss");
    click_tile(app, (FrayTile){1, 0});
    settle(app);
    ck_assert(has_logged(app, "Goblin counters."));

    ck_assert(zones_have(zones, ZONE_WATCHED, (FrayTile){2, 0}));
    ck_assert(!zones_have(zones, ZONE_WATCHED, (FrayTile){0, 1}));
    click_button(app, DO_DODGE, 0);
    click_tile(app, (FrayTile){2, 0});
    settle(app);
    ck_assert(has_logged(app, "Archer dodges.") && shown(app, "x")->watching);

    point_at(app, (FrayTile){4, 0});
    expect_in_tip(app, "Sniper is on overwatch, and would attack");
    click_tile(app, (FrayTile){4, 0});
    settle(app);
    ck_assert(has_logged(app, "Sniper attacks from overwatch."));
    ck_assert(!zones_have(zones, ZONE_WATCHED, (FrayTile){5, 0}));
    close_game(app);
}

START_TEST(overwatch_shows_its_tiles_before_it_is_confirmed)
{
    for (int by_mouse = 0; by_mouse < 2; by_mouse++) {
        App *app = open_standoff();
        for (int presses = 1; presses <= 2; presses++) {
            by_mouse ? click_button(app, DO_OVERWATCH, 0) : press(app, SDLK_o);
            settle(app);
            ck_assert(zones_have(&app->state->preview->zones, ZONE_COVERED, (FrayTile){1, 1}));
            ck_assert(!zones_have(&app->state->preview->zones, ZONE_COVERED, (FrayTile){5, 1}));
            ck_assert_int_eq(shown(app, "A")->watching, presses == 2);
        }
        close_game(app);
    }
}

START_TEST(crowds_are_counted_in_good_english)
{
    static const char *const pairs[][2] = {
        {"Goblin archer", "goblin archers"},
        {"Wolf", "wolves"},
        {"Spearman", "spearmen"},
        {"Shaman", "shamans"},
        {"Harpy", "harpies"},
        {"Witch", "witches"},
        {"哥布林", "哥布林"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        const Phrase many = plural(pairs[i][0]);
        ck_assert_str_eq(many.text, pairs[i][1]);
    }
    const Phrase places =
        phrase("%s %s %s %s", ordinal(1).text, ordinal(4).text, ordinal(12).text, ordinal(23).text);
    ck_assert_str_eq(places.text, "1st 4th 12th 23rd");
}

RUN_TESTS(the_circle_on_screen_is_the_engines, a_turn_of_circling_is_brief_on_screen_and_in_the_log,
          a_wind_up_shows_its_damage_and_what_would_break_it, a_slide_ends_where_it_was_previewed,
          a_push_into_a_pit_is_foretold, reactions_are_foretold_and_a_dodge_draws_none,
          overwatch_shows_its_tiles_before_it_is_confirmed, crowds_are_counted_in_good_english)
