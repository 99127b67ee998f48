#include "format/paths.h"

#include "base/utf8.h"
#include "format/node.h"
#include "format/syntax.h"

#include <string.h>

/* Of one mapping, which is searched for each. */
enum { MOST_KEYS = 2 * FRAY_MAX_UNITS };

static Node *new_mapping(Reader *reader, FrayPlace place)
{
    Node *mapping = FR_ARENA_NEW(&reader->arena, Node, 1);
    if (mapping) {
        *mapping = (Node){.kind = NODE_MAPPING, .place = place, .text = ""};
    }
    return mapping;
}

/* Takes the first name off a key, leaving the rest, or NULL if that was all. */
static const Node *take_name(Reader *reader, const Node **key)
{
    const Node *path = *key;
    const size_t length = strcspn(path->text, ".");
    if (path->text[length] == '\0') {
        *key = NULL;
        return path;
    }
    if (length == 0 || path->text[length + 1] == '\0') {
        fr_error(reader, path->place, "a name is missing from the path");
        return NULL;
    }
    const char *name = fr_arena_string(&reader->arena, path->text, length);
    FrayPlace rest = path->place;
    rest.column += rest.line > 0 ? fr_count_characters(path->text, length + 1) : 0;
    *key = fr_yaml_scalar(reader, path->text + length + 1, rest);
    return name && *key ? fr_yaml_scalar(reader, name, path->place) : NULL;
}

static const NodeItem *find_exactly(const Node *mapping, const char *key)
{
    for (uint32_t i = 0; i < mapping->count; i++) {
        if (strcmp(mapping->items[i].key->text, key) == 0) {
            return &mapping->items[i];
        }
    }
    return NULL;
}

static bool insert_all(Reader *reader, Node *into, const Node *mapping, int depth);

static bool insert(Reader *reader, Node *into, NodeItem item, int depth)
{
    if (depth == MAX_YAML_DEPTH || into->count == MOST_KEYS) {
        fr_error(reader, item.key->place, "these paths are past the limits: %d deep, and %d wide",
                 MAX_YAML_DEPTH, MOST_KEYS);
        return false;
    }
    const Node *name = take_name(reader, &item.key);
    if (!name) {
        return false;
    }
    const NodeItem *earlier = find_exactly(into, name->text);
    const bool nests = item.key || item.value->kind == NODE_MAPPING;
    if (earlier && !(nests && earlier->value->kind == NODE_MAPPING)) {
        if (item.rank == earlier->rank) {
            fr_error(reader, name->place, "%s is given twice: first on line %d", QUOTED(name->text),
                     earlier->key->place.line);
        }
        return item.rank != earlier->rank;
    }
    if (!nests) {
        return fr_node_add(reader, into, (NodeItem){name, item.value, item.rank});
    }
    /* Every mapping in `into` was made here. */
    Node *inner = earlier ? (Node *)earlier->value
                          : new_mapping(reader, (item.key ? item.key : item.value)->place);
    if (!inner || (!earlier && !fr_node_add(reader, into, (NodeItem){name, inner, item.rank}))) {
        return false;
    }
    return item.key ? insert(reader, inner, item, depth + 1)
                    : insert_all(reader, inner, item.value, depth + 1);
}

/* A mapping's own keys go first, so that they outrank those that `<<` merged in. */
static bool insert_all(Reader *reader, Node *into, const Node *mapping, int depth)
{
    bool fine = true;
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; fine && i < mapping->count; i++) {
            const NodeItem item = mapping->items[i];
            if ((item.rank == 0) == (pass == 0)) {
                fine =
                    !(item.value->kind == NODE_NULL && fr_report_missing_space(reader, item.key)) &&
                    insert(reader, into, item, depth);
            }
        }
    }
    return fine;
}

const Node *fr_nest_paths(Reader *reader, const Node *node)
{
    if (node->kind != NODE_MAPPING) {
        return node;
    }
    Node *nested = new_mapping(reader, node->place);
    return nested && insert_all(reader, nested, node, 0) ? nested : NULL;
}

const Node *fr_without_item(Reader *reader, const Node *mapping, const NodeItem *item)
{
    Node *copy = new_mapping(reader, mapping->place);
    for (uint32_t i = 0; copy && i < mapping->count; i++) {
        if (&mapping->items[i] != item && !fr_node_add(reader, copy, mapping->items[i])) {
            return NULL;
        }
    }
    return copy;
}
