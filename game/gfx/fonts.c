#include "gfx/fonts.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_OPEN_FONTS = 48 };

typedef struct OpenFont {
    const FcPattern *face;
    int pixels;
    TTF_Font *font;
} OpenFont;

struct Fonts {
    FcFontSet *faces[WEIGHT_COUNT]; /* best first */
    OpenFont open[MAX_OPEN_FONTS];
    size_t oldest;
};

static FcFontSet *sorted_faces(const char *wanted)
{
    FcPattern *pattern = FcNameParse((const FcChar8 *)wanted);
    if (!pattern) {
        return NULL;
    }
    FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcFontSet *faces = FcFontSort(NULL, pattern, FcTrue, NULL, &result);
    FcPatternDestroy(pattern);
    return faces;
}

Fonts *fonts_open(void)
{
    static const char *const wanted[WEIGHT_COUNT] = {
        [REGULAR] = "Inter,sans-serif:regular",
        [BOLD] = "Inter,sans-serif:semibold",
        [MONOSPACED] = "monospace",
    };
    Fonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts || TTF_Init() != 0) {
        free(fonts);
        return NULL;
    }
    for (size_t i = 0; i < WEIGHT_COUNT; i++) {
        fonts->faces[i] = sorted_faces(wanted[i]);
        if (!fonts->faces[i] || fonts->faces[i]->nfont == 0) {
            fonts_close(fonts);
            SDL_SetError("no font is installed");
            return NULL;
        }
    }
    return fonts;
}

void fonts_close(Fonts *fonts)
{
    if (!fonts) {
        return;
    }
    for (size_t i = 0; i < MAX_OPEN_FONTS; i++) {
        TTF_CloseFont(fonts->open[i].font);
    }
    for (size_t i = 0; i < WEIGHT_COUNT; i++) {
        if (fonts->faces[i]) {
            FcFontSetDestroy(fonts->faces[i]);
        }
    }
    TTF_Quit();
    if (!TTF_WasInit()) {
        FcFini(); /* no other canvas has fonts open */
    }
    free(fonts);
}

static TTF_Font *font_at_size(Fonts *fonts, const FcPattern *face, int pixels)
{
    for (size_t i = 0; i < MAX_OPEN_FONTS; i++) {
        if (fonts->open[i].face == face && fonts->open[i].pixels == pixels) {
            return fonts->open[i].font;
        }
    }
    FcChar8 *file = NULL;
    int index = 0;
    FcPatternGetString(face, FC_FILE, 0, &file);
    FcPatternGetInteger(face, FC_INDEX, 0, &index);
    OpenFont *slot = &fonts->open[fonts->oldest++ % MAX_OPEN_FONTS];
    TTF_CloseFont(slot->font);
    *slot = (OpenFont){face, pixels, TTF_OpenFontIndex((const char *)file, pixels, index)};
    if (slot->font) {
        TTF_SetFontHinting(slot->font, TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return slot->font;
}

typedef struct Character {
    const FcPattern *face;
    const char *right_to_left; /* the script's ISO 15924 code, or NULL */
    size_t length;
} Character;

static Character read_character(const FcFontSet *faces, const char *text)
{
    FcChar32 code = 0;
    const int length = FcUtf8ToUcs4((const FcChar8 *)text, &code, (int)strnlen(text, 4));
    Character character = {faces->fonts[0], NULL, length > 0 ? (size_t)length : 1};
    if (code >= 0x590 && code <= 0x6ff) {
        character.right_to_left = code < 0x600 ? "Hebr" : "Arab";
    }
    for (int i = 0; i < faces->nfont; i++) {
        FcCharSet *covered = NULL;
        if (FcPatternGetCharSet(faces->fonts[i], FC_CHARSET, 0, &covered) == FcResultMatch &&
            FcCharSetHasChar(covered, code)) {
            character.face = faces->fonts[i];
            break;
        }
    }
    return character;
}

Run fonts_next_run(Fonts *fonts, const char *text, Weight weight, int pixels)
{
    const Character first = read_character(fonts->faces[weight], text);
    Run run = {font_at_size(fonts, first.face, pixels), first.length};
    while (text[run.length]) {
        /* A space between two words of a script stays in their run, which keeps them in order. */
        const size_t space = text[run.length] == ' ' && text[run.length + 1] ? 1 : 0;
        const Character next = read_character(fonts->faces[weight], text + run.length + space);
        if (next.face != first.face || next.right_to_left != first.right_to_left) {
            break;
        }
        run.length += space + next.length;
    }
    if (run.font) {
        TTF_SetFontDirection(run.font, first.right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
        TTF_SetFontScriptName(run.font, first.right_to_left ? first.right_to_left : "Zzzz");
    }
    return run;
}
