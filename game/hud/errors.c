/* Errors and warnings in an author's files, as a compiler would show them. */
#include "hud/hud.h"

#include <string.h>

static const float PLACE_HEIGHT = 20;
static const float CODE_HEIGHT = 44;
static const float CODE_SIZE = 13;
static const float MESSAGE_SIZE = 14;
static const float SPACING = 12;
static const float HEADING_HEIGHT = 56;
static const float WARNINGS_HEADING_HEIGHT = 30;
static const float WARNINGS_SHARE = 0.4F; /* of the board's height */
enum { LONGEST_PATH = 60 };               /* bytes; a longer one loses its folders */

static Color color_of(const FrayDiagnostic *error)
{
    return error->severity == FRAY_ERROR ? DANGER : WARNING;
}

static float message_height(Canvas *canvas, const FrayDiagnostic *error, float width)
{
    return paragraph_height(canvas, width, regular(MESSAGE_SIZE, INK), error->message) + 5;
}

static float error_height(Canvas *canvas, const FrayDiagnostic *error, float width)
{
    return PLACE_HEIGHT + message_height(canvas, error, width) + SPACING +
           (error->excerpt ? CODE_HEIGHT : 0);
}

static Phrase place_words(FrayPlace place)
{
    const char *file = place.file ? place.file : "";
    const char *slash = strrchr(file, '/');
    file = slash && strlen(file) > LONGEST_PATH ? slash + 1 : file;
    return place.line > 0 ? phrase("%s:%d:%d", file, place.line, place.column) : phrase("%s", file);
}

/* Measured, not counted, as even this font has wide characters. */
static float width_between(Canvas *canvas, const char *start, const char *end)
{
    return text_width(canvas, monospaced(CODE_SIZE, INK),
                      phrase("%.*s", (int)(end - start), start).text);
}

static void draw_excerpt(Canvas *canvas, const FrayDiagnostic *error, Box box)
{
    paint_rounded(canvas, box, 6, BACKDROP);
    box = box_inset(box, GAP, 4);
    const TextStyle faint = monospaced(CODE_SIZE, INK_FAINT);
    Box row = cut_top(&box, box.h / 2);
    cut_left(&row, paint_text(canvas, row, faint, phrase("%d |", error->place.line).text) + 8);
    /* A long line loses its start, so that the fault is always in view. */
    const char *start = error->excerpt;
    const char *fault = start + error->caret;
    while (start < fault && width_between(canvas, start, fault) > row.w * 0.8F) {
        start += SDL_min(8, fault - start);
        while ((*start & 0xc0) == 0x80) {
            start++;
        }
    }
    if (start > error->excerpt) {
        cut_left(&row, paint_text(canvas, row, faint, "…"));
    }
    paint_text(canvas, row, monospaced(CODE_SIZE, INK), start);
    paint_text(canvas, (Box){row.x + width_between(canvas, start, fault), box.y, 20, box.h},
               monospaced(CODE_SIZE + 1, color_of(error)), "^");
}

static void draw_error(Canvas *canvas, const FrayDiagnostic *error, Box box)
{
    paint_text(canvas, cut_top(&box, PLACE_HEIGHT), monospaced(12, color_of(error)),
               place_words(error->place).text);
    paint_paragraph(canvas, cut_top(&box, message_height(canvas, error, box.w)),
                    regular(MESSAGE_SIZE, INK), error->message);
    if (error->excerpt) {
        draw_excerpt(canvas, error, cut_top(&box, CODE_HEIGHT));
    }
}

/* Returns the height that they take, and draws them only if asked. Errors hide warnings. */
static float set_errors(Canvas *canvas, const FrayDiagnostics *problems, Box room, bool draws)
{
    const float top = room.y;
    const size_t total = problems->errors > 0 ? problems->errors : problems->count;
    size_t shown = 0;
    for (size_t i = 0; i < problems->count; i++) {
        FrayDiagnostic error = problems->items[i];
        if (problems->errors > 0 && error.severity != FRAY_ERROR) {
            continue;
        }
        if (problems->errors == 0 && total > 1) {
            error.excerpt = NULL; /* warnings have little room */
        }
        const float height = error_height(canvas, &error, room.w);
        if (shown > 0 && height + PLACE_HEIGHT > room.h) {
            break;
        }
        const Box box = cut_top(&room, height);
        if (draws) {
            draw_error(canvas, &error, box);
        }
        shown++;
    }
    const Box last = cut_top(&room, shown < total ? PLACE_HEIGHT : 0);
    if (draws && last.h > 0) {
        paint_text(canvas, last, regular(13, INK_SOFT),
                   phrase("And %zu more, which the terminal lists.", total - shown).text);
    }
    return room.y - top;
}

float errors_height(Canvas *canvas, const FrayDiagnostics *problems, Box room)
{
    return set_errors(canvas, problems, room, false);
}

void draw_errors(Canvas *canvas, const FrayDiagnostics *problems, Box room)
{
    set_errors(canvas, problems, room, true);
}

void draw_load_errors(Hud *hud, const FrayDiagnostics *problems, Box board)
{
    Canvas *canvas = hud->canvas;
    Box box = box_inset(board, GAP, GAP);
    const Box most = {0, 0, box.w - 30, box.h * 0.85F - HEADING_HEIGHT};
    box.h = HEADING_HEIGHT + errors_height(canvas, problems, most) + 20;
    add_hotspot(hud, box, (Command){DO_NOTHING, 0});
    Box room = draw_panel(canvas, box, DANGER);
    Box heading = cut_top(&room, HEADING_HEIGHT);
    paint_text(canvas, cut_top(&heading, 26), bold(18, DANGER),
               phrase("Not reloaded: %s", counted((int64_t)problems->errors, "error").text).text);
    paint_text(canvas, cut_top(&heading, 20), regular(13, INK_SOFT),
               "This is still the old battle. Mend the file, and save it again.");
    draw_errors(canvas, problems, (Box){room.x, room.y, most.w, most.h});
}

Box cut_warnings(Canvas *canvas, const State *state, Box *board)
{
    const FrayDiagnostics *problems = state->problems;
    if (!problems || problems->count == 0 || problems->errors > 0 || state->hides_warnings) {
        return (Box){0};
    }
    const Box most = {0, 0, board->w - 30, board->h * WARNINGS_SHARE - WARNINGS_HEADING_HEIGHT};
    const Box box =
        cut_top(board, WARNINGS_HEADING_HEIGHT + errors_height(canvas, problems, most) + 24);
    cut_top(board, GAP);
    return box;
}

void draw_warnings(Hud *hud, const State *state, Box box)
{
    if (box.h == 0) {
        return;
    }
    add_hotspot(hud, box, (Command){DO_NOTHING, 0});
    Box room = draw_panel(hud->canvas, box, WARNING);
    Box heading = cut_top(&room, WARNINGS_HEADING_HEIGHT);
    draw_button_at_right(hud, &heading,
                         &(Button){.key = "X", .label = "Dismiss", .command = {DO_WARNINGS, 0}});
    paint_text(hud->canvas, heading, bold(16, WARNING),
               counted((int64_t)state->problems->count, "warning").text);
    /* The room is just what was measured, but for the line that the last one didn't need. */
    room.h += PLACE_HEIGHT + 1;
    draw_errors(hud->canvas, state->problems, room);
}
