#include "hud/hud.h"

static const float MARGIN = 16;
static const float SIDEBAR_WIDTH = 268;
static const float HEADER_HEIGHT = 38;
static const float BAR_HEIGHT = 48;

Layout layout_for(Box window)
{
    Layout layout;
    Box rest = box_inset(window, MARGIN, MARGIN - 2);
    layout.sidebar = cut_right(&rest, SIDEBAR_WIDTH);
    cut_right(&rest, MARGIN);
    layout.main_button = cut_bottom(&layout.sidebar, BAR_HEIGHT);
    cut_bottom(&layout.sidebar, GAP);
    layout.header = cut_top(&rest, HEADER_HEIGHT);
    layout.bar = cut_bottom(&rest, BAR_HEIGHT);
    layout.board = box_inset(rest, 0, GAP);
    return layout;
}

static void draw_banner(Canvas *canvas, const State *state, Box board)
{
    const Scene *scene = &state->scene;
    const SideLook *side = &state->cast.sides[scene->turn];
    const float opacity = fminf(fminf(8 * (1 - scene->banner), 4 * scene->banner), 1);
    const TextStyle style = bold(28, faded(INK, opacity));
    const Phrase words = phrase("%s's turn", side->name.text);
    const float width = fminf(text_width(canvas, style, words.text) + 112, board.w);
    const Point at = {box_centre(board).x, board.y + 44 + 14 * opacity};
    const Box box = box_around(at, width, 64);
    paint_rounded(canvas, box, 32, faded(mixed(BACKDROP, side->color, 0.14F), 0.96F * opacity));
    paint_outline(canvas, box, 32, 2, faded(side->color, opacity));
    Box room = box_inset(box, 22, 14);
    paint_sprite(canvas, side->shape, cut_left(&room, room.h), faded(side->color, opacity));
    cut_left(&room, 16);
    paint_text(canvas, room, style, words.text);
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
    Layout layout = layout_for(canvas->bounds);
    hud->hotspot_count = 0;
    hud->mouse = ui->dialog == DIALOG_NONE ? mouse : nowhere;

    draw_header(hud, state, layout.header);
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
    if (state->scene.banner > 0) {
        draw_banner(canvas, state, layout.board);
    }
    if (ui->notice.text[0]) {
        draw_notice(canvas, ui, layout.board);
    }
}
