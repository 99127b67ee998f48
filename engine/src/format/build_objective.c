/* Each side's objectives. */
#include "format/scripter.h"

static void add_objective(Scripter *scripter, FrayObjective objective, FrayPlace place)
{
    Builder *builder = scripter->builder;
    const size_t count = (size_t)builder->encounter.objective_count;
    if (count == MAX_OBJECTIVES) {
        fr_error(scripter->reader, fr_field(builder->draft, TOP_OBJECTIVES)->key->place,
                 "more than the limit of %d objectives", MAX_OBJECTIVES);
        return;
    }
    FrayObjective *objectives =
        fr_grow(&builder->arena, scripter->objectives, count, sizeof objective);
    FrayPlace *places =
        fr_grow(&scripter->reader->arena, builder->objective_places, count, sizeof place);
    if (objectives && places) {
        objectives[count] = objective;
        places[count] = place;
        builder->encounter.objectives = scripter->objectives = objectives;
        builder->objective_places = places;
        builder->encounter.objective_count++;
    }
}

/* One for each unit of the name. A side's are those that start on the map. Of a spawn that repeats,
 * only the first wave is sure to come. */
static void add_for_name(Scripter *scripter, FrayObjective objective, const Node *name)
{
    const Builder *builder = scripter->builder;
    const FraySideId side = fray_find_side(&builder->encounter, name->text);
    const bool by_side = side != FRAY_NONE && !fr_find_troupe(&scripter->cast, name->text);
    const Troupe *troupe = by_side ? &scripter->cast.everyone
                                   : fr_read_troupe(scripter->reader, &scripter->cast, name, NULL);
    const size_t errors = scripter->reader->errors;
    const int16_t before = builder->encounter.objective_count;
    for (int32_t i = 0; troupe && i < troupe->count && scripter->reader->errors == errors; i++) {
        const FrayUnitDef *unit = &builder->units[troupe->units[i]];
        objective.unit = troupe->units[i];
        if (by_side ? unit->side == side && !unit->reserve
                    : troupe->count == 1 || !builder->placements[objective.unit].spare) {
            add_objective(scripter, objective, name->place);
        }
    }
    if (by_side && builder->encounter.objective_count == before) {
        fr_error(scripter->reader, name->place, "side %s has no unit on the map: name its units",
                 QUOTED(name->text));
    }
}

static void add_for_each(Scripter *scripter, FrayObjective objective, const Value *names)
{
    if (names->count == 0) {
        fr_error(scripter->reader, names->key->place, "%s needs a unit", QUOTED(names->key->text));
    }
    for (size_t i = 0; i < names->count; i++) {
        if (!names->items[i]->bad) {
            add_for_name(scripter, objective, names->items[i]->node);
        }
    }
}

/* The first key of `reach`, `hold` or `survive`, which it must have. */
static const Value *first_key(Scripter *scripter, const Value *aim)
{
    if (fr_lacks(aim, 0)) {
        fr_error(scripter->reader, aim->key->place, "%s needs its '%s'", QUOTED(aim->key->text),
                 aim->shape->keys[0].name);
    }
    return fr_field(aim, 0);
}

static void build_aim(Scripter *scripter, FrayObjective objective, const Value *aim)
{
    if (objective.aim == FRAY_DEFEAT || objective.aim == FRAY_PROTECT) {
        add_for_each(scripter, objective, aim);
        return;
    }
    const Value *first = first_key(scripter, aim);
    if (!first) {
        return;
    }
    if (objective.aim == FRAY_SURVIVE) {
        objective.rounds = first->number;
    } else if (!fr_read_zone_id(&scripter->patterns, first->node, &objective.zone)) {
        return;
    }
    if (objective.aim == FRAY_HOLD) {
        objective.rounds = fr_field_number(aim, HOLD_ROUNDS);
    }
    if (objective.aim == FRAY_REACH && fr_field(aim, REACH_UNIT)) {
        add_for_each(scripter, objective, fr_field(aim, REACH_UNIT));
    } else {
        add_objective(scripter, objective, first->node->place);
    }
}

static void build_entry(Scripter *scripter, FraySideId side, const Value *entry)
{
    const char *text = fr_keep_prose(scripter->builder, fr_field_text(entry, OBJECTIVE_TEXT, ""));
    bool aimless = true;
    for (FrayAim aim = FRAY_DEFEAT; aim <= FRAY_PROTECT; aim++) {
        const FrayObjective objective = {
            text && text[0] != '\0' ? text : NULL, aim, 0, side, FRAY_NONE, FRAY_NONE};
        aimless &= fr_lacks(entry, (int)aim);
        if (fr_field(entry, (int)aim)) {
            build_aim(scripter, objective, fr_field(entry, (int)aim));
        }
    }
    if (aimless) {
        fr_error(scripter->reader, entry->node->place,
                 "an objective needs one of defeat, reach, survive, hold or protect");
    }
}

void fr_build_objectives(Scripter *scripter)
{
    const Value *table = fr_field(scripter->builder->draft, TOP_OBJECTIVES);
    for (size_t i = 0; i < fr_count(table); i++) {
        const Value *list = table->items[i];
        FraySideId side = FRAY_NONE;
        if (fr_count(list) == 0 || !fr_read_side(&scripter->patterns, list->key, &side)) {
            continue;
        }
        for (size_t j = 0; j < list->count; j++) {
            build_entry(scripter, side, list->items[j]);
        }
    }
}
