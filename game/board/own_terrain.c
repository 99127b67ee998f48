/* Authors' own terrain: their picture, or else a look that follows from what it does. */
#include "board/board.h"
#include "gfx/pictures.h"

#include <string.h>

/* Points to a tile below which a mark can't be read. */
static const float MARKED_TILE = 22;

static const struct {
    const char *words;
    Color color;
} materials[] = {
    {"lava magma fire flame ember coal brazier", 0xf2742bff},
    {"acid poison slime venom", 0x9ad23cff},
    {"grass tree forest bush hedge thicket moss vine reed bramble", 0x5fae5aff},
    {"swamp marsh bog", 0x7d9451ff},
    {"mud dirt earth", 0xa07850ff},
    {"wood plank bridge fence table barrel barricade cart log", 0xbd8a4eff},
    {"sand road path straw gold", 0xd8bd74ff},
    {"ice snow frost glass window", 0xa9dcf0ff},
    {"water river ford stream sea lake", 0x4b9fc7ff},
    {"smoke mist fog steam web", 0xc3c8d4ff},
    {"stone rock rubble boulder pillar column statue iron gate portcullis bar", 0x9aa3b8ff},
};

/* Things that are known by their name, so long as the look doesn't belie whether they block. */
static const struct {
    const char *words, *shape;
    bool blocks;
} things[] = {
    {"tree pine forest thicket hedge", "own_tree", true},
    {"portcullis bar grate grating grille cage railing", "own_bars", true},
    {"lever switch winch", "own_lever", false},
    {"stair step staircase ladder", "own_stairs", false},
    {"bell", "own_bell", false},
};

/* Whether some word of the name, as in `tall_grass`, is one of the words, or its plural. */
static bool mentions(const char *name, const char *words)
{
    for (; *name; name += strspn(name, "_- ")) {
        const size_t length = strcspn(name, "_- ");
        for (const char *word = words; *word; word += strspn(word, " ")) {
            const size_t stem = strcspn(word, " ");
            if (SDL_strncasecmp(name, word, stem) == 0 &&
                (length == stem || (length == stem + 1 && name[stem] == 's'))) {
                return true;
            }
            word += stem;
        }
        name += length;
    }
    return false;
}

static Color color_of(const FrayTerrain *terrain, FrayTerrainId id)
{
    static const Color spares[] = {0xb08fd8ff, 0x5cbcaeff, 0xd0a45eff,
                                   0xd486a6ff, 0x8fb866ff, 0x7c9ce0ff};
    for (size_t i = 0; i < COUNT_OF(materials); i++) {
        if (mentions(terrain->name, materials[i].words)) {
            return materials[i].color;
        }
    }
    return terrain->deadly ? 0xe0564bff : spares[id % COUNT_OF(spares)];
}

static const char *shape_of(const FrayTerrain *terrain)
{
    const bool walkable = terrain->cost > 0;
    if (terrain->deadly) {
        return "own_deadly";
    }
    for (size_t i = 0; i < COUNT_OF(things); i++) {
        if (things[i].blocks != walkable && mentions(terrain->name, things[i].words)) {
            return things[i].shape;
        }
    }
    if (terrain->blocks_sight) {
        return walkable ? "own_screen" : "own_solid";
    }
    if (terrain->cover > 0) {
        return walkable ? "own_low" : "own_barrier";
    }
    return !walkable ? "own_bars" : terrain->cost > 1 ? "own_rough" : "own_plain";
}

TerrainLook terrain_look(const FrayEncounter *encounter, FrayTerrainId id)
{
    const FrayTerrain *terrain = &encounter->terrains[id];
    return (TerrainLook){terrain, board_sprite(shape_of(terrain)), color_of(terrain, id)};
}

void paint_own_terrain(Canvas *canvas, const TerrainLook *look, Box box)
{
    const FrayTerrain *terrain = look->terrain;
    if (terrain->sprite &&
        paint_picture(canvas, terrain->sprite, FRAMED_AS_TILE, box, look->color)) {
        return;
    }
    paint_sprite(canvas, look->shape, box, look->color);
    if (box.w >= MARKED_TILE) {
        const float size = clamp(roundf(box.w * 0.28F), 11, 22);
        const Box tag = {box.x + box.w - size - 2, box.y + 2, size, size};
        paint_rounded(canvas, tag, 3, faded(BACKDROP, 0.6F));
        paint_text(canvas, tag, centred(bold(size - 2, mixed(look->color, WHITE, 0.5F))),
                   (char[]){terrain->mark, '\0'});
    }
}
