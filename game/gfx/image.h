/* Images: decoding and resizing pixels. All surfaces are SDL_PIXELFORMAT_RGBA32. Each function that
 * makes one returns NULL on failure, with the cause in SDL_GetError. */
#ifndef GAME_IMAGE_H
#define GAME_IMAGE_H

#include <SDL.h>
#include <stdbool.h>

/* Fits it in a square. `rgb` stands in for its `currentColor`. */
SDL_Surface *image_from_svg(const char *svg, int size, uint32_t rgb);
/* A PNG or an SVG, whatever its name, at no more than `size` pixels a side. */
SDL_Surface *image_from_file(const char *path, int size, uint32_t rgb);
/* Averages the pixels that each new one covers, so small pixel art stays crisp. */
SDL_Surface *image_resized(const SDL_Surface *image, SDL_Rect part, int width, int height);

bool image_is_opaque(const SDL_Surface *image);
/* The least rectangle round all that is not transparent; empty if nothing is. */
SDL_Rect image_content(const SDL_Surface *image);
/* Clears what lies outside the largest circle that fits. */
void image_round_off(SDL_Surface *image);
/* Converts it to the format that is fastest to draw, and frees it. NULL is allowed. */
SDL_Surface *image_for_screen(SDL_Surface *image);

#endif
