#include "game/player.h"
#include "hud/hud.h"
#include "hud/tip.h"

static void expect_tip(const App *app, const char *expected)
{
    const Phrase tip = tip_text(app);
    ck_assert_str_eq(tip.text, expected);
}

START_TEST(the_tip_tells_what_a_click_would_do)
{
    App *app = open_game("fray: 1\n"
                         "map: |\n"
                         "  A...=g\n"
                         "  .....F\n"
                         "  #.....\n"
                         "units:\n"
                         "  A: {side: blue, attacks: [{name: bomb, range: 6, area: 1,\n"
                         "                             damage: [3, 4], accuracy: 80}]}\n"
                         "  g: {side: red, name: goblin, hp: 4, evasion: 10, move: 0,\n"
                         "      attacks: [{name: sling, range: 4}]}\n"
                         "  F: {side: blue, name: friend}\n",
                         1);
    point_at(app, (FrayTile){5, 0});
    expect_tip(app, "Bomb: Goblin|50%|Accuracy 80, evasion −10, cover −20|3–4 damage · kills 25%|"
                    "Friendly fire: Friend");
    point_at(app, (FrayTile){1, 0});
    expect_tip(app, "Bomb from here: Goblin|50%|Accuracy 80, evasion −10, cover −20|"
                    "3–4 damage · kills 25%|No cover · 1 foe can attack you");
    point_at(app, (FrayTile){0, 2});
    expect_tip(app, "||That tile can't be walked on");
    ck_assert_uint_eq(take_events_digest(), 0);
    close_game(app);
}

static void expect_next_target(App *app, const char *id)
{
    press(app, SDLK_t);
    ck_assert_str_eq(app->state->match->encounter->units[hovered_unit(app->state)].id, id);
}

START_TEST(a_heal_goes_to_the_most_wounded_first_and_warns_of_waste)
{
    App *app =
        open_game("fray: 1\n"
                  "map: |\n"
                  "  CF...g\n"
                  "  SW....\n"
                  "units:\n"
                  "  C: {side: blue, hp: 7, max_hp: 9, attacks: [{name: mend, range: 3, heal: 2},\n"
                  "      {name: mist, range: 3, area: 1, heal: 1}]}\n"
                  "  F: {side: blue}\n"
                  "  S: {side: blue, hp: 8, max_hp: 9}\n"
                  "  W: {side: blue, hp: 1, max_hp: 9}\n"
                  "  g: {side: red}\n",
                  1);
    press(app, SDLK_1);
    expect_next_target(app, "W");
    ck_assert_int_eq(app->state->preview->shots[0].target, hovered_unit(app->state));
    expect_tip(app, "Mend: W|100%|Accuracy 100|Heals 2");
    expect_next_target(app, "C");
    expect_next_target(app, "S");
    expect_next_target(app, "F");
    expect_tip(app, "Mend: F|Wasted|It would heal nothing");
    ck_assert_uint_eq(tip_for(app->state).figure.color, WARNING);
    press(app, SDLK_2);
    ck_assert_str_eq(tip_for(app->state).figure.words.text, "100%");
    press(app, SDLK_1);
    expect_next_target(app, "W");
    close_game(app);
}

static App *open_alliance(void)
{
    return open_game(
        "fray: 1\n"
        "map: A..gF.Y.r\n"
        "sides: {blue: {team: x}, green: {team: x}, gold: {team: x}, red: {}}\n"
        "units:\n"
        "  A: {side: blue, ap: 3, attacks: [{name: bomb, range: 9, area: 1, damage: 7},\n"
        "                                   {name: dart, range: 9, damage: 0}]}\n"
        "  F: {side: green, hp: 20}\n"
        "  Y: {side: gold}\n"
        "  g: {side: red, hp: 3}\n"
        "  r: {side: red, hp: 2}\n",
        1);
}

START_TEST(damage_dealt_is_the_hp_that_foes_lost)
{
    App *app = open_alliance();
    const Scene *scene = &app->state->scene;
    press(app, SDLK_2);
    point_at(app, (FrayTile){3, 0});
    expect_tip(app, "Dart: G|Wasted|It would do no damage");
    click_tile(app, (FrayTile){3, 0});
    settle(app);
    ck_assert_str_eq(log_line(&scene->log, 0)->words.text, "A hits G for no damage.");
    press(app, SDLK_1);
    click_tile(app, (FrayTile){3, 0});
    settle(app);
    ck_assert_int_eq(scene->figures[scene_unit_at(scene, (FrayTile){4, 0})].is.hp, 13);
    ck_assert_int_eq(scene_tally(scene, 0).damage_dealt, 3);
    close_game(app);
}

START_TEST(allies_are_named)
{
    App *app = open_alliance();
    const Cast *cast = &app->state->cast;
    ck_assert_str_eq(allegiance(cast, 1).text, "ally of Blue and Gold");
    ck_assert_str_eq(allegiance(cast, 3).text, "");
    ck_assert_str_eq(synopsis(cast).text,
                     "Blue, Green and Gold are allies. The last team standing wins.");
    ck_assert_str_eq(verdict(cast, 1).text, "Blue, Green and Gold win");
    ck_assert_str_eq(verdict(cast, 3).text, "Red wins");
    close_game(app);
}

START_TEST(sides_and_units_are_told_apart)
{
    App *app = open_game("fray: 1\n"
                         "map: aabcdefgh\n"
                         "units: {a: {side: north, name: twin}, b: {side: blue}, c: {side: c},\n"
                         "        d: {side: d}, e: {side: e}, f: {side: f}, g: {side: g},\n"
                         "        h: {side: h, sprite: nothing, attacks: [{name: x, range: 3}]}}\n",
                         1);
    const Cast *cast = &app->state->cast;
    for (int a = 0; a < FRAY_MAX_SIDES; a++) {
        ck_assert_ptr_nonnull(cast->sides[a].shape);
        for (int b = 0; b < a; b++) {
            ck_assert_ptr_ne(cast->sides[a].shape, cast->sides[b].shape);
            ck_assert_uint_ne(cast->sides[a].color, cast->sides[b].color);
        }
    }
    const Color blue = cast->sides[1].color;
    ck_assert_uint_gt((blue >> 8 & 0xff) / 2, blue >> 24);
    ck_assert_str_eq(unit_name(cast, 1), "Twin 2");
    ck_assert_ptr_null(cast->units[0].guise.sprite);
    ck_assert_ptr_eq(cast->units[8].guise.sprite, unit_sprite("ranged"));
    close_game(app);
}

START_TEST(every_kind_of_the_standard_library_has_a_sprite)
{
    static const char *const kinds[] = {
        "knight",        "archer", "goblin",      "troll",          "mage",
        "cleric",        "rogue",  "spearman",    "skeleton",       "wolf",
        "goblin_archer", "shaman", "champion",    "goblin_captain", "goblin_berserker",
        "ogre",          "guard",  "crossbowman", "duellist",       "fencing_master"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        ck_assert_msg(unit_sprite(kinds[i]), "%s has none", kinds[i]);
    }
}

START_TEST(text_stays_in_its_box)
{
    static const char *const texts[] = {
        "Sir Reginald of the Unending Name, Third of His Line",
        "Великолепнейшийизвсехрыцарей",
        "很长很长很长很长很长很长很长\nصلاح الدين",
    };
    App *app = open_skirmish("ai", 1);
    const TextStyle style = regular(14, INK);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        for (int width = 30; width < 150; width += 17) {
            const Box box = {0, 0, (float)width, 20};
            const float taken = paint_text(&app->canvas, box, style, texts[i]);
            ck_assert(taken > 0 && taken <= box.w + 1);
        }
    }
    ck_assert(paragraph_height(&app->canvas, 120, style, texts[0]) >=
              3 * paragraph_height(&app->canvas, 1000, style, texts[0]));
    close_game(app);
}

START_TEST(the_map_and_buttons_fit_windows_of_any_size)
{
    static const SDL_Point sizes[] = {
        {640, 480}, {800, 600}, {1280, 720}, {1920, 1080}, {700, 1200}};
    App *app = open_skirmish("ai", 1);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        SDL_SetWindowSize(app->canvas.window, sizes[i].x, sizes[i].y);
        settle(app);
        ck_assert_int_eq(canvas_pixels(&app->canvas, app->canvas.bounds.w), sizes[i].x);
        for (size_t j = 0; j < app->hud.hotspot_count; j++) {
            const Box box = app->hud.hotspots[j].box;
            ck_assert(box_contains(app->canvas.bounds, (Point){box.x + box.w, box.y + box.h}));
            ck_assert_ptr_eq(hud_hotspot_at(&app->hud, box_centre(box)), &app->hud.hotspots[j]);
        }
        point_at(app, (FrayTile){9, 2});
        ck_assert(app->state->ui.has_cursor);
        ck_assert(fray_same_tile(app->state->ui.cursor, (FrayTile){9, 2}));
    }
    close_game(app);
}

START_TEST(on_a_long_map_the_camera_follows_and_can_be_dragged)
{
    FrayText yaml = {0};
    fray_text_append(&yaml, "fray: 1\nmap: K");
    for (int i = 0; i < 300; i++) {
        fray_text_append(&yaml, ".");
    }
    fray_text_append(&yaml, "g\nunits: {K: {side: blue}, g: {side: red, attacks: [{name: x}]}}\n");
    App *app = open_game(yaml.data, 1);
    fray_text_free(&yaml);
    const Camera *camera = &app->state->ui.camera;
    const Figure *goblin = &app->state->scene.figures[1];
    ck_assert_int_lt(camera_visible(camera).last.x, 40);

    const Point middle = box_centre(camera->frame);
    drag(app, middle, (Point){middle.x - 5.5F * camera->tile, middle.y});
    ck_assert_int_eq(camera_visible(camera).first.x, 5);
    ck_assert_uint_eq(take_events_digest(), 0);

    press(app, SDLK_p);
    press(app, SDLK_h);
    press(app, SDLK_SPACE);
    settle(app);
    press(app, SDLK_n);
    settle(app);
    ck_assert(camera_sees(camera, tile_middle(goblin->is.at)));
    press(app, SDLK_p);
    settle(app);
    ck_assert_int_eq(camera_visible(camera).first.x, 0);
    close_game(app);
}

RUN_TESTS(the_tip_tells_what_a_click_would_do,
          a_heal_goes_to_the_most_wounded_first_and_warns_of_waste,
          damage_dealt_is_the_hp_that_foes_lost, allies_are_named, sides_and_units_are_told_apart,
          every_kind_of_the_standard_library_has_a_sprite, text_stays_in_its_box,
          the_map_and_buttons_fit_windows_of_any_size,
          on_a_long_map_the_camera_follows_and_can_be_dragged)
