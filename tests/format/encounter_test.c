/* What good files load as. */
#include "base/numbers.h"
#include "support/loading.h"

#include <string.h>

#define DUEL "map: K.g\nunits: {K: {side: blue}, g: {side: red}}\n"
#define WITH_ATTACK(keys)                                                                          \
    "map: K.g\nunits: {K: {side: blue, attacks: [{" keys "}]}, g: {side: red}}"

static const FrayUnitDef *unit(const FrayEncounter *encounter, const char *id)
{
    const FrayUnitId found = fray_find_unit(encounter, id);
    ck_assert_msg(found != FRAY_NONE, "no unit %s", id);
    return &encounter->units[found];
}

START_TEST(defaults_are_the_rules)
{
    const FrayEncounter *encounter = load_good(WITH_ATTACK(""), NULL);
    const FrayUnitDef *knight = unit(encounter, "K");
    const FrayStats stats = {.max_hp = 10, .ap = 2, .move = 4, .sight = 12};
    ck_assert_mem_eq(&knight->stats, &stats, sizeof stats);
    ck_assert(knight->hp == 10 && !knight->brain && !knight->kind && !knight->sprite);
    ck_assert(knight->goal == FRAY_NONE && knight->distance == FRAY_BY_WALKING);
    ck_assert_str_eq(knight->name, "K");
    const FrayAttack *attack = knight->attacks;
    ck_assert(attack->range == 1 && attack->accuracy == 100 && attack->cost == 1);
    ck_assert(!attack->heals && !attack->crit && !attack->cooldown && !attack->area);
    ck_assert(fray_dice_min(attack->amount) == 3 && fray_dice_max(attack->amount) == 3);
    fray_encounter_free(encounter);
}

START_TEST(damage_and_healing_in_every_form)
{
    static const struct {
        const char *yaml;
        int32_t least, most;
        bool heals;
    } forms[] = {
        {WITH_ATTACK("damage: 0"), 0, 0, false},
        {WITH_ATTACK("damage: '010'"), 10, 10, false},
        {WITH_ATTACK("damage: [2, 4.0]"), 2, 4, false},
        {WITH_ATTACK("damage: [0, 0]"), 0, 0, false},
        {WITH_ATTACK("damage: 0-4"), 0, 4, false},
        {WITH_ATTACK("damage: 2 \u2013 4"), 2, 4, false},
        {WITH_ATTACK("damage: 2d4+1"), 3, 9, false},
        {WITH_ATTACK("damage: 2D4 - 3"), 0, 5, false},
        {WITH_ATTACK("damage: d6"), 1, 6, false},
        {WITH_ATTACK("heal: 2-5"), 2, 5, true},
        {WITH_ATTACK("heal: 4, damage: 0"), 4, 4, true},
        {WITH_ATTACK("heal: 0, damage: 5"), 5, 5, false},
    };
    for (size_t i = 0; i < FR_COUNT(forms); i++) {
        const FrayEncounter *encounter = load_good(forms[i].yaml, NULL);
        const FrayAttack *attack = encounter->units[0].attacks;
        REQUIRE(fray_dice_min(attack->amount) == forms[i].least &&
                    fray_dice_max(attack->amount) == forms[i].most &&
                    attack->heals == forms[i].heals,
                "%s", forms[i].yaml);
        fray_encounter_free(encounter);
    }
}

START_TEST(letters_give_ids_in_reading_order)
{
    const FrayEncounter *encounter = load_good("map: |2\n"
                                               "   .g\u00e9\n"
                                               "  Gg\n"
                                               "units:\n"
                                               "  scout: {side: red, at: [1, 0]}\n"
                                               "  corpse: {side: red, at: [1, 0], hp: 0}\n"
                                               "  g: {side: red, hp: 4}\n"
                                               "  g2: {hp: 7}\n"
                                               "  G: {side: blue}\n"
                                               "  \u00e9: {side: blue}\n"
                                               "  x: {side: green}\n",
                                               NULL);
    static const char *const ids[] = {"g1", "\u00e9", "G", "g2", "scout", "corpse"};
    ck_assert_int_eq(encounter->unit_count, FR_COUNT(ids));
    for (size_t i = 0; i < FR_COUNT(ids); i++) {
        ck_assert_str_eq(encounter->units[i].id, ids[i]);
    }
    ck_assert(encounter->width == 4 && encounter->height == 2);
    ck_assert(encounter->map[0] == FRAY_VOID && encounter->map[3] == FRAY_FLOOR);
    ck_assert_int_eq(encounter->map[7], FRAY_VOID);
    ck_assert(unit(encounter, "g1")->hp == 4 && unit(encounter, "g2")->hp == 7);
    ck_assert_str_eq(unit(encounter, "scout")->letter, "s");
    ck_assert(fray_same_tile(unit(encounter, "\u00e9")->at, (FrayTile){3, 0}));

    ck_assert_int_eq(encounter->side_count, 2); /* x is not placed */
    ck_assert_str_eq(encounter->sides[0].name, "red");
    ck_assert(encounter->sides[0].control == FRAY_HUMAN && encounter->sides[1].control == FRAY_AI);
    fray_encounter_free(encounter);
}

START_TEST(sides_form_teams)
{
    const FrayEncounter *encounter = load_good(
        DUEL "sides: {red: {team: x}, blue: , green: {team: x}, gold: {team: blue}}", NULL);
    const FraySide *sides = encounter->sides;
    ck_assert(sides[0].team == 0 && sides[1].team == 1 && sides[2].team == 0 && sides[3].team == 1);
    ck_assert(sides[0].control == FRAY_HUMAN && sides[1].control == FRAY_AI);
    fray_encounter_free(encounter);
}

static const char layered[] = "use: standard\n"
                              "map: KggB.\n"
                              "zones: {exit: [4, 0, 1, 1]}\n"
                              "kinds:\n"
                              "  goblin: {HP: 33, side: red}\n"
                              "  boss: {kind: goblin, armor: 5, goal: exit}\n"
                              "units:\n"
                              "  K: {kind: knight, side: blue, attacks: []}\n"
                              "  g: {kind: goblin}\n"
                              "  B: {kind: boss, hp: 2, max_hp: 40}\n";

START_TEST(units_build_on_kinds_and_kinds_on_libraries)
{
    const FrayEncounter *encounter = load_good(layered, NULL);
    const FrayUnitDef *boss = unit(encounter, "B");
    ck_assert_int_eq(unit(encounter, "g1")->stats.max_hp, 33);
    ck_assert_int_eq(unit(encounter, "K")->attack_count, 0);
    ck_assert(boss->hp == 2 && boss->stats.max_hp == 40 && boss->stats.armor == 5);
    ck_assert(boss->goal == 0 && boss->side == fray_find_side(encounter, "red"));
    ck_assert_str_eq(boss->attacks[0].name, "stab");
    ck_assert_str_eq(boss->kind, "boss");
    fray_encounter_free(encounter);
}

static int32_t accuracy_after(const char *override, const char *id)
{
    const FrayEncounter *encounter = load_good(layered, override);
    const int32_t accuracy = unit(encounter, id)->attacks[0].accuracy;
    fray_encounter_free(encounter);
    return accuracy;
}

START_TEST(overrides_reach_what_is_inherited)
{
    ck_assert_int_eq(accuracy_after("kinds.goblin.attacks.stab.accuracy=7", "B"), 7);
    ck_assert_int_eq(accuracy_after("KINDS.boss.Attacks.0.accuracy=7%", "B"), 7);
    ck_assert_int_eq(accuracy_after("units.g2.attacks.stab.accuracy=7", "g2"), 7);
    ck_assert_int_ne(accuracy_after("units.g2.attacks.stab.accuracy=7", "g1"), 7);
    ck_assert_int_eq(accuracy_after("units.g.attacks.stab={accuracy: 7}", "g1"), 7);
    ck_assert_int_eq(accuracy_after("units.K.attacks=[{accuracy: 7}]", "K"), 7);

    const char *const overrides[] = {
        "units.B.attacks.stab.damage=9", "kinds.goblin.attacks.stab.crit=5",  "units.g1.at=4,0",
        "sides.red.control=human",       "units.spy={side: red, at: [1, 0]}", "fog=false",
    };
    const FrayEncounter *encounter = fray_encounter_parse(
        layered, &(FrayLoadOptions){overrides, FR_COUNT(overrides), 0, 0}, NULL);
    ck_assert_ptr_nonnull(encounter);
    const FrayAttack *stab = unit(encounter, "B")->attacks;
    ck_assert(fray_dice_min(stab->amount) == 9 && stab->crit == 5);
    ck_assert(encounter->units[1].at.x == 4 && unit(encounter, "spy")->at.x == 1);
    ck_assert_int_eq(encounter->sides[1].control, FRAY_HUMAN);
    fray_encounter_free(encounter);
}

START_TEST(no_override_is_a_silent_no_op)
{
    static const Mistake mistakes[] = {
        {"unit.g.hp=1", "", "did you mean 'units'"},
        {"units.z.hp=1", "", "unknown unit 'z'"},
        {"units.g3.hp=1", "", "'g3' is not on the map"},
        {"units.K1.hp=1", "", "'K1' is not on the map"},
        {"units.z={hp: 1}", "", "'z' is not on the map"},
        {"units.g.hq=1", "", "did you mean 'hp'"},
        {"units.g.hp=many", "", "whole number"},
        {"units.g.hp=", "", "not nothing"},
        {"units.g.hp.x=1", "", "no parts"},
        {"units.g.hp", "", "KEY=VALUE"},
        {"units..hp=1", "", "missing"},
        {"units.g.hp=[1", "", "bad YAML"},
        {"units.g.side=rde", "", "did you mean 'red'"},
        {"units.g.kind=gobin", "", "did you mean 'goblin'"},
        {"units.g.brain=tactician", "", "unknown brain"},
        {"units.B.max_hp=1", "", "more than 'max_hp'"},
        {"units.K.at=1,0", "", "both stand"},
        {"units.g.attacks.stap.cost=1", "", "did you mean 'stab'"},
        {"units.g.attacks.5.cost=1", "", "unknown attack '5'"},
        {"kinds.knigt.hp=1", "", "did you mean 'knight'"},
        {"kinds={knigt: {hp: 1}}", "", "did you mean 'knight'"},
        {"sides.bleu.control=ai", "", "did you mean 'blue'"},
        {"terrain.lava.cost=3", "", "unknown terrain 'lava'"},
        {"aggression.max_atackers=3", "", "did you mean 'max_attackers'"},
        {"aggression=combat_token", "", "did you mean 'combat_tokens'"},
        {"presets.eazy.rotate=true", "", "unknown preset"},
        {"units.g.patrol.0=1,1", "", "no parts"},
        {"use=[]", "", "only be set in the file"},
    };
    for (size_t i = 0; i < FR_COUNT(mistakes); i++) {
        FrayDiagnostics problems = {0};
        const FrayLoadOptions options = {.overrides = &mistakes[i].yaml, .override_count = 1};
        ck_assert_ptr_null(fray_encounter_parse(layered, &options, &problems));
        REQUIRE(strstr(problems.items[0].place.file, mistakes[i].yaml), "%s", mistakes[i].yaml);
        assert_only_problem(&problems, mistakes[i]);
    }
}

START_TEST(a_file_reads_the_same_however_it_is_typed)
{
    static const char *const spellings[] = {
        "map: |\n  #K.g\n  #..#\nunits:\n  K: {side: blue, hp: 8}\n  g: {side: red}\n",
        "\ufeffmap: |\r\n  #K.g\r\n  #..#\r\nunits:\r\n  K: {side: blue, hp: 8}\r\n  g: {side: "
        "red}",
        "---\nMAP: |+ \n\n  #K.g \t\n  #..#\n\nUnits: {K: {Side: blue, HP: '8'}, g: {side: "
        "red}}\n---",
        "{\"map\": \"#K.g\\r\\n#..#\",\n\t\"units\":{\"K\":{\"side\":\"blue\",\"hp\":8.0},"
        "\"g\":{\"side\":\"red\"}}}",
        "map: |\n  #K.g\n  #..#\n# The two of them.\nunits:\n"
        "  K: {hp: 8, <<: [{side: blue, HP: 1}, {side: green}]}\n  <<: {g: {side: red}, K: {}}\n",
        "map: |\n  #K.g\n  #..#\n\n##########\nunits: {K: {side: blue, hp: +8}, g: {side: red}}\n"
        "fog: No\nstart: Combat\naggression: false\ntriggers: []\nkinds:\n",
    };
    for (size_t i = 0; i < FR_COUNT(spellings); i++) {
        const FrayEncounter *encounter = load_good(spellings[i], NULL);
        static const FrayTerrainId map[] = {FRAY_WALL, FRAY_FLOOR, FRAY_FLOOR, FRAY_FLOOR,
                                            FRAY_WALL, FRAY_FLOOR, FRAY_FLOOR, FRAY_WALL};
        REQUIRE(encounter->width == 4 && encounter->height == 2 && encounter->side_count == 2 &&
                    memcmp(encounter->map, map, sizeof map) == 0 && encounter->units[0].hp == 8 &&
                    strcmp(encounter->sides[0].name, "blue") == 0,
                "%s", spellings[i]);
        fray_encounter_free(encounter);
    }
}

START_TEST(json_may_escape_an_emoji)
{
    const FrayEncounter *encounter =
        load_good("{\"name\": \"\\\\ud83d\\\\ude00\", \"map\": \"\\ud83d\\uDE00\", \"units\": "
                  "{\"\\ud83d\\ude00\": {\"side\": \"a\"}}}",
                  NULL);
    ck_assert_str_eq(encounter->units[0].id, "\U0001F600");
    ck_assert_str_eq(encounter->name, "\\ud83d\\ude00");
    fray_encounter_free(encounter);
}

START_TEST(a_position_can_start_in_mid_turn)
{
    const FrayEncounter *encounter = load_good(
        "map: A.g.....K\n"
        "units:\n"
        "  g: {side: red, distance: straight, chasing: K, ap_spent: 1, attacks: [{ready_in: 2}]}\n"
        "  A: {side: blue}\n"
        "  K: {side: blue}\n",
        NULL);
    FrayBattle *battle = fray_battle_new(encounter, 1);
    const FrayView *view = fray_battle_view(battle, FRAY_SPECTATOR);
    ck_assert_int_eq(fray_view_unit(view, 1).ap, 1);
    ck_assert_int_eq(fray_view_cooldown(view, 1, 0), 2);
    ck_assert_int_eq(fray_decide(view, 1).target, 2);
    fray_battle_order(battle, fray_order_end());
    fray_battle_order(battle, fray_order_end());
    ck_assert(fray_view_unit(view, 1).ap == 2 && fray_view_cooldown(view, 1, 0) == 1);
    fray_battle_free(battle);
    fray_encounter_free(encounter);
}

START_TEST(shipped_encounters_load_without_a_word)
{
    size_t count = 0;
    for (; fray_shipped_encounter(count); count++) {
        FrayDiagnostics problems = {0};
        const FrayEncounter *encounter =
            fray_encounter_load(fray_shipped_encounter(count), NULL, &problems);
        ck_assert(encounter && problems.count == 0);
        fray_encounter_free(encounter);
    }
    ck_assert_uint_gt(count, 0);
    ck_assert_ptr_null(fray_shipped_encounter(count + 5));
}

RUN_TESTS(defaults_are_the_rules, damage_and_healing_in_every_form,
          letters_give_ids_in_reading_order, sides_form_teams,
          units_build_on_kinds_and_kinds_on_libraries, overrides_reach_what_is_inherited,
          no_override_is_a_silent_no_op, a_file_reads_the_same_however_it_is_typed,
          json_may_escape_an_emoji, a_position_can_start_in_mid_turn,
          shipped_encounters_load_without_a_word)
