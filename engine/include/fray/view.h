/* A view: what one side knows of a battle, and previews of its orders.
 *
 * Front ends and brains read a battle only through a view. Nothing here changes the battle or
 * rolls a die, and previews run the rules that resolve the order. Ids must be the encounter's,
 * except in an order, where a wrong one is refused.
 *
 * Under fog a side's view holds no unseen unit, so no answer can depend on one. The encounter does
 * hold where every unit started: a front end must not show that. */
#ifndef FRAY_VIEW_H
#define FRAY_VIEW_H

#include "fray/event.h"

typedef struct FrayView FrayView;

/* With units' fields as triggers have set them, so far as the side has seen. Ids and the names of
 * attacks never change. */
const FrayEncounter *fray_view_encounter(const FrayView *view);

/* The events of the latest start, order or step that this side witnessed, with a foe's move cut
 * down to the steps that it saw. Valid until the next. */
FrayEvents fray_view_events(const FrayView *view);

typedef struct FrayStatus {
    uint64_t seed;
    int32_t round;
    int32_t tick;      /* how much real time has passed */
    FraySideId turn;   /* whose turn it is, or last was; in real time, the first human side */
    bool exploring;    /* the world runs in real time */
    bool over;         /* then nothing is hidden any more */
    bool runaway;      /* it is over because its triggers would never have stopped: an error */
    FraySideId winner; /* FRAY_NONE until it is over, and for a draw */
} FrayStatus;

FrayStatus fray_view_status(const FrayView *view);

/* For a battle that is a runaway: adds an error that names the triggers. */
void fray_view_report_runaway(const FrayView *view, FrayDiagnostics *problems);

typedef struct FrayProgress {
    bool met, failed;
    int32_t rounds; /* survived or held so far */
} FrayProgress;

/* Under fog, a side doesn't see how far a foe has got with holding a zone. */
FrayProgress fray_view_objective(const FrayView *view, int32_t objective);
/* In a few words for players, such as "Get Merchant to far_bank", or else its author's. */
void fray_objective_write(const FrayEncounter *encounter, int32_t objective, FrayText *out);

/* Only a spectator sees these two: to a side they are 0. */
int32_t fray_view_variable(const FrayView *view, int32_t variable);
int32_t fray_view_times_fired(const FrayView *view, int32_t trigger);

typedef enum FrayPresence {
    FRAY_SEEN,       /* always so without fog, and for allies */
    FRAY_REMEMBERED, /* all is as when it was last seen */
    FRAY_UNKNOWN, /* never seen, no longer where it was, not yet spawned, or removed: `hp` is 0, and
                     the rest means nothing */
} FrayPresence;

/* An attack that lands at the start of its unit's next turn. */
typedef struct FrayWindup {
    FrayUnitId target; /* FRAY_NONE if there is none */
    FrayAttackId attack;
} FrayWindup;

typedef struct FrayUnit {
    const FrayUnitDef *def;
    FraySideId side;
    FrayTile at;
    int32_t hp; /* 0 is dead */
    int32_t ap; /* left in this turn; out of its turn, what it will start the next with */
    FrayStats stats;
    FrayPresence presence;
    int32_t stunned,
        resting; /* turns that it has yet to miss, this one included if it is its own */
    FrayWindup windup;
    FrayDirection guard;  /* FRAY_NO_DIRECTION for a foe's */
    FrayTile destination; /* of its walk in real time; else, and for a foe, `at` */
    bool watching;        /* on overwatch */
    bool can_counter;     /* it has `counter`, and has not used it in this round */
    bool unaware;         /* a sentry that has not been alerted: it takes no part in combat */
} FrayUnit;

FrayUnit fray_view_unit(const FrayView *view, FrayUnitId unit);
/* The living unit that is seen on a tile, or FRAY_NONE. Any tile may be asked about. */
FrayUnitId fray_view_unit_at(const FrayView *view, FrayTile tile);
/* FRAY_VOID outside the map. Its layout is no secret, but a door is as it was last seen. */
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
/* The same for the tiles on which a sentry would notice a foe. None if it is not seen or unaware.
 */
size_t fray_view_noticed(const FrayView *view, FrayUnitId unit, FrayTile *tiles, size_t capacity);

/* The same for the tiles on which the unit would shoot a foe from overwatch: the one that it is on,
 * or else one that it went on now. */
size_t fray_view_watched(const FrayView *view, FrayUnitId unit, FrayTile *tiles, size_t capacity);

/* What a side knows of a tile. A wall counts as much as the best known open tile that it touches.
 */
typedef enum FrayLight { FRAY_UNEXPLORED, FRAY_EXPLORED, FRAY_IN_SIGHT } FrayLight;

/* Fills in a FrayLight for each tile, row by row. Without fog, all are in sight. */
void fray_view_light(const FrayView *view, uint8_t *tiles);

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

/* The same for a dodge. */
size_t fray_view_dodge_reach(const FrayView *view, FrayUnitId unit, FrayTile *tiles,
                             size_t capacity);

typedef struct FrayPath {
    int32_t points;
    int16_t length;
    FrayUnitId watcher;             /* the first foe on overwatch that would shoot, or FRAY_NONE */
    FrayTile shot_at;               /* and where */
    FrayTile tiles[FRAY_MAX_TILES]; /* those entered, ending with the destination */
} FrayPath;

/* The path that a move would take, whether or not the unit may move now. In real time, that of the
 * whole walk, as far as there is room. */
FrayRefusal fray_view_path(const FrayView *view, FrayUnitId unit, FrayTile to, FrayPath *path);
FrayRefusal fray_view_dodge_path(const FrayView *view, FrayUnitId unit, FrayTile to,
                                 FrayPath *path);

/* Where each of a party should walk in real time to gather round a tile: `tiles[i]` is for
 * `units[i]`, and is its own tile if it has nowhere to go. */
void fray_view_gather(const FrayView *view, const FrayUnitId *units, size_t count, FrayTile round,
                      FrayTile *tiles);

/* The battle as it would be after a move, for asking "what then?". Wind-ups break and tokens are
 * lost as they would be, but nobody reacts and nothing is revealed. Valid until the next call of
 * either function, or the next order. NULL in real time, if the move would be refused, or if memory
 * runs out. */
const FrayView *fray_view_after_move(const FrayView *view, FrayUnitId unit, FrayTile to);
const FrayView *fray_view_after_dodge(const FrayView *view, FrayUnitId unit, FrayTile to);

/* What a push or a pull would do to a target that survives the hit. */
typedef struct FraySlide {
    FrayTile to;    /* where it stands, if it wouldn't move */
    int32_t impact; /* damage from being stopped short */
    bool falls;     /* to its death */
} FraySlide;

typedef struct FrayAttackPreview {
    FrayRefusal refusal; /* what the order would get now */
    bool lined_up;       /* range and line of fire allow it, whatever the points and cooldown */
    bool flanked;
    bool futile;         /* even a hit could do nothing to anyone, as when healing the unhurt */
    FrayAttackId attack; /* FRAY_NONE if the unit has none for this target: the rest is zero */
    int32_t chance;      /* percent: accuracy - evasion - cover, held to 0..100 */
    int32_t accuracy, evasion, cover;
    int32_t crit;          /* percent of hits, flanking included */
    int32_t least, most;   /* damage after armour, or healing, of a hit that is not critical */
    int32_t most_critical; /* equals `most` if `crit` is 0 */
    /* Percent, misses and the slide included; 0 only if impossible, 100 only if certain. */
    int32_t kill;
    int32_t cost; /* action points */
    int32_t stun; /* turns; 0 if the target is immune */
    FraySlide slide;
    bool resisted;      /* the target is immune to some of what the attack does */
    bool breaks_windup; /* a hit would, even one that the target survives */
    bool guardable;     /* a matching guard would parry this blow, or bite on it if it is a feint */
    bool countered;     /* a miss would be */
    FrayReason denial;  /* why the refusal is FRAY_NO_TOKEN or FRAY_NO_SLOT */
} FrayAttackPreview;

/* `attack` may be FRAY_NONE, as in an order. */
FrayAttackPreview fray_view_attack(const FrayView *view, FrayUnitId unit, FrayUnitId target,
                                   FrayAttackId attack);
/* The same for one way of making a directional attack, if the guard is elsewhere. */
FrayAttackPreview fray_view_blow(const FrayView *view, FrayUnitId unit, FrayUnitId target,
                                 FrayAttackId attack, FrayBlow blow);
/* Whether a guard could matter to the unit: some living foe has a directional attack. */
bool fray_view_may_be_duelled(const FrayView *view, FrayUnitId unit);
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

/* Where a unit stands in the crowd round its target. */
typedef struct FrayStanding {
    FrayUnitId target;   /* of its claim, else its seat, else its last used token; or FRAY_NONE */
    FrayAttackId attack; /* that it claimed for, or FRAY_NONE */
    FrayClaimState claim;
    int32_t value;      /* of its claim */
    int32_t used_value; /* of the tokens that it has used on the target in this turn */
    int32_t place;      /* in the queue, or else in the line for the ring, from 1; or 0 */
    FraySeatState seat;
    FrayTile slot;
    bool robbed, stepping_back;
} FrayStanding;

FrayStanding fray_view_standing(const FrayView *view, FrayUnitId unit);

enum { FRAY_RING_SLOTS = 8 };

typedef struct FraySlot {
    FrayTile tile;
    FrayUnitId holder; /* FRAY_NONE if nobody holds it */
} FraySlot;

/* How hard the crowd presses on one unit. Unseen attackers are left out. */
typedef struct FrayPressure {
    bool limited; /* some foe is bound by its settings; if not, the rest is zero */
    FrayAggression settings;
    FrayTokenSource tokens;
    FrayRing ring;
    int32_t slot_count;
    FraySlot slots[FRAY_RING_SLOTS]; /* the tiles round it that can be stood on and attacked from */
} FrayPressure;

FrayPressure fray_view_pressure(const FrayView *view, FrayUnitId target);

/* The map with living units by their letters, a line a row, as in a test's `board`. */
void fray_view_write_board(const FrayView *view, FrayText *out);

/* One tile of a diagram. */
typedef struct FrayCell {
    FrayTile tile;
    FrayLight light;
    FrayUnitId unit; /* that is seen there, or else was last seen there; or FRAY_NONE */
    char mark;       /* `*`, `@`, `!` or 0 */
    bool in_goal;    /* it is in a zone that some side has yet to reach or hold */
} FrayCell;

typedef struct FrayDiagram {
    int32_t columns, rows; /* the room for it, in characters and lines */
    /* A map that doesn't fit is cropped round `focus`, and takes in `toward` if it can. */
    FrayTile focus, toward;
    const FrayTile *marks; /* drawn as `*` where no unit stands */
    size_t mark_count;
    bool marks_are_path; /* the last is drawn as `@` */
    bool shows_notice;   /* the tiles on which a sentry would notice a foe are drawn as `!` */
    /* If not NULL, called to append each tile's text, so that it can add colour. */
    void (*paint)(const FrayView *view, FrayCell cell, const char *text, FrayText *out);
} FrayDiagram;

/* The board for people: with coordinates, units by id, and a last line that says if it is cropped.
 * An id too long for a tile is drawn as the unit's letter. Under fog, floor is `,` out of sight
 * and blank where unexplored, and a foe is drawn with a `?` where it was last seen. Tiles that
 * some side has yet to reach or hold are in brackets. */
void fray_view_write_diagram(const FrayView *view, const FrayDiagram *diagram, FrayText *out);

#endif
