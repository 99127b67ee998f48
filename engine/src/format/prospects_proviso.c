/* Whether a trigger's `if` or `after` might ever hold. */
#include "format/prospects.h"
#include "format/reader.h"
#include "fray/battle.h"

/* Whether it holds for any quantity from `least` to `most`. */
static bool holds_within(const Proviso *proviso, int64_t least, int64_t most)
{
    return proviso->negated ? least < proviso->least || most > proviso->most
                            : least <= proviso->most && most >= proviso->least;
}

static bool check_variable(Prospects *prospects, const Proviso *proviso, Doubt *doubt)
{
    const VariableProspect *variable = &prospects->variables[proviso->index];
    for (const Assignment *assignment = variable->assignments; assignment;
         assignment = assignment->next) {
        prospects->steps++;
        if (holds_within(proviso, assignment->value + variable->least_added,
                         assignment->value + variable->most_added)) {
            return true;
        }
    }
    doubt->field = prospects->encounter->variables[proviso->index];
    const bool counted = variable->least_added != 0 || variable->most_added != 0;
    return fr_doubt(doubt, "%s never has such a value: %s", QUOTED(doubt->field),
                    counted ? "a trigger adds to it only once, unless it has 'repeat: true'"
                            : "'set' it, or 'add' to it, in a trigger that can fire first");
}

static bool check_living(Prospects *prospects, const Proviso *proviso, Doubt *doubt)
{
    if (proviso->negated || proviso->least <= 0) {
        return true;
    }
    const Selector who = proviso->who;
    Candidates candidates;
    fr_muster(prospects, who, &candidates);
    if (!fr_keep_present(prospects, &candidates, doubt) ||
        (who.zone != FRAY_NONE &&
         !fr_keep_arrivals(prospects, &candidates, &prospects->encounter->zones[who.zone],
                           doubt))) {
        return false;
    }
    return candidates.count >= proviso->least ||
           fr_doubt(doubt, "it needs %d such units, and there can only be %d", proviso->least,
                    candidates.count);
}

static bool check_dead(Prospects *prospects, const Proviso *proviso, Doubt *doubt)
{
    if (holds_within(proviso, 0, 0)) {
        return true;
    }
    Candidates candidates;
    fr_muster(prospects, proviso->who, &candidates);
    for (int32_t i = 0; i < candidates.count; i++) {
        const FrayUnitId id = candidates.ids[i];
        const FrayUnitDef *def = &prospects->encounter->units[id];
        if ((def->hp == 0 && !def->reserve) ||
            (fr_has_trait(prospects, id, TRAIT_PRESENT) && fr_may_be_hurt(prospects, id))) {
            return true;
        }
    }
    return fr_keep_present(prospects, &candidates, doubt) &&
           fr_doubt(doubt, "no foe with an attack can get at %s",
                    QUOTED(prospects->encounter->units[candidates.ids[0]].id));
}

static bool check_rounds(const Proviso *proviso, int32_t first, Doubt *doubt)
{
    return holds_within(proviso, first, FRAY_DEFAULT_MAX_ROUNDS) ||
           fr_doubt(doubt, "rounds run from 1 to %d, unless --max-rounds allows more",
                    FRAY_DEFAULT_MAX_ROUNDS);
}

static bool check_sequel(const Prospects *prospects, const Proviso *proviso, Doubt *doubt)
{
    doubt->key = "after";
    if (proviso->negated) {
        return true;
    }
    return prospects->fires[proviso->index]
               ? check_rounds(proviso, 0, doubt)
               : fr_doubt(doubt, "it waits for %s, which can't fire first",
                          QUOTED(prospects->encounter->triggers[proviso->index].name));
}

bool fr_proviso_may_hold(Prospects *prospects, const Proviso *proviso, Doubt *doubt)
{
    switch (proviso->quantity) {
    case QUANTITY_VARIABLE: return check_variable(prospects, proviso, doubt);
    case QUANTITY_UNITS: return check_living(prospects, proviso, doubt);
    case QUANTITY_DEAD:
    case QUANTITY_WIPED_OUT: return check_dead(prospects, proviso, doubt);
    case QUANTITY_ROUND: return check_rounds(proviso, 1, doubt);
    case QUANTITY_ROUNDS_SINCE: return check_sequel(prospects, proviso, doubt);
    }
    return true;
}
