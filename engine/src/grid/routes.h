/* Cheapest walks over bare terrain. What is kept between questions never changes an answer. */
#ifndef FRAY_GRID_ROUTES_H
#define FRAY_GRID_ROUTES_H

#include "grid/flood.h"

/* A cell's distance from a goal and its first step there, packed. Like an Arrival it is inverted,
 * so that zeroed memory is unknown. */
typedef uint16_t Signpost;
enum { SIGNPOST_UNKNOWN, SIGNPOST_NO_WAY, SIGNPOST_TOO_FAR = UINT16_MAX / DIRECTION_COUNT };

/* The way to a goal from the cells around it: a flood, or what was kept of one. */
typedef struct Field {
    const Flood *flood;
    const Signpost *signposts; /* by cell; NULL if it is a flood */
} Field;

static inline Field fr_field_of(const Flood *flood)
{
    return (Field){flood, NULL};
}

/* Points, for a cell that is known to be on the way. */
static inline int32_t fr_field_reached_distance(Field field, Cell cell)
{
    return field.signposts ? (Signpost)~field.signposts[cell] / DIRECTION_COUNT
                           : fr_flood_distance(field.flood, cell);
}

/* Points, or UNREACHED. */
static inline int32_t fr_field_distance(Field field, Cell cell)
{
    const int32_t distance = fr_field_reached_distance(field, cell);
    return field.signposts && distance == SIGNPOST_TOO_FAR ? UNREACHED : distance;
}

static inline Direction fr_field_step(Field field, Cell cell)
{
    return field.signposts ? (Signpost)~field.signposts[cell] % DIRECTION_COUNT
                           : fr_flood_step(field.flood, cell);
}

typedef struct Routes {
    Flood flood;
    Cell goal;             /* of `flood`; 0, which is void, before the first */
    Cell *regions;         /* by cell: one cell of its connected region, or 0 until someone asks */
    Box *bounds;           /* of each region, by its cell */
    Signpost *kept;        /* by goal, then cell; NULL unless fields are being kept */
    Signpost *shelved;     /* the same, put by while the terrain is not what they are for */
    int64_t bytes_written; /* of `kept`, roughly */
    bool has_regions;      /* some have been found */
    bool keeping_considered;
} Routes;

/* Returns false if memory runs out. */
bool fr_routes_init(Routes *routes, Arena *arena, const WalkMap *map);

/* Starts keeping every field, if the map is small enough and the cells flooded so far, `effort`,
 * suggest that it will pay. Stops for good once the fields take too much memory. */
void fr_routes_consider_keeping(Routes *routes, Arena *arena, int64_t effort);

/* For when walking costs have changed. Fields are kept only for the `original` ones. */
void fr_routes_forget(Routes *routes, bool original);
/* After a cell has been opened or blocked. Regions are kept unless that may join or split one. */
void fr_routes_note_change(Routes *routes, Cell cell);

Field fr_routes_search(Routes *routes, Cell goal, Cell from);

/* The way to a walkable goal from `from`, and from every cell that is as near. Farther cells may
 * read as UNREACHED. Valid until the next call on `routes`. */
static inline Field fr_routes_to(Routes *routes, Cell goal, Cell from)
{
    if (routes->kept) {
        const Signpost *posts = routes->kept + (ptrdiff_t)goal * routes->flood.map->grid.cell_count;
        if (posts[from] != SIGNPOST_UNKNOWN) {
            return (Field){NULL, posts};
        }
    }
    return fr_routes_search(routes, goal, from);
}

/* The same, and from every cell within `points` of the goal too. */
Field fr_routes_around(Routes *routes, Cell goal, Cell from, int32_t points);

/* One cell that stands for all those joined to this walkable one. From then on, each of them has
 * it in `regions`, and it has its `bounds`. */
Cell fr_routes_region(Routes *routes, Cell cell);

/* Whether there is any way from the walkable cell `from` to `to`. */
static inline bool fr_routes_connect(Routes *routes, Cell from, Cell to)
{
    const Cell region = fr_routes_region(routes, from);
    return routes->regions[to] == region;
}

#endif
