/* The bytes of a file, from disk or compiled in, and a way to walk its lines. */
#ifndef FRAY_FORMAT_SOURCE_H
#define FRAY_FORMAT_SOURCE_H

#include "format/reader.h"

enum { MAX_FILE_MIB = 16, MAX_FILE_BYTES = MAX_FILE_MIB << 20 };

typedef struct Source {
    const char *name;  /* for messages */
    const char *bytes; /* with a terminator after them */
    size_t size;
} Source;

/* Each list is in alphabetical order, and ends with a NULL name. */
extern const Source fr_shipped_libraries[], fr_shipped_encounters[];
/* NULL if the list has no such name. */
const Source *fr_find_shipped(const Source *shipped, const char *name);
/* The name in the list that is closest to a misspelt one, or NULL. */
const char *fr_closest_shipped(const Source *shipped, const char *name);

/* Reads a file into the arena, stopping just past the limit. Returns 0 or an errno.
 * A named pipe that nothing writes to reads as empty. */
int fr_source_read(Arena *arena, const char *path, Source *source);

typedef enum Encoding { ENCODING_UTF8, ENCODING_UTF16LE, ENCODING_UTF16BE } Encoding;

/* A position in a source, which counts lines and columns as libyaml does, from 0. */
typedef struct Cursor {
    const Source *source;
    Encoding encoding;
    size_t offset;
    size_t line, column;
} Cursor;

/* The first character, past any byte-order mark. Without one, the source is UTF-8. */
Cursor fr_cursor_start(const Source *source);
/* The character there if it is ASCII, else '?'. Any line break is '\n', and the end is '\0'. */
char fr_cursor_peek(const Cursor *cursor);
/* The character there, whatever it is; 0 at the end. */
uint32_t fr_cursor_code(const Cursor *cursor);
void fr_cursor_advance(Cursor *cursor);
/* Moves forward to a line and column, or to the end. */
void fr_cursor_seek(Cursor *cursor, size_t line, size_t column);
/* Moves past spaces, and returns how many there were. */
size_t fr_cursor_skip_spaces(Cursor *cursor);
bool fr_cursor_at_line_end(const Cursor *cursor);
/* Appends up to `most` characters from the cursor's line, as UTF-8. */
void fr_cursor_copy_line(Cursor cursor, size_t most, FrayText *out);

/* Lets problems in that file show their lines. Its name and bytes must last as the reader does. */
void fr_reader_remember(Reader *reader, const Source *source);
/* Appends enough of a place's line to quote, and returns the place's column in that. A place with
 * a column but no line is in an option, whose `file` is the text to show. `cursor` starts from
 * `{0}` and trails the places, so that even one long line is walked only once: one that comes out
 * of order gets no text. */
int32_t fr_copy_line(const Reader *reader, Cursor *cursor, FrayPlace place, FrayText *line);

#endif
