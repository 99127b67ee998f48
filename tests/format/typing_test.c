/* One encounter, typed and saved as people do: it plays the same, or the slip is named. */
#include "base/numbers.h"
#include "base/utf8.h"
#include "fray/battle.h"
#include "support/loading.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char clean[] = "fray: 1\n"
                            "name: Na\u00efve ferry \U0001F6A3\n"
                            "start: explore\n"
                            "map: |\n"
                            "  #########\n"
                            "  #F..~..r#\n"
                            "  #....=.w#\n"
                            "  #########\n"
                            "aggression: {max_attackers: 1, steal: true}\n"
                            "zones: {bank: [5, 1, 3, 2]}\n"
                            "units:\n"
                            "  F:\n"
                            "    side: crew\n"
                            "    hp: 30\n"
                            "    attacks:\n"
                            "      - name: long oar\n"
                            "        damage: 2d4-1\n"
                            "        accuracy: 70\n"
                            "  r:\n"
                            "    side: rats\n"
                            "    notice: 3\n"
                            "    attacks: [{name: bite, damage: [1, 3]}]\n"
                            "    wander: {radius: 2, pause: [0.5, 2]}\n"
                            "  w:\n"
                            "    side: rats\n"
                            "    notice: 3\n"
                            "    attacks: [{name: bite, damage: [1, 3]}]\n"
                            "    patrol: [[3, 2], [7, 2]]\n";

typedef struct Edit {
    const char *from, *to;
} Edit;

/* Changes every match. */
static FrayText edited(Edit edit)
{
    FrayText text = {0};
    const char *rest = clean;
    ck_assert_msg(strstr(rest, edit.from), "the sample has no `%s`", edit.from);
    for (const char *match; (match = strstr(rest, edit.from)); rest = match + strlen(edit.from)) {
        fray_text_printf(&text, "%.*s%s", (int)(match - rest), rest, edit.to);
    }
    fray_text_append(&text, rest);
    return text;
}

/* Frees the encounter. */
static FrayText story_of(const FrayEncounter *encounter)
{
    enum { MOST_STEPS = 2000 };
    FrayBattle *battle = fray_battle_new(encounter, 1);
    const FrayView *view = fray_battle_view(battle, FRAY_SPECTATOR);
    FrayText story = {0};
    fray_text_append(&story, encounter->name);
    for (int step = 0; step < MOST_STEPS && !fray_view_status(view).over; step++) {
        fray_battle_step(battle);
        const FrayEvents events = fray_view_events(view);
        for (size_t i = 0; i < events.count; i++) {
            fray_event_write_json(encounter, &events.items[i], &story);
        }
    }
    fray_battle_free(battle);
    fray_encounter_free(encounter);
    return story;
}

static void assert_plays_the_same(const FrayEncounter *encounter, const char *how)
{
    ck_assert_msg(encounter, "refused: %s", how);
    FrayText wanted = story_of(load_good(clean, NULL));
    FrayText story = story_of(encounter);
    ck_assert(strstr(wanted.data, "long oar") && strstr(wanted.data, "bite"));
    ck_assert_msg(strcmp(story.data, wanted.data) == 0, "it plays otherwise with: %s", how);
    fray_text_free(&wanted);
    fray_text_free(&story);
}

START_TEST(other_ways_to_type_it)
{
    static const Edit edits[] = {
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", "  \n"},
        {"\n", "\t\n"},
        {"\n", "\u00a0\n"},
        {" ", "\u00a0"},
        {"\nunits", "\n\t\nunits"},
        {"#\nagg", "#\n\n\t\n\nagg"},
        {"map: |\n", "map: |-  # the river\n\n"},
        {"fray: 1\n", "\ufeff%YAML 1.1\n---\n\ufefffray: 1\n"},
        {"[7, 2]]\n", "[7, 2]]\n...\n---\n"},
        {"fray: 1\n", "$schema: fray.json\n"},
        {"crew", "crew\u200b"},
        {"side: rats\n    notice: 3\n    attacks: [{name: bite, damage: [1, 3]}]\n    wander",
         "side: \u201crats\u201d\n    notice: \u20183\u2019\n"
         "    attacks: {name: 'bite', damage: \"1-3\"}\n    wander"},
        {"side: rats\n    notice: 3\n", "<<: &rat {side: rats, notice: 3, hp: 1}\n    hp: 10\n"},
        {"attacks:", "Attacks :"},
        {"start: explore", "START: Explore"},
        {"true", "Yes"},
        {"true", "ON"},
        {"30", "\"30\""},
        {"30", "30.0"},
        {"30", "+030"},
        {"70", "70%"},
        {"70", "70\u202f%"},
        {"2d4-1", "2D4 - 1"},
        {"2d4-1", "2d4 \u2212 1"},
        {"[1, 3]", "1\u20133"},
        {"[1, 3]", "1 to 3"},
        {"[0.5, 2]", ".5s - 2s"},
        {"[[3, 2], [7, 2]]", "\n    - (3, 2)\n    - 7,2"},
    };
    for (size_t i = 0; i < FR_COUNT(edits); i++) {
        FrayText yaml = edited(edits[i]);
        assert_plays_the_same(load_good(yaml.data, NULL), edits[i].to);
        fray_text_free(&yaml);
    }
}

START_TEST(as_a_program_writes_it)
{
#define RAT                                                                                        \
    "\"side\":\"rats\",\"notice\":3,\"attacks\":[{\"name\":\"bite\",\"damage\":[1,3]}],\n\t\t"
    static const char json[] =
        "{\n\t\"fray\":1,\"name\":\"Na\\u00efve ferry \\ud83d\\udea3\",\"start\":\"explore\",\n"
        "\t\"map\":\"#########\\n#F..~..r#\\n#....=.w#\\n#########\",\n"
        "\t\"aggression\":{\"max_attackers\":1,\"steal\":true},\"zones\":{\"bank\":[5,1,3,2]},\n"
        "\t\"units\":{\"F\":{\"side\":\"crew\",\"hp\":30.0,\"goal\":null,\n"
        "\t\t\"attacks\":[{\"name\":\"long oar\",\"damage\":\"2d4-1\",\"accuracy\":70}]},\n"
        "\t\t\"r\":{" RAT "\"wander\":{\"radius\":2,\"pause\":[0.5,2]}},\n"
        "\t\t\"w\":{" RAT "\"patrol\":[[3,2],[7,2]]}}\n}";
    assert_plays_the_same(load_good(json, NULL), "JSON");
}

static void put_unit(FILE *file, uint32_t unit, bool big_endian)
{
    fputc((int)(big_endian ? unit >> 8 : unit & 0xFF), file);
    fputc((int)(big_endian ? unit & 0xFF : unit >> 8), file);
}

/* Frees the text. */
static const FrayEncounter *load_utf16(FrayText yaml, bool big_endian, FrayDiagnostics *problems)
{
    char path[] = "/tmp/fray-typing-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "wb");
    ck_assert_ptr_nonnull(file);
    put_unit(file, 0xFEFF, big_endian);
    for (const char *next = yaml.data; *next != '\0';) {
        const uint32_t code = fr_take_code(&next);
        if (code > 0xFFFF) {
            put_unit(file, 0xD800 + ((code - 0x10000) >> 10), big_endian);
        }
        put_unit(file, code > 0xFFFF ? 0xDC00 + (code & 0x3FF) : code, big_endian);
    }
    fclose(file);
    fray_text_free(&yaml);
    const FrayEncounter *encounter = fray_encounter_load(path, NULL, problems);
    unlink(path);
    return encounter;
}

START_TEST(saved_as_utf16)
{
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        assert_plays_the_same(load_utf16(edited((Edit){"\n", "\u00a0\r\n"}), big_endian, NULL),
                              "UTF-16");
        FrayDiagnostics problems = {0};
        ck_assert_ptr_null(
            load_utf16(edited((Edit){"\nstart", ": 2\r\nstart"}), big_endian, &problems));
        const FrayDiagnostic *problem = &problems.items[0];
        ck_assert_str_eq(problem->excerpt, "name: Na\u00efve ferry \U0001F6A3: 2");
        ck_assert_str_eq(problem->excerpt + problem->caret, ": 2");
        fray_diagnostics_free(&problems);
    }
}

START_TEST(slips_are_named_where_they_were_made)
{
    static const struct {
        Edit edit;
        const char *place, *words;
    } slips[] = {
        {{"30", "1,000"}, "14:9", "did you mean '1000'"},
        {{"30", "1.000"}, "14:9", "did you mean '1000'"},
        {{"true", "ture"}, "9:39", "did you mean 'true'"},
        {{"explore", "explor"}, "3:8", "did you mean 'explore'"},
        {{"1, steal", "unlimted, steal"}, "9:29", "did you mean 'unlimited'"},
        {{"hp: 30", "hp = 30"}, "14:5", "'key: value'"},
        {{"side: crew", "side crew"}, "13:5", "'key: value'"},
        {{"hp: 30", "hp\uff1a30"}, "14:7", "full-width colon"},
        {{"true}", "true"}, "9:13", "'{' is never closed"},
        {{"[7, 2]]", "[7, 2]"}, "28:13", "'[' is never closed"},
        {{"long oar", "\"long oar"}, "16:15", "quote is never closed"},
        {{"1, steal", "1 steal"}, "9:36", "',' or '}' is missing"},
        {{"long oar", "'Bo's oar'"}, "16:19", "double quotes"},
        {{"long oar", "\"a\\ox\""}, "16:17", "backslash"},
        {{"long oar", "*long* oar"}, "16:15", "needs quotes"},
        {{"long oar", "\u201coar: long\u201d"}, "16:19", "straight quotes"},
        {{"[3, 2], [7", "\u201c3, 2\u201d, [7"}, "28:14", "curly quotes"},
        {{"[3, 2], [7", "(3, 2), [7"}, "28:14", "square brackets"},
        {{"- name", "-name"}, "16:7", "'-' and a space"},
        {{"- name", "\u2022 name"}, "16:7", "'-' and a space"},
        {{" accuracy", "  accuracy"}, "18:10", "further than 'damage'"},
        {{" accuracy", "accuracy"}, "18:8", "line it up"},
    };
    for (size_t i = 0; i < FR_COUNT(slips); i++) {
        FrayText yaml = edited(slips[i].edit);
        assert_refused(&(Mistake){yaml.data, slips[i].place, slips[i].words}, 1);
        fray_text_free(&yaml);
    }
}

RUN_TESTS(other_ways_to_type_it, as_a_program_writes_it, saved_as_utf16,
          slips_are_named_where_they_were_made)
