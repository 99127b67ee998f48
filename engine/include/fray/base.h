/* What every other header shares: ids, tiles, limits, text and diagnostics. */
#ifndef FRAY_BASE_H
#define FRAY_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#ifdef __GNUC__
#define FRAY_PRINTF(format_index, first_argument)                                                  \
    __attribute__((format(printf, format_index, first_argument)))
#else
#define FRAY_PRINTF(format_index, first_argument)
#endif

/* The library's version, such as "0.1.0". */
const char *fray_version(void);

enum {
    FRAY_MAX_MAP_SIZE = 1024, /* tiles each way */
    FRAY_MAX_TILES = 10000,   /* of a move, range, sight or area */
    FRAY_MAX_UNITS = 2000,
    FRAY_MAX_TRIGGERS = 2000,
    FRAY_MAX_SIDES = 8,
    FRAY_MAX_ATTACKS = 32,  /* of one unit */
    FRAY_MAX_POINTS = 1000, /* action points of one unit */
    FRAY_MAX_HP = 1000000,  /* also the most armour */
    FRAY_MAX_DICE = 100,    /* in one roll */
    FRAY_MAX_ROLL = 10000,  /* the most that dice may show; with a bonus, up to FRAY_MAX_HP */
    FRAY_MAX_TERRAIN_COST = 10,
    FRAY_MAX_TURNS = 1000, /* of a cooldown, a stun or a rest */
    FRAY_TICKS_PER_SECOND = 20,
    FRAY_MAX_SECONDS = 86400, /* of one wait or pause */
};

/* Seeds stay below 2^53, so that every JSON reader holds them exactly. */
#define FRAY_MAX_SEED ((UINT64_C(1) << 53) - 1)

/* Ids are indices into the encounter's arrays, or FRAY_NONE. */
typedef int16_t FrayUnitId;
typedef int16_t FraySideId;
typedef int16_t FrayZoneId;
typedef int16_t FrayAttackId; /* into one unit's attacks */
enum { FRAY_NONE = -1 };

/* [0, 0] is the top left. */
typedef struct FrayTile {
    int16_t x, y;
} FrayTile;

static inline bool fray_same_tile(FrayTile a, FrayTile b)
{
    return a.x == b.x && a.y == b.y;
}

/* The straight distance in points: 2 for a straight step and 3 for a diagonal. */
static inline int32_t fray_distance(FrayTile a, FrayTile b)
{
    const int32_t dx = abs(a.x - b.x);
    const int32_t dy = abs(a.y - b.y);
    return dx + dy + (dx > dy ? dx : dy);
}

/* The points that "N tiles" of move, range, sight or radius allow. 1 takes in the diagonals. */
static inline int32_t fray_points(int32_t tiles)
{
    return 2 * tiles + 1;
}

/* A growing UTF-8 string, which every `write` function appends to. Start from `{0}`.
 * When memory runs out `failed` is set and appends do nothing, so one check at the end will do. */
typedef struct FrayText {
    char *data;
    size_t length, capacity;
    bool failed;
} FrayText;

void fray_text_append(FrayText *text, const char *string);
void fray_text_append_bytes(FrayText *text, const char *bytes, size_t count);
void fray_text_printf(FrayText *text, const char *format, ...) FRAY_PRINTF(2, 3);
/* Appends lines of tab-separated cells with their columns lined up, and frees `rows`.
 * Colour codes take no room. */
void fray_text_append_table(FrayText *text, FrayText *rows);
/* Never NULL. Valid until the text next changes. */
const char *fray_text_string(const FrayText *text);
/* Empties the text and keeps its memory. */
void fray_text_clear(FrayText *text);
void fray_text_free(FrayText *text);

typedef enum FraySeverity { FRAY_ERROR, FRAY_WARNING } FraySeverity;

/* A place in a file. Line and column count from 1; line 0 means the file as a whole. */
typedef struct FrayPlace {
    const char *file;
    int32_t line, column;
} FrayPlace;

typedef struct FrayDiagnostic {
    FraySeverity severity;
    FrayPlace place;
    const char *message;
    const char *excerpt; /* its line of the file, safe to print and cut if it is long; or NULL */
    size_t caret;        /* the bytes of the excerpt that come before the place */
} FrayDiagnostic;

/* The problems found in some input. Start from `{0}`. */
typedef struct FrayDiagnostics {
    FrayDiagnostic *items;
    size_t count, capacity;
    size_t errors; /* counts too any that there was no memory to keep */
    bool out_of_memory;
} FrayDiagnostics;

/* Copies the message and the file's name. */
void fray_diagnostics_add(FrayDiagnostics *list, FraySeverity severity, FrayPlace place,
                          const char *format, ...) FRAY_PRINTF(4, 5);
/* Gives the latest problem an excerpt of this line. `column` counts its characters from 1. */
void fray_diagnostics_quote(FrayDiagnostics *list, const char *line, int32_t column);
/* Each as a line `file:line:column: message`, where a warning's message starts with `warning: `.
 * Its excerpt and a caret follow, on two lines that start with a space. */
void fray_diagnostics_write(const FrayDiagnostics *list, FrayText *out);
void fray_diagnostics_free(FrayDiagnostics *list);

/* Finds the "did you mean" for a misspelt word. Start from `{.word = typed}`, offer each valid
 * name, and read `best`, which stays NULL if none is close. */
typedef struct FraySuggestion {
    const char *word;
    const char *best;
    size_t edits;
} FraySuggestion;

void fray_suggestion_offer(FraySuggestion *suggestion, const char *name);

#endif
