/* Maps from the Tiled editor, as encounters. docs/tiled.md tells what becomes of what. */
#ifndef FRAY_TILED_H
#define FRAY_TILED_H

#include "fray/encounter.h"

/* Makes all that is on a layer, or in a group of layers, one of the built-in terrains. */
typedef struct FrayLayerTerrain {
    const char *layer;
    FrayTerrainId terrain;
} FrayLayerTerrain;

/* NULL, or `{0}`, is the defaults. */
typedef struct FrayTiledOptions {
    const FrayLayerTerrain *layers;
    size_t layer_count;
    /* The file that the YAML is meant for, as paths in it start from there. Nothing is written to
     * it. NULL is one in the working directory. */
    const char *destination;
    bool fills_gaps; /* a cell with no tile is floor, not void */
} FrayTiledOptions;

/* Appends the YAML of an encounter made from an orthogonal .tmx file, or returns false after an
 * error. What the encounter still needs before it will load, such as units, is a warning, and a
 * comment at its end. `problems` may be NULL. */
bool fray_import_tiled(const char *path, const FrayTiledOptions *options, FrayText *out,
                       FrayDiagnostics *problems);

#endif
