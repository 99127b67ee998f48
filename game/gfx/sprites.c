#include "gfx/sprites.h"

#include "fray/base.h"

#include <SDL_image.h>
#include <string.h>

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

/* The SVG reader doesn't know `currentColor`, so the colour is written in. */
static void write_coloured(const Sprite *sprite, uint32_t rgb, FrayText *out)
{
    static const char keyword[] = "currentColor";
    const char *rest = sprite->svg;
    for (const char *found = strstr(rest, keyword); found; found = strstr(rest, keyword)) {
        fray_text_append_bytes(out, rest, (size_t)(found - rest));
        fray_text_printf(out, "#%06x", rgb);
        rest = found + strlen(keyword);
    }
    fray_text_append(out, rest);
}

static bool is_opaque(const SDL_Surface *rgba)
{
    const uint8_t *bytes = rgba->pixels;
    for (int alpha = 3; alpha < rgba->pitch * rgba->h; alpha += 4) {
        if (bytes[alpha] < 0xf0) {
            return false;
        }
    }
    return true;
}

static SDL_Surface *rasterise(const Sprite *sprite, int size, uint32_t rgb)
{
    FrayText svg = {0};
    write_coloured(sprite, rgb, &svg);
    SDL_RWops *source = SDL_RWFromConstMem(svg.data, (int)svg.length);
    SDL_Surface *drawn = source ? IMG_LoadSizedSVG_RW(source, size, size) : NULL;
    SDL_FreeRW(source);
    fray_text_free(&svg);
    if (!drawn) {
        return NULL;
    }
    /* Ground covers the whole board, and copying it is several times faster than blending. */
    SDL_Surface *converted = SDL_ConvertSurfaceFormat(
        drawn, is_opaque(drawn) ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(drawn);
    return converted;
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
                           rasterise(sprite, size, color >> 8));
    }
    paint_stamp(canvas, stamp, (Point){box.x, box.y}, color | 0xffffff00U);
}
