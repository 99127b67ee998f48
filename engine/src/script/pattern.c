#include "script/pattern.h"

#include <string.h>

bool fr_wants_number(const Wanted *wanted, int64_t number)
{
    for (size_t i = 0; i < wanted->count; i++) {
        if (fr_in_range(wanted->alternatives[i].range, number)) {
            return true;
        }
    }
    return false;
}

int64_t fr_most_wanted(const Wanted *wanted)
{
    int64_t most = 0;
    for (size_t i = 0; i < wanted->count; i++) {
        const int64_t own = wanted->alternatives[i].range.most;
        most = own > most ? own : most;
    }
    return most;
}

bool fr_wants_tile(const Wanted *wanted, FrayTile tile)
{
    for (size_t i = 0; i < wanted->count; i++) {
        if (fray_zone_contains(&wanted->alternatives[i].area, tile)) {
            return true;
        }
    }
    return false;
}

static bool wants_text(const Wanted *wanted, const char *text)
{
    for (size_t i = 0; i < wanted->count; i++) {
        if (strcmp(wanted->alternatives[i].text, text) == 0) {
            return true;
        }
    }
    return false;
}

static bool wants_path(const Wanted *wanted, const FrayTile *tiles, size_t length)
{
    for (size_t i = 0; i < wanted->count; i++) {
        const Alternative *way = &wanted->alternatives[i];
        bool follows = way->path.length == length;
        for (size_t step = 0; follows && step < length; step++) {
            follows = fray_zone_contains(&way->path.areas[step], tiles[step]);
        }
        if (follows) {
            return true;
        }
    }
    return false;
}

bool fr_constraint_holds(const Constraint *constraint, const FrayEncounter *encounter,
                         const FrayEvent *event)
{
    const Wanted *wanted = &constraint->wanted;
    switch (wanted->type) {
    case FIELD_TILE: return fr_wants_tile(wanted, fr_event_tile(event, constraint->field));
    case FIELD_PATH: return wants_path(wanted, event->path, (size_t)event->path_length);
    case FIELD_TEXT: return wants_text(wanted, event->text);
    case FIELD_ATTACK:
        return wants_text(wanted, encounter->units[event->unit].attacks[event->attack].name);
    case FIELD_STYLE: /* outside a duel it has none, though its number is that of `quick` */
        return fr_event_shows(event, constraint->field) &&
               fr_wants_number(wanted, event->blow.style);
    default: return fr_wants_number(wanted, fr_event_number(event, constraint->field));
    }
}

bool fr_pattern_matches(const Pattern *pattern, const FrayEncounter *encounter,
                        const FrayEvent *event)
{
    bool matches = event->kind == pattern->kind;
    for (size_t i = 0; matches && i < pattern->count; i++) {
        matches = fr_constraint_holds(&pattern->constraints[i], encounter, event);
    }
    return matches;
}

const Wanted *fr_pattern_unit(const Pattern *pattern)
{
    for (size_t i = 0; i < pattern->count; i++) {
        if (strcmp(pattern->constraints[i].field->name, "unit") == 0) {
            return &pattern->constraints[i].wanted;
        }
    }
    return NULL;
}
