/* Objectives that can't be met, and sides that can't win. */
#include "format/warnings_prospects.h"
#include "fray/battle.h"

static uint32_t team_bit(const FrayEncounter *encounter, FraySideId side)
{
    return 1U << encounter->sides[side].team;
}

/* One that flees, is won over or leaves with its side is defeated too. */
static bool may_be_defeated(Prospects *prospects, const FrayObjective *objective, Doubt *doubt)
{
    const FrayUnitId id = objective->unit;
    const uint32_t teams = prospects->units[id].teams;
    const uint32_t own = team_bit(prospects->encounter, objective->side);
    const char *name = prospects->encounter->units[id].id;
    const bool changes_team = (teams & own) != 0 && teams != own;
    return changes_team || (teams & prospects->told_to_lose) != 0 ||
           fr_has_trait(prospects, id, TRAIT_REMOVED) || fr_may_be_hurt(prospects, id) ||
           fr_doubt(doubt, "no foe with an attack can get at %s", QUOTED(name));
}

static bool may_be_met(Prospects *prospects, const FrayObjective *objective, Doubt *doubt)
{
    if (objective->rounds > FRAY_DEFAULT_MAX_ROUNDS) {
        return fr_doubt(doubt,
                        "a battle is a draw after %d rounds, unless --max-rounds allows more",
                        FRAY_DEFAULT_MAX_ROUNDS);
    }
    Selector who = ANYONE;
    if (objective->unit == FRAY_NONE) {
        who.side = objective->side;
    } else {
        who.units = &objective->unit;
        who.count = 1;
    }
    Candidates candidates;
    fr_muster(prospects, who, &candidates);
    if (!fr_keep_present(prospects, &candidates, doubt)) {
        return false;
    }
    if (objective->aim == FRAY_DEFEAT) {
        return may_be_defeated(prospects, objective, doubt);
    }
    return objective->zone == FRAY_NONE ||
           fr_keep_arrivals(prospects, &candidates, &prospects->encounter->zones[objective->zone],
                            doubt);
}

/* Objectives that can be met or failed, but surely not as was meant. */
static bool warn_of_wrong_unit(Reader *reader, const Prospects *prospects,
                               const FrayObjective *objective, FrayPlace place)
{
    const FrayUnitId id = objective->unit;
    const FrayUnitDef *def = &prospects->encounter->units[id];
    if (objective->aim == FRAY_PROTECT && def->hp == 0) {
        fr_warning(reader, place,
                   "%s is dead from the start, so the side loses at once: give it some 'hp'",
                   QUOTED(def->id));
        return true;
    }
    if (objective->aim == FRAY_DEFEAT &&
        !fr_has_trait(prospects, id, TRAIT_DAMAGED | TRAIT_REMOVED) &&
        prospects->units[id].teams == team_bit(prospects->encounter, objective->side)) {
        fr_warning(reader, place, "%s is on the side's own team; did you mean 'protect'?",
                   QUOTED(def->id));
        return true;
    }
    return false;
}

static void warn_of_objective(Builder *builder, Prospects *prospects, int32_t index)
{
    const FrayObjective *objective = &builder->encounter.objectives[index];
    const FrayPlace place = builder->objective_places[index];
    if ((objective->unit != FRAY_NONE &&
         warn_of_wrong_unit(builder->reader, prospects, objective, place)) ||
        objective->aim == FRAY_PROTECT ||
        (objective->aim == FRAY_DEFEAT && builder->encounter.units[objective->unit].hp == 0)) {
        return;
    }
    Doubt doubt;
    if (!may_be_met(prospects, objective, &doubt) && fr_prospects_hold(prospects)) {
        fr_warning(builder->reader, place, "this objective can never be met: %s", doubt.why);
    }
}

/* With `victory: objectives`, players who have none to meet wait for a trigger to end it. */
static void warn_of_endless_wait(Builder *builder, const Prospects *prospects)
{
    const FrayEncounter *encounter = &builder->encounter;
    uint32_t may_lose = prospects->told_to_lose;
    for (int32_t i = 0; i < encounter->objective_count; i++) {
        if (encounter->objectives[i].aim != FRAY_PROTECT) {
            return;
        }
        may_lose |= team_bit(encounter, encounter->objectives[i].side);
    }
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        const uint32_t team = team_bit(encounter, side);
        if (encounter->sides[side].control == FRAY_HUMAN && !(prospects->told_to_win & team) &&
            !(may_lose & ~team)) {
            fr_warning(builder->reader, fr_field(builder->draft, TOP_VICTORY)->node->place,
                       "side %s can never win: give it an objective other than 'protect', or a "
                       "trigger with 'win'",
                       QUOTED(encounter->sides[side].name));
        }
    }
}

void fr_warn_of_objectives(Builder *builder, Prospects *prospects)
{
    const FrayPlace *told = NULL; /* one line may make an objective for each of many units */
    for (int32_t i = 0; i < builder->encounter.objective_count && fr_prospects_hold(prospects);
         i++) {
        const FrayPlace *place = &builder->objective_places[i];
        const size_t problems = builder->reader->problem_count;
        if (!told || told->line != place->line || told->column != place->column) {
            warn_of_objective(builder, prospects, i);
        }
        told = builder->reader->problem_count > problems ? place : told;
    }
    if (builder->encounter.outlasts_foes && fr_prospects_hold(prospects)) {
        warn_of_endless_wait(builder, prospects);
    }
}
