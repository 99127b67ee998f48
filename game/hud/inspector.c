/* The inspector: the record of the decision that a unit would make now. */
#include "hud/hud.h"

static const float FOE_ROW = 48;
static const float FOE_TOKEN = 24;
static const float NUMBER_COLUMN = 38;

static Phrase order_words(const Cast *cast, FrayOrder order)
{
    switch (order.kind) {
    case FRAY_ORDER_MOVE: return phrase("Move to %d, %d", order.to.x, order.to.y);
    case FRAY_ORDER_ATTACK: return phrase("Attack %s", unit_name(cast, order.target));
    default: return phrase("Hold");
    }
}

static void draw_decision(Canvas *canvas, const State *state, const FrayExplanation *explanation,
                          Box *room)
{
    const FrayDecision *decision = &explanation->decision;
    FrayText order = {0};
    fray_order_write(state->match.encounter, decision->order, &order);
    draw_heading(canvas, room, "ORDER", fray_text_string(&order));
    fray_text_free(&order);
    paint_text(canvas, cut_top(room, 20), bold(16, GOLD),
               order_words(&state->cast, decision->order).text);
    cut_top(room, 14);

    draw_heading(canvas, room, "RULE", fray_rule_name(decision->rule));
    const Phrase rule = capitalised(fray_rule_text(decision->rule));
    cut_top(room, paint_paragraph(canvas, *room, regular(13, INK), rule.text) + 14);
}

static void draw_columns(Canvas *canvas, Box *row, TextStyle style, const char *line,
                         const char *walk)
{
    paint_text(canvas, cut_right(row, NUMBER_COLUMN), flush_right(style), walk);
    paint_text(canvas, cut_right(row, NUMBER_COLUMN), flush_right(style), line);
}

static void draw_foe(Canvas *canvas, const State *state, const FrayFoeReport *report, Box box)
{
    const bool chosen = report->verdict == FRAY_FOE_CHOSEN;
    const bool dead = report->verdict == FRAY_FOE_DEAD;
    const Color ink = chosen ? GOLD : dead ? INK_FAINT : INK;
    paint_fill(canvas, cut_top(&box, 1), RAISED);
    box = box_inset(box, 0, 6);
    paint_token(canvas, &state->cast, report->foe, state->scene.figures[report->foe].side,
                box_around(box_centre(cut_left(&box, FOE_TOKEN)), FOE_TOKEN, FOE_TOKEN),
                dead ? 0.4F : 1);
    cut_left(&box, 6);
    Box row = cut_top(&box, 19);
    draw_columns(canvas, &row, regular(13, ink), phrase("%d", report->straight).text,
                 report->walking == FRAY_NONE ? "–" : phrase("%d", report->walking).text);
    cut_left(&row,
             paint_text(canvas, row, bold(13, ink), unit_name(&state->cast, report->foe)) + 5);
    paint_text(canvas, row, regular(11, INK_FAINT), state->match.encounter->units[report->foe].id);
    paint_text(canvas, box, regular(11, INK_SOFT), capitalised(fray_foe_report_text(report)).text);
}

/* The chosen foe comes first, and then the rest in unit order. */
static const FrayFoeReport *listed_foe(const FrayExplanation *explanation, size_t row)
{
    for (size_t i = 0; i < explanation->foe_count; i++) {
        if (explanation->foes[i].verdict == FRAY_FOE_CHOSEN) {
            return &explanation->foes[row == 0 ? i : row <= i ? row - 1 : row];
        }
    }
    return &explanation->foes[row];
}

static void draw_foes(Hud *hud, const State *state, const FrayExplanation *explanation, Box room)
{
    Canvas *canvas = hud->canvas;
    paint_text(canvas, cut_bottom(&room, 16), regular(11, INK_FAINT),
               "In points: 2 a step, 3 a diagonal");
    Box heading = cut_top(&room, 22);
    draw_columns(canvas, &heading, regular(11, INK_SOFT), "Line", "Walk");
    paint_text(canvas, heading, bold(11, INK_FAINT), "FOES");

    const size_t shown = SDL_min((size_t)(room.h / FOE_ROW), explanation->foe_count);
    hud->scroll_limit = (int)(explanation->foe_count - shown);
    const size_t first = (size_t)SDL_min(state->ui.scroll, hud->scroll_limit);
    draw_scrollbar(hud, room, first, shown, explanation->foe_count);
    for (size_t row = first; row < first + shown; row++) {
        draw_foe(canvas, state, listed_foe(explanation, row), cut_top(&room, FOE_ROW));
    }
}

static const char *occasion(const State *state, FrayUnitId unit)
{
    const FraySideId side = state->scene.figures[unit].side;
    if (state->match.encounter->sides[side].control == FRAY_HUMAN) {
        return "if the AI played it";
    }
    return side == state->scene.turn ? "if it acted now" : "if its turn began now";
}

void draw_inspector(Hud *hud, const State *state, Box box)
{
    Canvas *canvas = hud->canvas;
    const FrayExplanation *explanation = state->preview->explanation;
    Box room = draw_panel(canvas, box, mixed(PANEL, GOLD, 0.4F));
    draw_heading(canvas, &room, "INSPECTOR", occasion(state, state->ui.inspected));
    draw_unit_summary(canvas, state, state->ui.inspected, &room);
    cut_top(&room, 12);
    if (explanation) {
        draw_decision(canvas, state, explanation, &room);
        draw_foes(hud, state, explanation, room);
    }
}
