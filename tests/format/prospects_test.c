/* Warnings of what can never happen, and sound files that must get none. */
#include "base/numbers.h"
#include "support/loading.h"

#include <string.h>

/* K and g can fight. `cell` and `vault` are walled in, and `lever` is beside K. */
#define STAGE(knight, goblin)                                                                      \
    "map: '.K.g#.#.'\n"                                                                            \
    "zones: {lever: [0, 0, 1, 1], wall: [4, 0, 1, 1], cell: [5, 0, 1, 1], vault: [7, 0, 1, 1]}\n"  \
    "units:\n"                                                                                     \
    "  K: {side: blue, attacks: [{name: axe}], " knight "}\n"                                      \
    "  g: {side: red, attacks: [{name: bite}], " goblin "}\n"
#define PLAIN STAGE("", "")
/* The first trigger starts at 7:3, and `when`'s value at 7:10. */
#define TRIGGERS PLAIN "triggers:\n"
#define WHEN(pattern) "- {when: " pattern ", do: {say: hi}}\n"
#define IF(test) "- {when: round_started, if: " test ", do: {say: hi}}\n"
#define AT_START(action) "- {when: battle_started, do: [" action "]}\n"
#define IN(zone, action) "- {when: {entered: {zone: " zone "}}, do: [" action "]}\n"
#define OPEN(x) "{terrain: {at: [" #x ", 0], to: '.'}}"
/* The first objective starts at 6:21. */
#define AIMS(list) "objectives: {blue: [" list "]}\n"

static void assert_warned(const Mistake *doubts, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        FrayDiagnostics problems = {0};
        fray_encounter_free(fray_encounter_parse(doubts[i].yaml, NULL, &problems));
        const size_t errors = problems.errors;
        assert_only_problem(&problems, doubts[i]);
        REQUIRE(errors == 0, "not just a warning:\n%s", doubts[i].yaml);
    }
}

static void assert_quiet(FrayDiagnostics *problems, const char *what)
{
    FrayText text = {0};
    fray_diagnostics_write(problems, &text);
    REQUIRE(problems->count == 0, "%.900s\nfor:\n%s", text.data, what);
}

START_TEST(events_that_cannot_happen)
{
    static const Mistake doubts[] = {
        {TRIGGERS WHEN("alerted"), "7:10", "can never fire: 'alerted' needs 'start: explore'"},
        {TRIGGERS WHEN("{spotted: {unit: g}}"), "7:11", "'fog: true'"},
        {TRIGGERS WHEN("windup_started"), "7:10", "'windup'"},
        {TRIGGERS WHEN("door_opened"), "7:10", "closed door"},
        {TRIGGERS WHEN("stunned"), "7:10", "'stun'"},
        {TRIGGERS WHEN("healed"), "7:10", "'heal'"},
        {TRIGGERS WHEN("displaced"), "7:10", "'push'"},
        {TRIGGERS WHEN("spawned"), "7:10", "'spawn'"},
        {TRIGGERS WHEN("said"), "7:10", "'say'"},
        {TRIGGERS WHEN("battle_ended"), "7:10", "nothing follows"},
        {TRIGGERS WHEN("{token_granted: {unit: K}}"), "7:27", "AI side"},
        {TRIGGERS WHEN("{round_started: {round: 201}}"), "7:27", "after 200 rounds"},
        {TRIGGERS WHEN("{damaged: {unit: g, hp: {min: 10}}}"), "7:30", "at most 9"},
        {TRIGGERS WHEN("{entered: {unit: K, side: red}}"), "7:30", "'K' is never on that side"},
        {TRIGGERS WHEN("{attacked: {unit: K, target: K}}"), "7:31", "no foe"},
        {TRIGGERS WHEN("{entered: {zone: wall}}"), "7:21", "nobody can stand in 'wall'"},
        {TRIGGERS WHEN("{entered: {zone: cell}}"), "7:21", "seals"},
        {TRIGGERS WHEN("{moved: {unit: K, to: [5, 0]}}"), "7:28", "seals 'K' off from [5, 0]"},
        {TRIGGERS IN("cell", OPEN(4)), "7:21", "seals"},
        {STAGE("move: 0", "") "triggers:\n" WHEN("{moved: {unit: K}}"), "7:19", "'move'"},
        {PLAIN "  ghost: {side: red, at: [2, 0], hp: 0}\ntriggers:\n" WHEN("{died: {unit: ghost}}"),
         "8:18", "dead from the start"},
        {TRIGGERS AT_START("{alert: g}"), "7:32", "'alert' does nothing"},
    };
    assert_warned(doubts, FR_COUNT(doubts));
}

START_TEST(conditions_that_cannot_hold)
{
    static const Mistake doubts[] = {
        {TRIGGERS IF("{open: true}") "variables: {open: false}", "7:30", "'open' never has"},
        {TRIGGERS IF("{mood: angry}") AT_START("{set: {mood: calm}}") AT_START("{set: {x: angry}}"),
         "7:30", "'mood' never has"},
        {TRIGGERS IF("{n: {min: 3}}") "- {when: damaged, do: {add: {n: 2}}}", "7:30",
         "'repeat: true'"},
        {TRIGGERS "- {when: died, if: {on: true}, do: {set: {on: true}}}", "7:21", "fire first"},
        {TRIGGERS IF("{in: {zone: cell, side: blue}}"), "7:30", "seals"},
        {TRIGGERS IF("{in: {zone: lever, side: blue, count: 2}}"), "7:30", "can only be 1"},
        {TRIGGERS "- {name: a, when: died, after: {trigger: a, rounds: 1}}", "7:", "waits for 'a'"},
    };
    assert_warned(doubts, FR_COUNT(doubts));
}

START_TEST(a_dead_trigger_is_followed_to_all_that_wait_on_it)
{
    FrayDiagnostics problems = {0};
    fray_encounter_free(fray_encounter_parse(
        TRIGGERS "- {name: a, when: alerted, do: {spawn: {id: boss, side: red, at: [2, 0]}}}\n"
                 "- {name: b, after: {trigger: a, rounds: 2}}\n" AIMS("{defeat: boss}"),
        NULL, &problems));
    static const char *const words[] = {"'a' can never fire", "waits for 'a'", "never spawns"};
    ck_assert_uint_eq(problems.count, FR_COUNT(words));
    for (size_t i = 0; i < FR_COUNT(words); i++) {
        ck_assert_int_eq(problems.items[i].place.line, 7 + i);
        ck_assert_ptr_nonnull(strstr(problems.items[i].message, words[i]));
    }
    fray_diagnostics_free(&problems);
}

START_TEST(objectives_that_cannot_be_met)
{
    static const Mistake doubts[] = {
        {PLAIN AIMS("{reach: cell}"), "6:29", "never be met: terrain seals 'K' off from 'cell'"},
        {PLAIN AIMS("{reach: wall}"), "6:29", "nobody can stand"},
        {PLAIN AIMS("{hold: {zone: vault, rounds: 2}}"), "6:35", "seals"},
        {PLAIN AIMS("{reach: vault}") "triggers:\n" IN("lever", OPEN(4)), "6:29", "seals"},
        {STAGE("move: 0", "") AIMS("{reach: lever}"), "6:29", "can't walk"},
        {PLAIN AIMS("{survive: 201}"), "6:31", "after 200 rounds"},
        {PLAIN AIMS("{defeat: K}"), "6:30", "did you mean 'protect'"},
        {PLAIN "  lich: {side: red, at: [7, 0]}\n" AIMS("{defeat: lich}"), "7:30", "get at 'lich'"},
        {PLAIN "  ward: {side: blue, at: [2, 0], hp: 0}\n" AIMS("{protect: ward}"), "7:31",
         "loses at once"},
        {PLAIN AIMS("{protect: K}") "victory: objectives", "7:10", "'blue' can never win"},
        {STAGE("", "goal: cell"), "5:49", "goal can never be reached"},
    };
    assert_warned(doubts, FR_COUNT(doubts));
}

#define WAVE "{spawn: {side: red, at: [2, 0]}}"
#define ALONE "map: K..\nunits: {K: {side: blue}}\nsides: {blue: , red: }\ntriggers:\n"
#define STINGY(value) STAGE("aggression: {max_value: " #value "}", "")

START_TEST(units_that_can_take_no_part)
{
    static const Mistake doubts[] = {
        {PLAIN "  rat: {side: red, at: [5, 0]}", "6:24", "'rat' can neither walk"},
        {TRIGGERS AT_START("{spawn: {id: rat, side: red, at: cell}}"), "7:39", "sealed in"},
        {ALONE "- {when: {round_started: {round: 2}}, do: " WAVE "}", "2:1",
         "add 'victory: objectives'"},
        {STINGY(0), "5:28", "never use 'bite'"},
    };
    assert_warned(doubts, FR_COUNT(doubts));
}

START_TEST(what_triggers_make_possible_draws_no_warning)
{
    static const char *const sound[] = {
        PLAIN AIMS("{reach: vault}") "triggers:\n" IN("cell", OPEN(6)) IN("lever", OPEN(4)),
        PLAIN AIMS("{reach: cell}") "triggers:\n" AT_START("{spawn: {side: blue, at: cell}}"),
        PLAIN AIMS("{survive: 200}, {protect: g}") "victory: objectives",
        PLAIN AIMS("{protect: K}") "victory: objectives\ntriggers:\n" IN("lever", "{win: blue}"),
        PLAIN "  rat: {side: red, at: [5, 0]}\ntriggers:\n" IN("lever", OPEN(4)),
        PLAIN "  rat: {side: red, at: [5, 0], move: 0}",
        PLAIN "  lich: {side: red, at: [7, 0]}\n" AIMS("{defeat: lich}") "triggers:\n" IN(
            "lever", "{damage: {unit: lich, amount: 99}}"),
        STAGE("move: 0", "")
            AIMS("{reach: lever}") "triggers:\n" AT_START("{set: {units.K.move: 2}}"),
        TRIGGERS WHEN("{entered: {unit: g, side: blue}}") AT_START("{set: {units.g.side: blue}}"),
        TRIGGERS WHEN("{damaged: {hp: {min: 10}}}") AT_START("{set: {units.g.hp: 30}}"),
        TRIGGERS WHEN("windup_started") AT_START("{set: {units.g.attacks: [{windup: true}]}}"),
        TRIGGERS WHEN("door_opened") AT_START("{terrain: {at: wall, to: +}}"),
        TRIGGERS WHEN("healed") AT_START("{heal: {unit: K, amount: 1}}"),
        TRIGGERS IF("{n: {min: 3}}") "- {when: damaged, repeat: true, do: {add: {n: 1}}}",
        TRIGGERS IF("{not: {open: true}}") "variables: {open: false}",
        STINGY(0) "triggers:\n" AT_START("{set: {units.K.aggression.max_value: 5}}"),
        PLAIN "aggression: {max_attackers: 0}\ntriggers:\n" IN(
            "lever", "{set: {aggression.max_attackers: 2}}"),
        STAGE("", "") "triggers:\n" AT_START(
            "{terrain: {at: wall, to: pit}}, {set: {units.K.attacks.axe.push: 1}}")
            WHEN("{entered: {zone: wall}}"),
        TRIGGERS AT_START("{spawn: {side: red, at: cell, count: 2}}")
            WHEN("{entered: {zone: vault}}"),
        ALONE AT_START(WAVE),
        ALONE "- {when: {round_started: {round: 2}}, do: " WAVE
              "}\n" AIMS("{survive: 5}") "victory: objectives",
    };
    for (size_t i = 0; i < FR_COUNT(sound); i++) {
        FrayDiagnostics problems = {0};
        fray_encounter_free(fray_encounter_parse(sound[i], NULL, &problems));
        assert_quiet(&problems, sound[i]);
    }
}

#define CLEAR "- {name: clear, when: {died: {unit: g}}}\n"
#define TICK "- {name: tick, when: round_started, repeat: true}\n"
#define AFTER(wait) "- {after: " wait ", do: " WAVE "}\n"
#define ROUND(number) WHEN("{round_started: {round: " #number "}}")

START_TEST(times_that_never_come_and_slips_in_scripts)
{
    static const Mistake doubts[] = {
        {TRIGGERS CLEAR AFTER("{clear: 1}"), "8:12", "add 'victory: objectives'"},
        {TRIGGERS CLEAR AFTER("clear"), "8:11", "add 'victory: objectives'"},
        {TRIGGERS IF("{dead: red}"), "7:30", "add 'victory: objectives'"},
        {TRIGGERS TICK AFTER("{tick: 1}"), "8:12", "'tick' repeats every round"},
        {TRIGGERS AFTER("{tick: 2}") TICK, "7:12", "'tick' repeats every round"},
        {TRIGGERS WHEN("{died: {unit: g}}, if: {alive: g}"), "7:34", "has just died"},
        {TRIGGERS WHEN("died, if: {alive: $unit}"), "7:21", "has just died"},
        {TRIGGERS WHEN("{round_started: {round: 2}}, if: {round: 3}"), "7:44", "no round fits"},
        {TRIGGERS ROUND(4) AIMS("{survive: 3}"), "7:27", "'blue' wins by surviving round 3"},
        {TRIGGERS AT_START("{spawn: {side: rde, at: [2, 0]}}"), "7:46", "did you mean 'red'"},
        {PLAIN "  rat: {side: bleu, at: [2, 0]}", "6:15", "did you mean 'blue'"},
        {TRIGGERS AT_START("{set: {alram: 1}}") "variables: {alarm: 0}", "7:38", "mean 'alarm'"},
        {TRIGGERS AT_START("{add: kils}, {add: kills}") IF("kills"), "7:37", "mean 'kills'"},
        {TRIGGERS "- when: died\n  do:\n    say: Gu\u00e9 #2 is down", "9:14", "starts a comment"},
    };
    assert_warned(doubts, FR_COUNT(doubts));
}

START_TEST(their_sound_neighbours_draw_no_warning)
{
    static const char *const sound[] = {
        TRIGGERS CLEAR AFTER("{clear: 1}") AIMS("{survive: 5}") "victory: objectives",
        TRIGGERS CLEAR AFTER("{clear: 1}") AT_START(WAVE),
        TRIGGERS "- {when: died, if: {dead: red}, do: " WAVE "}",
        TRIGGERS AFTER("{tick: 1}") TICK,
        TRIGGERS WHEN("{died: {unit: g}}, if: {alive: K}"),
        TRIGGERS ROUND(3) AIMS("{survive: 3}"),
        TRIGGERS ROUND(4) AIMS("{survive: 3}, {reach: lever}"),
        TRIGGERS AT_START("{spawn: {side: red2, at: [2, 0]}}"),
        PLAIN "  rat: {side: reed, at: [2, 0]}\nsides: {blue: , red: , reed: }",
        "map: a.b\nunits: {a: {side: north}, b: {side: south}}",
        TRIGGERS AT_START("{set: {wave1: -1, wave2: 1}}, {add: {wave2: +1}}") IF("wave2"),
        TRIGGERS "- when: died\n  do:\n    say: Down # 2 is a comment",
    };
    for (size_t i = 0; i < FR_COUNT(sound); i++) {
        FrayDiagnostics problems = {0};
        fray_encounter_free(fray_encounter_parse(sound[i], NULL, &problems));
        assert_quiet(&problems, sound[i]);
    }
}

START_TEST(a_sprite_must_be_one_that_the_game_has)
{
    assert_warned(&(Mistake){STAGE("sprite: knigt", ""), "4:51", "did you mean 'knight'"}, 1);
    FrayDiagnostics problems = {0};
    const char *yaml = STAGE("sprite: wolf", "kind: mine") "kinds: {mine: }";
    fray_encounter_free(fray_encounter_parse(yaml, NULL, &problems));
    assert_quiet(&problems, yaml);
}

RUN_TESTS(times_that_never_come_and_slips_in_scripts, their_sound_neighbours_draw_no_warning,
          events_that_cannot_happen, conditions_that_cannot_hold,
          a_dead_trigger_is_followed_to_all_that_wait_on_it, objectives_that_cannot_be_met,
          units_that_can_take_no_part, what_triggers_make_possible_draws_no_warning,
          a_sprite_must_be_one_that_the_game_has)
