/* The encounters that are timed. Each function gives up if it can't load one. */
#ifndef FRAY_BENCH_INPUTS_H
#define FRAY_BENCH_INPUTS_H

#include "fray/fray.h"

/* A path, or a shipped name. */
const FrayEncounter *load_file(const char *path);
/* The same, with one "KEY=VALUE" set. */
const FrayEncounter *load_file_with(const char *path, const char *override);

typedef struct Recipe {
    int32_t size, units_a_side;
    int32_t walls; /* percent */
    bool varied;   /* with water, crates, pits and doors, and the standard library's kinds */
    bool limited;  /* by the default aggression */
    bool fog;
} Recipe;

/* Two sides that face each other across a map that differs with the seed. */
const FrayEncounter *generate(Recipe recipe, uint64_t seed);

/* That many wanderers all over a map with 15% walls, and one hero, sealed in, whom none notices. */
const FrayEncounter *generate_wanderers(int32_t size, int32_t count, bool fog, uint64_t seed);

/* A map in the Moving AI Lab's format, with one unit on it. */
const FrayEncounter *load_moving_ai_map(const char *path);

/* Walkable tiles from all over the map's largest region. */
enum { SAMPLES = 64 };
void sample_tiles(const FrayEncounter *encounter, FrayTile samples[SAMPLES]);

#endif
