/* Fonts: Inter or the system's sans, and behind it the fonts for the scripts that it lacks. */
#ifndef GAME_FONTS_H
#define GAME_FONTS_H

#include <SDL_ttf.h>
#include <stdbool.h>

typedef enum Weight { REGULAR, BOLD, MONOSPACED, WEIGHT_COUNT } Weight;

typedef struct Fonts Fonts;

/* NULL on failure, with the cause in SDL_GetError. */
Fonts *fonts_open(void);
void fonts_close(Fonts *fonts);

/* A stretch of text in one font and one direction. */
typedef struct Run {
    TTF_Font *font; /* ready to draw it, until the next call; NULL if the file can't be read */
    size_t length;  /* bytes */
} Run;

/* The run that starts some UTF-8 text, which must not be empty. */
Run fonts_next_run(Fonts *fonts, const char *text, Weight weight, int pixels);

#endif
