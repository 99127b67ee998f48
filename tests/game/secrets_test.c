/* Twins: two battles that differ only in what blue can't see must look the same to blue, in every
 * pixel of every frame. */
#include "app/flow.h"
#include "base/random.h"
#include "game/player.h"

#include <string.h>

typedef enum Mode { HOT_SEAT, AGAINST_THE_AI, REAL_TIME, MODE_COUNT } Mode;

enum { BLUE, RED };
enum { MAX_FRAMES = 1000, FRAME_TIME = 170, ROUNDS = 3 };
/* Blue keeps to the left of the first, and so never sees as far as the second. */
enum { BLUE_COLUMNS = 3, DARK_COLUMN = 7 };

typedef struct Film {
    uint64_t frames[MAX_FRAMES];
    size_t length;
} Film;

typedef struct Twin {
    App *app;
    Mode mode;
    Random open, secret; /* the first is the same for both twins */
    Film *film;
} Twin;

static FrayTile random_tile(Random *random, int x, int y, int32_t width, int32_t height)
{
    const int column = x + fr_random_below(random, width);
    return (FrayTile){(int16_t)column, (int16_t)(y + fr_random_below(random, height))};
}

/* They share a name with the scout, and come before it in unit order. Some stand within a move of
 * blue; unless a human keeps those in the dark, they are rooted there. */
static void add_hidden_units(FrayText *yaml, Mode mode, Random *secret)
{
    for (int row = 3; row < 7; row++) {
        for (int in_room = 0; in_room < 2; in_room++) {
            const FrayTile at = random_tile(secret, in_room ? 11 : DARK_COLUMN, row, 2, 1);
            const bool roams = in_room || mode == HOT_SEAT;
            if (fr_random_below(secret, 3) > 0) {
                fray_text_printf(yaml,
                                 "  h%d%d: {kind: goblin, side: red, at: [%d, %d], hp: %d, group: "
                                 "lair, move: %d%s}\n",
                                 row, in_room, at.x, at.y, 1 + fr_random_below(secret, 9),
                                 roams ? 4 : 0,
                                 roams ? ", wander: {radius: 2, pause: [0, 1]}" : "");
            }
        }
    }
}

static App *start_twin(Mode mode, bool fog, Random *secret)
{
    FrayText yaml = {0};
    fray_text_printf(
        &yaml,
        "fray: 1\nfog: %s\nstart: %s\n"
        "map: |\n"
        "  ..........#######\n"
        "  ..........#######\n"
        "  .K........#######\n"
        "  .A..=.....#..#...\n"
        "  ..........#..+...\n"
        "  ....~.....#..+...\n"
        "  ..........#..#...\n"
        "sides: {blue: {control: human}, red: {control: %s}}\n"
        "kinds:\n"
        "  goblin: {name: Goblin, hp: 90, sight: 3, notice: 1, overwatch: true,\n"
        "           attacks: [{name: stab, damage: 1, directional: %s}]}\n"
        "units:\n"
        "  K: {side: blue, hp: 90, sight: 3, move: 9, dodge: 8, attacks: [{name: sword}]}\n"
        "  A: {side: blue, hp: 90, sight: 3, move: 9, overwatch: true,\n"
        "      attacks: [{name: bomb, range: 12, area: 1, damage: 1}]}\n",
        fog ? "true" : "false", mode == REAL_TIME ? "explore" : "combat",
        mode == HOT_SEAT ? "human" : "ai", mode == HOT_SEAT ? "true" : "false");
    add_hidden_units(&yaml, mode, secret);
    fray_text_append(&yaml,
                     "  scout: {kind: goblin, side: red, at: [3, 1], move: 6, group: scouts}\n");
    App *app = start_game(yaml.data, 1);
    fray_text_free(&yaml);
    SDL_SetWindowSize(app->canvas.window, 640, 480);
    app_update(app, 0);
    return app;
}

static void shoot(Twin *twin)
{
    REQUIRE(twin->film->length < MAX_FRAMES, "the film is too long");
    twin->film->frames[twin->film->length++] = picture(twin->app);
}

/* The number of frames counts too: a hidden move must take no time. */
static void watch(Twin *twin)
{
    for (int frame = 0; twin->mode == REAL_TIME ? frame < 4 : !flow_is_idle(twin->app->state);
         frame++) {
        app_update(twin->app, FRAME_TIME);
        shoot(twin);
    }
}

static void pry(Twin *twin)
{
    static const SDL_Keycode keys[] = {SDLK_TAB, SDLK_t, SDLK_t,     SDLK_i,      SDLK_i,
                                       SDLK_d,   SDLK_1, SDLK_w,     SDLK_ESCAPE, SDLK_PLUS,
                                       SDLK_f,   SDLK_e, SDLK_PAGEUP};
    for (int i = 0; i < 12; i++) {
        press(twin->app, keys[fr_random_below(&twin->open, COUNT_OF(keys))]);
        shoot(twin);
        point_at(twin->app, random_tile(&twin->open, 0, 0, 13, 7));
        shoot(twin);
    }
    if (twin->app->state->ui.inspected != FRAY_NONE) {
        press(twin->app, SDLK_i);
    }
    press(twin->app, SDLK_f);
}

static void play_blue(Twin *twin)
{
    App *app = twin->app;
    pry(twin);
    click_tile(app, shown(app, "K")->at);
    click_tile(app, random_tile(&twin->open, 0, 2, BLUE_COLUMNS, 4));
    watch(twin);
    if (twin->mode != REAL_TIME) {
        end_turn(app);
        watch(twin);
    }
}

static void act_in_the_dark(Twin *twin, FrayUnitId unit)
{
    State *state = twin->app->state;
    const FrayOrder orders[] = {
        fray_order_move(unit, random_tile(&twin->secret, DARK_COLUMN, 3, 3, 4)),
        fray_order_move(unit, random_tile(&twin->secret, 11, 3, 6, 4)),
        fray_order_move(unit, random_tile(&twin->secret, 11, 3, 6, 4)),
        fray_order_guard(unit, FRAY_UP),
        fray_order_overwatch(unit),
    };
    flow_order(state, orders[fr_random_below(&twin->secret, COUNT_OF(orders))]);
}

/* Red's own screen differs, of course. What it does with the camera must not reach blue's. */
static void play_red(Twin *twin, int round)
{
    static const FrayTile scouts_way[ROUNDS] = {{8, 0}, {4, 1}, {7, 1}};
    App *app = twin->app;
    const FrayUnitId scout = unit_called(app, "scout");
    take_the_screen(app);
    for (int half = 0; half < 2; half++) {
        for (FrayUnitId unit = 2; unit < scout; unit++) {
            act_in_the_dark(twin, unit);
            press(app, fr_random_below(&twin->secret, 2) ? SDLK_PLUS : SDLK_TAB);
        }
        const FrayDirection guard =
            (FrayDirection)(FRAY_UP_LEFT + fr_random_below(&twin->secret, 9));
        flow_order(app->state, half ? fray_order_guard(scout, guard)
                                    : fray_order_move(scout, scouts_way[round]));
    }
    settle(app);
    point_at(app, random_tile(&twin->secret, 0, 0, 13, 7));
    end_turn(app);
    settle(app);
}

static void record(Film *film, Mode mode, bool fog, uint64_t open_seed, uint64_t secret_seed)
{
    Twin twin = {NULL, mode, fr_random_seeded(open_seed), fr_random_seeded(secret_seed), film};
    film->length = 0;
    twin.app = start_twin(mode, fog, &twin.secret);
    for (int round = 0; round < ROUNDS; round++) {
        if (mode == HOT_SEAT) {
            watch(&twin);
            shoot(&twin);
            press(twin.app, SDLK_RETURN);
        }
        watch(&twin);
        play_blue(&twin);
        if (mode == HOT_SEAT) {
            play_red(&twin, round);
        }
    }
    close_game(twin.app);
}

/* Their common length, if they are the same. */
static size_t first_difference(const Film *a, const Film *b)
{
    size_t frame = 0;
    while (frame < a->length && frame < b->length && a->frames[frame] == b->frames[frame]) {
        frame++;
    }
    return frame;
}

static void compare_twins(Mode mode)
{
    static Film films[2];
    for (uint64_t seed = 1; seed <= trial_factor(); seed++) {
        record(&films[0], mode, true, seed, 3 * seed);
        for (uint64_t twin = 1; twin <= 2; twin++) {
            record(&films[1], mode, true, seed, 3 * seed + twin);
            const size_t same = first_difference(&films[0], &films[1]);
            REQUIRE(same == films[0].length && same == films[1].length,
                    "seed %d, twin %d: frame %zu differs", (int)seed, (int)twin, same);
        }
    }
}

START_TEST(hidden_units_change_no_pixel_in_hot_seat)
{
    compare_twins(HOT_SEAT);
}

START_TEST(hidden_units_change_no_pixel_against_the_ai)
{
    compare_twins(AGAINST_THE_AI);
}

START_TEST(hidden_units_change_no_pixel_in_real_time)
{
    compare_twins(REAL_TIME);
}

START_TEST(without_fog_the_twins_can_be_told_apart)
{
    uint64_t pictures[2];
    for (uint64_t twin = 0; twin < 2; twin++) {
        Random secret = fr_random_seeded(3 + twin);
        App *app = start_twin(AGAINST_THE_AI, false, &secret);
        pictures[twin] = picture(app);
        close_game(app);
    }
    ck_assert_uint_ne(pictures[0], pictures[1]);
}

static App *open_hot_seat(void)
{
    Random secret = fr_random_seeded(3);
    App *app = start_twin(HOT_SEAT, true, &secret);
    ck_assert_int_eq(app->match.awaited, BLUE);
    take_the_screen(app);
    return app;
}

START_TEST(the_curtain_shows_nothing_and_a_hasty_key_does_not_lift_it)
{
    App *app = open_hot_seat();
    end_turn(app);
    for (int i = 0; i < 3; i++) {
        press(app, SDLK_RETURN);
    }
    settle(app);
    ck_assert_int_eq(app->match.awaited, RED);
    const uint64_t curtain = picture(app);
    take_events_digest();
    for (SDL_Keycode key = SDLK_ESCAPE; key <= SDLK_z; key++) {
        press(app, key);
    }
    click_tile(app, (FrayTile){0, 0});
    ck_assert(picture(app) == curtain && take_events_digest() == 0);
    click_button(app, DO_CONFIRM, 0);
    ck_assert(app->match.awaited == FRAY_NONE && app->match.viewer == RED);
    close_game(app);
}

START_TEST(a_player_returns_to_a_replay_and_then_to_the_same_view)
{
    App *app = open_hot_seat();
    click_tile(app, shown(app, "A")->at);
    press(app, SDLK_PLUS);
    const float tile = app->state->ui.camera.tile;
    end_turn(app);
    take_the_screen(app);
    ck_assert(app->state->ui.camera.tile < tile);
    flow_order(app->state, fray_order_move(unit_called(app, "scout"), (FrayTile){8, 0}));
    end_turn(app);
    settle(app);

    press(app, SDLK_RETURN);
    ck_assert(is_replaying(app->state));
    ck_assert(shown(app, "scout")->presence == FRAY_SEEN && shown(app, "scout")->at.x == 3);
    press(app, SDLK_SPACE);
    ck_assert(!is_replaying(app->state) && app->state->ui.dialog == DIALOG_NONE);
    settle(app);
    ck_assert_int_ne(shown(app, "scout")->presence, FRAY_SEEN);
    ck_assert_int_eq(app->state->ui.selected, unit_called(app, "A"));
    ck_assert(app->state->ui.camera.tile == tile);
    ck_assert_str_eq(unit_name(&app->state->cast, unit_called(app, "scout")), "Goblin");
    press(app, SDLK_w);
    ck_assert_ptr_nonnull(strstr(app->state->ui.notice.text, "would give away"));
    close_game(app);
}

RUN_TESTS(hidden_units_change_no_pixel_in_hot_seat, hidden_units_change_no_pixel_against_the_ai,
          hidden_units_change_no_pixel_in_real_time, without_fog_the_twins_can_be_told_apart,
          the_curtain_shows_nothing_and_a_hasty_key_does_not_lift_it,
          a_player_returns_to_a_replay_and_then_to_the_same_view)
