#include "gfx/image.h"

#include "fray/base.h"
#include "gfx/geometry.h"

#include <SDL_image.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

enum { CHANNELS = 4, ALPHA = 3 };
enum { MOST_MEGABYTES = 32, LONGEST_SIDE = 4096 };
enum { PNG_SIZE_OFFSET = 16 }; /* of the width and height in its header */

static uint8_t *pixel_at(const SDL_Surface *image, int x, int y)
{
    return (uint8_t *)image->pixels + (ptrdiff_t)y * image->pitch + (ptrdiff_t)x * CHANNELS;
}

static SDL_Surface *converted(SDL_Surface *image, uint32_t format)
{
    SDL_Surface *result = image ? SDL_ConvertSurfaceFormat(image, format, 0) : NULL;
    SDL_FreeSurface(image);
    return result;
}

/* The SVG reader doesn't know `currentColor`, so the colour is written in. */
static void write_coloured(const char *svg, uint32_t rgb, FrayText *out)
{
    static const char keyword[] = "currentColor";
    for (const char *found = strstr(svg, keyword); found; found = strstr(svg, keyword)) {
        fray_text_append_bytes(out, svg, (size_t)(found - svg));
        fray_text_printf(out, "#%06x", rgb);
        svg = found + strlen(keyword);
    }
    fray_text_append(out, svg);
}

SDL_Surface *image_from_svg(const char *svg, int size, uint32_t rgb)
{
    FrayText coloured = {0};
    write_coloured(svg, rgb, &coloured);
    SDL_RWops *source = SDL_RWFromConstMem(coloured.data, (int)coloured.length);
    SDL_Surface *image = NULL;
    if (source) {
        image = IMG_LoadSizedSVG_RW(source, size, size);
        SDL_RWclose(source);
    }
    fray_text_free(&coloured);
    return image;
}

static SDL_Surface *decode_svg(const char *svg, int size, uint32_t rgb)
{
    SDL_Surface *image = image_from_svg(svg, size, rgb);
    if (!image || image_content(image).w == 0) {
        SDL_FreeSurface(image);
        SDL_SetError("the SVG has no shapes to draw; its text and embedded images are ignored");
        return NULL;
    }
    return image;
}

static SDL_Surface *shrunk(SDL_Surface *image, int size)
{
    const int longest = SDL_max(image->w, image->h);
    if (longest <= size) {
        return image;
    }
    SDL_Surface *result =
        image_resized(image, image->clip_rect, SDL_max(image->w * size / longest, 1),
                      SDL_max(image->h * size / longest, 1));
    SDL_FreeSurface(image);
    return result;
}

static SDL_Surface *decode_png(SDL_RWops *source, int size)
{
    SDL_RWseek(source, PNG_SIZE_OFFSET, RW_SEEK_SET);
    const uint32_t width = SDL_ReadBE32(source);
    const uint32_t height = SDL_ReadBE32(source);
    if (width > LONGEST_SIDE || height > LONGEST_SIDE) {
        SDL_SetError("the PNG is %u x %u pixels, and the most is %d a side", width, height,
                     LONGEST_SIDE);
        return NULL;
    }
    SDL_RWseek(source, 0, RW_SEEK_SET);
    SDL_Surface *image = converted(IMG_LoadPNG_RW(source), SDL_PIXELFORMAT_RGBA32);
    if (!image) {
        SDL_SetError("the PNG is damaged or cut short");
        return NULL;
    }
    return shrunk(image, size);
}

/* With a zero after its bytes. */
static char *read_file(const char *path, size_t *length)
{
    struct stat file;
    if (stat(path, &file) != 0) {
        SDL_SetError("%s", strerror(errno));
    } else if (!S_ISREG(file.st_mode)) {
        SDL_SetError("it is not a file");
    } else if (file.st_size == 0) {
        SDL_SetError("the file is empty");
    } else if (file.st_size > MOST_MEGABYTES << 20) {
        SDL_SetError("the file is over %d MB", MOST_MEGABYTES);
    } else {
        return SDL_LoadFile(path, length);
    }
    return NULL;
}

SDL_Surface *image_from_file(const char *path, int size, uint32_t rgb)
{
    size_t length = 0;
    char *bytes = read_file(path, &length);
    SDL_RWops *source = bytes ? SDL_RWFromConstMem(bytes, (int)length) : NULL;
    SDL_Surface *image = NULL;
    if (source) {
        if (IMG_isPNG(source)) {
            image = decode_png(source, size);
        } else if (strstr(bytes, "<svg")) {
            image = decode_svg(bytes, size, rgb);
        } else {
            SDL_SetError("it is neither a PNG nor an SVG");
        }
        SDL_RWclose(source);
    }
    SDL_free(bytes);
    return image;
}

/* How much of the pixel at `index` lies in a span. */
static float overlap(int index, float start, float length)
{
    return fminf((float)index + 1, start + length) - fmaxf((float)index, start);
}

/* Colours are weighted by their opacity, so that transparent ones leave no fringe. */
static void average(const SDL_Surface *image, Box area, uint8_t *result)
{
    float sums[CHANNELS] = {0};
    for (int y = (int)area.y; (float)y < area.y + area.h && y < image->h; y++) {
        for (int x = (int)area.x; (float)x < area.x + area.w && x < image->w; x++) {
            const uint8_t *pixel = pixel_at(image, x, y);
            const float weight =
                overlap(x, area.x, area.w) * overlap(y, area.y, area.h) * (float)pixel[ALPHA];
            for (int channel = 0; channel < CHANNELS; channel++) {
                sums[channel] += weight * (channel == ALPHA ? 1 : (float)pixel[channel]);
            }
        }
    }
    for (int channel = 0; sums[ALPHA] > 0 && channel < CHANNELS; channel++) {
        const float whole = channel == ALPHA ? area.w * area.h : sums[ALPHA];
        result[channel] = (uint8_t)fminf(roundf(sums[channel] / whole), UINT8_MAX);
    }
}

SDL_Surface *image_resized(const SDL_Surface *image, SDL_Rect part, int width, int height)
{
    SDL_Surface *result =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
    const Point step = {(float)part.w / (float)width, (float)part.h / (float)height};
    for (int y = 0; result && y < height; y++) {
        for (int x = 0; x < width; x++) {
            average(image,
                    (Box){(float)part.x + (float)x * step.x, (float)part.y + (float)y * step.y,
                          step.x, step.y},
                    pixel_at(result, x, y));
        }
    }
    return result;
}

bool image_is_opaque(const SDL_Surface *image)
{
    for (int y = 0; y < image->h; y++) {
        for (int x = 0; x < image->w; x++) {
            if (pixel_at(image, x, y)[ALPHA] < 0xf0) {
                return false;
            }
        }
    }
    return true;
}

SDL_Rect image_content(const SDL_Surface *image)
{
    SDL_Rect content = {0};
    for (int y = 0; y < image->h; y++) {
        for (int x = 0; x < image->w; x++) {
            if (pixel_at(image, x, y)[ALPHA] > 0) {
                const SDL_Rect so_far = content;
                SDL_UnionRect(&so_far, &(SDL_Rect){x, y, 1, 1}, &content);
            }
        }
    }
    return content;
}

void image_round_off(SDL_Surface *image)
{
    const Point middle = {(float)image->w / 2, (float)image->h / 2};
    for (int y = 0; y < image->h; y++) {
        for (int x = 0; x < image->w; x++) {
            const float depth = fminf(middle.x, middle.y) -
                                point_distance(middle, (Point){(float)x + 0.5F, (float)y + 0.5F});
            uint8_t *alpha = &pixel_at(image, x, y)[ALPHA];
            *alpha = (uint8_t)((float)*alpha * clamp(depth + 0.5F, 0, 1));
        }
    }
}

/* Ground covers the whole board, and copying it is several times faster than blending. */
SDL_Surface *image_for_screen(SDL_Surface *image)
{
    const bool opaque = image && image_is_opaque(image);
    return converted(image, opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888);
}
