/* The header: title, round and seed, the game's own buttons, and whose turn it is. */
#include "hud/hud.h"

#include <inttypes.h>

/* Below this many points the buttons drop their keys, to leave room for the title. */
static const float ROOMY_WIDTH = 860;
static const float WIDEST_PILL = 190;

static Phrase phase_words(const State *state)
{
    const Scene *scene = &state->scene;
    if (scene->over) {
        return phrase("Battle over");
    }
    if (scene->exploring) {
        return phrase(state->ui.paused ? "Paused" : "Exploring");
    }
    return phrase(is_replaying(state) ? "Replay: %s" : "%s's turn",
                  state->cast.sides[scene->turn].name.text);
}

static void draw_turn_pill(Canvas *canvas, const State *state, Box *row)
{
    const Scene *scene = &state->scene;
    const SideLook *side = &state->cast.sides[scene->turn];
    const bool halted = scene->over || (scene->exploring && state->ui.paused);
    const Color color = halted ? GOLD : scene->exploring ? GOOD : side->color;
    const Phrase words = phase_words(state);
    const TextStyle style = centred(bold(15, color));
    const Box pill =
        cut_right(row, clamp(text_width(canvas, style, words.text) + 56, 140, WIDEST_PILL));
    cut_right(row, GAP);
    paint_rounded(canvas, pill, pill.h / 2, mixed(BACKDROP, color, 0.16F));
    paint_outline(canvas, pill, pill.h / 2, 1, color);
    Box room = box_inset(pill, 14, (pill.h - 20) / 2);
    if (!scene->over && !scene->exploring) {
        paint_sprite(canvas, side->shape, cut_left(&room, room.h), color);
        cut_left(&room, 4);
    }
    paint_text(canvas, room, style, words.text);
}

static void draw_title(Canvas *canvas, const State *state, Box row)
{
    const uint64_t seed = fray_view_status(match_view(state->match)).seed;
    const Phrase when =
        state->scene.exploring ? phrase("Real time") : phrase("Round %d", state->scene.round);
    const Phrase round = phrase("%s · Seed %" PRIu64, when.text, seed);
    const Name title = readable(state->match->encounter->name);
    const TextStyle large = bold(23, INK);
    const TextStyle small = regular(14, INK_SOFT);
    const float title_width = text_width(canvas, large, title.text) + 16;
    if (title_width + text_width(canvas, small, round.text) <= row.w) {
        paint_text(canvas, cut_left(&row, title_width), large, title.text);
        cut_top(&row, 6);
        paint_text(canvas, row, small, round.text);
    } else {
        paint_text(canvas, cut_top(&row, 22), bold(18, INK), title.text);
        paint_text(canvas, row, regular(12, INK_SOFT), round.text);
    }
}

void draw_header(Hud *hud, const State *state, Box box)
{
    static const char *const speeds[SPEED_COUNT] = {
        [SPEED_SLOW] = "Slow",
        [SPEED_NORMAL] = "Normal",
        [SPEED_FAST] = "Fast",
        [SPEED_INSTANT] = "Instant",
    };
    const Ui *ui = &state->ui;
    const bool roomy = box.w >= ROOMY_WIDTH;
    draw_turn_pill(hud->canvas, state, &box);
    Button buttons[] = {
        {.key = "F1", .label = "Help", .command = {DO_HELP, 0}},
        {.key = "I",
         .label = "Inspect",
         .command = {DO_INSPECT, 0},
         .look = ui->inspected == FRAY_NONE ? BUTTON_PLAIN : BUTTON_CHOSEN,
         .accent = GOLD},
        {.key = "S", .label = speeds[ui->speed], .command = {DO_CHANGE_SPEED, 0}},
        {.key = "C",
         .label = "Concede",
         .command = {DO_CONCEDE, 0},
         .look = is_players_turn(state) ? BUTTON_PLAIN : BUTTON_DIMMED},
    };
    Box row = box_inset(box, 0, 2);
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        buttons[i].key = roomy ? buttons[i].key : NULL;
        draw_button_at_right(hud, &row, &buttons[i]);
    }
    if (*state->cast.encounter->briefing && state->cast.encounter->objective_count == 0) {
        draw_button_at_right(hud, &row, &(Button){.label = "Briefing", .command = {DO_BRIEF, 0}});
    }
    box.w = row.w;
    draw_title(hud->canvas, state, box);
}
