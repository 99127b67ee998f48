/* A unit test of an AI decision: draw a position, ask what a unit would do, and assert on it. */
#include <fray/fray.h>

#include <check.h>
#include <stdlib.h>

START_TEST(the_goblin_goes_for_the_nearer_foe)
{
    const char *yaml = "{fray: 1, use: [standard], map: 'A.....g...K', units: {"
                       "  A: {kind: archer, side: blue}, K: {kind: knight, side: blue},"
                       "  g: {kind: goblin, side: red}}}";
    const FrayEncounter *encounter = fray_encounter_parse(yaml, NULL, NULL);
    FrayBattle *battle = fray_battle_new(encounter, 1);
    const FrayView *view = fray_battle_view(battle, fray_find_side(encounter, "red"));
    const FrayDecision decision = fray_decide(view, fray_find_unit(encounter, "g"));
    ck_assert_int_eq(decision.target, fray_find_unit(encounter, "K"));
    ck_assert(fray_same_tile(decision.order.to, (FrayTile){9, 0}));
    fray_battle_free(battle);
    fray_encounter_free(encounter);
}

int main(void)
{
    Suite *suite = suite_create("decisions");
    TCase *chaser = tcase_create("chaser");
    tcase_add_test(chaser, the_goblin_goes_for_the_nearer_foe);
    suite_add_tcase(suite, chaser);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
