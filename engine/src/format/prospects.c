/* What the file sets up, and what each action adds to that. */
#include "format/prospects.h"

#include "base/numbers.h"

#include <string.h>

enum { MOST_STEPS = 40000000 };

/* The ids of the ground's terrains are these bits. */
enum { WALKABLE = 1, CLEAR = 2 };
static const FrayTerrain ground_terrains[] = {
    {.blocks_sight = true},
    [WALKABLE] = {.cost = 1, .blocks_sight = true},
    [CLEAR] = {.cost = 0},
    [WALKABLE | CLEAR] = {.cost = 1},
};

bool fr_prospects_hold(const Prospects *prospects)
{
    return prospects && !prospects->arena->failed && prospects->steps < MOST_STEPS;
}

static uint32_t trait_if(bool holds, Trait trait)
{
    return holds ? (uint32_t)trait : 0;
}

static void allow_attack(Prospect *unit, const FrayAttack *attack)
{
    if (attack->heals) {
        unit->traits |= TRAIT_HEALS;
        return;
    }
    unit->range = fr_max(unit->range, attack->range);
    unit->traits |= TRAIT_HARMS | trait_if(attack->area > 0, TRAIT_BLASTS) |
                    trait_if(attack->stun > 0 || attack->directional, TRAIT_STUNS) |
                    trait_if(attack->push + attack->pull > 0, TRAIT_SLIDES) |
                    trait_if(attack->windup, TRAIT_WINDS_UP);
}

static void allow_def(const FrayEncounter *encounter, Prospect *unit, const FrayUnitDef *def)
{
    const FraySide *side = &encounter->sides[def->side];
    const FrayAggression *limit = &def->aggression;
    unit->sides |= 1U << def->side;
    unit->teams |= 1U << side->team;
    unit->hp = fr_max(unit->hp, fr_max(def->hp, def->stats.max_hp));
    unit->token_value =
        fr_max(unit->token_value, limit->off ? FRAY_UNLIMITED : limit->limits.max_value);
    unit->traits |=
        trait_if(def->stats.move + def->dodge > 0, TRAIT_WALKS) |
        trait_if(def->overwatch, TRAIT_WATCHES) | trait_if(def->predictor != NULL, TRAIT_PREDICTS) |
        trait_if(def->pace.rest + def->pace.fluctuation > 0, TRAIT_RESTS) |
        (side->control == FRAY_AI && !def->ignores_tokens ? TRAIT_BOUND : TRAIT_UNBOUND);
}

static void allow_change(Prospects *prospects, FrayUnitId id, const Change *change)
{
    FrayUnitDef def = prospects->encounter->units[id];
    Prospect *unit = &prospects->units[id];
    if (change->attack == FRAY_NONE) {
        memcpy((char *)&def + change->offset, change->value, change->size);
        allow_def(prospects->encounter, unit, &def);
        /* The dead may be given hit points. */
        unit->traits |= trait_if(!def.reserve && def.hp > 0, TRAIT_PRESENT);
    } else if (change->attack < def.attack_count) {
        FrayAttack attack = def.attacks[change->attack];
        memcpy((char *)&attack + change->offset, change->value, change->size);
        allow_attack(unit, &attack);
        unit->traits |= TRAIT_REARMED;
    }
}

static void allow_assignment(Prospects *prospects, int32_t index, int32_t value)
{
    Assignment *assignment = FR_ARENA_NEW(prospects->arena, Assignment, 1);
    if (assignment) {
        *assignment = (Assignment){prospects->variables[index].assignments, value};
        prospects->variables[index].assignments = assignment;
    }
}

static void allow_addition(VariableProspect *variable, int64_t number, bool repeats)
{
    const int64_t endless = 2 * (int64_t)MAX_VARIABLE;
    const int64_t total = repeats ? fr_sign((int32_t)number) * endless : number;
    *(total < 0 ? &variable->least_added : &variable->most_added) += total;
}

static FrayTerrainId openness(const FrayTerrain *terrain)
{
    return (FrayTerrainId)((terrain->cost > 0 ? WALKABLE : 0) |
                           (terrain->blocks_sight ? 0 : CLEAR));
}

static void allow_terrain(Prospects *prospects, FrayZone area, int32_t terrain)
{
    const FrayEncounter *encounter = prospects->encounter;
    const FrayTerrainId gained = openness(&encounter->terrains[terrain]);
    bool opened = false;
    for (int32_t y = area.corner.y; y < area.corner.y + area.height; y++) {
        FrayTerrainId *row =
            (FrayTerrainId *)prospects->ground.map + (ptrdiff_t)y * encounter->width;
        for (int32_t x = area.corner.x; x < area.corner.x + area.width; x++) {
            opened |= (gained & ~row[x]) != 0;
            row[x] |= gained;
        }
    }
    prospects->has_door |= terrain == FRAY_CLOSED_DOOR;
    prospects->buries |= !(gained & WALKABLE) || encounter->terrains[terrain].deadly;
    prospects->steps += (int64_t)area.width * area.height;
    for (size_t i = 0; opened && i < FR_COUNT(prospects->regions); i++) {
        prospects->steps += (int64_t)fr_forget_regions(&prospects->regions[i]);
    }
}

/* A spawn that finds no room within a walk of its tile comes up anywhere, through walls. */
static bool may_find_no_room(Prospects *prospects, FrayUnitId id)
{
    const FrayEncounter *encounter = prospects->encounter;
    const FrayUnitDef *def = &encounter->units[id];
    if (!(fr_terrain_at(&prospects->ground, def->at) & WALKABLE)) {
        return true;
    }
    Regions *regions = &prospects->regions[JOINED_BY_STEPS];
    int32_t room = regions->sizes[fr_region_of(regions, def)];
    const int32_t rivals = room < encounter->unit_count ? encounter->unit_count : 0;
    for (int32_t other = 0; other < rivals; other++, prospects->steps++) {
        room -= fr_shares_region(regions, def, encounter->units[other].at);
    }
    return room < 0;
}

static uint32_t traits_given(Prospects *prospects, const Action *action, FrayUnitId id)
{
    switch (action->kind) {
    case ACTION_SPAWN:
        return TRAIT_SPAWNED | TRAIT_PRESENT |
               trait_if(may_find_no_room(prospects, id), TRAIT_ADRIFT);
    case ACTION_CHANGE: return TRAIT_CHANGED;
    case ACTION_DAMAGE: return TRAIT_DAMAGED;
    case ACTION_HEAL: return TRAIT_HEALED;
    case ACTION_REMOVE: return TRAIT_REMOVED;
    default: return 0;
    }
}

/* Who is on a side or in a zone may grow later, so neither narrows whom an action may touch. */
static void allow_for_units(Prospects *prospects, const Action *action)
{
    Selector who = action->who;
    who.side = FRAY_NONE;
    Candidates candidates;
    fr_muster(prospects, who, &candidates);
    prospects->steps += (int64_t)candidates.count * action->change_count;
    for (int32_t i = 0; i < candidates.count; i++) {
        const FrayUnitId id = candidates.ids[i];
        prospects->units[id].traits |= traits_given(prospects, action, id);
        for (int32_t j = 0; j < action->change_count; j++) {
            allow_change(prospects, id, &action->changes[j]);
        }
        prospects->traits |=
            fr_has_trait(prospects, id, TRAIT_PRESENT) ? prospects->units[id].traits : 0;
    }
}

static void allow_action(Prospects *prospects, const Action *action, bool repeats)
{
    const FraySide *sides = prospects->encounter->sides;
    prospects->action_kinds |= 1U << action->kind;
    switch (action->kind) {
    case ACTION_SET: allow_assignment(prospects, action->index, action->number); break;
    case ACTION_ADD:
        allow_addition(&prospects->variables[action->index], action->number, repeats);
        break;
    case ACTION_TERRAIN: allow_terrain(prospects, action->area, action->index); break;
    case ACTION_WIN: prospects->told_to_win |= 1U << sides[action->index].team; break;
    case ACTION_LOSE: prospects->told_to_lose |= 1U << sides[action->index].team; break;
    case ACTION_SAY:
    case ACTION_ALERT:
    case ACTION_SIZE_POOL: break;
    default: allow_for_units(prospects, action);
    }
}

bool fr_trigger_may_fire(Prospects *prospects, int32_t index, Doubt *doubt)
{
    const Trigger *trigger = &prospects->encounter->script->triggers[index];
    *doubt = (Doubt){.key = "when"};
    bool may = fr_pattern_may_match(prospects, trigger->when, doubt);
    for (int32_t i = 0; may && i < trigger->proviso_count; i++) {
        *doubt = (Doubt){.key = "if"};
        may = fr_proviso_may_hold(prospects, &trigger->provisos[i], doubt);
    }
    return may && fr_time_may_come(prospects, index, doubt);
}

static void follow_triggers(Prospects *prospects)
{
    enum { STEPS_EACH = 200 };
    const FrayEncounter *encounter = prospects->encounter;
    for (bool grown = true; grown;) {
        grown = false;
        for (int32_t i = 0; i < encounter->trigger_count && fr_prospects_hold(prospects); i++) {
            const Trigger *trigger = &encounter->script->triggers[i];
            Doubt doubt;
            prospects->steps += prospects->fires[i] ? 1 : STEPS_EACH;
            if (prospects->fires[i] || !fr_trigger_may_fire(prospects, i, &doubt)) {
                continue;
            }
            prospects->fires[i] = grown = true;
            for (int32_t j = 0; j < trigger->action_count && fr_prospects_hold(prospects); j++) {
                allow_action(prospects, &trigger->actions[j], trigger->repeats);
            }
        }
    }
}

static void lay_ground(Prospects *prospects)
{
    const FrayEncounter *encounter = prospects->encounter;
    const size_t area = (size_t)encounter->width * (size_t)encounter->height;
    FrayTerrainId *map = FR_ARENA_NEW(prospects->arena, FrayTerrainId, area);
    for (size_t i = 0; map && i < area; i++) {
        map[i] = openness(&encounter->terrains[encounter->map[i]]);
        prospects->has_door |= encounter->map[i] == FRAY_CLOSED_DOOR;
    }
    prospects->ground = (FrayEncounter){.width = encounter->width,
                                        .height = encounter->height,
                                        .unit_count = encounter->unit_count,
                                        .map = map,
                                        .terrains = ground_terrains};
    for (Joining joining = 0; joining <= JOINED_BY_SHOTS; joining++) {
        prospects->regions[joining] = fr_regions(prospects->arena, &prospects->ground, joining);
    }
}

static void allow_start(Prospects *prospects, FrayUnitId id)
{
    const FrayUnitDef *def = &prospects->encounter->units[id];
    Prospect *unit = &prospects->units[id];
    allow_def(prospects->encounter, unit, def);
    for (FrayAttackId i = 0; i < def->attack_count; i++) {
        if (!def->attacks[i].locked) {
            allow_attack(unit, &def->attacks[i]);
        }
    }
    if (def->hp > 0 && !def->reserve) {
        unit->traits |= TRAIT_PRESENT;
        prospects->traits |= unit->traits;
    }
}

Prospects *fr_prospects(Arena *arena, const FrayEncounter *encounter)
{
    Prospects *prospects = FR_ARENA_NEW(arena, Prospects, 1);
    if (!prospects) {
        return NULL;
    }
    *prospects = (Prospects){
        .encounter = encounter,
        .arena = arena,
        .units = FR_ARENA_NEW(arena, Prospect, (size_t)encounter->unit_count),
        .variables = FR_ARENA_NEW(arena, VariableProspect, (size_t)encounter->variable_count),
        .fires = FR_ARENA_NEW(arena, bool, (size_t)encounter->trigger_count),
    };
    lay_ground(prospects);
    for (FrayUnitId id = 0; !arena->failed && id < encounter->unit_count; id++) {
        allow_start(prospects, id);
    }
    for (int32_t i = 0; !arena->failed && i < encounter->variable_count; i++) {
        allow_assignment(prospects, i, encounter->script->variables[i]);
    }
    follow_triggers(prospects);
    return prospects;
}
