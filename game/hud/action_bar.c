/* The bar under the board: the selected unit's actions, or the controls of the AI's turn. */
#include "hud/hud.h"
#include "hud/wording.h"

static const float NARROWEST_ATTACK = 106;
static const float ROOMY_ATTACK = 140;
static const float HINT_WIDTH = 270;
static const float WIDEST_ATTACK = 236;
static const float SPACING = 6;
enum { NUMBER_KEYS = 9 };

/* As many facts as fit, the weightiest first. */
static Phrase attack_detail(Canvas *canvas, const FrayAttack *attack, int32_t wait, float room)
{
    if (wait > 0) {
        return phrase("Ready in %s", counted(wait, "turn").text);
    }
    const Phrase cost = phrase("%d AP", attack->cost);
    const Phrase none = {""};
    const Phrase facts[] = {
        attack->cost == 1 ? none : cost,
        attack_traits(attack),
        attack->cost == 1 ? cost : none,
        attack->cooldown > 0 ? phrase("cooldown %d", attack->cooldown) : none,
    };
    Phrase detail = phrase(attack->heals ? "+%s hp" : "%s dmg",
                           span(fray_dice_min(attack->amount), fray_dice_max(attack->amount)).text);
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        const Phrase longer = joined(detail, " · ", facts[i].text);
        const Button trial = {.key = "1", .label = "", .detail = longer.text};
        if (facts[i].text[0] && button_width(canvas, &trial) <= room) {
            detail = longer;
        }
    }
    return detail;
}

static Phrase attack_reach(const FrayAttack *attack)
{
    const Phrase range = attack->range > 1 ? phrase("range %d", attack->range) : phrase("melee");
    return attack->area > 0 ? phrase("%s, area %d", range.text, attack->area) : range;
}

/* All that the button has no room for, above it. */
static void draw_hint(Canvas *canvas, const FrayAttack *attack, Box button)
{
    const TextStyle style = regular(12, INK);
    const Phrase words =
        phrase("%s · %s · accuracy %d", attack_detail(canvas, attack, 0, INFINITY).text,
               attack_reach(attack).text, attack->accuracy);
    const float height = paragraph_height(canvas, HINT_WIDTH - 30, style, words.text) + 24;
    const Box box = {button.x, button.y - height - SPACING, HINT_WIDTH, height};
    paint_paragraph(canvas, draw_panel(canvas, box, BORDER), style, words.text);
}

static void draw_attack(Hud *hud, const State *state, int position, Box box)
{
    const Ui *ui = &state->ui;
    const FrayAttackId id = usable_attack(guise(state, ui->selected), position);
    const FrayView *view = match_view(state->match);
    const FrayUnit unit = fray_view_unit(view, ui->selected);
    const FrayAttack *attack = &unit.def->attacks[id];
    const int32_t wait = fray_view_cooldown(view, ui->selected, id);
    const bool aimed =
        previews_legal(state->preview, INTENT_ATTACK) && state->preview->odds.attack == id;
    const Phrase key = phrase("%d", position + 1);
    const Name name = attack_name(&state->cast, ui->selected, id);
    const Phrase detail = attack_detail(hud->canvas, attack, wait, box.w);
    Button button = {position < NUMBER_KEYS ? key.text : NULL,
                     name.text,
                     detail.text,
                     {DO_CHOOSE_ATTACK, position},
                     BUTTON_PLAIN,
                     unit_color(state, ui->selected)};
    if (ui->attack == id || aimed) {
        button.look = BUTTON_CHOSEN;
        button.accent = ui->attack == id ? GOLD : button.accent;
    } else if (wait > 0 || (attack->cost > unit.ap && !state->scene.exploring)) {
        button.look = BUTTON_DIMMED;
    }
    draw_button(hud, box, &button);
    if (box_contains(box, hud->mouse)) {
        draw_hint(hud->canvas, attack, box);
    }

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
    const Guise *unit = guise(state, state->ui.selected);
    const int count = usable_count(unit);
    const int chosen = SDL_max(usable_position(unit, state->ui.attack), 0);
    if ((float)count * (NARROWEST_ATTACK + SPACING) > row.w) {
        draw_button_at_right(
            hud, &row, &(Button){.key = "A", .label = "Next", .command = {DO_NEXT_ATTACK, 0}});
    }
    const int fitting = SDL_max((int)(row.w / (NARROWEST_ATTACK + SPACING)), 1);
    const int page = SDL_min(fitting, count);
    const int first = chosen - chosen % fitting;
    for (int i = first; i < SDL_min(first + page, count); i++) {
        const float width = fminf(row.w / (float)page - SPACING, WIDEST_ATTACK);
        draw_attack(hud, state, i,
                    (Box){row.x + (float)(i - first) * (width + SPACING), row.y, width, row.h});
    }
}

static void draw_ai_controls(Hud *hud, const State *state, Box row)
{
    const Ui *ui = &state->ui;
    const bool can_step = match_awaits(state->match, FRAY_AI) || state->scene.exploring;
    const Button buttons[] = {
        {"P",
         ui->paused ? "AI paused" : "Pause AI",
         NULL,
         {DO_PAUSE, 0},
         ui->paused ? BUTTON_CHOSEN : BUTTON_PLAIN,
         GOLD},
        {"N", "Step", NULL, {DO_STEP, 0}, can_step ? BUTTON_PLAIN : BUTTON_DIMMED, GOLD},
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

static ButtonLook look_for(bool chosen, bool usable)
{
    return chosen ? BUTTON_CHOSEN : usable ? BUTTON_PLAIN : BUTTON_DIMMED;
}

enum { MAX_EXTRAS = 4 };

/* The selected unit's actions other than attacks, from the right. Returns how many there are. */
static size_t list_extras(const State *state, Button *buttons)
{
    const Ui *ui = &state->ui;
    const FrayUnitDef *def = unit_def(state, ui->selected);
    const Condition *is = condition(state, ui->selected);
    const bool exploring = state->scene.exploring;
    size_t count = 0;
    buttons[count++] =
        (Button){.key = "H", .label = exploring ? "Stop" : "Hold", .command = {DO_HOLD, 0}};
    if (needs_guard(state, ui->selected)) {
        buttons[count++] = (Button){"G",
                                    "Guard",
                                    fray_direction_name(is->guard),
                                    {DO_GUARD, 0},
                                    look_for(is->guard == FRAY_NO_DIRECTION && !exploring, true),
                                    VIGIL};
    }
    if (exploring) {
        buttons[count++] =
            (Button){"E", "Everyone", NULL, {DO_PARTY, 0}, look_for(ui->party, true), GOOD};
    }
    if (def->overwatch && !exploring) {
        const bool chosen = ui->stance == STANCE_OVERWATCH;
        buttons[count++] = (Button){"O",
                                    "Overwatch",
                                    chosen ? "confirm" : "ends turn",
                                    {DO_OVERWATCH, 0},
                                    look_for(chosen, is->ap > 0),
                                    VIGIL};
    }
    if (def->dodge > 0 && !exploring) {
        buttons[count++] = (Button){
            "D",  "Dodge", "1 AP", {DO_DODGE, 0}, look_for(ui->stance == STANCE_DODGE, is->ap > 0),
            VIGIL};
    }
    return count;
}

/* Where the attacks need the room, these go without their keys. */
static void draw_extras(Hud *hud, const State *state, Box *row)
{
    Button buttons[MAX_EXTRAS];
    const size_t count = list_extras(state, buttons);
    float width = (float)usable_count(guise(state, state->ui.selected)) * (ROOMY_ATTACK + SPACING);
    for (size_t i = 0; i < count; i++) {
        width += button_width(hud->canvas, &buttons[i]) + SPACING;
    }
    const bool roomy = width <= row->w;
    for (size_t i = 0; i < count; i++) {
        buttons[i].key = roomy ? buttons[i].key : NULL;
        draw_button_at_right(hud, row, &buttons[i]);
    }
}

void draw_action_bar(Hud *hud, const State *state, Box box)
{
    const Scene *scene = &state->scene;
    const bool human = state->match->encounter->sides[scene->turn].control == FRAY_HUMAN;
    if (scene->over || scene->speech.text) {
        return;
    }
    if (is_replaying(state)) {
        paint_text(hud->canvas, box, regular(14, INK_SOFT),
                   "This is what your side saw while you looked away.");
    } else if (!human || state->ui.inspected != FRAY_NONE) {
        draw_ai_controls(hud, state, box);
    } else if (state->ui.selected != FRAY_NONE) {
        draw_extras(hud, state, &box);
        draw_attacks(hud, state, box);
    } else if (!animation_is_playing(&state->animation)) {
        paint_text(hud->canvas, box, regular(14, INK_FAINT), "Click a unit, or press Tab.");
    }
}

void draw_main_button(Hud *hud, const State *state, Box box)
{
    Button button = {"Space",         "End turn",     NULL,
                     {DO_PROCEED, 0}, BUTTON_PRIMARY, state->cast.sides[state->scene.turn].color};
    if (state->scene.speech.text) {
        button.label = "Go on";
        button.look = BUTTON_PLAIN;
    } else if (state->scene.over) {
        button.label = "Result";
        button.accent = GOLD;
    } else if (state->scene.exploring) {
        button.label = state->ui.paused ? "Resume" : "Pause";
        button.look = state->ui.paused ? BUTTON_PRIMARY : BUTTON_PLAIN;
        button.accent = GOLD;
    } else if (!is_players_turn(state)) {
        button.label = is_replaying(state) ? "Skip the replay" : "Skip ahead";
        button.look = BUTTON_PLAIN;
    } else if (state->ui.selected != FRAY_NONE && match_count_ready(state->match) == 0) {
        button.accent = GOLD;
    }
    draw_button(hud, box, &button);
}
