/* The text game under fog, and between two players who must not see each other's screens. */
#include "cli/shell.h"
#include "support/trials.h"

#include <stdlib.h>
#include <unistd.h>

START_TEST(the_board_shows_three_levels_and_where_a_foe_was_last_seen)
{
    const char *screen =
        play_text("fog: true\n"
                  "map: ......K.g..h\n"
                  "units: {K: {side: blue, sight: 2}, g: {side: red}, h: {side: red}}",
                  "K move 2,0\ng\nh\nunits\n");
    ASSERT_HAS(screen, "0              .  .  K  .  g\n");
    ASSERT_HAS(screen, "0  .  .  K  .  .  ,  ,  ,  g?\n");
    ASSERT_HAS(screen, "red   last seen\n");
    ASSERT_HAS(screen, "was last seen at 8,0 with 10 hp.\n");
    ASSERT_LACKS(screen, "11,0");
}

static const char rivals[] =
    "fog: true\n"
    "map: K.......k\n"
    "sides: {blue: {control: human}, red: {control: human}}\n"
    "units: {K: {side: blue, sight: 1, move: 9}, k: {side: red, sight: 2}}";

START_TEST(after_a_hand_over_the_other_turn_is_told_as_this_player_saw_it)
{
    const char *screen = play_text(rivals, "\nK move 3,0\nK move 7,0\nend\n\n");
    ASSERT_HAS(screen, "Only blue may look now");
    const char *reds = strstr(screen, "Only red may look now. Press Enter when ready.\n");
    ck_assert_ptr_nonnull(reds);
    ASSERT_HAS(reds, "K moves from 6,0 to 7,0");
    ASSERT_LACKS(reds, "3,0");
    ASSERT_HAS(reds, "Round 1, red> ");
}

START_TEST(a_script_needs_no_blank_lines_and_open_play_no_hand_over)
{
    ASSERT_HAS(play_text(rivals, "end\nconcede\n"), "blue wins");
    ASSERT_LACKS(shell(0, "fray play --text played.yaml --set fog=false <typed").out, "may look");
}

START_TEST(a_terminal_is_cleared_and_only_enter_shows_the_next_screen)
{
    static const char typed[] = "\nend\nend\nquit\n";
    put_file("rivals.yaml", rivals);
    const int terminal = open_terminal();
    ck_assert_int_eq(write(terminal, typed, sizeof typed - 1), sizeof typed - 1);
    shell(0, "TERM=xterm NO_COLOR=1 fray play --text rivals.yaml <$TERMINAL >$TERMINAL");
    const char *cleared = strstr(close_terminal(terminal), "\x1b[H\x1b[2J\x1b[3J");
    ck_assert_ptr_nonnull(cleared);
    ck_assert_str_eq(strchr(cleared, 'O'), "Only red may look now. Press Enter when ready.\r\n"
                                           "Only red may look now. Press Enter when ready.\r\n");
}

/* The player's units keep to the open columns, from which they can't see the hidden ones, though
 * one move would reach them. The map is too wide to show whole. */
enum { WIDTH = 40, HEIGHT = 7, OPEN_COLUMNS = 6, HIDDEN_FROM = 9, MOST_HIDDEN = 6 };

static void write_map(Random *random, FrayText *yaml)
{
    fray_text_append(yaml, "map: |\n");
    for (int32_t y = 0; y < HEIGHT; y++) {
        fray_text_append(yaml, "  ");
        for (int32_t x = 0; x < WIDTH; x++) {
            const bool is_open = x < OPEN_COLUMNS || x % 2 == 1;
            fray_text_printf(yaml, "%c", is_open ? '.' : "...#=~^+"[fr_random_below(random, 8)]);
        }
        fray_text_append(yaml, "\n");
    }
}

/* One to a row, and half of them just out of sight. Not even their number is the same. */
static void write_hidden_units(Random *random, FrayText *yaml)
{
    const int32_t first_row = fr_random_below(random, HEIGHT);
    for (int32_t i = fr_random_below(random, MOST_HIDDEN); i >= 0; i--) {
        const int32_t x =
            HIDDEN_FROM + 2 * fr_random_below(random, fr_random_below(random, 2) ? 2 : 15);
        fray_text_printf(yaml, "  h%d: {kind: lurker, hp: %d, at: [%d, %d]}\n", 8 + i,
                         1 + fr_random_below(random, 9), x, (first_row + i) % HEIGHT);
    }
}

static void write_typing(Random *random, FrayText *typed)
{
    static const char *const own[] = {"K", "A"};
    static const char *const anyone[] = {"K", "A", "g", "h8", "h9", "h10", "h", "H8", "lurker"};
    static const char *const requests[] = {"look ", "why ", "pressure ", "dodge ", ""};
    static const char *const plain[] = {"end",   "wait", "wait 2", "units",
                                        "board", "help", "legend"};
    for (int32_t line = 0; line < 80; line++) {
        const char *unit = own[fr_random_below(random, 2)];
        const char *other = anyone[fr_random_below(random, 9)];
        const int32_t near = fr_random_below(random, OPEN_COLUMNS);
        const int32_t far =
            fr_random_below(random, fr_random_below(random, 2) ? HIDDEN_FROM + 4 : WIDTH);
        const int32_t y = fr_random_below(random, HEIGHT);
        switch (fr_random_below(random, 10)) {
        case 0: fray_text_printf(typed, "%s move %d,%d\n", unit, near, y); break;
        case 1: fray_text_printf(typed, "%s move %d,%d?\n", unit, far, y); break;
        case 2: fray_text_printf(typed, "%s dodge %d,%d?\n", unit, far, y); break;
        case 3: fray_text_printf(typed, "party %d,%d?\n", far, y); break;
        case 4: fray_text_printf(typed, "%s attack %d,%d\n", unit, far, y); break;
        case 5: fray_text_printf(typed, "%s attack %s%s\n", unit, other, y % 2 ? "?" : ""); break;
        case 6: fray_text_printf(typed, "%s attack %s with clow\n", other, unit); break;
        case 7: fray_text_printf(typed, "%s\n", plain[fr_random_below(random, 7)]); break;
        default:
            fray_text_printf(typed, "%s%s\n", requests[fr_random_below(random, 5)], other);
            break;
        }
    }
}

/* `seed` makes the map and the typing, and `hiding` places the hidden units. Free the result. */
static char *play_with_hidden_units(uint64_t seed, uint64_t hiding, bool fog)
{
    Random random = fr_random_seeded(seed);
    FrayText yaml = {0};
    FrayText typed = {0};
    write_map(&random, &yaml);
    write_typing(&random, &typed);
    fray_text_printf(&yaml,
                     "fog: %s\nstart: %s\nsides: {blue: {control: human}, red: {control: ai}}\n"
                     "kinds:\n"
                     "  scout: {side: blue, hp: 999, sight: 3, move: 9, dodge: 7, attacks: [\n"
                     "    {name: bomb, range: 12, area: 1, damage: 1-3, accuracy: 70}]}\n"
                     "  lurker: {side: red, move: 0, sight: 1, attacks: [{name: claw}]}\n"
                     "units:\n"
                     "  K: {kind: scout, at: [5, 1]}\n"
                     "  A: {kind: scout, at: [4, 5]}\n"
                     "  g: {side: red, hp: 999, move: 0, notice: 1, at: [2, 2], attacks: [\n"
                     "    {name: sling, range: 3, damage: 1-3, accuracy: 70}]}\n",
                     fog ? "true" : "false", seed % 2 ? "explore" : "combat");
    random = fr_random_seeded(hiding);
    write_hidden_units(&random, &yaml);
    char *screen = strdup(play_text(yaml.data, typed.data));
    fray_text_free(&yaml);
    fray_text_free(&typed);
    return screen;
}

static void assert_same_lines(int32_t seed, const char *a, const char *b)
{
    size_t line = 0;
    for (size_t i = 0; a[i] || b[i]; i++) {
        REQUIRE(a[i] == b[i], "seed %d:\n%.300s\n-- but also --\n%.300s", seed, a + line, b + line);
        line = a[i] == '\n' ? i + 1 : line;
    }
}

static void shows_nothing_hidden(Trial *trial)
{
    const uint64_t seed = (uint64_t)trial->seed;
    char *first = play_with_hidden_units(seed, 2 * seed, true);
    char *second = play_with_hidden_units(seed, 2 * seed + 1, true);
    assert_same_lines(trial->seed, first, second);
    free(first);
    free(second);
}

START_TEST(no_line_depends_on_where_hidden_units_are)
{
    run_trials(40, shows_nothing_hidden);

    char *first = play_with_hidden_units(1, 2, false);
    char *second = play_with_hidden_units(1, 3, false);
    ck_assert_msg(strcmp(first, second) != 0, "even without fog the battles look alike");
    free(first);
    free(second);
}

RUN_TESTS(the_board_shows_three_levels_and_where_a_foe_was_last_seen,
          after_a_hand_over_the_other_turn_is_told_as_this_player_saw_it,
          a_script_needs_no_blank_lines_and_open_play_no_hand_over,
          a_terminal_is_cleared_and_only_enter_shows_the_next_screen,
          no_line_depends_on_where_hidden_units_are)
