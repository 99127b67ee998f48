/* What a draft leaves unsaid: the keys that units get from kinds, and the list of sides. */
#include "format/draft.h"
#include "format/script_keys.h"

#include <string.h>

/* Stands for a kind that couldn't be found, and leaves whatever is built on it incomplete. */
static const Value lost_kind = {.shape = &fr_unit_shape, .bad = true};

static void report_circle(Reader *reader, const Value *const *circle, size_t length)
{
    /* Told from the same kind however it was entered, so that it is one error. */
    size_t first = 0;
    for (size_t i = 1; i < length; i++) {
        first = strcmp(circle[i]->key->text, circle[first]->key->text) < 0 ? i : first;
    }
    FrayText names = {0};
    for (size_t i = 0; i < length; i++) {
        fray_text_printf(&names, "%s -> ", circle[(first + i) % length]->key->text);
    }
    fr_error(reader, fr_field(circle[first], UNIT_KIND)->node->place,
             "kinds are built on each other in a circle: %s%s", fray_text_string(&names),
             circle[first]->key->text);
    fray_text_free(&names);
}

static void report_unknown_kind(Reader *reader, const Node *name, const Value *kinds)
{
    const char *library =
        fr_wants_hints(reader) ? fr_shipped_library_with(reader, name->text) : NULL;
    if (library) {
        fr_error(reader, name->place, "unknown kind %s: for the shipped one, add 'use: [%s]'",
                 QUOTED(name->text), library);
    } else {
        fr_report_not_in(reader, "kind", name, kinds);
    }
}

/* The kind that the last of `line` names, or `lost_kind`. */
static const Value *find_parent(Reader *reader, const Value *draft, const Value *const *line,
                                size_t length, bool quiet)
{
    const Value *kinds = fr_field(draft, TOP_KINDS);
    const Value *name = fr_field(line[length - 1], UNIT_KIND);
    const Value *parent = name ? fr_entry(kinds, name->node->text) : NULL;
    if (!parent) {
        if (name && !quiet && !fr_in_doubt(draft, TOP_KINDS)) {
            report_unknown_kind(reader, name->node, kinds);
        }
        return &lost_kind;
    }
    for (size_t i = 0; i < length; i++) {
        if (line[i] == parent) {
            report_circle(reader, line + i, length - i);
            return &lost_kind;
        }
    }
    if (length > MAX_KIND_DEPTH) {
        fr_error(reader, line[0]->key->place,
                 "kinds are built on kinds more than the limit of %d deep", MAX_KIND_DEPTH);
        return &lost_kind;
    }
    return parent;
}

static bool has_parent(const Value *unit)
{
    return !unit->bad && unit->items[UNIT_KIND] && !unit->items[UNIT_KIND]->unset;
}

static const Value *inherit(Reader *reader, const Value *draft, const Value *unit, bool quiet)
{
    const Value *line[MAX_KIND_DEPTH + 2] = {unit};
    size_t length = 1;
    while (has_parent(line[length - 1])) {
        line[length] = find_parent(reader, draft, line, length, quiet);
        length++;
    }
    Value *whole = length > 1 ? fr_value_new(reader, unit->shape, unit->key, unit->node) : NULL;
    for (size_t i = 0; whole && i < length; i++) {
        whole->incomplete |= line[i]->bad || line[i]->incomplete;
        for (size_t key = 0; key < fr_count(line[i]); key++) {
            /* A lich that is built on a goblin is not called one. */
            const Value *under = key == UNIT_NAME && i > 1 ? NULL : line[i]->items[key];
            whole->items[key] = fr_value_merge(reader, under, whole->items[key]);
        }
    }
    if (whole && !fr_field(whole, UNIT_SPRITE)) {
        /* The picture is named after the kind that all the rest are built on. */
        whole->items[UNIT_SPRITE] = line[length - 2]->items[UNIT_KIND];
    }
    return whole ? whole : unit;
}

const Value *fr_inherit(Reader *reader, const Value *draft, const Value *unit)
{
    return inherit(reader, draft, unit, false);
}

const Value *fr_inherit_quietly(Reader *reader, const Value *draft, const Value *unit)
{
    return inherit(reader, draft, unit, true);
}

const Value *fr_letter_entry(const Value *units, const char *id)
{
    const Glyph letter = fr_take_glyph(&id);
    const bool numbered = *id != '\0' && id[strspn(id, "0123456789")] == '\0';
    return numbered ? fr_entry(units, letter.bytes) : NULL;
}

static bool is_placed(const Value *draft, const Value *unit)
{
    const Value *map = fr_field(draft, TOP_MAP);
    const Value *letter = fr_letter_entry(fr_field(draft, TOP_UNITS), unit->key->text);
    return fr_field(unit, UNIT_AT) ||
           (map && strstr(map->drawing.rows, (letter ? letter : unit)->key->text));
}

static void add_side(Reader *reader, Value *sides, const Value *unit)
{
    const Value *side = fr_field(unit, UNIT_SIDE);
    if (side && !fr_entry(sides, side->node->text)) {
        fr_value_add(reader, sides,
                     fr_value_new(reader, sides->shape->item, side->node, side->node));
    }
}

static void add_sides_of_spawns(Reader *reader, const Value *draft, Value *sides)
{
    const Value *triggers = fr_field(draft, TOP_TRIGGERS);
    for (size_t i = 0; i < fr_count(triggers); i++) {
        const Value *actions = fr_field(triggers->items[i], TRIGGER_DO);
        for (size_t j = 0; j < fr_count(actions); j++) {
            const Value *spawns = fr_field(actions->items[j], DO_SPAWN);
            for (size_t k = 0; k < fr_count(spawns); k++) {
                add_side(reader, sides, fr_inherit_quietly(reader, draft, spawns->items[k]));
            }
        }
    }
}

/* The sides of absent units are kept while there is room, for steps and overrides to name. */
static void add_sides(Reader *reader, const Value *draft, Value *sides, bool placed)
{
    const Value *units = fr_field(draft, TOP_UNITS);
    for (size_t i = 0; i < fr_count(units); i++) {
        const Value *unit = fr_inherit_quietly(reader, draft, units->items[i]);
        const bool is_new = !fr_entry(sides, fr_field_text(unit, UNIT_SIDE, ""));
        if (is_new && (placed ? is_placed(draft, unit) : sides->count < FRAY_MAX_SIDES)) {
            add_side(reader, sides, unit);
        }
    }
}

const Value *fr_with_sides(Reader *reader, const Value *draft)
{
    if (fr_count(fr_field(draft, TOP_SIDES)) > 0 || fr_in_doubt(draft, TOP_SIDES)) {
        return draft;
    }
    const Shape *shape = &fr_shape_key(draft->shape, TOP_SIDES)->shape;
    Value *sides = fr_value_new(reader, shape, NULL, draft->node);
    if (!sides) {
        return NULL;
    }
    add_sides(reader, draft, sides, true);
    add_sides_of_spawns(reader, draft, sides);
    add_sides(reader, draft, sides, false);
    return fr_value_with(reader, draft, TOP_SIDES, sides);
}
