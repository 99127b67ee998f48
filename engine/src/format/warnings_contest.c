/* Encounters in which some side or unit can take no part. */
#include "format/warnings_prospects.h"
#include "fray/battle.h"

#include <string.h>

/* A bit for each team with a living unit on the map. */
static uint32_t starting_teams(const FrayEncounter *encounter)
{
    uint32_t teams = 0;
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnitDef *unit = &encounter->units[id];
        teams |= unit->hp > 0 && !unit->reserve ? 1U << encounter->sides[unit->side].team : 0;
    }
    return teams;
}

/* Objectives and the first triggers have a say in that, so the rules are asked. */
static bool ends_at_once(Builder *builder)
{
    FrayBattle *battle = fray_battle_new(&builder->encounter, 1);
    builder->reader->arena.failed |= !battle;
    const bool over = battle && fray_view_status(fray_battle_view(battle, FRAY_SPECTATOR)).over;
    fray_battle_free(battle);
    return over;
}

static bool warn_of_walkover(Builder *builder)
{
    const FrayEncounter *encounter = &builder->encounter;
    const uint32_t teams = starting_teams(encounter);
    if ((teams & (teams - 1)) != 0 || !ends_at_once(builder)) {
        return false;
    }
    const Value *units = fr_field(builder->draft, TOP_UNITS);
    const bool waits =
        encounter->units[encounter->unit_count - 1].reserve || encounter->objective_count > 0;
    fr_warning(builder->reader, (units ? units : fr_field(builder->draft, TOP_MAP))->key->place,
               "%s, so the battle ends at once%s",
               teams == 0 ? "no unit is alive" : "only one team has living units",
               waits && teams != 0 && !encounter->outlasts_foes
                   ? ": to wait for spawns or objectives, add 'victory: objectives'"
                   : "");
    return true;
}

/* One that stands still, or has somewhere else to be, isn't meant to seek a foe. */
static void mark_errands(Prospects *prospects)
{
    const FrayEncounter *encounter = prospects->encounter;
    uint32_t busy_sides = 0;
    for (int32_t i = 0; i < encounter->objective_count; i++) {
        const FrayObjective *objective = &encounter->objectives[i];
        if (objective->unit != FRAY_NONE) {
            prospects->units[objective->unit].traits |= TRAIT_HAS_ERRAND;
        } else if (objective->zone != FRAY_NONE) {
            busy_sides |= 1U << objective->side;
        }
    }
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnitDef *def = &encounter->units[id];
        if (def->stats.move == 0 || def->goal != FRAY_NONE || (busy_sides >> def->side & 1)) {
            prospects->units[id].traits |= TRAIT_HAS_ERRAND;
        }
    }
}

static bool is_sealed_in(Prospects *prospects, FrayUnitId id)
{
    return fr_has_trait(prospects, id, TRAIT_PRESENT) &&
           !fr_has_trait(prospects, id, TRAIT_HAS_ERRAND) &&
           !fr_relates_to_any(prospects, id, fr_may_meet) &&
           fr_relates_to_any(prospects, id, fr_may_be_foes);
}

static bool anyone_meets(Prospects *prospects)
{
    for (FrayUnitId id = 0; id < prospects->encounter->unit_count; id++) {
        if (fr_has_trait(prospects, id, TRAIT_PRESENT) &&
            fr_relates_to_any(prospects, id, fr_may_meet)) {
            return true;
        }
    }
    return false;
}

/* One for each pocket of the map; or just one, if a wall parts all the foes. */
static void warn_of_sealed_units(Builder *builder, Prospects *prospects)
{
    const bool spaced = strstr(fr_field(builder->draft, TOP_MAP)->drawing.rows, ". .") != NULL;
    bool told[FRAY_MAX_UNITS + 1] = {false}; /* by region */
    mark_errands(prospects);
    for (FrayUnitId id = 0; id < builder->encounter.unit_count; id++) {
        const FrayUnitDef *def = &builder->encounter.units[id];
        if (!is_sealed_in(prospects, id) || !fr_prospects_hold(prospects)) {
            continue;
        }
        bool *pocket = &told[fr_region_of(&prospects->regions[JOINED_BY_CORNERS], def)];
        if (!*pocket) {
            fr_warning(builder->reader, builder->placements[id].place,
                       "%s can neither walk to a foe nor shoot one: %s", QUOTED(def->id),
                       spaced
                           ? "a space on the map is void, so put none between tiles"
                           : "it is sealed in. Open a way, or give it 'move: 0' if it should stay");
        }
        *pocket = true;
        if (!anyone_meets(prospects)) {
            return;
        }
    }
}

static void warn_of_goals(Builder *builder, Prospects *prospects)
{
    for (FrayUnitId id = 0; id < builder->encounter.unit_count; id++) {
        const FrayZoneId goal = builder->encounter.units[id].goal;
        if (goal == FRAY_NONE || !fr_has_trait(prospects, id, TRAIT_PRESENT)) {
            continue;
        }
        Candidates alone = {{id}, 1};
        Doubt doubt;
        if (!fr_keep_arrivals(prospects, &alone, &builder->encounter.zones[goal], &doubt) &&
            fr_prospects_hold(prospects)) {
            fr_warning(builder->reader,
                       fr_field(builder->placements[id].unit, UNIT_GOAL)->node->place,
                       "this goal can never be reached: %s", doubt.why);
        }
    }
}

static void warn_of_empty_sides(Builder *builder, const Prospects *prospects)
{
    const FrayEncounter *encounter = &builder->encounter;
    uint32_t manned = 0;
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        manned |= prospects->units[id].sides;
    }
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        if (!(manned >> side & 1)) {
            fr_warning(builder->reader,
                       fr_field(builder->draft, TOP_SIDES)->items[side]->key->place,
                       "side %s has no units", QUOTED(encounter->sides[side].name));
        }
    }
}

void fr_warn_of_prospects(Builder *builder)
{
    if (warn_of_walkover(builder)) {
        return; /* all the rest would follow from it */
    }
    Arena arena = {0};
    Prospects *prospects = fr_prospects(&arena, &builder->encounter);
    if (fr_prospects_hold(prospects)) {
        warn_of_empty_sides(builder, prospects);
        fr_warn_of_dear_attacks(builder, prospects);
        fr_warn_of_triggers(builder, prospects);
        fr_warn_of_objectives(builder, prospects);
        warn_of_goals(builder, prospects);
        warn_of_sealed_units(builder, prospects);
    }
    builder->reader->arena.failed |= arena.failed;
    fr_arena_free(&arena);
}
