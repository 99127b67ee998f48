/* The pad: nine directions for a blow or a guard, and what each choice does. */
#include "board/board.h"
#include "hud/hud.h"
#include "hud/tip.h"

static const float WIDTH = 312;
static const float CELL_HEIGHT = 58;
static const float SPACING = 5;
static const float LINE_HEIGHT = 18;
static const float BUTTON_HEIGHT = 34;
static const float STYLES_HEIGHT = 44;
static const float HABIT_HEIGHT = 44;

static bool is_guarding(const State *state)
{
    return state->ui.pad.kind == FRAY_ORDER_GUARD;
}

static FrayAttackPreview odds_of(const State *state, FrayBlow blow)
{
    const FrayOrder *order = &state->ui.pad;
    return fray_view_blow(match_view(state->match), order->unit, order->target, order->attack,
                          blow);
}

/* "High: 125% damage, −10 accuracy". */
static Phrase direction_words(const FrayDuelRules *rules, FrayDirection direction)
{
    const float height = direction_offset(direction).y;
    if (direction == FRAY_THRUST) {
        return phrase("Thrust: ignores %d armour", rules->thrust_pierce);
    }
    if (height == 0) {
        return phrase("Level: a plain blow");
    }
    const int32_t damage = height < 0 ? rules->high_damage : rules->low_damage;
    const int32_t accuracy = height < 0 ? rules->high_accuracy : rules->low_accuracy;
    return phrase("%s: %d%% damage, %s%d accuracy", height < 0 ? "High" : "Low", damage,
                  accuracy < 0 ? "−" : "+", abs(accuracy));
}

static Phrase parry_words(const FrayDuelRules *rules, FrayStyle style, bool own_guard)
{
    switch (style) {
    case FRAY_STRONG: return phrase("%d%% gets through", rules->strong_parried);
    case FRAY_FEINT:
        return phrase("%s stunned for %s", own_guard ? "you bite," : "it bites,",
                      counted(rules->feint_stun, "turn").text);
    default: return phrase("no damage, and %s", own_guard ? "you counter" : "it counters");
    }
}

static TipLine guarded_line(const State *state, const FrayAttackPreview *odds)
{
    const FrayOrder *order = &state->ui.pad;
    const bool feint = order->blow.style == FRAY_FEINT;
    if (odds->guardable) {
        const Phrase parry = parry_words(&state->match->encounter->duel, order->blow.style, false);
        return (TipLine){phrase("Guarded: %s", parry.text), feint ? GOOD : WARNING};
    }
    if (condition(state, order->target)->stunned > 0 || !feint) {
        return (TipLine){phrase("It is stunned, so it can't parry or bite"),
                         feint ? WARNING : GOOD};
    }
    const bool immune = unit_def(state, order->target)->immune & FRAY_IMMUNE_TO_STUN;
    return (TipLine){
        phrase("It won't bite: it is %s", immune ? "immune to stun" : "wary after a stun"),
        WARNING};
}

Tip describe_blow(const State *state)
{
    const FrayOrder *order = &state->ui.pad;
    const FrayDuelRules *rules = &state->match->encounter->duel;
    const FrayAttackPreview odds = odds_of(state, order->blow);
    Tip tip = {.title = capitalised(blow_words(order->blow).text)};
    tip_add(&tip, INK_SOFT, direction_words(rules, order->blow.direction));
    tip_add(&tip, INK,
            phrase("Unguarded: %d%% to hit, %s damage, kills %d%%", odds.chance,
                   span(odds.least, odds.most).text, odds.kill));
    const TipLine guarded = guarded_line(state, &odds);
    tip_add(&tip, guarded.color, guarded.words);
    if (odds.refusal != FRAY_ALLOWED) {
        tip_add(&tip, DANGER, capitalised(fray_refusal_text(odds.refusal)));
    } else if (unit_def(state, order->target)->predictor) {
        tip_add(&tip, INK_SOFT,
                phrase(order->blow.style == FRAY_FEINT && odds.guardable
                           ? "It doesn't bite on a feint that it expects"
                           : "It learns your habits: vary them"));
    } else if (odds.guardable) {
        tip_add(&tip, INK_SOFT, phrase("Its guard, if it has one, is hidden"));
    }
    return tip;
}

static Tip describe_guard(const State *state)
{
    const FrayDuelRules *rules = &state->match->encounter->duel;
    Tip tip = {.title = phrase("Guard %s: if a blow matches",
                               fray_direction_name(state->ui.pad.blow.direction))};
    for (FrayStyle style = FRAY_QUICK; style < FRAY_STYLE_COUNT; style++) {
        tip_add(&tip, style == FRAY_FEINT ? WARNING : GOOD,
                phrase("%s: %s", capitalised(fray_style_name(style)).text,
                       parry_words(rules, style, true).text));
    }
    tip_add(&tip, INK_SOFT, phrase("Free, hidden, and kept until you change it"));
    return tip;
}

static void draw_styles(Hud *hud, const State *state, Box row)
{
    const FrayDuelRules *rules = &state->match->encounter->duel;
    const FrayBlow chosen = state->ui.pad.blow;
    const int32_t percents[] = {100, rules->strong_damage, rules->feint_damage};
    const float width = (row.w + SPACING) / FRAY_STYLE_COUNT;
    for (FrayStyle style = FRAY_QUICK; style < FRAY_STYLE_COUNT; style++) {
        const FrayAttackPreview odds = odds_of(state, (FrayBlow){style, chosen.direction});
        const Color ink = odds.refusal == FRAY_ALLOWED ? INK : INK_FAINT;
        Box box = cut_left(&row, width);
        cut_right(&box, SPACING);
        draw_button(hud, box,
                    &(Button){.label = "",
                              .command = {DO_CHOOSE_ATTACK, (int)style},
                              .look = style == chosen.style ? BUTTON_CHOSEN : BUTTON_PLAIN,
                              .accent = GOLD});
        box = box_inset(box, 4, 5);
        paint_text(hud->canvas, cut_top(&box, 19), centred(bold(13, ink)),
                   phrase("%d  %s", style + 1, capitalised(fray_style_name(style)).text).text);
        paint_text(hud->canvas, box, centred(regular(11, INK_SOFT)),
                   phrase("×%g · %d AP", percents[style] / 100.0, odds.cost).text);
    }
}

static void draw_cell(Hud *hud, const State *state, FrayDirection direction, Box box)
{
    Canvas *canvas = hud->canvas;
    const FrayOrder *order = &state->ui.pad;
    const bool chosen = direction == order->blow.direction;
    const Color accent = is_guarding(state) ? VIGIL : GOLD;
    paint_rounded(canvas, box, 8, chosen ? mixed(BACKDROP, accent, 0.22F) : BACKDROP);
    paint_outline(canvas, box, 8, chosen ? 2 : 1, chosen ? accent : BORDER);
    add_hotspot(hud, box, (Command){DO_PICK_DIRECTION, (int)direction});
    box = box_inset(box, 4, 6);
    Phrase words = phrase("%s", fray_direction_name(direction));
    if (!is_guarding(state)) {
        const FrayAttackPreview odds = odds_of(state, (FrayBlow){order->blow.style, direction});
        words = phrase("%d%% · %s", odds.chance, span(odds.least, odds.most).text);
    } else if (direction == condition(state, order->unit)->guard) {
        words = phrase("your guard");
    }
    paint_text(canvas, cut_bottom(&box, 16), centred(regular(12, chosen ? INK : INK_SOFT)),
               words.text);
    paint_direction(canvas, box_around(box_centre(box), 22, 22), direction, chosen ? accent : INK);
}

static void draw_cells(Hud *hud, const State *state, Box box)
{
    const Point middle = box_centre(box);
    const float width = (box.w + SPACING) / PAD_SIDE;
    for (FrayDirection direction = FRAY_UP_LEFT; direction < FRAY_DIRECTION_COUNT; direction++) {
        const Point way = direction_offset(direction);
        draw_cell(hud, state, direction,
                  box_around((Point){middle.x + way.x * width, middle.y + way.y * CELL_HEIGHT},
                             width - SPACING, CELL_HEIGHT - SPACING));
    }
}

/* For a blow, the attacker's own habits; for a guard, those of the first foe that has shown any. */
static FraySideId side_to_study(const State *state)
{
    const FraySideId own = condition(state, state->ui.pad.unit)->side;
    for (FraySideId side = 0; side < state->match->encounter->side_count; side++) {
        if ((is_guarding(state) ? !are_allies(&state->cast, side, own) : side == own) &&
            state->scene.habits[side].blows[0].direction != FRAY_NO_DIRECTION) {
            return side;
        }
    }
    return FRAY_NONE;
}

static void draw_habit(Canvas *canvas, const State *state, FraySideId side, Box row)
{
    const FrayBlow *blows = state->scene.habits[side].blows;
    for (int age = 0; age < REMEMBERED_BLOWS && blows[age].direction != FRAY_NO_DIRECTION; age++) {
        Box cell = box_inset(cut_right(&row, 38), 0, 4);
        paint_text(canvas, cut_bottom(&cell, 14), centred(regular(10, INK_FAINT)),
                   fray_style_name(blows[age].style));
        paint_direction(canvas, box_around(box_centre(cell), 15, 15), blows[age].direction,
                        age == 0 ? INK : INK_SOFT);
    }
    paint_text(canvas, row, regular(11, INK_SOFT),
               is_guarding(state) ? "Their blows" : "Your blows");
}

static bool hides(const State *state, Box box, FrayUnitId unit)
{
    const float reach = state->ui.camera.tile / 2;
    return box_contains(box_inset(box, -reach, -reach), unit_point(state, unit));
}

/* Whether it would cover the unit, its target, or a foe that it may have to guard against. */
static bool hides_duel(const State *state, Box box)
{
    const FrayOrder *order = &state->ui.pad;
    const Condition *own = condition(state, order->unit);
    for (FrayUnitId unit = 0; unit < state->cast.encounter->unit_count; unit++) {
        const bool near = fray_distance(own->at, condition(state, unit)->at) <= fray_points(2);
        const bool matters = near || (!is_guarding(state) && unit == order->target);
        if (matters && state->scene.figures[unit].standing && hides(state, box, unit)) {
            return true;
        }
    }
    return false;
}

/* At the side of the board that is farther from the unit or, with no room there, over the cards. */
static Box place_pad(const Canvas *canvas, const State *state, float height)
{
    Box frame = state->ui.camera.frame;
    const bool on_left = unit_point(state, state->ui.pad.unit).x > box_centre(frame).x;
    Box box = box_around(box_centre((on_left ? cut_left : cut_right)(&frame, WIDTH + 2 * GAP)),
                         WIDTH, height);
    if (hides_duel(state, box)) {
        box.x = canvas->bounds.w - WIDTH - 2;
    }
    return box;
}

static void draw_pad_buttons(Hud *hud, const State *state, Box row)
{
    const bool guarding = is_guarding(state);
    const bool allowed = fray_view_check(match_view(state->match), state->ui.pad) == FRAY_ALLOWED;
    draw_button_at_right(hud, &row,
                         &(Button){"Enter",
                                   guarding ? "Set" : "Strike",
                                   NULL,
                                   {DO_ACT, 0},
                                   allowed ? BUTTON_PRIMARY : BUTTON_DIMMED,
                                   guarding ? VIGIL : GOLD});
    draw_button_at_right(hud, &row,
                         &(Button){.key = "Esc", .label = "Back", .command = {DO_CANCEL, 0}});
    if (guarding) {
        draw_button_at_right(
            hud, &row,
            &(Button){.label = "No guard", .command = {DO_PICK_DIRECTION, FRAY_NO_DIRECTION}});
    }
}

void draw_pad(Hud *hud, const State *state)
{
    Canvas *canvas = hud->canvas;
    const FrayOrder *order = &state->ui.pad;
    const bool guarding = is_guarding(state);
    const Tip tip = guarding ? describe_guard(state) : describe_blow(state);
    const FraySideId studied = side_to_study(state);
    const float height = 96 + (guarding ? 0 : STYLES_HEIGHT + SPACING) + PAD_SIDE * CELL_HEIGHT +
                         (float)tip.line_count * LINE_HEIGHT + BUTTON_HEIGHT +
                         (studied == FRAY_NONE ? 0 : HABIT_HEIGHT);
    Box room = draw_panel(canvas, place_pad(canvas, state, height), guarding ? VIGIL : GOLD);
    const Phrase title =
        guarding ? phrase("%s's guard", unit_name(&state->cast, order->unit))
                 : phrase("%s: %s", attack_name(&state->cast, order->unit, order->attack).text,
                          unit_name(&state->cast, order->target));
    paint_text(canvas, cut_top(&room, 26), bold(16, INK), title.text);
    cut_top(&room, 6);
    if (!guarding) {
        draw_styles(hud, state, cut_top(&room, STYLES_HEIGHT));
        cut_top(&room, SPACING);
    }
    draw_cells(hud, state, cut_top(&room, PAD_SIDE * CELL_HEIGHT));
    paint_text(canvas, cut_top(&room, 28), bold(14, guarding ? VIGIL : GOLD), tip.title.text);
    for (size_t i = 0; i < tip.line_count; i++) {
        paint_text(canvas, cut_top(&room, LINE_HEIGHT), regular(12, tip.lines[i].color),
                   tip.lines[i].words.text);
    }
    if (studied != FRAY_NONE) {
        cut_top(&room, 4);
        draw_habit(canvas, state, studied, cut_top(&room, HABIT_HEIGHT));
    }
    draw_pad_buttons(hud, state, cut_bottom(&room, BUTTON_HEIGHT));
}
