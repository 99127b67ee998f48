#include "lab/blame.h"

#include "base/numbers.h"

static FrayUnitId only_unit(const Pattern *pattern)
{
    const Wanted *units = fr_pattern_unit(pattern);
    return (FrayUnitId)(units && units->count == 1 ? units->alternatives[0].range.least
                                                   : FRAY_NONE);
}

/* The event of the pattern's kind that meets most of its conditions, but not all. One from before
 * the last match is taken only if it meets them all: then the order is what is wrong. */
static size_t find_near_miss(const Run *run, const Pattern *pattern, size_t from)
{
    const Wanted *units = fr_pattern_unit(pattern);
    size_t best = NO_EVENT;
    size_t best_met = 0;
    for (size_t i = 0; i < run->log.count; i++) {
        const FrayEvent *event = &run->log.items[i].event;
        if (event->kind != pattern->kind || (units && !fr_wants_number(units, event->unit))) {
            continue;
        }
        size_t met = 0;
        for (size_t j = 0; j < pattern->count; j++) {
            met += fr_condition_holds(&pattern->conditions[j], run->encounter, event);
        }
        if ((met == pattern->count) == (i < from) && (best == NO_EVENT || met > best_met)) {
            best = i;
            best_met = met;
        }
    }
    return best;
}

static size_t find_last(const Run *run, FrayEventKind kind, FrayUnitId unit)
{
    for (size_t i = run->log.count; i-- > 0;) {
        const FrayEvent *event = &run->log.items[i].event;
        if (event->kind == kind && event->unit == unit) {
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

Blame fr_find_blame(const Run *run, const Failure *failure)
{
    const Assertion *assertion = &failure->assertion;
    Blame blame = {failure->event, FRAY_NONE};
    switch (assertion->kind) {
    case ASSERT_NEXT:
    case ASSERT_TIMES:
    case ASSERT_NEVER:
        blame.unit = only_unit(&assertion->pattern);
        if (blame.event == NO_EVENT) {
            const size_t from = assertion->kind == ASSERT_NEXT ? failure->from : 0;
            blame.event = find_near_miss(run, &assertion->pattern, from);
        }
        break;
    case ASSERT_STATE:
        blame.unit = assertion->unit;
        blame.event = find_last(
            run, assertion->key == STATE_AT ? FRAY_EVENT_MOVED : FRAY_EVENT_DAMAGED, blame.unit);
        break;
    case ASSERT_BOARD:
        blame.unit = find_stray_unit(run, &assertion->board->drawing);
        blame.event = find_last(run, FRAY_EVENT_MOVED, blame.unit);
        break;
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

static FrayUnitId replay(const Run *run, size_t step, Search search)
{
    fray_battle_restart(run->battle, run->seed);
    for (size_t i = 0; i <= step; i++) {
        Play play = {.battle = run->battle, .step = &run->steps[i]};
        do {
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

FrayUnitId fr_replay_to_blame(const Run *run, const Failure *failure, Blame blame)
{
    const LoggedEvent *log = run->log.items;
    const bool follows_match = failure->assertion.kind == ASSERT_NEXT && failure->from > 0;
    const size_t unmatched = follows_match ? log[failure->from - 1].order : 0;
    /* From the most telling to the least. */
    const Search searches[] = {
        blame.event == NO_EVENT ? (Search){unmatched, blame.unit}
                                : (Search){log[blame.event].order, FRAY_NONE},
        {0, blame.unit},
        {unmatched, FRAY_NONE},
        {0, FRAY_NONE},
    };
    FrayUnitId unit = FRAY_NONE;
    for (size_t i = 0; i < FR_COUNT(searches) && unit == FRAY_NONE; i++) {
        unit = replay(run, failure->step, searches[i]);
    }
    return unit;
}
