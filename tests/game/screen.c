#include "game/screen.h"

#include "hud/tip.h"

#include <string.h>

void check_scene(const App *app)
{
    const State *state = app->state;
    const Scene *scene = &state->scene;
    const FrayView *view = match_view(state->match);
    const FrayEncounter *encounter = state->match->encounter;
    const FrayStatus status = fray_view_status(view);
    REQUIRE(scene->round == status.round && scene->turn == status.turn &&
                scene->over == status.over && scene->winner == status.winner,
            "the scene's round, turn or result differs");
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(view, id);
        const Figure *figure = &scene->figures[id];
        REQUIRE(
            figure->is.presence == unit.presence &&
                figure->standing == (unit.presence == FRAY_SEEN && unit.hp > 0) &&
                (unit.presence == FRAY_UNKNOWN ||
                 (figure->is.hp == unit.hp && fray_same_tile(figure->is.at, unit.at))),
            "with seed %d, %s has presence %d and %d hp at %d,%d, but on screen %d and %d at %d,%d",
            (int)status.seed, unit.def->id, unit.presence, unit.hp, unit.at.x, unit.at.y,
            figure->is.presence, figure->is.hp, figure->is.at.x, figure->is.at.y);
        const Guise now = guise_of(unit.def);
        REQUIRE(!figure->standing ||
                    (figure->is.side == unit.side && guise(state, id)->usable == now.usable &&
                     guise(state, id)->stats.max_hp == unit.stats.max_hp &&
                     strcmp(guise(state, id)->name, now.name) == 0),
                "%s has another guise in the scene", unit.def->id);
    }
    for (int16_t i = 0; i < encounter->objective_count; i++) {
        const FrayProgress progress = fray_view_objective(view, i);
        REQUIRE(scene->progress[i].met == progress.met &&
                    scene->progress[i].rounds == progress.rounds,
                "objective %d differs in the scene", i);
    }
    for (FrayTile tile = {0, 0}; tile.y < encounter->height; tile.y++) {
        for (tile.x = 0; tile.x < encounter->width; tile.x++) {
            REQUIRE(scene_terrain(scene, tile) == fray_view_terrain(view, tile),
                    "tile %d,%d differs in the scene", tile.x, tile.y);
        }
    }
    uint8_t *light = malloc(tile_count(encounter));
    fray_view_light(view, light);
    REQUIRE(memcmp(light, scene->fog.light, tile_count(encounter)) == 0, "the fog differs");
    free(light);
}

uint64_t picture(App *app)
{
    app_draw(app);
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(app->canvas.renderer, &width, &height);
    const size_t count = (size_t)width * (size_t)height;
    uint32_t *pixels = calloc(count, sizeof *pixels);
    REQUIRE(SDL_RenderReadPixels(app->canvas.renderer, NULL, SDL_PIXELFORMAT_RGB888, pixels,
                                 width * (int)sizeof *pixels) == 0,
            "%s", SDL_GetError());
    uint64_t hash = 0;
    for (size_t i = 0; i < count; i++) {
        hash = hash * 0x100000001b3U + pixels[i];
    }
    free(pixels);
    return hash;
}

Phrase tip_text(const App *app)
{
    const Tip tip = tip_for(app->state);
    Phrase whole = phrase("%s|%s", tip.title.text, tip.figure.words.text);
    for (size_t i = 0; i < tip.line_count; i++) {
        whole = phrase("%s|%s", whole.text, tip.lines[i].words.text);
    }
    return whole;
}

void expect_in_tip(const App *app, const char *words)
{
    ck_assert_msg(strstr(tip_text(app).text, words), "'%s' is not in '%s'", words,
                  tip_text(app).text);
}

void expect_logged(const App *app, const char *line)
{
    const Log *log = &app->state->scene.log;
    Phrase latest = {""};
    for (size_t age = 0; age < log_length(log); age++) {
        latest = joined(latest, " | ", log_line(log, age)->words.text);
    }
    ck_assert_msg(has_logged(app, line), "'%s' is not in '%s'", line, latest.text);
}

bool has_logged(const App *app, const char *line)
{
    const Log *log = &app->state->scene.log;
    for (size_t age = 0; age < log_length(log); age++) {
        if (strcmp(log_line(log, age)->words.text, line) == 0) {
            return true;
        }
    }
    return false;
}

FrayUnitId unit_called(const App *app, const char *id)
{
    const FrayUnitId unit = fray_find_unit(app->match.encounter, id);
    REQUIRE(unit != FRAY_NONE, "there is no unit %s", id);
    return unit;
}

const Condition *shown(const App *app, const char *id)
{
    return condition(app->state, unit_called(app, id));
}

const Hotspot *find_button(App *app, Verb verb, int amount)
{
    app_draw(app);
    for (size_t i = 0; i < app->hud.hotspot_count; i++) {
        const Hotspot *button = &app->hud.hotspots[i];
        if (button->command.verb == verb && button->command.amount == amount) {
            return button;
        }
    }
    return NULL;
}
