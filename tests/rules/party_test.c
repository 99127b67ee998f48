/* Sending a party to one place in real time. */
#include "fray/fray.h"
#include "support/suite.h"

static bool is_noticed(const FrayView *view, FrayUnitId sentry, FrayTile tile)
{
    FrayTile tiles[64];
    const size_t count = fray_view_noticed(view, sentry, tiles, sizeof tiles / sizeof *tiles);
    for (size_t i = 0; i < count; i++) {
        if (fray_same_tile(tiles[i], tile)) {
            return true;
        }
    }
    return false;
}

START_TEST(followers_keep_out_of_notice_if_the_leader_does)
{
    const FrayEncounter *encounter =
        fray_encounter_parse("start: explore\n"
                             "map: [KKKK......, '..........', '..........', '.......g..']\n"
                             "units: {K: {side: blue}, g: {side: red, notice: 2}}\n",
                             NULL, NULL);
    ck_assert_ptr_nonnull(encounter);
    FrayBattle *battle = fray_battle_new(encounter, 1);
    const FrayView *view = fray_battle_view(battle, 0);
    const FrayUnitId party[] = {0, 1, 2, 3};
    const FrayUnitId sentry = fray_find_unit(encounter, "g");
    FrayTile tiles[4];
    fray_view_gather(view, party, 4, (FrayTile){7, 0}, tiles);
    ck_assert(is_noticed(view, sentry, (FrayTile){7, 1}));
    ck_assert(fray_same_tile(tiles[0], (FrayTile){7, 0}));
    for (size_t i = 0; i < 4; i++) {
        ck_assert_int_le(fray_distance(tiles[i], tiles[0]), fray_points(2));
        ck_assert(!is_noticed(view, sentry, tiles[i]));
    }
    fray_battle_free(battle);
    fray_encounter_free(encounter);
}

RUN_TESTS(followers_keep_out_of_notice_if_the_leader_does)
