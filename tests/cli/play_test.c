/* `fray play`: the text game, and the hand-over to fray-game. */
#include "cli/shell.h"

#include <stdlib.h>
#include <unistd.h>

static const char *play_duel(const char *typed)
{
    put_duel();
    put_file("typed", typed);
    const Outcome game = shell(0, "fray play duel.yaml --text --seed 5 <typed");
    ck_assert_str_eq(game.err, "");
    return game.out;
}

START_TEST(the_game_opens_with_the_seed_board_and_units)
{
    const char *screen = play_duel("");
    ASSERT_HAS(screen, "Duel (seed 5)\n");
    ASSERT_HAS(screen, "   0  1  2  3  4  5  6  7  8\n"
                       "0  K  .  .  .  .  .  .  =  g\n"
                       "1  C ### .  .  .  .  .  .  .\n");
    ASSERT_HAS(screen, "10/10  0,0  2");
    ASSERT_HAS(screen, "Round 1, blue> \n");
    ASSERT_LACKS(screen, "\x1b");
}

START_TEST(a_battle_against_the_ai_is_played_to_its_end)
{
    const char *screen = play_duel("K move 4,0\nend\nK attack g\nK attack g with long sword\n");
    ASSERT_HAS(screen, "red's turn\n  g moves from 8,0 to 5,1");
    ASSERT_HAS(screen, "(100%): hit; g loses 4 hp, 3 left\n");
    ASSERT_HAS(screen, "g dies\nBattle ends in round 2: blue wins\n");
}

START_TEST(hot_seat_asks_each_side_in_turn)
{
    const char *screen =
        shell(0, "printf 'end\\nK hold\\nk hold\\nconcede\\n' | fray play --text crossroads").out;
    ASSERT_HAS(screen, "Round 1, red> K hold\nRefused: it is not that unit's turn (it is red's).");
    ASSERT_HAS(screen, "red concedes\nBattle ends in round 1: blue wins");
}

START_TEST(mistakes_are_explained_and_play_goes_on)
{
    const char *screen = play_duel("K move 1,1\nK atack g\nhlep\nlook\n\nK hold\nC hold\n");
    ASSERT_HAS(screen, "Refused: that tile can't be walked on (wall).");
    ASSERT_HAS(screen, "did you mean 'attack'?");
    ASSERT_HAS(screen, "did you mean 'help'?");
    ASSERT_HAS(screen, "'look' needs a unit's id");
    ASSERT_HAS(screen, "No action points are left");
}

START_TEST(a_wrong_target_is_explained_from_the_battle_as_it_stands)
{
    const char *screen = play_duel("K move 4,0\nend\nK attack 5,1\nK attack 8,0\nK attack K\n");
    ASSERT_HAS(screen, "not a tile: the one at 5,1 is g\n");
    ASSERT_HAS(screen, "not a tile: write the target's id\n");
    ASSERT_HAS(screen, "Refused: a unit can't attack itself.");
}

START_TEST(allies_and_wasted_orders_are_pointed_out)
{
    put_file("team.yaml",
             "{fray: 1, map: gCF, sides: {blue: {team: x}, green: {team: x}, red: {}}, units: {"
             "  C: {side: blue, attacks: [{name: pat, damage: 0}, {name: mend, heal: 2}]},"
             "  F: {side: green}, g: {side: red}}}");
    put_file("typed", "C heal F?\nC attack g?\nC attack g\nC heal F\n");
    const char *screen = shell(0, "fray play team.yaml --text <typed").out;
    ASSERT_HAS(screen, ", ally of blue)");
    ASSERT_HAS(screen, "green (ally)\n");
    ASSERT_HAS(screen, "WASTED: it would heal nothing\n");
    ASSERT_HAS(screen, "WASTED: it would do no damage\n");
    ASSERT_HAS(screen, "(100%): hit, but no damage\n");
    ASSERT_HAS(screen, "it works; F gains 0 hp");
}

START_TEST(previews_show_what_would_happen_and_change_nothing)
{
    const char *screen = play_duel("K\nC move 1,0?\n? K move 3,0\nK attack g ?\nunits\n");
    ASSERT_HAS(screen, "0  K  *  *  *  *  .  .  =  g\n");
    ASSERT_HAS(screen, "sling  70% (accuracy 90 - cover 20)");
    ASSERT_HAS(screen, "0  K  *  *  @  .");
    ASSERT_HAS(screen, "It would be refused: out of range");
    ASSERT_LACKS(screen, "moves from");
    ASSERT_HAS(screen, "10/10  0,0  blue  2");
}

START_TEST(requests_are_answered_until_quit)
{
    const char *screen = play_duel("HELP\nlegend\nwhy g\nquit\nK move 1,0\n");
    ASSERT_HAS(screen, "end your turn");
    ASSERT_HAS(screen, "blocks walking, cover 20");
    ASSERT_HAS(screen, "Order:   g move");
    ASSERT_LACKS(screen, "moves from");
}

START_TEST(a_roster_too_wide_for_two_columns_gets_one)
{
    const char *screen = play_text(
        "map: Kg\n"
        "units: {K: {side: blue, name: Sir Reginald of the Unending Name and Third of His Line},\n"
        "        g: {side: red, name: The goblin who would not be outdone}}",
        "");
    ASSERT_HAS(screen, "10/10  0,0  2\n   others");
}

START_TEST(a_battle_with_no_human_plays_itself)
{
    ASSERT_HAS(shell(0, "fray play --text --set sides.blue.control=ai").out, "Battle ends");
}

START_TEST(a_stray_control_key_does_not_end_the_game)
{
    static const char typed[] = "\0\n\x1b[A\nconcede\n";
    const int terminal = open_terminal();
    ck_assert_int_eq(write(terminal, typed, sizeof typed - 1), sizeof typed - 1);
    ASSERT_HAS(shell(0, "fray play --text <$TERMINAL").out, "red wins");
    close(terminal);
}

static bool is_colored_on_a_terminal(const char *environment)
{
    const int terminal = open_terminal();
    setenv("SETTINGS", environment, 1);
    shell(0, "env $SETTINGS fray play --text duel.yaml >$TERMINAL");
    const char *shown = close_terminal(terminal);
    ASSERT_HAS(shown, "Round 1");
    return strchr(shown, '\x1b') != NULL;
}

START_TEST(a_terminal_gets_color_unless_it_declines)
{
    put_duel();
    ck_assert(is_colored_on_a_terminal("TERM=xterm"));
    ck_assert(!is_colored_on_a_terminal("TERM=xterm NO_COLOR=1"));
    ck_assert(!is_colored_on_a_terminal("TERM=dumb"));
}

START_TEST(with_no_display_the_default_encounter_plays_in_text)
{
    const Outcome game = shell(0, "fray play");
    ck_assert_str_eq(game.err, "fray: there is no display; playing in text\n");
    ASSERT_HAS(game.out, "Toll gate (seed ");
}

/* Copies `fray` away from the real game, and puts a script in the game's place in `folder`. */
static void mock_game(const char *folder, const char *script)
{
    put_file("script", script);
    setenv("FOLDER", folder, 1);
    shell(0, "mkdir -p bin \"$FOLDER\" && cp \"$FRAY_BIN/fray\" bin/ &&"
             "{ echo '#!/bin/sh'; cat script; } >\"$FOLDER/fray-game\" &&"
             "chmod +x \"$FOLDER/fray-game\"");
}

START_TEST(the_game_beside_fray_gets_the_arguments)
{
    mock_game("path", "echo the wrong one");
    mock_game("bin", "printf '<%s>' \"$@\"");
    const Outcome game =
        shell(0, "PATH=path DISPLAY=mock bin/fray play 'my map.yaml' --set a=1 --seed 4 --set b=2");
    ck_assert_str_eq(game.out, "<--seed><4><--set><a=1><--set><b=2><my map.yaml>");
}

START_TEST(rendering_is_handed_over_with_no_display)
{
    ASSERT_HAS(shell(2, "fray render toll-gate").err, "-o board.png");
    ASSERT_HAS(shell(2, "fray render toll-gate -o a.yaml").err, "must end in .png");
    mock_game("path", "printf '<%s>' \"$@\"");
    ASSERT_HAS(shell(2, "PATH=nowhere bin/fray render a -o a.png").err, "fray-game is not beside");
    ck_assert_str_eq(shell(0, "PATH=path bin/fray render a -o 'a b.png' --tile 9 --set c=1").out,
                     "<--render><a b.png><--tile><9><--set><c=1><a>");
}

START_TEST(the_game_is_also_looked_for_on_the_path)
{
    mock_game("path", "echo found; exit 2");
    ck_assert_str_eq(shell(2, "PATH=path WAYLAND_DISPLAY=mock bin/fray play").out, "found\n");

    const Outcome missing = shell(0, "PATH=nowhere DISPLAY=mock bin/fray play");
    ASSERT_HAS(missing.err, "fray-game is not beside fray or on PATH; playing in text");
    ASSERT_HAS(missing.out, "Toll gate");
}

START_TEST(a_display_that_will_not_open_falls_back_to_text)
{
    mock_game("bin", "exit 3");
    const Outcome game = shell(0, "echo concede | DISPLAY=mock bin/fray play");
    ASSERT_HAS(game.err, "no display could be opened; playing in text");
    ASSERT_HAS(game.out, "red wins");
}

START_TEST(stopping_fray_stops_the_game)
{
    mock_game("bin", "echo >started; exec sleep 100");
    const Outcome game =
        shell(2, "mkfifo started; DISPLAY=mock bin/fray play & cat started; kill $!; wait $!");
    ASSERT_HAS(game.err, "fray-game stopped: Terminated");
}

START_TEST(a_small_terminal_keeps_the_board_in_sight_and_words_whole)
{
    const int terminal = open_terminal();
    shell(0, "stty rows 24 cols 60 <$TERMINAL\n"
             "echo 'H move 8,4?' | NO_COLOR=1 fray play --text last-stand --seed 1 >$TERMINAL");
    const char *screen = close_terminal(terminal);
    ck_assert(strstr(screen, "Goblin captain") < strstr(screen, "#####"));
    for (const char *line = screen; *line; line += strspn(line, "\r\n")) {
        const size_t length = strcspn(line, "\r\n");
        ck_assert_msg(length <= 60, "%.100s", line);
        line += length;
    }
}

RUN_TESTS(a_small_terminal_keeps_the_board_in_sight_and_words_whole,
          rendering_is_handed_over_with_no_display, a_stray_control_key_does_not_end_the_game,
          the_game_opens_with_the_seed_board_and_units,
          a_battle_against_the_ai_is_played_to_its_end, hot_seat_asks_each_side_in_turn,
          mistakes_are_explained_and_play_goes_on,
          a_wrong_target_is_explained_from_the_battle_as_it_stands,
          allies_and_wasted_orders_are_pointed_out,
          previews_show_what_would_happen_and_change_nothing, requests_are_answered_until_quit,
          a_roster_too_wide_for_two_columns_gets_one, a_battle_with_no_human_plays_itself,
          a_terminal_gets_color_unless_it_declines,
          with_no_display_the_default_encounter_plays_in_text,
          the_game_beside_fray_gets_the_arguments, the_game_is_also_looked_for_on_the_path,
          a_display_that_will_not_open_falls_back_to_text, stopping_fray_stops_the_game)
