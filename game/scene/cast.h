/* The cast: what each side and unit is called, and how it looks. Each seat has its own. */
#ifndef GAME_CAST_H
#define GAME_CAST_H

#include "fray/battle.h"
#include "gfx/text.h"
#include "scene/guise.h"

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
    Guise guise;
    Name name; /* numbered if its side has several of that name */
    int number;
    bool introduced;
} UnitLook;

typedef struct Cast {
    const FrayEncounter *encounter; /* as it was loaded */
    FraySideId viewer;              /* a side of the team that is watching, or FRAY_SPECTATOR */
    SideLook sides[FRAY_MAX_SIDES];
    UnitLook *units;
} Cast;

/* False if memory runs out. Close it either way. */
bool cast_open(Cast *cast, const FrayEncounter *encounter, FraySideId viewer);
void cast_close(Cast *cast);
/* For a new battle: nobody has been met. */
void cast_forget(Cast *cast);
/* Names a unit on its first appearance. Under fog foes are numbered as they are met, so that a
 * number doesn't tell how many there are. */
void cast_introduce(Cast *cast, FrayUnitId unit);
/* A unit that takes another name is introduced again. */
void cast_disguise(Cast *cast, FrayUnitId unit, const Guise *guise);
FraySideId cast_side(const Cast *cast, FrayUnitId unit);
/* Whether fog can hide the unit from the viewer. */
bool cast_may_lose_sight(const Cast *cast, FrayUnitId unit);

/* A name from a file as players read it: `goblin_archer` is "Goblin archer". */
Name readable(const char *name);
/* The same in the middle of a sentence: "goblin archer". */
Name spaced(const char *name);
/* "Someone" for FRAY_NONE, or a unit that has not been met. */
const char *unit_name(const Cast *cast, FrayUnitId unit);
/* One who speaks gives its name, whether or not it has been met. */
Name speaker_name(const Cast *cast, FrayUnitId unit);
Name attack_name(const Cast *cast, FrayUnitId unit, FrayAttackId attack);
/* A side is its own ally. */
bool are_allies(const Cast *cast, FraySideId a, FraySideId b);
/* "ally of Green and Gold", or nothing for a side that fights alone. */
Phrase allegiance(const Cast *cast, FraySideId side);
/* Who is allied with whom, and what the battle is about. */
Phrase synopsis(const Cast *cast);
/* "Blue wins", "Blue and Green win" or "A draw". */
Phrase verdict(const Cast *cast, FraySideId winner);

/* The side's shape, its name in that style, and its allies. */
void paint_side(Canvas *canvas, const Cast *cast, FraySideId side, Box row, TextStyle style);
/* The unit's sprite on its side's shape. */
void paint_token(Canvas *canvas, const Cast *cast, FrayUnitId unit, FraySideId side, Box box,
                 float opacity);
/* A token that is too small for a face. */
void paint_speck(Canvas *canvas, const Cast *cast, FraySideId side, Box box, float opacity);

#endif
