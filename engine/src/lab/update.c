/* Rewriting stale boards. Only their rows change: every other byte is copied from the source. */
#include "lab/test_file.h"

#include <ctype.h>

enum { USUAL_INDENT = 2, MOST_INDICATED = 9 };

const char *fr_update_obstacle(const Value *board)
{
    if (board->node->aliased) {
        return "an alias shares this board with another place";
    }
    if (!board->node->block) {
        return "only rows written under 'board: |' are rewritten";
    }
    if (board->node->block->start.encoding != ENCODING_UTF8) {
        return "only files saved as UTF-8 are rewritten";
    }
    return NULL;
}

static size_t offset_of(BoardEdit edit)
{
    return edit.board->node->block->bar.offset;
}

bool fr_keep_edit(FrayTests *tests, BoardEdit edit)
{
    Arena *arena = &tests->reader.arena;
    BoardEdit *edits = fr_grow(arena, tests->edits, tests->edit_count, sizeof edit);
    edit.rows = fr_arena_string(arena, edit.rows, strlen(edit.rows));
    if (!edits || !edit.rows) {
        return false;
    }
    tests->edits = edits;
    size_t place = tests->edit_count;
    while (place > 0 && offset_of(edits[place - 1]) > offset_of(edit)) {
        place--;
    }
    if (place == 0 || edits[place - 1].board != edit.board) {
        memmove(&edits[place + 1], &edits[place], (tests->edit_count++ - place) * sizeof edit);
        edits[place] = edit;
    }
    return true;
}

typedef struct Rewrite {
    const Source *source;
    size_t copied; /* bytes of the source that have been dealt with */
    FrayText *out;
} Rewrite;

static void copy_up_to(Rewrite *rewrite, size_t offset)
{
    fray_text_append_bytes(rewrite->out, rewrite->source->bytes + rewrite->copied,
                           offset - rewrite->copied);
    rewrite->copied = offset;
}

/* The file's own line break: its last one before the offset. */
static const char *line_break_before(const Source *source, size_t offset)
{
    while (offset > 0 && !strchr("\r\n", source->bytes[offset - 1])) {
        offset--;
    }
    if (offset > 0 && source->bytes[offset - 1] == '\r') {
        return "\r";
    }
    return offset > 1 && source->bytes[offset - 2] == '\r' ? "\r\n" : "\n";
}

/* Copies the `|`, adding the digit that rows need if the first starts with void.
 * Returns the rows' indent. */
static size_t rewrite_header(Rewrite *rewrite, BoardEdit edit)
{
    const Block *block = edit.board->node->block;
    const size_t parent = (size_t)edit.board->key->place.column - 1;
    const char *flags = rewrite->source->bytes + block->bar.offset + 1;
    const char digit = flags[strspn(flags, "+-")];
    if (isdigit((unsigned char)digit)) {
        return parent + (size_t)(digit - '0');
    }
    size_t indent = edit.board->drawing.height > 0 ? block->indent : parent + USUAL_INDENT;
    if (edit.rows[0] == ' ') {
        indent = indent - parent > MOST_INDICATED ? parent + USUAL_INDENT : indent;
        copy_up_to(rewrite, block->bar.offset + 1);
        fray_text_printf(rewrite->out, "%zu", indent - parent);
    }
    return indent;
}

static void rewrite_board(Rewrite *rewrite, BoardEdit edit)
{
    const Drawing *old = &edit.board->drawing;
    Cursor cursor = edit.board->node->block->start;
    const char *line_break = line_break_before(rewrite->source, cursor.offset);
    const size_t indent = rewrite_header(rewrite, edit);

    fr_cursor_seek(&cursor, cursor.line + (size_t)old->first_row, 0);
    copy_up_to(rewrite, cursor.offset);
    fray_text_append(rewrite->out, cursor.column > 0 ? line_break : ""); /* the file ends at `|` */
    fr_cursor_seek(&cursor, cursor.line + (size_t)old->height, 0);
    rewrite->copied = cursor.offset;

    const bool ends_in_break = cursor.column == 0;
    for (const char *row = edit.rows; *row != '\0';) {
        const int size = (int)strcspn(row, "\n");
        fray_text_printf(rewrite->out, "%*s%.*s", size > 0 ? (int)indent : 0, "", size, row);
        row += size + 1;
        fray_text_append(rewrite->out, *row != '\0' || ends_in_break ? line_break : "");
    }
}

void fray_tests_write_updated(const FrayTests *tests, FrayText *out)
{
    /* Blocks lie in the text that was parsed, which has been tidied. */
    const Source *source =
        tests->edit_count > 0 ? tests->edits[0].board->node->block->start.source : &tests->source;
    Rewrite rewrite = {source, 0, out};
    for (size_t i = 0; i < tests->edit_count; i++) {
        rewrite_board(&rewrite, tests->edits[i]);
    }
    copy_up_to(&rewrite, source->size);
}
