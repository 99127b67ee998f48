/* A view: what one side knows of a battle, and previews of its orders.
 *
 * Front ends and brains read a battle only through a view. Nothing here changes the battle or
 * rolls a die, and previews run the rules that resolve the order. Ids must be the encounter's,
 * except in an order, where a wrong one is refused. */
#ifndef FRAY_VIEW_H
#define FRAY_VIEW_H

#include "fray/event.h"

typedef struct FrayView FrayView;

const FrayEncounter *fray_view_encounter(const FrayView *view);

/* The events of the latest start, order or step. Valid until the next. */
FrayEvents fray_view_events(const FrayView *view);

typedef struct FrayStatus {
    uint64_t seed;
    int32_t round;
    FraySideId turn; /* whose turn it is, or was when the battle ended */
    bool over;
    FraySideId winner; /* FRAY_NONE until it is over, and for a draw */
} FrayStatus;

FrayStatus fray_view_status(const FrayView *view);

typedef struct FrayUnit {
    const FrayUnitDef *def;
    FraySideId side;
    FrayTile at;
    int32_t hp; /* 0 is dead */
    int32_t ap; /* left in this turn; out of its turn, what it will start the next with */
    FrayStats stats;
} FrayUnit;

FrayUnit fray_view_unit(const FrayView *view, FrayUnitId unit);
/* The living unit on a tile, or FRAY_NONE. Any tile may be asked about. */
FrayUnitId fray_view_unit_at(const FrayView *view, FrayTile tile);
/* FRAY_VOID outside the map. */
FrayTerrainId fray_view_terrain(const FrayView *view, FrayTile tile);
bool fray_view_are_foes(const FrayView *view, FrayUnitId a, FrayUnitId b);
/* How many turns the unit must wait to use the attack. 0 is ready: now, or out of its turn, in
 * its next. */
int32_t fray_view_cooldown(const FrayView *view, FrayUnitId unit, FrayAttackId attack);

/* Whether terrain leaves the line between two tiles clear, however long it is. */
bool fray_view_sight(const FrayView *view, FrayTile a, FrayTile b);
/* The tiles within the unit's `sight` to which that line is clear, in no set order. Stores at most
 * `capacity`, and returns how many there are. */
size_t fray_view_seen(const FrayView *view, FrayUnitId unit, FrayTile *tiles, size_t capacity);
/* The points of a cheapest walk, units ignored, or FRAY_NONE if there is no way. */
int32_t fray_view_walking_distance(const FrayView *view, FrayTile from, FrayTile to);

/* What fray_battle_order would answer. */
FrayRefusal fray_view_check(const FrayView *view, FrayOrder order);

/* As fray_order_parse, but its errors can tell who is alive, and who stands where. */
bool fray_view_parse_order(const FrayView *view, const char *text, FrayOrder *order,
                           FrayPlace place, FrayDiagnostics *problems);

/* The tiles on which one move of the unit could end, nearest first, whether or not it may move
 * now. Stores at most `capacity`, and returns how many there are. */
size_t fray_view_reach(const FrayView *view, FrayUnitId unit, FrayTile *tiles, size_t capacity);

typedef struct FrayPath {
    int32_t points;
    int16_t length;
    FrayTile tiles[FRAY_MAX_TILES]; /* those entered, ending with the destination */
} FrayPath;

/* The path that a move would take, whether or not the unit may move now. */
FrayRefusal fray_view_path(const FrayView *view, FrayUnitId unit, FrayTile to, FrayPath *path);

/* The battle as it would be after a move, for asking "what then?". Valid until the next call of
 * this function, or the next order. NULL if the move would be refused, or memory runs out. */
const FrayView *fray_view_after_move(const FrayView *view, FrayUnitId unit, FrayTile to);

typedef struct FrayAttackPreview {
    FrayRefusal refusal; /* what the order would get now */
    bool lined_up;       /* range and line of fire allow it, whatever the points and cooldown */
    bool flanked;
    bool futile;         /* even a hit could change nobody's hp, as when healing the unhurt */
    FrayAttackId attack; /* FRAY_NONE if the unit has none for this target: the rest is zero */
    int32_t chance;      /* percent: accuracy - evasion - cover, held to 0..100 */
    int32_t accuracy, evasion, cover;
    int32_t crit;          /* percent of hits, flanking included */
    int32_t least, most;   /* damage after armour, or healing, of a hit that is not critical */
    int32_t most_critical; /* equals `most` if `crit` is 0 */
    int32_t kill;          /* percent, misses included; 0 only if impossible, 100 only if certain */
} FrayAttackPreview;

/* `attack` may be FRAY_NONE, as in an order. */
FrayAttackPreview fray_view_attack(const FrayView *view, FrayUnitId unit, FrayUnitId target,
                                   FrayAttackId attack);
/* The units that a hit would touch: the target, then any others in its area in unit order.
 * Stores at most `capacity`, and returns how many there are. */
size_t fray_view_victims(const FrayView *view, FrayUnitId unit, FrayUnitId target,
                         FrayAttackId attack, FrayUnitId *victims, size_t capacity);

typedef struct FrayThreat {
    FrayUnitId foe;
    bool must_move; /* it needs one move first */
} FrayThreat;

/* The foes that could attack the unit in their next turn, from where they stand or after one
 * move, in unit order. Stores at most `capacity`, and returns how many there are. */
size_t fray_view_threats(const FrayView *view, FrayUnitId unit, FrayThreat *threats,
                         size_t capacity);

/* The map with living units by their letters, a line a row, as in a test's `board`. */
void fray_view_write_board(const FrayView *view, FrayText *out);

typedef struct FrayDiagram {
    int32_t columns, rows; /* the room for it, in characters and lines */
    /* A map that doesn't fit is cropped round `focus`, and takes in `toward` if it can. */
    FrayTile focus, toward;
    const FrayTile *marks; /* drawn as `*` where no unit stands */
    size_t mark_count;
    bool marks_are_path; /* the last is drawn as `@` */
    /* If not NULL, called to append each tile's text, so that it can add colour. */
    void (*paint)(const FrayView *view, FrayTile tile, bool marked, const char *cell,
                  FrayText *out);
} FrayDiagram;

/* The board for people: with coordinates, units by id, and a last line that says if it is cropped.
 * An id too long for a tile is drawn as the unit's letter. */
void fray_view_write_diagram(const FrayView *view, const FrayDiagram *diagram, FrayText *out);

#endif
