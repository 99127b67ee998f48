/* What a draft leaves unsaid: the keys that units get from kinds, and the list of sides. */
#include "format/draft.h"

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

/* The kind that the last of `line` names, or `lost_kind`. */
static const Value *find_parent(Reader *reader, const Value *draft, const Value *const *line,
                                size_t length)
{
    const Value *kinds = fr_field(draft, TOP_KINDS);
    const Value *name = fr_field(line[length - 1], UNIT_KIND);
    const Value *parent = name ? fr_entry(kinds, name->node->text) : NULL;
    if (!parent) {
        if (name && !fr_in_doubt(draft, TOP_KINDS)) {
            fr_report_not_in(reader, "kind", name->node, kinds);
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

const Value *fr_inherit(Reader *reader, const Value *draft, const Value *unit)
{
    const Value *line[MAX_KIND_DEPTH + 2] = {unit};
    size_t length = 1;
    while (!line[length - 1]->bad && line[length - 1]->items[UNIT_KIND]) {
        line[length] = find_parent(reader, draft, line, length);
        length++;
    }
    Value *whole = length > 1 ? fr_value_new(reader, unit->shape, unit->key, unit->node) : NULL;
    for (size_t i = 0; whole && i < length; i++) {
        whole->incomplete |= line[i]->bad || line[i]->incomplete;
        for (size_t key = 0; key < fr_count(line[i]); key++) {
            whole->items[key] = whole->items[key] ? whole->items[key] : line[i]->items[key];
        }
    }
    return whole ? whole : unit;
}

const Value *fr_letter_entry(const Value *units, const char *id)
{
    const Glyph letter = fr_take_glyph(&id);
    const bool numbered = *id != '\0' && id[strspn(id, "0123456789")] == '\0';
    return numbered ? fr_entry(units, letter.bytes) : NULL;
}

const Value *fr_with_sides(Reader *reader, const Value *draft)
{
    if (fr_count(fr_field(draft, TOP_SIDES)) > 0 || fr_in_doubt(draft, TOP_SIDES)) {
        return draft;
    }
    const Shape *shape = &fr_shape_key(draft->shape, TOP_SIDES)->shape;
    Value *sides = fr_value_new(reader, shape, NULL, draft->node);
    const Value *units = fr_field(draft, TOP_UNITS);
    for (size_t i = 0; sides && i < fr_count(units); i++) {
        const Value *side = fr_field(fr_inherit(reader, draft, units->items[i]), UNIT_SIDE);
        if (side && !fr_entry(sides, side->node->text)) {
            fr_value_add(reader, sides, fr_value_new(reader, shape->item, side->node, side->node));
        }
    }
    return fr_value_with(reader, draft, TOP_SIDES, sides);
}
