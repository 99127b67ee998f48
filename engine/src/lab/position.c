#include "lab/position.h"

#include "lab/rows.h"
#include "model/view.h"

#include <string.h>

/* Letters on the map say ids, floor and unit order as well as tiles: all of it must be true. */
static bool can_be_drawn(const FrayView *view)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    int32_t previous = -1;
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(view, id);
        if (!fr_is_in_position(view, id)) {
            continue;
        }
        const int32_t reading_order = unit.at.y * encounter->width + unit.at.x;
        if (strcmp(unit.def->id, unit.def->letter) != 0 || unit.hp == 0 ||
            fray_view_terrain(view, unit.at) != FRAY_FLOOR || reading_order <= previous) {
            return false;
        }
        previous = reading_order;
    }
    return true;
}

static void write_map(const FrayView *view, bool drawn, FrayText *out)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    const Turn unturned = {FRAY_AS_DRAWN, encounter->width, encounter->height};
    if (!drawn) {
        fray_text_append(out,
                         "# The units are placed with `at`, which keeps their ids and order:\n");
        fr_write_rows(view, unturned, (RowStyle){"#   ", true}, out);
    }
    const bool starts_with_void = fray_view_terrain(view, (FrayTile){0, 0}) == FRAY_VOID;
    fray_text_append(out, starts_with_void ? "map: |2\n" : "map: |\n");
    fr_write_rows(view, unturned, (RowStyle){"  ", drawn}, out);
}

static bool is_built_in(const FrayTerrain *terrain, int id)
{
    const FrayTerrain *usual = id < FRAY_BUILT_IN_TERRAINS ? &fray_built_in_terrains[id] : NULL;
    return usual && terrain->cost == usual->cost && terrain->cover == usual->cover &&
           terrain->blocks_sight == usual->blocks_sight && terrain->deadly == usual->deadly;
}

static void write_terrain(Reader *memory, const FrayEncounter *encounter, FrayText *out)
{
    const Shape *shape = fr_shape_key(&fr_encounter_shape, TOP_TERRAIN)->shape.item;
    const char *heading = "terrain:\n";
    for (int id = 0; id < encounter->terrain_count; id++) {
        const FrayTerrain *terrain = &encounter->terrains[id];
        if (is_built_in(terrain, id)) {
            continue;
        }
        const Keys keys = {{
            [TERRAIN_NAME] = fr_spell_name(memory, terrain->name),
            [TERRAIN_COST] = fr_spell_number(memory, terrain->cost),
            [TERRAIN_COVER] = fr_spell_number(memory, terrain->cover),
            [TERRAIN_BLOCKS_SIGHT] = fr_spell_switch(terrain->blocks_sight),
            [TERRAIN_DEADLY] = fr_spell_switch(terrain->deadly),
        }};
        fray_text_printf(out, "%s  %s: %s\n", heading,
                         fr_spell_name(memory, (char[]){terrain->mark, '\0'}),
                         fr_spell_record(memory, shape, &keys, NULL));
        heading = "";
    }
}

bool fr_is_reshaped(const FrayView *view)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    return encounter->trigger_count > 0 && view->plot->editions->terrain != 0;
}

static void write_sides(const FrayEncounter *encounter, FraySideId first, FrayText *out)
{
    fray_text_append(out, "sides:\n");
    for (int i = 0; i < encounter->side_count; i++) {
        const int id = (first + i) % encounter->side_count;
        const FraySide *side = &encounter->sides[id];
        fray_text_append(out, "  ");
        fr_write_yaml_name(side->name, out);
        fray_text_printf(out, ": {control: %s", side->control == FRAY_AI ? "ai" : "human");
        if (side->team != id) {
            fray_text_append(out, ", team: ");
            fr_write_yaml_name(encounter->sides[side->team].name, out);
        }
        fray_text_append(out, "}\n");
    }
}

static void write_zones(const FrayEncounter *encounter, FrayText *out)
{
    for (FrayZoneId id = 0; id < encounter->zone_count; id++) {
        const FrayZone *zone = &encounter->zones[id];
        fray_text_append(out, id == 0 ? "zones:\n  " : "  ");
        fr_write_yaml_name(zone->name, out);
        fray_text_printf(out, ": [%d, %d, %d, %d]\n", zone->corner.x, zone->corner.y, zone->width,
                         zone->height);
    }
}

/* NULL if there are none. */
static const char *spell_pools(Reader *memory, const FrayEncounter *encounter)
{
    FrayText text = {0};
    for (FrayPoolId id = 0; id < encounter->pool_count; id++) {
        const FrayPool *pool = &encounter->pools[id];
        fray_text_printf(&text, "%s%s: %d%s", id == 0 ? "{" : ", ",
                         fr_spell_name(memory, pool->name), pool->size,
                         id + 1 == encounter->pool_count ? "}" : "");
    }
    return encounter->pool_count > 0 ? fr_take_text(memory, &text) : NULL;
}

static const char *spell_duel(Reader *memory, const FrayDuelRules *duel)
{
    const Shape *shape = &fr_shape_key(&fr_encounter_shape, TOP_DUEL)->shape;
    const Keys defaults = fr_default_keys(memory, shape);
    const Keys keys = {{
        [DUEL_HIGH_DAMAGE] = fr_spell_number(memory, duel->high_damage),
        [DUEL_HIGH_ACCURACY] = fr_spell_number(memory, duel->high_accuracy),
        [DUEL_LOW_DAMAGE] = fr_spell_number(memory, duel->low_damage),
        [DUEL_LOW_ACCURACY] = fr_spell_number(memory, duel->low_accuracy),
        [DUEL_THRUST_PIERCE] = fr_spell_number(memory, duel->thrust_pierce),
        [DUEL_STRONG_COST] = fr_spell_number(memory, duel->strong_cost),
        [DUEL_STRONG_DAMAGE] = fr_spell_number(memory, duel->strong_damage),
        [DUEL_STRONG_PARRIED] = fr_spell_number(memory, duel->strong_parried),
        [DUEL_FEINT_DAMAGE] = fr_spell_number(memory, duel->feint_damage),
        [DUEL_FEINT_STUN] = fr_spell_number(memory, duel->feint_stun),
    }};
    return fr_spell_record(memory, shape, &keys, &defaults);
}

/* `aggression` is always written, as the rule that the decision was made under. */
static void write_rules(const Position *position, FrayText *out)
{
    Reader *memory = position->memory;
    const FrayEncounter *encounter = fray_view_encounter(position->view);
    const char *aggression =
        fr_spell_aggression(memory, encounter->aggression, (FrayAggression){.off = true},
                            spell_pools(memory, encounter));
    fray_text_printf(out, "aggression: %s\n", aggression ? aggression : "off");
    const char *duel = spell_duel(memory, &encounter->duel);
    if (strcmp(duel, "{}") != 0) {
        fray_text_printf(out, "duel: %s\n", duel);
    }
    fray_text_append(out, encounter->outlasts_foes ? "victory: objectives\n" : "");
    fray_text_append(out, encounter->fog ? "fog: true\n" : "");
    fray_text_append(out, fray_view_status(position->view).exploring ? "start: explore\n" : "");
    if (fray_view_status(position->view).exploring &&
        encounter->calm_rounds != fr_shape_key(&fr_encounter_shape, TOP_CALM_ROUNDS)->fallback) {
        fray_text_printf(out, "calm_rounds: %d\n", encounter->calm_rounds);
    }
}

static void write_omissions(const FrayView *view, FrayText *out)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    bool predicts = false;
    bool unaware = false;
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const bool counts = fr_is_in_position(view, id) && fray_view_unit(view, id).hp > 0;
        predicts |= counts && encounter->units[id].predictor;
        unaware |= counts && fray_view_unit(view, id).unaware;
    }
    if (encounter->trigger_count + encounter->objective_count > 0) {
        fray_text_printf(out,
                         "# Left out: triggers, objectives and units that are yet to come.%s\n",
                         fr_is_reshaped(view) ? " Patrols too, as the map has changed." : "");
    }
    if (encounter->fog) {
        fray_text_append(out, "# Left out: any unit that was out of sight, and what each side had "
                              "explored or last seen.\n");
    }
    if (fray_view_status(view).exploring) {
        fray_text_append(out, "# Left out: walks and pauses under way. Each sentry starts its "
                              "routine again from where it stands.\n");
    } else if (encounter->explores) {
        fray_text_printf(out, "# Left out: the exploring before and after this fight.%s\n",
                         unaware ? " Sentries that were not alerted now are." : "");
    }
    if (predicts) {
        fray_text_append(
            out, "# Left out: what each predictor had learned, and how confident it had become.\n");
    }
}

void fr_write_position(const Position *position, FrayText *out)
{
    const FrayView *view = position->view;
    const bool drawn = can_be_drawn(view);
    write_omissions(view, out);
    write_terrain(position->memory, fray_view_encounter(view), out);
    write_map(view, drawn, out);
    write_sides(fray_view_encounter(view), fray_view_unit(view, position->actor).side, out);
    write_rules(position, out);
    write_zones(fray_view_encounter(view), out);
    fr_write_position_units(position, drawn, out);
}
