/* The log's panel: the newest lines that fit, or older ones if it is scrolled. */
#include "hud/hud.h"

static const float INDENT = 18;
static const float LEADING = 4;
static const float TEXT_SIZE = 13;

static float line_height(Canvas *canvas, const LogLine *line, float width)
{
    const TextStyle style = regular(TEXT_SIZE, line->color);
    return paragraph_height(canvas, width - INDENT, style, line->words.text) + LEADING;
}

static void draw_line(Canvas *canvas, const Cast *cast, const LogLine *line, Box box)
{
    const TextStyle style = regular(TEXT_SIZE, line->color);
    if (line->side == FRAY_NONE) {
        paint_paragraph(canvas, box, style, line->words.text);
        cut_left(&box, text_width(canvas, style, line->words.text) + 8);
        paint_fill(canvas, (Box){box.x, box.y + 9, box.w, 1}, BORDER);
        return;
    }
    const Box bullet = {box.x, box.y + 3, 13, 13};
    if (line->side == LOG_NARRATOR) {
        paint_disc(canvas, box_centre(bullet), 2, line->color);
    } else {
        paint_sprite(canvas, cast->sides[line->side].shape, bullet, cast->sides[line->side].color);
    }
    cut_left(&box, INDENT);
    paint_paragraph(canvas, box, style, line->words.text);
}

/* How many lines fit, from the one of that age, going to older (1) or newer (-1) ones. */
static int lines_fitting(Canvas *canvas, const Log *log, Box room, int age, int direction)
{
    int count = 0;
    for (; age >= 0 && age < (int)log_length(log); age += direction, count++) {
        room.h -= line_height(canvas, log_line(log, (size_t)age), room.w);
        if (room.h < -LEADING) {
            break;
        }
    }
    return count;
}

void draw_log(Hud *hud, const State *state, Box box)
{
    Canvas *canvas = hud->canvas;
    const Log *log = &state->scene.log;
    const int length = (int)log_length(log);
    Box room = draw_panel(canvas, box, CLEAR);
    draw_heading(canvas, &room, "LOG", "");
    hud->scroll_limit = length - lines_fitting(canvas, log, room, length - 1, -1);
    const int newest = SDL_min(state->ui.scroll, hud->scroll_limit);
    const int shown = lines_fitting(canvas, log, room, newest, 1);
    draw_scrollbar(hud, room, (size_t)(length - newest - shown), (size_t)shown, (size_t)length);
    for (int age = newest + shown - 1; age >= newest; age--) {
        const LogLine *line = log_line(log, (size_t)age);
        draw_line(canvas, &state->cast, line, cut_top(&room, line_height(canvas, line, room.w)));
    }
}
