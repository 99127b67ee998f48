/* Scripted encounters on screen: briefings, dialogue, triggers' changes, objectives and endings. */
#include "app/flow.h"
#include "game/player.h"
#include "gfx/prose.h"
#include "scene/goals.h"
#include "scene/story.h"

#include <string.h>

static const FrayTile lever = {1, 0};

/* K stands beside the lever, and B beyond a wall. */
static App *open_story(const char *more)
{
    FrayText yaml = {0};
    fray_text_printf(
        &yaml,
        "fray: 1\n"
        "map: |\n"
        "  K...#..B\n"
        "  V...#...\n"
        "zones: {lever: [1, 0, 1, 1], wall: [4, 0, 1, 2], far_end: [3, 0, 1, 2]}\n"
        "sides: {blue: {control: human}, red: {control: ai}}\n"
        "units:\n"
        "  K: {side: blue, name: Knight, attacks: [{name: bow, range: 9, damage: 1}]}\n"
        "  V: {side: blue, name: Squire, hp: 3}\n"
        "  B: {side: red, name: Boss, hp: 20, move: 0}\n"
        "%s\n",
        more);
    App *app = open_game(yaml.data, 1);
    fray_text_free(&yaml);
    return app;
}

static App *open_lever(const char *top, const char *actions)
{
    FrayText more = {0};
    fray_text_printf(&more, "%s\ntriggers: [{when: {entered: {zone: lever}}, do: [%s]}]", top,
                     actions);
    App *app = open_story(more.data);
    fray_text_free(&more);
    return app;
}

static App *pull_lever(const char *top, const char *actions)
{
    App *app = open_lever(top, actions);
    read_on(app);
    click_tile(app, lever);
    settle(app);
    return app;
}

static void expect_speech(const App *app, const char *words)
{
    ck_assert_ptr_nonnull(app->state->scene.speech.text);
    const Phrase passage = speech_passage(&app->state->scene.speech);
    ck_assert_str_eq(passage.text, words);
}

static void expect_ending(App *app, const char *words)
{
    read_on(app);
    ck_assert_int_eq(app->state->ui.dialog, DIALOG_RESULT);
    const Phrase ending = ending_words(&app->state->scene);
    ck_assert_str_eq(ending.text, words);
    close_game(app);
}

START_TEST(the_briefing_holds_the_battle_and_can_be_opened_again)
{
    App *app = open_story("briefing: Hold on.\nstart: explore");
    ck_assert_int_eq(app->state->ui.dialog, DIALOG_BRIEFING);
    app_update(app, 1000);
    ck_assert(flow_is_idle(app->state));
    ck_assert_int_eq(fray_view_status(match_view(&app->match)).tick, 0);
    click_button(app, DO_CONFIRM, 0);
    app_update(app, 1000);
    ck_assert_int_gt(fray_view_status(match_view(&app->match)).tick, 0);
    click_button(app, DO_BRIEF, 0);
    ck_assert_int_eq(app->state->ui.dialog, DIALOG_BRIEFING);
    close_game(app);
}

START_TEST(dialogue_waits_for_the_reader_in_turns_and_in_real_time)
{
    for (int exploring = 0; exploring <= 1; exploring++) {
        App *app = pull_lever(exploring ? "start: explore" : "",
                              "{say: {unit: B, text: Halt.}}, {say: A hush.}, {remove: V}");
        const uint64_t battle = fray_battle_hash(app->match.battle);
        expect_speech(app, "Halt.");
        app_update(app, 60000);
        press(app, SDLK_h);
        ck_assert(flow_is_idle(app->state));
        ck_assert_uint_eq(fray_battle_hash(app->match.battle), battle);
        click_tile(app, (FrayTile){2, 0});
        press(app, SDLK_RETURN); /* too hasty to have read it */
        expect_speech(app, "A hush.");
        ck_assert_int_eq(shown(app, "V")->presence, FRAY_SEEN);
        read_on(app);
        ck_assert_int_eq(shown(app, "V")->presence, FRAY_UNKNOWN);
        close_game(app);
    }
}

START_TEST(skipping_ends_one_conversation_and_leaves_it_in_the_log)
{
    App *app = open_story(
        "triggers:\n"
        "  - {when: {battle_started: {}}, do: [{say: One.}, {say: {unit: K, text: Two.}}]}\n"
        "  - {when: {turn_started: {side: red}}, do: [{say: Three.}]}");
    expect_speech(app, "One.");
    press(app, SDLK_ESCAPE);
    settle(app);
    ck_assert(!is_reading(app->state));
    expect_logged(app, "Knight: “Two.”");
    end_turn(app);
    press(app, SDLK_SPACE);
    settle(app);
    expect_speech(app, "Three.");
    close_game(app);
}

START_TEST(long_prose_is_cut_between_sentences_and_loses_nothing)
{
    const char *text = "One two\nthree. Four five six.\nNext\n\nNext:\n- a\n- b\nééééééééééééé\n";
    static const char *const passages[] = {
        "One two three.", "Four five six.", "Next", "Next:", "- a", "- b éééééééé", "ééééé"};
    for (size_t i = 0; i < COUNT_OF(passages); i++) {
        const Phrase passage = take_passage(&text, 20);
        ck_assert_str_eq(passage.text, passages[i]);
    }
    ck_assert_str_eq(text, "");
}

START_TEST(the_log_tells_what_triggers_do)
{
    App *app = pull_lever("", "{spawn: {id: imp, name: Imp, side: red, at: [6, 1], count: 3}},"
                              "{terrain: {at: wall, to: .}}, {remove: V},"
                              "{terrain: {at: [2, 1], to: \"~\"}},"
                              "{set: {units.B.name: Lich, units.B.armor: 5, units.B.side: blue,"
                              " units.B.attacks: [{name: frost_bolt}]}}");
    static const char *const lines[] = {
        "Three imps arrive.",     "Two tiles turn to floor.",
        "Squire leaves.",         "The floor at 2, 1 turns to water.",
        "Boss becomes Lich.",     "Lich goes over to Blue.",
        "Lich gains Frost bolt.", "Lich now has armour 5.",
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        expect_logged(app, lines[i]);
    }
    close_game(app);
}

START_TEST(a_triggers_damage_is_not_put_down_to_the_last_attacker)
{
    App *app = open_story("fog: true\n"
                          "triggers:\n"
                          "  - {when: {battle_started: {}}, do: [{terrain: {at: wall, to: .}}]}\n"
                          "  - {when: {damaged: {}}, do: [{damage: {unit: B, amount: 4}}]}");
    click_tile(app, shown(app, "B")->at);
    settle(app);
    expect_logged(app, "Knight hits Boss for 1.");
    expect_logged(app, "Boss takes 4.");
    close_game(app);
}

START_TEST(reserves_and_locked_attacks_change_no_pixel)
{
    static const char *const actions[] = {
        "{say: Hm.}",
        "{spawn: {id: twin, name: Boss, side: red, at: [6, 1]}},"
        "{set: {units.K.attacks: [{name: nova, range: 30, heal: 3}], units.V.attacks: "
        "[{directional: true, name: "
        "a}]}}",
    };
    uint64_t pictures[2] = {0};
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        App *app = open_lever("", actions[i]);
        static const SDL_Keycode keys[] = {SDLK_2,   SDLK_a, SDLK_a, SDLK_t,
                                           SDLK_TAB, SDLK_1, SDLK_F1};
        for (size_t k = 0; k < COUNT_OF(keys); k++) {
            press(app, keys[k]);
            pictures[i] = pictures[i] * 31 + picture(app);
        }
        close_game(app);
    }
    ck_assert_uint_eq(pictures[0], pictures[1]);
}

START_TEST(a_change_out_of_sight_changes_no_pixel)
{
    static const char *const actions[] = {
        "{set: {units.B.notice: 1}}",
        "{set: {units.B.name: Lich, units.B.sprite: ogre}},"
        "{spawn: {id: imp, side: red, at: [6, 1]}}",
    };
    uint64_t pictures[2] = {0};
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        App *app =
            pull_lever("fog: true", phrase("%s, {say: {unit: B, text: Ha.}}", actions[i]).text);
        pictures[i] = picture(app);
        read_on(app);
        press(app, SDLK_ESCAPE);
        pictures[i] += picture(app);
        close_game(app);
    }
    ck_assert_uint_eq(pictures[0], pictures[1]);
}

START_TEST(a_new_attack_takes_the_first_key)
{
    App *app = pull_lever("", "{set: {units.K.attacks: [{name: nova}]}}");
    ck_assert_ptr_null(find_button(app, DO_CHOOSE_ATTACK, 1));
    press(app, SDLK_1);
    ck_assert_int_eq(app->state->ui.attack,
                     fray_find_attack(unit_def(app->state, unit_called(app, "K")), "nova"));
    close_game(app);
}

START_TEST(objectives_show_their_progress_and_explain_a_win)
{
    App *app = open_story("objectives: {blue: [{survive: 2}, {reach: far_end}]}");
    read_on(app);
    click_tile(app, (FrayTile){3, 0});
    settle(app);
    expect_logged(
        app, phrase("Blue meets an objective: %s", goal_words(&app->state->cast, 1).text).text);
    ck_assert_ptr_nonnull(strstr(goal_words(&app->state->cast, 1).text, "far end"));
    end_turn(app);
    settle(app);
    const Phrase count = goal_count(&app->state->scene, 0);
    ck_assert_str_eq(count.text, "1 / 2");
    end_turn(app);
    expect_ending(app, "Blue met every objective.");
}

START_TEST(every_ending_has_its_reason)
{
    expect_ending(
        pull_lever("objectives: {blue: [{protect: V}]}", "{damage: {unit: V, amount: 9}}"),
        "Blue had to protect Squire, who has fallen.");
    expect_ending(pull_lever("", "{damage: {unit: B, amount: 99}}"),
                  "Red has nobody left standing.");
    expect_ending(pull_lever("", "{say: {unit: B, text: I yield.}}, {win: blue}"),
                  "Boss: “I yield.”");
    expect_ending(pull_lever("", "{say: The roof falls in.}, {lose: blue}"), "The roof falls in.");
    App *app = open_story("");
    press(app, SDLK_c);
    press(app, SDLK_RETURN);
    expect_ending(app, "Blue conceded.");
}

START_TEST(a_runaway_is_an_error_with_nothing_to_sit_through)
{
    App *app = open_story("triggers:\n"
                          "  - {when: {entered: {zone: lever}}, do: [{say: Hello.}]}\n"
                          "  - {name: echo, when: {said: {}}, repeat: true, do: [{say: Hello.}]}");
    click_tile(app, lever);
    app_update(app, 16);
    ck_assert_int_eq(app->state->ui.dialog, DIALOG_RESULT);
    ck_assert_ptr_nonnull(strstr(app->match.runaway.items[0].message, "echo"));
    press(app, SDLK_RETURN);
    ck_assert_int_eq(app->state->ui.dialog, DIALOG_RESULT);
    press(app, SDLK_r);
    ck_assert_uint_eq(app->match.runaway.errors, 0);
    close_game(app);
}

RUN_TESTS(the_briefing_holds_the_battle_and_can_be_opened_again,
          dialogue_waits_for_the_reader_in_turns_and_in_real_time,
          skipping_ends_one_conversation_and_leaves_it_in_the_log,
          long_prose_is_cut_between_sentences_and_loses_nothing, the_log_tells_what_triggers_do,
          a_triggers_damage_is_not_put_down_to_the_last_attacker,
          reserves_and_locked_attacks_change_no_pixel, a_change_out_of_sight_changes_no_pixel,
          a_new_attack_takes_the_first_key, objectives_show_their_progress_and_explain_a_win,
          every_ending_has_its_reason, a_runaway_is_an_error_with_nothing_to_sit_through)
