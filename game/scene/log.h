/* The log: the battle so far, in players' words. */
#ifndef GAME_LOG_H
#define GAME_LOG_H

#include "fray/event.h"
#include "scene/cast.h"

enum { LOG_CAPACITY = 1000 };
enum { LOG_NARRATOR = -2 }; /* in place of a side, for a line that is about none */

typedef struct LogLine {
    Phrase words;
    Color color;
    FraySideId side; /* whom it is about, or FRAY_NONE for a heading */
} LogLine;

/* Units that one line tells of together. */
typedef struct Gang {
    int count;
    FrayUnitId first;
    bool mixed; /* they are not all called the same */
} Gang;

void gang_add(Gang *gang, const Cast *cast, FrayUnitId unit);

typedef struct Log {
    LogLine *lines; /* a ring of LOG_CAPACITY */
    size_t written;
    FrayEvent attack;     /* the latest, whose damage is told in the same line */
    bool attack_is_spent; /* any more damage or healing is a trigger's */
    FrayUnitId mover;     /* the unit whose move is the latest action, or FRAY_NONE */
    FrayEventKind latest; /* of the newest line */
    Gang gang;            /* whom that line is about, if it is of a kind that is folded */
    int32_t tiles;        /* or how many tiles, if it tells of their change to... */
    int16_t terrain;      /* ...this */
} Log;

void log_add(Log *log, FraySideId side, Color color, Phrase words);
/* Takes the place of the newest line, if that told of the same thing: "Three goblins arrive." */
void log_folded(Log *log, const Cast *cast, const FrayEvent *event, Color color, const char *does,
                const char *they_do);
void log_terrain(Log *log, const Cast *cast, const FrayEvent *event, FrayTerrainId before);
/* Who dealt the damage or healing, which is not yet logged; FRAY_NONE if a trigger did. */
FrayUnitId log_culprit(const Log *log, const Cast *cast, const FrayEvent *event);

void log_event(Log *log, const Cast *cast, const FrayEvent *event);
/* A foe has been seen for the first time. */
void log_sighting(Log *log, const Cast *cast, const FrayEvent *event);
/* Stands for all the asking and refusing of a turn: "Three goblins circle, waiting." */
void log_waiting(Log *log, const Cast *cast, const Gang *gang);
/* Whether a reaction, not yet logged, is a counter rather than an overwatch shot. */
bool log_is_counter(const Log *log, const FrayEvent *reaction);
/* Only the target of an attack can take a critical hit. */
bool log_is_critical(const Log *log, const FrayEvent *damage);
size_t log_length(const Log *log);
/* 0 is the newest. */
const LogLine *log_line(const Log *log, size_t age);

#endif
