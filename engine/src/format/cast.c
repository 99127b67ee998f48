#include "format/cast.h"

#include "format/lost_names.h"

#include <string.h>

static void join(Builder *builder, Troupe *troupe, FrayUnitId unit)
{
    FrayUnitId *units = fr_grow(&builder->arena, troupe->units, (size_t)troupe->count, sizeof unit);
    if (units) {
        troupe->units = units;
        units[troupe->count++] = unit;
    }
}

static void enrol(Builder *builder, Cast *cast, NameIndex *index, const char *name, FrayUnitId unit)
{
    Arena *arena = &builder->reader->arena;
    int32_t position = cast->troupes ? fr_index_find(index, name) : FRAY_NONE;
    if (position == FRAY_NONE) {
        Troupe *troupes = fr_grow(arena, cast->troupes, cast->troupe_count, sizeof *troupes);
        if (!troupes) {
            return;
        }
        position = (int32_t)cast->troupe_count++;
        cast->troupes = troupes;
        troupes[position] = (Troupe){.name = name};
        fr_index_set(index, arena, name, position);
    }
    join(builder, &cast->troupes[position], unit);
}

Cast fr_gather_cast(Builder *builder)
{
    const FrayEncounter *encounter = &builder->encounter;
    Cast cast = {.incomplete = fr_in_doubt(builder->draft, TOP_UNITS)};
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const Placement *placement = &builder->placements[id];
        join(builder, &cast.everyone, id);
        enrol(builder, &cast, &cast.by_name, placement->id, id);
        if (placement->family && strcmp(placement->family, placement->id) != 0) {
            enrol(builder, &cast, &cast.by_name, placement->family, id);
        }
    }
    const int32_t first_group = (int32_t)cast.troupe_count;
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnitDef *unit = &encounter->units[id];
        const int32_t known = unit->group ? fr_index_find(&cast.by_name, unit->group) : 0;
        if (unit->group && (known == FRAY_NONE || known >= first_group)) {
            enrol(builder, &cast, &cast.by_name, unit->group, id);
        }
        if (unit->kind) {
            enrol(builder, &cast, &cast.by_kind, unit->kind, id);
        }
    }
    return cast;
}

static const Troupe *find(const Cast *cast, const NameIndex *index, const char *name)
{
    const int32_t position = fr_index_find(index, name);
    return position == FRAY_NONE ? NULL : &cast->troupes[position];
}

const Troupe *fr_find_troupe(const Cast *cast, const char *name)
{
    return find(cast, &cast->by_name, name);
}

static void know_all(Reader *reader, const Cast *cast, const NameIndex *index, Known *known)
{
    for (size_t i = 0; cast->troupes && i < cast->troupe_count && fr_wants_more(reader, known);
         i++) {
        if (fr_index_find(index, cast->troupes[i].name) == (int32_t)i) {
            fr_know(known, cast->troupes[i].name);
        }
    }
}

const Troupe *fr_read_troupe(Reader *reader, const Cast *cast, const Node *name,
                             const Known *others)
{
    const Troupe *troupe = fr_find_troupe(cast, name->text);
    if (troupe || cast->incomplete || fr_may_be_lost(&cast->lost_names, name->text)) {
        return troupe;
    }
    const Troupe *kind = find(cast, &cast->by_kind, name->text);
    if (kind) {
        fr_error(reader, name->place, "%s is a kind, not a unit: name units by id or by letter",
                 QUOTED(name->text));
        return NULL;
    }
    Known known = others ? *others : (Known){.suggestion.word = name->text};
    know_all(reader, cast, &cast->by_name, &known);
    fr_report_unknown(reader, name->place, "unit", &known);
    return NULL;
}

const Troupe *fr_read_kind(Reader *reader, const Cast *cast, const Node *kind)
{
    const Troupe *troupe = find(cast, &cast->by_kind, kind->text);
    if (!troupe && !cast->incomplete && !fr_may_be_lost(&cast->lost_names, kind->text)) {
        Known known = {.suggestion.word = kind->text};
        know_all(reader, cast, &cast->by_kind, &known);
        fr_report_unknown(reader, kind->place, "kind of unit in play", &known);
    }
    return troupe;
}
