/* The token source alone, against a slow and literal model of section 4 of the rules. */
#include "aggression/crowd.h"
#include "base/random.h"
#include "support/suite.h"

#include <string.h>

enum { MEMBERS = 8, TARGET = 0, TOKENS_EACH = 3, SEEDS = 3000 };

typedef struct Attacker {
    FrayClaim claim;
    int32_t used_count, used_value;
    int32_t passes, passed_in;
    bool may_repeat, robbed;
    int32_t granted_at;
} Attacker;

/* One target, and no pools. */
typedef struct Model {
    FrayLimits limits;
    Attacker attackers[MEMBERS];
    FrayUnitId queue[MEMBERS];
    int32_t queued, cooling;
    int32_t round, clock;
} Model;

static bool has_a_token(const Attacker *attacker)
{
    return attacker->claim.state >= FRAY_CLAIM_GRANTED;
}

static FrayTokenSource count(const Model *model)
{
    FrayTokenSource source = {.queued = model->queued, .cooling = model->cooling};
    for (const Attacker *one = model->attackers; one < model->attackers + MEMBERS; one++) {
        source.attackers += has_a_token(one) || one->used_count > 0;
        source.held += one->used_value + (has_a_token(one) ? one->claim.request.value : 0);
    }
    return source;
}

/* From 0. A newcomer's is the one that it would get. */
static int32_t place_of(const Model *model, FrayUnitId unit)
{
    int32_t place = 0;
    while (place < model->queued && model->queue[place] != unit) {
        place++;
    }
    return place;
}

static void drop_claim(Model *model, FrayUnitId unit)
{
    for (int32_t place = place_of(model, unit); place + 1 < model->queued; place++) {
        model->queue[place] = model->queue[place + 1];
    }
    Attacker *attacker = &model->attackers[unit];
    model->queued -= attacker->claim.state == FRAY_CLAIM_QUEUED;
    attacker->claim.state = FRAY_CLAIM_NONE;
    attacker->passes = attacker->passed_in = 0;
}

static void enqueue(Model *model, FrayRequest request, int32_t place)
{
    for (int32_t i = model->queued++; i > place; i--) {
        model->queue[i] = model->queue[i - 1];
    }
    model->queue[place] = request.unit;
    model->attackers[request.unit].claim = (FrayClaim){FRAY_CLAIM_QUEUED, request};
}

/* Tries it on a copy, with `loser`'s token taken away unless that is FRAY_NONE. */
static bool fits(Model copy, FrayRequest request, FrayUnitId loser)
{
    if (loser != FRAY_NONE) {
        drop_claim(&copy, loser);
    }
    copy.attackers[request.unit].claim = (FrayClaim){FRAY_CLAIM_GRANTED, request};
    const FrayTokenSource source = count(&copy);
    return source.attackers <= copy.limits.max_attackers &&
           source.held + source.cooling <= copy.limits.max_value;
}

static FrayUnitId first_starving(const Model *model)
{
    for (int32_t place = 0; place < model->queued; place++) {
        if (model->attackers[model->queue[place]].passes >= model->limits.patience) {
            return model->queue[place];
        }
    }
    return FRAY_NONE;
}

static bool may_have_it(const Model *model, FrayRequest request)
{
    const FrayUnitId starving = first_starving(model);
    const bool considered = model->attackers[request.unit].may_repeat ||
                            place_of(model, request.unit) < model->limits.lookahead;
    return fits(*model, request, FRAY_NONE) &&
           (starving == FRAY_NONE ? considered : starving == request.unit);
}

/* A second attack in one turn passes nobody. */
static void pass_those_ahead(Model *model, FrayUnitId unit)
{
    const int32_t ahead = model->attackers[unit].may_repeat ? 0 : place_of(model, unit);
    for (int32_t place = 0; place < ahead && place < model->limits.lookahead; place++) {
        Attacker *passed = &model->attackers[model->queue[place]];
        passed->passes += passed->passed_in != model->round;
        passed->passed_in = model->round;
    }
}

static void grant(Model *model, FrayRequest request)
{
    pass_those_ahead(model, request.unit);
    drop_claim(model, request.unit);
    model->attackers[request.unit].claim = (FrayClaim){FRAY_CLAIM_GRANTED, request};
    model->attackers[request.unit].granted_at = ++model->clock;
}

static void serve(Model *model)
{
    for (int32_t place = 0; place < model->queued; place++) {
        const FrayRequest request = model->attackers[model->queue[place]].claim.request;
        if (may_have_it(model, request)) {
            grant(model, request);
            place = -1;
        }
    }
}

/* The worst placed, and of those the latest to be granted. */
static FrayUnitId find_victim(const Model *model, FrayRequest thief)
{
    const FrayUnitId starving = first_starving(model);
    if (!model->limits.steal || model->attackers[thief.unit].may_repeat ||
        (starving != FRAY_NONE && starving != thief.unit)) {
        return FRAY_NONE;
    }
    FrayUnitId victim = FRAY_NONE;
    int32_t least = INT32_MAX;
    for (int32_t id = 0; id < MEMBERS; id++) {
        const Attacker *one = &model->attackers[id];
        const int32_t rank = one->claim.request.merit * 10000 - one->granted_at;
        if (id != thief.unit && one->claim.state == FRAY_CLAIM_GRANTED && !one->robbed &&
            one->used_count == 0 && thief.merit >= one->claim.request.merit + 25 && rank < least &&
            fits(*model, thief, (FrayUnitId)id)) {
            victim = (FrayUnitId)id;
            least = rank;
        }
    }
    return victim;
}

static int32_t thefts, blockades;

static bool ask(Model *model, FrayRequest request)
{
    Attacker *attacker = &model->attackers[request.unit];
    const FrayClaim before = attacker->claim;
    if (before.state == FRAY_CLAIM_GRANTED && before.request.value >= request.value) {
        return true;
    }
    if (request.value > model->limits.max_value || attacker->used_count == TOKENS_EACH) {
        return false;
    }
    const bool in_turn = may_have_it(model, request);
    const FrayUnitId victim = (FrayUnitId)(in_turn ? FRAY_NONE : find_victim(model, request));
    if (in_turn || victim != FRAY_NONE) {
        grant(model, request);
    } else if (before.state == FRAY_CLAIM_QUEUED) {
        attacker->claim.request = request;
    } else if (attacker->may_repeat) {
        drop_claim(model, request.unit);
    } else {
        enqueue(model, request, model->queued);
    }
    if (victim != FRAY_NONE) {
        enqueue(model, model->attackers[victim].claim.request, 0);
        model->attackers[victim].robbed = true;
        thefts++;
    }
    if (before.state != FRAY_CLAIM_NONE || victim != FRAY_NONE) {
        serve(model);
    }
    return in_turn || victim != FRAY_NONE;
}

static void spend(Attacker *attacker)
{
    attacker->used_count++;
    attacker->used_value += attacker->claim.request.value;
    attacker->claim.state = FRAY_CLAIM_NONE;
}

static void attack(Model *model, FrayCrowd *crowd, FrayUnitId unit, bool winds_up)
{
    Attacker *attacker = &model->attackers[unit];
    if (attacker->claim.state == FRAY_CLAIM_WINDING_UP) {
        fray_tokens_land(crowd, unit);
        spend(attacker);
    } else if (attacker->claim.state == FRAY_CLAIM_GRANTED) {
        (winds_up ? fray_tokens_wind_up : fray_tokens_use)(crowd, unit);
        attacker->claim.state = FRAY_CLAIM_WINDING_UP;
        attacker->robbed = false;
        attacker->may_repeat |= !winds_up;
        if (!winds_up) {
            spend(attacker);
        }
    }
}

static void withdraw(Model *model, FrayCrowd *crowd, FrayUnitId unit)
{
    const FrayClaim claim = model->attackers[unit].claim;
    fray_tokens_withdraw(crowd, unit, FRAY_HOLDER_STUNNED);
    if (claim.state != FRAY_CLAIM_NONE) {
        model->cooling += claim.state == FRAY_CLAIM_WINDING_UP ? claim.request.value : 0;
        drop_claim(model, unit);
        serve(model);
    }
}

static void end_round(Model *model, FrayCrowd *crowd)
{
    for (int32_t id = 0; id < MEMBERS; id++) {
        Attacker *attacker = &model->attackers[id];
        fray_tokens_release(crowd, (FrayUnitId)id);
        model->cooling += attacker->used_value;
        attacker->used_count = attacker->used_value = 0;
        attacker->may_repeat = false;
    }
    fray_tokens_advance(crowd);
    model->round++;
    model->cooling -=
        model->cooling < model->limits.recovery ? model->cooling : model->limits.recovery;
    serve(model);
    blockades += first_starving(model) != FRAY_NONE;
}

static void do_anything(Model *model, FrayCrowd *crowd, Random *random, int32_t seed)
{
    const FrayUnitId unit = (FrayUnitId)(1 + fr_random_below(random, MEMBERS - 1));
    const int32_t choice = fr_random_below(random, 20);
    if (choice < 2) {
        end_round(model, crowd);
    } else if (choice < 3) {
        withdraw(model, crowd, unit);
    } else if (choice < 11 || model->attackers[unit].claim.state == FRAY_CLAIM_WINDING_UP) {
        attack(model, crowd, unit, choice == 3);
    } else {
        const int32_t value = unit - (choice == 11);
        const FrayRequest request = {unit, TARGET, FRAY_NONE, value,
                                     25 * fr_random_below(random, 3)};
        const FrayReason foreseen = fray_tokens_check(crowd, request);
        REQUIRE(fray_tokens_ask(crowd, request) == foreseen, "seed %d: not as foreseen", seed);
        REQUIRE(ask(model, request) == (foreseen == FRAY_GRANTED), "seed %d: %s", seed,
                fray_reason_name(foreseen));
    }
}

static void compare(const Model *model, const FrayCrowd *crowd, int32_t seed)
{
    const FrayTokenSource expected = count(model);
    const FrayTokenSource source = fray_tokens_source(crowd, TARGET);
    REQUIRE(memcmp(&source, &expected, sizeof source) == 0, "seed %d: the counts differ", seed);
    FrayUnitId queue[MEMBERS];
    const size_t queued = fray_tokens_queue(crowd, TARGET, queue, MEMBERS);
    REQUIRE(memcmp(queue, model->queue, queued * sizeof *queue) == 0, "seed %d: the queues differ",
            seed);
    for (int32_t id = 0; id < MEMBERS; id++) {
        REQUIRE(fray_tokens_claim(crowd, (FrayUnitId)id).state == model->attackers[id].claim.state,
                "seed %d: the claims of %d differ", seed, id);
    }
    const char *broken = fr_crowd_broken_invariant(crowd);
    REQUIRE(!broken, "seed %d: %s", seed, broken);
}

START_TEST(any_calls_have_the_effect_that_the_rules_describe)
{
    for (int32_t seed = 1; seed <= SEEDS; seed++) {
        Random random = fr_random_seeded((uint64_t)seed);
        Model model = {.limits = fray_default_limits, .round = 1};
        model.limits.max_attackers = 1 + fr_random_below(&random, 4);
        model.limits.max_value = seed % 4 ? 4 + fr_random_below(&random, 10) : FRAY_UNLIMITED;
        model.limits.recovery = seed % 3 ? 1 + fr_random_below(&random, 6) : FRAY_UNLIMITED;
        model.limits.lookahead = 1 + fr_random_below(&random, 4);
        model.limits.steal = fr_random_below(&random, 2);
        FrayCrowd *crowd =
            fray_crowd_new(&(FrayCrowdDef){.members = MEMBERS, .tokens_each = TOKENS_EACH});
        fray_crowd_set_limits(crowd, TARGET, &model.limits);
        for (int32_t i = 0; i < 300; i++) {
            do_anything(&model, crowd, &random, seed);
            compare(&model, crowd, seed);
        }
        fray_crowd_free(crowd);
    }
    ck_assert_int_gt(thefts, 1000);
    ck_assert_int_gt(blockades, 1000);
}

RUN_TESTS(any_calls_have_the_effect_that_the_rules_describe)
