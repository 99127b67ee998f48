/* The cards: the selected or acting unit, and whatever is under the cursor. */
#include "board/board.h"
#include "hud/hud.h"
#include "hud/wording.h"

static const float CARD_HEIGHT = 146;
static const float ATTACK_ROW = 19;
static const float TOKEN_SIZE = 56;
enum { MAX_PIPS = 5, LISTED_ATTACKS = 2 };

static void draw_points(Canvas *canvas, int32_t left, int32_t whole, Box *row)
{
    if (whole > MAX_PIPS) {
        const TextStyle style = flush_right(bold(13, GOLD));
        cut_right(row, paint_text(canvas, *row, style, phrase("%d AP", left).text));
        return;
    }
    for (int32_t i = whole; i > 0; i--) {
        paint_sprite(canvas, board_sprite("point"),
                     box_around(box_centre(cut_right(row, 16)), 19, 19), i <= left ? GOLD : BORDER);
    }
}

void draw_unit_summary(Canvas *canvas, const State *state, FrayUnitId unit, Box *room)
{
    const FrayStats *stats = &guise(state, unit)->stats;
    const Figure *figure = &state->scene.figures[unit];
    Box box = cut_top(room, TOKEN_SIZE);
    paint_token(canvas, &state->cast, unit, figure->is.side, cut_left(&box, TOKEN_SIZE), 1);
    cut_left(&box, GAP);
    box = box_inset(box, 0, 4);

    Box row = cut_top(&box, 26);
    if (figure->standing && !state->scene.exploring) {
        draw_points(canvas, figure->is.ap, stats->ap, &row);
    }
    cut_right(&row, 4);
    const char *name = unit_name(&state->cast, unit);
    const bool fits = text_width(canvas, bold(18, INK), name) <= row.w;
    paint_text(canvas, row, bold(fits ? 18 : 15, INK), name);

    const Phrase health = phrase("%d / %d", figure->is.hp, stats->max_hp);
    cut_right(&box, paint_text(canvas, box, flush_right(regular(13, INK)), health.text) + GAP);
    paint_health(canvas, box_inset(box, 1, (box.h - 8) / 2), figure->is.hp, stats->max_hp,
                 previewed_change(state, unit));
}

typedef struct Stat {
    const char *label;
    Phrase value;
} Stat;

static void draw_stats(Canvas *canvas, const Stat *stats, size_t count, Box *room)
{
    cut_top(room, 6);
    Box row = cut_top(room, 38);
    const float width = row.w / 4;
    for (size_t i = 0; i < count; i++) {
        Box cell = cut_left(&row, width);
        paint_text(canvas, cut_top(&cell, 16), regular(11, INK_SOFT), stats[i].label);
        paint_text(canvas, cell, bold(16, INK), stats[i].value.text);
    }
}

static void draw_unit_card(Canvas *canvas, const State *state, const char *title, FrayUnitId id,
                           Box *room)
{
    const Guise *def = guise(state, id);
    const Figure *figure = &state->scene.figures[id];
    int32_t shortest = usable_count(def) > 0 ? INT32_MAX : 0;
    int32_t longest = 0;
    for (int i = 0; i < usable_count(def); i++) {
        const int32_t range = def->attacks[usable_attack(def, i)].range;
        shortest = SDL_min(shortest, range);
        longest = SDL_max(longest, range);
    }
    const Stat stats[] = {
        {"Move", phrase("%d", def->stats.move)},
        {"Range", span(shortest, longest)},
        {"Armour", phrase("%d", def->stats.armor)},
        {"Evasion", phrase("%d", def->stats.evasion)},
    };
    const Phrase allies = allegiance(&state->cast, figure->is.side);
    draw_heading(canvas, room, title,
                 phrase("%d, %d · %s%s%s", figure->is.at.x, figure->is.at.y,
                        state->cast.sides[figure->is.side].name.text, allies.text[0] ? ", " : "",
                        allies.text)
                     .text);
    draw_unit_summary(canvas, state, id, room);
    draw_stats(canvas, stats, COUNT_OF(stats), room);
}

static void draw_attack_list(Canvas *canvas, const State *state, FrayUnitId unit, Box room)
{
    const Guise *def = guise(state, unit);
    cut_top(&room, 4);
    for (int i = 0; i < usable_count(def) && i < LISTED_ATTACKS; i++) {
        const FrayAttackId id = usable_attack(def, i);
        const FrayAttack *attack = &def->attacks[id];
        const Phrase amount = span(fray_dice_min(attack->amount), fray_dice_max(attack->amount));
        Phrase facts = attack->heals ? phrase("heals %s", amount.text)
                                     : phrase("%s · %d%%%s", amount.text, attack->accuracy,
                                              attack->area > 0 ? " · area" : "");
        if (attack_traits(attack).text[0]) {
            facts = joined(facts, " · ", attack_traits(attack).text);
        }
        if (!state->scene.figures[unit].standing && state->cast.encounter->trigger_count > 0) {
            facts = (Phrase){""}; /* a trigger may have changed them out of sight */
        }
        const int unlisted = i + 1 == LISTED_ATTACKS ? usable_count(def) - LISTED_ATTACKS : 0;
        const Name name = attack_name(&state->cast, unit, id);
        Box row = cut_top(&room, ATTACK_ROW);
        const Box most = {row.x + row.w * 0.3F, row.y, row.w * 0.7F, row.h};
        cut_right(&row,
                  paint_text(canvas, most, flush_right(regular(12, INK_SOFT)), facts.text) + 6);
        paint_text(canvas, row, regular(12, INK),
                   unlisted > 0 ? phrase("%s (+%d more)", name.text, unlisted).text : name.text);
    }
}

static void draw_tile_card(Canvas *canvas, const State *state, Box room)
{
    const FrayTile tile = state->ui.cursor;
    const FrayTerrainId id = scene_terrain(&state->scene, tile);
    const FrayTerrain *terrain = &state->match->encounter->terrains[id];
    static const char *const lights[] = {[FRAY_UNEXPLORED] = " · unexplored",
                                         [FRAY_EXPLORED] = " · out of sight",
                                         [FRAY_IN_SIGHT] = ""};
    const FrayLight light = state->scene.fog.light[tile_index(state->match->encounter, tile)];
    draw_heading(canvas, &room, "TILE", phrase("%d, %d%s", tile.x, tile.y, lights[light]).text);
    paint_text(canvas, cut_top(&room, 34), bold(18, INK), readable(terrain->name).text);
    const struct {
        const char *label;
        Phrase value;
    } facts[] = {
        {"Walking", terrain->cost == 0 ? phrase(terrain->deadly ? "Deadly if pushed in" : "Blocked")
                    : terrain->cost == 1 ? phrase(id == FRAY_CLOSED_DOOR ? "Opens it" : "Easy")
                                         : phrase("Slow, ×%d", terrain->cost)},
        {"Sight", phrase(terrain->blocks_sight ? "Blocked" : "Clear")},
        {"Cover behind it",
         terrain->cover ? phrase("−%d%% to hit", terrain->cover) : phrase("None")},
    };
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        const Box row = cut_top(&room, 24);
        paint_text(canvas, row, regular(13, INK_SOFT), facts[i].label);
        paint_text(canvas, row, flush_right(regular(13, INK)), facts[i].value.text);
    }
}

/* With no unit to show: how many each side has left. */
static void draw_sides_card(Canvas *canvas, const State *state, Box room)
{
    const FrayEncounter *encounter = state->match->encounter;
    const int columns = encounter->side_count > 4 ? 2 : 1;
    const float width = (room.w + GAP) / (float)columns;
    draw_heading(canvas, &room, "SIDES",
                 match_is_fogged(state->match) ? "in sight" : "still standing");
    for (FraySideId side = 0, shown = 0; side < encounter->side_count; side++) {
        if (!scene_knows_side(&state->scene, side)) {
            continue;
        }
        const int line = shown / columns;
        Box row = {room.x + (float)(shown++ % columns) * width, room.y + (float)line * 25,
                   width - GAP, 22};
        const Phrase count = phrase("%d", scene_tally(&state->scene, side).standing);
        cut_right(&row, paint_text(canvas, row, flush_right(bold(14, INK)), count.text) + 4);
        paint_side(canvas, &state->cast, side, row, regular(14, INK));
    }
}

static void draw_first_card(Canvas *canvas, const State *state, Box room)
{
    if (state->ui.selected != FRAY_NONE) {
        draw_unit_card(canvas, state, "SELECTED", state->ui.selected, &room);
    } else if (state->scene.actor != FRAY_NONE && !state->scene.over) {
        draw_unit_card(canvas, state, "ACTING", state->scene.actor, &room);
    } else {
        draw_sides_card(canvas, state, room);
    }
}

static const char *hovered_role(const Preview *preview)
{
    if (preview->intent != INTENT_ATTACK) {
        return "UNIT";
    }
    return preview->refusal == FRAY_TARGET_IS_ALLY ? "ALLY" : "TARGET";
}

static bool has_fresh_reading(const Scene *scene)
{
    return scene->reading.guess.unit != FRAY_NONE && scene->reading.attack.unit != FRAY_NONE &&
           scene->figures[scene->reading.guess.unit].standing &&
           scene->round - scene->reading.guess.round <= 1;
}

/* What is pointed at comes first, unless it is bare floor and there is news of a fight. */
static void draw_second_card(Canvas *canvas, const State *state, Box room)
{
    const Ui *ui = &state->ui;
    const Scene *scene = &state->scene;
    const FrayUnitId hovered = hovered_unit(state);
    const FrayUnitId ghost =
        (FrayUnitId)(ui->has_cursor ? scene_ghost_at(scene, ui->cursor) : FRAY_NONE);
    const FrayUnitId pressed = most_pressing(state);
    const bool on_selected = hovered != FRAY_NONE && hovered == ui->selected;
    const bool on_other = hovered != FRAY_NONE && !on_selected && hovered != pressed;
    const bool on_floor =
        !ui->has_cursor || hovered != FRAY_NONE || scene_terrain(scene, ui->cursor) == FRAY_FLOOR;
    if (has_fresh_reading(scene) && on_floor &&
        (!on_other || hovered == scene->reading.guess.unit)) {
        draw_reading_card(canvas, state, room);
    } else if (on_other || (ghost != FRAY_NONE && hovered == FRAY_NONE)) {
        const FrayUnitId unit = (FrayUnitId)(on_other ? hovered : ghost);
        draw_unit_card(canvas, state, on_other ? hovered_role(state->preview) : "LAST SEEN", unit,
                       &room);
        draw_attack_list(canvas, state, unit, room);
    } else if (pressed != FRAY_NONE && on_floor) {
        draw_pressure_card(canvas, state, pressed, room);
    } else if (ui->has_cursor && !(on_selected && *state->match->encounter->description)) {
        draw_tile_card(canvas, state, room);
    } else {
        draw_heading(canvas, &room, "THE BATTLE", "");
        paint_paragraph(canvas, room, regular(12, INK_SOFT), synopsis(&state->cast).text);
    }
}

void draw_cards(Canvas *canvas, const State *state, Box *sidebar)
{
    draw_first_card(canvas, state, draw_panel(canvas, cut_top(sidebar, CARD_HEIGHT), CLEAR));
    cut_top(sidebar, GAP);
    const Box second = cut_top(sidebar, CARD_HEIGHT + LISTED_ATTACKS * ATTACK_ROW + 2);
    draw_second_card(canvas, state, draw_panel(canvas, second, CLEAR));
    cut_top(sidebar, GAP);
}
