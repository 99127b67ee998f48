/* Endless cascades are stopped and blamed on the right triggers. Long ones run to their end. */
#include "support/loading.h"

#include <stdio.h>
#include <string.h>

typedef struct Outcome {
    FrayStatus status;
    size_t events;
    int32_t n;
    char error[300];
} Outcome;

/* It has a bystander, which hears everything that is said and keeps nothing going. */
static Outcome start(int32_t size, const char *keys, const char *triggers)
{
    FrayText text = {0};
    fray_text_append(&text, "map: |\n");
    for (int32_t i = 0; i < size * size; i++) {
        fray_text_printf(&text, "%s.%s", i % size ? "" : "  ", (i + 1) % size ? "" : "\n");
    }
    fray_text_printf(
        &text,
        "units: {K: {side: blue, at: [0, 0]}, B: {side: red, at: [9, 0], sight: 2}}\n"
        "zones: {all: [0, 0, %d, %d], den: [5, 5, 2, 2]}\nvariables: {n: 0, m: 0}\n%s\n"
        "triggers:\n- {name: bystander, when: {said: {}}, repeat: true, "
        "do: [{add: {m: 1}}]}\n%s",
        size, size, keys, triggers);
    const FrayEncounter *encounter = load_good(fray_text_string(&text), NULL);
    FrayBattle *battle = fray_battle_new(encounter, 1);
    const FrayView *view = fray_battle_view(battle, FRAY_SPECTATOR);
    Outcome outcome = {fray_view_status(view), fray_view_events(view).count,
                       fray_view_variable(view, 0), ""};
    FrayDiagnostics problems = {0};
    fray_view_report_runaway(view, &problems);
    if (problems.count > 0) {
        snprintf(outcome.error, sizeof outcome.error, "%s", problems.items[0].message);
    }
    fray_diagnostics_free(&problems);
    fray_battle_free(battle);
    fray_encounter_free(encounter);
    fray_text_free(&text);
    return outcome;
}

#define OPENING(actions) "- {name: opening, when: {battle_started: {}}, do: [" actions "]}\n"
#define ALWAYS(name, event, actions)                                                               \
    "- {name: " name ", when: {" event "}, repeat: true, do: [" actions "]}\n"
#define IMP "{spawn: {id: imp, side: red, at: [1, 0]}}"

static const struct {
    const char *keys, *triggers, *blamed;
} endless[] = {
    {"", OPENING("{say: a}") ALWAYS("echo", "said: {}", "{say: a}"), ": trigger 'echo' keeps"},
    {"", OPENING("{say: a}") ALWAYS("echo", "said: {}", "{say: a}, {say: b}"),
     ": trigger 'echo' keeps"},
    {"",
     OPENING("{damage: {unit: K, amount: 1}}") ALWAYS("cure", "damaged: {}", "{heal: K}, {say: a}")
         ALWAYS("hurt", "healed: {}", "{damage: {unit: K, amount: 1}}"),
     ": triggers 'cure', 'hurt' keep"},
    {"",
     OPENING("{remove: K}") ALWAYS("come", "removed: {}", IMP)
         ALWAYS("go", "spawned: {}", "{remove: $unit}"),
     ": triggers 'come', 'go' keep"},
    {"",
     OPENING("{remove: K}") ALWAYS("come", "removed: {}", IMP)
         ALWAYS("go", "entered: {}", "{remove: $unit}"),
     ": triggers 'come', 'go' keep"},
    {"fog: true",
     OPENING("{terrain: {at: den, to: '~'}}")
         ALWAYS("tide", "terrain_changed: {}",
                "{terrain: {at: all, to: '.'}}, {terrain: {at: all, to: '~'}}"),
     ": trigger 'tide' keeps"},
    /* The rules carry this one on, between the triggers' turns. */
    {"start: explore",
     OPENING("{alert: B}") ALWAYS("come", "combat_ended: {}", IMP) ALWAYS(
         "go", "combat_started: {}",
         "{remove: imp}, {set: {units.B.side: blue}}") "- {when: {battle_started: {}}, do: "
                                                       "[{spawn: {id: far, side: red, at: [9, 9], "
                                                       "sight: 1, group: far, alerted: false}}]}\n",
     ": triggers 'come', 'go' keep"},
};

START_TEST(an_endless_cascade_is_stopped_and_its_triggers_are_named)
{
    for (size_t i = 0; i < sizeof endless / sizeof *endless; i++) {
        const Outcome outcome = start(10, endless[i].keys, endless[i].triggers);
        ck_assert_msg(outcome.status.runaway && outcome.status.over, "%zu was not stopped", i);
        ck_assert_msg(strstr(outcome.error, endless[i].blamed), "%zu: %s", i, outcome.error);
        ck_assert_uint_lt(outcome.events, 210000);
    }
}

START_TEST(a_long_cascade_runs_to_its_end)
{
    const Outcome outcome =
        start(10, "",
              OPENING("{say: a}") "- {when: {said: {}}, if: {n: {max: 8999}}, repeat: true, "
                                  "do: [{add: {n: 1}}, {say: a}]}\n");
    ck_assert(!outcome.status.over);
    ck_assert_int_eq(outcome.n, 9000);
}

START_TEST(a_wide_cascade_runs_to_its_end)
{
    const Outcome outcome = start(
        500, "",
        OPENING("{say: a}") "- {when: {said: {}}, do: [{terrain: {at: all, to: '~'}}]}\n" ALWAYS(
            "count", "terrain_changed: {}", "{add: {n: 1}}"));
    ck_assert(!outcome.status.over);
    ck_assert_int_eq(outcome.n, 250000);
}

RUN_TESTS(an_endless_cascade_is_stopped_and_its_triggers_are_named, a_long_cascade_runs_to_its_end,
          a_wide_cascade_runs_to_its_end)
