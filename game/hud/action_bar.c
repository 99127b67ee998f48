/* The bar under the board: the selected unit's attacks, or the controls of the AI's turn. */
#include "hud/hud.h"

static const float NARROWEST_ATTACK = 126;
static const float WIDEST_ATTACK = 236;
static const float SPACING = 6;
enum { NUMBER_KEYS = 9 };

static Phrase attack_detail(const FrayAttack *attack, int32_t wait)
{
    if (wait > 0) {
        return phrase("Ready in %s", counted(wait, "turn").text);
    }
    Phrase detail = phrase("%s%s · %d AP", attack->heals ? "+" : "",
                           span(fray_dice_min(attack->amount), fray_dice_max(attack->amount)).text,
                           attack->cost);
    if (attack->cooldown > 0) {
        detail = phrase("%s · cooldown %d", detail.text, attack->cooldown);
    }
    return detail;
}

static Phrase attack_reach(const FrayAttack *attack)
{
    const Phrase range = attack->range > 1 ? phrase("range %d", attack->range) : phrase("melee");
    return attack->area > 0 ? phrase("%s, area %d", range.text, attack->area) : range;
}

static void draw_attack(Hud *hud, const State *state, FrayAttackId id, Box box)
{
    const Ui *ui = &state->ui;
    const FrayView *view = match_view(&state->match);
    const FrayUnit unit = fray_view_unit(view, ui->selected);
    const FrayAttack *attack = &unit.def->attacks[id];
    const int32_t wait = fray_view_cooldown(view, ui->selected, id);
    const bool aimed =
        previews_legal(state->preview, INTENT_ATTACK) && state->preview->odds.attack == id;
    const Phrase key = phrase("%d", id + 1);
    const Name name = attack_name(&state->cast, ui->selected, id);
    const Phrase detail = attack_detail(attack, wait);
    Button button = {id < NUMBER_KEYS ? key.text : NULL,
                     name.text,
                     detail.text,
                     {DO_CHOOSE_ATTACK, id},
                     BUTTON_PLAIN,
                     unit_color(state, ui->selected)};
    if (ui->attack == id || aimed) {
        button.look = BUTTON_CHOSEN;
        button.accent = ui->attack == id ? GOLD : button.accent;
    } else if (wait > 0 || attack->cost > unit.ap) {
        button.look = BUTTON_DIMMED;
    }
    draw_button(hud, box, &button);

    /* The range goes after the name, where that leaves room for it. */
    const Phrase reach = attack_reach(attack);
    const TextStyle style = flush_right(regular(11, INK_FAINT));
    button.detail = NULL;
    if (button_width(hud->canvas, &button) + text_width(hud->canvas, style, reach.text) < box.w) {
        paint_text(hud->canvas, (Box){box.x, box.y + 7, box.w - GAP, 20}, style, reach.text);
    }
}

/* Shows the page of attacks that has the chosen one. */
static void draw_attacks(Hud *hud, const State *state, Box row)
{
    const int count = state->match.encounter->units[state->ui.selected].attack_count;
    const int chosen = SDL_max(state->ui.attack, 0);
    if ((float)count * (NARROWEST_ATTACK + SPACING) > row.w) {
        draw_button_at_right(
            hud, &row, &(Button){.key = "A", .label = "Next", .command = {DO_NEXT_ATTACK, 0}});
    }
    const int fitting = SDL_max((int)(row.w / (NARROWEST_ATTACK + SPACING)), 1);
    const int page = SDL_min(fitting, count);
    const int first = chosen - chosen % fitting;
    for (int id = first; id < SDL_min(first + page, count); id++) {
        const float width = fminf(row.w / (float)page - SPACING, WIDEST_ATTACK);
        draw_attack(hud, state, (FrayAttackId)id,
                    (Box){row.x + (float)(id - first) * (width + SPACING), row.y, width, row.h});
    }
}

static void draw_ai_controls(Hud *hud, const State *state, Box row)
{
    const Ui *ui = &state->ui;
    const bool ai_turn = match_awaits(&state->match, FRAY_AI);
    const Button buttons[] = {
        {"P",
         ui->paused ? "AI paused" : "Pause AI",
         NULL,
         {DO_PAUSE, 0},
         ui->paused ? BUTTON_CHOSEN : BUTTON_PLAIN,
         GOLD},
        {"N", "Step", NULL, {DO_STEP, 0}, ai_turn ? BUTTON_PLAIN : BUTTON_DIMMED, GOLD},
        {"W", "Write test", NULL, {DO_WRITE_TEST, 0}, BUTTON_PLAIN, GOLD},
    };
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        draw_button(hud, cut_left(&row, 136), &buttons[i]);
        cut_left(&row, SPACING);
    }
    if (ui->inspected != FRAY_NONE) {
        paint_text(hud->canvas, row, flush_right(regular(12, INK_FAINT)),
                   "Tab or click: another unit");
    }
}

static bool is_human_turn(const State *state)
{
    return state->match.encounter->sides[state->scene.turn].control == FRAY_HUMAN;
}

void draw_action_bar(Hud *hud, const State *state, Box box)
{
    if (state->scene.over) {
        return;
    }
    if (!is_human_turn(state) || state->ui.inspected != FRAY_NONE) {
        draw_ai_controls(hud, state, box);
        return;
    }
    draw_button_at_right(hud, &box,
                         &(Button){.key = "C", .label = "Concede", .command = {DO_CONCEDE, 0}});
    if (state->ui.selected == FRAY_NONE) {
        paint_text(hud->canvas, box, regular(14, INK_FAINT), "Click a unit, or press Tab.");
        return;
    }
    draw_button_at_right(hud, &box,
                         &(Button){.key = "H", .label = "Hold", .command = {DO_HOLD, 0}});
    draw_attacks(hud, state, box);
}

void draw_main_button(Hud *hud, const State *state, Box box)
{
    Button button = {"Space",         "End turn",     NULL,
                     {DO_PROCEED, 0}, BUTTON_PRIMARY, state->cast.sides[state->scene.turn].color};
    if (state->scene.over) {
        button.label = "Result";
        button.accent = GOLD;
    } else if (!is_human_turn(state)) {
        button.label = "Skip ahead";
        button.look = BUTTON_PLAIN;
    } else if (match_count_ready(&state->match) == 0) {
        button.accent = GOLD;
    }
    draw_button(hud, box, &button);
}
