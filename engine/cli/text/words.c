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

void write_wrapped(const char *words, FrayText *out)
{
    const size_t columns = (size_t)screen_size().columns;
    size_t used = 0;
    for (words += strspn(words, " \n"); *words; words += strspn(words, " \n")) {
        const size_t length = strcspn(words, " \n");
        if (used > 0) {
            const bool fits = used + 1 + length < columns;
            fray_text_append(out, fits ? " " : "\n");
            used = fits ? used + 1 : 0;
        }
        fray_text_append_bytes(out, words, length);
        used += length;
        words += length;
    }
    fray_text_append(out, used > 0 ? "\n" : "");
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
