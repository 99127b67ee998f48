/* The author's own terrain, after the built-in kinds or in their place. */
#include "format/builder.h"

#include <ctype.h>
#include <string.h>

int fr_find_mark(const FrayTerrain *terrains, int count, char mark)
{
    for (int id = 0; id < count; id++) {
        if (terrains[id].mark == mark) {
            return id;
        }
    }
    return FRAY_NONE;
}

/* `open_door` is as good as `open door`. */
static bool is_called(const char *name, const char *text)
{
    for (; *name != '\0' && *text != '\0'; name++, text++) {
        if (*name != *text && !(*name == ' ' && strchr("_-", *text))) {
            return false;
        }
    }
    return *name == *text;
}

int fr_read_terrain(Reader *reader, const FrayTerrain *terrains, int count, const Node *name)
{
    if (name->text[0] == '\0') {
        fr_error(reader, name->place,
                 "expected a terrain's mark or name, not %s: a mark such as \"#\" needs quotes",
                 DESCRIBED(name));
        return FRAY_NONE;
    }
    Known known = {.suggestion.word = name->text};
    for (int id = 0; id < count; id++) {
        if (is_called(terrains[id].name, name->text) ||
            (name->text[0] == terrains[id].mark && name->text[1] == '\0')) {
            return id;
        }
        fr_know(&known, terrains[id].name);
    }
    fr_report_unknown(reader, name->place, "terrain", &known);
    return FRAY_NONE;
}

/* Its `mark`, or else its key. 0 after an error. */
static char read_mark(Reader *reader, const Value *entry)
{
    const Value *given = fr_field(entry, TERRAIN_MARK);
    const Node *mark = given ? given->node : entry->key;
    if (isgraph((unsigned char)mark->text[0]) && mark->text[1] == '\0') {
        return mark->text[0];
    }
    if (given || fr_lacks(entry, TERRAIN_MARK)) {
        fr_error(reader, mark->place,
                 "a terrain's mark is one ASCII character other than a space, not %s: write "
                 "'\"%%\": {name: lava}'",
                 DESCRIBED(mark));
    }
    return '\0';
}

/* What the keys that it leaves out come from. */
static FrayTerrain find_model(Reader *reader, const Value *entry, const FrayTerrain *terrains,
                              int count, int id)
{
    const Value *like = fr_field(entry, TERRAIN_LIKE);
    const int model = like ? fr_read_terrain(reader, terrains, count, like->node) : FRAY_NONE;
    if (model == FRAY_CLOSED_DOOR) {
        fr_error(reader, like->node->place,
                 "only '+' opens as a door does: a trigger can change other terrain");
    }
    if (model != FRAY_NONE || id < count) {
        return terrains[model != FRAY_NONE ? model : id];
    }
    return (FrayTerrain){.cost = !fr_field_or(entry, TERRAIN_DEADLY, false)};
}

static uint8_t read_cost(Reader *reader, const Value *entry, uint8_t usual)
{
    const Value *blocked = fr_field(entry, TERRAIN_BLOCKED);
    const Value *cost = fr_field(entry, TERRAIN_COST);
    if (blocked && cost && blocked->number != (cost->number == 0)) {
        fr_error(reader, blocked->key->place, "'blocked' and 'cost' disagree: give only one");
    }
    if (cost || !blocked) {
        return cost ? (uint8_t)cost->number : usual;
    }
    return (uint8_t)(blocked->number ? 0 : usual + (usual == 0));
}

static const char *read_sprite(Builder *builder, const Value *sprite)
{
    if (!fr_names_picture(sprite->node->text)) {
        fr_error(builder->reader, sprite->node->place,
                 "a terrain's 'sprite' is the path of a .png or .svg file, not %s",
                 DESCRIBED(sprite->node));
    }
    return fr_find_picture(builder, sprite);
}

static FrayTerrain define_terrain(Builder *builder, const Value *entry, FrayTerrain model)
{
    const Value *sprite = fr_field(entry, TERRAIN_SPRITE);
    const bool keyed_by_name = entry->key->text[1] != '\0';
    const char *name = keyed_by_name || !model.name ? entry->key->text : model.name;
    return (FrayTerrain){
        .name = fr_keep_text(builder, fr_field_text(entry, TERRAIN_NAME, name)),
        .sprite = sprite ? read_sprite(builder, sprite) : model.sprite,
        .cost = read_cost(builder->reader, entry, model.cost),
        .cover = (uint8_t)fr_field_or(entry, TERRAIN_COVER, model.cover),
        .blocks_sight = fr_field_or(entry, TERRAIN_BLOCKS_SIGHT, model.blocks_sight),
        .deadly = fr_field_or(entry, TERRAIN_DEADLY, model.deadly),
    };
}

void fr_build_terrain(Builder *builder)
{
    FrayEncounter *encounter = &builder->encounter;
    const Value *table = fr_field(builder->draft, TOP_TERRAIN);
    FrayTerrain *terrains =
        FR_ARENA_NEW(&builder->arena, FrayTerrain, FRAY_BUILT_IN_TERRAINS + fr_count(table));
    encounter->terrains = terrains ? terrains : fray_built_in_terrains;
    encounter->terrain_count = FRAY_BUILT_IN_TERRAINS;
    if (terrains) {
        memcpy(terrains, fray_built_in_terrains, sizeof fray_built_in_terrains);
    }
    bool defined[UINT8_MAX] = {0};
    for (size_t i = 0; terrains && i < fr_count(table); i++) {
        const Value *entry = table->items[i];
        const char mark = (char)(entry->unset ? '\0' : read_mark(builder->reader, entry));
        if (mark == '\0') {
            continue;
        }
        const int count = encounter->terrain_count;
        const int known = fr_find_mark(terrains, count, mark);
        const int id = known == FRAY_NONE ? count : known;
        if (defined[id]) {
            fr_error(builder->reader, entry->key->place, "'%c' is already the mark of %s", mark,
                     QUOTED(terrains[id].name));
        }
        FrayTerrain terrain =
            define_terrain(builder, entry, find_model(builder->reader, entry, terrains, count, id));
        terrain.mark = mark;
        if (terrain.name) {
            terrains[id] = terrain;
            defined[id] = true;
            encounter->terrain_count = (int16_t)(count + (id == count));
        }
    }
}
