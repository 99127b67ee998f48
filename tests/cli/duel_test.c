/* Duels in the text game, and the lesson that the shipped one teaches. */
#include "base/random.h"
#include "cli/shell.h"
#include "fray/fray.h"

#define FENCERS                                                                                    \
    "map: KD\n"                                                                                    \
    "duel: {high_damage: 150, high_accuracy: -10, low_damage: 50, low_accuracy: 10}\n"             \
    "kinds: {fencer: {hp: 50, attacks: [{name: foil, damage: 4, accuracy: 80, directional: "       \
    "true}]}}\n"

static const char lesson[] = FENCERS "units: {K: {kind: fencer, side: blue, ap: 9},\n"
                                     "        D: {kind: fencer, side: red, predictor: {}}}";

static const char hot_seat[] =
    FENCERS "sides: {blue: {control: human}, red: {control: human}}\n"
            "units: {K: {kind: fencer, side: blue}, D: {kind: fencer, side: red}}";

START_TEST(blows_are_tabled_and_previewed)
{
    const char *screen = play_text(lesson, "K attack D?\nK attack D feint up?\nblows\nhelp\n");
    ASSERT_HAS(screen, "to hit  quick, 1 ap  strong, 2 ap  feint, 1 ap\n");
    ASSERT_HAS(screen, "up-left, up, up-right        70%     6            12            3\n");
    ASSERT_HAS(screen, "down-left, down, down-right  90%     2            4             1\n");
    ASSERT_HAS(screen, "If the guard is up: the defender bites: stunned 1.\n");
    ASSERT_HAS(screen, "150% damage, -10 accuracy\n");
    ASSERT_HAS(screen, "K guard down-left");
}

START_TEST(an_encounter_with_no_duel_mentions_none)
{
    const char *screen = shell(0, "echo help | fray play --text toll-gate").out;
    ASSERT_LACKS(screen, "guard ");
    ASSERT_LACKS(screen, "blows");
}

START_TEST(a_strong_blow_is_refused_at_its_own_cost)
{
    ASSERT_HAS(play_text(hot_seat, "K attack D\nK attack D strong up\n"),
               "(foil costs 2, and K has 1)");
}

START_TEST(what_the_enemy_expected_is_told_after_the_blow)
{
    const char *screen = play_text(lesson, "K attack D quick up\nK attack D quick down\n");
    const char *blow = strstr(strstr(screen, "> K attack D quick down"), "K attacks D");
    ASSERT_HAS(blow, "expected quick up");
}

START_TEST(a_guard_is_kept_from_the_other_player)
{
    const char *screen = play_text(hot_seat, "K guard up-right\nend\nK\nunits\nwhy K\n");
    ASSERT_HAS(screen, "no guard");
    ASSERT_HAS(screen, "2   guard up-right");
    const char *reds = strstr(screen, "Only red may look");
    ck_assert_ptr_nonnull(reds);
    ASSERT_LACKS(reds, "up-right");
}

START_TEST(asking_why_does_not_give_away_a_foes_blow)
{
    const char *screen = play_text(lesson, "why D\n");
    ASSERT_HAS(screen, "Order:   D attack K with foil (");
}

typedef FrayDirection Manner(int32_t blows_made, Random *random);

static FrayDirection always_high(int32_t blows_made, Random *random)
{
    (void)blows_made, (void)random;
    return FRAY_UP;
}

static FrayDirection in_a_pattern(int32_t blows_made, Random *random)
{
    (void)random;
    return (FrayDirection[]){FRAY_UP, FRAY_THRUST, FRAY_LEFT}[blows_made % 3];
}

static FrayDirection at_random(int32_t blows_made, Random *random)
{
    (void)blows_made;
    return (FrayDirection)(FRAY_UP_LEFT + fr_random_below(random, FRAY_DIRECTION_COUNT - 1));
}

/* The pupil keeps to one style, and never guards. */
static bool pupil_wins(FrayBattle *battle, FrayStyle style, Manner *manner, Random *random)
{
    const FrayView *view = fray_battle_view(battle, FRAY_SPECTATOR);
    const FrayUnitId pupil = fray_find_unit(fray_view_encounter(view), "D");
    const FrayUnitId master = fray_find_unit(fray_view_encounter(view), "M");
    const FraySideId side = fray_view_unit(view, pupil).side;
    for (int32_t blows = 0; !fray_view_status(view).over;) {
        const FrayBlow blow = {style, manner(blows, random)};
        if (fray_battle_order(battle, fray_order_blow(pupil, master, FRAY_NONE, blow)) ==
            FRAY_ALLOWED) {
            blows++;
        } else {
            fray_battle_step(battle);
        }
    }
    return fray_view_status(view).winner == side;
}

static int32_t wins_in_a_hundred(FrayStyle style, Manner *manner)
{
    const FrayEncounter *encounter = fray_encounter_load("fencing-lesson", NULL, NULL);
    FrayBattle *battle = fray_battle_new(encounter, 0);
    Random random = fr_random_seeded(1);
    int32_t wins = 0;
    for (uint64_t seed = 1; seed <= 100; seed++) {
        fray_battle_restart(battle, seed);
        wins += pupil_wins(battle, style, manner, &random);
    }
    fray_battle_free(battle);
    fray_encounter_free(encounter);
    return wins;
}

START_TEST(in_the_fencing_lesson_habits_lose_and_variety_wins)
{
    ck_assert_int_le(wins_in_a_hundred(FRAY_QUICK, always_high), 5);
    ck_assert_int_le(wins_in_a_hundred(FRAY_QUICK, in_a_pattern), 10);
    ck_assert_int_gt(wins_in_a_hundred(FRAY_QUICK, at_random), 55);
    ck_assert_int_lt(wins_in_a_hundred(FRAY_STRONG, always_high), 45);
    ck_assert_int_gt(wins_in_a_hundred(FRAY_STRONG, at_random), 70);
}

START_TEST(a_preview_knows_when_no_guard_would_help)
{
    const char *screen =
        play_text("map: aKb\n"
                  "units: {K: {side: blue, attacks: [{name: foil, directional: true}]},\n"
                  "        a: {side: red, stunned: 1}, b: {side: red, immune: [stun]}}",
                  "K attack a quick up?\nK attack b feint up?\n");
    ASSERT_HAS(screen, "a can't parry or bite now.\n");
    ASSERT_HAS(screen, "b won't bite on a feint now.\n");
    ASSERT_LACKS(screen, "If the guard is");
}

RUN_TESTS(a_preview_knows_when_no_guard_would_help, blows_are_tabled_and_previewed,
          an_encounter_with_no_duel_mentions_none, a_strong_blow_is_refused_at_its_own_cost,
          what_the_enemy_expected_is_told_after_the_blow, a_guard_is_kept_from_the_other_player,
          asking_why_does_not_give_away_a_foes_blow,
          in_the_fencing_lesson_habits_lose_and_variety_wins)
