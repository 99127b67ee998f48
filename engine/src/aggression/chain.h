/* Lists that link through their members by index, so they need no memory of their own and can be
 * copied as plain bytes. A member is in at most one of the chains that share an array of links. */
#ifndef FRAY_AGGRESSION_CHAIN_H
#define FRAY_AGGRESSION_CHAIN_H

#include "fray/base.h"

typedef struct Link {
    FrayUnitId previous, next;
} Link;

typedef struct Chain {
    FrayUnitId first, last;
} Chain;

#define EMPTY_CHAIN ((Chain){FRAY_NONE, FRAY_NONE})

/* Before `next`, or at the end if that is FRAY_NONE. */
static inline void fr_chain_insert(Chain *chain, Link *links, FrayUnitId id, FrayUnitId next)
{
    FrayUnitId *back = next == FRAY_NONE ? &chain->last : &links[next].previous;
    links[id] = (Link){*back, next};
    *(*back == FRAY_NONE ? &chain->first : &links[*back].next) = id;
    *back = id;
}

static inline void fr_chain_remove(Chain *chain, Link *links, FrayUnitId id)
{
    const Link link = links[id];
    *(link.previous == FRAY_NONE ? &chain->first : &links[link.previous].next) = link.next;
    *(link.next == FRAY_NONE ? &chain->last : &links[link.next].previous) = link.previous;
}

#endif
