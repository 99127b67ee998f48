/* Objectives as rows, and their strip above the board. */
#include "hud/hud.h"
#include "scene/goals.h"

static const float STRIP_TEXT = 14;
static const float MOST_STRIP_HEIGHT = 76;
static const float CHIP_SPACING = 24;
static const float LINK_WIDTH = 70;
static const Point STRIP_PADDING = {12, 7};
static const float LEADING = 4;
enum { MAX_LISTED = 12 };

size_t list_goals(const State *state, int16_t *goals, size_t capacity)
{
    const FraySideId viewer = state->match->viewer;
    size_t count = 0;
    for (int own = 1; own >= 0; own--) {
        for (int16_t i = 0; i < state->cast.encounter->objective_count; i++) {
            if (goal_is_own(&state->cast, i, viewer) == own &&
                goal_is_known(&state->cast, i, viewer) && count++ < capacity) {
                goals[count - 1] = i;
            }
        }
    }
    return count;
}

/* Another side's starts with whose it is. */
static Phrase row_words(const State *state, int16_t goal)
{
    const FraySideId side = state->cast.encounter->objectives[goal].side;
    const Phrase words = goal_words(&state->cast, goal);
    return side == state->match->viewer && !(state->scene.over && state->match->seat_count > 1)
               ? words
               : phrase("%s: %s", state->cast.sides[side].name.text, words.text);
}

static float words_width(Canvas *canvas, const State *state, int16_t goal, float size, float width)
{
    const float count = text_width(canvas, bold(size, INK), goal_count(&state->scene, goal).text);
    return width - 2 * size - (count > 0 ? count + 6 : 0);
}

float goal_height(Canvas *canvas, const State *state, int16_t goal, float size, float width)
{
    return paragraph_height(canvas, words_width(canvas, state, goal, size, width),
                            regular(size, INK), row_words(state, goal).text) +
           LEADING;
}

void draw_goal(Canvas *canvas, const State *state, int16_t goal, float size, Box box)
{
    const FrayObjective *objective = &state->cast.encounter->objectives[goal];
    const FrayProgress *progress = &state->scene.progress[goal];
    const bool own = goal_is_own(&state->cast, goal, state->match->viewer);
    const bool kept = state->scene.over && objective->aim == FRAY_PROTECT && !progress->failed;
    const Box line = {box.x, box.y, box.w, size * 1.4F};
    const Box icon = {line.x, line.y, line.h, line.h};
    Color color = own ? GOLD : state->cast.sides[objective->side].color;
    if (progress->met || progress->failed || kept) {
        color = !own ? color : progress->failed ? DANGER : GOOD;
        paint_sprite(canvas, board_sprite(progress->failed ? "cross" : "tick"),
                     box_inset(icon, 2, 2), color);
    } else {
        paint_sprite(canvas, goal_icon(objective->aim), icon, color);
    }
    paint_text(canvas, line, flush_right(bold(size, color)), goal_count(&state->scene, goal).text);
    box = (Box){box.x + 2 * size, box.y, words_width(canvas, state, goal, size, box.w), box.h};
    paint_paragraph(canvas, box, regular(size, own && !progress->met ? INK : INK_SOFT),
                    row_words(state, goal).text);
}

/* Room for the most that its count can come to, so that the strip never shifts as it goes up. */
static float chip_width(Canvas *canvas, const State *state, int16_t goal)
{
    const int32_t rounds = state->cast.encounter->objectives[goal].rounds;
    const float count =
        text_width(canvas, bold(STRIP_TEXT, INK), phrase("%d / %d", rounds, rounds).text);
    return 2 * STRIP_TEXT +
           text_width(canvas, regular(STRIP_TEXT, INK), row_words(state, goal).text) +
           (goal_count(&state->scene, goal).text[0] ? count + 14 : 2);
}

typedef struct Strip {
    int16_t goals[MAX_LISTED];
    Box chips[MAX_LISTED]; /* from the strip's corner */
    size_t count, shown;
    float height;
} Strip;

/* Objectives follow one another like words, on a few lines at most. */
static Strip lay_out(Canvas *canvas, const State *state, float width)
{
    Strip strip = {0};
    strip.count = list_goals(state, strip.goals, MAX_LISTED);
    const float room = width - 2 * STRIP_PADDING.x - LINK_WIDTH;
    Point at = {0, 0};
    for (; strip.shown < SDL_min(strip.count, MAX_LISTED); strip.shown++) {
        const int16_t goal = strip.goals[strip.shown];
        const float chip = fminf(chip_width(canvas, state, goal), room);
        const float height = goal_height(canvas, state, goal, STRIP_TEXT, chip);
        at = at.x + chip > room ? (Point){0, strip.height} : at;
        if (strip.shown > 0 && at.y + height > MOST_STRIP_HEIGHT) {
            break;
        }
        strip.chips[strip.shown] = (Box){at.x, at.y, chip, height};
        strip.height = fmaxf(strip.height, at.y + height);
        at.x += chip + CHIP_SPACING;
    }
    return strip;
}

Box cut_objectives(Canvas *canvas, const State *state, Box *board)
{
    const Strip strip = lay_out(canvas, state, board->w);
    if (strip.count == 0) {
        return (Box){0};
    }
    const Box box = cut_top(board, strip.height - LEADING + 2 * STRIP_PADDING.y);
    cut_top(board, GAP);
    return box;
}

void draw_objectives(Hud *hud, const State *state, Box box)
{
    Canvas *canvas = hud->canvas;
    if (box.h == 0) {
        return;
    }
    const Strip strip = lay_out(canvas, state, box.w);
    add_hotspot(hud, box, (Command){DO_BRIEF, 0});
    draw_panel(canvas, box, box_contains(box, hud->mouse) ? BORDER : CLEAR);
    const Box room = box_inset(box, STRIP_PADDING.x, STRIP_PADDING.y);
    for (size_t i = 0; i < strip.shown; i++) {
        const Box chip = strip.chips[i];
        draw_goal(canvas, state, strip.goals[i], STRIP_TEXT,
                  (Box){room.x + chip.x, room.y + chip.y, chip.w, chip.h});
    }
    paint_text(canvas, room, flush_right(regular(11, INK_FAINT)),
               strip.shown < strip.count ? phrase("B: %zu more", strip.count - strip.shown).text
                                         : "B: briefing");
}
