#include "lab/blame.h"

#include "base/numbers.h"

static FrayUnitId only_unit(const Pattern *pattern)
{
    const Wanted *units = fr_pattern_unit(pattern);
    return (FrayUnitId)(units && units->count == 1 ? units->alternatives[0].range.least
                                                   : FRAY_NONE);
}

static int64_t distance_to(Range range, int64_t number)
{
    return number < range.least  ? range.least - number
           : number > range.most ? number - range.most
                                 : 0;
}

/* How far off a number or a tile is. Other values are just right or wrong. */
static int64_t gap(const Constraint *constraint, const FrayEvent *event)
{
    const Wanted *wanted = &constraint->wanted;
    int64_t least = INT32_MAX;
    for (size_t i = 0; i < wanted->count; i++) {
        const Alternative *one = &wanted->alternatives[i];
        int64_t own = 1;
        if (wanted->type == FIELD_INT16 || wanted->type == FIELD_INT32) {
            own = distance_to(one->range, fr_event_number(event, constraint->field));
        } else if (wanted->type == FIELD_TILE) {
            const FrayTile tile = fr_event_tile(event, constraint->field);
            own = distance_to((Range){0, one->area.width - 1}, tile.x - one->area.corner.x) +
                  distance_to((Range){0, one->area.height - 1}, tile.y - one->area.corner.y);
        }
        least = own < least ? own : least;
    }
    return least;
}

/* How an event falls short of a pattern, from what counts most to what counts least. */
typedef struct Shortfall {
    size_t misses;
    bool wrong_unit;
    int64_t gap;
} Shortfall;

static Shortfall measure_shortfall(const Run *run, const Pattern *pattern, const FrayEvent *event)
{
    const Wanted *units = fr_pattern_unit(pattern);
    Shortfall shortfall = {.wrong_unit = units && !fr_wants_number(units, event->unit)};
    for (size_t i = 0; i < pattern->count; i++) {
        if (!fr_constraint_holds(&pattern->constraints[i], run->encounter, event)) {
            shortfall.misses++;
            shortfall.gap += gap(&pattern->constraints[i], event);
        }
    }
    return shortfall;
}

static bool is_closer(Shortfall a, Shortfall b)
{
    if (a.misses != b.misses) {
        return a.misses < b.misses;
    }
    return a.wrong_unit != b.wrong_unit ? b.wrong_unit : a.gap < b.gap;
}

/* The event of the pattern's kind that comes closest without matching. Another unit's counts only
 * if all else is right. One from before the last match is taken only if it does match: then the
 * order is what is wrong. */
static size_t find_near_miss(const Run *run, const Pattern *pattern, size_t from)
{
    size_t best = NO_EVENT;
    Shortfall least = {.misses = SIZE_MAX};
    for (size_t i = 0; i < run->log.count; i++) {
        const FrayEvent *event = &run->log.items[i].event;
        if (event->kind != pattern->kind) {
            continue;
        }
        const Shortfall own = measure_shortfall(run, pattern, event);
        if ((own.misses == 0) == (i < from) && (!own.wrong_unit || own.misses == 1) &&
            is_closer(own, least)) {
            best = i;
            least = own;
        }
    }
    return best;
}

/* Kinds of event, a bit for each. */
typedef uint64_t Kinds;
#define KIND(name) ((Kinds)1 << FRAY_EVENT_##name)
_Static_assert(FRAY_EVENT_KIND_COUNT <= 64, "each kind needs a bit");

static size_t find_last(const Run *run, Kinds kinds, FrayUnitId unit)
{
    for (size_t i = run->log.count; i-- > 0;) {
        const FrayEvent *event = &run->log.items[i].event;
        if ((kinds >> event->kind & 1) && event->unit == unit) {
            return i;
        }
    }
    return NO_EVENT;
}

/* The first unit that stands where the expected board has something else, or FRAY_NONE. */
static FrayUnitId find_stray_unit(const Run *run, const Drawing *expected)
{
    const char *rows = expected->rows;
    Glyph row[FRAY_MAX_MAP_SIZE];
    for (FrayTile drawn = {0, 0}; drawn.y < run->turn.height; drawn.y++) {
        fr_drawing_take_row(&rows, run->turn.width, row);
        for (drawn.x = 0; drawn.x < run->turn.width; drawn.x++) {
            const FrayUnitId unit = fray_view_unit_at(run->view, fr_turn_tile(run->turn, drawn));
            if (unit != FRAY_NONE &&
                strcmp(row[drawn.x].bytes, run->encounter->units[unit].letter) != 0) {
                return unit;
            }
        }
    }
    return FRAY_NONE;
}

/* The events that change one key of a unit's state. */
static Kinds causes_of(StateKey key)
{
    switch (key) {
    case STATE_AT: return KIND(MOVED) | KIND(DISPLACED) | KIND(SPAWNED) | KIND(REMOVED);
    case STATE_SIDE: return KIND(CHANGED);
    case STATE_STUNNED: return KIND(STUNNED);
    case STATE_RESTING: return KIND(RESTING);
    case STATE_WINDING_UP: return KIND(WINDUP_STARTED) | KIND(WINDUP_BROKEN);
    case STATE_WATCHING: return KIND(WATCHING);
    case STATE_GUARD: return KIND(GUARDED);
    case STATE_TOKEN:
    case STATE_QUEUED: return KIND(TOKEN_GRANTED) | KIND(TOKEN_DENIED) | KIND(TOKEN_RELEASED);
    case STATE_SLOT: return KIND(SLOT_TAKEN) | KIND(SLOT_DENIED) | KIND(SLOT_RELEASED);
    case STATE_ALERTED: return KIND(ALERTED);
    case STATE_SEEN: return KIND(SPOTTED) | KIND(VANISHED);
    default: return KIND(DAMAGED) | KIND(HEALED) | KIND(CHANGED) | KIND(REMOVED);
    }
}

/* What kept a unit from an attack that the test counted on. */
static size_t find_hindrance(const Run *run, const Failure *failure, FrayUnitId unit)
{
    const Kinds attacks =
        KIND(ATTACKED) | KIND(WINDUP_STARTED) | KIND(TOKEN_GRANTED) | KIND(SLOT_TAKEN);
    const Kinds hindrances = KIND(TOKEN_DENIED) | KIND(SLOT_DENIED) | KIND(WINDUP_BROKEN) |
                             KIND(STUNNED) | KIND(RESTING);
    const bool too_few = failure->event == NO_EVENT;
    return too_few && (attacks >> failure->assertion.pattern.kind & 1)
               ? find_last(run, hindrances, unit)
               : NO_EVENT;
}

Blame fr_find_blame(const Run *run, const Failure *failure)
{
    const Assertion *assertion = &failure->assertion;
    Blame blame = {.event = failure->event, .unit = FRAY_NONE, .hindrance = NO_EVENT};
    switch (assertion->kind) {
    case ASSERT_NEXT:
    case ASSERT_TIMES:
    case ASSERT_NEVER:
        blame.unit = only_unit(&assertion->pattern);
        blame.hindrance = find_hindrance(run, failure, blame.unit);
        if (blame.event == NO_EVENT) {
            const size_t from = assertion->kind == ASSERT_NEXT ? failure->from : 0;
            blame.event = find_near_miss(run, &assertion->pattern, from);
        }
        break;
    case ASSERT_STATE:
        blame.unit = assertion->unit;
        blame.event = find_last(run, causes_of(assertion->key), blame.unit);
        break;
    case ASSERT_BOARD:
        blame.unit = find_stray_unit(run, &assertion->board->drawing);
        blame.event = find_last(run, causes_of(STATE_AT), blame.unit);
        break;
    case ASSERT_VARIABLE:
    case ASSERT_SETTLES:
    case ASSERT_LEGAL:
    case ASSERT_REFUSED: break;
    }
    return blame;
}

/* The first decision from one order on, by one unit or by any. */
typedef struct Search {
    size_t from;
    FrayUnitId unit;
} Search;

static FrayUnitId replay(const Run *run, size_t step, Search search, bool *out_of_memory)
{
    fray_battle_restart(run->battle, run->seed);
    for (size_t i = 0; i <= step; i++) {
        Play play = {.battle = run->battle, .step = &run->steps[i]};
        do {
            *out_of_memory |= play.out_of_memory;
            if (i < step || play.given < search.from) {
                continue;
            }
            const FrayUnitId unit = fr_next_decider(&play);
            if (unit != FRAY_NONE && (search.unit == FRAY_NONE || unit == search.unit)) {
                return unit;
            }
        } while (fr_play_on(&play));
    }
    return FRAY_NONE;
}

FrayUnitId fr_replay_to_blame(const Run *run, const Failure *failure, Blame blame,
                              bool *out_of_memory)
{
    const LoggedEvent *log = run->log.items;
    const bool follows_match = failure->assertion.kind == ASSERT_NEXT && failure->from > 0;
    const size_t unmatched = follows_match ? log[failure->from - 1].order : 0;
    /* If another unit did what was expected, the question is why this one didn't. */
    const bool by_event = blame.event != NO_EVENT &&
                          (blame.unit == FRAY_NONE || log[blame.event].event.unit == blame.unit);
    /* From the most telling to the least. */
    const Search searches[] = {
        by_event ? (Search){log[blame.event].order, FRAY_NONE} : (Search){unmatched, blame.unit},
        {0, blame.unit},
        {unmatched, FRAY_NONE},
        {0, FRAY_NONE},
    };
    FrayUnitId unit = FRAY_NONE;
    for (size_t i = 0; i < FR_COUNT(searches) && unit == FRAY_NONE; i++) {
        unit = replay(run, failure->step, searches[i], out_of_memory);
    }
    return unit;
}
