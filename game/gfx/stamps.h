/* Stamps: textures that are costly to make (text, sprites, corners), kept while they are used. */
#ifndef GAME_STAMPS_H
#define GAME_STAMPS_H

#include <SDL.h>
#include <stdbool.h>

/* Everything that decides a stamp's pixels. */
typedef struct StampKey {
    const char *name;
    uint32_t kind; /* a StampKind */
    uint32_t details[4];
} StampKey;

typedef enum StampKind { STAMP_RING, STAMP_SPRITE, STAMP_PICTURE, STAMP_TEXT } StampKind;

typedef struct Stamp {
    SDL_Texture *texture; /* NULL if it could not be made */
    int w, h;
} Stamp;

enum { STAMP_BUCKETS = 1024 };

typedef struct Stamps {
    struct StampEntry *buckets[STAMP_BUCKETS];
    size_t bytes;
    uint32_t frame;
} Stamps;

bool stamps_find(Stamps *stamps, const StampKey *key, Stamp *found);
/* Frees the surface, which may be NULL. */
Stamp stamps_add(Stamps *stamps, SDL_Renderer *renderer, const StampKey *key, SDL_Surface *surface);
/* Over the memory budget, drops the stamps that this frame didn't use. */
void stamps_end_frame(Stamps *stamps);
void stamps_clear(Stamps *stamps);

#endif
