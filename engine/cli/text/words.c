/* Small pieces of the screen's sentences. */
#include "text/screen.h"

#include <string.h>
#include <strings.h>

void write_range(int32_t least, int32_t most, FrayText *out)
{
    fray_text_printf(out, "%d", least);
    if (most != least) {
        fray_text_printf(out, "-%d", most);
    }
}

void write_left_out(size_t count, FrayText *out)
{
    if (count > MOST_LISTED) {
        fray_text_printf(out, " and %zu more", count - MOST_LISTED);
    }
}

void write_rows_left_out(size_t count, FrayText *out)
{
    if (count > MOST_LISTED) {
        fray_text_printf(out, "... and %zu more.\n", count - MOST_LISTED);
    }
}

void write_id(const Screen *screen, FrayUnitId unit, FrayText *out)
{
    const FrayUnit found = fray_view_unit(screen->view, unit);
    write_in_side_color(screen, found.side, found.def->id, out);
}

/* The bytes of a space or a control character, of ASCII or Latin-1; or else 0. */
static size_t gap_at(const char *text)
{
    const unsigned char first = (unsigned char)text[0];
    if (first == 0xC2) {
        return (unsigned char)text[1] >= 0x80 && (unsigned char)text[1] < 0xA0 ? 2 : 0;
    }
    return first != '\0' && (first <= ' ' || first == 0x7F);
}

static size_t word_length(const char *text)
{
    size_t length = 0;
    while (text[length] != '\0' && gap_at(text + length) == 0) {
        length++;
    }
    return length;
}

void write_wrapped(const char *words, const char *indent, FrayText *out)
{
    const size_t columns = (size_t)screen_size().columns;
    size_t used = 0;
    size_t breaks = 0; /* the author's, since the last word */
    while (*words != '\0') {
        const size_t length = word_length(words);
        if (length == 0) {
            breaks += *words == '\n';
            words += gap_at(words);
            continue;
        }
        if (used > 0 && (breaks > 0 || strlen(indent) + used + 1 + length >= columns)) {
            fray_text_printf(out, "%s%s", breaks > 1 ? "\n\n" : "\n", indent);
            used = 0;
        }
        fray_text_append(out, used > 0 ? " " : "");
        fray_text_append_bytes(out, words, length);
        used += (used > 0) + length;
        words += length;
        breaks = 0;
    }
}

const char *after_word(const char *line, const char *word)
{
    const size_t length = strcspn(line, " \t");
    if (length != strlen(word) || strncasecmp(line, word, length) != 0) {
        return NULL;
    }
    return line + length + strspn(line + length, " \t");
}

FrayText *remark(Remarks *remarks)
{
    fray_text_append(remarks->out, remarks->begun ? ", " : "");
    remarks->begun = true;
    return remarks->out;
}
