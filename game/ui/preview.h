/* The preview: what the engine says would happen if the player acted at the cursor.
 *
 * It is worked out again only when the battle or the player's choices change. */
#ifndef GAME_PREVIEW_H
#define GAME_PREVIEW_H

#include "play/match.h"
#include "ui/ui.h"
#include "ui/zones.h"

typedef enum Intent {
    INTENT_NONE,
    INTENT_SELECT,
    INTENT_MOVE, /* or a dodge */
    INTENT_WALK, /* in real time */
    INTENT_ATTACK,
    INTENT_OVERWATCH,
} Intent;

typedef struct Shot {
    FrayUnitId target;
    int32_t need; /* of a heal: the hp that the target lacks */
    FrayAttackPreview odds;
} Shot;

/* Everything that a preview depends on. */
typedef struct Question {
    uint32_t revision;
    FrayUnitId unit, inspected;
    Stance stance;
    bool party;
    FrayAttackId attack;
    FrayBlow blow;
    FrayTile cursor; /* off the map if there is none */
} Question;

/* Each way is a search of the map, made again whenever anyone takes a step. */
enum { MAX_TRACED_WALKERS = 12 };

typedef struct Preview {
    Question asked;
    Zones zones; /* while events play, as they were before */

    Intent intent;
    FrayOrder order; /* what a click would give; `unit` is also whom to select */
    FrayRefusal refusal;
    FrayPath path;
    FrayAttackPreview odds;
    FrayUnitId victims[FRAY_MAX_UNITS];
    size_t victim_count;

    /* Of a walk: who goes where, and one whom a sentry would notice, or FRAY_NONE. */
    FrayUnitId walkers[FRAY_MAX_UNITS];
    FrayTile spots[FRAY_MAX_UNITS];
    size_t walker_count;
    FrayUnitId noticed;
    FrayPath ways[MAX_TRACED_WALKERS]; /* of the first walkers */

    /* From the end of a legal move, or else from where the unit stands: */
    FrayTile stand;
    Shot shots[FRAY_MAX_UNITS]; /* best first */
    size_t shot_count;
    FrayThreat threats[FRAY_MAX_UNITS]; /* only for a move */
    size_t threat_count;
    FrayUnitId broken[FRAY_MAX_UNITS]; /* the units whose wind-ups the move would break */
    size_t broken_count;

    FrayExplanation *explanation; /* of the inspected unit, or NULL */
} Preview;

/* NULL if memory runs out. */
Preview *preview_new(const FrayEncounter *encounter);
void preview_free(Preview *preview);
/* While events are playing the battle is ahead of the screen, and nothing is previewed. */
void preview_update(Preview *preview, const Match *match, const Ui *ui, bool playing);

/* Either id may be FRAY_NONE. */
bool has_chosen_heal(const FrayView *view, FrayUnitId unit, FrayAttackId attack);
int32_t missing_hp(const FrayView *view, FrayUnitId unit);

/* It would change nobody's hp, and do nothing else either. */
static inline bool is_wasted(const FrayAttackPreview *odds)
{
    return odds->futile && odds->stun == 0 && !odds->breaks_windup && !odds->slide.falls &&
           odds->slide.impact == 0;
}

static inline bool previews_legal(const Preview *preview, Intent intent)
{
    return preview->intent == intent && preview->refusal == FRAY_ALLOWED;
}

#endif
