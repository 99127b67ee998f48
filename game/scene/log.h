/* The log: the battle so far, in players' words. */
#ifndef GAME_LOG_H
#define GAME_LOG_H

#include "fray/event.h"
#include "scene/cast.h"

enum { LOG_CAPACITY = 1000 };

typedef struct LogLine {
    Phrase words;
    Color color;
    FraySideId side; /* whom it is about, or FRAY_NONE for a heading */
} LogLine;

typedef struct Log {
    LogLine *lines; /* a ring of LOG_CAPACITY */
    size_t written;
    FrayEvent attack; /* the latest, whose damage is told in the same line */
} Log;

void log_event(Log *log, const Cast *cast, const FrayEvent *event);
/* Only the target of an attack can take a critical hit. */
bool log_is_critical(const Log *log, const FrayEvent *damage);
size_t log_length(const Log *log);
/* 0 is the newest. */
const LogLine *log_line(const Log *log, size_t age);

#endif
