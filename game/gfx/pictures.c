#include "gfx/pictures.h"

#include "gfx/image.h"

#include <stdlib.h>
#include <string.h>

enum { KEPT_SIZE = 256 }; /* pixels: the largest tile, on a dense display */

typedef struct Picture {
    struct Picture *next;
    SDL_Surface *image; /* NULL if it could not be decoded */
    uint32_t rgb;
    char path[];
} Picture;

bool picture_is_sound(const char *path)
{
    SDL_Surface *image = image_from_file(path, KEPT_SIZE, 0);
    const bool sound = image != NULL;
    SDL_FreeSurface(image);
    return sound;
}

static const SDL_Surface *decoded(Canvas *canvas, const char *path, uint32_t rgb)
{
    for (const Picture *picture = canvas->pictures; picture; picture = picture->next) {
        if (picture->rgb == rgb && strcmp(picture->path, path) == 0) {
            return picture->image;
        }
    }
    const size_t path_size = strlen(path) + 1;
    Picture *picture = malloc(sizeof *picture + path_size);
    if (!picture) {
        return NULL;
    }
    *picture = (Picture){canvas->pictures, image_from_file(path, KEPT_SIZE, rgb), rgb};
    memcpy(picture->path, path, path_size);
    canvas->pictures = picture;
    return picture->image;
}

static SDL_Surface *fitted(const SDL_Surface *image, SDL_Rect part, int size)
{
    const int longest = SDL_max(SDL_max(part.w, part.h), 1);
    return image_resized(image, part, SDL_max(part.w * size / longest, 1),
                         SDL_max(part.h * size / longest, 1));
}

static SDL_Surface *framed(const SDL_Surface *image, Framing framing, int size)
{
    if (framing == FRAMED_AS_TILE) {
        return fitted(image, image->clip_rect, size);
    }
    if (!image_is_opaque(image)) {
        return fitted(image, image_content(image), size);
    }
    const int side = SDL_min(image->w, image->h);
    SDL_Surface *disc =
        fitted(image, (SDL_Rect){(image->w - side) / 2, (image->h - side) / 2, side, side}, size);
    if (disc) {
        image_round_off(disc);
    }
    return disc;
}

bool paint_picture(Canvas *canvas, const char *path, Framing framing, Box box, Color color)
{
    const int size = SDL_max(canvas_pixels(canvas, box.w), 1);
    const StampKey key = {path, STAMP_PICTURE, {(uint32_t)size, color >> 8, framing}};
    Stamp stamp;
    if (!stamps_find(&canvas->stamps, &key, &stamp)) {
        const SDL_Surface *image = decoded(canvas, path, color >> 8);
        stamp = stamps_add(&canvas->stamps, canvas->renderer, &key,
                           image ? image_for_screen(framed(image, framing, size)) : NULL);
    }
    const Point corner = {box.x + (float)(size - stamp.w) / 2 / canvas->scale,
                          box.y + (float)(size - stamp.h) / 2 / canvas->scale};
    paint_stamp(canvas, stamp, corner, color | 0xffffff00U);
    return stamp.texture != NULL;
}

void forget_pictures(Canvas *canvas)
{
    stamps_clear(&canvas->stamps);
    while (canvas->pictures) {
        Picture *picture = canvas->pictures;
        canvas->pictures = picture->next;
        SDL_FreeSurface(picture->image);
        free(picture);
    }
}
