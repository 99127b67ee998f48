#include "hud/hud.h"

#include "scene/goals.h"

static const float MARGIN = 16;
static const float SIDEBAR_WIDTH = 268;
static const float HEADER_HEIGHT = 38;
static const float BAR_HEIGHT = 48;

Layout layout_for(Canvas *canvas, const State *state)
{
    Layout layout;
    Box rest = box_inset(canvas->bounds, MARGIN, MARGIN - 2);
    layout.sidebar = cut_right(&rest, SIDEBAR_WIDTH);
    cut_right(&rest, MARGIN);
    layout.main_button = cut_bottom(&layout.sidebar, BAR_HEIGHT);
    cut_bottom(&layout.sidebar, GAP);
    layout.header = cut_top(&rest, HEADER_HEIGHT);
    layout.bar = cut_bottom(&rest, BAR_HEIGHT);
    layout.board = box_inset(rest, 0, GAP);
    layout.warnings = cut_warnings(canvas, state, &layout.board);
    layout.objectives = cut_objectives(canvas, state, &layout.board);
    return layout;
}

typedef struct Headline {
    Phrase words;
    Phrase detail;
    const Sprite *icon;
    Color color;
} Headline;

static Headline objective_headline(const State *state, int16_t objective)
{
    const SideLook *side = &state->cast.sides[state->cast.encounter->objectives[objective].side];
    const bool own = goal_is_own(&state->cast, objective, state->match->viewer);
    return (Headline){
        own ? phrase("Objective met") : phrase("%s meets an objective", side->name.text),
        goal_words(&state->cast, objective), board_sprite("tick"), own ? GOOD : side->color};
}

static Headline headline(const State *state)
{
    const SideLook *side = &state->cast.sides[state->scene.turn];
    switch (state->scene.banner.kind) {
    case BANNER_COMBAT:
        return (Headline){phrase("Combat!"), phrase("Everyone stops, and turns begin"),
                          board_sprite("counter"), DANGER};
    case BANNER_OBJECTIVE: return objective_headline(state, state->scene.banner.objective);
    case BANNER_PEACE:
        return (Headline){phrase("All clear"), phrase("Time runs again"), board_sprite("eye"),
                          GOOD};
    default:
        return (Headline){phrase("%s's turn", side->name.text), {""}, side->shape, side->color};
    }
}

static void draw_banner(Canvas *canvas, const State *state, Box board)
{
    const Headline news = headline(state);
    const float life = state->scene.banner.life;
    const float opacity = fminf(fminf(8 * (1 - life), 4 * life), 1);
    const TextStyle style = bold(26, faded(INK, opacity));
    const TextStyle small = regular(13, faded(INK_SOFT, opacity));
    const float words = fmaxf(text_width(canvas, style, news.words.text),
                              text_width(canvas, small, news.detail.text));
    /* It keeps over the header, where it can hide no unit and no objective. */
    const float height = *news.detail.text ? 60 : 52;
    const Point at = {box_centre(board).x, 32 - 14 * (1 - opacity)};
    const Box box = box_around(at, fminf(words + 112, board.w), height);
    paint_rounded(canvas, box, box.h / 2, faded(mixed(BACKDROP, news.color, 0.14F), opacity));
    paint_outline(canvas, box, box.h / 2, 2, faded(news.color, opacity));
    Box room = box_inset(box, 22, 5);
    paint_sprite(canvas, news.icon, box_around(box_centre(cut_left(&room, 36)), 36, 36),
                 faded(news.color, opacity));
    cut_left(&room, 16);
    paint_text(canvas, cut_bottom(&room, *news.detail.text ? 18 : 0), small, news.detail.text);
    paint_text(canvas, room, style, news.words.text);
}

static void draw_notice(Canvas *canvas, const Ui *ui, Box board)
{
    const TextStyle style = regular(14, INK);
    const float width = fminf(text_width(canvas, style, ui->notice.text) + 2, board.w - 80);
    const float height = paragraph_height(canvas, width, style, ui->notice.text);
    const Point at = {box_centre(board).x, board.y + board.h - 24 - height / 2};
    const Box box = box_around(at, width + 30, height + 24);
    paint_paragraph(canvas, draw_panel(canvas, box, ui->notice_color), style, ui->notice.text);
}

void draw_hud(Hud *hud, const State *state)
{
    Canvas *canvas = hud->canvas;
    const Ui *ui = &state->ui;
    const Point nowhere = {-1, -1};
    const Point mouse = ui->mouse.active ? ui->mouse.at : nowhere;
    Layout layout = layout_for(canvas, state);
    hud->hotspot_count = 0;
    hud->curtained = false;
    hud->mouse = ui->dialog == DIALOG_NONE ? mouse : nowhere;

    draw_header(hud, state, layout.header);
    draw_warnings(hud, state, layout.warnings);
    draw_objectives(hud, state, layout.objectives);
    draw_action_bar(hud, state, layout.bar);
    draw_main_button(hud, state, layout.main_button);
    if (ui->inspected != FRAY_NONE) {
        draw_inspector(hud, state, layout.sidebar);
    } else {
        draw_cards(canvas, state, &layout.sidebar);
        draw_log(hud, state, layout.sidebar);
    }
    if (ui->dialog != DIALOG_NONE) {
        hud->hotspot_count = 0;
        hud->mouse = mouse;
        draw_dialog(hud, state);
        return;
    }
    draw_tooltip(canvas, state);
    if (state->scene.banner.life > 0) {
        draw_banner(canvas, state, layout.board);
    }
    if (state->scene.speech.text) {
        draw_speech(hud, state);
    } else if (ui->notice.text[0]) {
        draw_notice(canvas, ui, layout.board);
    }
}
