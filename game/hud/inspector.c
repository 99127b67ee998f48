/* The inspector: the record of the decision that a unit would make now. */
#include "hud/hud.h"
#include "hud/wording.h"

static const float FOE_ROW = 48;
static const float FOE_TOKEN = 24;
static const float NUMBER_COLUMN = 38;

static Phrase order_words(const Cast *cast, FrayOrder order)
{
    switch (order.kind) {
    case FRAY_ORDER_MOVE: return phrase("Move to %d, %d", order.to.x, order.to.y);
    case FRAY_ORDER_ATTACK: return phrase("Attack %s", unit_name(cast, order.target));
    case FRAY_ORDER_DODGE: return phrase("Dodge to %d, %d", order.to.x, order.to.y);
    case FRAY_ORDER_CLAIM: return phrase("Claim %s", unit_name(cast, order.target));
    case FRAY_ORDER_OVERWATCH: return phrase("Overwatch");
    case FRAY_ORDER_GUARD: return phrase("Set a guard");
    default: return phrase("Hold");
    }
}

static void draw_remark(Canvas *canvas, Box *room, const char *title, const char *note,
                        const char *words)
{
    draw_heading(canvas, room, title, note);
    cut_top(room, paint_paragraph(canvas, *room, regular(13, INK), capitalised(words).text) + 12);
}

static void draw_claim(Canvas *canvas, const State *state, const FrayExplanation *explanation,
                       Box *room)
{
    const FrayOrder *claim = &explanation->claim;
    Phrase words = standing_words(state, explanation->unit);
    if (explanation->claims) {
        const Phrase purpose =
            claim->attack == FRAY_NONE
                ? (Phrase){""}
                : phrase(" for %s", attack_name(&state->cast, claim->unit, claim->attack).text);
        words = phrase("first claims %s%s", unit_name(&state->cast, claim->target), purpose.text);
    }
    const bool denied = explanation->denial != FRAY_GRANTED;
    if (denied) {
        words =
            joined(words, ". ", phrase("Denied: %s", fray_reason_text(explanation->denial)).text);
    }
    if (words.text[0]) {
        draw_remark(canvas, room, "CLAIM", denied ? fray_reason_name(explanation->denial) : "",
                    words.text);
    }
}

static void draw_decision(Canvas *canvas, const State *state, const FrayExplanation *explanation,
                          Box *room)
{
    const FrayDecision *decision = &explanation->decision;
    FrayText order = {0};
    fray_order_write(state->match->encounter, decision->order, &order);
    draw_heading(canvas, room, "ORDER",
                 match_has_secrets(state->match) ? "" : fray_text_string(&order));
    fray_text_free(&order);
    paint_text(canvas, cut_top(room, 20), bold(16, GOLD),
               order_words(&state->cast, decision->order).text);
    cut_top(room, 14);

    const bool spent =
        decision->rule == FRAY_RULE_CANNOT_ACT && state->scene.figures[explanation->unit].standing;
    draw_remark(canvas, room, "RULE", fray_rule_name(decision->rule),
                phrase("%s%s", spent ? "it has no action points" : fray_rule_text(decision->rule),
                       explanation->random ? " (partly by chance)" : "")
                    .text);
    draw_claim(canvas, state, explanation, room);
}

static void draw_columns(Canvas *canvas, Box *row, TextStyle style, const char *line,
                         const char *walk)
{
    paint_text(canvas, cut_right(row, NUMBER_COLUMN), flush_right(style), walk);
    paint_text(canvas, cut_right(row, NUMBER_COLUMN), flush_right(style), line);
}

static Phrase distance_words(int32_t points)
{
    return points == FRAY_NONE ? phrase("–") : phrase("%d", points);
}

static void draw_foe(Canvas *canvas, const State *state, const FrayFoeReport *report, Box box)
{
    const bool chosen = report->verdict == FRAY_FOE_CHOSEN;
    const bool dead = report->verdict == FRAY_FOE_DEAD;
    const Color ink = chosen ? GOLD : dead ? INK_FAINT : INK;
    paint_fill(canvas, cut_top(&box, 1), RAISED);
    box = box_inset(box, 0, 6);
    paint_token(canvas, &state->cast, report->foe, state->scene.figures[report->foe].is.side,
                box_around(box_centre(cut_left(&box, FOE_TOKEN)), FOE_TOKEN, FOE_TOKEN),
                dead ? 0.4F : 1);
    cut_left(&box, 6);
    Box row = cut_top(&box, 19);
    draw_columns(canvas, &row, regular(13, ink), distance_words(report->straight).text,
                 distance_words(report->walking).text);
    cut_left(&row,
             paint_text(canvas, row, bold(13, ink), unit_name(&state->cast, report->foe)) + 5);
    paint_text(canvas, row, regular(11, INK_FAINT),
               match_has_secrets(state->match) ? "" : unit_def(state, report->foe)->id);
    paint_text(canvas, box, regular(11, INK_SOFT), capitalised(fray_foe_report_text(report)).text);
}

/* Those that the viewer knows of: the chosen one first, and then the rest in unit order. */
static size_t list_foes(const State *state, const FrayExplanation *explanation,
                        const FrayFoeReport **foes)
{
    size_t count = 0;
    for (int chosen = 1; chosen >= 0; chosen--) {
        for (size_t i = 0; i < explanation->foe_count; i++) {
            const FrayFoeReport *report = &explanation->foes[i];
            if ((report->verdict == FRAY_FOE_CHOSEN) == chosen &&
                condition(state, report->foe)->presence != FRAY_UNKNOWN) {
                foes[count++] = report;
            }
        }
    }
    return count;
}

static void draw_foes(Hud *hud, const State *state, const FrayExplanation *explanation, Box room)
{
    Canvas *canvas = hud->canvas;
    paint_text(canvas, cut_bottom(&room, 16), regular(11, INK_FAINT),
               "In points: 2 a step, 3 a diagonal");
    Box heading = cut_top(&room, 22);
    draw_columns(canvas, &heading, regular(11, INK_SOFT), "Line", "Walk");
    paint_text(canvas, heading, bold(11, INK_FAINT), "FOES");

    const FrayFoeReport *foes[FRAY_MAX_UNITS];
    const size_t count = list_foes(state, explanation, foes);
    const size_t shown = SDL_min((size_t)fmaxf(room.h / FOE_ROW, 0), count);
    hud->scroll_limit = (int)(count - shown);
    const size_t first = (size_t)SDL_min(state->ui.scroll, hud->scroll_limit);
    draw_scrollbar(hud, room, first, shown, count);
    for (size_t row = first; row < SDL_min(first + shown, count); row++) {
        draw_foe(canvas, state, foes[row], cut_top(&room, FOE_ROW));
    }
}

static const char *occasion(const State *state, FrayUnitId unit)
{
    const FraySideId side = state->scene.figures[unit].is.side;
    if (cast_may_lose_sight(&state->cast, unit)) {
        return "if it knew what you do";
    }
    if (state->match->encounter->sides[side].control == FRAY_HUMAN) {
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
