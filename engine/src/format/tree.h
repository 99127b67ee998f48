/* YAML as a tree of nodes that know their places. Nothing here knows what the keys mean. */
#ifndef FRAY_FORMAT_TREE_H
#define FRAY_FORMAT_TREE_H

#include "format/source.h"

enum {
    MAX_YAML_DEPTH = 64,
    MAX_YAML_NODES = 2000000,   /* an alias counts as all that it stands for */
    MAX_ALIASED_NODES = 300000, /* of those; so a small file can't take much memory */
};

typedef enum NodeKind { NODE_NULL, NODE_SCALAR, NODE_LIST, NODE_MAPPING } NodeKind;
typedef enum ScalarStyle { STYLE_PLAIN, STYLE_QUOTED, STYLE_LITERAL, STYLE_FOLDED } ScalarStyle;

typedef struct Node Node;

typedef struct NodeItem {
    const Node *key; /* NULL in a list */
    const Node *value;
    /* 0 for a mapping's own keys, and more for those merged in by `<<`. Of two equal keys the
     * lower rank counts, and equal ranks are a duplicate. */
    uint32_t rank;
} NodeItem;

/* Where the text of a `|` scalar lies in its source. */
typedef struct Block {
    Cursor bar;
    Cursor start;  /* the beginning of the line after the `|` */
    size_t indent; /* of its text */
    Cursor end;    /* the beginning of the first line that is not part of it, blank ones aside */
} Block;

struct Node {
    NodeKind kind;
    ScalarStyle style;
    FrayPlace place;
    const char *text; /* as written, even if null; "" for a list or mapping */
    const Block *block;
    NodeItem *items;
    uint32_t count;  /* of items, or of the bytes of the text */
    uint32_t weight; /* toward MAX_YAML_NODES */
    bool spans_lines;
    bool aliased; /* an alias uses it, or something that holds it, again */
};

static inline bool fr_yaml_holds_others(const Node *node)
{
    return node->kind == NODE_LIST || node->kind == NODE_MAPPING;
}

/* The one document in the source, whose bytes must outlive it. NULL after an error. */
const Node *fr_yaml_parse(Reader *reader, const Source *source);
/* The same for a value from the command line, which starts at `place`: a column with no line. */
const Node *fr_yaml_parse_value(Reader *reader, const char *text, FrayPlace place);

/* A node for text that was not parsed. NULL if memory runs out. */
const Node *fr_yaml_scalar(Reader *reader, const char *text, FrayPlace place);
/* A mapping with the word as its only key, and no value. If memory runs out, the word itself. */
const Node *fr_yaml_as_key(Reader *reader, const Node *word);
/* The item of a mapping with that key, ignoring case, or NULL. */
const NodeItem *fr_yaml_find(const Node *mapping, const char *key);
/* Its value, or NULL. */
const Node *fr_yaml_get(const Node *mapping, const char *key);
/* For messages: the text in quotes, "a list", "a mapping" or "nothing". */
Quoted fr_yaml_describe(const Node *node);
#define DESCRIBED(node) (fr_yaml_describe(node).text)

#endif
