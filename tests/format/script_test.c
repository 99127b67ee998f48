/* What triggers, objectives and terrain load as, and how their mistakes are told. */
#include "base/numbers.h"
#include "support/loading.h"

#include <string.h>

#define STAGE                                                                                      \
    "map: K.gg.\n"                                                                                 \
    "zones: {exit: [4, 0, 1, 1]}\n"                                                                \
    "units: {K: {side: blue, name: Kay, attacks: [{name: cut}]}, g: {side: red, name: Gob}}\n"
/* Each of these starts its argument at 5:1. */
#define TRIGGER(keys) STAGE "triggers: [{\n" keys "}]\n"
#define DO(actions) STAGE "triggers: [{when: round_started, do: [\n" actions "]}]\n"
#define IF(test)                                                                                   \
    STAGE "triggers: [{when: died, do: {set: {alarm: 1, mood: calm}}, if:\n" test "}]\n"
#define SET(paths) STAGE "triggers: [{when: died, do: {set: {\n" paths "}}}]\n"
#define GOALS(list) STAGE "objectives: {blue: [\n" list "]}\n"
#define TERRAIN(table) STAGE "terrain: {\n" table "}\n"

START_TEST(mistakes_in_triggers)
{
    static const Mistake mistakes[] = {
        {TRIGGER("do: win"), "4:12", "needs 'when'"},
        {TRIGGER("when: died"), "4:12", "needs 'do'"},
        {TRIGGER("when: dyed, do: win"), "5:7", "did you mean 'died'"},
        {TRIGGER("when: killed, do: win"), "5:7", "did you mean 'died'"},
        {TRIGGER("when: {died: g}, do: win"), "5:14", "write {died: {unit: 'g'}}"},
        {TRIGGER("when: {entered: exit}, do: win"), "5:17", "{zone: 'exit'}"},
        {TRIGGER("when: [died, moved], do: win"), "5:7", "write two triggers"},
        {TRIGGER("when: {died: {unit: G}}, do: win"), "5:21", "did you mean 'g'"},
        {TRIGGER("when: {entered: {zone: exti}}, do: win"), "5:24", "did you mean 'exit'"},
        {TRIGGER("when: {trigger_fired: {name: hron}}, name: horn"), "5:30", "mean 'horn'"},
        {TRIGGER("on: {died: {side: red}}, then: win"), "5:13", "{dead: {unit: $unit, side"},
        {TRIGGER("when: died, do: "), "4:12", "needs 'do'"},
        {TRIGGER("after: 3, do: win"), "5:8", "round_started"},
        {TRIGGER("after: {rounds: 3}, do: win"), "5:8", "counts from a trigger"},
        {TRIGGER("after: {hron: 2}, name: horn"), "5:9", "did you mean 'horn'"},
        {TRIGGER("name: a, when: died}, {name: a, when: died"), "5:30", "two triggers are called"},
        {IF("{alram: true}"), "5:2", "did you mean 'alarm'"},
        {IF("{alve: K}"), "5:2", "did you mean 'alive'"},
        {IF("{mood: clam}"), "5:8", "did you mean 'calm'"},
        {IF("alarm > 3"), "5:1", "{min: 3}"},
        {IF("{alarm: {min: 3, max: 2}}"), "5:9", "no number is in this range"},
        {IF("{units.K.hp: 3}"), "5:2", "for hit points, use a pattern"},
        {IF("{any: [alarm]}"), "5:2", "write two triggers"},
        {IF("{not: {alive: [K, g]}}"), "5:2", "'not' takes one test"},
        {IF("{in: {side: blue}}"), "5:2", "needs a zone"},
        {IF("{alive: {unit: [K, red], count: 2}}"), "5:9", "counted by itself"},
        {IF("{dead: $target}"), "5:8", "'died' has no 'target'"},
    };
    assert_refused(mistakes, FR_COUNT(mistakes));
}

START_TEST(mistakes_in_actions)
{
    static const Mistake mistakes[] = {
        {DO("spwan: {}"), "5:1", "unknown action 'spwan'; did you mean 'spawn'"},
        {DO("say"), "5:1", "needs some text"},
        {DO("say: {unit: g, text: Hi}"), "5:13", "only one can speak"},
        {DO("spawn: {side: red}"), "5:8", "needs 'at'"},
        {DO("spawn: {id: imp, at: exit}"), "5:13", "needs a 'side'"},
        {DO("spawn: {side: red, at: [5, 0]}"), "5:24", "outside the map"},
        {DO("spawn: {id: g, side: red, at: exit}"), "5:13", "already names a unit"},
        {DO("spawn: {id: end, side: red, at: exit}"), "5:13", "a word of orders"},
        {DO("spawn: {hp: 0, side: red, at: exit}"), "5:13", "can't arrive dead"},
        {DO("spawn: {stunned: 1, side: red, at: exit}"), "5:9", "start on the map"},
        {DO("spawn: {limit: 1, count: 2, side: red, at: exit}"), "5:16", "leaves no room"},
        {DO("spawn: {count: 2000, side: red, at: exit}"), "5:8", "limit of 2000 units"},
        {DO("terrain: {at: exit}"), "5:10", "needs 'at' and 'to'"},
        {DO("terrain: {at: exit, to: flor}"), "5:25", "did you mean 'floor'"},
        {DO("terrain: {at: exit, to: }"), "5:", "needs quotes"},
        {DO("damage: K"), "5:1", "needs a unit and an amount"},
        {DO("damage: {amount: 1}"), "5:1", "needs to know whom"},
        {DO("remove: $unit"), "5:9", "'round_started' has no 'unit'"},
        {DO("alert: rde"), "5:8", "did you mean 'red'"},
        {DO("win: bleu"), "5:6", "did you mean 'blue'"},
        {DO("set: {n: calm}, add: n"), "5:22", "can't be added to"},
        {DO("add: {units.K.hp: 1}"), "5:7", "only for variables"},
        {DO("set: a = 1"), "5:6", "expected a mapping"},
        {SET("units.K.armour: 1"), "5:9", "did you mean 'armor'"},
        {SET("units.k.armor: 1"), "5:7", "did you mean 'K'"},
        {SET("units.g.armor: -1"), "5:16", "must be from 0"},
        {SET("units.K: 3"), "5:7", "say which key"},
        {SET("units.K.at: [1, 0]"), "5:9", "'remove' it"},
        {SET("units.K.predictor: true"), "5:9", "can't set"},
        {SET("units.K.goal: exti"), "5:15", "did you mean 'exit'"},
        {SET("units.K.attacks.cutt.damage: 1"), "5:17", "did you mean 'cut'"},
        {SET("units.K.attacks.cut.cost: 0"), "5:27", "needs a 'cooldown'"},
        {SET("units.K.attacks.cut.name: a"), "5:21", "keeps its name"},
        {SET("units.K.hp: 1, units: {K: {hp: 2}}"), "5:28", "given twice"},
        {SET("units..hp: 1"), "5:7", "a name is missing"},
        {SET("aggression: hrad"), "5:13", "did you mean 'hard'"},
        {SET("fog: true"), "5:1", "write 'vars.fog'"},
        {SET("max_attackers: 3"), "5:1", "write 'aggression.max_attackers'"},
        {SET("n: +1"), "5:4", "write 'add: {n: 1}'"},
        {SET("units.K.hp: +5"), "5:13", "with no sign, or use 'heal'"},
        {SET("units.K.hp: -5"), "5:13", "with no sign, or use 'damage'"},
        {SET("unit: K, ap: +1"), "5:14", "can't change 'ap' by '+1'"},
        {SET("K.attacks.cut.accuracy: +10%"), "5:25", "with no sign"},
        {SET("aggression.max_attackers: +1"), "5:27", "with no sign"},
        {DO("say: $unit is down"), "5:6", "shown as it is written"},
        {DO("{say: Halt, thief}"), "5:13", "a comma needs quotes"},
        {DO("say: Halt, who goes there"), "5:12", "a comma needs quotes"},
        {SET("n: n + 1"), "5:4", "add: {n: 1}"},
    };
    assert_refused(mistakes, FR_COUNT(mistakes));
}

START_TEST(mistakes_in_objectives_and_terrain)
{
    static const Mistake mistakes[] = {
        {GOALS("kill: g"), "5:1", "unknown objective 'kill'"},
        {GOALS("text: Win"), "5:1", "needs one of"},
        {GOALS("defeat: X"), "5:9", "unknown unit 'X'"},
        {GOALS("reach: exti"), "5:8", "did you mean 'exit'"},
        {GOALS("reach: {unit: K}"), "5:1", "needs its 'zone'"},
        {GOALS("survive: 0"), "5:10", "must be from 1"},
        {STAGE "objectives: {bleu: [survive: 2]}", "4:14", "did you mean 'blue'"},
        {TERRAIN("lava: {cost: 2}"), "5:1", "one ASCII character"},
        {TERRAIN("L: {like: wal}"), "5:11", "did you mean 'wall'"},
        {TERRAIN("L: {like: '+'}"), "5:11", "only '+' opens"},
        {TERRAIN("L: {cost: 2, blocked: true}"), "5:14", "disagree"},
        {TERRAIN("L: {}, lava: {mark: L}"), "5:8", "already the mark"},
        {TERRAIN("g: {}"), "3:61", "'g' is terrain"},
        {TERRAIN("L: {sprite: lava}"), "5:13", ".png or .svg"},
        {TERRAIN("L: {sprite: no/lava.png}"), "5:13", "can't read the picture"},
    };
    assert_refused(mistakes, FR_COUNT(mistakes));
}

START_TEST(reserves_come_last_and_later_attacks_are_locked)
{
    const FrayEncounter *encounter = load_good(
        STAGE "triggers:\n"
              "- {when: died, do: {spawn: {id: imp, side: imps, at: exit, count: 2}}}\n"
              "- {when: died, repeat: true, do: {spawn: {id: imp, side: red, at: exit}}}\n"
              "- {when: died, do: {set: {K.attacks: [{name: cut}, {name: burn}]}}}\n",
        NULL);
    ck_assert_int_eq(encounter->unit_count, 3 + 2 + 16);
    ck_assert(!encounter->units[2].reserve && encounter->units[3].reserve);
    ck_assert_str_eq(encounter->units[3].id, "imp");
    ck_assert_str_eq(encounter->units[20].id, "imp18");
    ck_assert_str_eq(encounter->sides[2].name, "imps");
    ck_assert_str_eq(encounter->triggers[2].name, "trigger 3");
    const FrayUnitDef *knight = &encounter->units[0];
    ck_assert(knight->attack_count == 2 && !knight->attacks[0].locked && knight->attacks[1].locked);

    FrayBattle *battle = fray_battle_new(encounter, 1);
    const FrayView *view = fray_battle_view(battle, 0);
    FrayText text = {0};
    fray_event_write_json(encounter, &fray_view_events(view).items[0], &text);
    ck_assert(strstr(text.data, "g2") && !strstr(text.data, "imp"));
    FrayOrder order;
    FrayDiagnostics problems = {0};
    ck_assert(
        !fray_view_parse_order(view, "K attack g1 with burn", &order, (FrayPlace){0}, &problems));
    ck_assert_ptr_nonnull(strstr(problems.items[0].message, "(it has cut)"));
    fray_diagnostics_free(&problems);
    fray_text_free(&text);
    fray_battle_free(battle);
    fray_encounter_free(encounter);
}

START_TEST(objectives_in_words)
{
    const FrayEncounter *encounter = load_good(
        GOALS("defeat: g, reach: exit, reach: {unit: K, zone: exit}, survive: 1,\n"
              "hold: {zone: exit, rounds: 3}, protect: K, {survive: 2, text: \"Live\\n\"}"),
        NULL);
    FrayText text = {0};
    for (int32_t i = 0; i < encounter->objective_count; i++) {
        fray_objective_write(encounter, i, &text);
        fray_text_append(&text, "|");
    }
    ck_assert_str_eq(text.data, "Defeat Gob g1|Defeat Gob g2|Reach exit|Get Kay to exit|"
                                "Survive 1 round|Hold exit for 3 rounds|Protect Kay|Live|");
    fray_text_free(&text);
    fray_encounter_free(encounter);
}

START_TEST(terrain_starts_from_floor_or_its_like)
{
    const FrayEncounter *encounter =
        load_good(TERRAIN("'%': {name: mud, cost: 3}, W: {like: wall, blocks_sight: no},\n"
                          "lava: {mark: L, deadly: yes}, '~': {cost: blocked}"),
                  "terrain.%.cover=10");
    ck_assert_int_eq(encounter->terrain_count, FRAY_BUILT_IN_TERRAINS + 3);
    const FrayTerrain *own = &encounter->terrains[FRAY_BUILT_IN_TERRAINS];
    ck_assert(own[0].mark == '%' && own[0].cost == 3 && own[0].cover == 10);
    ck_assert(own[1].cost == 0 && own[1].cover == 40 && !own[1].blocks_sight);
    ck_assert(own[2].mark == 'L' && own[2].cost == 0 && own[2].deadly);
    ck_assert_str_eq(own[2].name, "lava");
    ck_assert_int_eq(encounter->terrains[FRAY_WATER].cost, 0);
    ck_assert_str_eq(encounter->terrains[FRAY_WATER].name, "water");
    fray_encounter_free(encounter);
}

START_TEST(events_as_json)
{
    const FrayEncounter *encounter = load_good(
        STAGE "objectives: {blue: [reach: exit, survive: 9]}\n"
              "triggers: [{name: go, when: battle_started, do: [say: \"a \\\"b\\\"\\nc\",\n"
              "  terrain: {at: [1, 0], to: pit}, spawn: {id: V, side: blue, at: exit}]}]\n",
        NULL);
    FrayBattle *battle = fray_battle_new(encounter, 1);
    const FrayEvents events = fray_view_events(fray_battle_view(battle, FRAY_SPECTATOR));
    FrayText text = {0};
    for (size_t i = 0; i < events.count; i++) {
        fray_event_write_json(encounter, &events.items[i], &text);
        fray_event_write_text(encounter, &events.items[i], &text);
    }
#define LINE(event, fields) "{\"event\":\"" event "\",\"round\":1,\"tick\":0," fields "}"
    static const char *const lines[] = {
        LINE("trigger_fired", "\"name\":\"go\"") "Trigger fires: go",
        LINE("said", "\"text\":\"a \\\"b\\\"\\nc\"") "\"a \"b\" c\"",
        LINE("terrain_changed", "\"at\":[1,0],\"to\":\"^\"") "The tile at 1,0 becomes pit",
        LINE("spawned", "\"unit\":\"V\",\"side\":\"blue\",\"at\":[4,0],\"hp\":10"),
        LINE("entered", "\"unit\":\"V\",\"side\":\"blue\",\"zone\":\"exit\"") "V enters exit",
        LINE("objective_met", "\"side\":\"blue\",\"objective\":\"Reach exit\""),
    };
    for (size_t i = 0; i < FR_COUNT(lines); i++) {
        REQUIRE(strstr(fray_text_string(&text), lines[i]), "%s\nis not in\n%s", lines[i],
                text.data);
    }
    fray_text_free(&text);
    fray_battle_free(battle);
    fray_encounter_free(encounter);
}

START_TEST(a_kind_is_not_called_after_the_one_that_it_is_built_on)
{
    const FrayEncounter *encounter = load_good(
        "use: standard\nmap: LgwN\n"
        "kinds: {lich: {kind: goblin}, goblin: {hp: 3}, wight: {kind: lich, name: Wight}}\n"
        "units: {L: {kind: lich, side: a}, g: {kind: goblin, side: a}, w: {kind: wight, side: b},\n"
        "  N: {kind: lich, side: b, name: Ned}}\n",
        NULL);
    static const char *const names[] = {"lich", "Goblin", "Wight", "Ned"};
    for (size_t i = 0; i < FR_COUNT(names); i++) {
        ck_assert_str_eq(encounter->units[i].name, names[i]);
        ck_assert_str_eq(encounter->units[i].sprite, "goblin");
    }
    fray_encounter_free(encounter);
}

RUN_TESTS(a_kind_is_not_called_after_the_one_that_it_is_built_on, mistakes_in_triggers,
          mistakes_in_actions, mistakes_in_objectives_and_terrain,
          reserves_come_last_and_later_attacks_are_locked, objectives_in_words,
          terrain_starts_from_floor_or_its_like, events_as_json)
