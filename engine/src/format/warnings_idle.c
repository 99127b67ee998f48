/* Keys that do nothing where they are. */
#include "format/builder.h"
#include "format/regions.h"
#include "format/warnings.h"
#include "grid/grid.h"

#include <string.h>

typedef struct Survey {
    Builder *builder;
    uint32_t duelling_teams, resting_teams; /* a bit for each that has such a unit */
    bool told_to_explore;
    bool sets_terrain, sets_sight, sets_walkers; /* some trigger may, so the start is not all */
} Survey;

static uint32_t team_bit(const Survey *survey, const FrayUnitDef *def)
{
    return 1U << survey->builder->encounter.sides[def->side].team;
}

static void survey_unit(Survey *survey, const FrayUnitDef *def)
{
    for (FrayAttackId i = 0; i < def->attack_count; i++) {
        survey->duelling_teams |= def->attacks[i].directional ? team_bit(survey, def) : 0;
    }
    survey->resting_teams |= def->pace.rest + def->pace.fluctuation > 0 ? team_bit(survey, def) : 0;
}

static void survey_triggers(Survey *survey)
{
    const Value *draft = survey->builder->draft;
    const bool sides = fr_triggers_touch(draft, "set") && fr_triggers_touch(draft, "side");
    survey->sets_terrain = fr_triggers_touch(draft, "terrain");
    survey->sets_sight = fr_triggers_touch(draft, "sight");
    survey->sets_walkers = sides || fr_triggers_touch(draft, "move");
    survey->duelling_teams = sides || fr_triggers_touch(draft, "directional") ? UINT32_MAX : 0;
    survey->resting_teams = sides || fr_triggers_touch(draft, "rest") ? UINT32_MAX : 0;
}

/* A key's value, unless it comes from a library, whose kinds must suit any encounter. */
static const Value *own_field(const Survey *survey, const Value *record, int key)
{
    const Value *field = fr_field(record, key);
    const bool own =
        field && (fr_is_override(field->node) ||
                  strcmp(field->node->place.file, survey->builder->draft->node->place.file) == 0);
    return own ? field : NULL;
}

static void warn_if(const Survey *survey, const Value *field, bool idle, const char *why)
{
    if (field && idle) {
        fr_warning(survey->builder->reader, field->key->place, "%s does nothing: %s",
                   QUOTED(field->key->text), why);
    }
}

static bool can_react(const FrayUnitDef *def)
{
    bool found = false;
    for (FrayAttackId i = 0; i < def->attack_count; i++) {
        found |= !def->attacks[i].heals && !def->attacks[i].windup;
    }
    return found;
}

static void warn_of_abilities(const Survey *survey, const Value *unit, const FrayUnitDef *def)
{
    static const char unarmed[] = "it takes an attack that neither heals nor winds up";
    warn_if(survey, fr_field(unit, UNIT_OVERWATCH), def->overwatch && !can_react(def), unarmed);
    warn_if(survey, fr_field(unit, UNIT_COUNTER), def->counter && !can_react(def), unarmed);
    warn_if(survey, own_field(survey, unit, UNIT_PREDICTOR),
            (survey->duelling_teams & ~team_bit(survey, def)) == 0,
            "no foe has a 'directional' attack to predict");
    warn_if(survey, own_field(survey, unit, UNIT_CAPTAIN),
            (survey->resting_teams & team_bit(survey, def)) == 0,
            "no ally has a 'rest' to shorten");
    const Value *attacks = fr_field(unit, UNIT_ATTACKS);
    for (size_t i = 0; i < fr_count(attacks); i++) {
        warn_if(survey, fr_field(attacks->items[i], ATTACK_IMPACT),
                def->attacks[i].impact > 0 && def->attacks[i].push + def->attacks[i].pull == 0,
                "the attack has no 'push' or 'pull'");
    }
}

/* A wanderer opens no door. */
static bool is_shut_in(const FrayEncounter *encounter, const FrayUnitDef *def)
{
    for (Direction direction = 0; !fr_is_diagonal(direction); direction++) {
        const FrayTerrainId terrain = fr_terrain_at(encounter, fr_step(def->at, direction));
        if (encounter->terrains[terrain].cost > 0 && terrain != FRAY_CLOSED_DOOR) {
            return false;
        }
    }
    return true;
}

static void warn_of_routine(Survey *survey, const Value *unit, const FrayUnitDef *def)
{
    const FrayEncounter *encounter = &survey->builder->encounter;
    const bool patrols = def->routine.patrol_length > 0;
    const Value *routine = own_field(survey, unit, patrols ? UNIT_PATROL : UNIT_WANDER);
    warn_if(survey, own_field(survey, unit, UNIT_PAUSE), !patrols,
            "it is for a 'patrol', and a wanderer's goes inside 'wander'");
    const Value *notice = own_field(survey, unit, UNIT_NOTICE);
    if (notice && notice->number > def->notice && !survey->sets_sight) {
        fr_warning(survey->builder->reader, notice->node->place,
                   "'notice' is held to the unit's 'sight' of %d", def->notice);
    }
    if (!encounter->explores) {
        warn_if(survey, routine, !survey->told_to_explore, "the encounter has no 'start: explore'");
        survey->told_to_explore |= routine != NULL;
        return;
    }
    routine = survey->sets_walkers ? NULL : routine;
    warn_if(survey, routine, encounter->sides[def->side].control == FRAY_HUMAN,
            "a human side's units go only where they are sent");
    warn_if(survey, routine, def->stats.move == 0, "the unit's 'move' is 0");
    if (def->routine.radius > 0 && !def->reserve && !survey->sets_terrain &&
        is_shut_in(encounter, def)) {
        fr_warning(survey->builder->reader,
                   survey->builder->placements[def - encounter->units].place,
                   "%s has nowhere to wander: it is shut in, and a wanderer opens no door",
                   QUOTED(def->id));
    }
}

void fr_warn_of_idle_keys(Builder *builder)
{
    const FrayEncounter *encounter = &builder->encounter;
    const bool asked_to_explore = fr_field_number(builder->draft, TOP_START) == START_EXPLORE;
    Survey survey = {.builder = builder, .told_to_explore = asked_to_explore};
    warn_if(&survey, fr_field(builder->draft, TOP_START), asked_to_explore && !encounter->explores,
            "human sides that are foes can't share real time, so the battle starts in combat");
    if (builder->shared) {
        return; /* a file's tests share units, and each uses only some of their keys */
    }
    survey_triggers(&survey);
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        survey_unit(&survey, &encounter->units[id]);
    }
    warn_if(&survey, fr_field(builder->draft, TOP_DUEL), survey.duelling_teams == 0,
            "no attack on the map is 'directional'");
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        if (encounter->units[id].hp > 0) {
            warn_of_abilities(&survey, builder->placements[id].unit, &encounter->units[id]);
            warn_of_routine(&survey, builder->placements[id].unit, &encounter->units[id]);
        }
    }
}
