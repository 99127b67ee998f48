/* Variables, and the words that they may hold. Each is declared by `variables` or by being set. */
#include "format/scalars.h"
#include "format/scripter.h"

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

void fr_plan_variable(Scripter *scripter, DoKey key, const Value *value, Plan *plan)
{
    static const Shape step = {.type = SHAPE_NUMBER, .least = -MAX_VARIABLE, .most = MAX_VARIABLE};
    if (fr_out_of_memory(scripter->builder)) {
        return;
    }
    Deed deed = {.key = key, .setting = SETS_VARIABLE, .value = value};
    deed.variable = declare(scripter, value->key);
    Value added = {.shape = &step, .key = value->key, .node = value->node};
    if (deed.variable != FRAY_NONE &&
        (key == DO_ADD ? fr_value_read_simple(scripter->reader, &added)
                       : read_value(scripter, deed.variable, value, &added.number))) {
        deed.number = added.number;
        fr_add_deed(scripter, plan, deed);
    }
}
