/* The tooltip: the tip, placed beside the cursor where it hides least. */
#include "hud/hud.h"
#include "hud/tip.h"

static const float WIDEST = 340;
static const float TITLE_HEIGHT = 24;
static const float LINE_HEIGHT = 18;
static const Point PADDING = {12, 7};
static const float TITLE_SIZE = 14;
static const float FIGURE_SIZE = 18;
static const float LINE_SIZE = 12;
enum { FARTHEST = 4 }; /* tiles from the cursor */

static Point measure(Canvas *canvas, const Tip *tip)
{
    Point size = {0, (float)tip->line_count * LINE_HEIGHT};
    if (tip->title.text[0]) {
        size.x = text_width(canvas, bold(TITLE_SIZE, INK), tip->title.text) + 2 * GAP +
                 text_width(canvas, bold(FIGURE_SIZE, INK), tip->figure.words.text);
        size.y += TITLE_HEIGHT;
    }
    for (size_t i = 0; i < tip->line_count; i++) {
        const char *words = tip->lines[i].words.text;
        size.x = fmaxf(size.x, text_width(canvas, regular(LINE_SIZE, INK), words) + 1);
    }
    return (Point){fminf(size.x, WIDEST) + 2 * PADDING.x, size.y + 2 * PADDING.y};
}

static Point anchor(const State *state)
{
    const Preview *preview = state->preview;
    return preview->intent == INTENT_OVERWATCH ? unit_point(state, preview->asked.unit)
                                               : tile_point(state, state->ui.cursor);
}

/* A weighted count of what the box would hide. */
static int harm(const State *state, Box box)
{
    const Preview *preview = state->preview;
    const Box near = box_inset(box, -state->ui.camera.tile * 0.5F, -state->ui.camera.tile * 0.5F);
    int total = 100 * box_contains(near, anchor(state));
    if (preview->asked.unit != FRAY_NONE) {
        total += 10 * box_contains(near, unit_point(state, preview->asked.unit));
    }
    if (previews_legal(preview, INTENT_ATTACK)) {
        total += 20 * box_contains(near, tile_point(state, preview->odds.slide.to));
    }
    for (FrayUnitId unit = 0; unit < state->match->encounter->unit_count; unit++) {
        total += state->scene.figures[unit].standing && box_contains(near, unit_point(state, unit))
                     ? 3
                     : 0;
    }
    for (size_t i = 0; i < preview->shot_count; i++) {
        total += 5 * box_contains(near, unit_point(state, preview->shots[i].target));
    }
    for (int i = 0; previews_legal(preview, INTENT_MOVE) && i < preview->path.length; i++) {
        total += 2 * box_contains(box, tile_point(state, preview->path.tiles[i]));
    }
    return total;
}

static Box place(const State *state, Point size)
{
    static const Point directions[] = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1},
                                       {0, 1}, {0, -1}, {1, 0},  {-1, 0}};
    const Box frame = box_inset(state->ui.camera.frame, 4, 4);
    const Point cursor = anchor(state);
    Box best = {0};
    int least = INT32_MAX;
    /* In a crowd it stands off by a few tiles, rather than cover it. */
    for (size_t i = 0; i < FARTHEST * COUNT_OF(directions); i++) {
        const Point way = directions[i % COUNT_OF(directions)];
        const int tiles = (int)(i / COUNT_OF(directions));
        const float clearance = state->ui.camera.tile * ((float)tiles + 0.5F) + GAP;
        Box box = box_around((Point){cursor.x + way.x * (clearance + size.x / 2),
                                     cursor.y + way.y * (clearance + size.y / 2)},
                             size.x, size.y);
        box.x = clamp(box.x, frame.x, frame.x + frame.w - box.w);
        box.y = clamp(box.y, frame.y, frame.y + frame.h - box.h);
        const int hidden = harm(state, box) + 2 * tiles;
        if (hidden < least) {
            best = box;
            least = hidden;
        }
    }
    return best;
}

void draw_tooltip(Canvas *canvas, const State *state)
{
    const Tip tip = tip_for(state);
    if (tip.line_count == 0 || state->ui.mouse.dragging) {
        return;
    }
    const Box box = place(state, measure(canvas, &tip));
    paint_rounded(canvas, box, 8, faded(BACKDROP, 0.95F));
    paint_outline(canvas, box, 8, 1, BORDER);
    Box room = box_inset(box, PADDING.x, PADDING.y);
    if (tip.title.text[0]) {
        Box row = cut_top(&room, TITLE_HEIGHT);
        const TextStyle figure = flush_right(bold(FIGURE_SIZE, tip.figure.color));
        cut_right(&row, paint_text(canvas, row, figure, tip.figure.words.text) + GAP);
        paint_text(canvas, row, bold(TITLE_SIZE, INK), tip.title.text);
    }
    for (size_t i = 0; i < tip.line_count; i++) {
        paint_text(canvas, cut_top(&room, LINE_HEIGHT), regular(LINE_SIZE, tip.lines[i].color),
                   tip.lines[i].words.text);
    }
}
