/* Drawing state: the battle as it is on one team's screen.
 *
 * An order changes the battle at once. The scene trails it, catching up one cue at a time as each
 * is animated. Cues are all that it learns from, so it holds nothing that the team didn't see. */
#ifndef GAME_SCENE_H
#define GAME_SCENE_H

#include "scene/blows.h"
#include "scene/fog.h"
#include "scene/glide.h"
#include "scene/log.h"

enum { REMEMBERED_BLOWS = 5 };

typedef struct Figure {
    Condition is;
    bool standing; /* alive and in sight */
    Glide glide;
    FrayUnitId aim;       /* whom the AI has had it go after in this turn, or FRAY_NONE */
    bool has_struck;      /* in this turn */
    int64_t damage_dealt; /* the hp that foes lost to it */
} Figure;

/* What the event in progress is doing to the picture. */
typedef struct Pose {
    FrayUnitId unit; /* drawn at `place` instead of on its tile, or FRAY_NONE */
    Point place;
    float opacity, size;
    bool on_ground; /* it is the tile at `place` that something happens to */
    bool missile_flies;
    Point missile, missile_origin;
    Color missile_color;
} Pose;

/* A flash with a number or word that floats away. It outlasts its event. */
typedef struct Effect {
    Point place;
    char words[24];
    Color color;
    float radius; /* of the flash */
    float life;   /* falls from 1 to 0 */
    float drop;   /* tiles by which its words start lower, to keep clear of others */
} Effect;

typedef enum BannerKind { BANNER_TURN, BANNER_COMBAT, BANNER_PEACE, BANNER_OBJECTIVE } BannerKind;

typedef struct Banner {
    BannerKind kind;
    float life; /* falls from 1 to 0 */
    int16_t objective;
} Banner;

/* A door that a walker is opening. */
typedef struct Swing {
    FrayTile tile;
    double time; /* at which the walker is in it */
} Swing;

/* The latest blows of one side, as everyone who watched could have noted them. */
typedef struct Habit {
    FrayBlow blows[REMEMBERED_BLOWS]; /* the newest first */
} Habit;

/* The latest blow that a predictor faced. */
typedef struct Reading {
    FrayEvent guess; /* its `unit` is FRAY_NONE if there has been none */
    FrayEvent attack;
    int guesses, right; /* so far */
} Reading;

/* A line of dialogue. */
typedef struct Speech {
    const char *text;   /* from the passage on screen to its end; NULL if there is none */
    FrayUnitId speaker; /* FRAY_NONE for the narrator */
    float age;          /* milliseconds for which that passage has been shown */
} Speech;

typedef enum Fate { FATE_FIGHTING, FATE_CONCEDED, FATE_DEFEATED } Fate;

enum { MAX_EFFECTS = 32, MAX_SWINGS = 8 };

typedef struct Scene {
    Cast *cast;
    FrayTerrainId *terrain;
    Fog fog;
    Figure *figures;
    int32_t round;
    FraySideId turn;
    uint32_t phases;  /* counts the turns begun, and the changes between combat and real time */
    FrayUnitId actor; /* the AI unit that is taking its turn, or FRAY_NONE */
    bool exploring, over;
    FraySideId winner;
    FrayProgress *progress; /* of each objective */
    Fate fates[FRAY_MAX_SIDES];
    Speech speech;     /* nothing else plays until it has been read */
    Speech last_words; /* these two are of the latest order, as they may be why the battle ended */
    int16_t trigger;
    Log log;
    Habit habits[FRAY_MAX_SIDES];
    Reading reading;

    double clock, rest_time; /* milliseconds; all glides have ended by the second */
    Pose pose;
    Swing swings[MAX_SWINGS];
    Effect effects[MAX_EFFECTS];
    size_t swings_made, effects_made;
    Banner banner;
} Scene;

/* False if memory runs out. Close it either way. */
bool scene_open(Scene *scene, Cast *cast);
void scene_close(Scene *scene);
/* An empty stage, for a battle's first cues to fill. */
void scene_reset(Scene *scene);
/* Makes a cue's lasting changes. */
void scene_apply(Scene *scene, const Cue *cue);

/* FRAY_VOID outside the map. */
FrayTerrainId scene_terrain(const Scene *scene, FrayTile tile);
void scene_open_door(Scene *scene, FrayTile tile);
/* Only as much is known of it as `at` and `hp`. */
void scene_place_unit(Scene *scene, FrayUnitId unit, FrayPresence presence, FrayTile at,
                      int32_t hp);
FrayUnitId scene_unit_at(const Scene *scene, FrayTile tile);
/* The foe that was last seen on the tile, or FRAY_NONE. */
FrayUnitId scene_ghost_at(const Scene *scene, FrayTile tile);
/* Where the figure is drawn: on its tile, or on its way there. */
Point scene_place(const Scene *scene, FrayUnitId unit);
const FrayAttack *scene_attack(const Scene *scene, FrayUnitId unit, FrayAttackId attack);

typedef struct Tally {
    int units, standing; /* of those that the team knows of */
    int64_t damage_dealt;
} Tally;

Tally scene_tally(const Scene *scene, FraySideId side);
/* A side that has only reserves is a secret until one has been met. */
bool scene_knows_side(const Scene *scene, FraySideId side);

static inline bool is_ghost(const Figure *figure)
{
    return figure->is.presence == FRAY_REMEMBERED && figure->is.hp > 0;
}

/* It has asked for a token or a slot, and has been told to wait. */
static inline bool is_waiting(const Condition *condition)
{
    return condition->claim == FRAY_CLAIM_QUEUED || condition->seat == FRAY_SEAT_WAITING;
}

#endif
