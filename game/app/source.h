/* A source: an encounter's file as the command line names it, and a watch on all that it reads.
 *
 * Files are polled by name, which works wherever they are and however an editor replaces them. */
#ifndef GAME_SOURCE_H
#define GAME_SOURCE_H

#include "fray/encounter.h"

typedef struct Source {
    const char *file;
    FrayLoadOptions options;
    const FrayEncounter *encounter; /* the latest that loaded, or NULL */
    FrayDiagnostics problems;       /* of the latest try */
    bool has_news;                  /* they are not those of the try before */
    uint64_t loaded, polled;        /* fingerprints of the files, at that try and the latest poll */
    uint64_t next_poll, next_retry; /* milliseconds */
} Source;

/* Loads it, tries its pictures, and prints any problems that are new. On success `*replaced` is the
 * encounter that it had before, for the caller to free. `now` is in milliseconds. */
bool source_load(Source *source, uint64_t now, const FrayEncounter **replaced);
/* Whether to load it again: its files have changed, and have then been still for a moment. */
bool source_is_due(Source *source, uint64_t now);
void source_close(Source *source);

/* To standard error. */
void print_problems(const FrayDiagnostics *problems);

#endif
