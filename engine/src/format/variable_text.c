#include "format/variable_text.h"

#include "format/scalars.h"
#include "format/shorthand.h"

#include <string.h>

enum { BOUND_MIN, BOUND_MAX };

/* clang-format off */
#define BOUND NUMBER(-MAX_VARIABLE, MAX_VARIABLE)
static const Shape bound = BOUND;
static const Key bound_keys[] = {
    [BOUND_MIN] = {"min", BOUND, -MAX_VARIABLE, "The least that passes"},
    [BOUND_MAX] = {"max", BOUND, MAX_VARIABLE, "The most that passes"},
};
static const Shape bounds = RECORD("range", bound_keys, .optional = false);
/* clang-format on */

/* FRAY_NONE after an error. */
static int32_t read_among(Reader *reader, const Node *name, const char *noun,
                          const char *const *names, int32_t count, Known known)
{
    for (int32_t i = 0; i < count; i++) {
        if (strcmp(names[i], name->text) == 0) {
            return i;
        }
    }
    for (int32_t i = 0; i < count && fr_wants_more(reader, &known); i++) {
        fr_know(&known, names[i]);
    }
    fr_report_unknown(reader, name->place, noun, &known);
    return FRAY_NONE;
}

static bool read_numbers(Reader *reader, const Value *value, Proviso *proviso)
{
    const bool ranged = value->node->kind == NODE_MAPPING && value->node->count > 0;
    const Value *read = fr_value_read(reader, ranged ? &bounds : &bound, value->key, value->node);
    if (!read || read->faulty) {
        return false;
    }
    proviso->least = ranged ? fr_field_number(read, BOUND_MIN) : read->number;
    proviso->most = ranged ? fr_field_number(read, BOUND_MAX) : read->number;
    return true;
}

static bool read_bounds(Reader *reader, const FrayScript *script, const Value *value,
                        Proviso *proviso)
{
    const Node *node = value->node;
    int64_t least = 0;
    int64_t most = 0;
    if (fr_parse_switch(node, &proviso->negated)) {
        return true; /* true is anything but 0 */
    }
    if (fr_parse_span(node, &least, &most) && least <= MAX_VARIABLE && most <= MAX_VARIABLE) {
        proviso->least = (int32_t)least;
        proviso->most = (int32_t)most;
        return true;
    }
    if (node->kind == NODE_MAPPING || fr_parse_number(node, &least)) {
        return read_numbers(reader, value, proviso);
    }
    if (node->kind != NODE_SCALAR || script->word_count == 0 || strpbrk(node->text, "<>=")) {
        fr_error(reader, node->place,
                 "%s must be true, false, a number, a range such as {min: 3}, or a word that it is "
                 "set to, not %s",
                 QUOTED(value->key->text), DESCRIBED(node));
        return false;
    }
    const int32_t word = read_among(reader, node, "value", script->words, script->word_count,
                                    (Known){.suggestion.word = node->text});
    proviso->least = proviso->most = FIRST_WORD + word;
    return word != FRAY_NONE;
}

bool fr_read_variable_test(Reader *reader, const FrayEncounter *encounter, const Value *value,
                           const Known *others, Proviso *proviso)
{
    *proviso = (Proviso){.quantity = QUANTITY_VARIABLE, .who = ANYONE};
    proviso->index =
        read_among(reader, value->key, "variable", encounter->variables, encounter->variable_count,
                   others ? *others : (Known){.suggestion.word = value->key->text});
    if (proviso->index == FRAY_NONE || !read_bounds(reader, encounter->script, value, proviso)) {
        return false;
    }
    if (proviso->least > proviso->most) {
        fr_error(reader, value->node->place,
                 "no number is in this range: the lower one comes first");
    }
    return proviso->least <= proviso->most;
}

void fr_write_variable_value(const FrayEncounter *encounter, int32_t value, FrayText *out)
{
    if (value >= FIRST_WORD) {
        fray_text_append(out, encounter->script->words[value - FIRST_WORD]);
    } else {
        fray_text_printf(out, "%d", value);
    }
}

void fr_write_bounds(const FrayEncounter *encounter, const Proviso *proviso, FrayText *out)
{
    const int32_t least = proviso->least;
    const int32_t most = proviso->most;
    if (proviso->negated && least == 0 && most == 0) {
        fray_text_append(out, "true");
        return;
    }
    fray_text_append(out, proviso->negated ? "not " : "");
    if (least == most) {
        fr_write_variable_value(encounter, least, out);
    } else if (most >= MAX_VARIABLE) {
        fray_text_printf(out, "at least %d", least);
    } else if (least <= -MAX_VARIABLE) {
        fray_text_printf(out, "at most %d", most);
    } else {
        fray_text_printf(out, "%d to %d", least, most);
    }
}
