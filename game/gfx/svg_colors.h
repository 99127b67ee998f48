/* SDL_image knows few of SVG's colours, and silently draws the rest grey. */
#ifndef GAME_SVG_COLORS_H
#define GAME_SVG_COLORS_H

#include "fray/base.h"

/* Warns of the first few such colours in a picture, each where it is first used. */
void warn_of_svg_colors(const char *path, FrayDiagnostics *problems);

#endif
