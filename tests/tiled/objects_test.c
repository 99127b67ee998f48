/* Objects as units and zones, and properties as keys. */
#include "support/loading.h"
#include "tiled/maps.h"

#define FIELD MAP("width='9' height='9'") TILESET
#define RED "<objectgroup>" PROPERTIES(PROPERTY("side", "red"))
#define END "</objectgroup></map>"

/* clang-format off */
START_TEST(units_stand_where_tiled_draws_them)
{
    const char *yaml = import(0, FIELD
        "<tileset firstgid='10' objectalignment='topleft'/>"
        "<tileset firstgid='20' objectalignment='center'/>"
        "<tileset firstgid='30' objectalignment='right'><tileoffset x='16' y='-10'/></tileset>"
        "<group offsetx='16'>" RED
        "<object name='tile' gid='2147483652' x='0' y='10'/>"
        "<object name='tall' gid='1' x='16' y='40' width='16' height='30'/>"
        "<object name='turned' gid='1' x='48' y='20' width='16' height='10' rotation='180'/>"
        "<object name='top' gid='10' x='0' y='10' width='16' height='10'/>"
        "<object name='mid' gid='20' x='60' y='59' width='16' height='10'/>"
        "<object name='right' gid='30' x='64' y='75' width='16' height='10'/>"
        "<object name='point' x='95.9' y='80'><point/></object>"
        "<object name='box' x='100' y='4' width='40' height='20'/>"
        "</objectgroup></group></map>", "").out;
    ASSERT_HAS(yaml, "use: [standard]\n");
    ASSERT_HAS(yaml, "units:\n"
                     "  tile: {kind: goblin, side: red, at: [1, 0]}\n"
                     "  tall: {side: red, at: [2, 3]}\n"
                     "  turned: {side: red, at: [3, 2]}\n"
                     "  top: {side: red, at: [1, 1]}\n"
                     "  mid: {side: red, at: [4, 5]}\n"
                     "  right: {side: red, at: [5, 6]}\n"
                     "  point: {side: red, at: [6, 8]}\n"
                     "  box: {side: red, at: [8, 1]}\n");
    ASSERT_LACKS(yaml, "To do");
}

START_TEST(zones_are_the_tiles_whose_centres_they_hold)
{
    const Outcome outcome = import(0, FIELD "<objectgroup offsety='10'>"
        "<object name='far bank' x='14' y='-2' width='36' height='23'/>"
        "<object name='far bank' x='17' y='1' width='2' height='2'/>"
        "<object name='turned' x='64' y='20' width='30' height='32' rotation='90'/>"
        "<object type='exit' x='128' y='70' width='500' height='500'/>"
        "<object name='lever' x='40' y='5'><point/></object>"
        "<object name='wedge' x='32' y='30'><polygon points='0,0 -32,10 16,20'/></object>"
        "<object name='note'><text>hello</text></object>\n"
        "<object name='lost' x='-99' width='20' height='20'/>\n"
        "<object width='5' height='5'/><object name='tree' gid='1'/>" END, "");
    ASSERT_HAS(outcome.out, "zones:\n"
                            "  far bank: [1, 1, 2, 2]\n"
                            "  far bank2: [1, 1, 1, 1]\n"
                            "  turned: [2, 3, 2, 3]\n"
                            "  exit: [8, 8, 1, 1]\n"
                            "  lever: [2, 1, 1, 1]\n"
                            "  wedge: [0, 4, 3, 2]\n#");
    ASSERT_HAS(outcome.err, "m.tmx:4:1: warning: this zone is off the map");
    ASSERT_HAS(outcome.err, "m.tmx:5:1: warning: left out 2 objects");
}

START_TEST(properties_become_keys_by_their_types)
{
    const Outcome outcome = import(0, MAP("width='9' height='9'")
        PROPERTIES(TYPED("bool", "fog", "true") PROPERTY("music", "a.ogg")
                   "<property name='sides'>blue: &amp;c {control: human}\nred: {&lt;&lt;: *c, control: ai}"
                   "</property>")
        RED "<object name='boss' class='troll' x='8' y='5'>" PROPERTIES(
            TYPED("int", "HP", "40") TYPED("float", "pause", "1.5") TYPED("bool", "counter", "true")
            PROPERTY("evasion", "20%") PROPERTY("attacks", "[{name: club, damage: 2d4+1}]")
            TYPED("object", "patrol", "7") TYPED("object", "goal", "8") TYPED("object", "chasing", "0")
            "<property name='captain' type='class'>" PROPERTIES(TYPED("int", "radius", "5")) "</property>\n"
            PROPERTY("armour", "3")) "</object>"
        "<object id='7' x='8' y='5'><polyline points='0,0 32,0 32,30'/></object>"
        "<object id='8' name='gate' type='zone' x='64' y='40' width='16' height='10'/>"
        "<object type='knight' x='99' y='5'>" PROPERTIES(PROPERTY("side", "blue")) "</object>" END, "");
    ASSERT_HAS(outcome.err, "m.tmx:4:1: warning: 'armour' is no unit key, so it is left out; did you mean 'armor'?");
    ASSERT_LACKS(outcome.err, "music");
    const FrayEncounter *encounter = load_good(outcome.out, NULL);
    const FrayUnitDef *boss = &encounter->units[0];
    ck_assert(encounter->fog && boss->counter && boss->side == 1);
    ck_assert_int_eq(encounter->sides[1].control, FRAY_AI);
    ck_assert_str_eq(boss->kind, "troll");
    ck_assert_int_eq(boss->hp, 40);
    ck_assert_int_eq(boss->stats.evasion, 20);
    ck_assert_int_eq(fray_dice_max(boss->attacks[0].amount), 9);
    ck_assert_int_eq(boss->pace.captain_radius, 5);
    ck_assert_int_eq(boss->routine.least_pause, 30);
    ck_assert_int_eq(boss->routine.patrol_length, 3);
    ck_assert(fray_same_tile(boss->routine.patrol[2], (FrayTile){2, 3}));
    ck_assert_str_eq(encounter->zones[boss->goal].name, "gate");
    ck_assert_int_eq(encounter->units[fray_find_unit(encounter, "knight1")].side, 0);
    fray_encounter_free(encounter);
}

START_TEST(a_whole_scripted_encounter_can_live_in_the_map)
{
    import(0, MAP("width='5' height='1'") PROPERTIES(
        PROPERTY("terrain", "{L: {name: lava, like: pit}}") PROPERTY("objectives", "blue: [reach: exit]")
        "<property name='triggers'>- when: {entered: {zone: exit}}\n  do:\n    - say: 'Out, at last: free!'</property>")
        "<objectgroup><object type='knight'>" PROPERTIES(PROPERTY("side", "blue") TYPED("bool", "solid", "true")) "</object>"
        "<object name='exit' x='20'/><object x='40'>" PROPERTIES(PROPERTY("terrain", "L")) "</object>"
        "<object type='goblin' x='70'>" PROPERTIES(PROPERTY("side", "red")) "</object>" END, "-o m.yaml");
    ASSERT_HAS(shell(0, "cat m.yaml").out, "\n  ..L..\n");
    const char *events = shell(0, "echo knight1 move 1,0 | fray run m.yaml --json --orders -").out;
    ASSERT_HAS(events, "\"text\":\"Out, at last: free!\"");
    ASSERT_HAS(events, "\"winner\":\"blue\"");
}

START_TEST(templates_have_their_own_tilesets_and_paths)
{
    shell(0, "mkdir -p art/kits out/deep");
    put_file("art/ground.tsx", "<tileset>" TILES "</tileset>");
    put_file("art/folk.tsx", "<tileset tilewidth='16' tileheight='10'><tile id='1' type='archer'>"
             PROPERTIES(PROPERTY("hp", "1") PROPERTY("ap", "1") PROPERTY("move", "1")) "</tile></tileset>");
    put_file("art/kits/guard.tx", "<template><tileset firstgid='1' source='../folk.tsx'/>"
             "<object name='guard' gid='2'>" PROPERTIES(PROPERTY("ap", "2") PROPERTY("move", "2"))
             "</object></template>");
    put_file("art/kinds.yaml", "use: standard");
    import(0, MAP("width='9' height='9'") PROPERTIES(TYPED("file", "use", "art/kinds.yaml"))
        "<tileset firstgid='1' source='art/ground.tsx'/>"
        "<objectgroup>" PROPERTIES(PROPERTY("side", "red") PROPERTY("hp", "9"))
        "<object template='art/kits/guard.tx' y='10'>" PROPERTIES(PROPERTY("move", "3")) "</object>"
        "<object template='art/kits/guard.tx' y='25' x='20' gid='4'/>" END, "-o out/deep/m.yaml");
    const char *yaml = shell(0, "fray check out/deep/m.yaml && cat out/deep/m.yaml").out;
    ASSERT_HAS(yaml, "use: \"../../art/kinds.yaml\"\n");
    ASSERT_HAS(yaml, "guard: {kind: archer, side: red, hp: 1, ap: 2, move: 3, at: [0, 0]}\n");
    ASSERT_HAS(yaml, "guard2: {kind: goblin, name: guard, side: red, hp: 9, ap: 2, move: 2, at: [1, 2]}\n");
}

START_TEST(names_stay_text)
{
    const FrayEncounter *encounter = load_good(import(0, MAP("width='9' height='9'")
        PROPERTIES(PROPERTY("name", "a: [b] #c") PROPERTY("description", "x&#10;fog: true&#9;&#x85;&#x2028;\\\""))
        "<objectgroup>" PROPERTIES(PROPERTY("side", "null"))
        "<object name='#Sir \"Ré\", {x}: *y'/><object name='no' x='20'/>"
        "<object type='zone' name='&lt;&lt;'/><object type='zone' name='- a&#10;b: 1'/>" END, "").out, NULL);
    ck_assert_str_eq(encounter->name, "a: [b] #c");
    ck_assert_str_eq(encounter->description, "x\nfog: true\t\xC2\x85\u2028\\\"");
    ck_assert_str_eq(encounter->sides[0].name, "null");
    ck_assert_str_eq(encounter->units[0].name, "#Sir \"Ré\", {x}: *y");
    ck_assert_str_eq(encounter->units[0].id, "_Sir__Ré____x____y");
    ck_assert_str_eq(encounter->units[1].id, "no");
    ck_assert_str_eq(encounter->zones[0].name, "<<");
    ck_assert_str_eq(encounter->zones[1].name, "- a_b: 1");
    fray_encounter_free(encounter);
}

START_TEST(what_is_left_to_do_is_told_at_its_object)
{
    Outcome outcome = import(0, FIELD "<objectgroup>\n<object type='goblin'/>\n"
        "<object type='gobin' x='20'>" PROPERTIES(PROPERTY("side", "red")) "</object>" END, "");
    ASSERT_HAS(outcome.err, "m.tmx:4:1: warning: left to do: unit 'goblin1' needs a 'side'");
    ASSERT_HAS(outcome.err, "m.tmx:5:1: warning: left to do: unknown kind 'gobin'");
    ASSERT_HAS(outcome.out, "\n# To do: unit 'goblin1' needs a 'side'\n");

    outcome = import(0, FIELD "</map>", "");
    ASSERT_HAS(outcome.err, "left to do: there is no unit on the map");
    shell(0, "fray import m.tmx | sed -E '4s/\\.\\./Kg/; s/^# (use|units|  )/\\1/' > m.yaml && fray check m.yaml");
}

START_TEST(a_class_that_nearly_means_something_is_told_at_its_place)
{
    const char *told = import(0, MAP("width='2' height='1'")
        "<tileset firstgid='1' class='flor'>\n<tile id='0' type='watr'/>\n"
        "<tile id='1'>" PROPERTIES(TYPED("bool", "colides", "true")) "</tile>\n"
        "<tile id='2' type='gate'/><tile id='3' type='Open Door'/><tile id='4' type='goblin'/>"
        "<tile id='5' type='well'>" PROPERTIES(PROPERTY("terrain", "pit")) "</tile></tileset>\n"
        LAYER("class='wal' width='2' height='1'", "1,2")
        "<objectgroup>\n<object type='gobiln'/>\n<object type='zoen'/>\n"
        "<object type='exit'/><object type='Zone' name='hall'/>"
        "<object type='knigt'>" PROPERTIES(PROPERTY("side", "red")) "</object>" END, "").err;
    ASSERT_HAS(told, "m.tmx:2:1: warning: unknown class 'flor'; did you mean 'floor'?");
    ASSERT_HAS(told, "m.tmx:3:1: warning: unknown class 'watr'; did you mean 'water'?");
    ASSERT_HAS(told, "m.tmx:4:26: warning: unknown terrain 'colides'; did you mean 'collides'?");
    ASSERT_HAS(told, "m.tmx:6:1: warning: unknown class 'wal'; did you mean 'wall'?");
    ASSERT_HAS(told, "m.tmx:8:1: warning: unknown class 'gobiln'; did you mean 'goblin'?");
    ASSERT_HAS(told, "m.tmx:9:1: warning: unknown class 'zoen'; did you mean 'zone'?");
    ASSERT_HAS(told, "unknown kind 'knigt'; did you mean 'knight'?");
    int count = 0;
    for (const char *at = strstr(told, "unknown class"); at; at = strstr(at + 1, "unknown class")) {
        count++;
    }
    ck_assert_int_eq(count, 5);
}
/* clang-format on */

RUN_TESTS(a_class_that_nearly_means_something_is_told_at_its_place,
          units_stand_where_tiled_draws_them, zones_are_the_tiles_whose_centres_they_hold,
          properties_become_keys_by_their_types, templates_have_their_own_tilesets_and_paths,
          a_whole_scripted_encounter_can_live_in_the_map, names_stay_text,
          what_is_left_to_do_is_told_at_its_object)
