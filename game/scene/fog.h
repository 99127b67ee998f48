/* Fog on screen: what is known of each tile, and how dark it is drawn as that fades in. */
#ifndef GAME_FOG_H
#define GAME_FOG_H

#include "scene/reel.h"

typedef struct Fog {
    uint8_t *light;    /* a FrayLight for each tile */
    uint8_t *darkness; /* from 0 to 255 */
    size_t first, end; /* the tiles between these may still be fading */
} Fog;

/* False if memory runs out. Close it either way. */
bool fog_open(Fog *fog, const FrayEncounter *encounter);
void fog_close(Fog *fog);
void fog_reset(Fog *fog, const FrayEncounter *encounter);
void fog_apply(Fog *fog, const Stretch *tiles);
void fog_advance(Fog *fog, float milliseconds);

static inline bool fog_is_fading(const Fog *fog)
{
    return fog->first < fog->end;
}

#endif
