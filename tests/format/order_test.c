/* Orders as text. */
#include "fray/order.h"
#include "support/suite.h"

#include <string.h>

static const char yaml[] =
    "{fray: 1, map: 'K.g.g.C.D', units: {"
    "  K: {side: blue, name: Black Knight, attacks: [{name: fire}, {name: fire bolt}, {name: 'shot "
    "#2'}]},"
    "  C: {side: blue, attacks: [{name: mace}, {name: mend, heal: 2}]},"
    "  F: {side: blue, at: [1, 0], attacks: [{name: long sword, directional: true}]},"
    "  D: {side: blue, attacks: [{name: salve, heal: 1}, {name: prayer, heal: 2}]},"
    "  g: {side: red, name: goblin},"
    "  Éowyn: {side: red, name: goblin_queen, at: [3, 0]}}}";

static const FrayEncounter *load(void)
{
    const FrayEncounter *encounter = fray_encounter_parse(yaml, NULL, NULL);
    ck_assert_ptr_nonnull(encounter);
    return encounter;
}

/* The order written out again, or its error. */
static const char *reread(const FrayEncounter *encounter, const char *typed, FrayText *out)
{
    FrayDiagnostics problems = {0};
    FrayOrder order;
    fray_text_clear(out);
    const bool read = fray_order_parse(encounter, typed, &order, (FrayPlace){"f", 3, 1}, &problems);
    REQUIRE(problems.errors == (read ? 0U : 1U), "'%s' has %zu errors", typed, problems.errors);
    if (read) {
        fray_order_write(encounter, order, out);
    }
    fray_diagnostics_write(&problems, out);
    fray_diagnostics_free(&problems);
    return fray_text_string(out);
}

START_TEST(orders_are_read_as_people_type_them)
{
    static const char *const cases[][2] = {
        {"K move 4,2", "K move 4,2"},
        {"  K\tMOVE  4, 2 \r\n", "K move 4,2"},
        {"K move 4 2", "K move 4,2"},
        {"K move [4,2]", "K move 4,2"},
        {"K Move to ( 04 , 2 ) # why not", "K move 4,2"},
        {"K move -1,900", "K move -1,900"},
        {"K attack g2", "K attack g2"},
        {"K attack g1 WITH fire", "K attack g1 with fire"},
        {"K attack g1 with fire   bolt", "K attack g1 with fire bolt"},
        {"K attack g1 with \"fire bolt\"", "K attack g1 with fire bolt"},
        {"K attack Éowyn with shot #2 # a comment", "K attack Éowyn with shot #2"},
        {"C heal K", "C attack K with mend"},
        {"C heal g1", "C attack g1 with mend"},
        {"D heal K with prayer", "D attack K with prayer"},
        {"K Dodge to 5, 1", "K dodge 5,1"},
        {"K overwatch", "K overwatch"},
        {"K claim g1", "K claim g1"},
        {"K claim g1 with fire bolt", "K claim g1 with fire bolt"},
        {"K guard Up Left", "K guard up-left"},
        {"K guard down_right", "K guard down-right"},
        {"K guard none", "K guard none"},
        {"F attack g1 with long sword strong up-left",
         "F attack g1 with long sword strong up-left"},
        {"F attack g1 with 'long sword' up FEINT # ha", "F attack g1 with long sword feint up"},
        {"F attack g1 with long sword thrust", "F attack g1 with long sword quick thrust"},
        {"F attack g1 strong up", "F attack g1 strong up"},
        {"F attack g1 feint", "F attack g1 feint"},
        {"wait 2.5", "wait 2.5"},
        {"Wait for 3 seconds", "wait 3"},
        {"wait .05s", "wait 0.05"},
        {"wait 0.001", "wait 0.05"},
        {"wait 1.03", "wait 1.05"},
        {"wait 0", "wait 0"},
        {"wait 86400", "wait 86400"},
        {"END", "end"},
        {"end turn", "end"},
        {"Concede", "concede"},
    };
    const FrayEncounter *encounter = load();
    FrayText text = {0};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        ck_assert_str_eq(reread(encounter, cases[i][0], &text), cases[i][1]);
        ck_assert_str_eq(reread(encounter, cases[i][1], &text), cases[i][1]);
    }
    fray_text_free(&text);
    fray_encounter_free(encounter);
}

static const char *const mistakes[][2] = {
    {"", "f:3:1: the order is empty"},
    {"k move 1,1", "f:3:1: unknown unit or order 'k'; did you mean 'K'?"},
    {"conceed", "did you mean 'concede'?"},
    {"move K 1,1", "the unit's id comes first"},
    {"K", "f:3:2: say what K does"},
    {"K end", "takes no unit"},
    {"Éowyn atack K", "f:3:7: unknown order 'atack'"},
    {"K move", "'move' needs a tile"},
    {"K move 4", "put quotes round an order that has a comma"},
    {"K move g1", "f:3:8: 'g1' is not a tile"},
    {"K move 4.5,2", "not a tile"},
    {"K move [4,2", "not a tile"},
    {"K move 65540,2", "not a tile"},
    {"K move 99999999999999999999,2", "not a tile"},
    {"K move 4,2,1", "f:3:11: unexpected ',1'"},
    {"K attack", "needs its target"},
    {"K attack g", "f:3:10: unknown unit 'g'; did you mean 'g1'?"},
    {"black knight move 4,5", "f:3:1: units go by id: for 'black knight', write K"},
    {"K attack Goblin with fire", "f:3:10: units go by id: for 'Goblin', write one of g1, g2\n"},
    {"K attack goblin queen", "for 'goblin queen', write Éowyn"},
    {"K fire g1", "f:3:3: unknown order 'fire'; did you mean 'K attack g1 with fire'?"},
    {"K cast Fire Bolt at g2", "did you mean 'K attack g2 with fire bolt'?"},
    {"C mend", "did you mean 'C heal UNIT with mend'?"},
    {"K attack (2, 0) with fire", "f:3:10: attacks aim at a unit, not a tile: write the target's"},
    {"K attack g1 fire", "an attack's name follows 'with'"},
    {"K attack g1 with", "(K has fire, fire bolt, shot #2)"},
    {"K attack g1 with firebolt", "did you mean 'fire bolt'?"},
    {"K attack g1 with fire blot", "did you mean 'fire bolt'?"},
    {"g1 attack K with claw", "(it has none)"},
    {"K heal C", "K can't heal"},
    {"C heal K with mace", "mace can't heal"},
    {"D heal K", "name one after 'with'"},
    {"undo", "'undo' is not supported"},
    {"K dodge 5", "as in 'K dodge 5,2'"},
    {"K overwach", "did you mean 'overwatch'?"},
    {"K overwatch g1", "unexpected 'g1'"},
    {"K guard", "f:3:8: 'guard' needs a direction"},
    {"K guard upleft", "did you mean 'up-left'?"},
    {"K guard up down", "unexpected 'down'"},
    {"K parry up", "did you mean 'guard'?"},
    {"F attack g1 with long sword stronk up", "f:3:29: 'stronk' is not a style"},
    {"F attack g1 strong lef", "did you mean 'left'?"},
    {"F attack g1 quick strong", "one style and one direction"},
    {"F attack g1 with strong up", "has no attack 'strong up' (it has long sword)"},
    {"F claim g1 with long sword up", "a claim has no style"},
    {"wait", "'wait' needs seconds"},
    {"wait -1", "'wait' needs seconds"},
    {"wait 2,5", "unexpected ',5'"},
    {"wait 86401", "at most 86400"},
    {"wait 99999999999999999999999", "at most 86400"},
    {"K wait", "to end one unit's actions, write 'K hold'"},
    {"\x1b[A", "'?[A'"},
    {"end now", "unexpected 'now'"},
    {"ééééééééééééééééééééééééééééééééééééééééé", "é...'"},
};

START_TEST(a_mistake_is_named_at_its_word)
{
    const FrayEncounter *encounter = load();
    FrayText text = {0};
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++) {
        const char *message = reread(encounter, mistakes[i][0], &text);
        ck_assert_msg(strstr(message, mistakes[i][1]), "'%s' gave: %s", mistakes[i][0], message);
    }
    fray_text_free(&text);
    fray_encounter_free(encounter);
}

START_TEST(any_run_of_words_is_an_order_that_round_trips_or_one_error)
{
    static const char *const words[] = {"K ",   "C ", "end ", "move ", "attack ", "heal ", "with ",
                                        "fire", "1",  ",",    "[",     "\"",      "#",     " "};
    enum { WORDS = sizeof words / sizeof *words, LENGTH = 5 };
    const FrayEncounter *encounter = load();
    FrayText typed = {0};
    FrayText first = {0};
    FrayText second = {0};
    int32_t orders = 0;
    for (int32_t code = 0; code < WORDS * WORDS * WORDS * WORDS * WORDS; code += 3) {
        fray_text_clear(&typed);
        for (int32_t i = 0, rest = code; i < LENGTH; i++, rest /= WORDS) {
            fray_text_append(&typed, words[rest % WORDS]);
        }
        const char *written = reread(encounter, fray_text_string(&typed), &first);
        if (strncmp(written, "f:3:", 4) != 0) {
            orders++;
            REQUIRE(strcmp(reread(encounter, written, &second), written) == 0, "%s", typed.data);
        }
    }
    ck_assert_int_gt(orders, 100);
    fray_text_free(&typed);
    fray_text_free(&first);
    fray_text_free(&second);
    fray_encounter_free(encounter);
}

START_TEST(ids_that_do_not_exist_are_written_as_question_marks)
{
    const FrayEncounter *encounter = load();
    FrayText text = {0};
    fray_order_write(encounter, fray_order_attack(0, 99, 7), &text);
    fray_text_append(&text, "; ");
    fray_order_write(encounter, fray_order_attack(-5, 0, 0), &text);
    ck_assert_str_eq(text.data, "K attack ? with ?; ? attack K with ?");
    fray_text_free(&text);
    fray_encounter_free(encounter);
}

START_TEST(every_blow_and_guard_reads_back)
{
    const FrayEncounter *encounter = load();
    const FrayUnitId fencer = fray_find_unit(encounter, "F");
    FrayText text = {0};
    for (int i = 0; i < FRAY_STYLE_COUNT * FRAY_DIRECTION_COUNT; i++) {
        const FrayBlow blow = {(FrayStyle)(i % FRAY_STYLE_COUNT),
                               (FrayDirection)(i / FRAY_STYLE_COUNT)};
        const FrayOrder orders[] = {fray_order_blow(fencer, 1, 0, blow),
                                    fray_order_blow(fencer, 1, FRAY_NONE, blow),
                                    fray_order_guard(fencer, blow.direction)};
        for (size_t j = 0; j < sizeof orders / sizeof *orders; j++) {
            FrayOrder read;
            fray_text_clear(&text);
            fray_order_write(encounter, orders[j], &text);
            ck_assert_msg(fray_order_parse(encounter, text.data, &read, (FrayPlace){0}, NULL) &&
                              read.kind == orders[j].kind && read.attack == orders[j].attack &&
                              read.blow.style == orders[j].blow.style &&
                              read.blow.direction == blow.direction,
                          "%s", text.data);
        }
    }
    fray_text_free(&text);
    fray_encounter_free(encounter);
}

RUN_TESTS(every_blow_and_guard_reads_back, orders_are_read_as_people_type_them,
          a_mistake_is_named_at_its_word,
          any_run_of_words_is_an_order_that_round_trips_or_one_error,
          ids_that_do_not_exist_are_written_as_question_marks)
