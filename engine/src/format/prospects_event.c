/* Whether any event might match a pattern. */
#include "base/numbers.h"
#include "format/prospects.h"
#include "format/reader.h"
#include "fray/battle.h"
#include "script/pattern.h"

#include <string.h>

#define NEEDS_TOKENS                                                                               \
    {                                                                                              \
        TRAIT_BOUND, "is on an AI side and bound by 'aggression'"                                  \
    }

/* What an event's `unit` must have: one of the traits. */
static const struct {
    uint32_t traits;
    const char *words; /* after "no unit" */
} subjects[FRAY_EVENT_KIND_COUNT] = {
    [FRAY_EVENT_MOVED] = {TRAIT_WALKS, "has a 'move'"},
    [FRAY_EVENT_DOOR_OPENED] = {TRAIT_WALKS, "has a 'move'"},
    [FRAY_EVENT_WALK_STARTED] = {TRAIT_WALKS, "has a 'move'"},
    [FRAY_EVENT_WALK_ENDED] = {TRAIT_WALKS, "has a 'move'"},
    [FRAY_EVENT_ATTACKED] = {TRAIT_HARMS | TRAIT_HEALS, "has 'attacks'"},
    [FRAY_EVENT_RESTING] = {TRAIT_RESTS, "has a 'rest'"},
    [FRAY_EVENT_WATCHING] = {TRAIT_WATCHES, "has 'overwatch'"},
    [FRAY_EVENT_WINDUP_STARTED] = {TRAIT_WINDS_UP, "has an attack with 'windup'"},
    [FRAY_EVENT_WINDUP_BROKEN] = {TRAIT_WINDS_UP, "has an attack with 'windup'"},
    [FRAY_EVENT_TOKEN_GRANTED] = NEEDS_TOKENS,
    [FRAY_EVENT_TOKEN_DENIED] = NEEDS_TOKENS,
    [FRAY_EVENT_TOKEN_RELEASED] = NEEDS_TOKENS,
    [FRAY_EVENT_TOKEN_STOLEN] = NEEDS_TOKENS,
    [FRAY_EVENT_SLOT_TAKEN] = NEEDS_TOKENS,
    [FRAY_EVENT_SLOT_DENIED] = NEEDS_TOKENS,
    [FRAY_EVENT_SLOT_RELEASED] = NEEDS_TOKENS,
    [FRAY_EVENT_PREDICTED] = {TRAIT_PREDICTS, "has a 'predictor'"},
    [FRAY_EVENT_SPAWNED] = {TRAIT_SPAWNED, "is the object of a 'spawn' that can happen"},
    [FRAY_EVENT_REMOVED] = {TRAIT_REMOVED, "is the object of a 'remove' that can happen"},
    [FRAY_EVENT_CHANGED] = {TRAIT_CHANGED, "is the object of a 'set' that can happen"},
};

/* What the encounter lacks for any event of the kind, or NULL. */
static const char *missing_for(const Prospects *prospects, FrayEventKind kind)
{
    const FrayEncounter *encounter = prospects->encounter;
    const uint32_t traits = prospects->traits;
    switch (kind) {
    case FRAY_EVENT_WALK_STARTED:
    case FRAY_EVENT_WALK_ENDED:
    case FRAY_EVENT_COMBAT_STARTED:
    case FRAY_EVENT_COMBAT_ENDED:
    case FRAY_EVENT_ALERTED: return encounter->explores ? NULL : "'start: explore'";
    case FRAY_EVENT_SPOTTED:
    case FRAY_EVENT_VANISHED:
    case FRAY_EVENT_DOOR_SPOTTED: return encounter->fog ? NULL : "'fog: true'";
    case FRAY_EVENT_DOOR_OPENED:
        return prospects->has_door ? NULL : "a closed door, '+', on the map";
    case FRAY_EVENT_HEALED:
        return traits & (TRAIT_HEALS | TRAIT_HEALED) ? NULL : "an attack or a trigger with 'heal'";
    case FRAY_EVENT_STUNNED: return traits & TRAIT_STUNS ? NULL : "an attack with 'stun'";
    case FRAY_EVENT_DISPLACED:
        return traits & TRAIT_SLIDES || prospects->buries ? NULL
                                                          : "an attack with 'push' or 'pull'";
    case FRAY_EVENT_SAID:
        return prospects->action_kinds & 1U << ACTION_SAY ? NULL : "a 'say' that can happen";
    case FRAY_EVENT_TERRAIN_CHANGED:
        return prospects->action_kinds & 1U << ACTION_TERRAIN
                   ? NULL
                   : "a 'terrain' action that can happen";
    case FRAY_EVENT_OBJECTIVE_MET: return encounter->objective_count > 0 ? NULL : "'objectives'";
    default: return NULL;
    }
}

/* A pattern under examination. Each step narrows the units that the event may be about. */
typedef struct Inquiry {
    Prospects *prospects;
    const Pattern *pattern;
    Doubt *doubt;
    Candidates units;
} Inquiry;

/* What the pattern asks of a field, or NULL. That field then takes the blame. */
static const Wanted *asked(const Inquiry *inquiry, const char *field)
{
    for (size_t i = 0; i < inquiry->pattern->count; i++) {
        const Constraint *constraint = &inquiry->pattern->constraints[i];
        if (strcmp(constraint->field->name, field) == 0) {
            inquiry->doubt->field = field;
            return &constraint->wanted;
        }
    }
    return NULL;
}

static int64_t least_wanted(const Wanted *wanted)
{
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < wanted->count; i++) {
        const int64_t own = wanted->alternatives[i].range.least;
        least = own < least ? own : least;
    }
    return least;
}

/* Every unit that is wanted, or every unit if `wanted` is NULL. */
static void gather(Prospects *prospects, const Wanted *wanted, Candidates *candidates)
{
    const int32_t count = prospects->encounter->unit_count;
    bool chosen[FRAY_MAX_UNITS] = {false};
    for (size_t i = 0; wanted && i < wanted->count; i++, prospects->steps++) {
        const int64_t id = wanted->alternatives[i].range.least;
        if (id >= 0 && id < count) {
            chosen[id] = true;
        }
    }
    prospects->steps += count;
    candidates->count = 0;
    for (FrayUnitId id = 0; id < count; id++) {
        candidates->ids[candidates->count] = id;
        candidates->count += !wanted || chosen[id];
    }
}

static const char *first_id(const Inquiry *inquiry)
{
    return inquiry->prospects->encounter->units[inquiry->units.ids[0]].id;
}

static bool check_round(Inquiry *inquiry)
{
    const Wanted *round = asked(inquiry, "round");
    if (round && fr_most_wanted(round) < 1) {
        return fr_doubt(inquiry->doubt, "rounds count from 1");
    }
    return !round || least_wanted(round) <= FRAY_DEFAULT_MAX_ROUNDS ||
           fr_doubt(inquiry->doubt,
                    "a battle is a draw after %d rounds, unless --max-rounds allows more",
                    FRAY_DEFAULT_MAX_ROUNDS);
}

static bool check_trigger(Inquiry *inquiry)
{
    const FrayEncounter *encounter = inquiry->prospects->encounter;
    const Wanted *name = asked(inquiry, "name");
    for (size_t i = 0; name && i < name->count; i++) {
        if (inquiry->prospects->fires[name->alternatives[i].range.least]) {
            return true;
        }
    }
    return !name || fr_doubt(inquiry->doubt, "it waits for %s, which can't fire first",
                             QUOTED(encounter->triggers[least_wanted(name)].name));
}

static bool check_subject(Inquiry *inquiry)
{
    const FrayEventKind kind = inquiry->pattern->kind;
    const Wanted *wanted = asked(inquiry, "unit");
    gather(inquiry->prospects, wanted, &inquiry->units);
    if (inquiry->units.count == 0) {
        gather(inquiry->prospects, NULL, &inquiry->units); /* it wants `unit: null` */
    }
    if (kind != FRAY_EVENT_SAID &&
        !fr_keep_present(inquiry->prospects, &inquiry->units, inquiry->doubt)) {
        return false;
    }
    if (subjects[kind].traits != 0) {
        fr_keep_with_trait(inquiry->prospects, &inquiry->units, subjects[kind].traits);
    }
    return inquiry->units.count > 0 ||
           fr_doubt(inquiry->doubt, "'%s' needs a unit that %s, and %s", fray_event_name(kind),
                    subjects[kind].words, wanted ? "this names none" : "there is none");
}

/* In a sighting, `side` is the one that looks. */
static bool check_side(Inquiry *inquiry)
{
    const FrayEventKind kind = inquiry->pattern->kind;
    const bool own =
        kind == FRAY_EVENT_ENTERED || kind == FRAY_EVENT_SPAWNED || kind == FRAY_EVENT_CHANGED;
    const Wanted *wanted = own ? asked(inquiry, "side") : NULL;
    if (!wanted) {
        return true;
    }
    uint32_t sides = 0;
    for (FraySideId side = 0; side < inquiry->prospects->encounter->side_count; side++) {
        sides |= (uint32_t)fr_wants_number(wanted, side) << side;
    }
    Candidates *units = &inquiry->units;
    const char *id = units->count == 1 ? first_id(inquiry) : NULL;
    int32_t kept = 0;
    for (int32_t i = 0; i < units->count; i++) {
        units->ids[kept] = units->ids[i];
        kept += (inquiry->prospects->units[units->ids[i]].sides & sides) != 0;
    }
    units->count = kept;
    return kept > 0 || (id ? fr_doubt(inquiry->doubt, "%s is never on that side", QUOTED(id))
                           : fr_doubt(inquiry->doubt, "no unit that fits is ever on that side"));
}

static bool check_hp(Inquiry *inquiry)
{
    const Wanted *wanted = asked(inquiry, "hp");
    int32_t most = 0;
    for (int32_t i = 0; wanted && i < inquiry->units.count; i++) {
        most = fr_max(most, inquiry->prospects->units[inquiry->units.ids[i]].hp);
    }
    const int32_t lost = inquiry->pattern->kind == FRAY_EVENT_DAMAGED;
    return !wanted || least_wanted(wanted) <= most - lost ||
           fr_doubt(inquiry->doubt, "'hp' is what is left afterwards, and that is at most %d",
                    most - lost);
}

static bool check_harm(Inquiry *inquiry)
{
    const FrayEventKind kind = inquiry->pattern->kind;
    if (kind != FRAY_EVENT_DAMAGED && kind != FRAY_EVENT_DIED) {
        return true;
    }
    for (int32_t i = 0; i < inquiry->units.count; i++) {
        if (fr_may_be_hurt(inquiry->prospects, inquiry->units.ids[i])) {
            return true;
        }
    }
    inquiry->doubt->field = NULL;
    return fr_doubt(inquiry->doubt, "no foe with an attack can get at %s",
                    asked(inquiry, "unit") ? QUOTED(first_id(inquiry)) : "anyone");
}

static bool check_target(Inquiry *inquiry)
{
    Prospects *prospects = inquiry->prospects;
    const Wanted *wanted = asked(inquiry, "target");
    if (!wanted) {
        return true;
    }
    Candidates targets;
    gather(prospects, wanted, &targets);
    if (!fr_keep_present(prospects, &targets, inquiry->doubt)) {
        return false;
    }
    for (int32_t i = 0; i < inquiry->units.count && fr_prospects_hold(prospects); i++) {
        const FrayUnitId id = inquiry->units.ids[i];
        for (int32_t j = 0; j < targets.count; j++, prospects->steps++) {
            if (fr_has_trait(prospects, id, TRAIT_HEALS) ||
                fr_may_be_foes(prospects, id, targets.ids[j])) {
                return true;
            }
        }
    }
    return fr_doubt(inquiry->doubt, "%s is no foe of %s",
                    QUOTED(prospects->encounter->units[targets.ids[0]].id),
                    QUOTED(first_id(inquiry)));
}

static bool check_destination(Inquiry *inquiry)
{
    Prospects *prospects = inquiry->prospects;
    const FrayEventKind kind = inquiry->pattern->kind;
    const bool enters = kind == FRAY_EVENT_ENTERED;
    const bool walks = kind == FRAY_EVENT_MOVED || kind == FRAY_EVENT_WALK_ENDED;
    const Wanted *wanted = enters || walks ? asked(inquiry, enters ? "zone" : "to") : NULL;
    for (size_t i = 0; wanted && i < wanted->count && fr_prospects_hold(prospects); i++) {
        const Alternative *place = &wanted->alternatives[i];
        const FrayZone *area =
            enters ? &prospects->encounter->zones[place->range.least] : &place->area;
        Candidates arrivals = inquiry->units;
        prospects->steps += arrivals.count;
        if (fr_keep_arrivals(prospects, &arrivals, area, inquiry->doubt)) {
            for (int32_t j = 0; j < arrivals.count; j++) {
                prospects->units[arrivals.ids[j]].traits |= TRAIT_HAS_ERRAND;
            }
            return true;
        }
        if (enters && fr_may_fall_in(prospects, area)) {
            return true;
        }
    }
    return !wanted;
}

bool fr_pattern_may_match(Prospects *prospects, const Pattern *pattern, Doubt *doubt)
{
    if (pattern->kind == FRAY_EVENT_BATTLE_ENDED) {
        return fr_doubt(doubt, "nothing follows 'battle_ended': use the event that ends the "
                               "battle, such as 'died' or 'objective_met'");
    }
    const char *missing = missing_for(prospects, pattern->kind);
    if (missing) {
        return fr_doubt(doubt, "'%s' needs %s", fray_event_name(pattern->kind), missing);
    }
    Inquiry inquiry = {.prospects = prospects, .pattern = pattern, .doubt = doubt};
    static bool (*const checks[])(Inquiry *) = {
        check_round, check_trigger, check_subject, check_side,
        check_hp,    check_harm,    check_target,  check_destination,
    };
    bool may = true;
    for (size_t i = 0; may && i < FR_COUNT(checks); i++) {
        doubt->field = NULL;
        may = checks[i](&inquiry);
    }
    return may;
}
