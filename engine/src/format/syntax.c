#include "format/syntax.h"

#include <ctype.h>
#include <string.h>

enum { FULL_WIDTH_COLON = 0xFF1A };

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
    if (parser->problem_value == 0 && strstr(parser->problem, "control characters")) {
        fr_error(reader, place_of(cursor),
                 "this is UTF-16, UTF-32 or not text: save the file as UTF-8");
    } else if (strstr(parser->problem, "control characters")) {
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

static size_t indent_of(Cursor line)
{
    return fr_cursor_skip_spaces(&line);
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* What stopped the parser, and where. */
typedef struct Stop {
    Reader *reader;
    const char *problem, *context; /* in libyaml's words; the second may be "" */
    Cursor start;                  /* of the source */
    Cursor line, at;
    Cursor opening_line, opening; /* of what it was in the middle of */
    LastPair last;
} Stop;

static bool report_stray_character(const Stop *stop)
{
    Reader *reader = stop->reader;
    const Node *value = stop->last.value;
    const char next = fr_cursor_peek(&stop->at);
    if (value && starts_with(value->text, "//")) {
        fr_error(reader, value->place, "a comment starts with '#', not '//'");
    } else if (next == '`' && stop->at.column == 0) {
        fr_error(reader, place_of(stop->at), "a Markdown fence is not YAML: take this line out");
    } else if (next == '\t') {
        fr_error(reader, place_of(stop->at), "YAML allows no tab here: use spaces");
    } else if (strstr(stop->problem, "cannot start any token") ||
               strstr(stop->problem, "alphabetic or numeric")) {
        fr_error(
            reader, place_of(stop->opening), "text that starts with '%c' needs quotes round it%s",
            fr_cursor_peek(&stop->opening),
            fr_cursor_peek(&stop->opening) == '*' ? ", and a list's item starts with '- '" : "");
    } else {
        return false;
    }
    return true;
}

/* A missing end is noticed only lines later, so the error goes to the start. */
static bool report_unclosed(const Stop *stop)
{
    const char opener = fr_cursor_peek(&stop->opening);
    if (strstr(stop->context, "quoted scalar") && strstr(stop->problem, "unexpected")) {
        fr_error(stop->reader, place_of(stop->opening), "this quote is never closed: add a %c",
                 opener);
        return true;
    }
    if (!strstr(stop->problem, "expected ',' or")) {
        return false;
    }
    const char closer = opener == '[' ? ']' : '}';
    const bool left_behind = stop->at.line > stop->opening.line &&
                             indent_of(stop->line) <= indent_of(stop->opening_line);
    if (left_behind || fr_cursor_peek(&stop->at) == '\0') {
        fr_error(stop->reader, place_of(stop->opening), "this '%c' is never closed: add a '%c'",
                 opener, closer);
    } else {
        fr_error(stop->reader, place_of(stop->at),
                 "a ',' or '%c' is missing before here, or some text needs quotes round it",
                 closer);
    }
    return true;
}

static bool starts_with_bullet(const char *text)
{
    return text[0] == '-' || starts_with(text, "\u2013") || starts_with(text, "\u2014") ||
           starts_with(text, "\u2022");
}

static void report_missing_colon(Reader *reader, Cursor start)
{
    const FrayPlace place = place_of(start);
    const bool dashed = fr_cursor_peek(&start) == '-';
    while (!fr_cursor_at_line_end(&start) && fr_cursor_code(&start) != FULL_WIDTH_COLON) {
        fr_cursor_advance(&start);
    }
    if (fr_cursor_at_line_end(&start)) {
        fr_error(reader, place, "expected 'key: value'%s",
                 dashed ? ", or a space after the '-'" : " on this line");
    } else {
        fr_error(reader, place_of(start), "this is a full-width colon: write ': '");
    }
}

/* Text with no quotes takes in the lines below it, until it meets a colon. */
static bool report_run_on(const Stop *stop)
{
    Reader *reader = stop->reader;
    const Node *key = stop->last.key;
    const Node *value = stop->last.value;
    if (!strstr(stop->problem, "mapping values") || !value) {
        return false;
    }
    if (!value->spans_lines) {
        fr_error(reader, place_of(stop->at),
                 "text that holds a colon needs %squotes round it, and each key its own line",
                 starts_with(value->text, "\u201c") ? "straight " : "");
    } else if (!key || value->place.line > key->place.line) {
        report_missing_colon(reader, seek(stop->start, (size_t)value->place.line - 1,
                                          (size_t)value->place.column - 1));
    } else if (starts_with_bullet(key->text)) {
        fr_error(reader, key->place, "a list's item starts with a plain '-' and a space");
    } else {
        fr_error(reader, place_of(seek(stop->line, stop->line.line, indent_of(stop->line))),
                 "this line is indented further than %s above it: line them up", QUOTED(key->text));
    }
    return true;
}

static bool report_out_of_line(const Stop *stop)
{
    if (!strstr(stop->context, "parsing a block")) {
        return false;
    }
    if (stop->at.column == indent_of(stop->line)) {
        fr_error(stop->reader, place_of(stop->at),
                 "this line's indentation fits nothing above it: line it up with the other %s",
                 fr_cursor_peek(&stop->at) == '-' ? "items of its list" : "keys of its mapping");
    } else {
        fr_error(stop->reader, place_of(stop->at),
                 "the value has already ended: take this out, or put double quotes round it all");
    }
    return true;
}

static Stop locate_stop(Reader *reader, const yaml_parser_t *parser, Cursor start, LastPair last)
{
    /* A key without its colon is noticed only on the next line. */
    const yaml_mark_t mark =
        strstr(parser->problem, "expected ':'") ? parser->context_mark : parser->problem_mark;
    const yaml_mark_t opening = parser->context ? parser->context_mark : mark;
    const Cursor opening_line = seek(start, opening.line, 0);
    const Cursor line = seek(opening_line, mark.line, 0);
    return (Stop){
        .reader = reader,
        .problem = parser->problem,
        .context = parser->context ? parser->context : "",
        .start = start,
        .line = line,
        .at = seek(line, mark.line, mark.column),
        .opening_line = opening_line,
        .opening = seek(opening_line, opening.line, opening.column),
        .last = last,
    };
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
    const Stop stop = locate_stop(reader, parser, start, last);
    const bool runs_on = strstr(stop.problem, "mapping values") && last.value;
    if (report_tab(reader, stop.line) || report_tight_colon(reader, stop.line) ||
        (runs_on && fr_report_missing_space(reader, last.value)) ||
        report_broken_block(reader, last) || report_stray_character(&stop) ||
        report_unclosed(&stop) || report_run_on(&stop) || report_out_of_line(&stop)) {
        return;
    }
    if (strstr(stop.problem, "expected ':'")) {
        report_missing_colon(reader, stop.at);
    } else if (strstr(stop.problem, "escape")) {
        fr_error(reader, place_of(stop.at),
                 "in double quotes, write a backslash twice; or use single quotes");
    } else {
        fr_error(reader, place_of(stop.at), "bad YAML: %s", stop.problem);
    }
}

bool fr_report_cut_scalar(Reader *reader, const Node *node)
{
    const char *text = node->style == STYLE_PLAIN ? node->text : "";
    if (starts_with(text, "\u201c") && !strstr(text, "\u201d")) {
        fr_error(reader, node->place,
                 "curly quotes don't keep a comma from ending the text: use straight ones (\")");
        return true;
    }
    if (text[0] == '(' && isdigit((unsigned char)text[1]) && !strchr(text, ')')) {
        fr_error(reader, node->place, "put square brackets round numbers, as in [3, 4]");
        return true;
    }
    return false;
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
