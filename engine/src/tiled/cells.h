/* The tiles of a layer or a chunk, in each of the ways that Tiled stores them. */
#ifndef FRAY_TILED_CELLS_H
#define FRAY_TILED_CELLS_H

#include "tiled/xml.h"

/* A tile's number within a map. 0 is no tile. */
typedef uint32_t Gid;

/* The top four bits flip and turn the picture. */
static inline Gid fr_unflipped(uint32_t stored)
{
    return stored & UINT32_C(0x0FFFFFFF);
}

/* Reads exactly `count` tiles from `holder`, which is a layer's `data` or one of its chunks.
 * Never inflates more than that. Returns false after an error. */
bool fr_read_cells(Reader *reader, const Xml *data, const Xml *holder, Gid *cells, size_t count);

#endif
