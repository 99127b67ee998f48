/* Which units an action or a condition is about. */
#include "format/scripter.h"

#include <strings.h>

static const char *const roles[] = {[ROLE_UNIT] = "$unit", [ROLE_TARGET] = "$target"};

static bool check_role(Scripter *scripter, const Node *name, Role role)
{
    if (!scripter->when) {
        return true;
    }
    const char *wanted = roles[role] + 1;
    for (const EventField *field = fr_event_fields(scripter->when->kind); field->name; field++) {
        if (strcmp(field->name, wanted) == 0) {
            return true;
        }
    }
    fr_error(scripter->reader, name->place, "%s stands for nobody here, as '%s' has no '%s'",
             QUOTED(name->text), fray_event_name(scripter->when->kind), wanted);
    return false;
}

static void select_troupe(const Troupe *troupe, Selector *who)
{
    if (troupe) {
        who->units = troupe->units;
        who->count = troupe->count;
    }
}

bool fr_select_named(Scripter *scripter, const Node *name, Selector *who)
{
    const FrayEncounter *encounter = &scripter->builder->encounter;
    *who = ANYONE;
    Known known = {.suggestion.word = name->text};
    if (!fr_find_troupe(&scripter->cast, name->text)) {
        for (Role role = ROLE_UNIT; role <= ROLE_TARGET; role++) {
            if (strcasecmp(name->text, roles[role]) == 0) {
                who->role = role;
                return check_role(scripter, name, role);
            }
            fr_know(&known, roles[role]);
        }
        who->side = fray_find_side(encounter, name->text);
        if (who->side != FRAY_NONE || strcasecmp(name->text, "all") == 0) {
            return true;
        }
        for (FraySideId side = 0; side < encounter->side_count; side++) {
            fr_know(&known, encounter->sides[side].name);
        }
    }
    const Troupe *troupe = fr_read_troupe(scripter->reader, &scripter->cast, name, &known);
    select_troupe(troupe, who);
    return troupe != NULL;
}

size_t fr_count_names(const Value *selection)
{
    return fr_count(fr_field(selection, WHO_UNIT)) + fr_count(fr_field(selection, WHO_KIND));
}

static bool select_listed(Scripter *scripter, const Value *selection, size_t index, Selector *who)
{
    const Value *units = fr_field(selection, WHO_UNIT);
    if (index < fr_count(units)) {
        return !units->items[index]->bad &&
               fr_select_named(scripter, units->items[index]->node, who);
    }
    const Value *kind = fr_field(selection, WHO_KIND)->items[index - fr_count(units)];
    const Troupe *troupe =
        kind->bad ? NULL : fr_read_kind(scripter->reader, &scripter->cast, kind->node);
    select_troupe(troupe, who);
    return troupe != NULL;
}

bool fr_select_one(Scripter *scripter, const Value *selection, size_t index, Selector *who)
{
    *who = ANYONE;
    bool fine = fr_count_names(selection) == 0 || select_listed(scripter, selection, index, who);
    const Value *side = fr_field(selection, WHO_SIDE);
    const Value *zone = fr_field(selection, WHO_ZONE);
    if (side) {
        fine &= fr_read_side(&scripter->patterns, side->node, &who->side);
    }
    if (zone) {
        fine &= fr_read_zone_id(&scripter->patterns, zone->node, &who->zone);
    }
    return fine;
}

/* The flagged units, for the encounter to own. */
static void select_flagged(Builder *builder, const bool *flags, Selector *who)
{
    size_t count = 0;
    for (FrayUnitId id = 0; id < builder->encounter.unit_count; id++) {
        count += flags[id];
    }
    FrayUnitId *units = FR_ARENA_NEW(&builder->arena, FrayUnitId, count);
    who->units = units;
    who->count = 0;
    for (FrayUnitId id = 0; units && id < builder->encounter.unit_count; id++) {
        if (flags[id]) {
            units[who->count++] = id;
        }
    }
}

bool fr_select_all(Scripter *scripter, const Value *selection, Selector *who)
{
    const size_t count = fr_count_names(selection);
    if (count <= 1) {
        return fr_select_one(scripter, selection, 0, who);
    }
    bool flags[FRAY_MAX_UNITS] = {0};
    bool fine = true;
    for (size_t i = 0; i < count; i++) {
        if (!fr_select_one(scripter, selection, i, who)) {
            fine = false;
        } else if (!who->units) {
            fr_error(scripter->reader, selection->node->place,
                     "a side, '$unit' or '$target' is counted by itself, not in a list");
            return false;
        }
        for (int32_t j = 0; j < who->count; j++) {
            flags[who->units[j]] = true;
        }
    }
    select_flagged(scripter->builder, flags, who);
    return fine;
}

bool fr_selects_nobody(const Value *selection)
{
    return !selection->faulty && fr_count_names(selection) == 0 && !fr_field(selection, WHO_SIDE) &&
           !fr_field(selection, WHO_ZONE);
}
