/* An author's loop: reloading on save, pictures, and rendering to a file. */
#include "board/board.h"
#include "game/player.h"
#include "render/render.h"

#include <SDL_image.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

static const char encounter[] = "fray: 1\n"
                                "use: [kinds.yaml]\n"
                                "map: K.Lg\n"
                                "terrain: {L: {name: lava, sprite: lava.svg}}\n"
                                "sides: {blue: {control: human}, red: {control: ai}}\n"
                                "units: {K: {kind: hero, side: blue}, g: {side: red}}\n";
static const char green[] = "<svg viewBox='0 0 8 8'><path d='M0 0H8V8H0Z' fill='#00ff00'/></svg>";

static const char *const files[] = {"a.yaml", "kinds.yaml", "lava.svg", "hero.png", "out.png"};
static char folder[] = "/tmp/fray-authoring-XXXXXX";
static uint64_t now;

static void put(const char *name, const char *text)
{
    FILE *file = fopen(name, "w");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void enter_folder(void)
{
    memset(strrchr(folder, '-') + 1, 'X', strlen("XXXXXX"));
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
    put("a.yaml", encounter);
    put("kinds.yaml", "fray: 1\nkinds: {hero: {hp: 7}}\n");
    put("lava.svg", green);
}

static void leave_folder(void)
{
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        remove(files[i]);
    }
    ck_assert(chdir("/") == 0 && rmdir(folder) == 0);
}

static App *open_source(Source *source)
{
    static const char *const overrides[] = {"units.g.hp=3"};
    enter_folder();
    *source = (Source){.file = "a.yaml", .options = {.overrides = overrides, .override_count = 1}};
    ck_assert(source_load(source, now, &(const FrayEncounter *){NULL}));
    App *app = start_encounter(source->encounter, 42);
    app->source = source;
    settle(app);
    return app;
}

static void close_source(App *app)
{
    fray_diagnostics_free(&app->source->problems);
    close_game(app);
    leave_folder();
}

/* Returns how many times it was loaded. */
static int wait_for(App *app, uint64_t milliseconds)
{
    int loads = 0;
    for (const uint64_t end = now + milliseconds; now < end; now += 10) {
        loads += app_follow_source(app, now);
    }
    settle(app);
    return loads;
}

START_TEST(a_save_of_any_file_restarts_with_the_same_seed_and_overrides)
{
    Source source;
    App *app = open_source(&source);
    click_tile(app, (FrayTile){1, 0});
    ck_assert_int_eq(wait_for(app, 5000), 0);
    put("kinds.yaml", "fray: 1\nkinds: {hero: {hp: 12}}\n");
    ck_assert_int_eq(wait_for(app, 5000), 1);
    ck_assert_int_eq(shown(app, "K")->hp, 12);
    ck_assert_int_eq(shown(app, "K")->at.x, 0);
    ck_assert_int_eq(shown(app, "g")->hp, 3);
    ck_assert_uint_eq(fray_view_status(match_view(&app->match)).seed, 42);

    const uint64_t before = picture(app);
    put("lava.svg", "<svg viewBox='0 0 8 8'><circle cx='4' cy='4' r='3' fill='red'/></svg>");
    ck_assert_int_eq(wait_for(app, 500), 1);
    ck_assert_uint_ne(picture(app), before);
    close_source(app);
}

START_TEST(a_reload_keeps_the_view_on_a_large_map)
{
    Source source;
    App *app = open_source(&source);
    char floor[200] = "";
    memset(floor, '.', sizeof floor - 1);
    for (int save = 0; save < 2; save++) {
        FrayText yaml = {0};
        fray_text_printf(&yaml,
                         "fray: 1\nmap: K%sg\n"
                         "sides: {blue: {control: human}, red: {}}\n"
                         "units: {K: {side: blue, hp: 1%*s}, g: {side: red}}\n",
                         floor, save, "");
        put("a.yaml", yaml.data);
        fray_text_free(&yaml);
        ck_assert_int_eq(wait_for(app, 500), 1);
        ck_assert_int_eq(app->match.encounter->width, 201);
        Camera *camera = &app->state->ui.camera;
        ck_assert_int_eq(camera->centre.x > 50, save);
        camera_drag(camera, (Point){-100 * camera->tile, 0});
    }
    close_source(app);
}

START_TEST(a_save_by_rename_or_in_two_steps_is_one_reload)
{
    Source source;
    App *app = open_source(&source);
    put("new", "fray: 1\nkinds: {hero: {hp: 8}}\n");
    ck_assert_int_eq(rename("new", "kinds.yaml"), 0);
    ck_assert_int_eq(wait_for(app, 500), 1);
    ck_assert_int_eq(shown(app, "K")->hp, 8);
    for (int hp = 10; hp < 16; hp++) {
        ck_assert_int_eq(hp % 2 ? remove("kinds.yaml") : truncate("kinds.yaml", 0), 0);
        ck_assert_int_eq(wait_for(app, 90), 0);
        put("kinds.yaml", phrase("{fray: 1, kinds: {hero: {hp: %d}}}%*s", hp, hp, "").text);
        ck_assert_int_eq(wait_for(app, 500 + 10 * (uint64_t)hp), 1);
        ck_assert_int_eq(shown(app, "K")->hp, hp);
    }
    close_source(app);
}

START_TEST(an_error_shows_over_the_old_battle_until_it_is_mended)
{
    Source source;
    App *app = open_source(&source);
    click_tile(app, (FrayTile){1, 0});
    settle(app);
    const uint64_t before = picture(app);
    put("kinds.yaml", "fray: 1\nkinds: {hero: {hq: 7}}\n");
    wait_for(app, 500);
    ck_assert_str_eq(source.problems.items[0].excerpt, "kinds: {hero: {hq: 7}}");
    ck_assert_int_eq(shown(app, "K")->at.x, 1);
    ck_assert_uint_ne(picture(app), before);

    /* This is mended by a file that nothing has been read from. */
    put("kinds.yaml", "fray: 1\nkinds: {hero: {hp: 9, sprite: hero.png}}\n");
    wait_for(app, 500);
    ck_assert_uint_eq(source.problems.errors, 1);
    ck_assert(render_to_file(source.encounter, 8, "hero.png"));
    wait_for(app, 1500);
    ck_assert_uint_eq(source.problems.errors, 0);
    ck_assert_int_eq(shown(app, "K")->hp, 9);
    close_source(app);
}

static const char too_late[] = "use: [kinds.yaml]\nmap: K..g\n"
                               "units: {K: {kind: hero, side: blue}, g: {side: red}}\n"
                               "triggers: [{when: {round_started: {round: 900}}, do: {say: Hi}},\n"
                               "           {when: battle_started, do: {say: Hello}}]\n";

START_TEST(warnings_show_beside_play_until_they_are_dismissed)
{
    Source source;
    App *app = open_source(&source);
    put("a.yaml", too_late);
    wait_for(app, 500);
    ck_assert(is_reading(app->state));
    ck_assert_ptr_nonnull(find_button(app, DO_WARNINGS, 0));
    read_on(app);
    click_tile(app, (FrayTile){1, 0});
    settle(app);
    ck_assert_int_eq(shown(app, "K")->at.x, 1);
    click_button(app, DO_WARNINGS, 0);
    put("a.yaml", too_late);
    ck_assert_int_eq(wait_for(app, 500), 1);
    ck_assert_ptr_null(find_button(app, DO_WARNINGS, 0));

    put("lava.svg", "<svg viewBox='0 0 8 8'><path d='M0 0H8V8H0Z' fill='gold'/></svg>");
    put("a.yaml", encounter);
    wait_for(app, 500);
    ck_assert_ptr_nonnull(find_button(app, DO_WARNINGS, 0));
    for (int presses = 1; presses <= 2; presses++) {
        press(app, SDLK_x);
        settle(app);
        ck_assert_int_eq(find_button(app, DO_WARNINGS, 0) != NULL, presses == 2);
    }
    close_source(app);
}

START_TEST(a_colour_that_would_be_drawn_grey_is_named_once_at_its_place)
{
    enter_folder();
    put("lava.svg", "<svg viewBox='0 0 8 8' fill='none' stroke='currentColor' data-fill='odd'>\n"
                    "<path d='M0 0H8V8H0Z' fill='goldish' stroke = \"grey\" fill-rule='evenodd'/>\n"
                    "<path d='M0 0H4V4Z' style='fill:red;stroke: tealish ;'/>\n"
                    "<path d='M0 0H2V2Z' fill='goldish' stroke='rgb(128,128,128)'/>\n"
                    "<path d='M0 0H1V1Z' fill='#808080' stroke='url(#a)'/></svg>");
    Source source = {.file = "a.yaml"};
    ck_assert(source_load(&source, 0, &(const FrayEncounter *){NULL}));
    FrayText report = {0};
    fray_diagnostics_write(&source.problems, &report);
    const char *first = strstr(report.data, "lava.svg:");
    ck_assert_pstr_eq(first, "lava.svg:2:29: warning: the colour 'goldish' is not known, so it is "
                             "drawn grey: write it as #rrggbb\n"
                             "lava.svg:3:45: warning: the colour 'tealish' is not known, so it is "
                             "drawn grey: write it as #rrggbb\n");
    fray_text_free(&report);
    source_close(&source);
    leave_folder();
}

START_TEST(a_portcullis_is_bars_whatever_its_cover)
{
    const FrayEncounter *loaded =
        fray_encounter_parse("map: K|!g\nunits: {K: {side: a}, g: {side: b}}\n"
                             "terrain: {'|': {name: portcullis, like: wall, blocks_sight: false},\n"
                             "          '!': {name: iron bars, like: crate}}\n",
                             NULL, NULL);
    for (int back = 1; back <= 2; back++) {
        ck_assert_ptr_eq(terrain_look(loaded, (FrayTerrainId)(loaded->terrain_count - back)).shape,
                         board_sprite("own_bars"));
    }
    fray_encounter_free(loaded);
}

static void expect_refusal(const char *cause)
{
    Source source = {.file = "a.yaml"};
    ck_assert(!source_load(&source, 0, &(const FrayEncounter *){NULL}));
    const FrayDiagnostic *error = &source.problems.items[source.problems.count - 1];
    ck_assert_msg(strstr(error->message, cause), "%s", error->message);
    ck_assert_ptr_nonnull(strstr(error->place.file, "lava.svg"));
    source_close(&source);
}

/* SDL_image 2.6 leaks 16 bytes when it refuses an SVG that has no size. */
static void excuse_leaks(bool excused)
{
#ifdef __SANITIZE_ADDRESS__
    (excused ? __lsan_disable : __lsan_enable)();
#else
    (void)excused;
#endif
}

START_TEST(a_picture_that_cannot_be_decoded_is_named_with_the_cause)
{
    static const char *const cases[][2] = {
        {"", "empty"},
        {"GIF89a", "neither a PNG nor an SVG"},
        {"<svg width='9' height='9'><text>hi</text></svg>", "no shapes"},
        {"\x89PNG\r\n\x1a\n", "damaged"},
        {"\x89PNG\r\n\x1a\n....IHDRhugehuge", "the most is 4096"},
    };
    enter_folder();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put("lava.svg", cases[i][0]);
        expect_refusal(cases[i][1]);
    }
    static const char *const sizeless[] = {"<svg", "<svg width='0' height='0'/>"};
    for (size_t i = 0; i < COUNT_OF(sizeless); i++) {
        put("lava.svg", sizeless[i]);
        excuse_leaks(true);
        expect_refusal("no shapes");
        excuse_leaks(false);
    }
    leave_folder();
}

static int count_pixels(const char *path, uint32_t rgb)
{
    SDL_Surface *loaded = IMG_Load(path);
    SDL_Surface *image = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGB888, 0);
    ck_assert_ptr_nonnull(image);
    int count = 0;
    for (int i = 0; i < image->w * image->h; i++) {
        count += (((const uint32_t *)image->pixels)[i] & 0xffffff) == rgb;
    }
    SDL_FreeSurface(image);
    SDL_FreeSurface(loaded);
    return count;
}

START_TEST(a_render_has_the_authors_picture_at_the_size_asked_for)
{
    enter_folder();
    const FrayEncounter *loaded = fray_encounter_load("a.yaml", NULL, NULL);
    for (int tile = 20; tile <= LARGEST_RENDERED_TILE; tile += 118) {
        ck_assert_msg(render_to_file(loaded, tile, "out.png"), "%s", SDL_GetError());
        const int area = tile * tile;
        ck_assert_int_eq(count_pixels("out.png", 0x00ff00), area);
    }
    fray_encounter_free(loaded);
    leave_folder();
}

START_TEST(a_render_that_cannot_be_made_says_why)
{
    static const char *const cases[][2] = {{"nowhere/out.png", "No such file"},
                                           {".", "Is a directory"},
                                           {"./lava.svg", "made from it"}};
    enter_folder();
    const FrayEncounter *loaded = fray_encounter_load("a.yaml", NULL, NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert(!render_to_file(loaded, 0, cases[i][0]));
        ck_assert_msg(strstr(SDL_GetError(), cases[i][1]), "%s", SDL_GetError());
    }
    fray_encounter_free(loaded);
    loaded =
        fray_encounter_parse("fray: 1\nsides: {a: {}, b: {}}\nunits: {K: {side: a}, g: {side: b}}\n"
                             "map: K........................................g\n",
                             NULL, NULL);
    ck_assert(!render_to_file(loaded, LARGEST_RENDERED_TILE, "out.png"));
    ck_assert_ptr_nonnull(strstr(SDL_GetError(), "the most is --tile 195"));
    ck_assert_int_ne(access("out.png", F_OK), 0);
    fray_encounter_free(loaded);
    leave_folder();
}

RUN_TESTS(warnings_show_beside_play_until_they_are_dismissed,
          a_colour_that_would_be_drawn_grey_is_named_once_at_its_place,
          a_portcullis_is_bars_whatever_its_cover, a_reload_keeps_the_view_on_a_large_map,
          a_save_of_any_file_restarts_with_the_same_seed_and_overrides,
          a_save_by_rename_or_in_two_steps_is_one_reload,
          an_error_shows_over_the_old_battle_until_it_is_mended,
          a_picture_that_cannot_be_decoded_is_named_with_the_cause,
          a_render_has_the_authors_picture_at_the_size_asked_for,
          a_render_that_cannot_be_made_says_why)
