/* What cases in tests/ai can't say about duels: secrecy, previews, and long runs of blows. */
#include "base/random.h"
#include "model/battle.h"
#include "support/loading.h"

#include <stdio.h>

enum { K, D };

static const char *const arena = "map: KD.\n"
                                 "sides: {blue: {control: human}, red: {control: human}}\n"
                                 "kinds:\n"
                                 "  fencer:\n"
                                 "    hp: 1000000\n"
                                 "    attacks: [{damage: [3, 6], accuracy: 85, crit: 10,\n"
                                 "               directional: true}]\n"
                                 "units:\n"
                                 "  K: {kind: fencer, side: blue}\n"
                                 "  D: {kind: fencer, side: red, armor: 1}\n";

typedef struct Duel {
    const FrayEncounter *encounter;
    FrayBattle *battle;
    const FrayView *view;
} Duel;

static Duel begin(const char *override)
{
    Duel duel = {.encounter = load_good(arena, override)};
    duel.battle = fray_battle_new(duel.encounter, 1);
    fray_battle_set_max_rounds(duel.battle, 100000);
    duel.view = fray_battle_view(duel.battle, FRAY_SPECTATOR);
    return duel;
}

static void finish(Duel duel)
{
    fray_battle_free(duel.battle);
    fray_encounter_free(duel.encounter);
}

static void give(Duel duel, FrayOrder order)
{
    const FrayRefusal refusal = fray_battle_order(duel.battle, order);
    REQUIRE(refusal == FRAY_ALLOWED, "%s", fray_refusal_text(refusal));
}

static void pass_round(Duel duel)
{
    give(duel, fray_order_end());
    give(duel, fray_order_end());
}

/* The first of the latest events of a kind, or NULL. */
static const FrayEvent *find(Duel duel, FrayEventKind kind)
{
    const FrayEvents events = fray_view_events(duel.view);
    for (size_t i = 0; i < events.count; i++) {
        if (events.items[i].kind == kind) {
            return &events.items[i];
        }
    }
    return NULL;
}

/* Passes a round first if K is short of points. Returns the `attacked` event. */
static FrayEvent strike(Duel duel, FrayBlow blow)
{
    const FrayOrder order = fray_order_blow(K, D, 0, blow);
    if (fray_view_check(duel.view, order) == FRAY_TOO_FEW_POINTS) {
        pass_round(duel);
    }
    give(duel, order);
    return *find(duel, FRAY_EVENT_ATTACKED);
}

static int32_t lost(Duel duel, FrayUnitId id)
{
    return FRAY_MAX_HP - fray_view_unit(duel.view, id).hp;
}

/* Starts again, with D on that guard and K to play. */
static void restart_against(Duel duel, uint64_t seed, FrayDirection guard)
{
    fray_battle_restart(duel.battle, seed);
    give(duel, fray_order_end());
    give(duel, fray_order_guard(D, guard));
    give(duel, fray_order_end());
}

START_TEST(previews_of_blows_equal_what_happens)
{
    const Duel duel = begin(NULL);
    for (int32_t number = 0; number < BLOWS; number++) {
        const FrayBlow blow = fr_numbered_blow(number);
        fray_battle_restart(duel.battle, (uint64_t)number);
        const FrayAttackPreview preview = fray_view_blow(duel.view, K, D, FRAY_NONE, blow);
        int32_t least = INT32_MAX;
        int32_t most[2] = {0};
        for (int32_t i = 0; i < 600; i++, pass_round(duel)) {
            const int32_t before = lost(duel, D);
            const FrayEvent attacked = strike(duel, blow);
            const int32_t damage = lost(duel, D) - before;
            REQUIRE(attacked.chance == preview.chance, "blow %d", number);
            REQUIRE(fray_view_unit(duel.view, K).ap == 2 - preview.cost, "blow %d", number);
            least = attacked.hit ? fr_min(least, damage) : least;
            most[attacked.crit] = fr_max(most[attacked.crit], damage);
        }
        ck_assert_int_eq(least, preview.least);
        ck_assert_int_eq(most[false], preview.most);
        ck_assert_int_eq(most[true], preview.most_critical);
    }
    finish(duel);
}

static bool same_preview(FrayAttackPreview a, FrayAttackPreview b)
{
    return a.refusal == b.refusal && a.chance == b.chance && a.crit == b.crit &&
           a.least == b.least && a.most == b.most && a.most_critical == b.most_critical &&
           a.kill == b.kill && a.cost == b.cost && a.stun == b.stun && a.futile == b.futile &&
           a.countered == b.countered && a.breaks_windup == b.breaks_windup;
}

START_TEST(no_preview_or_decision_depends_on_a_foes_guard)
{
    const Duel open = begin("units.D.hp=4");
    const Duel guarded = begin("units.D.hp=4");
    for (uint64_t seed = 0; seed < (uint64_t)10 * DIRECTIONS; seed++) {
        restart_against(open, seed, FRAY_NO_DIRECTION);
        restart_against(guarded, seed, (FrayDirection)(FRAY_UP_LEFT + seed % DIRECTIONS));
        for (int32_t number = 0; number < BLOWS; number++) {
            const FrayBlow blow = fr_numbered_blow(number);
            REQUIRE(same_preview(fray_view_blow(open.view, K, D, 0, blow),
                                 fray_view_blow(guarded.view, K, D, 0, blow)),
                    "blow %d", number);
        }
        ck_assert_int_eq(fr_blow_number(fray_decide(open.view, K).order.blow),
                         fr_blow_number(fray_decide(guarded.view, K).order.blow));
        ck_assert(fray_battle_hash(open.battle) != fray_battle_hash(guarded.battle));
    }
    finish(open);
    finish(guarded);
}

START_TEST(a_guard_is_hidden_from_foes_with_or_without_fog)
{
    for (int32_t fog = 0; fog <= 1; fog++) {
        Duel duel = begin(fog ? "fog=true" : NULL);
        give(duel, fray_order_guard(K, FRAY_UP));
        for (int32_t looker = K; looker <= D; looker++) {
            duel.view = fray_battle_view(duel.battle, duel.encounter->units[looker].side);
            ck_assert_int_eq(find(duel, FRAY_EVENT_GUARDED) != NULL, looker == K);
            ck_assert_int_eq(fray_view_unit(duel.view, K).guard,
                             looker == K ? FRAY_UP : FRAY_NO_DIRECTION);
        }
        give(duel, fray_order_end());
        const FrayView *imagined = fray_view_after_move(duel.view, D, (FrayTile){2, 0});
        ck_assert_ptr_nonnull(imagined);
        ck_assert_int_eq(fray_view_unit(imagined, K).guard, FRAY_NO_DIRECTION);
        finish(duel);
    }
}

/* Whichever blow follows the same past, the guess is the same, and so is the direction parried. */
START_TEST(a_predictor_cannot_see_the_blow)
{
    const Duel duel = begin("units.D.predictor={pick: weighted}");
    for (uint64_t seed = 0; seed < 30; seed++) {
        uint32_t guesses = 0;
        int32_t parries = 0;
        for (FrayDirection last = FRAY_UP_LEFT; last < FRAY_DIRECTION_COUNT; last++) {
            fray_battle_restart(duel.battle, seed);
            strike(duel, (FrayBlow){FRAY_QUICK, FRAY_UP});
            strike(duel, (FrayBlow){FRAY_QUICK, FRAY_DOWN});
            parries += strike(duel, (FrayBlow){FRAY_QUICK, last}).parried;
            guesses |= 1U << fr_blow_number(find(duel, FRAY_EVENT_PREDICTED)->blow);
        }
        ck_assert_int_eq(parries, 1);
        ck_assert_uint_eq(guesses & (guesses - 1), 0);
    }
    finish(duel);
}

START_TEST(confidence_is_the_chance_of_guarding_as_it_guesses)
{
    enum { TRIES = 9000, TOLERANCE = 150 };
    for (int32_t sure = 0; sure <= 100; sure += 50) {
        char override[80];
        (void)snprintf(override, sizeof override,
                       "units.D.predictor={confidence: {start: %d, step: 0}}", sure);
        const Duel duel = begin(override);
        int32_t parries = 0;
        for (int32_t i = 0; i < TRIES; i++) {
            parries += strike(duel, (FrayBlow){FRAY_QUICK, FRAY_UP}).parried;
        }
        const int32_t guessed = TRIES * sure / 100;
        ck_assert_int_le(abs(parries - guessed - (TRIES - guessed) / DIRECTIONS), TOLERANCE);
        finish(duel);
    }
}

typedef struct Score {
    double dealt, taken; /* in a turn */
} Score;

/* FRAY_NONE is an even mix of the blows that it can pay for. */
static void play_turn(Duel duel, int32_t repeated, Random *random)
{
    while (fray_view_unit(duel.view, K).ap > 0) {
        const int32_t number = repeated == FRAY_NONE ? fr_random_below(random, BLOWS) : repeated;
        const FrayOrder order = fray_order_blow(K, D, 0, fr_numbered_blow(number));
        if (fray_view_check(duel.view, order) != FRAY_TOO_FEW_POINTS) {
            give(duel, order);
        }
    }
    pass_round(duel);
}

/* In each, the predictor starts from nothing. D only guards and counters. */
static Score bouts(Duel duel, int32_t repeated)
{
    enum { BOUTS = 100, TURNS = 20 };
    Random random = fr_random_seeded(1);
    Score total = {0};
    for (uint64_t seed = 1; seed <= BOUTS; seed++) {
        fray_battle_restart(duel.battle, seed);
        for (int32_t i = 0; i < TURNS; i++) {
            play_turn(duel, repeated, &random);
        }
        total.dealt += lost(duel, D);
        total.taken += lost(duel, K);
    }
    return (Score){total.dealt / BOUTS / TURNS, total.taken / BOUTS / TURNS};
}

/* Prints the figures. */
static void compare_with_a_mix(const char *defender)
{
    const Duel duel = begin(defender);
    const Score mix = bouts(duel, FRAY_NONE);
    printf("%s\n  mix: deals %.1f, takes %.1f\n", defender, mix.dealt, mix.taken);
    for (FrayStyle style = FRAY_QUICK; style < FRAY_STYLE_COUNT; style++) {
        Score best = {0};
        for (FrayDirection to = FRAY_UP_LEFT; to < FRAY_DIRECTION_COUNT; to++) {
            const Score score = bouts(duel, fr_blow_number((FrayBlow){style, to}));
            ck_assert_double_lt(score.dealt, mix.dealt);
            ck_assert_double_lt(score.dealt - score.taken, mix.dealt - mix.taken);
            best = score.dealt > best.dealt ? score : best;
        }
        printf("  best %s: deals %.1f, takes %.1f\n", fray_style_name(style), best.dealt,
               best.taken);
    }
    (void)fflush(stdout);
    finish(duel);
}

START_TEST(no_blow_repeated_does_as_well_as_a_mix)
{
    compare_with_a_mix("units.D={predictor: {}, armor: 0}");
    compare_with_a_mix("units.D={predictor: {}, armor: 1}");
    compare_with_a_mix("units.D={predictor: {}, armor: 2}");
    compare_with_a_mix("units.D={predictor: {}, armor: 3}");
}

/* Lets the chaser play K's turns, and counts its blows. */
static void count_blows(Duel duel, int32_t rounds, int32_t counts[BLOWS])
{
    while (fray_view_status(duel.view).round <= rounds) {
        if (fray_view_status(duel.view).turn == fray_view_unit(duel.view, D).side) {
            give(duel, fray_order_end());
            continue;
        }
        const FrayBlow decided = fray_decide(duel.view, K).order.blow;
        fray_battle_step(duel.battle);
        const FrayEvent *attacked = find(duel, FRAY_EVENT_ATTACKED);
        if (attacked) {
            REQUIRE(fr_blow_number(attacked->blow) == fr_blow_number(decided), "not as decided");
            counts[fr_blow_number(decided)]++;
        }
    }
}

static int32_t count_of(const int32_t counts[BLOWS], FrayStyle style, FrayDirection direction)
{
    return counts[fr_blow_number((FrayBlow){style, direction})];
}

START_TEST(the_chaser_mixes_its_blows_and_learns_where_the_guard_is)
{
    const Duel duel = begin(NULL);
    restart_against(duel, 1, FRAY_LEFT);
    FrayExplanation *explanation = fray_explain(duel.view, K);
    ck_assert(explanation->random);
    fray_explanation_free(explanation);

    int32_t counts[BLOWS] = {0};
    count_blows(duel, 2000, counts);
    for (int32_t number = 0; number < BLOWS; number++) {
        ck_assert_int_gt(counts[number], 0);
    }
    ck_assert_int_lt(count_of(counts, FRAY_QUICK, FRAY_LEFT),
                     count_of(counts, FRAY_QUICK, FRAY_RIGHT) / 3);
    ck_assert_int_gt(count_of(counts, FRAY_FEINT, FRAY_LEFT) / 2,
                     count_of(counts, FRAY_FEINT, FRAY_RIGHT));
    finish(duel);
}

START_TEST(the_chaser_thrusts_at_armour)
{
    const Duel duel = begin("units.D.armor=4");
    int32_t counts[BLOWS] = {0};
    count_blows(duel, 1000, counts);
    ck_assert_int_gt(count_of(counts, FRAY_QUICK, FRAY_THRUST) / 2,
                     count_of(counts, FRAY_QUICK, FRAY_LEFT));
    finish(duel);
}

START_TEST(the_chaser_moves_its_guard_only_if_it_can_be_duelled)
{
    for (int32_t duelled = 0; duelled <= 1; duelled++) {
        const Duel duel = begin(duelled ? NULL : "units.D.attacks=[{damage: 1}]");
        ck_assert_int_eq(fray_view_may_be_duelled(duel.view, K), duelled);
        ck_assert(fray_view_may_be_duelled(duel.view, D));
        uint32_t guards = 0;
        for (int32_t i = 0; i < 600; i++) {
            guards |= 1U << fray_view_unit(duel.view, K).guard;
            fray_battle_step(duel.battle);
        }
        ck_assert_uint_eq(guards, duelled ? (1U << FRAY_DIRECTION_COUNT) - 1 : 1);
        finish(duel);
    }
}

static FrayDecision fidget(const FrayView *view, FrayUnitId unit, void *context)
{
    (void)context;
    const FrayDirection other = fray_view_unit(view, unit).guard == FRAY_UP ? FRAY_DOWN : FRAY_UP;
    return (FrayDecision){fray_order_guard(unit, other), FRAY_NONE, FRAY_RULE_OWN_BRAIN};
}

START_TEST(a_brain_cannot_guard_for_ever_but_a_player_can)
{
    const FrayBrain brain = {"fidget", fidget, NULL};
    const char *const override = "units.K.brain=fidget";
    const FrayLoadOptions options = {&override, 1, &brain, 1};
    Duel duel = {.encounter = fray_encounter_parse(arena, &options, NULL)};
    duel.battle = fray_battle_new(duel.encounter, 1);
    duel.view = fray_battle_view(duel.battle, FRAY_SPECTATOR);
    for (int32_t i = 0; i < 300; i++) {
        give(duel, fidget(duel.view, K, NULL).order);
    }
    for (int32_t steps = 0; !find(duel, FRAY_EVENT_ORDER_REFUSED); steps++) {
        ck_assert_int_lt(steps, 20);
        fray_battle_step(duel.battle);
    }
    ck_assert_int_eq(fray_view_unit(duel.view, K).ap, 0);
    finish(duel);
}

START_TEST(blows_that_cannot_be_made_are_refused)
{
    const Duel duel = begin("units.K.attacks=[{damage: 1}]");
    const FrayBlow high = {FRAY_QUICK, FRAY_UP};
    const struct {
        FrayOrder order;
        FrayRefusal refusal;
    } cases[] = {
        {fray_order_blow(K, D, 0, high), FRAY_NOT_DIRECTIONAL},
        {fray_order_blow(K, D, FRAY_NONE, high), FRAY_NOT_DIRECTIONAL},
        {fray_order_blow(K, D, 1, high), FRAY_NO_SUCH_ATTACK},
        {fray_order_blow(K, D, 0, (FrayBlow){FRAY_STYLE_COUNT, FRAY_UP}), FRAY_NO_SUCH_BLOW},
        {fray_order_blow(K, D, 0, (FrayBlow){FRAY_FEINT, FRAY_DIRECTION_COUNT}), FRAY_NO_SUCH_BLOW},
    };
    for (size_t i = 0; i < FR_COUNT(cases); i++) {
        const FrayOrder order = cases[i].order;
        ck_assert_int_eq(fray_view_blow(duel.view, K, D, order.attack, order.blow).refusal,
                         cases[i].refusal);
        ck_assert_int_eq(fray_battle_order(duel.battle, order), cases[i].refusal);
    }
    ck_assert_int_eq(fray_battle_order(duel.battle, fray_order_guard(K, FRAY_DIRECTION_COUNT)),
                     FRAY_NO_SUCH_BLOW);
    finish(duel);
}

START_TEST(what_is_learnt_is_in_the_hash_and_goes_with_a_restart)
{
    const Duel duel = begin("units.D={predictor: {}, stunned: 1}");
    uint64_t hashes[3];
    for (size_t i = 0; i < FR_COUNT(hashes); i++) {
        fray_battle_restart(duel.battle, 1);
        strike(duel, (FrayBlow){FRAY_QUICK, i == 1 ? FRAY_RIGHT : FRAY_LEFT});
        hashes[i] = fray_battle_hash(duel.battle);
    }
    ck_assert(hashes[0] != hashes[1] && hashes[0] == hashes[2]);
    finish(duel);
}

START_TEST(a_battle_with_no_directional_attack_keeps_nothing_for_duels)
{
    const Duel duel = begin("kinds.fencer={predictor: {}, attacks: [{damage: 1}]}");
    ck_assert_uint_eq(fr_duels_size(&duel.battle->state.duels, duel.encounter), 0);
    ck_assert(!fray_view_may_be_duelled(duel.view, K));
    finish(duel);
}

RUN_TESTS(previews_of_blows_equal_what_happens, no_preview_or_decision_depends_on_a_foes_guard,
          a_guard_is_hidden_from_foes_with_or_without_fog, a_predictor_cannot_see_the_blow,
          confidence_is_the_chance_of_guarding_as_it_guesses,
          no_blow_repeated_does_as_well_as_a_mix,
          the_chaser_mixes_its_blows_and_learns_where_the_guard_is, the_chaser_thrusts_at_armour,
          the_chaser_moves_its_guard_only_if_it_can_be_duelled,
          a_brain_cannot_guard_for_ever_but_a_player_can, blows_that_cannot_be_made_are_refused,
          what_is_learnt_is_in_the_hash_and_goes_with_a_restart,
          a_battle_with_no_directional_attack_keeps_nothing_for_duels)
