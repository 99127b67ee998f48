/* Builds the tree from libyaml's events. Its own loader has no limits, so it can be made to take
 * quadratic time or to build cycles. */
#include "format/tree.h"

#include "format/collections.h"
#include "format/node.h"
#include "format/surrogates.h"
#include "format/syntax.h"
#include "format/tidy.h"

#include <string.h>
#include <strings.h>

enum { BYTES_PER_WEIGHT = 256 };

typedef struct Parser {
    Reader *reader;
    yaml_parser_t yaml;
    yaml_event_t event;
    const Source *source;
    FrayPlace option; /* where a value from the command line starts; `{0}` for a file */
    Cursor cursor;    /* trails the parser, to find blocks in the source */
    size_t weight, aliased_weight;
    bool in_brackets; /* where a comma ends a plain scalar */
    LastPair last;
    NameIndex anchor_names;
    Node **anchors; /* a node's weight stays 0 until it is complete */
    size_t anchor_count;
} Parser;

static FrayPlace place_of(const Parser *parser, yaml_mark_t mark)
{
    const FrayPlace option = parser->option;
    return option.file ? (FrayPlace){option.file, 0, option.column + (int32_t)mark.index}
                       : (FrayPlace){parser->source->name, (int32_t)mark.line + 1,
                                     (int32_t)mark.column + 1};
}

static FrayPlace event_place(const Parser *parser)
{
    return place_of(parser, parser->event.start_mark);
}

static bool next_event(Parser *parser)
{
    yaml_event_delete(&parser->event);
    if (yaml_parser_parse(&parser->yaml, &parser->event)) {
        return true;
    }
    if (!parser->option.file || !parser->yaml.problem) {
        fr_report_syntax(parser->reader, &parser->yaml, fr_cursor_start(parser->source),
                         parser->last);
    } else {
        fr_error(parser->reader, place_of(parser, parser->yaml.problem_mark), "bad YAML: %s",
                 parser->yaml.problem);
    }
    return false;
}

static bool add_weight(Parser *parser, size_t weight)
{
    parser->weight += weight;
    if (parser->weight > MAX_YAML_NODES) {
        fr_error(parser->reader, event_place(parser),
                 "more than the limit of %d values, counting those of libraries", MAX_YAML_NODES);
    }
    return parser->weight <= MAX_YAML_NODES;
}

static const char *copy_text(Parser *parser, const yaml_char_t *text)
{
    return fr_arena_string(&parser->reader->arena, (const char *)text, strlen((const char *)text));
}

static Node *new_node(Parser *parser, NodeKind kind, const yaml_char_t *anchor,
                      const yaml_char_t *tag)
{
    Arena *arena = &parser->reader->arena;
    if (tag && tag[0] == '!') {
        fr_error(parser->reader, event_place(parser),
                 "YAML tags such as %s are not supported: put quotes round text that starts with "
                 "'!'",
                 QUOTED((const char *)tag));
        return NULL;
    }
    Node *node = FR_ARENA_NEW(arena, Node, 1);
    if (!node || !add_weight(parser, 1)) {
        return NULL;
    }
    *node = (Node){.kind = kind, .place = event_place(parser), .text = ""};
    if (anchor) {
        const char *name = copy_text(parser, anchor);
        parser->anchors = fr_grow(arena, parser->anchors, parser->anchor_count, sizeof(Node *));
        if (!arena->failed) {
            fr_index_set(&parser->anchor_names, arena, name, (int32_t)parser->anchor_count);
            parser->anchors[parser->anchor_count++] = node;
        }
    }
    return arena->failed ? NULL : node;
}

static const Node *parse_alias(Parser *parser)
{
    const char *name = (const char *)parser->event.data.alias.anchor;
    const int32_t index = fr_index_find(&parser->anchor_names, name);
    Node *node = index == FRAY_NONE ? NULL : parser->anchors[index];
    if (!node || node->weight == 0) {
        fr_error(parser->reader, event_place(parser), "the alias %s %s", QUOTED(name),
                 node ? "is inside its own anchor" : "has no anchor before it");
        return NULL;
    }
    parser->aliased_weight += node->weight;
    if (parser->aliased_weight > MAX_ALIASED_NODES) {
        fr_error(parser->reader, event_place(parser),
                 "aliases stand for more than the limit of %d values: use 'kinds' instead",
                 MAX_ALIASED_NODES);
        return NULL;
    }
    fr_node_mark_aliased(node);
    parser->last.value = NULL;
    return add_weight(parser, node->weight) ? node : NULL;
}

static const Block *locate_block(Parser *parser, const char *text)
{
    Block *block = FR_ARENA_NEW(&parser->reader->arena, Block, 1);
    if (!block) {
        return NULL;
    }
    Cursor *cursor = &parser->cursor;
    fr_cursor_seek(cursor, parser->event.start_mark.line, parser->event.start_mark.column);
    while (fr_cursor_peek(cursor) != '|' && fr_cursor_peek(cursor) != '\0') {
        fr_cursor_advance(cursor); /* past an anchor */
    }
    block->bar = *cursor;
    fr_cursor_seek(cursor, cursor->line + 1, 0);
    block->start = *cursor;

    /* The indent is the spaces that the first line with any text has lost. */
    const size_t blank_lines = strspn(text, "\n");
    Cursor first = *cursor;
    fr_cursor_seek(&first, first.line + blank_lines, 0);
    const size_t kept = strspn(text + blank_lines, " ");
    const size_t written = fr_cursor_skip_spaces(&first);
    block->indent = written > kept ? written - kept : 0;

    fr_cursor_seek(cursor, parser->event.end_mark.line, parser->event.end_mark.column);
    block->end = *cursor;
    return block;
}

static ScalarStyle scalar_style(yaml_scalar_style_t style)
{
    switch (style) {
    case YAML_PLAIN_SCALAR_STYLE: return STYLE_PLAIN;
    case YAML_LITERAL_SCALAR_STYLE: return STYLE_LITERAL;
    case YAML_FOLDED_SCALAR_STYLE: return STYLE_FOLDED;
    default: return STYLE_QUOTED;
    }
}

static bool spells_null(const char *text)
{
    return text[0] == '\0' || strcmp(text, "~") == 0 || strcasecmp(text, "null") == 0;
}

static Node *parse_scalar(Parser *parser)
{
    const yaml_event_t *event = &parser->event;
    Node *node = new_node(parser, NODE_SCALAR, event->data.scalar.anchor, event->data.scalar.tag);
    const char *text = node ? copy_text(parser, event->data.scalar.value) : NULL;
    if (!text || !add_weight(parser, event->data.scalar.length / BYTES_PER_WEIGHT)) {
        return NULL;
    }
    if (strlen(text) != event->data.scalar.length) {
        fr_error(parser->reader, node->place, "text can't hold the character U+0000");
        return NULL;
    }
    node->text = text;
    node->count = (uint32_t)event->data.scalar.length;
    node->style = scalar_style(event->data.scalar.style);
    node->spans_lines = event->end_mark.line > event->start_mark.line;
    fr_tidy_quotes(parser->reader, node);
    if (parser->in_brackets && fr_report_cut_scalar(parser->reader, node)) {
        return NULL;
    }
    if (node->style == STYLE_PLAIN && spells_null(text)) {
        node->kind = NODE_NULL;
    } else if (node->style == STYLE_LITERAL) {
        node->block = locate_block(parser, text);
    }
    parser->last.value = node;
    return parser->reader->arena.failed ? NULL : node;
}

static const Node *parse_node(Parser *parser, int depth);

static bool parse_pair(Parser *parser, Node *mapping, int depth, uint32_t *rank)
{
    const Node *key = parse_node(parser, depth);
    if (!key) {
        return false;
    }
    if (fr_yaml_holds_others(key)) {
        fr_error(parser->reader, key->place, "a key must be text, not %s", DESCRIBED(key));
        return false;
    }
    parser->last = (LastPair){.key = key};
    const Node *value = next_event(parser) ? parse_node(parser, depth) : NULL;
    if (!value) {
        return false;
    }
    if (key->style == STYLE_PLAIN && strcmp(key->text, "<<") == 0) {
        return fr_node_merge(parser->reader, mapping, value, rank);
    }
    if (depth == 1 && strcmp(key->text, "$schema") == 0) {
        return true; /* it is for the editor */
    }
    return fr_node_add(parser->reader, mapping, (NodeItem){key, value, 0});
}

static bool parse_list_item(Parser *parser, Node *list, int depth)
{
    const Node *value = parse_node(parser, depth);
    return value && fr_node_add(parser->reader, list, (NodeItem){.value = value});
}

static Node *parse_collection(Parser *parser, int depth)
{
    const yaml_event_t *event = &parser->event;
    if (depth >= MAX_YAML_DEPTH) {
        fr_error(parser->reader, event_place(parser),
                 "the YAML is nested more than the limit of %d deep", MAX_YAML_DEPTH);
        return NULL;
    }
    const bool is_list = event->type == YAML_SEQUENCE_START_EVENT;
    Node *node = is_list ? new_node(parser, NODE_LIST, event->data.sequence_start.anchor,
                                    event->data.sequence_start.tag)
                         : new_node(parser, NODE_MAPPING, event->data.mapping_start.anchor,
                                    event->data.mapping_start.tag);
    parser->last = (LastPair){0};
    const bool bracketed = is_list ? event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE
                                   : event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
    uint32_t rank = 0;
    while (node && next_event(parser)) {
        parser->in_brackets = bracketed;
        if (event->type == YAML_SEQUENCE_END_EVENT || event->type == YAML_MAPPING_END_EVENT) {
            return node;
        }
        if (is_list ? !parse_list_item(parser, node, depth + 1)
                    : !parse_pair(parser, node, depth + 1, &rank)) {
            break;
        }
    }
    return NULL;
}

/* Parses the node that the current event begins. */
static const Node *parse_node(Parser *parser, int depth)
{
    if (parser->event.type == YAML_ALIAS_EVENT) {
        return parse_alias(parser);
    }
    const size_t weight_before = parser->weight;
    Node *node = parser->event.type == YAML_SCALAR_EVENT ? parse_scalar(parser)
                                                         : parse_collection(parser, depth);
    if (node) {
        node->weight = (uint32_t)(parser->weight - weight_before);
    }
    return node;
}

/* Empty documents, as a stray `---` makes, lose nothing and are let through. */
static const Node *parse_stream(Parser *parser)
{
    if (!next_event(parser)) {
        return NULL;
    }
    parser->cursor = fr_cursor_start(parser->source);
    const Node *root = fr_yaml_scalar(parser->reader, "", event_place(parser));
    while (root && next_event(parser)) {
        if (parser->event.type == YAML_STREAM_END_EVENT) {
            return root;
        }
        const FrayPlace place = event_place(parser);
        const Node *document = next_event(parser) ? parse_node(parser, 0) : NULL;
        if (!document || !next_event(parser)) {
            break;
        }
        if (root->kind == NODE_NULL) {
            root = document;
        } else if (document->kind != NODE_NULL) {
            fr_error(parser->reader, place, "a second document starts here: a file holds only one");
            break;
        }
    }
    return NULL;
}

static const Node *parse(Reader *reader, const Source *source, FrayPlace option)
{
    Source *kept = FR_ARENA_NEW(&reader->arena, Source, 1);
    Parser parser = {.reader = reader, .source = kept, .option = option};
    if (!kept || !yaml_parser_initialize(&parser.yaml)) {
        reader->arena.failed = true;
        return NULL;
    }
    parser.weight = reader->weight;
    *kept = fr_join_surrogates(reader, *source);
    yaml_parser_set_input_string(&parser.yaml, (const unsigned char *)kept->bytes, kept->size);
    const Node *root = parse_stream(&parser);
    reader->weight = parser.weight;
    yaml_event_delete(&parser.event);
    yaml_parser_delete(&parser.yaml);
    return root;
}

const Node *fr_yaml_parse(Reader *reader, const Source *source)
{
    if (source->size > MAX_FILE_BYTES) {
        fr_error(reader, (FrayPlace){.file = source->name},
                 "the file is larger than the limit of %d MiB", MAX_FILE_MIB);
        return NULL;
    }
    if (reader->weight > MAX_YAML_NODES) {
        return NULL; /* as has been said */
    }
    const Source tidy = fr_tidy_source(reader, *source);
    fr_reader_remember(reader, &tidy);
    return parse(reader, &tidy, (FrayPlace){0});
}

const Node *fr_yaml_parse_value(Reader *reader, const char *text, FrayPlace place)
{
    return parse(reader, &(Source){place.file, text, strlen(text)}, place);
}
