/* No jumble of input may part the scene from the battle. */
#include "app/flow.h"
#include "base/random.h"
#include "game/player.h"

/* Mostly near one of the viewer's units, where a click does something. */
static FrayTile tile_to_point_at(const App *app, Random *random)
{
    const FrayUnitId selected = app->state->ui.selected;
    FrayTile tile =
        selected == FRAY_NONE ? app->state->ui.cursor : condition(app->state, selected)->at;
    tile.x = (int16_t)(tile.x + fr_random_below(random, 9) - 4);
    tile.y = (int16_t)(tile.y + fr_random_below(random, 9) - 4);
    return tile;
}

static void jumble(App *app, uint64_t seed, int presses)
{
    static const SDL_Keycode keys[] = {
        SDLK_RETURN, SDLK_RETURN, SDLK_RETURN, SDLK_RETURN,    SDLK_SPACE, SDLK_ESCAPE,
        SDLK_TAB,    SDLK_LEFT,   SDLK_UP,     SDLK_RIGHT,     SDLK_DOWN,  SDLK_t,
        SDLK_a,      SDLK_h,      SDLK_c,      SDLK_1,         SDLK_2,     SDLK_9,
        SDLK_s,      SDLK_i,      SDLK_p,      SDLK_n,         SDLK_F1,    SDLK_PLUS,
        SDLK_MINUS,  SDLK_f,      SDLK_PAGEUP, SDLK_PAGEDOWN,  SDLK_d,     SDLK_o,
        SDLK_g,      SDLK_e,      SDLK_KP_7,   SDLK_BACKSPACE, SDLK_b,     SDLK_r,
    };
    Random random = fr_random_seeded(seed);
    for (int i = 1; i <= presses; i++) {
        const SDL_Keycode key = keys[fr_random_below(&random, COUNT_OF(keys))];
        /* Else few battles would last until the fighting. */
        if (key != SDLK_c || fr_random_below(&random, 20) == 0) {
            press(app, key);
        }
        if (key == SDLK_t) {
            press(app, SDLK_RETURN);
        }
        point_at(app, tile_to_point_at(app, &random));
        app_update(app, (float)fr_random_below(&random, 400));
        if (i % 25 == 0) {
            app_draw(app);
        }
        if (app->match.awaited == FRAY_NONE && !animation_is_playing(&app->state->animation)) {
            check_scene(app);
        }
    }
}

START_TEST(through_several_battles)
{
    for (uint64_t seed = 1; seed <= 2; seed++) {
        App *app = open_skirmish(seed == 1 ? "ai" : "human", seed);
        jumble(app, seed, 4000);
        ck_assert_uint_gt(app->match.battles, 1);
        close_game(app);
    }
}

START_TEST(in_every_shipped_encounter)
{
    for (size_t i = 0; fray_shipped_encounter(i); i++) {
        App *app = start_encounter(fray_encounter_load(fray_shipped_encounter(i), NULL, NULL), i);
        jumble(app, i, 2000);
        ck_assert_uint_ne(take_events_digest(), 0);
        close_game(app);
    }
}

START_TEST(with_every_rule_at_once_and_any_mix_of_players)
{
    static const char *const tables[] = {
        "{blue: {control: human}, red: {control: human}, green: {control: ai}}",
        "{green: {control: ai}, blue: {control: human}, red: {control: human}}",
        "{blue: {control: human}, red: {control: human}, green: {control: human}}",
        "{blue: {control: human, team: x}, red: {control: ai}, green: {control: human, team: x}}",
        "{red: {control: ai}, blue: {control: human, team: x}, green: {control: ai, team: x}}",
        "{blue: {control: ai}, red: {control: ai}, green: {control: ai}}",
    };
    for (uint64_t seed = 0; seed < 2 * COUNT_OF(tables) * trial_factor(); seed++) {
        FrayText yaml = {0};
        fray_text_printf(
            &yaml,
            "fray: 1\nuse: [standard]\nfog: %s\nstart: explore\nsides: %s\n"
            "map: |\n"
            "  CD..#..^.#..gO\n"
            "  M...+....+..gx\n"
            "  .=..#.~~.#..^.\n"
            "  ....#.fa......\n"
            "units:\n"
            "  C: {kind: champion, side: blue, sight: 4}\n"
            "  D: {kind: duellist, side: blue, sight: 3}\n"
            "  M: {kind: mage, side: blue, sight: 5}\n"
            "  g: {kind: goblin, side: red, notice: 2, wander: {radius: 3, pause: [0, 1]}}\n"
            "  O: {kind: ogre, side: red, sight: 2, group: deep}\n"
            "  x: {kind: crossbowman, side: red, notice: 3}\n"
            "  f: {kind: fencing_master, side: green, hp: 12, sight: 3}\n"
            "  a: {side: green, attacks: [{name: quake, range: 6, area: 2, push: 2, windup: "
            "true}]}\n",
            seed / COUNT_OF(tables) % 2 ? "false" : "true", tables[seed % COUNT_OF(tables)]);
        App *app = start_game(yaml.data, seed);
        fray_text_free(&yaml);
        jumble(app, seed, 1200);
        close_game(app);
    }
}

START_TEST(with_every_action_of_a_trigger)
{
    for (uint64_t seed = 0; seed < 8 * trial_factor(); seed++) {
        FrayText yaml = {0};
        fray_text_printf(
            &yaml,
            "fray: 1\nuse: [standard]\nfog: %s\nstart: %s\nbriefing: Go east.\n"
            "sides: {blue: {control: human}, red: {control: %s}, green: {control: ai}}\n"
            "terrain: {L: {name: lava, like: pit}}\n"
            "map: |\n"
            "  KA..#....g\n"
            "  M...+..L.T\n"
            "  ....#....g\n"
            "zones: {hall: [2, 0, 2, 3], wall: [4, 0, 1, 3], east: [8, 0, 1, 3]}\n"
            "units:\n"
            "  K: {kind: knight, side: blue, sight: 3}\n"
            "  A: {kind: archer, side: blue, sight: 4}\n"
            "  M: {kind: mage, side: blue, sight: 4}\n"
            "  g: {kind: goblin, side: red, notice: 3}\n"
            "  T: {kind: troll, side: red, notice: 2}\n"
            "objectives: {blue: [{hold: {zone: east, rounds: 2}}, {defeat: T}, {protect: K}]}\n"
            "triggers:\n"
            "  - {when: {battle_started: {}}, do: [{say: {unit: T, text: Who goes?}}]}\n"
            "  - {when: {entered: {zone: hall}}, repeat: true, do: [{say: Creak.},\n"
            "     {terrain: {at: wall, to: .}},\n"
            "     {spawn: {id: wolf, kind: wolf, side: green, at: [6, 1], limit: 2}}]}\n"
            "  - {when: {moved: {unit: A}}, do: [{set: {units.A.side: red, units.A.name: Spy}}]}\n"
            "  - {when: {moved: {unit: M}}, do: [{remove: M}, {terrain: {at: [0, 2], to: L}}]}\n"
            "  - {when: {damaged: {}}, do: [{heal: {side: blue, amount: 2}},\n"
            "     {damage: {side: red, amount: 1}},\n"
            "     {set: {units.K.attacks: [{name: ray, range: 5}], units.T.sprite: ogre}}]}\n"
            "  - {when: {round_started: {round: 4}}, do: [{lose: green}]}\n",
            seed & 1 ? "true" : "false", seed & 2 ? "explore" : "combat",
            seed & 4 ? "human" : "ai");
        App *app = start_game(yaml.data, seed);
        fray_text_free(&yaml);
        jumble(app, seed, 1200);
        close_game(app);
    }
}

RUN_TESTS(with_every_action_of_a_trigger, with_every_rule_at_once_and_any_mix_of_players,
          through_several_battles, in_every_shipped_encounter)
