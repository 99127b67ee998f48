/* Each kind of assertion passes when it should, and fails when it should. */
#include "base/numbers.h"
#include "support/loading.h"

#include <string.h>

/* In red's first turn g1 steps to [2, 0] and stabs K, and then g2 stabs K twice. */
static const char stage[] = "map: |\n"
                            "  g..Kg\n"
                            "  .#.+A\n"
                            "sides: {red: {control: ai}, blue: {control: human}}\n"
                            "zones: {left: [0, 0, 3, 2]}\n"
                            "units:\n"
                            "  g: {side: red, attacks: [{name: stab, damage: 2}]}\n"
                            "  K: {side: blue, attacks: [{name: cut, damage: 10, accuracy: 50}]}\n"
                            "  A: {side: blue, hp: 20}\n"
                            "tests:\n";

/* One test, on line 11. */
static FrayText file_with(const char *test)
{
    FrayText yaml = {0};
    fray_text_printf(&yaml, "%s- {%s}\n", stage, test);
    return yaml;
}

#define RED(assertions) "steps: [{ai: red, " assertions "}]"

/* `words` are in the story if it must fail, and NULL if it must pass. */
typedef struct Case {
    const char *test, *words;
} Case;

static void assert_outcomes(const Case *cases, size_t count, const FrayTestOptions *options)
{
    for (size_t i = 0; i < count; i++) {
        FrayText yaml = file_with(cases[i].test);
        FrayTests *tests = load_good_tests(yaml.data, NULL);
        FrayText story = {0};
        const FrayTestResult result = fray_test_run(tests, 0, options, &story);
        const bool right = cases[i].words ? result.outcome == FRAY_TEST_FAILED &&
                                                strstr(story.data, cases[i].words)
                                          : result.outcome == FRAY_TEST_PASSED;
        REQUIRE(right && result.place.line == 11, "%s\n%.3000s", cases[i].test,
                fray_text_string(&story));
        fray_text_free(&story);
        fray_tests_free(tests);
        fray_text_free(&yaml);
    }
}

START_TEST(events)
{
    static const Case cases[] = {
        {RED("expect: [battle_started, {moved: {unit: g1}}, {attacked: {unit: g2}}]"), NULL},
        {RED("expect: [{attacked: {unit: g2}}, {moved: {unit: g1}}]"), "happened only earlier"},
        {RED("expect: [moved, moved]"), "happened only earlier"},
        {RED("expect: [died]"), "didn't happen"},
        {RED("expect: [{moved: {to: [1, 0]}}]"), "closest had `to: [2, 0]`"},
        {RED("expect: [{moved: {path: [[1, 0], left]}}]"), NULL},
        {RED("expect: [{moved: {path: [[2, 0]]}}]"), "`path: [[1, 0], [2, 0]]`"},
        {RED("expect: [{attacked: {attack: stab, hit: yes, chance: 100%, round: 1}}]"), NULL},
        {RED("expect: [{attacked: {attack: cut}}]"), "`attack: stab`"},
        {RED("expect: [{attacked: {hit: false}}]"), "`hit: true`"},
        {RED("never: [{attacked: {target: A}}]"), NULL},
        {RED("never: [{attacked: {unit: g2}}]"), "Unit:    g2"},
        {RED("expect: [{attacked: {}, times: 3}, moved, {died: {}, times: 0}]"), NULL},
        {RED("expect: [{attacked: {}, times: 2}]"), "but counted 3"},
        {RED("expect: [{attacked: {}, times: {min: 4}}]"), "at least 4"},
        {RED("expect: [{attacked: {}, times: 2, distinct: unit}]"), NULL},
        {RED("expect: [{attacked: {}, times: 2-3, distinct: target}]"), "but counted 1"},
        {RED("expect: [{damaged: {hp: {min: 3, max: 4}}}]"), NULL},
        {RED("expect: [{damaged: {hp: {max: 3}}}]"), "at most 3"},
        {RED("expect: [{moved: {to: left}}]"), NULL},
        {RED("never: [{moved: {to: left}}]"), "never `moved: {to: left}`"},
        {RED("expect: [{targeted: {target: {any_of: [A, K]}}}]"), NULL},
        {RED("expect: [{moved: {to: {any_of: [[0, 1], [4, 1]]}}}]"), "[0, 1] or [4, 1]"},
        {RED("turns: 9, expect: [{battle_ended: {winner: red}}]"), NULL},
        {RED("turns: 9, expect: [{battle_ended: {winner: null}}]"), "`winner: red`"},
        {RED("turns: 2, expect: [{turn_ended: {side: red}, times: 2}]"), NULL},
        {RED("turns: 2, never: [{attacked: {unit: K}}]"), NULL},
        {"steps: [{ai: blue, never: [{attacked: {unit: K}}]}]", "Unit:    K"},
        {"steps: [{ai: red}, {orders: [end], expect: [moved]}]", "In step 2"},
        {"steps: [{expect: [battle_started], never: [battle_ended]}]", NULL},
        {RED("expect: [{attacked: {chance: {min: 50%, max: 100%}}}, {attacked: {chance: "
             "90-100%}}]"),
         NULL},
        {RED("expect: [{attacked: {}, times: {any_of: [1, 3]}}]"), NULL},
        {RED("expect: [{attacked: {}, times: {any_of: [2, 4]}}]"), "2 or 4 of"},
        {RED("expect: [{moved: {}, times: 1, distinct: path}]"), NULL},
        {RED("expect: [{moved: {unit: g2}}]"), "closest had `unit: g1`"},
        {RED("expect: [{damaged: {hp: 3}}]"), "closest had `hp: 4`"},
        {"units: {g2: null, A: null}, " RED("board: \"..gK.\\n.#.+.\""), NULL},
        {"map: gK, " RED("expect: [attacked]"), NULL},
    };
    assert_outcomes(cases, FR_COUNT(cases), NULL);
}

#define ONE_AT_A_TIME "aggression: {max_attackers: 1}, units: {A: null}, "
#define OGRE "units: {g2: {attacks: [{name: slam, windup: true, value: 3}]}, g1: {stunned: 2}}, "

START_TEST(crowds)
{
    static const Case cases[] = {
        {ONE_AT_A_TIME RED("expect: [{token_denied: {unit: g2, reason: max_attackers}}]"), NULL},
        {ONE_AT_A_TIME RED("expect: [{token_denied: {reason: pool}}]"),
         "closest had `reason: max_attackers`"},
        {ONE_AT_A_TIME RED("expect: [{attacked: {unit: g2}}]"),
         "Held back: g2 is denied a token on "},
        {ONE_AT_A_TIME RED("state: {g2: {queued: true, token: false}, g1: {slot: true}}"), NULL},
        {ONE_AT_A_TIME
         "steps: [{orders: ['g1 move 2,0', g1 attack K, g2 attack K], never: [died]}]",
         "(enough are attacking already)"},
        {RED("expect: [{slot_taken: {unit: g1, tile: left}}, {attacked: {reaction: false}}]"),
         NULL},
        {RED("never: [{attacked: {reaction: true}}, {attacked: {style: quick}}, {moved: {dodge: "
             "yes}}]"),
         NULL},
        {RED("expect: [{attacked: {style: quick}}]"), "closest had `style: none`"},
        {OGRE RED("state: {g2: {winding_up: true, token: true}, g1: {stunned: 1}}"), NULL},
        {OGRE RED("state: {K: {attackers: 1, held: 3, cooling: 0, ring: 1, stunned: false}}"),
         NULL},
        {OGRE RED("state: {g1: {stunned: false}}"), "it has `stunned: 1`"},
        {OGRE RED("state: {K: {resting: true}}"), "`resting: at least 1`"},
    };
    assert_outcomes(cases, FR_COUNT(cases), NULL);
}

#define FENCERS                                                                                    \
    "sides: {red: {control: human}}, units: {K: {guard: up}, g2: {attacks: [{directional: "        \
    "true}]}}, "

START_TEST(duels)
{
    static const Case cases[] = {
        {FENCERS "mirrors: true, steps: [{orders: [g2 attack K up feint, g1 guard left], "
                 "expect: [{attacked: {style: feint, direction: up, parried: true}}, {guarded: "
                 "{direction: left}}], "
                 "state: {K: {stunned: true}, g1: {guard: left}}}]",
         NULL},
        {FENCERS
         "steps: [{orders: [g2 attack K strong down], expect: [{attacked: {direction: up}}]}]",
         "closest had `direction: down`"},
        {FENCERS "steps: [{state: {K: {guard: none}}}]", "it has `guard: up`"},
    };
    assert_outcomes(cases, FR_COUNT(cases), NULL);
}

/* g sees four tiles. Red is the first side, so it goes first in combat. */
#define HALL(keys)                                                                                 \
    "start: explore, map: [K.........g, '...........'], units: {g: {sight: 4, " keys "}}, "
#define SEALED "start: explore, map: K.#.g, units: {g: {wander: true}}, "

START_TEST(exploring)
{
    static const Case cases[] = {
        {HALL("") "steps: [{orders: ['K move 4,0'], wait: 0.5, state: {K: {at: {any_of: [[2, 0], "
                  "[3, 0]]}}}},"
                  "{wait: 9, expect: [{walk_ended: {to: [4, 0]}}], state: {g: {alerted: false}}}]",
         NULL},
        {HALL("") "steps: [{orders: ['K move 9,0'], wait: 60, expect: [{combat_started: {tick: "
                  "{max: 40}}}]}]",
         NULL},
        {HALL("") "steps: [{orders: ['K move 9,0'], wait: 60}, {wait: 5, expect: [moved]}]",
         "No time passed"},
        {HALL("") "steps: [{orders: ['K move 2,0'], wait: 5, never: [walk_ended]}]",
         "s: K stops at 2,0"},
        {HALL("") "steps: [{orders: ['K move 9,0']}, {ai: red, expect: [combat_started, "
                  "{turn_ended: {side: red}}]}]",
         NULL},
        {HALL("") "fog: true, steps: [{state: {g: {seen: true}, K: {seen: false}}}]", NULL},
        {HALL("") "steps: [{ai: blue, expect: [{walk_started: {unit: K}}, combat_started]}]", NULL},
        {HALL("patrol: [[10, 1], [8, 1]]") "mirrors: true, steps: [{wait: 3, expect: [{walk_ended: "
                                           "{to: [10, 1]}}, {walk_ended: {to: [8, 1]}}]}]",
         NULL},
        {SEALED RED("expect: [attacked]"), "combat didn't start in 600 seconds"},
        {SEALED "steps: [{ai: blue, never: [combat_started]}]", NULL},
        {SEALED "steps: [{wait: 86400, expect: [{walk_started: {tick: {min: 1727000}}}]}]", NULL},
    };
    assert_outcomes(cases, FR_COUNT(cases), NULL);
}

START_TEST(states_boards_and_orders)
{
    static const Case cases[] = {
        {RED("state: {g1: {at: [2, 0], side: red}, K: {hp: 4, ap: 2, alive: true}}"), NULL},
        {RED("state: {g1: {at: [1, 0]}}"), "it has `at: [2, 0]`"},
        {RED("state: {K: {at: left}}"), "it has `at: [3, 0]`"},
        {RED("state: {K: {hp: 5-10}}"), "it has `hp: 4`"},
        {RED("state: {K: {alive: no}}"), "it has `alive: true`"},
        {RED("board: \"..gKg \\n.#.+A\""), NULL},
        {RED("board: \"g..Kg\\n.#.+A\""), "g..Kg     ..gKg  <"},
        {RED("board: ..gKg"), "not as expected"},
        {"steps: [{orders: ['g1 move 0,1'], refused: [K attack g2], state: {g1: {ap: 1}}}]", NULL},
        {"steps: [{orders: [g1 attack K], never: [died]}]", "was refused: out of range"},
        {"steps: [{orders: [end], refused: [K attack g2]}]", "but it is allowed"},
        {"units: {g: {ap: 1}}, " RED("state: {K: {hp: 8}}"), NULL},
        {"use: standard, units: {A: {kind: archer}}, steps: [{ai: blue, expect: [{attacked: "
         "{attack: bow}}]}]",
         NULL},
    };
    assert_outcomes(cases, FR_COUNT(cases), NULL);
}

#define LUCK "steps: [{orders: [end, K attack g2], expect: [{attacked: {hit: true}}]}]"
/* Two ways round the wall are as short, so which one it takes depends on how the map lies. */
#define FORK(way)                                                                                  \
    "map: \"...\\ng#K\\n...\", zones: {left: [0, 0, 3, 1]}, " RED(way ": [{moved: {to: left}}]")

static size_t count_passes(const char *test, bool by_seed)
{
    FrayText yaml = file_with(test);
    FrayTests *tests = load_good_tests(yaml.data, NULL);
    size_t passes = 0;
    for (int i = 0; i < FRAY_ORIENTATION_COUNT; i++) {
        const FrayTestOptions one = {by_seed, (uint64_t)i + 1, !by_seed, (FrayOrientation)i, false};
        passes += fray_test_run(tests, 0, &one, NULL).outcome == FRAY_TEST_PASSED;
    }
    fray_tests_free(tests);
    fray_text_free(&yaml);
    return passes;
}

#define STABBED(keys) "triggers: [{name: t, " keys "}], "
#define FIRES RED("expect: [trigger_fired]")

START_TEST(scripts)
{
    static const Case cases[] = {
        {STABBED("when: damaged, repeat: true, do: {add: n}") RED("state: {vars: {n: 3}}"), NULL},
        {STABBED("when: damaged, do: {set: {m: sore}}") RED("state: {vars: {m: false}}"),
         "expected m to be 0, but it is sore"},
        {STABBED("when: died, do: {set: n}") RED("state: {vars: {n: true}}"),
         "t (line 11): nothing matched `died: {}`\n"},
        {STABBED("when: {damaged: {hp: {max: 3}}}") FIRES, "; the closest had `hp: 4`"},
        {STABBED("when: damaged, if: {n: {min: 2}}, do: {add: n}") FIRES,
         "last matched in round 1, but it needs n to be at least 2, and that was 0"},
        {STABBED("when: damaged, if: {dead: g}") FIRES, "it needs g1, g2 to be dead"},
        {STABBED("when: damaged, if: {in: {zone: left, side: blue}}") FIRES,
         "it needs the living among units of blue in left to be at least 1"},
        {STABBED("when: damaged, after: t") FIRES, "it needs 't' to have fired"},
        {STABBED("after: {u: 1}}, {name: u, when: damaged")
             RED("expect: [trigger_fired: {name: t}]"),
         "'u' fired in round 1, so it waits for round 2, but the step ended before the wait was "
         "over"},
        {STABBED("when: damaged") "steps: [ai: red, {ai: red, expect: [trigger_fired]}]",
         "it fired before this step, in round 1, and has no `repeat: true`"},
        {STABBED("when: died, do: {spawn: {id: i, side: red, at: left}}")
             RED("state: {i: {at: left}}"),
         "but it is not on the board"},
        {STABBED("when: healed, repeat: true, do: [damage: {unit: K, amount: 1}, heal: K]},"
                 "{when: damaged, do: {heal: K}") RED("never: [died]"),
         "endless cascade in round 1: trigger 't'"},
    };
    assert_outcomes(cases, FR_COUNT(cases), NULL);
}

START_TEST(a_test_can_move_a_unit_of_its_encounter)
{
    FrayTests *tests =
        load_good_tests("encounter: last-stand\ntests:\n"
                        "- {units: {H: {at: [4, 3]}}, steps: [{expect: [battle_started]}]}\n",
                        NULL);
    const FrayEncounter *encounter = fray_test_encounter(tests, 0);
    const FrayTile at = encounter->units[fray_find_unit(encounter, "H")].at;
    ck_assert(at.x == 4 && at.y == 3);
    fray_encounter_free(encounter);
    fray_tests_free(tests);
}

#define WAITS(first, second)                                                                       \
    "triggers: [{name: a, " first "}, {name: b, " second                                           \
    "}], " RED("expect: [trigger_fired: {name: b}]")

START_TEST(a_wait_that_never_ran_out_is_told_as_one)
{
    static const Case cases[] = {
        {WAITS("when: damaged, do: {damage: {side: blue, amount: 99}}", "after: {a: 1}"),
         "b (line 11): 'a' fired in round 1, so it waits for round 2, but the battle ended before "
         "the wait was over; with `victory: objectives`"},
        {WAITS("when: damaged", "after: {a: 5}"),
         "round 6, but the step ended before the wait was over\n"},
        {WAITS("when: damaged, repeat: true", "after: {a: 5}"), "the wait starts again each time"},
        {WAITS("when: damaged", "when: damaged, after: {a: 5}"), "so it waits for round 6"},
        {WAITS("when: died", "after: a"), "b (line 11): it needs 'a' to have fired\n"},
        {WAITS("when: battle_started", "after: a, if: {dead: g}"),
         "b (line 11): it was last tried in round"},
        {WAITS("when: damaged", "when: battle_started, after: a"),
         "to have fired; that fired only later, in round 1"},
    };
    assert_outcomes(cases, FR_COUNT(cases), NULL);
}

START_TEST(seeds_and_mirrors)
{
    static const Case cases[] = {
        {"seeds: 8, " LUCK, "closest had `hit: false`"},
        {"mirrors: true, " FORK("expect"), "orientation"},
        {"mirrors: true, " FORK("never"), "orientation"},
        {"mirrors: true, seeds: 3, steps: [{orders: ['g1 move 0,1'], refused: ['g1 move 1,1'], "
         "board: \"...Kg\\ng#.+A\", state: {g1: {at: left}, g2: {at: [4, 0]}}, "
         "expect: [{moved: {unit: g1, from: [0, 0], path: [[0, 1]]}}]}]",
         NULL},
    };
    assert_outcomes(cases, FR_COUNT(cases), NULL);
    const size_t lucky = count_passes(LUCK, true);
    const size_t upper = count_passes(FORK("expect"), false);
    ck_assert(lucky > 0 && lucky < 8 && upper > 0 && upper < 8);
}

START_TEST(no_slip_can_pass)
{
    static const Mistake mistakes[] = {
        {RED("never: [{dide: {}}]"), "11:", "did you mean 'died'"},
        {RED("never: [{died: {unti: K}}]"), "11:", "did you mean 'unit'"},
        {RED("never: [{died: {unit: g}}]"), "11:", "unknown unit 'g'"},
        {RED("never: [{died: {unit: [K, A]}}]"), "11:", "any_of"},
        {RED("never: [{died: {unit: {any_of: []}}}]"), "11:", "at least one"},
        {RED("never: [{died: {unit: {any_of: [K, Z]}}}]"), "11:", "unknown unit 'Z'"},
        {RED("never: [{attacked: {attack: stap}}]"), "11:", "did you mean 'stab'"},
        {RED("never: [{attacked: {unit: K, attack: stab}}]"), "11:", "unknown attack"},
        {RED("never: [{attacked: {hit: maybe}}]"), "11:", "true or false"},
        {RED("never: [{turn_ended: {side: rde}}]"), "11:", "did you mean 'red'"},
        {RED("never: [{moved: {to: lfet}}]"), "11:", "did you mean 'left'"},
        {RED("never: [{moved: {to: [5, 0]}}]"), "11:", "outside the map"},
        {RED("never: [{damaged: {hp: {min: 3, max: 2}}}]"), "11:", "no number"},
        {RED("never: [{order_refused: {reason: toofar}}]"), "11:", "did you mean 'too_far'"},
        {RED("never: [{battle_started: {units: []}}]"), "11:", "can't be matched"},
        {RED("never: [{moved: {}, died: {}}]"), "11:", "its own '-'"},
        {RED("never: [{moved: {}, times: 1}]"), "11:", "under 'expect'"},
        {RED("never: [{}]"), "11:", "needs an event"},
        {RED("never: [{attacked: {chance: 150}}]"), "11:", "always at most 100"},
        {RED("never: [{died: {round: 0}}]"), "11:", "always at least 1"},
        {RED("never: [{damaged: {hp: 50%}}]"), "11:", "whole number"},
        {RED("never: [{moved: {to: 3,0}}]"), "11:", "brackets"},
        {RED("never: [{moved: {path: [3,0]}}]"), "11:", "brackets"},
        {RED("never: [{moved: , unit: g1}]"), "11:", "indent it further"},
        {"steps: [{ai: red}, {never: [moved]}]", "11:", "take out the '-'"},
        {"steps: [{ai: red}, {expect: [{moved: {}, times: 0}]}]", "11:", "plays nothing"},
        {"steps: [{orders: [], never: [moved]}]", "11:", "'orders' is empty"},
        {"units: {G: {hp: 1}}, " RED("never: [died]"),
         "11:", "did you mean 'g'? (in test 'test 1')"},
        {"map: gK, " RED("never: [{moved: {to: left}}]"), "5:", "2 x 1 (in test 'test 1')"},
        {"map: gK, units: {g: {goal: left}}, " RED("never: [died]"), "5:", "outside the map"},
        {RED("nevr: [died]"), "11:", "did you mean 'never'"},
        {RED("expect: [{died: {}, distinct: unit}]"), "11:", "needs 'times'"},
        {RED("expect: [{died: {}, distinct: hp, times: 1}]"), "11:", "unknown field"},
        {RED("expect: [{died: {}, times: {min: 0}}]"), "11:", "asserts nothing"},
        {RED("expect: [], state: {}"), "11:", "asserts nothing"},
        {RED("state: {K: {}}"), "11:", "asserts nothing"},
        {RED("state: {Z: {hp: 1}}"), "11:", "unknown unit"},
        {RED("state: {K: {hq: 1}}"), "11:", "did you mean 'hp'"},
        {RED("orders: [end], never: [died]"), "11:", "not both"},
        {"name: idle", "11:", "asserts nothing"},
        {"steps: [{ai: rde, never: [died]}]", "11:", "did you mean 'red'"},
        {"steps: [{turns: 2, never: [died]}]", "11:", "needs 'ai'"},
        {RED("wait: 2, never: [died]"), "11:", "not both"},
        {"steps: [{wait: 2-3, never: [died]}]", "11:", "seconds"},
        {RED("never: [{token_denied: {reason: max_atackers}}]"),
         "11:", "did you mean 'max_attackers'"},
        {RED("never: [{attacked: {direction: upp}}]"), "11:", "did you mean 'up'"},
        {RED("never: [{predicted: {confidence: 101}}]"), "11:", "never match"},
        {"steps: [{refused: [K move 4,2]}]", "11:", "quotes"},
        {"steps: [{refused: [K attack Z]}]", "11:", "unknown unit"},
        {"seeds: 0, " RED("never: [died]"), "11:", "from 1"},
        {"units: {K: {side: []}}, " RED("never: [{died: {unit: K}}]"), "11:", "'side'"},
        {"map: [], " RED("never: [died]"), "11:", "'map: |'"},
    };
    for (size_t i = 0; i < FR_COUNT(mistakes); i++) {
        FrayText yaml = file_with(mistakes[i].yaml);
        FrayDiagnostics problems = {0};
        REQUIRE(!fray_tests_parse(yaml.data, NULL, &problems), "%s", mistakes[i].yaml);
        assert_only_problem(&problems, mistakes[i]);
        fray_text_free(&yaml);
    }
    ck_assert_ptr_null(fray_tests_parse(stage, NULL, NULL));
}

START_TEST(doubtful_tests_pass_with_a_warning)
{
    static const Case cases[] = {
        {"steps: [{never: [moved]}]", "plays nothing"},
        {"units: {g: {hp: 0}}, " RED("never: [moved]"), "proves nothing"},
        {"steps: [{ai: red, turns: 9}, {ai: red, never: [moved]}]", "proves nothing"},
        {"use: standard, units: {g: {kind: goblin}}, kinds: {gobln: {hp: 1}}, " RED(
             "never: [died]"),
         "did you mean 'goblin'"},
        {"sides: {rde: {control: human}}, " RED("never: [died]"), "did you mean 'red'"},
        {"steps: [{wait: 2, never: [died]}]", "no time will pass"},
        {"map: g^K, " RED("never: [moved]"), NULL},
    };
    for (size_t i = 0; i < FR_COUNT(cases); i++) {
        FrayText yaml = file_with(cases[i].test);
        FrayDiagnostics problems = {0};
        FrayTests *tests = fray_tests_parse(yaml.data, NULL, &problems);
        FrayText text = {0};
        fray_diagnostics_write(&problems, &text);
        ck_assert(tests && fray_test_run(tests, 0, NULL, &text).outcome == FRAY_TEST_PASSED);
        const char *said = fray_text_string(&text);
        REQUIRE(cases[i].words ? strstr(said, cases[i].words) != NULL : said[0] == '\0', "%s\n%s",
                cases[i].test, said);
        fray_text_free(&text);
        fray_diagnostics_free(&problems);
        fray_tests_free(tests);
        fray_text_free(&yaml);
    }
}

START_TEST(a_test_takes_only_what_it_needs_of_the_shared_keys)
{
    FrayTests *tests = load_good_tests(
        "map: g.K\nsides: {red: , blue: }\nzones: {far: [9, 0, 1, 1]}\n"
        "kinds: {runner: {goal: far}, boss: {kind: elsewhere}}\n"
        "units: {g: {kind: runner, side: red}, K: {side: blue}, Z: {kind: other, side: green},\n"
        "        spy: {side: red, at: [8, 0]}}\n"
        "tests: [{units: {g: {goal: null}, spy: null}, steps: [{state: {g: {hp: 10}}}]}]",
        NULL);
    const FrayEncounter *encounter = fray_test_encounter(tests, 0);
    ck_assert(encounter->unit_count == 2 && encounter->zone_count == 0);
    ck_assert_int_eq(encounter->units[0].goal, FRAY_NONE);
    fray_encounter_free(encounter);
    fray_tests_free(tests);
}

static FrayDecision run_off_the_map(const FrayView *view, FrayUnitId unit, void *context)
{
    (void)view;
    (void)context;
    return (FrayDecision){.order = fray_order_move(unit, (FrayTile){-1, 0}), .target = FRAY_NONE};
}

START_TEST(a_program_tests_its_own_brain)
{
    const FrayBrain brain = {"coward", run_off_the_map, NULL};
    const char *override = "units.g.brain=coward";
    FrayText yaml = file_with(RED("expect: [{order_refused: {reason: off_the_map}, times: 2}]"));
    FrayTests *tests = load_good_tests(yaml.data, &(FrayLoadOptions){&override, 1, &brain, 1});
    ck_assert_int_eq(fray_test_run(tests, 0, NULL, NULL).outcome, FRAY_TEST_PASSED);
    fray_tests_free(tests);
    fray_text_free(&yaml);
}

START_TEST(a_test_can_start_from_an_encounter)
{
    const char *name = fray_shipped_encounter(0);
    FrayText yaml = {0};
    fray_text_printf(&yaml,
                     "encounter: %s\nuse: standard\naggression: {patience: 9}\ntests:\n"
                     "- steps: &s [{expect: [battle_started]}]\n"
                     "- {encounter: null, map: K, units: {K: {side: blue}}, steps: *s}\n",
                     name);
    FrayTests *tests = load_good_tests(yaml.data, NULL);
    const FrayEncounter *whole = fray_encounter_load(name, NULL, NULL);
    const FrayEncounter *first = fray_test_encounter(tests, 0);
    const FrayEncounter *second = fray_test_encounter(tests, 1);
    ck_assert(first->unit_count == whole->unit_count && second->unit_count == 1);
    ck_assert_int_eq(first->aggression.limits.patience, 9);
    for (FrayUnitId id = 0; id < whole->unit_count; id++) {
        ck_assert_mem_eq(&first->units[id].stats, &whole->units[id].stats, sizeof(FrayStats));
    }
    fray_encounter_free(whole);
    fray_encounter_free(first);
    fray_encounter_free(second);
    fray_tests_free(tests);
    fray_text_free(&yaml);

    FrayDiagnostics problems = {0};
    const Mistake absent = {"encounter: nowhere.yaml\ntests: [{steps: [{ai: red, never: [died]}]}]",
                            "1:12", "can't read the encounter"};
    ck_assert_ptr_null(fray_tests_parse(absent.yaml, NULL, &problems));
    assert_only_problem(&problems, absent);
}

RUN_TESTS(a_wait_that_never_ran_out_is_told_as_one, a_test_can_move_a_unit_of_its_encounter,
          scripts, duels, exploring, crowds, a_test_can_start_from_an_encounter, events,
          states_boards_and_orders, seeds_and_mirrors, no_slip_can_pass,
          doubtful_tests_pass_with_a_warning, a_test_takes_only_what_it_needs_of_the_shared_keys,
          a_program_tests_its_own_brain)
