/* Events, boards and explanations, as text and as JSON. */
#include "fray/fray.h"
#include "support/suite.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

typedef struct Scene {
    const FrayEncounter *encounter;
    FrayBattle *battle;
    const FrayView *view;
    FrayText text;
} Scene;

static Scene open_scene(const char *yaml)
{
    Scene scene = {.encounter = fray_encounter_parse(yaml, NULL, NULL)};
    ck_assert_ptr_nonnull(scene.encounter);
    scene.battle = fray_battle_new(scene.encounter, 1);
    scene.view = fray_battle_view(scene.battle, FRAY_SPECTATOR);
    return scene;
}

static void close_scene(Scene *scene)
{
    fray_text_free(&scene->text);
    fray_battle_free(scene->battle);
    fray_encounter_free(scene->encounter);
}

typedef void EventWriter(const FrayEncounter *, const FrayEvent *, FrayText *);
typedef void ExplanationWriter(const FrayView *, const FrayExplanation *, FrayText *);

static const char *play_out(Scene *scene, EventWriter *write)
{
    do {
        const FrayEvents events = fray_view_events(scene->view);
        for (size_t i = 0; i < events.count; i++) {
            write(scene->encounter, &events.items[i], &scene->text);
            fray_text_append(&scene->text, "\n");
        }
    } while (fray_battle_step(scene->battle));
    return fray_text_string(&scene->text);
}

static const char *explain(Scene *scene, const char *id, ExplanationWriter *write)
{
    FrayExplanation *explanation = fray_explain(scene->view, fray_find_unit(scene->encounter, id));
    fray_text_clear(&scene->text);
    write(scene->view, explanation, &scene->text);
    fray_explanation_free(explanation);
    return fray_text_string(&scene->text);
}

static const char ambush[] = "{fray: 1, map: 'K+.g', units: {"
                             "  K: {side: blue, attacks: [{name: axe}]}, g: {side: red, hp: 3}}}";

START_TEST(events_read_as_sentences)
{
    Scene scene = open_scene(ambush);
    ck_assert_str_eq(play_out(&scene, fray_event_write_text),
                     "Battle starts with seed 1\nRound 1\nblue's turn\n"
                     "K targets g\nK moves from 0,0 to 2,0\nK opens the door at 1,0\n"
                     "K targets g\nK attacks g with axe (100%): hit\ng loses 3 hp, 0 left\ng dies\n"
                     "Battle ends in round 1: blue wins\n");
    close_scene(&scene);
}

START_TEST(events_as_json_have_the_documented_fields)
{
    static const char *const parts[] = {
        ("{\"event\":\"battle_started\",\"round\":1,\"tick\":0,\"seed\":1,\"units\":["
         "{\"id\":\"K\",\"side\":\"blue\",\"at\":[0,0],\"hp\":10},"),
        "\"unit\":\"K\",\"from\":[0,0],\"to\":[2,0],\"path\":[[1,0],[2,0]]}\n",
        ("\"target\":\"g\",\"attack\":\"axe\",\"chance\":100,\"hit\":true,\"crit\":false,"
         "\"harmless\":false}\n"),
        "\"unit\":\"g\",\"amount\":3,\"hp\":0}\n",
        "{\"event\":\"battle_ended\",\"round\":1,\"tick\":0,\"winner\":\"blue\"}\n",
    };
    Scene scene = open_scene(ambush);
    const char *log = play_out(&scene, fray_event_write_json);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        ck_assert_msg(strstr(log, parts[i]), "no %s in %s", parts[i], log);
    }
    close_scene(&scene);
}

START_TEST(every_kind_of_event_is_one_line_in_both_forms)
{
    Scene scene = open_scene("map: K.g\nzones: {z: [1, 0, 1, 1]}\n"
                             "units: {K: {side: blue, attacks: [{}]}, g: {side: red}}\n"
                             "objectives: {blue: {reach: z, text: \"two\\nlines\"}}\n"
                             "triggers: [{when: entered, do: win}]\n");
    for (FrayEventKind kind = 0; kind < FRAY_EVENT_KIND_COUNT; kind++) {
        const FrayEvent event = {.kind = kind, .text = kind == FRAY_EVENT_SAID ? "a\nb" : NULL};
        fray_text_clear(&scene.text);
        fray_event_write_json(scene.encounter, &event, &scene.text);
        json_t *json = json_loads(scene.text.data, JSON_REJECT_DUPLICATES, NULL);
        ck_assert_str_eq(json_string_value(json_object_get(json, "event")), fray_event_name(kind));
        json_decref(json);

        const size_t json_length = scene.text.length;
        fray_event_write_text(scene.encounter, &event, &scene.text);
        ck_assert_uint_gt(scene.text.length, json_length);
        ck_assert_ptr_null(strchr(scene.text.data, '\n'));
    }
    close_scene(&scene);
}

START_TEST(events_of_crowds_and_duels_in_both_forms)
{
    enum { K, G, H };
    static const struct {
        FrayEvent event;
        const char *json, *text;
    } cases[] = {
        {{.kind = FRAY_EVENT_ATTACKED,
          .target = G,
          .chance = 90,
          .parried = true,
          .blow = {FRAY_QUICK, FRAY_UP}},
         "\"harmless\":false,\"style\":\"quick\",\"direction\":\"up\",\"parried\":true}",
         "K attacks g with axe, quick up (90%): parried"},
        {{.kind = FRAY_EVENT_ATTACKED, .target = G, .chance = 90, .reaction = true},
         "\"harmless\":false,\"reaction\":true}",
         "K reacts and attacks g with axe (90%): miss"},
        {{.kind = FRAY_EVENT_MOVED, .to = {1, 0}, .dodge = true},
         "\"path\":[],\"dodge\":true}",
         "K dodges from 0,0 to 1,0"},
        {{.kind = FRAY_EVENT_MOVED, .to = {1, 0}, .ticks = 5},
         "\"path\":[],\"ticks\":5}",
         "K moves from 0,0 to 1,0"},
        {{.kind = FRAY_EVENT_DAMAGED, .amount = 1, .hp = 9, .impact = true},
         "\"hp\":9,\"impact\":true}",
         "K loses 1 hp from the impact, 9 left"},
        {{.kind = FRAY_EVENT_STUNNED, .turns = 1},
         "\"unit\":\"K\",\"turns\":1}",
         "K is stunned for 1 turn"},
        {{.kind = FRAY_EVENT_TOKEN_GRANTED, .target = G, .value = 2, .held = 3, .cooling = 4},
         "\"unit\":\"K\",\"target\":\"g\",\"value\":2,\"held\":3,\"cooling\":4}",
         "K gets a token on g"},
        {{.kind = FRAY_EVENT_TOKEN_DENIED,
          .target = H,
          .value = 2,
          .held = 3,
          .cooling = 4,
          .cause = FRAY_TOO_MUCH_VALUE},
         "\"cooling\":4,\"reason\":\"max_value\"}",
         "K is denied a token on h (value 2; 3 held, 4 cooling): too much value is held or "
         "cooling"},
        {{.kind = FRAY_EVENT_TOKEN_STOLEN, .unit = G, .robbed = H},
         "\"unit\":\"g\",\"from\":\"h\",\"target\":\"K\"}",
         "g steals h's token on K"},
        {{.kind = FRAY_EVENT_SLOT_TAKEN, .unit = G, .at = {1, 0}},
         "\"target\":\"K\",\"tile\":[1,0]}",
         "g takes the slot at 1,0 beside K"},
        {{.kind = FRAY_EVENT_PREDICTED,
          .unit = G,
          .confidence = 70,
          .blow = {FRAY_FEINT, FRAY_LEFT}},
         "\"style\":\"feint\",\"direction\":\"left\",\"confidence\":70,\"correct\":false}",
         "g expected feint left from K (70% sure), and was wrong"},
    };
    Scene scene = open_scene("{map: K.gh, units: {K: {side: blue, attacks: [{name: axe}]}, "
                             "g: {side: red}, h: {side: red, aggression: {max_value: 8}}}}");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        fray_text_clear(&scene.text);
        fray_event_write_json(scene.encounter, &cases[i].event, &scene.text);
        ck_assert_msg(strstr(scene.text.data, cases[i].json), "%s", scene.text.data);
        fray_text_clear(&scene.text);
        fray_event_write_text(scene.encounter, &cases[i].event, &scene.text);
        ck_assert_str_eq(scene.text.data, cases[i].text);
    }
    close_scene(&scene);
}

START_TEST(awkward_names_stay_text_in_json)
{
    Scene scene = open_scene("{fray: 1, map: 'K.', units: {"
                             "  K: {side: '123', attacks: [{name: 'the \"%s\" \\ 剣'}]},"
                             "  'null': {side: red, at: [1, 0], hp: 1}}}");
    const char *log = play_out(&scene, fray_event_write_json);
    ck_assert(strstr(log, "\"target\":\"null\",\"attack\":\"the \\\"%s\\\" \\\\ 剣\""));
    ck_assert(strstr(log, "\"winner\":\"123\""));
    close_scene(&scene);
}

static int32_t allocations_left;

static void *allocate_while_allowed(size_t size)
{
    return allocations_left-- == 0 ? NULL : malloc(size);
}

START_TEST(json_is_whole_or_failed_whichever_allocation_fails)
{
    Scene scene = open_scene(ambush);
    char *whole = strdup(explain(&scene, "K", fray_explanation_write_json));
    json_set_alloc_funcs(allocate_while_allowed, free);
    int32_t failing = 0;
    do {
        allocations_left = failing++;
        const char *json = explain(&scene, "K", fray_explanation_write_json);
        REQUIRE(scene.text.failed || strcmp(json, whole) == 0, "%d gave %s", failing, json);
    } while (allocations_left < 0);
    json_set_alloc_funcs(malloc, free);
    ck_assert_int_gt(failing, 20);
    free(whole);
    close_scene(&scene);
}

static const char yard[] = "fray: 1\n"
                           "map: |\n"
                           "  g..#.A\n"
                           "  .=.+.K\n"
                           "  D~ ^\n"
                           "kinds: {hero: {hp: 9}}\n"
                           "units:\n"
                           "  g: {side: red, move: 3, attacks: [{name: stab}]}\n"
                           "  K: {kind: hero, side: blue}\n"
                           "  A: {kind: hero, side: blue}\n"
                           "  D: {kind: hero, side: blue, hp: 0}\n";

START_TEST(a_board_has_the_living_over_the_terrain)
{
    Scene scene = open_scene(yard);
    fray_view_write_board(scene.view, &scene.text);
    ck_assert_str_eq(scene.text.data, "g..#.A\n.=.+.K\n.~ ^\n");
    close_scene(&scene);
}

START_TEST(an_explanation_shows_the_foes_and_the_path)
{
    Scene scene = open_scene(yard);
    const char *text = explain(&scene, "g", fray_explanation_write_text);
    ck_assert(strstr(text, "Order:   g move 2,1\nTarget:  K\nRule:    walk_to_nearest"));
    const char *chosen = strstr(text, "\nK    5,1  9   11        12       out of range");
    const char *farther = strstr(text, "\nA    5,0  9   10        13 ");
    const char *dead = strstr(text, "\nD    0,2  0   4         - ");
    ck_assert_msg(chosen && farther > chosen && dead > farther, "%s", text);
    ck_assert(strstr(text, "   0  1  2  3  4  5\n"
                           "0  g  *  * ### .  A\n"
                           "1  .  =  @  +  .  K\n"
                           "2  .  ~     ^\n"));

    const char *json = explain(&scene, "g", fray_explanation_write_json);
    ck_assert(strstr(json, "\"order\":\"g move 2,1\",\"target\":\"K\",\"rule\":\"walk_to_"));
    ck_assert(strstr(json, "\"path\":[[1,0],[2,0],[2,1]]"));
    ck_assert(strstr(json, "\"straight\":4,\"walking\":null"));
    close_scene(&scene);
}

static const char siege[] =
    "map: [..a.., .bKO., ..c..]\n"
    "aggression: {max_attackers: 2, max_value: 9, capacity: 8}\n"
    "units:\n"
    "  K: {side: blue, cooling: 1}\n"
    "  O: {side: red, weight: 4, attacks: [{name: slam, value: 5, windup: true}], engaged: "
    "{target: K, claim: winding_up, slot: taken}}\n"
    "  a: {side: red, attacks: [{value: 2}], engaged: {target: K, claim: granted, slot: taken}}\n"
    "  b: {side: red, attacks: [{}], engaged: {target: K, claim: queued}}\n"
    "  c: {side: red, attacks: [{}], stunned: 2}\n";

START_TEST(an_explanation_shows_the_crowd)
{
    static const char *const cases[][2] = {
        {"b", "State:   number 1 in the queue for K\n"},
        {"b", "Denied:  max_attackers: "},
        {"b", "Tokens on K: 2 attacking (limit 2), 1 queued; value 7 held + 1 cooling (limit 9)\n"
              "Ring round K: 2 of 8 slots taken, 0 waiting; weight 5 (limit 8)\n"},
        {"b", "\nO         winding up        5      3,1   4\n"},
        {"a", "State:   holds a token of value 2 on K; has the slot at 2,0\n"},
        {"O", "State:   winding up slam at K;"},
        {"c", "State:   stunned for 2 turns\n"},
    };
    Scene scene = open_scene(siege);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *text = explain(&scene, cases[i][0], fray_explanation_write_text);
        ck_assert_msg(strstr(text, cases[i][1]), "no %s in\n%s", cases[i][1], text);
    }
    const char *json = explain(&scene, "b", fray_explanation_write_json);
    ck_assert_msg(
        strstr(json, "\"denial\":\"max_attackers\"") &&
            strstr(json, "\"standing\":{\"unit\":\"b\",\"target\":\"K\",\"claim\":\"queued\"") &&
            strstr(json, "\"held\":7,\"cooling\":1,\"max_value\":9,"),
        "%s", json);
    json = explain(&scene, "O", fray_explanation_write_json);
    ck_assert(strstr(json, "\"windup\":{\"target\":\"K\",\"attack\":\"slam\"}"));
    close_scene(&scene);
}

START_TEST(under_fog_no_explanation_or_error_names_an_unknown_foe)
{
    Scene scene = open_scene(
        "{fog: true, map: 'K.g#.', units: {K: {side: blue, attacks: [{}]}, g: {side: red},"
        "  lurker: {side: red, name: Ghoul, at: [4, 0]}}}");
    ck_assert(strstr(explain(&scene, "K", fray_explanation_write_text), "lurker"));
    scene.view = fray_battle_view(scene.battle, 0);
    ck_assert(!strstr(explain(&scene, "K", fray_explanation_write_text), "lurker"));
    ck_assert(!strstr(explain(&scene, "K", fray_explanation_write_json), "lurker"));

    static const char *const cases[][2] = {
        {"K attack lurker", "unknown unit 'lurker'"},
        {"K attack lurkr", "unknown unit 'lurkr'"},
        {"K attack ghoul", "unknown unit 'ghoul'"},
        {"K attack 4,0", "attacks aim at a unit, not a tile: write the target's id"},
        {"lurker hold", "unknown unit or order 'lurker'"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        FrayDiagnostics problems = {0};
        FrayOrder order;
        ck_assert(
            !fray_view_parse_order(scene.view, cases[i][0], &order, (FrayPlace){0}, &problems));
        ck_assert_str_eq(problems.items[0].message, cases[i][1]);
        fray_diagnostics_free(&problems);
    }
    close_scene(&scene);
}

/* K stands alone at 200,200 of 256 x 256, and 500 foes fill the two top rows. */
static Scene open_horde(void)
{
    FrayText yaml = {0};
    fray_text_append(&yaml, "fray: 1\nunits: {K: {side: blue, at: [200, 200], attacks: [{name: "
                            "axe}]}, g: {side: red}}\nmap: |\n");
    for (int32_t y = 0; y < 256; y++) {
        fray_text_append(&yaml, "  ");
        for (int32_t x = 0; x < 256; x++) {
            fray_text_append(&yaml, y < 2 && x < 250 ? "g" : ".");
        }
        fray_text_append(&yaml, "\n");
    }
    const Scene scene = open_scene(fray_text_string(&yaml));
    fray_text_free(&yaml);
    return scene;
}

START_TEST(a_huge_battle_is_explained_in_a_screenful)
{
    Scene scene = open_horde();
    const char *text = explain(&scene, "K", fray_explanation_write_text);
    ck_assert(strstr(text, "verdict\ng451 "));
    ck_assert(strstr(text, "... and 488 more."));
    ck_assert(strstr(text, "of the 256 x 256 map."));
    ck_assert(strstr(text, "  K  ") && strstr(text, "  @  "));
    ck_assert_uint_lt(scene.text.length, 5000);

    json_t *json = json_loads(explain(&scene, "K", fray_explanation_write_json), 0, NULL);
    ck_assert_uint_eq(json_array_size(json_object_get(json, "foes")), 500);
    json_decref(json);
    close_scene(&scene);
}

START_TEST(a_table_lines_up_by_what_is_seen)
{
    FrayText rows = {0};
    FrayText table = {0};
    fray_text_append(&rows, "a long heading\né\tb\t\n\x1b[1mxyz\x1b[0m\tc\td");
    fray_text_append_table(&table, &rows);
    ck_assert_str_eq(table.data, "a long heading\né    b\n\x1b[1mxyz\x1b[0m  c  d\n");
    fray_text_free(&table);
}

RUN_TESTS(under_fog_no_explanation_or_error_names_an_unknown_foe, an_explanation_shows_the_crowd,
          events_of_crowds_and_duels_in_both_forms, events_read_as_sentences,
          events_as_json_have_the_documented_fields, every_kind_of_event_is_one_line_in_both_forms,
          awkward_names_stay_text_in_json, json_is_whole_or_failed_whichever_allocation_fails,
          a_board_has_the_living_over_the_terrain, an_explanation_shows_the_foes_and_the_path,
          a_huge_battle_is_explained_in_a_screenful, a_table_lines_up_by_what_is_seen)
