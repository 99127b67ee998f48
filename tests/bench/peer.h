/* libtcod, the peer, on an encounter's map. */
#ifndef FRAY_BENCH_PEER_H
#define FRAY_BENCH_PEER_H

#include "inputs.h"
#include "measure.h"

typedef struct Peer Peer;

Peer *peer_new(const FrayEncounter *encounter);
void peer_free(Peer *peer);

/* One field, the benchmarks' unit of time: TCOD_dijkstra_compute, with diagonals of 1.5 and a cost
 * callback that forbids cutting corners. Each starts from the next of sample_tiles. */
Work peer_fields(Peer *peer);
/* FOV_SHADOW from each unit's tile. */
Work peer_views(Peer *peer);

enum { VIEW_RADIUS = 10 };

#endif
