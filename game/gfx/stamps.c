#include "gfx/stamps.h"

#include <stdlib.h>
#include <string.h>

enum { BUDGET_BYTES = 24 << 20 };

typedef struct StampEntry {
    struct StampEntry *next;
    StampKey key;
    Stamp stamp;
    size_t bytes;
    uint32_t last_used;
    char name[];
} StampEntry;

static StampEntry **bucket_for(Stamps *stamps, const StampKey *key)
{
    uint32_t hash = key->kind;
    for (const char *c = key->name; *c; c++) {
        hash = hash * 31 + (unsigned char)*c;
    }
    for (size_t i = 0; i < SDL_arraysize(key->details); i++) {
        hash = hash * 31 + key->details[i];
    }
    return &stamps->buckets[hash % STAMP_BUCKETS];
}

static bool same_key(const StampKey *a, const StampKey *b)
{
    return a->kind == b->kind && memcmp(a->details, b->details, sizeof a->details) == 0 &&
           strcmp(a->name, b->name) == 0;
}

bool stamps_find(Stamps *stamps, const StampKey *key, Stamp *found)
{
    for (StampEntry *entry = *bucket_for(stamps, key); entry; entry = entry->next) {
        if (same_key(&entry->key, key)) {
            entry->last_used = stamps->frame;
            *found = entry->stamp;
            return true;
        }
    }
    return false;
}

Stamp stamps_add(Stamps *stamps, SDL_Renderer *renderer, const StampKey *key, SDL_Surface *surface)
{
    const size_t name_size = strlen(key->name) + 1;
    StampEntry *entry = surface ? malloc(sizeof *entry + name_size) : NULL;
    Stamp stamp = {0};
    if (entry) {
        stamp = (Stamp){SDL_CreateTextureFromSurface(renderer, surface), surface->w, surface->h};
        StampEntry **bucket = bucket_for(stamps, key);
        const size_t bytes = sizeof *entry + (size_t)surface->pitch * (size_t)surface->h;
        *entry = (StampEntry){*bucket, *key, stamp, bytes, stamps->frame};
        entry->key.name = memcpy(entry->name, key->name, name_size);
        *bucket = entry;
        stamps->bytes += bytes;
    }
    SDL_FreeSurface(surface);
    return stamp;
}

static void drop_unused(Stamps *stamps)
{
    for (size_t i = 0; i < STAMP_BUCKETS; i++) {
        StampEntry **link = &stamps->buckets[i];
        while (*link) {
            StampEntry *entry = *link;
            if (entry->last_used == stamps->frame) {
                link = &entry->next;
                continue;
            }
            *link = entry->next;
            stamps->bytes -= entry->bytes;
            SDL_DestroyTexture(entry->stamp.texture);
            free(entry);
        }
    }
}

void stamps_end_frame(Stamps *stamps)
{
    if (stamps->bytes > BUDGET_BYTES) {
        drop_unused(stamps);
    }
    stamps->frame++;
}

void stamps_clear(Stamps *stamps)
{
    stamps->frame++;
    drop_unused(stamps);
}
