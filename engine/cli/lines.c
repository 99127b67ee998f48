#include "lines.h"

#include "output.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

/* Turns CR and CRLF into LF without looking ahead, which would block on a pipe. */
static int read_byte(LineReader *reader)
{
    int byte = getc(reader->file);
    if (reader->after_return && byte == '\n') {
        byte = getc(reader->file);
    }
    while (reader->is_keyboard && byte == '\0') {
        byte = getc(reader->file);
    }
    reader->after_return = byte == '\r';
    return reader->after_return ? '\n' : byte;
}

static void trim(LineReader *reader, size_t length)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    while (length > 0 && isspace((unsigned char)reader->buffer[length - 1])) {
        length--;
    }
    reader->buffer[length] = '\0';

    const char *text = reader->buffer;
    if (strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0) {
        text += strlen(byte_order_mark);
    }
    for (; isspace((unsigned char)*text); text++) {
        reader->place.column++;
    }
    reader->text = *text == '#' ? "" : text;
}

LineResult read_line(LineReader *reader)
{
    reader->place.line++;
    reader->place.column = 1;
    size_t length = 0;
    int byte = read_byte(reader);
    for (; byte != EOF && byte != '\n' && byte != '\0' && length < LONGEST_LINE;
         byte = read_byte(reader)) {
        if (byte == 0xA0 && length > 0 && reader->buffer[length - 1] == '\xC2') {
            reader->buffer[length - 1] = ' '; /* a no-break space, pasted from a web page */
        } else {
            reader->buffer[length++] = (char)byte;
        }
    }

    FrayDiagnostics problems = {0};
    if (ferror(reader->file)) {
        fray_diagnostics_add(&problems, FRAY_ERROR, (FrayPlace){.file = reader->place.file},
                             "can't read the orders: %s", strerror(errno));
    } else if (byte == '\0') {
        fray_diagnostics_add(&problems, FRAY_ERROR, reader->place,
                             "orders must be plain text in UTF-8, not UTF-16 or binary");
    } else if (byte != EOF && byte != '\n') {
        fray_diagnostics_add(&problems, FRAY_ERROR, reader->place,
                             "the line is longer than the limit of %d bytes", LONGEST_LINE);
    } else {
        trim(reader, length);
        return byte == EOF && length == 0 ? LINE_END : LINE_READ;
    }
    print_problems(&problems);
    return LINE_ERROR;
}

void quote_line(const LineReader *reader, FrayDiagnostics *problems)
{
    if (problems->count > 0) {
        const char *line = reader->text - (reader->place.column - 1);
        fray_diagnostics_quote(problems, line, problems->items[problems->count - 1].place.column);
    }
}
