/* Random scripts are played, and nothing may happen that the checker said never can. */
#include "base/numbers.h"
#include "base/random.h"
#include "fray/battle.h"
#include "support/suite.h"

#include <string.h>

enum { TRIALS = 1500, SEEDS = 2, MOST_STEPS = 600, TRIGGERS = 8, OBJECTIVES = 2 };

/* In these, @ is a unit, % a zone, & a side and ? a trigger; on the map, | is any barrier. */
/* clang-format off */
static const char *const patterns[] = {
    "battle_started", "round_started", "{died: {unit: @}}", "{damaged: {unit: @, hp: {min: 4}}}",
    "{entered: {zone: %}}", "{entered: {unit: @, zone: %}}", "{entered: {side: &, zone: %}}",
    "{moved: {unit: @, to: %}}", "{attacked: {unit: @, target: @}}", "{targeted: {target: @}}",
    "{spawned: {side: &}}", "{changed: {unit: @}}", "{removed: {unit: @}}", "{healed: {unit: @}}",
    "{displaced: {unit: @}}", "stunned", "windup_started", "alerted", "spotted", "door_opened",
    "{token_granted: {unit: @}}", "slot_taken", "resting", "watching", "said", "terrain_changed",
    "{trigger_fired: {name: ?}}", "objective_met", "{walk_ended: {to: %}}",
    "round_started", "{round_started: {round: 3}}",
};
static const char *const conditions[] = {
    "", "", "", "", "if: {n: 2},", "if: {n: {min: 1}},", "if: {not: {n: 0}},", "if: {alive: @},",
    "if: {dead: @},", "if: {in: {zone: %, side: &}},", "if: {not: {fired: ?}},",
    "after: {trigger: ?, rounds: 1},", "after: {trigger: ?, rounds: 2},", "after: ?,",
    "if: {round: 3},", "if: {dead: &},",
};
static const char *const actions[] = {
    "say: hi", "add: {n: 1}", "set: {n: 2}", "terrain: {at: %, to: floor}",
    "terrain: {at: [4, 1], to: +}", "terrain: {at: [4, 0], to: floor}",
    "terrain: {at: [2, 1], to: pit}", "spawn: {id: imp, side: &, at: %, attacks: {range: 2}}",
    "set: {units.@.side: &}", "set: {units.@.move: 3}", "set: {units.@.hp: 9}",
    "set: {units.@.attacks: [{range: 9, stun: 1}]}", "damage: {unit: @, amount: 3}",
    "heal: {side: &, amount: 2}", "remove: @",
};
static const char *const unit_keys[] = {
    "", "move: 0", "goal: %", "hp: 0", "attacks: {}", "attacks: {}, goal: %", "attacks: {range: 5}",
    "attacks: {push: 2}", "attacks: {pull: 2, range: 4}", "attacks: {windup: true}, move: 0",
    "attacks: {area: 2, range: 3}", "attacks: {heal: 2, range: 3}", "attacks: {}, rest: 1",
    "attacks: {range: 3}, overwatch: true, move: 0",
};
static const char *const aims[] = {
    "defeat: @", "reach: %", "reach: {unit: @, zone: %}", "hold: {zone: %, rounds: 1}",
    "survive: 1", "survive: 2",
};
/* clang-format on */
static const char *const settings[] = {
    "", "", "fog: true", "start: explore", "aggression: off", "victory: objectives"};
static const char *const ids[] = {"A", "B", "C", "D", "imp"};
static const char *const zones[] = {"west", "north", "east", "wall"};
static const char *const sides[] = {"blue", "red"};
static const char *const walls[] = {"#", "#", "#", "=", "^", "."};

typedef struct Author {
    Random random;
    FrayText yaml;
} Author;

#define ANY(author, list) ((list)[fr_random_below(&(author)->random, FR_COUNT(list))])

static void put(Author *author, const char *text)
{
    for (; *text != '\0'; text++) {
        switch (*text) {
        case '@': fray_text_append(&author->yaml, ANY(author, ids)); break;
        case '%': fray_text_append(&author->yaml, ANY(author, zones)); break;
        case '&': fray_text_append(&author->yaml, ANY(author, sides)); break;
        case '|': fray_text_append(&author->yaml, ANY(author, walls)); break;
        case '?':
            fray_text_printf(&author->yaml, "t%d", fr_random_below(&author->random, TRIGGERS));
            break;
        default: fray_text_append_bytes(&author->yaml, text, 1);
        }
    }
}

/* Trigger i is on line i + 2, and the objectives start two lines after them. */
static void write_encounter(Author *author)
{
    put(author, "triggers:\n");
    for (int i = 0; i < TRIGGERS; i++) {
        fray_text_printf(&author->yaml, "- {name: t%d, repeat: %s, when: ", i,
                         i % 4 ? "no" : "yes");
        put(author, ANY(author, patterns));
        put(author, ", ");
        put(author, ANY(author, conditions));
        put(author, " do: {");
        put(author, i == 1 ? "spawn: {id: imp, side: &, at: %}" : ANY(author, actions));
        put(author, "}}\n");
    }
    put(author, "objectives:\n  blue:\n");
    for (int i = 0; i < OBJECTIVES; i++) {
        put(author, "  - ");
        put(author, ANY(author, aims));
        put(author, "\n");
    }
    put(author, "map: ['A.|.|..D', '.B..|.|.', '..|.|C..']\nvariables: {n: 0}\n"
                "zones: {west: [0, 2, 2, 1], north: [3, 0, 1, 1], east: [7, 1, 1, 2], "
                "wall: [4, 2, 1, 1]}\nsides: {blue: , red: }\n");
    put(author, ANY(author, settings));
    put(author, "\nunits:\n");
    for (size_t i = 0; i < 4; i++) {
        fray_text_printf(&author->yaml, "  %s: {<<: {hp: 5}, side: %s, ", ids[i], sides[i % 2]);
        put(author, ANY(author, unit_keys));
        put(author, "}\n");
    }
}

/* Whether what the warning rules out has happened. */
static bool is_belied(const FrayView *view, const FrayDiagnostic *warning)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    if (strstr(warning->message, "can never fire")) {
        return fray_view_times_fired(view, warning->place.line - 2) > 0;
    }
    return strstr(warning->message, "can never be met") &&
           encounter->objective_count == OBJECTIVES &&
           fray_view_objective(view, warning->place.line - TRIGGERS - 4).met;
}

/* Returns how many triggers fired. */
static int play(const FrayEncounter *encounter, uint64_t seed, const FrayDiagnostics *warnings,
                const char *yaml)
{
    FrayBattle *battle = fray_battle_new(encounter, seed);
    const FrayView *view = fray_battle_view(battle, FRAY_SPECTATOR);
    for (int step = 0; step < MOST_STEPS && fray_battle_step(battle);) {
        step++;
    }
    for (size_t i = 0; i < warnings->count; i++) {
        const FrayDiagnostic *warning = &warnings->items[i];
        REQUIRE(!is_belied(view, warning), "with seed %d, line %d: %s\n%s", (int)seed,
                warning->place.line, warning->message, yaml);
    }
    int fired = 0;
    for (int32_t i = 0; i < TRIGGERS; i++) {
        fired += fray_view_times_fired(view, i) > 0;
    }
    fray_battle_free(battle);
    return fired;
}

START_TEST(what_can_never_happen_never_does)
{
    size_t warned = 0;
    int fired = 0;
    for (uint64_t trial = 1; trial <= TRIALS; trial++) {
        Author author = {{trial}, {0}};
        write_encounter(&author);
        FrayDiagnostics problems = {0};
        const FrayEncounter *encounter = fray_encounter_parse(author.yaml.data, NULL, &problems);
        for (uint64_t seed = 1; encounter && seed <= SEEDS; seed++) {
            fired += play(encounter, seed, &problems, author.yaml.data);
        }
        warned += encounter ? problems.count : 0;
        fray_encounter_free(encounter);
        fray_diagnostics_free(&problems);
        fray_text_free(&author.yaml);
    }
    ck_assert_msg(warned > TRIALS && fired > TRIALS, "%zu warned, %d fired", warned, fired);
}

RUN_TESTS(what_can_never_happen_never_does)
