/* What the keys of crowds, real time and duels load as, and what they are warned of. */
#include "base/numbers.h"
#include "support/loading.h"

#include <string.h>

#define DUEL "map: K.g\nunits: {K: {side: blue}, g: {side: red, attacks: [{pool: ranged}]}}\n"
/* The keys start at 4:18. */
#define GOBLIN(keys) "map: K.g\nunits:\n  K: {side: blue}\n  g: {side: red, " keys "}\n"

START_TEST(defaults)
{
    const FrayEncounter *encounter = load_good(GOBLIN("sight: 7, attacks: [{}]"), NULL);
    const FrayUnitDef *def = &encounter->units[1];
    ck_assert(!encounter->fog && !encounter->explores && encounter->pool_count == 0);
    static const FrayDuelRules duel = {125, -10, 80, 15, 2, 1, 200, 50, 50, 1};
    ck_assert(memcmp(&encounter->duel, &duel, sizeof duel) == 0);
    ck_assert(def->weight == 1 && def->notice == 7 && def->speed == 4 && !def->predictor);
    ck_assert(!def->pace.captain_rest && !def->routine.radius && !def->immune && !def->group);
    ck_assert(def->attacks->value == 1 && def->attacks->impact == 1 &&
              def->attacks->pool == FRAY_NONE);
    const FrayLimits *limits = &def->aggression.limits;
    ck_assert(!def->aggression.off && def->aggression.danger_radius == 3);
    ck_assert(limits->max_attackers == 2 && limits->lookahead == 1 && limits->patience == 3);
    ck_assert(limits->max_value == FRAY_UNLIMITED && limits->capacity == FRAY_UNLIMITED);
    fray_encounter_free(encounter);
}

enum { OFF = -1, ANY = FRAY_UNLIMITED };

static int32_t attackers(FrayAggression aggression)
{
    return aggression.off ? OFF : aggression.limits.max_attackers;
}

START_TEST(aggression_is_laid_in_layers)
{
    static const struct {
        const char *yaml, *override;
        int32_t attackers, max_value; /* against the last unit */
        int16_t pools;
    } cases[] = {
        {DUEL "aggression: off", NULL, OFF, ANY, 0},
        {DUEL "aggression: False", NULL, OFF, ANY, 0},
        {DUEL "aggression: on", NULL, 2, ANY, 0},
        {DUEL "aggression: {max_attackers: Unlimited, max_value: 5}", NULL, ANY, 5, 0},
        {DUEL "aggression: {preset: attack_circle, max_attackers: 5}", NULL, 5, 10, 0},
        {DUEL, "aggression.max_attackers=3", 3, ANY, 0},
        {DUEL "aggression: off", "aggression.max_attackers=3", 3, ANY, 0},
        {DUEL "aggression: null", "aggression.max_attackers=3", 3, ANY, 0},
        {DUEL "aggression: attack_circle", "aggression.max_attackers=3", 3, 10, 0},
        {DUEL "aggression: attack_circle", "aggression={max_attackers: 3}", 3, 10, 0},
        {DUEL "aggression: {max_value: 3}", "aggression=easy", 1, ANY, 0},
        {DUEL "aggression: {max_value: 3}", "aggression.preset=easy", 1, 3, 0},
        {DUEL "aggression: combat_tokens", "aggression=off", OFF, ANY, 0},
        {DUEL, "aggression.pools.ranged=1", 2, ANY, 1},
        {DUEL "aggression: {pools: {ranged: 1}}", "aggression.pools.ranged=unlimited", 2, ANY, 0},
        {DUEL "aggression: {max_attackers: 7, max_value: 3}\ndifficulty: easy", NULL, 1, 3, 0},
        {DUEL "aggression: off", "difficulty=easy", 1, ANY, 0},
        {DUEL "difficulty: easy", "aggression.max_attackers=3", 3, ANY, 0},
        {DUEL "difficulty: easy", "aggression=attack_circle", 1, 10, 0},
        {DUEL "difficulty: easy", "aggression=off", OFF, ANY, 0},
        {DUEL "difficulty: easy", "presets.easy.max_value=4", 1, 4, 0},
        {DUEL "presets: {mine: {preset: easy, max_value: 4}}\naggression: mine", NULL, 1, 4, 0},
        {DUEL "presets: {easy: {max_value: 4}}\naggression: easy", NULL, 1, 4, 0},
        {GOBLIN("aggression: {max_attackers: 5}") "aggression: attack_circle", NULL, 5, 10, 0},
        {GOBLIN("aggression: {max_value: 5}") "aggression: off", NULL, 2, 5, 0},
        {GOBLIN("aggression: off") "aggression: attack_circle", NULL, OFF, ANY, 0},
        {GOBLIN("aggression: easy") "aggression: attack_circle", NULL, 1, 10, 0},
        {GOBLIN("kind: a, aggression: {max_value: 5}") "kinds: {a: {aggression: easy}}", NULL, 1, 5,
         0},
        {GOBLIN("kind: a, aggression: null") "kinds: {a: {aggression: easy}}", NULL, 2, ANY, 0},
        {GOBLIN("kind: a") "kinds: {a: {aggression: easy}}", "units.g.aggression.max_value=5", 1, 5,
         0},
    };
    for (size_t i = 0; i < FR_COUNT(cases); i++) {
        const FrayEncounter *encounter = load_good(cases[i].yaml, cases[i].override);
        const FrayAggression aggression = encounter->units[1].aggression;
        REQUIRE(attackers(aggression) == cases[i].attackers &&
                    aggression.limits.max_value == cases[i].max_value &&
                    encounter->pool_count == cases[i].pools,
                "case %zu: %s", i, cases[i].yaml);
        fray_encounter_free(encounter);
    }
}

START_TEST(a_test_lays_its_keys_over_any_form)
{
    static const char *const tops[] = {"", "aggression: off", "aggression: hard",
                                       "difficulty: easy"};
    for (size_t i = 0; i < FR_COUNT(tops); i++) {
        FrayText yaml = {0};
        fray_text_printf(&yaml,
                         DUEL
                         "%s\ntests:\n"
                         "- {aggression: {max_attackers: 3}, steps: &s [{state: {g: {hp: 10}}}]}\n"
                         "- {aggression: off, steps: *s}\n",
                         tops[i]);
        FrayTests *tests = load_good_tests(yaml.data, NULL);
        for (size_t test = 0; test < 2; test++) {
            const FrayEncounter *encounter = fray_test_encounter(tests, test);
            ck_assert_int_eq(attackers(encounter->aggression), test == 0 ? 3 : OFF);
            fray_encounter_free(encounter);
        }
        fray_tests_free(tests);
        fray_text_free(&yaml);
    }
}

START_TEST(an_attack_finds_its_pool)
{
    const FrayEncounter *encounter =
        load_good(DUEL "aggression: {preset: combat_tokens, pools: {magic: 1, ranged: 3}}", NULL);
    const FrayPool *pool = &encounter->pools[encounter->units[1].attacks->pool];
    ck_assert(encounter->pool_count == 2 && strcmp(pool->name, "ranged") == 0 && pool->size == 3);
    fray_encounter_free(encounter);
}

#define SENTRY "kinds: {a: {wander: {radius: 5, pause: 1}}, b: {kind: a, wander: no}}\n"

START_TEST(routines)
{
    static const struct {
        const char *yaml, *override;
        int32_t radius, stops, least, most;
    } cases[] = {
        {GOBLIN("wander: true"), NULL, 3, 0, 60, 140},
        {GOBLIN("wander: {pause: [0.5, 1.25]}"), NULL, 3, 0, 10, 25},
        {GOBLIN("wander: {radius: 1, pause: 2-4.5}"), NULL, 1, 0, 40, 90},
        {GOBLIN("wander: false"), "units.g.wander.radius=2", 2, 0, 60, 140},
        {GOBLIN("kind: a, wander: {radius: 2}") SENTRY, NULL, 2, 0, 20, 20},
        {GOBLIN("kind: b") SENTRY, NULL, 0, 0, 0, 0},
        {GOBLIN("kind: b, wander: {}") SENTRY, NULL, 3, 0, 60, 140},
        {GOBLIN("patrol: [[1, 0], [2, 0]]"), NULL, 0, 2, 0, 0},
        {GOBLIN("kind: b, patrol: [[1, 0]], pause: 2s") SENTRY, NULL, 0, 1, 40, 40},
    };
    for (size_t i = 0; i < FR_COUNT(cases); i++) {
        const FrayEncounter *encounter = load_good(cases[i].yaml, cases[i].override);
        const FrayRoutine routine = encounter->units[1].routine;
        REQUIRE(routine.radius == cases[i].radius && routine.patrol_length == cases[i].stops &&
                    routine.least_pause == cases[i].least && routine.most_pause == cases[i].most,
                "%s", cases[i].yaml);
        fray_encounter_free(encounter);
    }
}

START_TEST(abilities)
{
    const FrayEncounter *encounter =
        load_good(GOBLIN("immune: [pull, stun], captain: true, rest: 2, notice: 99, group: hall, "
                         "predictor: {pick: weighted, confidence: 100%}") "start: explore\nduel: "
                                                                          "{low_accuracy: -5%}",
                  "units.K={immune: push, predictor: true}");
    const FrayUnitDef *knight = &encounter->units[0];
    const FrayUnitDef *def = &encounter->units[1];
    ck_assert(encounter->explores && encounter->duel.low_accuracy == -5);
    ck_assert(def->immune == (FRAY_IMMUNE_TO_PULL | FRAY_IMMUNE_TO_STUN) &&
              knight->immune == FRAY_IMMUNE_TO_PUSH);
    ck_assert(def->pace.rest == 2 && def->pace.captain_radius == 3 && def->pace.captain_rest == -1);
    ck_assert(def->notice == def->stats.sight && strcmp(def->group, "hall") == 0);
    ck_assert_mem_eq(knight->predictor, &fray_default_predictor, sizeof fray_default_predictor);
    ck_assert(def->predictor->pick == FRAY_PICK_WEIGHTED && def->predictor->confidence == 100 &&
              def->predictor->confidence_ceiling == 100);
    fray_encounter_free(encounter);
}

START_TEST(a_unit_can_start_in_the_thick_of_it)
{
    const FrayEncounter *encounter =
        load_good(GOBLIN("attacks: [{name: jab}, {name: slam, windup: true}], guard: Up-Left, "
                         "engaged: {target: K, claim: winding_up, slot: taken}"),
                  "units.K={stunned: 2, cooling: 3}");
    const FrayUnderway *underway = &encounter->units[1].underway;
    ck_assert(underway->guard == FRAY_UP_LEFT &&
              underway->engagement.claim == FRAY_CLAIM_WINDING_UP);
    ck_assert(underway->engagement.attack == 1 && underway->engagement.seat == FRAY_SEAT_TAKEN);
    ck_assert(encounter->units[0].underway.stunned == 2 &&
              encounter->units[0].underway.cooling == 3);
    fray_encounter_free(encounter);
}

#define EXPLORE "start: explore\n"

START_TEST(what_does_nothing_is_warned_of)
{
    static const Mistake slips[] = {
        {GOBLIN("attacks: [{value: 6}]") "aggression: {max_value: 5}", "4:36", "never use"},
        {DUEL "aggression: {max_value: 5, recovery: 0}", "3:38", "never comes back"},
        {GOBLIN("aggression: {max_value: 5}") "aggression: {recovery: 0}", "4:42",
         "never comes back"},
        {DUEL "aggression: {max_attackers: 0}", "3:29", "no token"},
        {DUEL "aggression: {pools: {ranged: 0}}", "3:30", "bars every attack"},
        {DUEL "aggression: {pools: {magic: 1}}", "3:22", "names the pool 'magic'"},
        {DUEL "aggression: {pools: {rangd: 1}}", "3:22", "did you mean 'ranged'"},
        {GOBLIN("attacks: [{pool: rangd}]") "aggression: combat_tokens", "4:35",
         "did you mean 'ranged'"},
        {DUEL "sides: {blue: , red: {control: human}}\n" EXPLORE, "4:1", "starts in combat"},
        {DUEL "duel: {feint_stun: 2}", "3:1", "'directional'"},
        {GOBLIN("wander: true"), "4:18", "'start: explore'"},
        {GOBLIN("patrol: [[1, 0]]"), "4:18", "'start: explore'"},
        {GOBLIN("wander: true, move: 0") EXPLORE, "4:18", "'move' is 0"},
        {GOBLIN("pause: 2, wander: true") EXPLORE, "4:18", "inside 'wander'"},
        {GOBLIN("notice: 13") EXPLORE, "4:26", "'sight' of 12"},
        {"map: K+g\nunits: {K: {side: a}, g: {side: b, wander: true}}\n" EXPLORE, "1:8",
         "nowhere to wander"},
        {"map: K.g\nunits: {K: {side: a, wander: true}, g: {side: b}}\n" EXPLORE, "2:22", "human"},
        {GOBLIN("overwatch: true, attacks: [{heal: 1}]"), "4:18", "takes an attack"},
        {GOBLIN("counter: true"), "4:18", "takes an attack"},
        {GOBLIN("predictor: {}, attacks: [{directional: true}]"), "4:18", "no foe"},
        {GOBLIN("captain: {}"), "4:18", "no ally"},
        {GOBLIN("attacks: [{impact: 3}]"), "4:29", "no 'push'"},
    };
    for (size_t i = 0; i < FR_COUNT(slips); i++) {
        FrayDiagnostics problems = {0};
        const FrayEncounter *encounter = fray_encounter_parse(slips[i].yaml, NULL, &problems);
        REQUIRE(encounter, "%s", slips[i].yaml);
        assert_only_problem(&problems, slips[i]);
        fray_encounter_free(encounter);
    }
}

START_TEST(what_makes_sense_is_not)
{
    static const char *const files[] = {
        DUEL,
        DUEL "aggression: {recovery: 0}",
        GOBLIN("") "aggression: combat_tokens",
        GOBLIN("attacks: [{value: 6}], ignores_tokens: true") "aggression: {max_value: 5}",
        GOBLIN("attacks: [{value: 6, heal: 1}]") "aggression: {max_value: 5}",
        GOBLIN("wander: true") EXPLORE,
        GOBLIN("attacks: [{value: 6}]") "aggression: {max_value: 5}\nsides: {red: , blue: }",
    };
    for (size_t i = 0; i < FR_COUNT(files); i++) {
        FrayDiagnostics problems = {0};
        const FrayEncounter *encounter = fray_encounter_parse(files[i], NULL, &problems);
        REQUIRE(encounter && problems.count == 0, "%s", files[i]);
        fray_encounter_free(encounter);
    }
}

RUN_TESTS(defaults, aggression_is_laid_in_layers, a_test_lays_its_keys_over_any_form,
          an_attack_finds_its_pool, routines, abilities, a_unit_can_start_in_the_thick_of_it,
          what_does_nothing_is_warned_of, what_makes_sense_is_not)
