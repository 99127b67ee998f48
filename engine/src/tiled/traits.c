/* The classes and properties that Tiled lets authors give to anything. */
#include "base/numbers.h"
#include "tiled/import.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* With the words that maps made for other engines use for what blocks the way. */
static const struct {
    const char *word;
    FrayTerrainId terrain;
} terrain_words[] = {
    {"floor", FRAY_FLOOR},
    {"wall", FRAY_WALL},
    {"crate", FRAY_CRATE},
    {"water", FRAY_WATER},
    {"pit", FRAY_PIT},
    {"door", FRAY_CLOSED_DOOR},
    {"closed_door", FRAY_CLOSED_DOOR},
    {"open_door", FRAY_OPEN_DOOR},
    {"void", FRAY_VOID},
    {"solid", FRAY_WALL},
    {"collides", FRAY_WALL},
};

const char *fr_class_of(const Xml *element)
{
    const char *name = fr_xml_text(element, "class", "");
    name = name[0] != '\0' ? name : fr_xml_text(element, "type", "");
    return name[0] != '\0' ? name : NULL;
}

const Xml *fr_first_property(const Xml *element)
{
    return element && element->properties ? element->properties->first : NULL;
}

const Xml *fr_property(const Xml *element, const char *name)
{
    const Xml *property = fr_first_property(element);
    while (property && strcasecmp(fr_xml_text(property, "name", ""), name) != 0) {
        property = property->next;
    }
    return property;
}

const char *fr_property_text(const Xml *property)
{
    return fr_xml_text(property, "value", property ? property->text : "");
}

/* So that `Open Door`, `open-door` and `OpenDoor` are all `open_door`. */
static bool is_same_word(const char *typed, const char *word)
{
    for (;; typed++, word++) {
        typed += strspn(typed, " -_");
        word += *word == '_';
        if (tolower((unsigned char)*typed) != *word || *word == '\0') {
            return *typed == *word;
        }
    }
}

Mark fr_mark_of_word(const char *word)
{
    for (size_t i = 0; word && i < FR_COUNT(terrain_words); i++) {
        if (is_same_word(word, terrain_words[i].word)) {
            return fray_built_in_terrains[terrain_words[i].terrain].mark;
        }
    }
    return NO_MARK;
}

void fr_offer_terrains(FraySuggestion *suggestion)
{
    for (size_t i = 0; i < FR_COUNT(terrain_words); i++) {
        fray_suggestion_offer(suggestion, terrain_words[i].word);
    }
}

/* One character is a mark as it stands, for terrain of the author's own. */
static Mark read_terrain_property(Reader *reader, const Xml *property)
{
    const char *word = fr_property_text(property);
    if (word[0] > ' ' && word[0] <= '~' && word[1] == '\0') {
        return word[0];
    }
    const Mark mark = fr_mark_of_word(word);
    if (mark == NO_MARK && word[0] != '\0' && fr_wants_hints(reader)) {
        FraySuggestion suggestion = {.word = word};
        fr_offer_terrains(&suggestion);
        fr_warning(reader, property->place, "unknown terrain %s is passed over", QUOTED(word));
        fr_suggest(reader, suggestion.best);
    }
    return mark;
}

Mark fr_mark_of(Reader *reader, const Xml *element)
{
    const Xml *terrain = fr_property(element, "terrain");
    Mark mark = (Mark)(terrain ? read_terrain_property(reader, terrain) : NO_MARK);
    mark = fr_first_mark(mark, fr_mark_of_word(fr_class_of(element)));
    for (const Xml *flag = fr_first_property(element); flag && mark == NO_MARK; flag = flag->next) {
        if (strcmp(fr_property_text(flag), "true") == 0) {
            mark = fr_mark_of_word(fr_xml_text(flag, "name", NULL));
        }
    }
    return mark;
}
