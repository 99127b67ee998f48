#include "inputs.h"

#include "base/numbers.h"
#include "base/random.h"
#include "measure.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const FrayEncounter *loaded(const FrayEncounter *encounter, FrayDiagnostics *problems)
{
    if (!encounter) {
        FrayText text = {0};
        fray_diagnostics_write(problems, &text);
        give_up("%s", fray_text_string(&text));
    }
    fray_diagnostics_free(problems);
    return encounter;
}

const FrayEncounter *load_file(const char *path)
{
    FrayDiagnostics problems = {0};
    return loaded(fray_encounter_load(path, NULL, &problems), &problems);
}

const FrayEncounter *load_file_with(const char *path, const char *override)
{
    FrayDiagnostics problems = {0};
    const FrayLoadOptions options = {.overrides = &override, .override_count = 1};
    return loaded(fray_encounter_load(path, &options, &problems), &problems);
}

static const FrayEncounter *parse_and_free(FrayText *yaml)
{
    FrayDiagnostics problems = {0};
    const FrayEncounter *encounter = fray_encounter_parse(fray_text_string(yaml), NULL, &problems);
    fray_text_free(yaml);
    return loaded(encounter, &problems);
}

static char pick_terrain(Recipe recipe, Random *random)
{
    static const char features[] = "~~~~==^+";
    const int32_t roll = fr_random_below(random, 100);
    if (recipe.varied && roll < (int32_t)strlen(features)) {
        return features[roll];
    }
    return roll >= 100 - recipe.walls ? '#' : '.';
}

/* A side stands in the outer eighth of the map, on floor that is joined to the next row in. */
static void deploy(char *map, Recipe recipe, Random *random, const char *letters, bool at_top)
{
    const int32_t size = recipe.size;
    for (int32_t placed = 0; placed < recipe.units_a_side;) {
        const int32_t depth = fr_random_below(random, size / 8);
        char *tile =
            &map[(at_top ? depth : size - 1 - depth) * size + fr_random_below(random, size)];
        if (*tile == '.' && tile[at_top ? size : -size] == '.') {
            *tile = letters[placed++ % (int32_t)strlen(letters)];
        }
    }
}

static char *draw_terrain(Recipe recipe, Random *random)
{
    const size_t size = (size_t)recipe.size;
    char *map = must(calloc(size, size));
    for (size_t i = 0; i < size * size; i++) {
        map[i] = pick_terrain(recipe, random);
    }
    return map;
}

/* Frees the map. */
static FrayText start_file(Recipe recipe, char *map)
{
    FrayText yaml = {0};
    fray_text_printf(&yaml, "fray: 1\nuse: [standard]\naggression: %s\nfog: %s\nmap: |\n",
                     recipe.limited ? "{}" : "off", recipe.fog ? "true" : "false");
    for (int32_t y = 0; y < recipe.size; y++) {
        fray_text_printf(&yaml, "  %.*s\n", recipe.size, map + (ptrdiff_t)y * recipe.size);
    }
    free(map);
    return yaml;
}

const FrayEncounter *generate(Recipe recipe, uint64_t seed)
{
    Random random = fr_random_seeded(seed);
    char *map = draw_terrain(recipe, &random);
    deploy(map, recipe, &random, recipe.varied ? "KAMS" : "KA", true);
    deploy(map, recipe, &random, recipe.varied ? "gawT" : "ka", false);
    FrayText yaml = start_file(recipe, map);
    fray_text_append(&yaml, "units:\n"
                            "  K: {kind: knight, side: blue}\n"
                            "  A: {kind: archer, side: blue}\n"
                            "  M: {kind: mage, side: blue}\n"
                            "  S: {kind: spearman, side: blue}\n"
                            "  k: {kind: knight, side: red}\n"
                            "  a: {kind: archer, side: red}\n"
                            "  g: {kind: goblin, side: red}\n"
                            "  w: {kind: wolf, side: red}\n"
                            "  T: {kind: troll, side: red}\n");
    return parse_and_free(&yaml);
}

const FrayEncounter *generate_wanderers(int32_t size, int32_t count, bool fog, uint64_t seed)
{
    const Recipe recipe = {.size = size, .walls = 15, .limited = true, .fog = fog};
    Random random = fr_random_seeded(seed);
    char *map = draw_terrain(recipe, &random);
    map[0] = 'K';
    map[1] = map[size] = map[size + 1] = '#';
    for (int32_t placed = 0; placed < count;) {
        char *tile = &map[fr_random_below(&random, size * size)];
        if (*tile == '.') {
            *tile = 'g';
            placed++;
        }
    }
    FrayText yaml = start_file(recipe, map);
    fray_text_append(&yaml, "start: explore\n"
                            "units:\n"
                            "  K: {kind: knight, side: blue}\n"
                            "  g: {kind: goblin, side: red, wander: {radius: 3, pause: [3, 7]}}\n");
    return parse_and_free(&yaml);
}

const FrayEncounter *load_moving_ai_map(const char *path)
{
    enum { HEADER_LINES = 4 };
    FILE *file = fopen(path, "r");
    if (!file) {
        give_up("can't read %s", path);
    }
    FrayText yaml = {0};
    fray_text_append(&yaml, "fray: 1\nunits: {K: {side: blue}}\nmap: |\n");
    bool placed = false;
    char row[FRAY_MAX_MAP_SIZE + 3];
    for (int32_t line = 0; fgets(row, sizeof row, file); line++) {
        row[strcspn(row, "\r\n")] = '\0';
        for (char *tile = row; line >= HEADER_LINES && *tile; tile++) {
            *tile = (char)(*tile != '.' ? '#' : placed ? '.' : 'K');
            placed |= *tile == 'K';
        }
        if (line >= HEADER_LINES) {
            fray_text_printf(&yaml, "  %s\n", row);
        }
    }
    fclose(file);
    return parse_and_free(&yaml);
}

static FrayTile random_tile(const FrayEncounter *encounter, Random *random)
{
    const int32_t x = fr_random_below(random, encounter->width);
    return (FrayTile){(int16_t)x, (int16_t)fr_random_below(random, encounter->height)};
}

/* Two tiles picked at random are joined, nearly always, only if both are in the largest region. */
void sample_tiles(const FrayEncounter *encounter, FrayTile samples[SAMPLES])
{
    FrayBattle *battle = must(fray_battle_new(encounter, 1));
    const FrayView *view = fray_battle_view(battle, FRAY_SPECTATOR);
    Random random = fr_random_seeded(1);
    for (int32_t count = 0; count < SAMPLES;) {
        samples[count] = random_tile(encounter, &random);
        count +=
            fray_view_walking_distance(view, samples[count], random_tile(encounter, &random)) > 0;
    }
    fray_battle_free(battle);
}
