/* The card that tells how hard the crowd presses on one unit. */
#include "hud/hud.h"
#include "hud/wording.h"

static const float LABEL_HEIGHT = 18;
static const float BAR_HEIGHT = 8;
/* Past this a meter is one bar, not a cell for each point. */
enum { MOST_CELLS = 24 };

typedef struct Meter {
    const char *label;
    Phrase remark;
    int32_t held, cooling, limit;
    Color color;
} Meter;

static void draw_cells(Canvas *canvas, const Meter *meter, Box bar)
{
    const int32_t used = meter->held + meter->cooling;
    const int32_t whole = SDL_max(used, meter->limit);
    const Color cool = mixed(PANEL, meter->color, 0.42F);
    if (whole > MOST_CELLS) {
        const float point = bar.w / (float)whole;
        paint_rounded(canvas, bar, 3, BACKDROP);
        paint_rounded(canvas, (Box){bar.x, bar.y, point * (float)used, bar.h}, 3, cool);
        paint_rounded(canvas, cut_left(&bar, point * (float)meter->held), 3, meter->color);
        return;
    }
    const float pitch = (bar.w + 3) / (float)SDL_max(whole, 1);
    for (int32_t i = 0; i < whole; i++) {
        paint_rounded(canvas, (Box){bar.x + pitch * (float)i, bar.y, pitch - 3, bar.h}, 3,
                      i < meter->held ? meter->color
                      : i < used      ? cool
                                      : BACKDROP);
    }
}

static void draw_meter(Canvas *canvas, const Meter *meter, Box *room)
{
    Box row = cut_top(room, LABEL_HEIGHT);
    const int32_t used = meter->held + meter->cooling;
    const Phrase figure = meter->limit == FRAY_UNLIMITED ? phrase("%d, no limit", used)
                                                         : phrase("%d / %d", used, meter->limit);
    cut_right(&row, paint_text(canvas, row, flush_right(regular(12, INK)), figure.text) + 6);
    cut_left(&row, paint_text(canvas, row, regular(12, INK), meter->label) + 6);
    paint_text(canvas, row, regular(11, INK_FAINT), meter->remark.text);
    cut_top(room, 1);
    if (meter->limit != FRAY_UNLIMITED) {
        draw_cells(canvas, meter, cut_top(room, BAR_HEIGHT));
    }
    cut_top(room, 6);
}

static Phrase remark(int32_t count, const char *what)
{
    return count > 0 ? phrase("%d %s", count, what) : (Phrase){""};
}

/* The worst that is coming: a wind-up, or else whoever holds tokens. */
static void draw_outlook(Canvas *canvas, const State *state, FrayUnitId target, Box room)
{
    Phrase holders = {""};
    for (FrayUnitId unit = 0; unit < state->match->encounter->unit_count; unit++) {
        const Condition *is = condition(state, unit);
        if (is->windup.target == target) {
            paint_text(canvas, cut_top(&room, 20), bold(12, GOLD),
                       phrase("%s winds up %s", unit_name(&state->cast, unit),
                              windup_words(state, unit).text)
                           .text);
            paint_text(canvas, cut_top(&room, 18), regular(12, INK_SOFT),
                       windup_remedy(state, unit).text);
            return;
        }
        if (is->quarry == target && is->claim == FRAY_CLAIM_GRANTED) {
            holders = joined(holders, ", ", unit_name(&state->cast, unit));
        }
    }
    if (holders.text[0]) {
        paint_text(canvas, cut_top(&room, 20), bold(12, GOLD),
                   "Gold numbers strike before the queue");
        paint_text(canvas, cut_top(&room, 18), regular(12, INK_SOFT), holders.text);
    }
}

void draw_pressure_card(Canvas *canvas, const State *state, FrayUnitId target, Box room)
{
    const Pressure *pressure = &condition(state, target)->pressure;
    const FrayTokenSource *tokens = &pressure->tokens;
    const FrayLimits *limits = &unit_def(state, target)->aggression.limits;
    const Meter meters[] = {
        {"Ring weight", remark(pressure->ring.waiting, "waiting"), pressure->ring.weight, 0,
         limits->capacity, WARNING},
        {"Attackers", remark(tokens->queued, "queued"), tokens->attackers, 0, limits->max_attackers,
         DANGER},
        {"Token value", remark(tokens->cooling, "cooling"), tokens->held, tokens->cooling,
         limits->max_value, GOLD},
    };
    Phrase title = phrase("Pressure on %s", unit_name(&state->cast, target));
    SDL_strupr(title.text);
    draw_heading(canvas, &room, title.text, "");
    for (size_t i = 0; i < COUNT_OF(meters); i++) {
        draw_meter(canvas, &meters[i], &room);
    }
    draw_outlook(canvas, state, target, room);
}
