#include "format/lost_names.h"

#include "format/value.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static void lose_words(Reader *reader, const char *text, NameIndex *lost)
{
    static const char separators[] = " .=:";
    fr_index_set(lost, &reader->arena, text, 0);
    while (*text != '\0') {
        const size_t length = strcspn(text, separators);
        const char *word = fr_arena_string(&reader->arena, text, length);
        if (word) {
            fr_index_set(lost, &reader->arena, word, 0);
        }
        text += length + strspn(text + length, separators);
    }
}

void fr_lose_names(Reader *reader, const Node *node, NameIndex *lost)
{
    if (node->kind == NODE_SCALAR && node->count <= MAX_NAME_BYTES) {
        lose_words(reader, node->text, lost);
    }
    for (uint32_t i = 0; fr_yaml_holds_others(node) && i < node->count; i++) {
        if (node->items[i].key) {
            fr_lose_names(reader, node->items[i].key, lost);
        }
        fr_lose_names(reader, node->items[i].value, lost);
    }
}

bool fr_may_be_lost(const NameIndex *lost, const char *name)
{
    char stem[MAX_NAME_BYTES + 1];
    snprintf(stem, sizeof stem, "%s", name);
    for (size_t end = strlen(stem); end > 0 && isdigit((unsigned char)stem[end - 1]); end--) {
        stem[end - 1] = '\0';
    }
    return fr_index_find(lost, name) != FRAY_NONE || fr_index_find(lost, stem) != FRAY_NONE;
}
