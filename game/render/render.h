/* Rendering: an encounter as its file sets it out, drawn as a PNG with no display. */
#ifndef GAME_RENDER_H
#define GAME_RENDER_H

#include "fray/encounter.h"

enum { LARGEST_RENDERED_TILE = 256 };

/* `tile` is pixels, or 0 to suit the map. On failure the cause is in SDL_GetError. */
bool render_to_file(const FrayEncounter *encounter, int tile, const char *path);

#endif
