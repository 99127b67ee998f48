#include "peer.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <stdlib.h>

struct Peer {
    const FrayEncounter *encounter;
    uint8_t *costs;
    TCOD_dijkstra_t dijkstra;
    TCOD_Map *map;
    FrayTile samples[SAMPLES];
    size_t next;
};

static float step_cost(int from_x, int from_y, int x, int y, void *context)
{
    const Peer *peer = context;
    const int width = peer->encounter->width;
    const bool cuts_corner = !peer->costs[from_y * width + x] || !peer->costs[y * width + from_x];
    return cuts_corner ? 0.0F : (float)peer->costs[y * width + x];
}

Peer *peer_new(const FrayEncounter *encounter)
{
    const int width = encounter->width;
    const int height = encounter->height;
    Peer *peer = must(calloc(1, sizeof *peer));
    peer->encounter = encounter;
    peer->costs = must(calloc((size_t)width, (size_t)height));
    peer->dijkstra = must(TCOD_dijkstra_new_using_function(width, height, step_cost, peer, 1.5F));
    peer->map = must(TCOD_map_new(width, height));
    for (int i = 0; i < width * height; i++) {
        const FrayTerrain *terrain = &encounter->terrains[encounter->map[i]];
        peer->costs[i] = terrain->cost;
        TCOD_map_set_properties(peer->map, i % width, i / width, !terrain->blocks_sight,
                                terrain->cost > 0);
    }
    sample_tiles(encounter, peer->samples);
    return peer;
}

void peer_free(Peer *peer)
{
    TCOD_dijkstra_delete(peer->dijkstra);
    TCOD_map_delete(peer->map);
    free(peer->costs);
    free(peer);
}

static double compute_field(void *context)
{
    Peer *peer = context;
    const FrayTile root = peer->samples[peer->next++ % SAMPLES];
    TCOD_dijkstra_compute(peer->dijkstra, root.x, root.y);
    return 1;
}

Work peer_fields(Peer *peer)
{
    return (Work){compute_field, peer};
}

static double compute_views(void *context)
{
    const Peer *peer = context;
    for (FrayUnitId id = 0; id < peer->encounter->unit_count; id++) {
        const FrayTile at = peer->encounter->units[id].at;
        TCOD_map_compute_fov(peer->map, at.x, at.y, VIEW_RADIUS, true, FOV_SHADOW);
    }
    return peer->encounter->unit_count;
}

Work peer_views(Peer *peer)
{
    return (Work){compute_views, peer};
}
