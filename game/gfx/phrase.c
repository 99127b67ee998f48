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

Phrase span(int32_t least, int32_t most)
{
    return least == most ? phrase("%d", least) : phrase("%d–%d", least, most);
}
