/* The text game in a crowd: reactions, wind-ups, and the pressure on a unit. */
#include "cli/shell.h"

#define HERO                                                                                       \
    "H: {side: blue, hp: 90, dodge: 2, overwatch: true, attacks: ["                                \
    "  {name: cut, damage: 1, accuracy: 50}, {name: bash, damage: 0, stun: 2},"                    \
    "  {name: shove, damage: 1, push: 2, impact: 3}, {name: hook, range: 4, damage: 1, pull: 3}]}"

START_TEST(previews_show_slides_stuns_and_counters)
{
    const char *screen =
        play_text("map: ['.^....', '.a....', '.Hb#..', '.c^...', '...d..']\n"
                  "units: {" HERO ", a: {side: red}, b: {side: red},\n"
                  "  c: {side: red, counter: true, immune: [push], attacks: [{name: x}]},\n"
                  "  d: {side: red}}",
                  "H attack a with shove?\nH attack b with shove?\n"
                  "H attack c with shove?\nH attack d with hook?\n"
                  "H attack a with bash?\nH attack c with cut?\n");
    ASSERT_HAS(screen, "100%  pushes to 1,0 where it FALLS\n");
    ASSERT_HAS(screen, "0%    3 more on impact\n");
    ASSERT_HAS(screen, "0%    immune\n");
    ASSERT_HAS(screen, "100%  pulls to 2,3 where it FALLS\n");
    ASSERT_HAS(screen, "0%    stuns for 2 turns\n");
    ASSERT_HAS(screen, "a miss is countered\n");
    ASSERT_LACKS(screen, "WASTED");
}

START_TEST(a_wind_up_is_announced_with_what_would_break_it)
{
    const char *screen = play_text(
        "map: ['..HO..', '......']\n"
        "units: {" HERO ", O: {side: red, attacks: [{name: maul, damage: 7-9, windup: true}]}}",
        "end\nH move 2,1?\nH dodge 0,0?\nH attack O with bash?\nH attack O with bash\n");
    ASSERT_HAS(screen, "red   WINDING UP\n");
    ASSERT_HAS(screen, "! O is winding up maul on H: 100% for 7-9 as its next turn starts.\n");
    ASSERT_HAS(screen, "at 2,1 (@) with 1 ap left.\nO's maul would STILL LAND.\n");
    ASSERT_HAS(screen, "at 0,0 (@) with 1 ap left.\nO's maul would break.\n");
    ASSERT_HAS(screen, "stuns for 2 turns, breaks its wind-up\n");
    ASSERT_HAS(screen, "red   stunned 2\n");
}

START_TEST(overwatch_shows_in_the_roster_and_on_a_path_but_not_on_a_dodge)
{
    const char *yaml = "map: H.....a\n"
                       "units: {" HERO ", a: {side: red, move: 0, overwatch: true,\n"
                       "                      attacks: [{name: bow, range: 4}]}}";
    const char *screen = play_text(yaml, "H overwatch?\nH overwatch\nend\nH move 3,0?\n");
    ASSERT_HAS(screen, "H would spend its 2 ap on one shot");
    ASSERT_HAS(screen, "0   on overwatch  |");
    ASSERT_HAS(screen, "a is on OVERWATCH, and would shoot at 2,0.\n");

    screen = play_text(yaml, "end\nH dodge 2,0?\ndodge H\ndodge a\nH dodge 4,0\n");
    ASSERT_LACKS(screen, "OVERWATCH");
    ASSERT_HAS(screen, "0  H  *  *  .  .  .  a\nH can dodge to any *");
    ASSERT_HAS(screen, "a can't dodge.\n");
    ASSERT_HAS(screen, "(the walk is 4 tiles, and H dodges 2)");
}

#define MOB                                                                                        \
    "map: ['g.....g', '.......', '.......', '...H...', '.......', '.......', 'g.....g']\n"         \
    "units: {" HERO ", g: {side: red, weight: 2, attacks: [{name: stab, value: 3}]}}\n"

START_TEST(the_pressure_is_summed_up_and_token_traffic_is_left_out)
{
    const char *screen = play_text(MOB "aggression: {max_attackers: 1, max_value: 10, recovery: 1}",
                                   "end\npressure H\n");
    ASSERT_HAS(screen, "g2, g3, g4 circle, waiting\n");
    ASSERT_HAS(screen, "On H: attackers 1/1 g2; value 3 held + 2 cooling of 10; queue g3 g4");
    ASSERT_HAS(screen, "token on H\n");
    ASSERT_HAS(screen, "queued 2 for H\n");
    ASSERT_HAS(screen, "slots are free (*)");
    ASSERT_LACKS(screen, "denied");
}

START_TEST(with_aggression_off_there_is_no_pressure_to_show)
{
    const char *screen = play_text(MOB "aggression: off", "end\npressure H\n");
    ASSERT_HAS(screen, "Nothing limits how many may attack H.\n");
    ASSERT_LACKS(screen, "On H");
}

START_TEST(a_unit_is_described_with_its_traits)
{
    const char *screen = shell(0, "printf 'H\\nO\\nC\\n' | fray play --text last-stand").out;
    ASSERT_HAS(screen, "push 2, impact 3, cooldown 2\n");
    ASSERT_HAS(screen, "dodge 2, counters a miss\n");
    ASSERT_HAS(screen, "can't be stunned, rests 1 after attacking\n");
    ASSERT_HAS(screen, "allies within 4 rest 1 less\n");
}

RUN_TESTS(previews_show_slides_stuns_and_counters, a_wind_up_is_announced_with_what_would_break_it,
          overwatch_shows_in_the_roster_and_on_a_path_but_not_on_a_dodge,
          the_pressure_is_summed_up_and_token_traffic_is_left_out,
          with_aggression_off_there_is_no_pressure_to_show, a_unit_is_described_with_its_traits)
