/* Where units may go, and whom they may fight. */
#include "format/prospects.h"
#include "format/reader.h"
#include "grid/grid.h"

#include <stdarg.h>
#include <stdio.h>

bool fr_doubt(Doubt *doubt, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(doubt->why, sizeof doubt->why, format, arguments);
    va_end(arguments);
    return false;
}

bool fr_may_be_foes(Prospects *prospects, FrayUnitId unit, FrayUnitId other)
{
    const uint32_t teams = prospects->units[unit].teams | prospects->units[other].teams;
    return unit != other && (teams & (teams - 1)) != 0;
}

/* A spawn makes way if its tile is taken. */
bool fr_may_leave_its_tile(const Prospects *prospects, FrayUnitId id)
{
    return fr_has_trait(prospects, id, TRAIT_WALKS | TRAIT_SPAWNED) ||
           (prospects->traits & TRAIT_SLIDES) != 0 || prospects->buries;
}

bool fr_may_meet(Prospects *prospects, FrayUnitId unit, FrayUnitId other)
{
    if (!fr_may_be_foes(prospects, unit, other)) {
        return false;
    }
    if (fr_has_trait(prospects, unit, TRAIT_ADRIFT) ||
        fr_has_trait(prospects, other, TRAIT_ADRIFT)) {
        return true;
    }
    const FrayUnitDef *defs = prospects->encounter->units;
    return fr_shares_region(&prospects->regions[JOINED_BY_CORNERS], &defs[unit], defs[other].at) ||
           (prospects->units[unit].range > 1 &&
            fr_shares_region(&prospects->regions[JOINED_BY_SHOTS], &defs[unit], defs[other].at));
}

bool fr_may_attack(Prospects *prospects, FrayUnitId unit, FrayUnitId other)
{
    const FrayUnitDef *defs = prospects->encounter->units;
    const bool in_range =
        fray_distance(defs[unit].at, defs[other].at) <= fray_points(prospects->units[unit].range);
    return fr_has_trait(prospects, unit, TRAIT_HARMS) &&
           (in_range || fr_may_leave_its_tile(prospects, unit) ||
            fr_may_leave_its_tile(prospects, other)) &&
           fr_may_meet(prospects, unit, other);
}

/* One partner mostly serves a whole army, so the search starts from the last. */
bool fr_relates_to_any(Prospects *prospects, FrayUnitId id, Relation *relation)
{
    const int32_t count = prospects->encounter->unit_count;
    for (int32_t i = 0; i < count && fr_prospects_hold(prospects); i++, prospects->steps++) {
        const FrayUnitId other = (FrayUnitId)((prospects->last_partner + i) % count);
        if (fr_has_trait(prospects, other, TRAIT_PRESENT) && relation(prospects, id, other)) {
            prospects->last_partner = other;
            return true;
        }
    }
    return false;
}

static bool may_be_attacked(Prospects *prospects, FrayUnitId victim, FrayUnitId attacker)
{
    return fr_may_attack(prospects, attacker, victim);
}

bool fr_may_be_hurt(Prospects *prospects, FrayUnitId id)
{
    return fr_has_trait(prospects, id, TRAIT_DAMAGED) || (prospects->traits & TRAIT_BLASTS) != 0 ||
           prospects->buries || fr_relates_to_any(prospects, id, may_be_attacked);
}

void fr_keep_with_trait(const Prospects *prospects, Candidates *candidates, uint32_t traits)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < candidates->count; i++) {
        candidates->ids[kept] = candidates->ids[i];
        kept += fr_has_trait(prospects, candidates->ids[i], traits);
    }
    candidates->count = kept;
}

void fr_muster(Prospects *prospects, Selector who, Candidates *candidates)
{
    const int32_t count = who.units ? who.count : prospects->encounter->unit_count;
    prospects->steps += count;
    candidates->count = 0;
    for (int32_t i = 0; i < count; i++) {
        const FrayUnitId id = (FrayUnitId)(who.units ? who.units[i] : i);
        if (who.side == FRAY_NONE || prospects->units[id].sides & 1U << who.side) {
            candidates->ids[candidates->count++] = id;
        }
    }
}

static FrayTile tile_of(const FrayZone *area, int32_t index)
{
    return fr_tile(area->corner.x + index % area->width, area->corner.y + index / area->width);
}

static bool has_footing(Prospects *prospects, const FrayZone *area)
{
    const FrayEncounter *ground = &prospects->ground;
    for (int32_t i = 0; i < area->width * area->height; i++, prospects->steps++) {
        if (ground->terrains[fr_terrain_at(ground, tile_of(area, i))].cost > 0) {
            return true;
        }
    }
    return false;
}

bool fr_may_fall_in(Prospects *prospects, const FrayZone *area)
{
    const FrayEncounter *encounter = prospects->encounter;
    const int32_t size = prospects->traits & TRAIT_SLIDES ? area->width * area->height : 0;
    for (int32_t i = 0; i < size; i++, prospects->steps++) {
        if (prospects->buries ||
            encounter->terrains[fr_terrain_at(encounter, tile_of(area, i))].deadly) {
            return true;
        }
    }
    return false;
}

static bool touches(Prospects *prospects, Regions *regions, FrayUnitId id, const FrayZone *area)
{
    const FrayUnitDef *def = &prospects->encounter->units[id];
    for (int32_t i = 0; i < area->width * area->height; i++, prospects->steps++) {
        if (fr_shares_region(regions, def, tile_of(area, i))) {
            return true;
        }
    }
    return false;
}

void fr_keep_visitors(Prospects *prospects, Candidates *candidates, const FrayZone *area)
{
    /* A slide may pass between two pits that touch at a corner. */
    Regions *regions =
        &prospects->regions[prospects->traits & TRAIT_SLIDES ? JOINED_BY_CORNERS : JOINED_BY_STEPS];
    enum { UNKNOWN, APART, TOUCHING };
    uint8_t known[FRAY_MAX_UNITS + 1] = {UNKNOWN}; /* by region */
    int32_t kept = 0;
    for (int32_t i = 0; i < candidates->count && fr_prospects_hold(prospects); i++) {
        const FrayUnitId id = candidates->ids[i];
        const FrayUnitDef *def = &prospects->encounter->units[id];
        bool visits =
            fr_has_trait(prospects, id, TRAIT_ADRIFT) || fray_zone_contains(area, def->at);
        if (!visits && fr_may_leave_its_tile(prospects, id)) {
            uint8_t *state = &known[fr_region_of(regions, def)];
            if (*state == UNKNOWN) {
                *state = touches(prospects, regions, id, area) ? TOUCHING : APART;
            }
            visits = *state == TOUCHING;
        }
        candidates->ids[kept] = id;
        kept += visits;
    }
    candidates->count = kept;
}

bool fr_keep_present(const Prospects *prospects, Candidates *candidates, Doubt *doubt)
{
    if (candidates->count == 0) {
        return fr_doubt(doubt, "the side has no units");
    }
    const FrayUnitDef *first = &prospects->encounter->units[candidates->ids[0]];
    fr_keep_with_trait(prospects, candidates, TRAIT_PRESENT);
    return candidates->count > 0 ||
           fr_doubt(doubt, "%s %s", QUOTED(first->id),
                    first->reserve ? "never spawns, as no trigger that spawns it can fire"
                                   : "is dead from the start: give it some 'hp'");
}

bool fr_keep_arrivals(Prospects *prospects, Candidates *candidates, const FrayZone *area,
                      Doubt *doubt)
{
    const FrayUnitId first = candidates->ids[0];
    const bool alone = candidates->count == 1;
    bool rooted = true;
    for (int32_t i = 0; i < candidates->count; i++) {
        rooted &= !fr_may_leave_its_tile(prospects, candidates->ids[i]);
    }
    fr_keep_visitors(prospects, candidates, area);
    if (candidates->count > 0) {
        return true;
    }
    Quoted place = area->name ? fr_quote(area->name) : (Quoted){""};
    if (!area->name) {
        snprintf(place.text, sizeof place.text, "[%d, %d]", area->corner.x, area->corner.y);
    }
    const Quoted who =
        alone ? fr_quote(prospects->encounter->units[first].id) : (Quoted){"every unit"};
    if (!has_footing(prospects, area)) {
        return fr_doubt(doubt, "nobody can stand in %s: tiles are [x, y], counted from [0, 0]",
                        place.text);
    }
    return rooted ? fr_doubt(doubt, "%s is outside %s and can't walk: give it a 'move'", who.text,
                             place.text)
                  : fr_doubt(doubt,
                             "terrain seals %s off from %s: open a way on the map or by a trigger",
                             who.text, place.text);
}
