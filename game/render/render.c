#include "render/render.h"

#include "render/sheet.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* Pixels. */
enum { USUAL_TILE = 64, LEAST_USUAL_TILE = 4, USUAL_BOARD = 2048, LARGEST_BOARD = 8192 };

/* 0 if the board would be too large. */
static int choose_tile(const FrayEncounter *encounter, int asked)
{
    const int tiles = SDL_max(encounter->width, encounter->height);
    if (asked * tiles > LARGEST_BOARD) {
        SDL_SetError("--tile %d makes this %d x %d map over %d pixels long; the most is --tile %d",
                     asked, encounter->width, encounter->height, LARGEST_BOARD,
                     LARGEST_BOARD / tiles);
        return 0;
    }
    return asked > 0 ? asked : SDL_clamp(USUAL_BOARD / tiles, LEAST_USUAL_TILE, USUAL_TILE);
}

static bool spares_sources(const FrayEncounter *encounter, const char *path)
{
    struct stat target;
    struct stat source;
    for (const char *const *file = encounter->files; file && *file; file++) {
        if (stat(path, &target) == 0 && stat(*file, &source) == 0 &&
            target.st_dev == source.st_dev && target.st_ino == source.st_ino) {
            SDL_SetError("won't write over '%s': the encounter is made from it", path);
            return false;
        }
    }
    return true;
}

static bool paint(SDL_Surface *surface, const FrayEncounter *encounter, int tile)
{
    Canvas canvas = {0};
    Cast cast = {0};
    Scene scene = {0};
    SDL_OutOfMemory();
    const bool opened = cast_open(&cast, encounter, FRAY_SPECTATOR) && scene_open(&scene, &cast) &&
                        canvas_open_on(&canvas, surface);
    const Phrase cause = phrase("%s", SDL_GetError());
    if (opened) {
        scene_reset(&scene);
        draw_sheet(&canvas, &scene, tile);
        canvas_present(&canvas);
    }
    canvas_close(&canvas);
    scene_close(&scene);
    cast_close(&cast);
    SDL_SetError("%s", cause.text);
    return opened;
}

static bool save(SDL_Surface *surface, const char *path)
{
    errno = 0;
    FILE *file = fopen(path, "wb");
    SDL_RWops *stream = file ? SDL_RWFromFP(file, SDL_FALSE) : NULL;
    bool saved = stream && IMG_SavePNG_RW(surface, stream, 1) == 0 && !ferror(file);
    saved = file && fclose(file) == 0 && saved;
    if (!saved) {
        SDL_SetError("can't write '%s': %s", path, strerror(errno ? errno : EIO));
    }
    return saved;
}

bool render_to_file(const FrayEncounter *encounter, int tile, const char *path)
{
    tile = choose_tile(encounter, tile);
    if (tile == 0 || !spares_sources(encounter, path)) {
        return false;
    }
    const Point size = sheet_size(encounter, tile);
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, (int)size.x, (int)size.y, 32, SDL_PIXELFORMAT_RGB888);
    const bool rendered = surface && paint(surface, encounter, tile) && save(surface, path);
    SDL_FreeSurface(surface);
    return rendered;
}
