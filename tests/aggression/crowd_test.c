/* A crowd alone, as a real-time game would drive it: several targets, pools, rings and deaths. */
#include "aggression/crowd.h"
#include "base/random.h"
#include "support/suite.h"

enum { TARGETS = 3, MEMBERS = 12, POOLS = 2, SLOTS = 4, SEEDS = 400 };

typedef struct Game {
    int32_t seed;
    Random random;
    FrayCrowd *crowd;
    FrayLimits limits[TARGETS];
    int32_t pool_sizes[POOLS];
    FrayRequest wishes[MEMBERS];
    int32_t held[TARGETS]; /* going by the notices */
} Game;

#define GAME_HOLDS(game, condition) REQUIRE(condition, "seed %d: %s", (game)->seed, #condition)

static int32_t pick(Game *game, int32_t least, int32_t most)
{
    return least + fr_random_below(&game->random, most - least + 1);
}

static void hear(void *context, const FrayNotice *notice)
{
    Game *game = context;
    if (notice->kind == FRAY_TOKEN_GRANTED || notice->kind == FRAY_TOKEN_RELEASED) {
        game->held[notice->target] +=
            notice->kind == FRAY_TOKEN_GRANTED ? notice->value : -notice->value;
    }
    const FrayTokenSource source = fray_tokens_source(game->crowd, notice->target);
    GAME_HOLDS(game, source.held == game->held[notice->target]);
    GAME_HOLDS(game, source.attackers <= game->limits[notice->target].max_attackers);
    GAME_HOLDS(game, source.held + source.cooling <= game->limits[notice->target].max_value);
}

static void start(Game *game, int32_t seed)
{
    *game = (Game){.seed = seed, .random = fr_random_seeded((uint64_t)seed)};
    for (int32_t pool = 0; pool < POOLS; pool++) {
        game->pool_sizes[pool] = pick(game, 1, 2);
    }
    game->crowd =
        fray_crowd_new(&(FrayCrowdDef){MEMBERS, 2, game->pool_sizes, POOLS, hear, NULL, game});
    for (int32_t id = 0; id < TARGETS; id++) {
        FrayLimits *limits = &game->limits[id];
        *limits = fray_default_limits;
        limits->max_attackers = pick(game, 1, 3);
        limits->max_value = pick(game, 4, 9);
        limits->recovery = pick(game, 1, 6);
        limits->lookahead = pick(game, 1, 4);
        limits->capacity = pick(game, 1, 8);
        limits->steal = pick(game, 0, 1);
        limits->rotate = pick(game, 0, 1);
        fray_crowd_set_limits(game->crowd, (FrayUnitId)id, limits);
    }
    for (int32_t id = TARGETS; id < MEMBERS; id++) {
        FrayRequest *wish = &game->wishes[id];
        wish->unit = (FrayUnitId)id;
        wish->target = (FrayUnitId)pick(game, 0, TARGETS - 1);
        wish->pool = (FrayPoolId)pick(game, FRAY_NONE, POOLS - 1);
        wish->value = pick(game, 0, 4);
        wish->merit = pick(game, 0, 100);
    }
}

/* Every third member winds up. Returns whether it attacked, or began to. */
static bool take_a_beat(Game *game, FrayUnitId id)
{
    const bool lands = fray_tokens_claim(game->crowd, id).state == FRAY_CLAIM_WINDING_UP;
    if (lands) {
        fray_tokens_land(game->crowd, id);
    }
    const bool granted = fray_tokens_ask(game->crowd, game->wishes[id]) == FRAY_GRANTED;
    if (granted) {
        (id % 3 == 0 ? fray_tokens_wind_up : fray_tokens_use)(game->crowd, id);
    }
    return lands || granted;
}

static void play_to_starve(Game *game)
{
    enum { LONGEST_WAIT = 8 * MEMBERS };
    int32_t waits[MEMBERS] = {0};
    for (int32_t beat = 0; beat < 2 * LONGEST_WAIT; beat++) {
        int32_t pool_users[POOLS + 1] = {0};
        for (int32_t id = TARGETS; id < MEMBERS; id++) {
            const bool attacked = take_a_beat(game, (FrayUnitId)id);
            pool_users[game->wishes[id].pool + 1] += attacked;
            waits[id] = attacked ? 0 : waits[id] + 1;
            GAME_HOLDS(game, waits[id] < LONGEST_WAIT);
        }
        GAME_HOLDS(game,
                   pool_users[1] <= game->pool_sizes[0] && pool_users[2] <= game->pool_sizes[1]);
        for (int32_t id = TARGETS; id < MEMBERS; id++) {
            fray_tokens_release(game->crowd, (FrayUnitId)id);
        }
        fray_tokens_advance(game->crowd);
    }
}

START_TEST(across_targets_and_pools_no_limit_is_passed_and_nobody_starves)
{
    for (int32_t seed = 1; seed <= 5 * SEEDS; seed++) {
        Game game;
        start(&game, seed);
        play_to_starve(&game);
        for (int32_t id = 0; id < MEMBERS; id++) {
            fray_crowd_remove(game.crowd, (FrayUnitId)id);
            GAME_HOLDS(&game, !fr_crowd_broken_invariant(game.crowd));
        }
        GAME_HOLDS(&game, game.held[0] == 0 && game.held[1] == 0 && game.held[2] == 0);
        fray_crowd_free(game.crowd);
    }
}

/* The rings, as a plain list of seats. */
typedef struct Sitter {
    FraySeat seat;
    bool ready;
    int32_t since;
} Sitter;

static FrayReason judge(const Game *game, const Sitter *sitters, int32_t id, FraySeat wanted)
{
    const FrayLimits *limits = &game->limits[wanted.target];
    const Sitter *own = sitters[id].seat.target == wanted.target ? &sitters[id] : NULL;
    int32_t holders = 0;
    int32_t weight = wanted.weight;
    bool passes = false;
    for (const Sitter *one = sitters; one < sitters + MEMBERS; one++) {
        if (one == own || one->seat.target != wanted.target) {
            continue;
        }
        const bool holds = one->seat.state == FRAY_SEAT_TAKEN;
        if (holds && one->seat.slot == wanted.slot) {
            return FRAY_NO_FREE_SLOT;
        }
        holders += holds;
        weight += one->seat.weight;
        passes |= one->ready && (!own || one->since < own->since);
    }
    if (own && own->seat.state == FRAY_SEAT_TAKEN) {
        return FRAY_GRANTED;
    }
    if (holders > 0 && weight > limits->capacity) {
        return FRAY_RING_FULL;
    }
    return limits->rotate && passes ? FRAY_OTHERS_FIRST : FRAY_GRANTED;
}

static void change_seats(Game *game, Sitter *sitters, int32_t now)
{
    const FrayUnitId id = (FrayUnitId)pick(game, TARGETS, MEMBERS - 1);
    const FrayUnitId target = (FrayUnitId)(pick(game, 0, 4) ? game->wishes[id].target : 0);
    const int32_t choice = pick(game, 0, 5);
    Sitter *sitter = &sitters[id];
    if (choice == 0) {
        fray_ring_leave(game->crowd, id, FRAY_ROTATED);
        *sitter = (Sitter){.seat.target = FRAY_NONE};
    } else if (choice <= 2) {
        fray_ring_wait(game->crowd, id, target, choice == 1);
        const bool keeps_place =
            sitter->seat.state == FRAY_SEAT_WAITING && sitter->seat.target == target;
        *sitter = (Sitter){
            {FRAY_SEAT_WAITING, target, 0, 0}, choice == 1, keeps_place ? sitter->since : now};
    } else {
        const FraySeat seat = {FRAY_SEAT_TAKEN, target, game->wishes[id].value,
                               pick(game, 0, SLOTS - 1)};
        const FrayReason reason = judge(game, sitters, id, seat);
        GAME_HOLDS(game, fray_ring_take(game->crowd, id, target, seat.weight, seat.slot) == reason);
        *sitter = reason == FRAY_GRANTED ? (Sitter){.seat = seat} : *sitter;
    }
    const FraySeat seat = fray_ring_seat(game->crowd, id);
    GAME_HOLDS(game, seat.state == sitter->seat.state && seat.target == sitter->seat.target);
    GAME_HOLDS(game, seat.state != FRAY_SEAT_TAKEN ||
                         fray_ring_holder(game->crowd, seat.target, sitter->seat.slot) == id);
}

START_TEST(rings_admit_by_weight_and_if_they_rotate_in_order)
{
    for (int32_t seed = 1; seed <= SEEDS; seed++) {
        Game game;
        start(&game, seed);
        Sitter sitters[MEMBERS];
        for (int32_t id = 0; id < MEMBERS; id++) {
            sitters[id] = (Sitter){.seat.target = FRAY_NONE};
        }
        for (int32_t now = 0; now < 300; now++) {
            change_seats(&game, sitters, now);
            GAME_HOLDS(&game, !fr_crowd_broken_invariant(game.crowd));
        }
        fray_crowd_free(game.crowd);
    }
}

static bool refuse_member_two(void *context, FrayUnitId unit)
{
    (void)context;
    return unit != 2;
}

START_TEST(a_member_that_is_not_able_loses_its_place_to_the_next)
{
    FrayCrowd *crowd = fray_crowd_new(&(FrayCrowdDef){.members = 5, .is_able = refuse_member_two});
    FrayLimits limits = fray_default_limits;
    limits.max_attackers = 1;
    fray_crowd_set_limits(crowd, 0, &limits);
    for (FrayUnitId id = 1; id <= 3; id++) {
        fray_tokens_ask(crowd, (FrayRequest){id, 0, FRAY_NONE, 1, 0});
    }
    fray_tokens_withdraw(crowd, 1, FRAY_HOLDER_STUNNED);
    ck_assert_int_eq(fray_tokens_claim(crowd, 2).state, FRAY_CLAIM_NONE);
    ck_assert_int_eq(fray_tokens_claim(crowd, 3).state, FRAY_CLAIM_GRANTED);
    fray_crowd_free(crowd);
}

START_TEST(a_crowd_of_an_impossible_size_is_refused)
{
    ck_assert_ptr_null(fray_crowd_new(&(FrayCrowdDef){.members = -1}));
    ck_assert_ptr_null(fray_crowd_new(&(FrayCrowdDef){.members = INT16_MAX + 1}));
    ck_assert_ptr_null(fray_crowd_new(&(FrayCrowdDef){.members = 1, .tokens_each = -1}));
    ck_assert_ptr_null(fray_crowd_new(&(FrayCrowdDef){.pool_count = FRAY_MAX_POOLS + 1}));
}

START_TEST(calls_out_of_order_change_no_count)
{
    FrayCrowd *crowd = fray_crowd_new(&(FrayCrowdDef){.members = 2});
    ck_assert(!fray_tokens_use(crowd, 1));
    ck_assert(!fray_tokens_wind_up(crowd, 1));
    ck_assert(!fray_tokens_land(crowd, 1));
    fray_tokens_release(crowd, 1);
    ck_assert_int_eq(fray_tokens_source(crowd, 0).attackers, 0);

    /* With `pool` left out, in a crowd that has none. */
    ck_assert_int_eq(fray_tokens_ask(crowd, (FrayRequest){.unit = 1, .value = -5}), FRAY_GRANTED);
    ck_assert(fray_tokens_wind_up(crowd, 1));
    ck_assert_int_eq(fray_tokens_ask(crowd, (FrayRequest){.unit = 1, .value = 3}),
                     FRAY_HOLDER_UNABLE);
    ck_assert_int_eq(fray_tokens_claim(crowd, 1).state, FRAY_CLAIM_WINDING_UP);
    ck_assert_int_eq(fray_tokens_source(crowd, 0).attackers, 1);
    ck_assert_int_eq(fray_tokens_source(crowd, 0).held, 0);
    fray_crowd_free(crowd);
}

RUN_TESTS(calls_out_of_order_change_no_count,
          across_targets_and_pools_no_limit_is_passed_and_nobody_starves,
          rings_admit_by_weight_and_if_they_rotate_in_order,
          a_member_that_is_not_able_loses_its_place_to_the_next,
          a_crowd_of_an_impossible_size_is_refused)
