#include "gfx/svg_colors.h"

#include "gfx/geometry.h"
#include "gfx/image.h"
#include "gfx/phrase.h"

#include <string.h>

enum { MOST_TOLD = 8, LONGEST_COLOR = 40 };

static const char spaces[] = " \t\r\n";

/* If `fill="gold"`, `stroke: gold` or the like starts here, where its value does; else NULL. */
static const char *find_value(const char *text)
{
    static const char *const keys[] = {"fill", "stroke", "stop-color"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const size_t length = strlen(keys[i]);
        if (strncmp(text, keys[i], length) == 0) {
            const char *sign = text + length + strspn(text + length, spaces);
            return *sign == '=' || *sign == ':' ? sign + 1 + strspn(sign + 1, " \t\r\n\"'") : NULL;
        }
    }
    return NULL;
}

/* Empty unless it starts with a name. */
static Phrase read_color(const char *value)
{
    int length = 0;
    while (SDL_isalpha((unsigned char)*value) && length < LONGEST_COLOR && value[length] != '\0' &&
           (SDL_isalnum((unsigned char)value[length]) || strchr("(),.%/ ", value[length]))) {
        length++;
    }
    while (length > 0 && value[length - 1] == ' ') {
        length--;
    }
    return phrase("%.*s", length, value);
}

/* The library is asked, as what it knows depends on how it was built. */
static bool is_wrongly_grey(const char *color)
{
    /* An animation's `fill` is no colour, but `freeze` or `remove`. */
    static const char *const excused[] = {"grey", "gray", "rgb(", "url(", "freeze", "remove"};
    for (size_t i = 0; i < COUNT_OF(excused); i++) {
        if (strncmp(color, excused[i], strlen(excused[i])) == 0) {
            return false;
        }
    }
    static const uint8_t grey[] = {128, 128, 128, 255};
    SDL_Surface *dot = image_from_svg(
        phrase("<svg viewBox='0 0 1 1'><path d='M-1 -1H2V2H-1Z' fill='%s'/></svg>", color).text, 1,
        0);
    const bool is_grey = dot && memcmp(dot->pixels, grey, sizeof grey) == 0;
    SDL_FreeSurface(dot);
    return is_grey;
}

static FrayPlace place_of(const char *path, const char *text, const char *at)
{
    FrayPlace place = {path, 1, 1};
    for (; text < at; text++) {
        place.line += *text == '\n';
        place.column = *text == '\n' ? 1 : place.column + ((*text & 0xc0) != 0x80);
    }
    return place;
}

void warn_of_svg_colors(const char *path, FrayDiagnostics *problems)
{
    char *text = SDL_LoadFile(path, NULL);
    Phrase told[MOST_TOLD];
    size_t count = 0;
    for (const char *at = text ? strstr(text, "<svg") : NULL; at && *at && count < MOST_TOLD;
         at++) {
        const char *value = strchr(" \t\r\n\"';{", *at) ? find_value(at + 1) : NULL;
        if (!value) {
            continue;
        }
        const Phrase color = read_color(value);
        bool is_new = color.text[0] != '\0';
        for (size_t i = 0; i < count; i++) {
            is_new &= strcmp(told[i].text, color.text) != 0;
        }
        if (is_new && is_wrongly_grey(color.text)) {
            told[count++] = color;
            fray_diagnostics_add(
                problems, FRAY_WARNING, place_of(path, text, value),
                "the colour '%s' is not known, so it is drawn grey: write it as #rrggbb",
                color.text);
        }
    }
    SDL_free(text);
}
