/* Variables, and the words that they may hold. Each is declared by `variables` or by being set. */
#include "format/scalars.h"
#include "format/scripter.h"
#include "format/warnings.h"

#include <ctype.h>
#include <string.h>

/* The name's position, which is the last if it is new. FRAY_NONE after an error. */
static int32_t enter(Scripter *scripter, Glossary *glossary, const Node *name, const char *noun)
{
    const int32_t known = fr_index_find(&glossary->index, name->text);
    const size_t count = glossary->index.count;
    if (known != FRAY_NONE) {
        return known;
    }
    if (count == MAX_VARIABLES) {
        fr_error(scripter->reader, name->place, "more than the limit of %d %s", MAX_VARIABLES,
                 noun);
        return FRAY_NONE;
    }
    const char **names = fr_grow(&scripter->builder->arena, glossary->names, count, sizeof *names);
    if (!names) {
        return FRAY_NONE;
    }
    glossary->names = names;
    names[count] = fr_keep_text(scripter->builder, name->text);
    fr_index_set(&glossary->index, &scripter->reader->arena, name->text, (int32_t)count);
    return fr_out_of_memory(scripter->builder) ? FRAY_NONE : (int32_t)count;
}

static int32_t declare(Scripter *scripter, const Node *name)
{
    static const Shape name_shape = {.type = SHAPE_NAME};
    const size_t count = scripter->variables.index.count;
    const int32_t variable =
        fr_value_read_simple(scripter->reader, &(Value){.shape = &name_shape, .node = name})
            ? enter(scripter, &scripter->variables, name, "variables")
            : FRAY_NONE;
    if (variable != (int32_t)count) {
        return variable;
    }
    scripter->first_values =
        fr_grow(&scripter->builder->arena, scripter->first_values, count, sizeof(int32_t));
    scripter->word_given =
        fr_grow(&scripter->reader->arena, scripter->word_given, count, sizeof(const Node *));
    return fr_out_of_memory(scripter->builder) ? FRAY_NONE : variable;
}

/* Sums, fractions and the like would otherwise pass for words. */
static bool is_word(const Node *node)
{
    const unsigned char first = (unsigned char)node->text[0];
    return node->kind == NODE_SCALAR && (isalpha(first) || first >= 0x80) &&
           node->count <= MAX_NAME_BYTES && !strpbrk(node->text, "+*=<>\n") &&
           !strstr(node->text, " - ");
}

static bool read_value(Scripter *scripter, int32_t variable, const Value *value, int32_t *number)
{
    const Node *node = value->node;
    bool on = false;
    int64_t given = 0;
    if (fr_parse_switch(node, &on)) {
        *number = on;
        return true;
    }
    if (fr_parse_number(node, &given) && given >= -MAX_VARIABLE && given <= MAX_VARIABLE) {
        *number = (int32_t)given;
        return true;
    }
    if (!is_word(node)) {
        fr_error(
            scripter->reader, node->place,
            "%s must be true, false, a word, or a whole number up to %d either way, not %s; to "
            "count, write 'add: {%.20s: 1}'",
            QUOTED(value->key->text), MAX_VARIABLE, DESCRIBED(node), value->key->text);
        return false;
    }
    scripter->word_given[variable] = node;
    *number = FIRST_WORD + enter(scripter, &scripter->words, node, "words in variables");
    return *number >= FIRST_WORD;
}

void fr_declare_variables(Scripter *scripter)
{
    const Value *table = fr_field(scripter->builder->draft, TOP_VARIABLES);
    scripter->lost_variables |= fr_in_doubt(scripter->builder->draft, TOP_VARIABLES);
    for (size_t i = 0; i < fr_count(table) && !fr_out_of_memory(scripter->builder); i++) {
        const Value *entry = table->items[i];
        const int32_t variable = declare(scripter, entry->key);
        if (variable != FRAY_NONE && entry->node->kind != NODE_NULL) {
            read_value(scripter, variable, entry, &scripter->first_values[variable]);
        }
    }
}

/* A minus sign is left to mean a negative number, as there is no other way to write one. */
static bool report_plus(Reader *reader, const Value *value)
{
    int64_t number = 0;
    if (value->node->text[0] != '+' || !fr_parse_number(value->node, &number)) {
        return false;
    }
    fr_error(reader, value->node->place,
             "'set' doesn't add: write 'add: {%.20s: %.20s}', or leave out the '+' to set it",
             value->key->text, value->node->text + 1);
    return true;
}

void fr_plan_variable(Scripter *scripter, DoKey key, const Value *value, Plan *plan)
{
    static const Shape step = {.type = SHAPE_NUMBER, .least = -MAX_VARIABLE, .most = MAX_VARIABLE};
    if (fr_out_of_memory(scripter->builder)) {
        return;
    }
    Deed deed = {.key = key, .setting = SETS_VARIABLE, .value = value};
    deed.variable = declare(scripter, value->key);
    if (key == DO_SET && report_plus(scripter->reader, value)) {
        return;
    }
    Value added = {.shape = &step, .key = value->key, .node = value->node};
    if (deed.variable != FRAY_NONE &&
        (key == DO_ADD ? fr_value_read_simple(scripter->reader, &added)
                       : read_value(scripter, deed.variable, value, &added.number))) {
        deed.number = added.number;
        fr_add_deed(scripter, plan, deed);
    }
}

/* For each variable, whether it is declared or tested. NULL if memory runs out. */
static bool *find_meant_variables(Scripter *scripter)
{
    const FrayEncounter *encounter = &scripter->builder->encounter;
    const size_t declared = fr_count(fr_field(scripter->builder->draft, TOP_VARIABLES));
    bool *meant = FR_ARENA_NEW(&scripter->reader->arena, bool, scripter->variables.index.count);
    for (size_t i = 0; meant && i < declared; i++) {
        meant[i] = true;
    }
    for (int32_t i = 0; meant && i < encounter->trigger_count; i++) {
        const Trigger *trigger = &encounter->script->triggers[i];
        for (int32_t j = 0; j < trigger->proviso_count; j++) {
            if (trigger->provisos[j].quantity == QUANTITY_VARIABLE) {
                meant[trigger->provisos[j].index] = true;
            }
        }
    }
    return meant;
}

static void warn_of_stray(Scripter *scripter, const bool *meant, const Node *name)
{
    FraySuggestion near = {.word = name->text};
    for (size_t i = 0; i < scripter->variables.index.count; i++) {
        if (meant[i]) {
            fr_offer_unless_fellow(&near, scripter->variables.names[i]);
        }
    }
    if (near.best) {
        fr_warning(scripter->reader, name->place, "nothing declares or tests the variable %s",
                   QUOTED(name->text));
        fr_suggest(scripter->reader, near.best);
    }
}

void fr_warn_of_stray_variables(Scripter *scripter)
{
    enum { MOST_SEARCHES = 100 };
    const bool *meant = find_meant_variables(scripter);
    int searches = 0;
    for (int32_t i = 0; meant && i < scripter->builder->encounter.trigger_count; i++) {
        const Plan *plan = &scripter->plans[i];
        for (size_t j = 0; j < plan->count && searches < MOST_SEARCHES; j++) {
            const Deed *deed = &plan->deeds[j];
            const bool sets = deed->key == DO_SET || deed->key == DO_ADD;
            if (sets && deed->setting == SETS_VARIABLE && !meant[deed->variable]) {
                warn_of_stray(scripter, meant, deed->value->key);
                searches++;
            }
        }
    }
}
