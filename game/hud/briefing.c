/* The briefing: the author's words, then the objectives, as rows that scroll. */
#include "gfx/prose.h"
#include "hud/frame.h"
#include "hud/hud.h"

static const float WIDTH = 660;
static const float TEXT_SIZE = 15;
static const float PARAGRAPH_GAP = 10;
static const float HEADING_HEIGHT = 28;
enum { PASSAGE_BYTES = 480, MAX_PASSAGES = 256, MAX_GOALS = 256 };

typedef struct Briefing {
    const State *state;
    Phrase synopsis; /* in place of the author's words, if there are none */
    const char *passages[MAX_PASSAGES];
    int16_t goals[MAX_GOALS];
    size_t passage_count, row_count;
} Briefing;

static void compose(Briefing *briefing, const State *state)
{
    *briefing = (Briefing){state, synopsis(&state->cast), {NULL}, {0}, 0, 0};
    const char *text = state->cast.encounter->briefing;
    text = *text ? text : briefing->synopsis.text;
    while (*text && briefing->passage_count < MAX_PASSAGES) {
        briefing->passages[briefing->passage_count++] = text;
        take_passage(&text, PASSAGE_BYTES);
    }
    const size_t goals = list_goals(state, briefing->goals, MAX_GOALS);
    briefing->row_count = briefing->passage_count + SDL_min(goals, MAX_GOALS);
}

static Phrase passage(const Briefing *briefing, size_t row)
{
    const char *text = briefing->passages[row];
    return take_passage(&text, PASSAGE_BYTES);
}

static float row_height(Canvas *canvas, const Briefing *briefing, size_t row)
{
    const float width = WIDTH - FRAME_WIDTH;
    if (row < briefing->passage_count) {
        return paragraph_height(canvas, width, regular(TEXT_SIZE, INK),
                                passage(briefing, row).text) +
               PARAGRAPH_GAP;
    }
    const size_t goal = row - briefing->passage_count;
    return goal_height(canvas, briefing->state, briefing->goals[goal], TEXT_SIZE, width) + 2 +
           (goal == 0 ? HEADING_HEIGHT : 0);
}

static void draw_row(Canvas *canvas, const Briefing *briefing, size_t row, Box box)
{
    if (row < briefing->passage_count) {
        paint_paragraph(canvas, box, regular(TEXT_SIZE, INK), passage(briefing, row).text);
        return;
    }
    const size_t goal = row - briefing->passage_count;
    if (goal == 0) {
        paint_text(canvas, cut_top(&box, HEADING_HEIGHT), bold(11, GOLD), "OBJECTIVES");
    }
    draw_goal(canvas, briefing->state, briefing->goals[goal], TEXT_SIZE, box);
}

static Phrase subtitle(const State *state)
{
    const FraySideId viewer = state->match->viewer;
    if (viewer == FRAY_SPECTATOR) {
        return phrase("The AI plays every side");
    }
    const Phrase allies = allegiance(&state->cast, viewer);
    const Phrase own = phrase("You lead %s", state->cast.sides[viewer].name.text);
    return allies.text[0] ? joined(own, ", ", allies.text) : own;
}

void draw_briefing(Hud *hud, const State *state)
{
    Canvas *canvas = hud->canvas;
    Briefing briefing;
    compose(&briefing, state);
    /* The last rows that fit set how far it scrolls. */
    const float most = canvas->bounds.h - FRAME_HEIGHT - 4 * GAP;
    float height = 0;
    size_t limit = briefing.row_count;
    while (limit > 0 && height + row_height(canvas, &briefing, limit - 1) <= most) {
        height += row_height(canvas, &briefing, --limit);
    }
    hud->page_limit = (int)limit;
    Frame frame = {phrase("%s", readable(state->cast.encounter->name).text),
                   subtitle(state),
                   GOLD,
                   WIDTH,
                   limit > 0 ? most : height,
                   {confirm_button("Play")}};
    const Box list = draw_frame(hud, &frame);
    Box body = list;
    const size_t first = SDL_min((size_t)state->ui.page, limit);
    size_t row = first;
    for (; row < briefing.row_count && row_height(canvas, &briefing, row) <= body.h + 1; row++) {
        draw_row(canvas, &briefing, row, cut_top(&body, row_height(canvas, &briefing, row)));
    }
    draw_scrollbar(hud, list, first, briefing.row_count - limit, briefing.row_count);
}
