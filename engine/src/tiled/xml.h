/* XML as a tree of elements that know their places. */
#ifndef FRAY_TILED_XML_H
#define FRAY_TILED_XML_H

#include "format/source.h"

typedef struct Xml Xml;

struct Xml {
    const char *name;
    const char **attributes; /* names and values in turn, then NULL */
    const char *text;        /* "" if it holds other elements */
    FrayPlace place;
    Xml *parent, *first, *last, *next;
    const Xml *properties; /* its child of that name, or NULL */
    size_t child_count;
};

/* The root, which must be called `root_name`. NULL after an error. */
const Xml *fr_xml_parse(Reader *reader, const Source *source, const char *root_name);

/* All of these take a NULL element as an empty one. */

bool fr_xml_is(const Xml *element, const char *name);
const Xml *fr_xml_child(const Xml *element, const char *name);
/* An attribute's value, or else `fallback`. */
const char *fr_xml_text(const Xml *element, const char *attribute, const char *fallback);
/* The same for a number. A bad one is an error, and gives `fallback` too. */
double fr_xml_real(Reader *reader, const Xml *element, const char *attribute, double fallback);
/* A whole number that must be there, unless 0 is in its range. `least` after an error. */
int64_t fr_xml_whole(Reader *reader, const Xml *element, const char *attribute, int64_t least,
                     int64_t most);

/* Takes a finite number from the start of the text. */
bool fr_take_real(const char **text, double *number);

#endif
