#include "scene/fog.h"

#include "scene/tiles.h"

#include <SDL.h>

static const int darknesses[] = {
    [FRAY_UNEXPLORED] = 214, [FRAY_EXPLORED] = 128, [FRAY_IN_SIGHT] = 0};
static const float FADE_PER_MILLISECOND = 1;

bool fog_open(Fog *fog, const FrayEncounter *encounter)
{
    *fog = (Fog){malloc(tile_count(encounter)), malloc(tile_count(encounter)), 0, 0};
    return fog->light && fog->darkness;
}

void fog_close(Fog *fog)
{
    free(fog->light);
    free(fog->darkness);
}

void fog_reset(Fog *fog, const FrayEncounter *encounter)
{
    const FrayLight light = encounter->fog ? FRAY_UNEXPLORED : FRAY_IN_SIGHT;
    SDL_memset(fog->light, (int)light, tile_count(encounter));
    SDL_memset(fog->darkness, darknesses[light], tile_count(encounter));
    fog->first = fog->end = 0;
}

void fog_apply(Fog *fog, const Stretch *tiles)
{
    SDL_memset(fog->light + tiles->first, (int)tiles->light, tiles->count);
    fog->first = fog_is_fading(fog) ? SDL_min(fog->first, tiles->first) : tiles->first;
    fog->end = SDL_max(fog->end, (size_t)tiles->first + tiles->count);
}

void fog_advance(Fog *fog, float milliseconds)
{
    const int most = (int)ceilf(fminf(milliseconds * FADE_PER_MILLISECOND, UINT8_MAX));
    bool fading = false;
    for (size_t i = fog->first; i < fog->end; i++) {
        const int gap = darknesses[fog->light[i]] - fog->darkness[i];
        fog->darkness[i] = (uint8_t)(fog->darkness[i] + SDL_clamp(gap, -most, most));
        fading |= abs(gap) > most;
    }
    if (!fading) {
        fog->first = fog->end = 0;
    }
}
