/* The result: who won and why, or the error that stopped the battle. */
#include "hud/frame.h"
#include "hud/hud.h"
#include "scene/goals.h"

#include <inttypes.h>

static const float WIDTH = 560;
static const float ERROR_WIDTH = 760;
static const float HEADING_ROW = 25;
static const float SIDE_ROW = 32;
static const float GOAL_TEXT = 14;
enum { MAX_LISTED = 8 };

static void draw_tally(Canvas *canvas, Box *row, TextStyle style, const char *standing,
                       const char *damage)
{
    paint_text(canvas, cut_right(row, 110), flush_right(style), damage);
    paint_text(canvas, cut_right(row, 104), flush_right(style), standing);
}

static void draw_tallies(Canvas *canvas, const State *state, Box body)
{
    Box heading = cut_top(&body, HEADING_ROW);
    draw_tally(canvas, &heading, bold(11, INK_FAINT), "STANDING", "DAMAGE DEALT");
    for (FraySideId side = 0; side < state->cast.encounter->side_count; side++) {
        if (!scene_knows_side(&state->scene, side)) {
            continue;
        }
        const Tally tally = scene_tally(&state->scene, side);
        paint_fill(canvas, (Box){body.x, body.y, body.w, 1}, RAISED);
        Box row = box_inset(cut_top(&body, SIDE_ROW), 0, 5);
        draw_tally(canvas, &row, regular(15, INK),
                   phrase("%d of %d", tally.standing, tally.units).text,
                   phrase("%" PRId64, tally.damage_dealt).text);
        paint_side(canvas, &state->cast, side, row, bold(15, state->cast.sides[side].color));
    }
}

static float tallies_height(const State *state)
{
    float height = HEADING_ROW;
    for (FraySideId side = 0; side < state->cast.encounter->side_count; side++) {
        height += scene_knows_side(&state->scene, side) ? SIDE_ROW : 0;
    }
    return height;
}

static Frame result_frame(const State *state)
{
    const Scene *scene = &state->scene;
    const uint64_t seed = fray_view_status(match_view(state->match)).seed;
    return (Frame){
        verdict(&state->cast, scene->winner),
        phrase("%s · Seed %" PRIu64, counted(scene->round, "round").text, seed),
        scene->winner == FRAY_NONE ? GOLD : state->cast.sides[scene->winner].color,
        WIDTH,
        0,
        {{.key = "R", .label = "Rematch", .command = {DO_REMATCH, 0}},
         cancel_button("See board"),
         {.key = "Ctrl+Q", .label = "Quit", .command = {DO_QUIT, 0}}},
    };
}

static void draw_runaway(Hud *hud, const State *state)
{
    const FrayDiagnostics *errors = &state->match->runaway;
    const Box most = {0, 0, ERROR_WIDTH - FRAME_WIDTH, hud->canvas->bounds.h / 2};
    Frame frame = result_frame(state);
    frame.title = phrase("Stopped by an error");
    frame.subtitle =
        phrase("The encounter's triggers would never have ended. Mend its file, and save it.");
    frame.accent = DANGER;
    frame.width = ERROR_WIDTH;
    frame.body_height = errors_height(hud->canvas, errors, most);
    const Box body = draw_frame(hud, &frame);
    draw_errors(hud->canvas, errors, (Box){body.x, body.y, most.w, most.h});
}

void draw_result(Hud *hud, const State *state)
{
    if (state->match->runaway.errors > 0) {
        draw_runaway(hud, state);
        return;
    }
    Canvas *canvas = hud->canvas;
    const float width = WIDTH - FRAME_WIDTH;
    const Phrase reason = ending_words(&state->scene);
    const TextStyle style = regular(16, INK);
    Frame frame = result_frame(state);
    frame.body_height =
        paragraph_height(canvas, width, style, reason.text) + GAP + tallies_height(state);
    int16_t goals[MAX_LISTED];
    const size_t count = list_goals(state, goals, MAX_LISTED);
    size_t shown = 0;
    for (; shown < SDL_min(count, MAX_LISTED); shown++) {
        const float row = goal_height(canvas, state, goals[shown], GOAL_TEXT, width);
        if (FRAME_HEIGHT + frame.body_height + row > canvas->bounds.h - 2 * GAP) {
            break;
        }
        frame.body_height += row;
    }
    Box body = draw_frame(hud, &frame);
    cut_top(&body, paint_paragraph(canvas, body, style, reason.text) + GAP);
    for (size_t i = 0; i < shown; i++) {
        draw_goal(canvas, state, goals[i], GOAL_TEXT,
                  cut_top(&body, goal_height(canvas, state, goals[i], GOAL_TEXT, width)));
    }
    draw_tallies(canvas, state, body);
}
