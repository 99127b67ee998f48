/* The cast: what each side and unit is called, and how it looks. Fixed for an encounter. */
#ifndef GAME_CAST_H
#define GAME_CAST_H

#include "fray/encounter.h"
#include "gfx/sprites.h"
#include "gfx/text.h"

/* Short enough that a sentence with three of them fits in a phrase. */
typedef struct Name {
    char text[88];
} Name;

typedef struct SideLook {
    Name name;
    Color color;
    const Sprite *shape;
} SideLook;

typedef struct UnitLook {
    Name name;            /* numbered if its side has several of that name */
    const Sprite *sprite; /* NULL shows its letter */
} UnitLook;

typedef struct Cast {
    const FrayEncounter *encounter;
    SideLook sides[FRAY_MAX_SIDES];
    UnitLook *units;
} Cast;

/* False if memory runs out. Close it either way. */
bool cast_open(Cast *cast, const FrayEncounter *encounter);
void cast_close(Cast *cast);

/* A name from a file as players read it: `goblin_archer` is "Goblin archer". */
Name readable(const char *name);
const char *unit_name(const Cast *cast, FrayUnitId unit);
Name attack_name(const Cast *cast, FrayUnitId unit, FrayAttackId attack);
/* A side is its own ally. */
bool are_allies(const Cast *cast, FraySideId a, FraySideId b);
/* "ally of Green and Gold", or nothing for a side that fights alone. */
Phrase allegiance(const Cast *cast, FraySideId side);
/* Who is allied with whom, and what the battle is about. */
Phrase briefing(const Cast *cast);
/* "Blue wins", "Blue and Green win" or "A draw". */
Phrase verdict(const Cast *cast, FraySideId winner);

/* The side's shape, its name in that style, and its allies. */
void paint_side(Canvas *canvas, const Cast *cast, FraySideId side, Box row, TextStyle style);
/* The unit's sprite on its side's shape. */
void paint_token(Canvas *canvas, const Cast *cast, FrayUnitId unit, FraySideId side, Box box,
                 float opacity);

#endif
