/* Scripted encounters in the text game, and in the other commands. */
#include "cli/shell.h"

#include <stdlib.h>

#define UNITS                                                                                      \
    "units: {K: {side: blue, move: 9, attacks: [{name: cut, damage: 1, range: 9}]},\n"             \
    "        g: {side: red, name: Ghoul, move: 0, attacks: [{name: claw}]}}\n"

START_TEST(objectives_show_their_zones_their_progress_and_the_win)
{
    const char *screen = play_text(
        "map: K....g\n" UNITS "description: Spoilers.\nbriefing: \"First.\\n\\nSecond.\\e[2J\"\n"
        "zones: {hill: [1, 0, 2, 1], well: [3, 0, 1, 1]}\n"
        "objectives: {blue: [{hold: {zone: hill, rounds: 2}}, {reach: well, text: Drink}]}",
        "K move 3,0\nK move 1,0\nend\nobjectives\nend\n");
    ASSERT_HAS(screen, "First.\n\nSecond. [2J\n");
    ASSERT_LACKS(screen, "Spoilers");
    ASSERT_HAS(screen, "any unit must stand on 3,0\n");
    ASSERT_HAS(screen, "0  K [.][.][.] .  g\n");
    ASSERT_HAS(screen, "0  . [K][.] .  .  g\n");
    ASSERT_HAS(screen, "Objectives: Hold hill for 2 rounds (1/2); Drink (done)\n");
    ASSERT_HAS(strstr(screen, "blue> objectives"), "on 1,0 - 2,0\n");
    ASSERT_HAS(screen, "blue wins\nblue met all of its objectives.\n");
}

START_TEST(a_loss_names_the_objective_that_failed)
{
    const char *screen = play_text("map: K.Vg\n"
                                   "units: {K: {side: blue}, V: {side: blue, hp: 1},\n"
                                   "        g: {side: red, attacks: [{name: claw}]}}\n"
                                   "objectives: {blue: [{protect: V}]}",
                                   "end\n");
    ASSERT_HAS(screen, "red wins\nblue failed an objective: Protect V\n");
}

static const char surprises[] =
    "map: [K...:g, ......]\n" UNITS "zones: {trap: [0, 1, 3, 1]}\n"
    "terrain: {':': {name: mud, cost: 3}, '%': {name: lava, like: pit}}\n"
    "triggers:\n"
    "- name: spoiler\n"
    "  when: attacked\n"
    "  do:\n"
    "  - damage: {unit: K, amount: 2}\n"
    "  - say: {unit: g, text: Ow.}\n"
    "  - set: {units.g.armor: 3, units.g.attacks: [{name: venom, directional: true}]}\n"
    "  - set: {units.K.goal: trap}\n"
    "  - spawn: {id: imp, side: red, at: [3, 1]}\n"
    "  - terrain: {at: trap, to: '%'}\n"
    "- {when: {turn_ended: {side: blue}}, do: [remove: imp, set: {units.g.side: blue}]}\n";

START_TEST(what_a_trigger_does_is_told_as_what_is_different)
{
    const char *screen = play_text(surprises, "K attack g\nlegend\ng\nend\n");
    ASSERT_HAS(screen, "Terrain:\n  :  mud  walking costs 3\n");
    ASSERT_HAS(screen, "g loses 1 hp, 9 left\n"
                       "  K loses 2 hp, 8 left\n"
                       "  >> Ghoul: Ow.\n"
                       "  g changes: armor 3 (was 0), loses claw, gains venom\n"
                       "  imp arrives at 3,1 for red, with 10 hp\n"
                       "  3 tiles, from 0,1 to 2,1, become lava (%)\n");
    ASSERT_HAS(screen, "lava         blocks walking, kills whoever is forced onto it\n");
    ASSERT_LACKS(strstr(screen, "blue> g"), "claw");
    ASSERT_HAS(screen, "  imp leaves the battle\n  g changes: joins blue\n");
    ASSERT_LACKS(screen, "spoiler");
}

START_TEST(nothing_shows_what_triggers_have_in_store)
{
    static const char typed[] = "g\nunits\nlegend\nhelp\nwhy g\nwhy K\nimp\nimq\nK attack imp\n"
                                "g attack K with venom\ng attack K with venon?\ng venom K\n"
                                "g attack K stronk\nK move 1,1\nobjectives\n";
    char *scripted = strdup(play_text(surprises, typed));
    const char *plain =
        play_text("map: [K...:g, ......]\n" UNITS "terrain: {':': {name: mud, cost: 3}}", typed);
    ck_assert_msg(strcmp(scripted, plain) == 0, "%.3500s", strstr(scripted, "blue> imp"));
    free(scripted);
}

START_TEST(under_fog_only_speech_comes_out_of_the_dark)
{
    const char *screen = play_text(
        "fog: true\nmap: K.........gh\n"
        "units: {K: {side: blue, sight: 2}, g: {side: red, name: Voice}, h: {side: red}}\n"
        "objectives: {blue: [{defeat: g, text: Silence it}]}\n"
        "triggers: [{when: moved, do: [say: {unit: g, text: Boo.}, set: {units.g.armor: 7},\n"
        "  spawn: {id: imp, side: red, at: [9, 0]}, damage: {unit: g, amount: 3}, remove: h]}]",
        "K move 1,0\nunits\n");
    ASSERT_HAS(screen, "Silence it  that unit must fall\n");
    ASSERT_HAS(screen, "  K moves from 0,0 to 1,0\n  >> Voice: Boo.\nRound 1");
    ASSERT_LACKS(screen, "imp");
}

START_TEST(a_foe_that_changes_unseen_is_remembered_as_it_was)
{
    const char *screen = play_text(
        "fog: true\nmap: ....K.g\nzones: {west: [0, 0, 1, 1]}\n"
        "units: {K: {side: blue, sight: 2}, g: {side: red, name: Miller, attacks: [{name: "
        "fork}]}}\n"
        "triggers: [{when: {entered: {zone: west}},\n"
        "            do: [set: {units.g.name: Werewolf, units.g.attacks: [{name: fangs}]}]}]",
        "K move 0,0\nunits\ng\ng attack K with x\n");
    ASSERT_HAS(screen, "g (Miller) was last seen");
    ASSERT_LACKS(screen, "Werewolf");
    ASSERT_LACKS(screen, "fangs");
}

START_TEST(speech_interrupts_a_walk)
{
    const char *screen =
        play_text("start: explore\nmap: K........#g\n" UNITS "zones: {sign: [3, 0, 1, 1]}\n"
                  "triggers: [{when: {entered: {zone: sign}}, do: [say: Turn back.]}]",
                  "go 8,0\n");
    ASSERT_HAS(screen, ">> Turn back.");
    ASSERT_HAS(screen, "3,0  2   walking to 8,0");
}

#define ECHO "{name: echo, when: said, repeat: true, do: [say: again]}"

START_TEST(every_command_reports_an_endless_cascade)
{
    static const char *const commands[] = {"fray run a.yaml >/dev/null", "fray sim a.yaml",
                                           "fray explain a.yaml g", "fray play --text a.yaml"};
    put_file("a.yaml", "map: K.g\n" UNITS "triggers:\n"
                       "- {when: battle_started, do: [say: go]}\n- " ECHO);
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        const Outcome outcome = shell(2, commands[i]);
        ASSERT_HAS(outcome.err, "a.yaml:6:");
        ASSERT_HAS(outcome.err, "endless cascade in round 1: trigger 'echo'");
        ASSERT_LACKS(outcome.out, "again");
    }
}

START_TEST(a_simulation_names_the_first_seed_that_runs_away)
{
    put_file("a.yaml", "map: Kg\n"
                       "units: {K: {side: blue, attacks: [{name: cut, damage: 99, crit: 2}]},\n"
                       "        g: {side: red}}\n"
                       "triggers: [{when: {attacked: {crit: true}}, do: [say: go]}, " ECHO "]");
    shell(0, "s=1; while fray run a.yaml --seed $s >/dev/null 2>&1; do s=$((s + 1)); done\n"
             "test $s -gt 1 && fray sim a.yaml -n $((s - 1)) && for jobs in 1 5; do\n"
             "  fray sim a.yaml -j $jobs 2>&1 | grep \"the battle of seed $s;\" || exit\n"
             "done");
}

START_TEST(explain_knows_a_reserve_from_a_mistake)
{
    put_file("a.yaml", surprises);
    ASSERT_HAS(shell(2, "fray explain a.yaml imp").err, "a trigger has yet to spawn it");
    ASSERT_HAS(shell(2, "fray explain a.yaml x").err, "(the units are K, g)");
}

START_TEST(run_and_sim_name_unfired_triggers_and_explain_a_stalemate)
{
    put_file(
        "a.yaml",
        "map: ...K..#..g\nzones: {lever: [0, 0, 1, 1]}\n" UNITS "triggers:\n"
        "- {when: battle_started, do: {say: Go}}\n"
        "- {name: pull, when: {entered: {zone: lever}}, do: {terrain: {at: [6, 0], to: .}}}\n");
    Outcome outcome = shell(0, "fray run a.yaml");
    ASSERT_HAS(outcome.err, "fray: triggers that never fired: pull (line 7)\n");
    ASSERT_HAS(outcome.err, "`goal`");
    ASSERT_LACKS(outcome.out, "never fired");
    ck_assert_str_eq(shell(0, "fray run a.yaml --json").err, "");
    ck_assert_str_eq(shell(0, "fray run a.yaml --set units.K.goal=lever").err, "");

    outcome = shell(0, "fray sim a.yaml -n 9 -j 3");
    ASSERT_HAS(outcome.out, "\nTriggers that never fired: pull (line 7).\n");
    ASSERT_HAS(outcome.out, "\n100% of the battles were draws at the limit");
    outcome = shell(0, "fray sim a.yaml -n 9 -j 3 --set units.K.goal=lever");
    ASSERT_LACKS(outcome.out, "never fired");
    ASSERT_LACKS(outcome.out, "limit");
}

RUN_TESTS(run_and_sim_name_unfired_triggers_and_explain_a_stalemate,
          a_foe_that_changes_unseen_is_remembered_as_it_was,
          objectives_show_their_zones_their_progress_and_the_win,
          a_loss_names_the_objective_that_failed, what_a_trigger_does_is_told_as_what_is_different,
          nothing_shows_what_triggers_have_in_store, under_fog_only_speech_comes_out_of_the_dark,
          speech_interrupts_a_walk, every_command_reports_an_endless_cascade,
          a_simulation_names_the_first_seed_that_runs_away, explain_knows_a_reserve_from_a_mistake)
