/* Many mistakes at once get one message each: none hides another, and none brings a second. */
#include "base/numbers.h"
#include "support/loading.h"

#include <string.h>

typedef struct Line {
    const char *sound, *slip, *words; /* the last two are NULL if it is always sound */
} Line;

/* clang-format off */
static const Line lines[] = {
    {"use: standard", NULL, NULL},
    {"name: Vault", "title: Vault", "did you mean 'name'"},
    {"# by Ann", "author: Ann", "unknown encounter key"},
    {"map: |", NULL, NULL},
    {"  K...B#..", NULL, NULL},
    {"  V...L#..", NULL, NULL},
    {"terrain: {L: {like: pit}}", "terrain: {L: {like: pitt}}", "did you mean 'pit'"},
    {"sides: {blue: , red: {control: ai}}", "sides: {blue: , red: {control: al}}", "mean 'ai'"},
    {"variables: {alarm: false}", NULL, NULL},
    {"zones: {vault: [6, 0, 2, 2]}", NULL, NULL},
    {"victory: objectives", "victory: objective", "did you mean 'objectives'"},
    {"units:", NULL, NULL},
    {"  K: {kind: knight, side: blue}", "  K: {kind: knight, side: blue, health: 9}", "mean 'hp'"},
    {"  V: {side: blue}", "  V: {side: blue, damage: 2}", "belongs under 'attacks'"},
    {"  B: {kind: troll, side: red}", "  B: {kind: trol, side: red}", "did you mean 'troll'"},
    {"objectives:", NULL, NULL},
    {"  blue:", NULL, NULL},
    {"  - defeat: B", "  - defeat: b", "did you mean 'B'"},
    {"  - reach: vault", "  - reach: valut", "did you mean 'vault'"},
    {"  - protect: V", "  - protekt: V", "did you mean 'protect'"},
    {"triggers:", NULL, NULL},
    {"- name: rage", NULL, NULL},
    {"  when: {damaged: {unit: B}}", "  when: {damagd: {unit: B}}", "did you mean 'damaged'"},
    {"  repeat: true", "  repeat: ture", "did you mean 'true'"},
    {"  do:", NULL, NULL},
    {"  - say: Hold!", "  - sya: Hold!", "did you mean 'say'"},
    {"  - spawn: {id: imp, side: red, at: [3, 1]}", "  - spwan: {id: imp, side: red, at: [3, 1]}",
     "did you mean 'spawn'"},
    {"  - set: {units.K.armor: 2, alarm: true}", "  - set: {units.K.armour: 2, alarm: true}",
     "did you mean 'armor'"},
    {"  - add: {blows: 1}", "  - ad: {blows: 1}", "did you mean 'add'"},
    {"- when: {died: {unit: imp2}}", "- when: {died: {unti: imp2}}", "did you mean 'unit'"},
    {"  after: {trigger: rage, rounds: 1}", "  after: {trigger: rgae, rounds: 1}", "mean 'rage'"},
    {"  if: {blows: {min: 1}, alarm: true}", "  if: {blows: {min: 1}, alram: true}", "'alarm'"},
    {"  do:", NULL, NULL},
    {"  - terrain: {at: [5, 0], to: floor}", "  - terrain: {at: [5, 0], to: flor}", "'floor'"},
    {"  - heal: {side: blue, amount: 2}", "  - heal: {side: bleu, amount: 2}", "mean 'blue'"},
    {"  - say: {unit: V, text: Open}", "  - say: {unit: v, text: Open}", "did you mean 'V'"},
};
/* clang-format on */

/* `slips` has a bit for each line. */
static void check(uint64_t slips)
{
    FrayText yaml = {0};
    for (size_t i = 0; i < FR_COUNT(lines); i++) {
        slips &= ~((uint64_t)!lines[i].slip << i);
        fray_text_printf(&yaml, "%s\n", slips >> i & 1 ? lines[i].slip : lines[i].sound);
    }
    FrayDiagnostics problems = {0};
    fray_encounter_free(fray_encounter_parse(yaml.data, NULL, &problems));
    FrayText report = {0};
    fray_diagnostics_write(&problems, &report);
    size_t count = 0;
    for (size_t i = 0; i < FR_COUNT(lines); i++) {
        if (slips >> i & 1) {
            const FrayDiagnostic *next = count < problems.count ? &problems.items[count++] : NULL;
            REQUIRE(
                next && next->place.line == (int32_t)i + 1 && strstr(next->message, lines[i].words),
                "line %zu lacks `%s`:\n%.3000s", i + 1, lines[i].words, fray_text_string(&report));
        }
    }
    REQUIRE(count == problems.count, "too much:\n%.3000s", fray_text_string(&report));
    fray_text_free(&report);
    fray_text_free(&yaml);
    fray_diagnostics_free(&problems);
}

START_TEST(each_slip_and_pair_of_slips_and_all_at_once)
{
    check(0);
    for (size_t i = 0; i < FR_COUNT(lines); i++) {
        for (size_t j = 0; j <= i; j++) {
            check(UINT64_C(1) << i | UINT64_C(1) << j);
        }
    }
    check(UINT64_MAX);
}

RUN_TESTS(each_slip_and_pair_of_slips_and_all_at_once)
