#include "format/syntax.h"

#include <ctype.h>
#include <string.h>

static FrayPlace place_of(Cursor cursor)
{
    return (FrayPlace){cursor.source->name, (int32_t)cursor.line + 1, (int32_t)cursor.column + 1};
}

static Cursor seek(Cursor cursor, size_t line, size_t column)
{
    fr_cursor_seek(&cursor, line, column);
    return cursor;
}

/* libyaml gives these no line, only an offset. */
static void report_encoding(Reader *reader, const yaml_parser_t *parser, Cursor cursor)
{
    /* The offset of a broken UTF-8 sequence may be that of its second byte. */
    const size_t offset = parser->problem_offset - (strstr(parser->problem, "trailing") != NULL);
    while (cursor.offset < offset && fr_cursor_peek(&cursor) != '\0') {
        fr_cursor_advance(&cursor);
    }
    if (strstr(parser->problem, "control characters")) {
        fr_error(reader, place_of(cursor),
                 "control character U+%04X is not allowed: is this a text file saved as UTF-8?",
                 (unsigned)parser->problem_value);
    } else {
        fr_error(reader, place_of(cursor), "this is not valid %s: save the file as UTF-8",
                 cursor.encoding == ENCODING_UTF8 ? "UTF-8" : "UTF-16");
    }
}

static bool report_tab(Reader *reader, Cursor line)
{
    fr_cursor_skip_spaces(&line);
    if (fr_cursor_peek(&line) != '\t') {
        return false;
    }
    fr_error(reader, place_of(line), "a tab can't indent YAML: use spaces");
    return true;
}

static bool is_key_character(char character)
{
    return isalnum((unsigned char)character) || character == '_';
}

static bool report_tight_colon(Reader *reader, Cursor line)
{
    while (fr_cursor_peek(&line) == ' ' || fr_cursor_peek(&line) == '-') {
        fr_cursor_advance(&line);
    }
    while (is_key_character(fr_cursor_peek(&line))) {
        fr_cursor_advance(&line);
    }
    const Cursor colon = line;
    fr_cursor_advance(&line);
    if (fr_cursor_peek(&colon) != ':' || isspace((unsigned char)fr_cursor_peek(&line))) {
        return false;
    }
    fr_error(reader, place_of(colon), "put a space after the colon");
    return true;
}

/* The two ways in which a block of rows ends early and leaves the rest as nonsense. */
static bool report_broken_block(Reader *reader, LastPair last)
{
    if (!last.key || !last.value) {
        return false;
    }
    if (last.value->block) {
        Cursor next = last.value->block->end;
        const size_t indent = fr_cursor_skip_spaces(&next);
        if (indent < (size_t)last.key->place.column || fr_cursor_at_line_end(&next)) {
            return false;
        }
        fr_error(reader, place_of(next),
                 "this line is indented less than the first row of %s: line the rows up",
                 QUOTED(last.key->text));
        return true;
    }
    if (last.value->kind == NODE_SCALAR && last.value->style == STYLE_PLAIN &&
        last.value->place.line > last.key->place.line && !strchr(last.value->text, ':') &&
        strpbrk(last.value->text, ".#")) {
        fr_error(reader, last.key->place, "rows need a '|' before them: write '%.20s: |'",
                 last.key->text);
        return true;
    }
    return false;
}

void fr_report_syntax(Reader *reader, const yaml_parser_t *parser, Cursor start, LastPair last)
{
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem) {
        reader->arena.failed = true;
        return;
    }
    if (parser->error == YAML_READER_ERROR) {
        report_encoding(reader, parser, start);
        return;
    }
    /* A key without its colon is noticed only on the next line. */
    const bool lacks_colon = strstr(parser->problem, "expected ':'") != NULL;
    const yaml_mark_t mark = lacks_colon ? parser->context_mark : parser->problem_mark;
    const Cursor line = seek(start, mark.line, 0);
    const bool runs_on = strstr(parser->problem, "mapping values") && last.value;
    if (report_tab(reader, line) || report_tight_colon(reader, line) ||
        (runs_on && fr_report_missing_space(reader, last.value)) ||
        report_broken_block(reader, last)) {
        return;
    }
    const Cursor cursor = seek(line, mark.line, mark.column);
    const FrayPlace place = place_of(cursor);
    if (last.value && strncmp(last.value->text, "//", 2) == 0) {
        fr_error(reader, last.value->place, "a comment starts with '#', not '//'");
    } else if (fr_cursor_peek(&cursor) == '`' && cursor.column == 0) {
        fr_error(reader, place, "a Markdown fence is not YAML: take this line out");
    } else if (fr_cursor_peek(&cursor) == '\t') {
        fr_error(reader, place, "YAML allows no tab here: use spaces");
    } else if (strstr(parser->problem, "cannot start any token")) {
        fr_error(reader, place, "text that starts with '%c' needs quotes round it",
                 fr_cursor_peek(&cursor));
    } else if (runs_on) {
        fr_error(reader, place,
                 "unexpected ':': check this line's indentation, or put quotes round text that "
                 "holds a colon");
    } else if (parser->context && parser->context_mark.line != mark.line) {
        fr_error(reader, place, "bad YAML: %s %s that starts on line %zu", parser->problem,
                 parser->context, parser->context_mark.line + 1);
    } else {
        fr_error(reader, place, "bad YAML: %s", parser->problem);
    }
}

bool fr_report_missing_space(Reader *reader, const Node *node)
{
    const char *colon = node->text;
    while (is_key_character(*colon)) {
        colon++;
    }
    if (node->style != STYLE_PLAIN || *colon != ':' || colon == node->text) {
        return false;
    }
    fr_error(reader, node->place, "put a space after the colon in %s", QUOTED(node->text));
    return true;
}
