/* What a trigger does to a unit out of sight stays out of sight. */
#include "fray/fray.h"
#include "support/suite.h"

static const char werewolf[] =
    "fog: true\n"
    "map: ....K.g..h\n"
    "units:\n"
    "  K: {side: blue, sight: 2, ap: 3}\n"
    "  g: {side: red, name: Peasant, move: 0, attacks: [{name: fork}]}\n"
    "  h: {side: red}\n"
    "zones: {west: [0, 0, 1, 1]}\n"
    "triggers:\n"
    "  - when: {entered: {zone: west}}\n"
    "    do: [set: {units.g.name: Werewolf, units.g.attacks: [{name: fangs}]}]\n";

enum { KNIGHT, PEASANT };

static void is_known_as(const FrayView *view, const char *name, const char *attack)
{
    const FrayUnitDef *def = fray_view_unit(view, PEASANT).def;
    ck_assert_ptr_eq(def, &fray_view_encounter(view)->units[PEASANT]);
    ck_assert_str_eq(def->name, name);
    for (FrayAttackId i = 0; i < def->attack_count; i++) {
        ck_assert_int_eq(def->attacks[i].locked, i != fray_find_attack(def, attack));
    }
}

START_TEST(a_remembered_unit_is_as_it_was_last_seen)
{
    const FrayEncounter *encounter = fray_encounter_parse(werewolf, NULL, NULL);
    FrayBattle *battle = fray_battle_new(encounter, 1);
    const FrayView *blue = fray_battle_view(battle, 0);
    for (int32_t run = 0; run < 2; run++) {
        ck_assert_int_eq(fray_battle_order(battle, fray_order_move(KNIGHT, (FrayTile){0, 0})),
                         FRAY_ALLOWED);
        is_known_as(blue, "Peasant", "fork");
        is_known_as(fray_view_after_move(blue, KNIGHT, (FrayTile){4, 0}), "Peasant", "fork");
        is_known_as(fray_battle_view(battle, 1), "Werewolf", "fangs");

        ck_assert_int_eq(fray_battle_order(battle, fray_order_move(KNIGHT, (FrayTile){4, 0})),
                         FRAY_ALLOWED);
        is_known_as(blue, "Werewolf", "fangs");
        fray_battle_restart(battle, 1);
    }
    fray_battle_free(battle);
    fray_encounter_free(encounter);
}

RUN_TESTS(a_remembered_unit_is_as_it_was_last_seen)
