#include "format/node.h"

#include "format/collections.h"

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

const Node *fr_yaml_as_key(Reader *reader, const Node *word)
{
    Node *mapping = FR_ARENA_NEW(&reader->arena, Node, 1);
    const Node *nothing = fr_yaml_scalar(reader, "", word->place);
    if (!mapping || !nothing) {
        return word;
    }
    *mapping = (Node){.kind = NODE_MAPPING, .place = word->place, .text = ""};
    return fr_node_add(reader, mapping, (NodeItem){.key = word, .value = nothing}) ? mapping : word;
}

const NodeItem *fr_yaml_find(const Node *mapping, const char *key)
{
    for (uint32_t i = 0; mapping->kind == NODE_MAPPING && i < mapping->count; i++) {
        if (strcasecmp(mapping->items[i].key->text, key) == 0) {
            return &mapping->items[i];
        }
    }
    return NULL;
}

const Node *fr_yaml_get(const Node *mapping, const char *key)
{
    const NodeItem *item = fr_yaml_find(mapping, key);
    return item ? item->value : NULL;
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

void fr_node_mark_aliased(Node *node)
{
    for (uint32_t i = 0; fr_yaml_holds_others(node) && !node->aliased && i < node->count; i++) {
        fr_node_mark_aliased((Node *)node->items[i].value);
    }
    node->aliased = true;
}

bool fr_node_add(Reader *reader, Node *parent, NodeItem item)
{
    parent->items = fr_grow(&reader->arena, parent->items, parent->count, sizeof item);
    if (parent->items) {
        parent->items[parent->count++] = item;
    }
    return parent->items != NULL;
}

bool fr_node_merge(Reader *reader, Node *mapping, const Node *merged, uint32_t *rank)
{
    const bool several = merged->kind == NODE_LIST;
    for (uint32_t i = 0; i < (several ? merged->count : 1); i++) {
        const Node *from = several ? merged->items[i].value : merged;
        if (from->kind != NODE_MAPPING) {
            fr_error(reader, from->place, "'<<' merges mappings, not %s", DESCRIBED(from));
            return false;
        }
        const uint32_t first = *rank + 1;
        for (uint32_t j = 0; j < from->count; j++) {
            NodeItem item = from->items[j];
            item.rank += first;
            *rank = item.rank > *rank ? item.rank : *rank;
            if (!fr_node_add(reader, mapping, item)) {
                return false;
            }
        }
    }
    return true;
}
