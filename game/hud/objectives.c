/* Objectives as rows, and their panel in the sidebar. */
#include "hud/hud.h"
#include "scene/goals.h"

static const float PANEL_TEXT = 13;
static const float PANEL_FRAME = 42; /* its padding and heading */
static const float MOST_ROWS_HEIGHT = 92;
static const float LEADING = 4;
enum { MAX_LISTED = 5 };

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

void draw_objectives(Hud *hud, const State *state, Box *sidebar)
{
    Canvas *canvas = hud->canvas;
    int16_t goals[MAX_LISTED];
    const size_t count = list_goals(state, goals, MAX_LISTED);
    const float width = sidebar->w - 30;
    float height = 0;
    size_t shown = 0;
    for (; shown < SDL_min(count, MAX_LISTED); shown++) {
        const float row = goal_height(canvas, state, goals[shown], PANEL_TEXT, width);
        if (shown > 0 && height + row > MOST_ROWS_HEIGHT) {
            break;
        }
        height += row;
    }
    if (count == 0 && !*state->cast.encounter->briefing) {
        return;
    }
    const Box box = cut_top(sidebar, PANEL_FRAME + height - (count == 0 ? 2 : 0));
    cut_top(sidebar, GAP);
    add_hotspot(hud, box, (Command){DO_BRIEF, 0});
    Box room = draw_panel(canvas, box, box_contains(box, hud->mouse) ? BORDER : CLEAR);
    draw_heading(canvas, &room, count > 0 ? "OBJECTIVES" : "BRIEFING",
                 shown < count ? phrase("B shows %zu more", count - shown).text
                 : count > 0   ? "B for the briefing"
                               : "B shows it");
    for (size_t i = 0; i < shown; i++) {
        draw_goal(canvas, state, goals[i], PANEL_TEXT,
                  cut_top(&room, goal_height(canvas, state, goals[i], PANEL_TEXT, width)));
    }
}
