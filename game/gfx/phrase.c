#include "gfx/phrase.h"

#include <SDL.h>
#include <inttypes.h>

Phrase phrase(const char *format, ...)
{
    char whole[2 * sizeof(Phrase)];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    for (char *c = whole; *c; c++) {
        if ((unsigned char)*c < ' ') {
            *c = ' ';
        }
    }
    Phrase result;
    SDL_utf8strlcpy(result.text, whole, sizeof result.text);
    return result;
}

Phrase capitalised(const char *text)
{
    Phrase result = phrase("%s", text);
    result.text[0] = (char)SDL_toupper((unsigned char)result.text[0]);
    return result;
}

Phrase joined(Phrase list, const char *separator, const char *item)
{
    return phrase("%s%s%s", list.text, list.text[0] ? separator : "", item);
}

Phrase counted(int64_t count, const char *noun)
{
    return phrase("%" PRId64 " %s%s", count, noun, count == 1 ? "" : "s");
}

Phrase spelled(int count)
{
    static const char *const words[] = {"no",    "one",   "two",  "three", "four",   "five",  "six",
                                        "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    return count < (int)SDL_arraysize(words) ? phrase("%s", words[count]) : phrase("%d", count);
}

Phrase plural(const char *name)
{
    static const struct {
        const char *one, *many;
    } endings[] = {
        {"shaman", "shamans"}, {"human", "humans"}, {"man", "men"}, {"lf", "lves"}, {"rf", "rves"},
        {"ief", "ieves"},      {"ch", "ches"},      {"sh", "shes"}, {"s", "ses"},   {"x", "xes"},
        {"ey", "eys"},         {"oy", "oys"},       {"ay", "ays"},  {"y", "ies"},   {"", "s"},
    };
    Phrase word = phrase("%s", name);
    const size_t length = SDL_strlen(word.text);
    if (length == 0 || word.text[length - 1] < 'A' || word.text[length - 1] > 'z') {
        return word;
    }
    word.text[0] = (char)SDL_tolower((unsigned char)word.text[0]);
    for (size_t i = 0;; i++) {
        const size_t cut = SDL_strlen(endings[i].one);
        if (cut <= length && SDL_strcmp(word.text + length - cut, endings[i].one) == 0) {
            word.text[length - cut] = '\0';
            return phrase("%s%s", word.text, endings[i].many);
        }
    }
}

Phrase ordinal(int32_t place)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const int32_t last = place % 10;
    return phrase("%d%s", place, endings[last > 3 || place % 100 / 10 == 1 ? 0 : last]);
}

Phrase span(int32_t least, int32_t most)
{
    return least == most ? phrase("%d", least) : phrase("%d–%d", least, most);
}
