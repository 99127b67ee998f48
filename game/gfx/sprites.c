#include "gfx/sprites.h"

#include "gfx/image.h"

struct Sprite {
    const char *name;
    const char *svg;
    size_t size;
};

static const Sprite units[] = {
#include "unit_sprites.inc"
};

static const Sprite sides[] = {
#include "side_sprites.inc"
};

static const Sprite board[] = {
#include "board_sprites.inc"
};

static const Sprite *find(const Sprite *sprites, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++) {
        if (SDL_strcasecmp(sprites[i].name, name) == 0) {
            return &sprites[i];
        }
    }
    return NULL;
}

const Sprite *unit_sprite(const char *name)
{
    return find(units, COUNT_OF(units), name);
}

const Sprite *side_sprite(const char *name)
{
    return find(sides, COUNT_OF(sides), name);
}

const Sprite *board_sprite(const char *name)
{
    return find(board, COUNT_OF(board), name);
}

void paint_sprite(Canvas *canvas, const Sprite *sprite, Box box, Color color)
{
    const int size = canvas_pixels(canvas, box.w);
    if (size <= 0) {
        return;
    }
    const StampKey key = {sprite->name, STAMP_SPRITE, {(uint32_t)size, color >> 8}};
    Stamp stamp;
    if (!stamps_find(&canvas->stamps, &key, &stamp)) {
        stamp = stamps_add(&canvas->stamps, canvas->renderer, &key,
                           image_for_screen(image_from_svg(sprite->svg, size, color >> 8)));
    }
    paint_stamp(canvas, stamp, (Point){box.x, box.y}, color | 0xffffff00U);
}
