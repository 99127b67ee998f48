/* Triggers whose parts can each hold, but never together, or not before the battle is over. */
#include "base/numbers.h"
#include "format/prospects.h"
#include "format/reader.h"
#include "fray/battle.h"
#include "script/pattern.h"

#include <string.h>

static bool may_fire_in(const Trigger *trigger, int32_t round)
{
    bool may = true;
    for (size_t i = 0; may && i < trigger->when->count; i++) {
        const Constraint *constraint = &trigger->when->constraints[i];
        may = strcmp(constraint->field->name, "round") != 0 ||
              fr_wants_number(&constraint->wanted, round);
    }
    for (int32_t i = 0; may && i < trigger->proviso_count; i++) {
        const Proviso *proviso = &trigger->provisos[i];
        may = proviso->quantity != QUANTITY_ROUND ||
              (round >= proviso->least && round <= proviso->most) != proviso->negated;
    }
    return may;
}

/* After how many rounds a side that has only to survive has won; or 0. */
static int32_t rounds_to_win(const FrayEncounter *encounter, FraySideId side)
{
    int32_t rounds = 0;
    for (int32_t i = 0; i < encounter->objective_count; i++) {
        const FrayObjective *objective = &encounter->objectives[i];
        if (objective->side == side && objective->aim == FRAY_SURVIVE) {
            rounds = fr_max(rounds, objective->rounds);
        } else if (objective->aim != FRAY_PROTECT &&
                   (objective->side == side || encounter->outlasts_foes)) {
            return 0; /* it has more to do, or a foe may have once it has fallen */
        }
    }
    return rounds;
}

/* With no unit to gain, a side is there for each round until it has lost. */
static bool may_gain_units(Prospects *prospects, FraySideId side)
{
    bool may = false;
    for (FrayUnitId id = 0; id < prospects->encounter->unit_count; id++, prospects->steps++) {
        const FrayUnitDef *def = &prospects->encounter->units[id];
        may |= (prospects->units[id].sides >> side & 1) && (def->reserve || def->side != side);
    }
    return may;
}

static bool check_rounds(Prospects *prospects, const Trigger *trigger, Doubt *doubt)
{
    const FrayEncounter *encounter = prospects->encounter;
    int32_t first = 1;
    for (; first <= FRAY_DEFAULT_MAX_ROUNDS && !may_fire_in(trigger, first); first++) {
        prospects->steps += 1 + trigger->proviso_count;
    }
    *doubt = (Doubt){.key = "if", .field = "round"};
    if (first > FRAY_DEFAULT_MAX_ROUNDS) {
        return fr_doubt(doubt, "no round fits both its 'when' and all of its 'if'");
    }
    /* An ally or a third side might fight on after this one had fallen. */
    const bool two_foes =
        encounter->side_count == 2 && encounter->sides[0].team != encounter->sides[1].team;
    for (FraySideId side = 0; first > 1 && two_foes && side < 2; side++) {
        const int32_t last = rounds_to_win(encounter, side);
        prospects->steps += encounter->objective_count;
        if (last > 0 && first > last && !may_gain_units(prospects, side)) {
            doubt->key = may_fire_in(&(Trigger){.when = trigger->when}, 1) ? "if" : "when";
            return fr_doubt(doubt, "it waits for round %d, and %s wins by surviving round %d",
                            first, QUOTED(encounter->sides[side].name), last);
        }
    }
    return true;
}

/* The one unit whose death the trigger is on, if no spawn can bring it back; or FRAY_NONE. */
static FrayUnitId victim_of(const FrayEncounter *encounter, const Trigger *trigger)
{
    const Wanted *unit =
        trigger->when->kind == FRAY_EVENT_DIED ? fr_pattern_unit(trigger->when) : NULL;
    const int64_t id = unit && unit->count == 1 ? unit->alternatives[0].range.least : FRAY_NONE;
    return (FrayUnitId)(id >= 0 && !encounter->units[id].reserve ? id : FRAY_NONE);
}

static bool needs_victim_alive(const Prospects *prospects, const Trigger *trigger,
                               const Proviso *proviso)
{
    const Selector *who = &proviso->who;
    if (trigger->when->kind != FRAY_EVENT_DIED || proviso->quantity != QUANTITY_UNITS ||
        proviso->negated || proviso->least < 1) {
        return false;
    }
    const FrayUnitId victim = victim_of(prospects->encounter, trigger);
    return who->role == ROLE_UNIT ? victim != FRAY_NONE || !(prospects->traits & TRAIT_SPAWNED)
                                  : who->count == 1 && who->units && who->units[0] == victim;
}

static bool is_among(const Prospects *prospects, const Selector *who, FrayUnitId id)
{
    bool listed = !who->units;
    for (int32_t i = 0; !listed && i < who->count; i++) {
        listed = who->units[i] == id;
    }
    return listed && who->role == ROLE_ANY && who->zone == FRAY_NONE &&
           (who->side == FRAY_NONE || prospects->units[id].sides == 1U << who->side);
}

/* Whether the unit is gone for good whenever the trigger fires. */
static bool is_gone_by(Prospects *prospects, const Trigger *trigger, FrayUnitId id)
{
    bool gone = id == victim_of(prospects->encounter, trigger);
    for (int32_t i = 0; !gone && i < trigger->proviso_count; i++) {
        const Proviso *proviso = &trigger->provisos[i];
        prospects->steps += 1 + proviso->who.count;
        gone = proviso->quantity == QUANTITY_WIPED_OUT && !proviso->negated &&
               proviso->least == 1 && is_among(prospects, &proviso->who, id);
    }
    return gone && !prospects->encounter->units[id].reserve;
}

/* Whether the trigger fires only once at most one team is left, which then wins. */
static bool marks_the_end(Prospects *prospects, const Trigger *trigger)
{
    uint32_t all = 0;
    uint32_t left = 0;
    for (FrayUnitId id = 0; id < prospects->encounter->unit_count && fr_prospects_hold(prospects);
         id++, prospects->steps++) {
        if (fr_has_trait(prospects, id, TRAIT_PRESENT)) {
            all |= prospects->units[id].teams;
            left |= is_gone_by(prospects, trigger, id) ? 0 : prospects->units[id].teams;
        }
    }
    return !prospects->encounter->outlasts_foes && left != all && (left & (left - 1)) == 0;
}

/* Whether it waits for a round to start, and nobody can die just as one does. */
static bool awaits_a_round(const Prospects *prospects, const Trigger *trigger)
{
    return trigger->when->kind == FRAY_EVENT_ROUND_STARTED && !prospects->buries &&
           !(prospects->traits & (TRAIT_DAMAGED | TRAIT_REMOVED | TRAIT_WINDS_UP));
}

static bool doubt_the_wait(Doubt *doubt)
{
    return fr_doubt(doubt, "it waits beyond the last foe's death, which ends the battle: for "
                           "waves, add 'victory: objectives'");
}

static bool check_wait(Prospects *prospects, int32_t index, const Proviso *wait, Doubt *doubt)
{
    const Trigger *triggers = prospects->encounter->script->triggers;
    const Trigger *awaited = &triggers[wait->index];
    const bool each_round = awaited->repeats && awaited->proviso_count == 0 &&
                            awaited->when->kind == FRAY_EVENT_ROUND_STARTED &&
                            awaited->when->count == 0;
    const bool goes_second =
        index > wait->index && triggers[index].when->kind == FRAY_EVENT_ROUND_STARTED;
    *doubt = (Doubt){.key = "after"};
    if (each_round && wait->least > (goes_second ? 0 : 1)) {
        return fr_doubt(doubt, "%s repeats every round, and each time the wait starts again",
                        QUOTED(prospects->encounter->triggers[wait->index].name));
    }
    const bool later = wait->least > 0 || awaits_a_round(prospects, &triggers[index]);
    return !later || !marks_the_end(prospects, awaited) || doubt_the_wait(doubt);
}

bool fr_time_may_come(Prospects *prospects, int32_t index, Doubt *doubt)
{
    const Trigger *trigger = &prospects->encounter->script->triggers[index];
    for (int32_t i = 0; i < trigger->proviso_count; i++) {
        const Proviso *proviso = &trigger->provisos[i];
        if (needs_victim_alive(prospects, trigger, proviso)) {
            *doubt = (Doubt){.key = "if"};
            return fr_doubt(doubt, "the unit that has just died is not alive: test it with 'dead'");
        }
        if (proviso->quantity == QUANTITY_ROUNDS_SINCE && !proviso->negated &&
            !check_wait(prospects, index, proviso, doubt)) {
            return false;
        }
    }
    *doubt = (Doubt){.key = "if"};
    if (trigger->proviso_count > 0 && awaits_a_round(prospects, trigger) &&
        marks_the_end(prospects, trigger)) {
        return doubt_the_wait(doubt);
    }
    return check_rounds(prospects, trigger, doubt);
}
