/* What bad files are told. One mistake must give one line, at its place. */
#include "base/numbers.h"
#include "support/loading.h"

#include <string.h>

#define UNITS "units: {K: {side: blue}, g: {side: red}}\n"
#define DUEL "map: K.g#+\n" UNITS
/* The keys start at 4:19. */
#define KNIGHT(keys) "map: K.g#+\nunits:\n  g: {side: red}\n  K: {side: blue, " keys "}\n"
/* The entry starts at 5:3. */
#define EXTRA(entry) "map: Kgg.#+\nunits:\n  g: {side: red}\n  K: {side: blue}\n  " entry "\n"

START_TEST(traps_of_yaml)
{
    static const Mistake mistakes[] = {
        {"# nothing\n", "1:1", "empty"},
        {"- a\n", "1:1", "mapping"},
        {"fray: 2\nnovelty: 1\n", "1:7", "version"},
        {DUEL "name: Caf\xe9 raid\n", "3:10", "UTF-8"},
        {DUEL "name: \u00e9\x01\n", "3:8", "control character"},
        {DUEL "name: \"a\\0b\"\n", "3:7", "U+0000"},
        {DUEL "---\nname: Other\n", "3:1", "second document"},
        {DUEL "kinds:\n  a:\n\thp: 1\n", "5:1", "tab"},
        {DUEL "name: a\nNAME: b\n", "4:1", "twice: first on line 3"},
        {DUEL "kinds: {a: , a: }\n", "3:14", "twice"},
        {DUEL "name: a: b\n", "3:8", "quotes"},
        {DUEL "name: !include a\n", "3:7", "tags"},
        {DUEL "name: @home\n", "3:7", "needs quotes"},
        {DUEL "use:\n-\t- a\n", "4:2", "tab"},
        {"```yaml\n" DUEL, "1:1", "Markdown"},
        {"// note\n" DUEL, "1:1", "'#'"},
        {DUEL "name: *a\n", "3:7", "no anchor"},
        {DUEL "use: &a [*a]\n", "3:10", "its own anchor"},
        {DUEL "kinds: {<<: 3}\n", "3:13", "merges mappings"},
        {DUEL "kinds: {[a]: 3}\n", "3:9", "key must be text"},
        {KNIGHT("hp:5"), "4:19", "space after the colon"},
        {DUEL "kinds:\n  a:\n    hp:5\n", "5:5", "space after the colon"},
        {DUEL "kinds:\n  a:\n    hp:5\n    ap: 1\n", "5:5", "space after the colon"},
        {DUEL "kinds:\n  a:\n    ap: 1\n    hp:5\n    move: 1\n", "6:7", "space after the colon"},
    };
    assert_refused(mistakes, FR_COUNT(mistakes));
}

START_TEST(maps_that_yaml_would_mangle)
{
    static const Mistake mistakes[] = {
        {"map:\n  ####\n  #Kg#\n" UNITS, "1:1", "'map: |'"},
        {"map:\n  K..\n  ..g\n" UNITS, "1:1", "'map: |'"},
        {"map:\n  ###\n  K.g\n  ###\n" UNITS, "1:1", "'map: |'"},
        {"map:\n  K..\n  ###\n  ..g\n" UNITS, "1:1", "'map: |'"},
        {"map: >\n  K..\n  ..g\n" UNITS, "1:1", "'>' joins"},
        {"map: 'K..\n  ..g'\n" UNITS, "1:1", "'map: |'"},
        {"map:\n- K.g\n- ###\n" UNITS, "3:", "in quotes"},
        {"map: [K.g, '.Q.']\n" UNITS, "1:14", "'Q'"},
        {"map: |\n  K..g  # the goblin.\n" UNITS, "2:9", "comment"},
        {"map: |\n  K.g #Q#\n" UNITS, "2:8", "'Q'"},
        {"map: |\n  #Kg#\n #..#\n  ####\n" UNITS, "3:2", "indent"},
        {"map: |\n  #Kg#\n##\n" UNITS, "3:1", "indent"},
        {"map: |\n  K..g\n #..#\n  ....\n" UNITS, "3:2", "indent"},
        {"map: |\n  K..g\n ....\n" UNITS, "3:2", "indent"},
        {"map: |\n    ##\n  #Kg#\n" UNITS, "3:3", "'|2'"},
        {"map: |\n#Kg#\n" UNITS, "2:1", "indent"},
        {"map: |\n" UNITS, "1:1", "no rows"},
        {"map: &m | # x\n\n    K.g\n    .\u00e9\u00e9\n" UNITS, "4:6", "'\u00e9' on the map"},
        {"map: |\r\n  K.g\r\n  .\t.\r\n" UNITS, "3:4", "tab"},
        {"map: 'K.gQ'\n" UNITS, "1:10", "'Q'"},
        {"map: ...\n" UNITS, "1:1", "no unit"},
        {UNITS, "1:1", "no 'map'"},
        {"mapp: K.g\n" UNITS, "1:1", "did you mean 'map'"},
        {"map: K.g\nunit: {K: {side: blue}}", "2:1", "did you mean 'units'"},
    };
    assert_refused(mistakes, FR_COUNT(mistakes));
}

START_TEST(crowds_real_time_and_duels_gone_wrong)
{
    static const Mistake mistakes[] = {
        {KNIGHT("attacks: [{pull: 1, push: 1}]"), "4:30", "both 'push' and 'pull'"},
        {KNIGHT("attacks: [{stun: 1, heal: 1}]"), "4:30", "both 'heal' and 'stun'"},
        {KNIGHT("attacks: [{windup: on, heal: 1}]"), "4:30", "'windup'"},
        {KNIGHT("attacks: [{windup: on, directional: on}]"), "4:30", "'directional'"},
        {KNIGHT("attacks: [{area: 1, directional: on}]"), "4:30", "'area'"},
        {KNIGHT("attacks: [{value: 1001}]"), "4:37", "from 0 to 1000"},
        {KNIGHT("immune: [stun, fire]"), "4:34", "stun, push or pull"},
        {KNIGHT("captain: {rest: 1}"), "4:35", "to 0"},
        {KNIGHT("captain: 3"), "4:28", "true, false or a mapping"},
        {KNIGHT("speed: 0"), "4:26", "from 1 to 10"},
        {KNIGHT("wander: {pause: [7, 3]}"), "4:35", "lower number first"},
        {KNIGHT("wander: {pause: -1}"), "4:35", "seconds"},
        {KNIGHT("wander: {pause: 99999999999999999999}"), "4:35", "86400 seconds"},
        {KNIGHT("patrol: [[1, 0]], wander: true"), "4:19", "'wander: false'"},
        {KNIGHT("patrol: [[3, 0]]"), "4:28", "wall"},
        {KNIGHT("patrol: [[9, 0]]"), "4:28", "outside the map"},
        {KNIGHT("patrol: [[1, 0], [4, 0]]"), "4:36", "can't walk"},
        {KNIGHT("patrol: [1, 0]"), "4:27", "its own brackets"},
        {"map: [K#, '#.', 'g#']\nunits: {K: {side: a, patrol: [[1, 1]]}, g: {side: b}}", "2:31",
         "can't walk"},
        {KNIGHT("predictor: {order: 5}"), "4:38", "from 0 to 4"},
        {KNIGHT("predictor: {confidence: {floor: 9, ceiling: 8}}"), "4:31", "above the 'ceiling'"},
        {KNIGHT("aggression: {pools: {a: 1}}"), "4:32", "the encounter's"},
        {KNIGHT("aggression: hrad"), "4:31", "did you mean 'hard'"},
        {KNIGHT("guard: high"), "4:26", "none, up-left, up"},
        {KNIGHT("watching: true"), "4:29", "needs 'overwatch'"},
        {KNIGHT("engaged: {claim: queued}"), "4:19", "needs a 'target'"},
        {KNIGHT("engaged: {target: K}, attacks: [{}]"), "4:37", "foe's id"},
        {KNIGHT("engaged: {target: g, attack: axx}, attacks: [{name: axe}]"), "4:48",
         "did you mean 'axe'"},
        {KNIGHT("engaged: {target: g, claim: winding_up}, attacks: [{}]"), "4:19",
         "'windup: true'"},
        {KNIGHT("engaged: {target: g, claim: granted}, attacks: [{}], ignores_tokens: on"), "4:47",
         "binds"},
        {KNIGHT("engaged: {target: g, slot: taken}, attacks: [{}], stunned: 1"), "4:46",
         "not stunned"},
        {DUEL "aggression: {max_value: lots}\n", "3:25", "'unlimited'"},
        {DUEL "aggression: {lookahead: 0}\n", "3:25", "from 1"},
        {DUEL "aggression: [easy]\n", "3:13", "mapping"},
        {DUEL "aggression: 3\n", "3:13", "{max_attackers: 3}"},
        {DUEL "difficulty: eazy\n", "3:13", "did you mean 'easy'"},
        {DUEL "presets: {a: {preset: a}}\n", "3:23", "circle"},
        {DUEL "presets: {a: b, b: a}\n", "3:", "circle"},
        {DUEL "presets: {off: {steal: true}}\n", "3:11", "can't be called"},
        {DUEL "start: exploring\n", "3:8", "combat or explore"},
        {DUEL "duel: {strong_parried: 150}\n", "3:24", "from 0 to 100"},
    };
    assert_refused(mistakes, FR_COUNT(mistakes));
}

START_TEST(values_out_of_place)
{
    static const Mistake mistakes[] = {
        {KNIGHT("hp: 8hp"), "4:23", "whole number"},
        {KNIGHT("hp: 8.5"), "4:23", "whole number"},
        {KNIGHT("hp: 1.000"), "4:23", "whole number"},
        {KNIGHT("hp: 50%"), "4:23", "whole number"},
        {KNIGHT("hp: 0x10"), "4:23", "whole number"},
        {KNIGHT("hp: -1"), "4:23", "from 0 to"},
        {KNIGHT("hp: 18446744073709551621"), "4:23", "from 0 to"},
        {KNIGHT("hp: 5, max_hp: 4"), "4:23", "more than 'max_hp'"},
        {KNIGHT("evasion: 0.8"), "4:28", "percentage"},
        {KNIGHT("attacks: [{accuracy: 1.0}]"), "4:40", "percentage"},
        {KNIGHT("attacks: [{damage: 2,4}]"), "4:38", "brackets"},
        {DUEL "zones: {a: 0,0,1,1}\n", "3:12", "brackets"},
        {KNIGHT("kind: knight"), "4:25", "add 'use: [standard]'"},
        {KNIGHT("brain: tactician"), "4:26", "(known: chaser)"},
        {DUEL "steps: []\n", "3:1", "under 'tests'"},
        {DUEL "tests: []\nseeds: 2\n", "3:1", "'fray test'"},
        {KNIGHT("armour: 1"), "4:19", "did you mean 'armor'"},
        {KNIGHT("distance: far"), "4:29", "walking or straight"},
        {KNIGHT("brain: chasr"), "4:26", "did you mean 'chaser'"},
        {KNIGHT("goal: exit"), "4:25", "unknown zone"},
        {KNIGHT("at: [1, 0]"), "4:23", "on the map"},
        {KNIGHT("chasing: K"), "4:28", "foe"},
        {KNIGHT("going_round: true"), "4:19", "'chasing'"},
        {KNIGHT("ap_spent: 1"), "4:29", "first side"},
        {KNIGHT("attacks: [{damage: 4-2}]"), "4:38", "lower number first"},
        {KNIGHT("attacks: [{damage: -2}]"), "4:38", "0 or more"},
        {KNIGHT("attacks: [{damage: 2d}]"), "4:38", "dice"},
        {KNIGHT("attacks: [{damage: 101d2}]"), "4:38", "limits"},
        {KNIGHT("attacks: [{damage: 99999999999999999999d99999999999999999999}]"), "4:38",
         "limits"},
        {KNIGHT("attacks: [{heal: 1, damage: 1}]"), "4:30", "both"},
        {KNIGHT("attacks: [{cost: 0}]"), "4:36", "cooldown"},
        {KNIGHT("attacks: [{}, {}]"), "4:33", "two attacks"},
        {DUEL "sides: {blue: , read: }\n", "2:36", "did you mean 'read'"},
        {EXTRA("z: {side: gren}\nsides: {red: , blue: }"), "5:13", "unknown side"},
        {DUEL "sides: [blue, red]\n", "3:8", "mapping"},
        {DUEL "zones: {a: [3, 0, 3, 1]}\n", "3:12", "outside the map"},
        {DUEL "zones: {a: [0, 0]}\n", "3:12", "width"},
        {DUEL "use: [standrd]\n", "3:7", "did you mean 'standard'"},
        {DUEL "kinds: {unused: {hp: lots}}\n", "3:22", "whole number"},
        {DUEL "kinds: {a: {kind: z}, b: {kind: a}}\n", "3:19", "unknown kind"},
        {DUEL "kinds: {b: {kind: a}, a: {kind: b}}\n", "3:33", "a -> b -> a"},
    };
    assert_refused(mistakes, FR_COUNT(mistakes));
}

START_TEST(units_that_cannot_be)
{
    static const Mistake mistakes[] = {
        {EXTRA("spy: {side: red, at: [4, 0]}"), "5:24", "wall"},
        {EXTRA("spy: {side: red, at: [5, 0]}"), "5:24", "closed door"},
        {EXTRA("spy: {side: red, at: [0, 0]}"), "5:24", "'K' and 'spy'"},
        {EXTRA("spy: {side: red, at: [6, 0], hp: 0}"), "5:24", "outside the map"},
        {EXTRA("spy: {side: red, at: [-1, 0]}"), "5:24", "tile"},
        {EXTRA("spy: {side: red}"), "5:3", "'at: [x, y]'"},
        {EXTRA("spy: {at: [3, 0]}"), "5:3", "needs a 'side'"},
        {EXTRA("spy: {sied: red, at: [3, 0]}"), "5:9", "did you mean 'side'"},
        {EXTRA("spy: {kind: nobody}"), "5:15", "unknown kind"},
        {EXTRA("g1: {side: red, at: [3, 0]}"), "5:3", "taken"},
        {EXTRA("g3: {hp: 1}"), "5:3", "numbered from 1"},
        {EXTRA("G: {hp: 1}"), "5:3", "did you mean 'g'"},
        {EXTRA("G2: {hp: 1}"), "5:3", "did you mean 'g2'"},
        {EXTRA("End: {side: red, at: [3, 0]}"), "5:3", "word of orders"},
        {EXTRA("a spy: {side: red, at: [3, 0]}"), "5:3", "one word"},
        {EXTRA("'^': {side: red}"), "5:3", "terrain"},
        {"map: Kgggg\nkinds: {a: {side: red, move: far}}\nunits: {K: {kind: a}, g: {kind: a}}",
         "2:30", "whole number"},
    };
    assert_refused(mistakes, FR_COUNT(mistakes));
}

START_TEST(every_error_comes_in_file_order)
{
    FrayDiagnostics problems = {0};
    const char *yaml = "units:\n"
                       "  K: {side: blue, kind: nobody}\n"
                       "  g: {side: red, hp: x}\n"
                       "map: K.gQ\n"
                       "name: [a]\n";
    ck_assert_ptr_null(fray_encounter_parse(yaml, NULL, &problems));
    ck_assert_uint_eq(problems.count, 4);
    for (size_t i = 0; i < problems.count; i++) {
        ck_assert_int_eq(problems.items[i].place.line, i + 2);
    }
    fray_diagnostics_free(&problems);
}

START_TEST(warnings_do_not_stop_loading)
{
    static const Mistake doubts[] = {
        {KNIGHT("hp: 0"), "2:1", "warning: only one team"},
        {EXTRA("g2: {side: Red}"), "5:14", "warning: 'red' and 'Red' are two sides"},
        {KNIGHT("attacks: [{cost: 3}]"), "4:36", "warning: an attack that costs 3"},
        {KNIGHT("attacks: [{damage: d6-7}]"), "4:38", "warning: 'd6-7' can never"},
        {EXTRA("G: {side: red}"), "5:3", "did you mean 'g'"},
        {EXTRA("z: {hp: 1}"), "5:3", "warning: unit 'z' is not on the map"},
        {EXTRA("g2: {kind: goblin}\nuse: standard\nkinds: {Goblin: {name: Goblin}}"), "7:9",
         "did you mean 'goblin'"},
        {DUEL "sides: {blue: , red: , green: }\n", "3:24", "warning: side 'green' has no units"},
        {DUEL "sides: {blue: {team: us}, red: {team: Us}}\n", "3:39", "two teams"},
        {DUEL "sides: {blue: , red: {team: Blue}}\n", "3:29", "two teams"},
        {"map: K . . g\n" UNITS, "1:6", "a space on the map is void"},
        {"map: K^g\nunits: {K: {side: a, attacks: {range: 3}}, g: {side: b}}", "1:8",
         "'g' can neither"},
    };
    for (size_t i = 0; i < FR_COUNT(doubts); i++) {
        FrayDiagnostics problems = {0};
        const FrayEncounter *encounter = fray_encounter_parse(doubts[i].yaml, NULL, &problems);
        ck_assert(encounter && problems.errors == 0);
        assert_only_problem(&problems, doubts[i]);
        fray_encounter_free(encounter);
    }
}

START_TEST(what_looks_like_a_slip_is_read_as_meant)
{
    const FrayEncounter *encounter = load_good(
        "use: standard\nmap: [KA.O, '.gg.']\n"
        "sides: {green: {team: blue}, red: , blue: {team: heroes}}\n"
        "kinds: {giant: {kind: troll}, brute: , goblin: {kind: brute}, elf: {kind: brute}}\n"
        "units: {K: {side: blue}, A: {kind: elf, side: green}, O: {kind: giant, side: red},\n"
        "        g: {kind: goblin, side: red}}",
        "units.g1=null");
    ck_assert(encounter->height == 2 && encounter->unit_count == 4);
    ck_assert_int_eq(encounter->sides[0].team, encounter->sides[2].team);
    ck_assert_int_ne(encounter->sides[0].team, encounter->sides[1].team);
    ck_assert_str_eq(encounter->units[1].sprite, "brute");
    ck_assert_str_eq(encounter->units[2].sprite, "troll");
    ck_assert_str_eq(encounter->units[3].sprite, "goblin");
    ck_assert_str_eq(encounter->units[3].id, "g2");
    fray_encounter_free(encounter);

    encounter = load_good(
        "map: KgA\nunits: {Z: {side: absent}, g: {side: red}, K: {side: blue}, A: {side: blue}}",
        "units.K=null");
    ck_assert(encounter->unit_count == 2 && encounter->side_count == 2);
    ck_assert_str_eq(encounter->sides[0].name, "red");
    ck_assert_int_eq(encounter->sides[0].control, FRAY_HUMAN);
    fray_encounter_free(encounter);

    static const char *const idle[] = {"units.K=", "sides.red=null", "units.Z=null"};
    for (size_t i = 0; i < FR_COUNT(idle); i++) {
        const FrayLoadOptions options = {.overrides = &idle[i], .override_count = 1};
        ck_assert_ptr_null(fray_encounter_parse(DUEL, &options, NULL));
    }
}

RUN_TESTS(crowds_real_time_and_duels_gone_wrong, traps_of_yaml, maps_that_yaml_would_mangle,
          values_out_of_place, units_that_cannot_be, every_error_comes_in_file_order,
          warnings_do_not_stop_loading, what_looks_like_a_slip_is_read_as_meant)
