/* The read-only face of a battle. Every check, preview and AI decision takes one of these, and so
 * can neither change the state nor see the dice. */
#ifndef FRAY_MODEL_VIEW_H
#define FRAY_MODEL_VIEW_H

#include "fray/battle.h"
#include "model/state.h"
#include "model/workspace.h"

struct FrayView {
    const FrayEncounter *encounter;
    const Grid *grid;
    const Progress *progress; /* these are the parts of a State */
    const Unit *units;
    const int32_t *ready_rounds;
    const FrayUnitId *occupants;
    const FrayTerrainId *terrain;
    const Obstacles *obstacles;
    const FrayCrowd *crowd; /* NULL if nobody is bound */
    const Fencer *fencers;  /* NULL if nobody has a directional attack */
    const Stroll *strolls;  /* NULL unless the encounter explores */
    const int32_t *looked;  /* NULL but for a team under fog */
    const Plot *plot;
    const EventLog *log;
    Workspace *work;
    const FrayView *sides; /* each side's view; NULL unless this is the battle's spectator's */
    FraySideId team;       /* or FRAY_SPECTATOR */
};

/* The side's own view if this one sees all. One side can't borrow another's eyes. */
static inline const FrayView *fr_view_for(const FrayView *view, FraySideId side)
{
    return view->sides ? &view->sides[side] : view;
}

/* Whether the view may know what the unit means to do. */
static inline bool fr_is_in_confidence(const FrayView *view, const Unit *unit)
{
    return view->team == FRAY_SPECTATOR || view->team == unit->team || view->progress->over;
}

/* Alive, and on the view's board. */
static inline bool fr_is_present(const Unit *unit)
{
    return (unit->hp > 0) & (unit->presence == FRAY_SEEN);
}

/* As opposed to not yet spawned, or removed. */
static inline bool fr_has_died(const Unit *unit)
{
    return unit->hp == 0 && unit->presence == FRAY_SEEN;
}

static inline bool fr_is_walking(const FrayView *view, FrayUnitId id)
{
    return view->strolls && view->strolls[id].destination != 0;
}

/* Tiles. One that has been alerted uses all of its sight. */
static inline int32_t fr_notice_radius(const FrayView *view, FrayUnitId id)
{
    const Unit *unit = &view->units[id];
    return unit->unaware ? fr_min(view->encounter->units[id].notice, unit->stats.sight)
                         : unit->stats.sight;
}

static inline bool fr_is_unit(const FrayView *view, FrayUnitId id)
{
    return id >= 0 && id < view->encounter->unit_count;
}

static inline bool fr_in_turn(const FrayView *view, const Unit *unit)
{
    return unit->side == view->progress->turn;
}

/* The round of its turn now, or else of its next. */
static inline int32_t fr_round_of_turn(const FrayView *view, const Unit *unit)
{
    return view->progress->round + (unit->side < view->progress->turn);
}

static inline int32_t fr_round_of_next_turn(const FrayView *view, const Unit *unit)
{
    return view->progress->round + (unit->side <= view->progress->turn);
}

/* Out of its turn, a unit is judged as at the start of its next: in these five too. */
static inline int32_t fr_turns_stunned(const FrayView *view, const Unit *unit)
{
    return fr_max(unit->stunned_until - fr_round_of_turn(view, unit), 0);
}

static inline int32_t fr_turns_resting(const FrayView *view, const Unit *unit)
{
    return fr_max(unit->resting_until - fr_round_of_turn(view, unit), 0);
}

static inline bool fr_is_benched(const FrayView *view, const Unit *unit)
{
    const int32_t back_in = fr_max(unit->stunned_until, unit->resting_until);
    return unit->unaware | (back_in > fr_round_of_turn(view, unit));
}

static inline int32_t fr_points_left(const FrayView *view, const Unit *unit)
{
    return fr_in_turn(view, unit) ? unit->ap : !fr_is_benched(view, unit) * unit->stats.ap;
}

static inline int32_t fr_cooldown(const FrayView *view, const Unit *unit, FrayAttackId attack)
{
    return fr_max(view->ready_rounds[unit->first_attack + attack] - fr_round_of_turn(view, unit),
                  0);
}

static inline bool fr_can_counter(const FrayView *view, FrayUnitId id)
{
    const Unit *unit = &view->units[id];
    return view->encounter->units[id].counter && fr_is_present(unit) &&
           unit->countered_in != view->progress->round && fr_turns_stunned(view, unit) == 0;
}

/* Whether the unit needs tokens and slots to attack that target. */
static inline bool fr_is_bound(const FrayView *view, FrayUnitId id, FrayUnitId target)
{
    return view->units[id].bound && !view->encounter->units[target].aggression.off;
}

static inline const FrayLimits *fr_limits(const FrayView *view, FrayUnitId target)
{
    return &view->crowd->sources[target].limits;
}

/* Some of one unit's attacks, a bit each. */
typedef uint32_t AttackSet;

/* Removes and returns the first of a set, or FRAY_NONE. */
static inline FrayAttackId fr_pop_attack(AttackSet *set)
{
    const FrayAttackId first = (FrayAttackId)(*set ? fr_lowest_bit(*set) : FRAY_NONE);
    *set &= *set - 1;
    return first;
}

/* In the order listed. The set is read once, and the body must not `break`. */
#define FR_EACH_ATTACK(id, set)                                                                    \
    for (AttackSet rest_ = (set); rest_;)                                                          \
        for (FrayAttackId id = fr_pop_attack(&rest_); (id) != FRAY_NONE;                           \
             (id) = fr_pop_attack(&rest_))

/* The AI's own randomness. It is a function of the seed, so deciding changes nothing, and it says
 * nothing of the dice. */
static inline uint64_t fr_whim(const FrayView *view, FrayUnitId id, int32_t occasion)
{
    return fr_mix(fr_mix(~view->progress->seed) ^ ((uint64_t)id << 32 | (uint32_t)occasion));
}

static inline Box fr_box_of(const FrayZone *zone)
{
    return (Box){zone->corner.x, zone->corner.y, zone->corner.x + zone->width - 1,
                 zone->corner.y + zone->height - 1};
}

static inline bool fr_is_free(const FrayView *view, Cell cell)
{
    return !(view->obstacles[cell] & BODY);
}

static inline bool fr_holds_ally(const FrayView *view, Cell cell, const Unit *unit)
{
    return (view->obstacles[cell] & ~OPAQUE) == fr_body_of(unit);
}

static inline bool fr_holds_foe(const FrayView *view, Cell cell, const Unit *unit)
{
    const bool taken = !fr_is_free(view, cell);
    const bool by_another_team = !fr_holds_ally(view, cell, unit);
    return taken & by_another_team;
}

/* The searches whose answers are remembered. The AI numbers its own from ASK_APPROACH. */
enum { ASK_FIRING_TILE, ASK_NEAR_SLOT, ASK_FAR_SLOT, ASK_APPROACH };

/* All that a search reads, beside the layout: where everything stands, and the terrain. */
typedef struct Question {
    int32_t kind;
    const Unit *unit;
    Cell target;
    int32_t detail; /* such as a cell */
    int32_t range;
} Question;

/* Whether `*answer` holds the answer already. If not, the caller puts it there.
 *
 * Dice change who is hurt far more often than where anyone stands, so repeated battles, and units
 * that are stuck, ask the same questions again and again. As in a chess program's table, two
 * questions are taken to be the same if their 64-bit keys are. */
static inline bool fr_recall(const FrayView *view, Question question, Recollection **answer)
{
    const uint64_t places = (uint64_t)question.unit->cell << 42 | (uint64_t)question.target << 21 |
                            (uint64_t)question.detail;
    const uint64_t means = (uint64_t)question.unit->stats.move << 32 |
                           (uint64_t)question.range << 8 | (uint64_t)question.kind;
    const uint64_t key = fr_mix(fr_mix(view->progress->layout ^ places) ^ means);
    *answer = &view->work->recollections[key % RECOLLECTIONS];
    const bool known = (*answer)->key == key;
    (*answer)->key = key;
    return known;
}

#endif
