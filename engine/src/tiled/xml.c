#include "tiled/xml.h"

#include <expat.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { MAX_DEPTH = 64, MAX_ELEMENTS = 2000000, MAX_ATTRIBUTES = 64, MAX_PROPERTIES = 256 };

typedef struct Parser {
    Reader *reader;
    const Source *source;
    XML_Parser expat;
    Xml *root, *open;
    FrayText text; /* since the last tag */
    size_t depth, elements;
    bool stopped;
} Parser;

static FrayPlace here(const Parser *parser)
{
    return (FrayPlace){parser->source->name, (int32_t)XML_GetCurrentLineNumber(parser->expat),
                       (int32_t)XML_GetCurrentColumnNumber(parser->expat) + 1};
}

static void stop(Parser *parser)
{
    parser->stopped = true;
    XML_StopParser(parser->expat, XML_FALSE);
}

static bool check_limit(Parser *parser, size_t count, int limit, const char *what)
{
    if (count > (size_t)limit) {
        fr_error(parser->reader, here(parser), "more than the limit of %d %s", limit, what);
    }
    return count <= (size_t)limit;
}

static Xml *new_element(Parser *parser, const char *name, const char **attributes, size_t count)
{
    Arena *arena = &parser->reader->arena;
    Xml *element = FR_ARENA_NEW(arena, Xml, 1);
    const char **copies = FR_ARENA_NEW(arena, const char *, count + 1);
    if (!element || !copies) {
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        copies[i] = fr_arena_string(arena, attributes[i], strlen(attributes[i]));
    }
    *element = (Xml){fr_arena_string(arena, name, strlen(name)), copies, "", here(parser),
                     .parent = parser->open};
    return arena->failed ? NULL : element;
}

static void adopt(Xml *parent, Xml *child)
{
    *(parent->last ? &parent->last->next : &parent->first) = child;
    parent->last = child;
    parent->child_count++;
    if (fr_xml_is(child, "properties")) {
        parent->properties = child;
    }
}

static void start_element(void *context, const char *name, const char **attributes)
{
    Parser *parser = context;
    const size_t count = (size_t)XML_GetSpecifiedAttributeCount(parser->expat);
    const bool fits = check_limit(parser, ++parser->depth, MAX_DEPTH, "levels of elements") &&
                      check_limit(parser, ++parser->elements, MAX_ELEMENTS, "elements") &&
                      check_limit(parser, count / 2, MAX_ATTRIBUTES, "attributes") &&
                      (!fr_xml_is(parser->open, "properties") ||
                       check_limit(parser, parser->open->child_count + 1, MAX_PROPERTIES,
                                   "properties of one thing"));
    Xml *element = fits ? new_element(parser, name, attributes, count) : NULL;
    if (!element) {
        stop(parser);
        return;
    }
    if (parser->open) {
        adopt(parser->open, element);
    } else {
        parser->root = element;
    }
    parser->open = element;
    fray_text_clear(&parser->text);
}

static void end_element(void *context, const char *name)
{
    (void)name;
    Parser *parser = context;
    if (parser->stopped) {
        return;
    }
    if (!parser->open->first && parser->text.length > 0) {
        parser->open->text = fr_take_text(parser->reader, &parser->text);
    }
    parser->open = parser->open->parent;
    parser->depth--;
}

static void add_text(void *context, const char *text, int length)
{
    fray_text_append_bytes(&((Parser *)context)->text, text, (size_t)length);
}

/* Old maps name a DTD, which is never read. Declarations could make a small file a vast one. */
static void start_doctype(void *context, const char *name, const char *system_id,
                          const char *public_id, int has_declarations)
{
    (void)name, (void)system_id, (void)public_id;
    Parser *parser = context;
    if (has_declarations) {
        fr_error(parser->reader, here(parser), "Tiled's files have no declarations in a DOCTYPE");
        stop(parser);
    }
}

static void report_syntax(const Parser *parser)
{
    const char *start = parser->source->bytes + strspn(parser->source->bytes, " \t\r\n");
    if (*start == '{') {
        fr_error(parser->reader, here(parser),
                 "this is JSON: in Tiled, save it as XML (.tmx, .tsx or .tx)");
    } else {
        fr_error(parser->reader, here(parser), "this is not well-formed XML: %s",
                 XML_ErrorString(XML_GetErrorCode(parser->expat)));
    }
}

const Xml *fr_xml_parse(Reader *reader, const Source *source, const char *root_name)
{
    if (source->size > MAX_FILE_BYTES) {
        fr_error(reader, (FrayPlace){.file = source->name},
                 "the file is larger than the limit of %d MiB", MAX_FILE_MIB);
        return NULL;
    }
    fr_reader_remember(reader, source);
    Parser parser = {.reader = reader, .source = source, .expat = XML_ParserCreate(NULL)};
    if (!parser.expat) {
        reader->arena.failed = true;
        return NULL;
    }
    XML_SetUserData(parser.expat, &parser);
    XML_SetElementHandler(parser.expat, start_element, end_element);
    XML_SetCharacterDataHandler(parser.expat, add_text);
    XML_SetStartDoctypeDeclHandler(parser.expat, start_doctype);
    bool fine = XML_Parse(parser.expat, source->bytes, (int)source->size, true) == XML_STATUS_OK;
    if (!fine && !parser.stopped) {
        report_syntax(&parser);
    } else if (fine && !fr_xml_is(parser.root, root_name)) {
        fr_error(reader, parser.root->place, "expected a Tiled %s, but this file holds a %s",
                 root_name, QUOTED(parser.root->name));
        fine = false;
    }
    reader->arena.failed |= parser.text.failed;
    XML_ParserFree(parser.expat);
    fray_text_free(&parser.text);
    return fine ? parser.root : NULL;
}

bool fr_xml_is(const Xml *element, const char *name)
{
    return element && strcmp(element->name, name) == 0;
}

const Xml *fr_xml_child(const Xml *element, const char *name)
{
    const Xml *child = element ? element->first : NULL;
    while (child && !fr_xml_is(child, name)) {
        child = child->next;
    }
    return child;
}

const char *fr_xml_text(const Xml *element, const char *attribute, const char *fallback)
{
    for (size_t i = 0; element && element->attributes[i]; i += 2) {
        if (strcmp(element->attributes[i], attribute) == 0) {
            return element->attributes[i + 1];
        }
    }
    return fallback;
}

bool fr_take_real(const char **text, double *number)
{
    char *end = NULL;
    *number = strtod(*text, &end);
    const bool taken = end != *text && fabs(*number) < 1e15;
    *text = end;
    return taken;
}

double fr_xml_real(Reader *reader, const Xml *element, const char *attribute, double fallback)
{
    const char *text = fr_xml_text(element, attribute, NULL);
    const char *rest = text;
    double number = fallback;
    if (text && (!fr_take_real(&rest, &number) || *rest != '\0')) {
        fr_error(reader, element->place, "the %s's '%s' must be a number, not %s", element->name,
                 attribute, QUOTED(text));
        return fallback;
    }
    return number;
}

int64_t fr_xml_whole(Reader *reader, const Xml *element, const char *attribute, int64_t least,
                     int64_t most)
{
    const char *text = fr_xml_text(element, attribute, NULL);
    char *end = NULL;
    const int64_t number = strtoll(text ? text : "0", &end, 10);
    if (*end == '\0' && end != text && number >= least && number <= most) {
        return number;
    }
    if (text) {
        fr_error(reader, element->place,
                 "the %s's '%s' must be a whole number from %" PRId64 " to %" PRId64 ", not %s",
                 element->name, attribute, least, most, QUOTED(text));
    } else {
        fr_error(reader, element->place, "the %s has no '%s'", element->name, attribute);
    }
    return least;
}
