#include "format/tree.h"

#include <string.h>
#include <strings.h>

const Node *fr_yaml_scalar(Reader *reader, const char *text, FrayPlace place)
{
    Node *node = FR_ARENA_NEW(&reader->arena, Node, 1);
    if (node) {
        *node = (Node){.kind = text[0] == '\0' ? NODE_NULL : NODE_SCALAR,
                       .place = place,
                       .text = text,
                       .count = (uint32_t)strlen(text)};
    }
    return node;
}

const Node *fr_yaml_get(const Node *mapping, const char *key)
{
    for (uint32_t i = 0; mapping->kind == NODE_MAPPING && i < mapping->count; i++) {
        if (strcasecmp(mapping->items[i].key->text, key) == 0) {
            return mapping->items[i].value;
        }
    }
    return NULL;
}

Quoted fr_yaml_describe(const Node *node)
{
    switch (node->kind) {
    case NODE_NULL: return (Quoted){"nothing"};
    case NODE_LIST: return (Quoted){"a list"};
    case NODE_MAPPING: return (Quoted){"a mapping"};
    case NODE_SCALAR: break;
    }
    return fr_quote(node->text);
}
