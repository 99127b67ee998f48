#include "app/source.h"

#include "gfx/pictures.h"
#include "gfx/svg_colors.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* Milliseconds. */
enum { POLL_TIME = 200, RETRY_TIME = 1000 };
/* Retrying takes at most this part of the time. */
enum { RETRY_SHARE = 50 };

static uint64_t fold_file(uint64_t hash, const char *path)
{
    struct stat file = {0};
    stat(path, &file); /* a missing file has a fingerprint too */
    const uint64_t facts[] = {file.st_ino, (uint64_t)file.st_size, (uint64_t)file.st_ctim.tv_sec,
                              (uint64_t)file.st_ctim.tv_nsec};
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        hash = (hash ^ facts[i]) * UINT64_C(0x100000001b3);
    }
    return hash;
}

static uint64_t fingerprint(const FrayEncounter *encounter)
{
    uint64_t hash = 0;
    for (const char *const *path = encounter ? encounter->files : NULL; path && *path; path++) {
        hash = fold_file(hash, *path);
    }
    return hash;
}

static bool is_picture(const char *path)
{
    const char *ending = strrchr(path, '.');
    return ending && (SDL_strcasecmp(ending, ".png") == 0 || SDL_strcasecmp(ending, ".svg") == 0);
}

/* The engine has no decoders, so it knows only that they exist. */
static void try_pictures(const FrayEncounter *encounter, FrayDiagnostics *problems)
{
    for (const char *const *path = encounter->files; path && *path; path++) {
        if (!is_picture(*path)) {
            continue;
        }
        if (picture_is_sound(*path)) {
            warn_of_svg_colors(*path, problems);
        } else {
            fray_diagnostics_add(problems, FRAY_ERROR, (FrayPlace){*path, 0, 0},
                                 "can't draw this picture: %s", SDL_GetError());
        }
    }
}

void print_problems(const FrayDiagnostics *problems)
{
    FrayText report = {0};
    fray_diagnostics_write(problems, &report);
    fputs(fray_text_string(&report), stderr);
    fray_text_free(&report);
}

static bool same_problems(const FrayDiagnostics *a, const FrayDiagnostics *b)
{
    bool same = a->count == b->count;
    for (size_t i = 0; same && i < a->count; i++) {
        same = a->items[i].place.line == b->items[i].place.line &&
               strcmp(a->items[i].message, b->items[i].message) == 0;
    }
    return same;
}

bool source_load(Source *source, uint64_t now, const FrayEncounter **replaced)
{
    const uint64_t start = SDL_GetTicks64();
    const uint64_t before = fingerprint(source->encounter);
    FrayDiagnostics problems = {0};
    const FrayEncounter *fresh = fray_encounter_load(source->file, &source->options, &problems);
    if (fresh) {
        try_pictures(fresh, &problems);
    }
    source->has_news = !same_problems(&problems, &source->problems);
    if (source->has_news) {
        print_problems(&problems);
    }
    fray_diagnostics_free(&source->problems);
    source->problems = problems;
    source->next_retry = now + RETRY_TIME + RETRY_SHARE * (SDL_GetTicks64() - start);
    source->loaded = source->polled = before;
    if (!fresh || problems.errors > 0) {
        fray_encounter_free(fresh);
        return false;
    }
    /* A save in the middle of loading leaves the old fingerprint, and so another load. */
    if (fingerprint(source->encounter) == before) {
        source->loaded = source->polled = fingerprint(fresh);
    }
    *replaced = source->encounter;
    source->encounter = fresh;
    return true;
}

bool source_is_due(Source *source, uint64_t now)
{
    if (now < source->next_poll) {
        return false;
    }
    const uint64_t earlier = source->polled;
    source->polled = fingerprint(source->encounter);
    source->next_poll = now + (source->polled == earlier ? POLL_TIME : POLL_TIME / 2);
    /* The cure for an error may be in a file that no encounter has listed yet. */
    const bool retry = source->problems.errors > 0 && now >= source->next_retry;
    return source->polled == earlier && (source->polled != source->loaded || retry);
}

void source_close(Source *source)
{
    fray_encounter_free(source->encounter);
    fray_diagnostics_free(&source->problems);
}
